//! Review: a match step by step, with every secret shown.

mod chart;

use std::sync::Arc;

use last_hand::{LastHand, Mistake, Review, Rules, Step};
use table::{Match, Seat};

use super::board::vitals;
use super::button::Button;
use super::card::card;
use super::log;
use super::looks::Looks;
use super::pieces::{bold, small, text};
use super::seats::chips;
use crate::prelude::*;
use crate::shell::Cursor;

pub(super) fn review(played: &Match<LastHand>, looks: Looks) -> AnyView {
    let (review, rules) = (Review::of(played), played.record().setup.rules);
    let (cursor, review) = (Cursor::new(review.steps.len()), Arc::new(review));
    let (last, charts, mistakes) =
        (cursor.last, chart::charts(&review, cursor), mistakes(&review, cursor));

    let (has_earlier, has_later) = (move || cursor.index() > 0, move || cursor.index() < last);
    let buttons = vec![
        Button::new("First").when(has_earlier).on_press(move || cursor.go(0)),
        Button::new("Previous").when(has_earlier).on_press(move || cursor.back()),
        Button::new("Next").when(has_later).on_press(move || cursor.forward()),
        Button::new("Last").when(has_later).on_press(move || cursor.go(last)),
    ];
    view! {
        <div class="lh lh-review">
            {charts}
            <div class="lh-steps">{buttons}</div>
            {move || step(&review, cursor, looks, rules)}
            {mistakes}
        </div>
    }
}

fn percent(chance: f32) -> u32 {
    (chance * 100.0 + 0.5) as u32
}

fn step(review: &Review, cursor: Cursor, looks: Looks, rules: Rules) -> AnyView {
    let index = cursor.index();
    let Step { round, seats, hands, lines, chance, .. } = &review.steps[index];
    let next = review.steps.get(index + 1).and_then(|next| next.played);
    let row = |seat: Seat| {
        let next_slot = next
            .filter(|&(mover, _)| mover == seat)
            .and_then(|(_, action)| hands[seat].slot_of(action));
        let held = |(slot, &held)| {
            text(if next_slot == Some(slot) { "is-next" } else { "" }, card(held, rules))
        };
        view! {
            <li class=classes("", &[("is-out", !seats[seat].alive)])>
                <div class="lh-row">{vitals(seat, seats[seat], looks.character(seat))}</div>
                {text("lh-held", hands[seat].iter().enumerate().map(held).collect::<Vec<_>>())}
                {chips(seats[seat], rules)}
            </li>
        }
    };
    view! {
        <section class="lh-step" aria-label="The table">
            <div aria-live="polite">
                <div class="lh-heading lh-label">
                    <h3>{format!("Round {round} · move {index} of {}", cursor.last)}</h3>
                    {text("", format!("{}% to win", percent(*chance)))}
                </div>
                <div class="lh-lines">{log::lines(lines)}</div>
            </div>
            <ul>{seats.seats().iter().map(row).collect::<Vec<_>>()}</ul>
            {text("lh-footnote", next.map(|_| "The outlined card is played next."))}
        </section>
    }
}

/// Each button goes to the step before its move, where the hand still holds the better card.
fn mistakes(review: &Review, cursor: Cursor) -> AnyView {
    let button = |(rank, &Mistake { step, played, better, cost }): (usize, &Mistake)| {
        let round = review.steps[step].round;
        let words = vec![
            format!(
                "Round {round}: {} cost {} points of your chance. Better: ",
                played.describe(),
                percent(cost)
            )
            .into_any(),
            bold(better.action.describe()),
            small(better.reason.to_string()),
        ];
        view! {
            <button
                type="button"
                aria-current=move || (cursor.index() + 1 == step).to_string()
                on:click=move |_| cursor.go(step - 1)
            >
                {text("lh-pin", (rank + 1).to_string())}
                {text("", words)}
            </button>
        }
    };
    let buttons: Vec<_> = review.mistakes.iter().enumerate().map(button).collect();
    let praise =
        buttons.is_empty().then(|| text("lh-footnote", "None of your moves gave much away."));
    view! {
        <section class="lh-mistakes" aria-label="Costliest moves">
            <h3 class="lh-label">"Costliest moves"</h3>
            {buttons}
            {praise}
        </section>
    }
}
