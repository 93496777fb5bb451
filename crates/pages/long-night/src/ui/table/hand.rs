//! The player's five cards, each with its final number.

use leptos::prelude::*;
use long_night::{HAND_SIZE, HandCard, StreakFit};
use shell::ui::{Button, fresh};

use super::turn::Turn;
use crate::model::words;
use crate::ui::cards::Face;
use crate::ui::pieces::icon;

#[component]
pub(super) fn Hand(turn: Turn) -> impl IntoView {
    view! {
        <div class="ln-hand" class=("is-passing", move || turn.plan.get().is_passing()) role="group" aria-label="Your hand">
            {(0..HAND_SIZE).map(|slot| view! { <Slot turn slot_at=slot /> }).collect_view()}
        </div>
    }
}

#[component]
fn Slot(turn: Turn, slot_at: usize) -> impl IntoView {
    let held = Memo::new(move |_| turn.hand.read()[slot_at].clone());
    let is_filled = Memo::new(move |_| held.read().is_some());
    let name = move || held.read().as_ref().map_or("No card".into(), words::hand_card);
    // Only a new card is dealt in. One whose number changes stays where it is.
    let dealt = move |_| view! { <span class="ln-dealt">{fresh(move || held.get(), |it| it.map(card))}</span> };
    view! {
        <Button
            class="ln-slot"
            name=Signal::derive(name)
            disabled=Signal::derive(move || !turn.run.is_ready.get() || !is_filled.get())
            pressed=Signal::derive(move || turn.plan.get().holds(slot_at))
            on_press=move || turn.press_card(slot_at)
        >
            {fresh(move || is_filled.get(), dealt)}
        </Button>
    }
}

fn card(held: HandCard) -> impl IntoView {
    let tag = match (held.fit, words::boost(&held)) {
        (StreakFit::Breaks, _) => Some(("ln-fit is-break", "broken", "Break".to_owned())),
        (_, Some(boost)) => Some(("ln-fit", "streak", boost)),
        (StreakFit::Extends | StreakFit::Completes, None) => {
            Some(("ln-fit", "streak", "Step".to_owned()))
        }
        (StreakFit::Starts, None) => None,
    };
    view! {
        <Face card=held.card held />
        {tag.map(|(class, sign, text)| view! { <span class=class>{icon(sign)}{text}</span> })}
    }
}
