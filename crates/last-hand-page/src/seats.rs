//! The text and controls pinned to each figure: name plate, THINKING…, chips and target mark.

use last_hand::{Face, Rules, SeatView, seat_name};
use table::Seat;

use super::Session;
use super::choice::Choice;
use super::director::Showing;
use super::keys::target_key;
use super::palette::{self, GOLD, SHIELD_BLUE};
use super::pieces::{bold, icon, text};
use super::scene::Scene;
use crate::prelude::*;

pub(crate) fn seats(session: Session, scene: Scene, choice: Choice, showing: Showing) -> AnyView {
    let rules = session.setup().rules;
    let seat = |seat: Seat| {
        let state = move || session.view.read().seats[seat];
        let is_acting = move || session.view.read().turn == Some(seat);
        let class =
            move || classes("lh-seat", &[("is-acting", is_acting()), ("is-out", !state().alive)]);
        let style = move || {
            let Some(&spot) = scene.layout.read().spots.get(seat.index()) else {
                return "display:none".into();
            };
            let [x, y, unit] =
                [spot.anchor.x, spot.anchor.y, spot.scale * 1000.0].map(|it| it as i32);
            let health = palette::health_style(state().hp);
            format!("left:{x}px;top:{y}px;--unit:{unit}e-3px;{health}")
        };
        let thinking = move || showing.is_thinking(seat).then(|| text("lh-thinking", "THINKING…"));
        view! {
            <div class=class style=style>
                {move || plate(seat, state())}
                {move || chips(state(), rules)}
                {thinking}
                {move || target(seat, choice, rules)}
            </div>
        }
    };
    let seats: Vec<_> = session.view.read().seats.seats().iter().map(seat).collect();
    view! { <div class="lh-seats" role="group" aria-label="Table">{seats}</div> }
}

fn plate(seat: Seat, state: SeatView) -> AnyView {
    let mut parts = vec![bold(seat_name(seat))];
    if state.alive {
        parts
            .extend([text("lh-plate-hp", (bold(state.hp.to_string()), " HP")), text("lh-bar", ())]);
    } else {
        parts.push(text("lh-plate-out", "ELIMINATED"));
    }
    text("lh-plate", parts)
}

/// A seat's shield and set card.
pub(crate) fn chips(state: SeatView, rules: Rules) -> AnyView {
    let chip = |colour, picture, word: &'static str, rest: String| {
        let style = palette::tone_style(colour);
        let word = text("lh-chip-word", word);
        view! { <span class="lh-chip" style=style>{icon(picture)}{word}{rest}</span> }
    };
    let shield = (state.shield > 0)
        .then(|| chip(SHIELD_BLUE, "defense", "SHIELD ", state.shield.to_string()));
    let set = state.set.map(|face| match face {
        Face::Down => chip(GOLD, "set", "CARD ", "SET".into()),
        Face::Up(card) => chip(
            palette::of_card(card),
            card.id(),
            "",
            format!("{} {}", card.name(), card.text(rules).value),
        ),
    });
    text("lh-chips", (shield, set))
}

/// Under Classic rules the target is only marked. Under Cutthroat rules each rival is a button.
fn target(seat: Seat, choice: Choice, rules: Rules) -> AnyView {
    if !choice.can_aim_at(seat) {
        return ().into_any();
    }
    let is_marked = choice.action().and_then(|action| action.target()) == Some(seat);
    if rules == Rules::Classic {
        return text("lh-target is-marked", text("", "TARGET"));
    }
    let (word, key) = (if is_marked { "TARGET" } else { "AIM" }, target_key(seat));
    view! {
        <button
            type="button"
            class=classes("lh-target", &[("is-marked", is_marked)])
            aria-label=format!("Target {}", seat_name(seat))
            aria-keyshortcuts=key.to_string()
            aria-pressed=is_marked.to_string()
            on:click=move |_| choice.aim(seat)
        >
            {text("", (word, text("lh-key-cap", key.to_string())))}
        </button>
    }
}
