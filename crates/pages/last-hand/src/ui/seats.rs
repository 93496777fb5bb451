//! The text and controls pinned to each figure: name plate, THINKING…, chips, target mark and speech.

use card_table::keys::aiming_key;
use card_table::ui::{Plate, glyph, live, pinned};
use card_table::{Spot, Stage, palette};
use game_core::Seat;
use last_hand::{Move, Rules, SeatView};
use leptos::prelude::*;

use super::choice::Choice;
use super::page::Session;
use super::presenter::Showing;
use crate::model::labels::{self, Chip};

/// All that is pinned to one figure.
#[derive(Clone, Copy, PartialEq)]
struct Pins {
    spot: Option<Spot>,
    state: SeatView,
    plate: Plate,
    is_acting: bool,
    is_thinking: bool,
    /// Whether the selected card is aimed here; none if it can't be.
    is_target: Option<bool>,
    words: Option<&'static str>,
}

#[component]
pub(super) fn Seats(
    session: Session,
    stage: Stage,
    choice: Choice,
    showing: Showing,
) -> impl IntoView {
    let (view, rules) = (session.view, session.setup().rules);
    let viewer = view.read_untracked().viewer();
    let pins = move |seat: Seat| {
        let state = view.read().seats[seat];
        let after = choice.preview.read().as_ref().and_then(|preview| preview.hp[seat]);
        // Speech makes way for the target marks once a card is selected.
        let speech = showing.speech.get().filter(|it| it.seat == seat && choice.slot().is_none());
        Pins {
            spot: stage.layout.read().spots.get(seat.index()).copied(),
            state,
            plate: Plate {
                name: viewer.name(seat),
                health: state.into(),
                after,
                is_out: !state.alive,
            },
            is_acting: view.read().turn == Some(seat),
            is_thinking: showing.is_thinking(seat),
            is_target: choice
                .can_aim_at(seat)
                .then(|| choice.action.get().and_then(Move::target) == Some(seat)),
            words: speech.map(|speech| speech.words),
        }
    };
    let draw = move |seat: Seat, pins: Pins| {
        let parts = view! {
            {pins.plate.draw()}
            {chips(pins.state, rules)}
            {pins.is_thinking.then(|| view! { <span class="lh-chip lh-thinking">"THINKING…"</span> })}
            {pins.is_target.map(|is_marked| target(choice, rules, seat, pins.plate.name, is_marked))}
            {pins.words.map(|words| view! { <q class="lh-speech">{words}</q> })}
        };
        pinned(pins.spot, if pins.is_acting { "is-acting" } else { "" }, parts.into_any())
    };
    let seat = |seat| live(move || pins(seat), move |pins| draw(seat, pins));
    view! {
        <div class="lh-seats" role="group" aria-label="Table">
            {view.get_untracked().seats.seats().iter().map(seat).collect_view()}
        </div>
    }
}

/// A seat's shield and set card.
pub(super) fn chips(state: SeatView, rules: Rules) -> AnyView {
    let chip = |chip: Chip| {
        view! {
            <span class="lh-chip" style=palette::tone_style(chip.colour)>
                {glyph(chip.glyph)}<span class="lh-chip-word">{chip.word}</span>{chip.rest}
            </span>
        }
    };
    view! { <span class="lh-chips">{labels::chips(state, rules).into_iter().map(chip).collect_view()}</span> }
        .into_any()
}

/// Under Classic rules the target is only marked. Under Cutthroat rules each rival is a button.
fn target(choice: Choice, rules: Rules, seat: Seat, name: &str, is_marked: bool) -> AnyView {
    if rules == Rules::Classic {
        return view! { <span class="lh-target is-marked"><span>"TARGET"</span></span> }.into_any();
    }
    let key = aiming_key(seat);
    view! {
        <button
            type="button"
            class="lh-target"
            class:is-marked=is_marked
            aria-label=format!("Target {name}")
            aria-keyshortcuts=key
            aria-pressed=is_marked.to_string()
            on:click=move |_| choice.aim(seat)
        >
            <span>{if is_marked { "TARGET" } else { "AIM" }}<span class="lh-key-cap">{key}</span></span>
        </button>
    }
    .into_any()
}
