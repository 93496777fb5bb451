//! The middle of the felt: the streak's row, and the player's face-down card.

use leptos::prelude::*;
use long_night::numbers::STREAK_LENGTH;
use long_night::{Card, FaceDown};
use shell::ui::fresh;

use super::turn::Turn;
use crate::model::{Link, streak_row, words};
use crate::ui::cards::thumbnail;
use crate::ui::pieces::{icon, tone};
use crate::ui::show::Moment;

#[component]
pub(super) fn Streak(turn: Turn) -> impl IntoView {
    let row = Memo::new(move |_| {
        let selected = turn.prompt.read().card.as_ref().map(|held| held.card.card);
        streak_row(&turn.table.read(), selected)
    });
    let place = move |place: usize| {
        let link = Memo::new(move |_| row.get()[place]);
        fresh(move || link.get(), link_view)
    };
    let said = move || {
        let cards: Vec<_> = turn.table.read().streak().iter().map(|card| card.name()).collect();
        format!("Streak: {}", if cards.is_empty() { "empty".to_owned() } else { cards.join(", ") })
    };
    let is_flaring = move || turn.run.moments.has(&Moment::Flare);
    let steps = move || {
        if is_flaring() {
            "Full!".into()
        } else {
            words::count(turn.table.read().steps() as usize, "step")
        }
    };
    let laid = Memo::new(move |_| turn.table.read().your_face_down());
    view! {
        <div class="ln-streak" class=("is-flaring", is_flaring)>
            <p class="ln-steps">{icon("streak")}<span><span class="ln-label">"Streak"</span><b>{steps}</b></span></p>
            <div class="ln-links" role="img" aria-label=said>{(0..STREAK_LENGTH).map(place).collect_view()}</div>
            <div class="ln-yours">{fresh(move || laid.get(), |laid| laid.map(yours))}</div>
        </div>
    }
}

fn link_view(link: Link) -> impl IntoView {
    let (state, card) = match link {
        Link::Empty => ("empty", None),
        Link::Played(card) => ("played", Some(card)),
        Link::Next(card) => ("next", Some(card)),
        Link::AtRisk(card) => ("at-risk", Some(card)),
    };
    view! { <span class="ln-link" data-link=state style=card.map(tone)>{card.map(thumbnail)}</span> }
}

fn yours(laid: FaceDown) -> impl IntoView {
    let times = (laid.springs > 1).then(|| format!(" ×{}", laid.springs));
    let name = if laid.card == Card::Trap { "TRAP set" } else { "REFLECT" };
    view! {
        <span class="ln-link" data-link="played" style=tone(laid.card)>{thumbnail(laid.card)}</span>
        <p><span class="ln-label">{name}</span>" "<b>{laid.strike}{times}</b></p>
    }
}
