//! The buttons under the reports.

use cases::Move;
use leptos::prelude::*;
use mafia_table::kit::icons;
use shell::input;
use shell::ui::{Button, Icon, PRIMARY};

use super::desk::Desk;
use crate::model::{hint_label, hint_move};

#[component]
pub(super) fn Actions(desk: Desk) -> impl IntoView {
    let view = desk.session.view;
    let supposing = Memo::new(move |_| view.read().supposed.is_some());
    let either = move |usually: &'static str, then: &'static str| {
        move || if supposing.get() { then } else { usually }
    };
    let hint = Memo::new(move |_| hint_label(&view.read()));
    let costs = move || (!supposing.get() && hint.get().1).then_some("Costs a star");
    let hint_or_keep =
        Signal::derive(move || if supposing.get() { Move::Keep } else { hint_move(&view.read()) });
    let name = Signal::derive(move || Move::Name(view.read().shown_marks().team()));
    view! {
        <div class="cs-actions">
            <MoveButton desk action=Move::Undo><Icon art="cases/undo" />"Undo"</MoveButton>
            <MoveButton desk action=Signal::derive(move || desk.suppose_or_drop())>
                <Icon art=either("cases/suppose", "icons/close") />
                {either("Suppose", "Drop")}
            </MoveButton>
            <MoveButton desk action=hint_or_keep>
                <Icon art=either("cases/hint", icons::TICK) />
                {move || if supposing.get() { "Keep" } else { hint.get().0 }}
                {move || costs().map(|title| view! {
                    <span class="cs-cost" title=title aria-hidden="true">"−"<Icon art="cases/star" /></span>
                })}
            </MoveButton>
            <MoveButton desk action=name class=PRIMARY>"Name the Mafia"</MoveButton>
        </div>
    }
}

#[component]
fn MoveButton(
    desk: Desk,
    #[prop(into)] action: Signal<Move>,
    #[prop(default = "button")] class: &'static str,
    children: Children,
) -> impl IntoView {
    let disabled = Signal::derive(move || !desk.offers(action.get()));
    view! { <Button class disabled on_press=move || desk.play(action.get_untracked()) children /> }
}

/// Steps through the proof. Past either end is the result.
#[component]
pub(super) fn ProofActions(desk: Desk) -> impl IntoView {
    let step = move || desk.looking.read().step;
    let next = move || step().map(|step| step + 1).filter(|&next| next < desk.proof.read().len());
    let back = move || step()?.checked_sub(1);
    input::on_key(move |key| {
        let to = match key {
            "ArrowRight" => next(),
            "ArrowLeft" => back(),
            _ => None,
        };
        to.map(|step| desk.show_step(Some(step))).is_some()
    });
    Effect::new(move |was_shown| {
        let is_shown = step().is_some();
        if is_shown && was_shown != Some(true) {
            request_animation_frame(|| _ = input::focus(".cs-actions .button--primary"));
        }
        is_shown
    });
    view! {
        <div class="cs-actions">
            <Button icon="cases/star" on_press=move || desk.show_step(None)>"Result"</Button>
            <Button
                icon="icons/back"
                disabled=Signal::derive(move || back().is_none())
                on_press=move || desk.show_step(untrack(back))
            >
                "Back"
            </Button>
            <Button class=PRIMARY on_press=move || desk.show_step(untrack(next))>
                {move || if next().is_some() { "Next step" } else { "Done" }}
            </Button>
        </div>
    }
}
