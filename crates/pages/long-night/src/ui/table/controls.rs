//! What the planned move would do, the piles, and the buttons that make the move.

use card_table::ui::{live, marked, picture};
use leptos::prelude::*;
use long_night::{Line, Table};
use shell::ui::{Button, PRIMARY};

use super::planner::Planner;
use crate::model::{Note, Prompt, Tone, words};
use crate::ui::run::{Peek, advice};

/// Pressing it shows the selected card's whole sum, or else the table's log.
#[component]
pub(super) fn Readout(planner: Planner) -> impl IntoView {
    let run = planner.run;
    let words = move || match (run.hint.get(), &*planner.prompt.read()) {
        (Some(hint), _) => advice(hint),
        (None, Prompt { action: None, .. }) => {
            let line = |(_, line): &(usize, Line)| view! { <span class="ln-recent">{marked(&line.to_string())}</span> };
            planner.log.read().iter().take(2).rev().map(line).collect_view().into_any()
        }
        (None, Prompt { card, notes, .. }) => {
            let card = card.as_ref().map(|held| {
                let sum = words::sum(held)
                    .filter(|_| run.met.streak)
                    .map(|sum| view! { <span class="ln-working">{marked(&sum)}</span> });
                let meanings = words::meanings(held.keywords).into_iter();
                let meanings = meanings.map(|it| view! { <span class="ln-meaning">{it}</span>" " });
                view! { <span>{marked(&held.text())}</span>" "{meanings.collect_view()}{sum}" " }
            });
            view! { {card}{notes.iter().map(outlook).collect_view()} }.into_any()
        }
    };
    let open = move || run.open(planner.plan.get_untracked().slot().map_or(Peek::Log, Peek::Sum));
    view! { <Button class="note ln-readout" on_press=open>{words}</Button> }
}

fn outlook(Note { text, tone }: &Note) -> AnyView {
    let class = match tone {
        Tone::Plain => "ln-outlook",
        Tone::Good => "ln-outlook is-good",
        Tone::Warning => "ln-outlook is-warning",
    };
    view! { <span class=class>{text.clone()}</span>" " }.into_any()
}

#[component]
pub(super) fn Controls(planner: Planner) -> impl IntoView {
    let is_busy = Signal::derive(move || !planner.run.is_ready.get());
    let is_idle = Signal::derive(move || is_busy.get() || planner.prompt.read().action.is_none());
    let label = move || {
        if is_busy.get() { "Playing…".into() } else { planner.prompt.read().button.clone() }
    };
    let passes = move || (planner.plan.get().is_passing(), planner.table.read().free_passes());
    let pass = live(passes, |passes| match passes {
        (true, _) => "Cancel".into_any(),
        (false, 0) => "PASS".into_any(),
        (false, free) => view! { "PASS "<small>{free}" free"</small> }.into_any(),
    });
    let pile = move |class: &'static str, name: &'static str, size: fn(&Table) -> usize| {
        view! {
            <Button class on_press=move || planner.run.open(Peek::Piles)>
                {picture("last-hand/cards/back", "")}
                <span>{name}</span>" "
                <b>{move || size(&planner.table.read())}</b>
            </Button>
        }
    };
    let piles = || {
        let draw = pile("ln-pile is-draw", "Draw", |table| table.draw_pile().len());
        (draw, pile("ln-pile is-discard", "Discard", |table| table.discard_pile().len()))
    };
    let pass = || {
        view! { <Button class="button ln-pass" disabled=is_busy on_press=move || planner.toggle_pass()>{pass}</Button> }
    };
    let can_pass = planner.run.met.passing;
    view! {
        {can_pass.then(piles)}
        <div class="ln-controls">
            <Button class=PRIMARY disabled=is_idle on_press=move || planner.confirm()>{label}</Button>
            {can_pass.then(pass)}
        </div>
    }
}
