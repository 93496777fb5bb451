//! Review: a match step by step, with every secret shown.

mod chart;

use club::Viewer;
use game_core::{Match, Seat};
use last_hand::{LastHand, Mistake, Review, Rules, Step};
use leptos::html::Section;
use leptos::prelude::*;
use shell::Cursor;
use shell::ui::Button;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

use self::chart::Charts;
use super::board::vitals;
use super::log::lines;
use super::print::print;
use super::seats::chips;
use crate::model::looks::Looks;
use crate::model::review::{self as words, next_move, percent, step_before};

#[component]
pub(super) fn MatchReview(played: Match<LastHand>, looks: Looks) -> impl IntoView {
    let (rules, rivals) = (played.record().setup.rules, played.record().opponents);
    let viewer = last_hand::viewer(Seat::PLAYER);
    let review = StoredValue::new(Review::of(&played));
    let cursor = Cursor::new(review.read_value().steps.len());
    let is_first = Signal::derive(move || cursor.index() == 0);
    let is_last = Signal::derive(move || cursor.index() == cursor.last);
    let table = NodeRef::<Section>::new();
    // On a phone, the list of mistakes and the table don't fit on the screen together.
    let go_and_look = Callback::new(move |index| {
        cursor.go(index);
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Start);
        table
            .get_untracked()
            .inspect(|it| it.scroll_into_view_with_scroll_into_view_options(&options));
    });
    view! {
        <div class="lh lh-review">
            <Charts review viewer rivals cursor />
            <div class="lh-steps">
                <Button disabled=is_first on_press=move || cursor.go(0)>"First"</Button>
                <Button disabled=is_first on_press=move || cursor.back()>"Previous"</Button>
                <Button disabled=is_last on_press=move || cursor.forward()>"Next"</Button>
                <Button disabled=is_last on_press=move || cursor.go(cursor.last)>"Last"</Button>
            </div>
            <Mistakes review viewer cursor on_pick=go_and_look />
            <section class="plate lh-step" aria-label="The table" node_ref=table>
                <div aria-live="polite">{move || caption(viewer, &review.read_value(), cursor.index())}</div>
                <ul>{move || hands(viewer, &review.read_value(), cursor.index(), looks, rules)}</ul>
            </section>
        </div>
    }
}

/// What led to the step, and what follows it.
fn caption(viewer: Viewer, review: &Review, index: usize) -> impl IntoView + use<> {
    let Step { events, chance, .. } = review.steps[index].clone();
    let next =
        next_move(review, index).map(|(seat, action)| words::next_move_text(viewer, seat, action));
    let better = mistake_after(review, index)
        .map(|it| format!(" Better: {}.", it.better.action.describe(viewer)));
    view! {
        <div class="lh-heading eyebrow">
            <h3>{words::heading(review, index)}</h3>
            <span>{format!("{}% to win", percent(chance))}</span>
        </div>
        <div class="lh-lines">{events.iter().map(|seen| lines(seen, viewer)).collect_view()}</div>
        <p class="lh-next">{next}<b>{better}</b></p>
    }
}

fn mistake_after(review: &Review, index: usize) -> Option<&Mistake> {
    review.mistakes.iter().find(|mistake| step_before(mistake) == index)
}

fn hands(
    viewer: Viewer,
    review: &Review,
    index: usize,
    looks: Looks,
    rules: Rules,
) -> impl IntoView + use<> {
    let Step { seats, hands, .. } = review.steps[index];
    let row = |seat: Seat| {
        let next = next_move(review, index).filter(|&(mover, _)| mover == seat).map(|(_, it)| it);
        let better = next.and(mistake_after(review, index)).map(|mistake| mistake.better.action);
        let [next, better] = [next, better].map(|action| hands[seat].slot_of(action?));
        let held = |(slot, &card)| {
            view! {
                <span class:is-next=next == Some(slot) class:is-better=better == Some(slot)>
                    {print(card, rules).draw()}
                </span>
            }
        };
        view! {
            <li class:is-out=!seats[seat].alive>
                <div class="lh-row">{vitals(viewer, looks, seat, seats[seat])}</div>
                <span class="lh-held">{hands[seat].iter().enumerate().map(held).collect_view()}</span>
                {chips(seats[seat], rules)}
            </li>
        }
    };
    seats.seats().iter().map(row).collect::<Vec<_>>()
}

#[component]
fn Mistakes(
    review: StoredValue<Review>,
    viewer: Viewer,
    cursor: Cursor,
    on_pick: Callback<usize>,
) -> impl IntoView {
    let review = &*review.read_value();
    let button = |(mistake, rank): (&Mistake, u32)| {
        let (index, better) = (step_before(mistake), mistake.better);
        view! {
            <button
                type="button"
                aria-current=move || (cursor.index() == index).to_string()
                on:click=move |_| on_pick.run(index)
            >
                <span class="lh-pin">{rank}</span>
                <span>
                    {words::mistake_text(viewer, review, mistake)}
                    <b>{better.action.describe(viewer)}</b>
                    <small>{better.reason.text(viewer)}</small>
                </span>
            </button>
        }
    };
    view! {
        <section class="plate lh-mistakes" aria-label="Costliest moves">
            <h3 class="eyebrow">"Costliest moves"</h3>
            {review.mistakes.iter().zip(1..).map(button).collect_view()}
            {review.mistakes.is_empty().then(|| view! { <span class="lh-footnote">{words::no_mistakes_text()}</span> })}
        </section>
    }
}
