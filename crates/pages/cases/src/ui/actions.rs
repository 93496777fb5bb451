//! The buttons under the reports.

use cases::{Move, words};
use leptos::prelude::*;
use mafia_table::kit::icons;
use shell::ui::{Button, Icon, PRIMARY};
use shell::{Venue, input};

use super::CasesPage;
use super::desk::Desk;
use crate::model::{Cue, Price, hint_label, hint_move};

#[component]
pub(super) fn Actions(venue: Venue<CasesPage>, desk: Desk) -> impl IntoView {
    let view = desk.session.view;
    let supposing = Memo::new(move |_| view.read().supposed.is_some());
    let either = move |usually: &'static str, then: &'static str| {
        move || if supposing.get() { then } else { usually }
    };
    let hint = Memo::new(move |_| hint_label(&view.read()));
    let price = move || match hint.get().1 {
        _ if supposing.get() => None,
        Price::Nothing => None,
        Price::Free(left) => Some(("Free hints left", left.to_string(), None)),
        Price::Star => Some(("Costs a star", "−".to_owned(), Some("cases/star"))),
    };
    let hint_or_keep =
        Signal::derive(move || if supposing.get() { Move::Keep } else { hint_move(&view.read()) });
    let name = Signal::derive(move || Move::Name(view.read().shown_marks().team()));
    let is_heard = desk.case.unheard.is_empty();
    let suppose = desk.can_suppose.then(|| {
        view! {
            <MoveButton desk action=Signal::derive(move || desk.suppose_or_drop()) cue=Cue::Suppose>
                <Icon art=either("cases/suppose", "icons/close") />
                {either("Suppose", "Drop")}
            </MoveButton>
        }
    });
    let hint_or_keep = (is_heard || desk.can_suppose).then(|| {
        view! {
            <MoveButton desk action=hint_or_keep>
                <Icon art=either("cases/hint", icons::TICK) />
                {move || if supposing.get() { "Keep" } else { hint.get().0 }}
                {move || price().map(|(title, text, icon)| view! {
                    <span class="cs-cost" title=title aria-hidden="true">{text}{icon.map(|art| view! { <Icon art /> })}</span>
                })}
            </MoveButton>
        }
    });
    let onward = if is_heard {
        let label = words::retold(desk.source, "Name the Mafia");
        view! { <MoveButton desk action=name class=PRIMARY cue=Cue::Name>{label}</MoveButton> }
            .into_any()
    } else {
        view! { <Button class=PRIMARY icon="icons/back" on_press=move || venue.to_setup()>"Close notebook"</Button> }.into_any()
    };
    view! {
        <div class="cs-actions">
            <MoveButton desk action=Move::Undo><Icon art="cases/undo" />"Undo"</MoveButton>
            {suppose}
            {hint_or_keep}
            {onward}
        </div>
    }
}

#[component]
fn MoveButton(
    desk: Desk,
    #[prop(into)] action: Signal<Move>,
    #[prop(default = "button")] class: &'static str,
    #[prop(optional)] cue: Option<Cue>,
    children: Children,
) -> impl IntoView {
    let class = move || match cue.is_some_and(|cue| desk.cues(cue)) {
        true => format!("{class} cued"),
        false => class.to_owned(),
    };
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
