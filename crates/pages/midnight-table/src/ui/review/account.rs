//! What the panel beside the table holds at each step.

use club::capitalised;
use game_core::Seat;
use leptos::prelude::*;
use midnight_table::{Review, Role};
use shell::ui::Icon;

use super::grid::SeatGrid;
use super::people::{Person, tint};
use crate::model::review::{self as model, Deed, Step};
use mafia_table::kit::{Card, seating};

pub(super) fn account(review: &Review, step: Step) -> AnyView {
    let roles = review.roles;
    match step {
        Step::Deal => deal(review),
        Step::Night(round) => night(review, round),
        Step::Talk(round) => {
            let quotes = review.rounds[round].speeches.iter().map(|line| {
                let (who, truth) = (line.speech.speaker, line.lie.then(|| model::truth(review, line)));
                view! { <Quote who role=roles[who] text=line.text.clone() truth /> }
            });
            quotes.collect_view().into_any()
        }
        Step::Suspicions(round) => view! {
            <SeatGrid grid=model::suspicions(review, round) roles />
            <span class="mtr-aside">
                "Mafia rows show what they pretended to think. Town is the average of the Town’s rows. \
                 You have no row: only you know what you thought."
            </span>
        }
        .into_any(),
        Step::Vote(round) => model::votes(review, round).map(|grid| view! { <SeatGrid grid roles /> }).into_any(),
        Step::Outcome => view! {
            {roles.seats().iter().map(|seat| record(review, seat)).collect_view()}
            <span class="mtr-aside">"The bars show how much the Town suspected each seat, day by day."</span>
        }
        .into_any(),
    }
}

fn deal(review: &Review) -> AnyView {
    let card = |role: Role| {
        view! {
            <div>
                <Card role=Some(role.into()) />
                <span class="role">{role.name()}</span>
                <span>{capitalised(&seating().viewer.subjects(model::holders(review, role), "and"))}</span>
            </div>
        }
    };
    view! { <div class="mtr-dealt">{Role::ALL.map(card)}</div> }.into_any()
}

fn night(review: &Review, round: usize) -> AnyView {
    let roles = review.roles;
    let deed = |Deed { arrow, verb, result }| {
        view! {
            <div class="mtr-deed note" data-tint=tint(roles[arrow.from])>
                <Person who=arrow.from role=roles[arrow.from] />
                <div class="verb"><Icon art=arrow.icon /><span>{verb}</span></div>
                <Person who=arrow.to role=roles[arrow.to] />
                <span class="result">{result}</span>
            </div>
        }
    };
    let whispers = review.rounds[round].whispers.iter().filter_map(|line| {
        let who = line.speaker?;
        Some(view! { <Quote who role=roles[who] text=line.to_string() truth=None class:whisper=true /> })
    });
    (model::deeds(review, round).into_iter().map(deed).collect_view(), whispers.collect_view())
        .into_any()
}

/// A line, and if it was a lie what it was hiding.
#[component]
fn Quote(who: Seat, role: Role, text: String, truth: Option<String>) -> impl IntoView {
    let is_lie = truth.is_some();
    view! {
        <div class="mtr-quote note" class:lie=is_lie>
            <Person who role />
            <span class="said">{text}</span>
            {truth.map(|truth| view! { <div class="truth"><span class="stamp eyebrow">"Lie"</span>" "{truth}</div> })}
        </div>
    }
}

fn record(review: &Review, who: Seat) -> AnyView {
    let (votes, lies) = model::conduct(review, who);
    let bars = review.rounds.iter().filter_map(|round| {
        let share = review.town_suspicion(round, who)?;
        let day = format!("Per cent suspected on day {}: ", round.round);
        Some(view! { <div style=format!("--heat:{share}")><span class="visually-hidden">{day}</span>{share}</div> })
    });
    view! {
        <div class="mtr-record note">
            <Person who role=review.roles[who] />
            <div class="conduct"><span>{votes}</span><span class:liar={lies > 0}>{model::lies(lies)}</span></div>
            <div class="mtr-trend">{bars.collect_view()}</div>
        </div>
    }
    .into_any()
}
