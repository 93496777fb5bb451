//! Picking which card or charm to upgrade or let go.

use card_table::ui::marked;
use leptos::prelude::*;
use shell::ui::{Button, PRIMARY, Sheet};

use super::cards::art;
use super::pieces::charm_entry;
use super::run::Run;
use crate::model::{Art, Errand, Finish, words};

#[component]
pub(super) fn ErrandSheet(run: Run, errand: Errand, on_close: Callback<()>) -> impl IntoView {
    let view = StoredValue::new(run.session.view.get());
    let advised = run.hint.get().map(|hint| hint.action);
    let hinted = advised.and_then(|action| errand.picks_for(&view.read_value(), action));
    let picks = RwSignal::new(hinted.unwrap_or_default());
    let thing = move |(place, thing): (usize, Art)| {
        let (name, face) = match thing {
            Art::Card(card) => (Some(format!("{card}. {}", words::card(card))), art(thing)),
            Art::Charm(charm) => (None, charm_entry(charm)),
            Art::Object(_) => (None, art(thing)),
        };
        view! {
            <Button
                class="ln-pick"
                name
                disabled=!errand.allows(&view.read_value(), place)
                pressed=Signal::derive(move || picks.read().contains(&place))
                on_press=move || errand.toggle(&view.read_value(), &mut picks.write(), place)
            >
                {face}
            </Button>
        }
    };
    let finish = move |Finish { action, label, result, detail }| {
        let on_press = move || {
            run.play(action);
            on_close.run(());
        };
        let detail = (!detail.is_empty()).then(|| view! { <small>{detail}</small> });
        match result {
            None => view! { <Button class=PRIMARY on_press><span>{label}{detail}</span></Button> }
                .into_any(),
            Some(card) => {
                let is_advised = advised == Some(action);
                let hint = if is_advised { "Hint: " } else { "" };
                view! {
                    <Button
                        class=if is_advised { "button ln-upgrade is-advised" } else { "button ln-upgrade" }
                        name=format!("{hint}{label}. {}", words::card(card))
                        on_press
                    >
                        {art(Art::Card(card))}
                        <span><strong><em>{hint}</em>{label}</strong><span>{marked(&words::card(card))}</span>{detail}</span>
                    </Button>
                }
                .into_any()
            }
        }
    };
    let finishes = move || match errand.finishes(&view.read_value(), &picks.read()) {
        none if none.is_empty() => {
            view! { <p>{errand.instruction(&view.read_value())}</p> }.into_any()
        }
        finishes => finishes.into_iter().map(finish).collect_view().into_any(),
    };
    let things = errand.things(&view.read_value());
    let class = if matches!(things[0], Art::Charm(_)) { "lh-entries" } else { "ln-spread" };
    let makes_cards = matches!(errand, Errand::Upgrade | Errand::Choose(..));
    let title = errand.title(&view.read_value());
    let gain = errand.gain(&view.read_value()).map(|text| view! { <p>{marked(&text)}</p> });
    view! {
        <Sheet title class=if makes_cards { "lh ln-upgrading" } else { "lh" } on_close>
            {gain}
            <div class="sheet__body">
                <div class=class>{things.into_iter().enumerate().map(thing).collect_view()}</div>
            </div>
            <div class="ln-finishes">{finishes}</div>
        </Sheet>
    }
}
