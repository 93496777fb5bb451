//! What the planned move would do, the piles, and the buttons that make the move.

use leptos::prelude::*;
use long_night::Table;
use shell::ui::{Button, Picture};

use super::turn::Turn;
use crate::model::{Note, Prompt, Tone, words};
use crate::ui::pieces::{BRIGHT, BUTTON, marked};
use crate::ui::run::Advice;
use crate::ui::sheets::Peek;

/// Pressing it shows the selected card's whole sum, or else the table's log.
#[component]
pub(super) fn Readout(turn: Turn) -> impl IntoView {
    let run = turn.run;
    let lines = move || {
        let Prompt { card, notes, action, .. } = turn.prompt.get();
        if run.hint.read().is_some() {
            return view! { <Advice run /> }.into_any();
        }
        if action.is_none() {
            let log = turn.log.read();
            let recent = log.iter().take(2).rev();
            let line = |line: &long_night::Line| view! { <span class="ln-recent">{marked(&line.text)}</span> };
            return recent.map(line).collect_view().into_any();
        }
        let card = card.map(|held| {
            let sum = words::sum(&held)
                .map(|sum| view! { <span class="ln-working">{marked(&sum)}</span> });
            view! { <span>{marked(&held.text())}</span>" "{sum}" " }
        });
        view! { {card}{notes.into_iter().map(note).collect_view()} }.into_any()
    };
    let open = move || run.open(turn.plan.get_untracked().slot().map_or(Peek::Log, Peek::Sum));
    view! { <Button class="ln-readout" on_press=open>{lines}</Button> }
}

fn note(Note { text, tone }: Note) -> impl IntoView {
    let class = match tone {
        Tone::Plain => "ln-note",
        Tone::Good => "ln-note is-good",
        Tone::Warning => "ln-note is-warning",
    };
    view! { <span class=class>{text}</span>" " }
}

#[component]
pub(super) fn Controls(turn: Turn) -> impl IntoView {
    let is_busy = Signal::derive(move || !turn.run.is_ready.get());
    let is_idle = Signal::derive(move || is_busy.get() || turn.prompt.read().action.is_none());
    let label =
        move || if is_busy.get() { "Playing…".into() } else { turn.prompt.read().button.clone() };
    let pass = move || match (turn.plan.get().is_passing(), turn.table.read().free_passes()) {
        (true, _) => view! { "Cancel" }.into_any(),
        (false, 0) => view! { "PASS" }.into_any(),
        (false, free) => view! { "PASS "<small>{free}" free"</small> }.into_any(),
    };
    view! {
        <Pile turn class="ln-pile is-draw" name="Draw" size=|table| table.draw_pile().len() />
        <Pile turn class="ln-pile is-discard" name="Discard" size=|table| table.discard_pile().len() />
        <div class="ln-controls">
            <Button class=BRIGHT disabled=is_idle on_press=move || turn.confirm()>{label}</Button>
            <Button class=format!("{BUTTON} ln-pass") disabled=is_busy on_press=move || turn.toggle_pass()>{pass}</Button>
        </div>
    }
}

#[component]
fn Pile(
    turn: Turn,
    class: &'static str,
    name: &'static str,
    size: fn(&Table) -> usize,
) -> impl IntoView {
    view! {
        <Button class on_press=move || turn.run.open(Peek::Piles)>
            <Picture art="last-hand/cards/back" />
            <span>{name}</span>" "
            <b>{move || size(&turn.table.read())}</b>
        </Button>
    }
}
