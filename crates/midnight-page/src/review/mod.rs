//! The Review screen: a match step by step, with every secret shown.

mod grids;
mod parts;
mod seating;
mod step;
mod story;
mod summary;

use std::sync::Arc;

use leptos::html::Div;
use midnight_table::{MidnightTable, Review};
use table::Match;

use self::step::Step;
use super::cast;
use crate::prelude::*;
use crate::shell::{Cursor, art};

pub(crate) fn review(played: &Match<MidnightTable>) -> AnyView {
    let review = Arc::new(Review::new(played));
    let steps = Step::all(&review);
    let (cursor, root) = (Cursor::new(steps.len()), NodeRef::<Div>::new());
    let scroll_back = move || {
        if let Some(scroller) = root.get().and_then(|root| root.parent_element()) {
            scroller.set_scroll_top(0);
        }
    };
    on_change(move || _ = cursor.index(), scroll_back);

    let stops = steps.iter().enumerate().map(|(index, &step)| stop(cursor, index, step));
    let stops = stops.collect_view();
    let titles: Vec<String> = steps.iter().map(|step| step.title()).collect();
    let place = move || format!("Step {} of {}", cursor.index() + 1, cursor.last + 1);
    let page = fresh(move || page(&review, steps[cursor.index()]));
    view! {
        <div class="mt-theme mt-review" node_ref=root>
            <div class="mtr-stepper">
                {arrow("Previous step", cursor, 0, Cursor::back)}
                <p role="status">
                    <b>{move || titles[cursor.index()].clone()}</b>
                    " "
                    <span>{place}</span>
                </p>
                <div class="mtr-stops" role="group" aria-label="Steps">{stops}</div>
                {arrow("Next step", cursor, cursor.last, Cursor::forward)}
            </div>
            {page}
        </div>
    }
}

/// As the value of an ARIA attribute.
fn is_at(cursor: Cursor, index: usize) -> impl Fn() -> String {
    move || (cursor.index() == index).to_string()
}

/// A button that moves the cursor, and has nowhere to move it at `end`.
fn arrow(label: &'static str, cursor: Cursor, end: usize, press: fn(Cursor)) -> AnyView {
    view! {
        <button
            type="button"
            class=if end == 0 { "mt-button" } else { "mt-button primary" }
            aria-label=label
            aria-disabled=is_at(cursor, end)
            on:click=move |_| press(cursor)
        >
            {art::icon("icons/back")}
        </button>
    }
}

fn stop(cursor: Cursor, index: usize, step: Step) -> AnyView {
    view! {
        <button
            type="button"
            class=step.id()
            aria-label=step.title()
            title=step.title()
            aria-current=is_at(cursor, index)
            on:click=move |_| cursor.go(index)
        >
            {cast::icon(step.icon())}
        </button>
    }
}

fn page(review: &Review, step: Step) -> AnyView {
    let panel = match step {
        Step::Deal => story::deal(review),
        Step::Night(round) => story::night(review, round),
        Step::Talk(round) => story::talk(review, round),
        Step::Suspicions(round) => grids::suspicions(review, round),
        Step::Vote(round) => grids::votes(review, round),
        Step::Outcome => summary::outcome(review),
    };
    let panel = parts::block("mtr-account", panel);
    parts::block(&format!("mtr-step {}", step.id()), vec![seating::table(review, step), panel])
}
