//! The steps that are told as a grid of seats against seats: suspicions and votes.

use midnight_table::{Review, ReviewedRound, Role, name};
use table::{Seat, Seats};

use super::parts::{heading, holders, names, spoken, text, unmasked, was};
use crate::cast::icon;
use crate::prelude::*;

/// A smaller change from one day to the next, in points, is not worth marking.
const NOTABLE_SHIFT: u8 = 3;

#[derive(Default)]
struct Cell {
    /// How strongly it is coloured, from 0 to 100.
    heat: u8,
    content: Vec<AnyView>,
}

pub(super) fn suspicions(review: &Review, round: usize) -> Vec<AnyView> {
    let today = &review.rounds[round];
    let yesterday = round.checked_sub(1).map(|before| &review.rounds[before]);
    let living: Seats = today.suspicions.iter().map(|(seat, _)| *seat).collect();
    let cell = |read: &dyn Fn(&ReviewedRound) -> Option<u8>| {
        read(today).map_or_else(Cell::default, |now| reading(now, yesterday.and_then(read)))
    };
    let grid = grid(
        review,
        living,
        ("Suspicions", "Town"),
        &|seat, suspect| cell(&|round| suspicion(round, seat, suspect)),
        &|suspect| cell(&|round| town_suspicion(review, round, suspect)),
    );
    let most = leaders(living, &|seat| town_suspicion(review, today, seat));
    let headline = match most.len() {
        1 | 2 => format!("Most suspected: {}.", names(most)),
        _ => "Nobody stood out.".to_owned(),
    };
    let detail = "How likely each row held each column to be Mafia as voting opened, in per cent, \
                  with the change since the day before.";
    let note = "Mafia rows show what they pretended to think. Yours is what an Expert would have \
                made of what you knew. Town is the average of the Town’s rows.";
    vec![heading(&headline, detail), grid, text("mtr-note", note)]
}

pub(super) fn votes(review: &Review, round: usize) -> Vec<AnyView> {
    let Some(vote) = &review.rounds[round].vote else { return Vec::new() };
    let ballot = |voter: Seat, seat| match vote.ballots[voter] == Some(seat) {
        true => Cell { heat: 70, content: vec![icon("tick"), spoken("Voted")] },
        false => Cell::default(),
    };
    let total = |seat| {
        let content = vec![text("", &vote.voters_for(seat).len().to_string())];
        Cell { heat: if vote.out == Some(seat) { 100 } else { 0 }, content }
    };
    let voters = vote.ballots.seats_where(|ballot| ballot.is_some());
    let (headline, role) = match vote.out {
        Some(seat) => (was(seat, "voted out"), was(seat, review.roles[seat].with_article())),
        None => ("The vote was tied.".to_owned(), "Nobody went out.".to_owned()),
    };
    vec![
        heading(&headline, &(role + " Each row voted for the column that is ticked.")),
        grid(review, voters, ("Votes", "Total"), &ballot, &total),
    ]
}

/// Whom `seat` suspected most, unless it was torn.
pub(super) fn prime_suspect(round: &ReviewedRound, seat: Seat) -> Option<Seat> {
    let living = round.suspicions.iter().map(|(seat, _)| *seat).collect();
    let most = leaders(living, &|suspect| suspicion(round, seat, suspect));
    most.first().filter(|_| most.len() == 1)
}

/// The average over the other living Town seats.
pub(super) fn town_suspicion(review: &Review, round: &ReviewedRound, suspect: Seat) -> Option<u8> {
    let town = review.roles.seats() - holders(review, Role::Mafia);
    let readings = town.iter().filter_map(|seat| suspicion(round, seat, suspect));
    let (sum, count) = readings.fold((0, 0), |(sum, count), one| (sum + u32::from(one), count + 1));
    (sum + count / 2).checked_div(count).map(|average| average as u8)
}

/// `None` unless they are two different living seats.
fn suspicion(round: &ReviewedRound, seat: Seat, suspect: Seat) -> Option<u8> {
    let row = |wanted| round.suspicions.iter().find(|(seat, _)| *seat == wanted);
    let (_, odds) = row(suspect).and(row(seat))?;
    (seat != suspect).then(|| odds[suspect])
}

fn leaders(seats: Seats, score: &dyn Fn(Seat) -> Option<u8>) -> Seats {
    let best = seats.iter().map(score).max().flatten();
    seats.iter().filter(|&seat| score(seat) == best).collect()
}

fn reading(now: u8, before: Option<u8>) -> Cell {
    let mut content = vec![text("", &now.to_string())];
    if let Some(before) = before.filter(|before| before.abs_diff(now) >= NOTABLE_SHIFT) {
        let sign = if now > before { '+' } else { '−' };
        content.push(text("shift", &format!(" {sign}{}", before.abs_diff(now))));
    }
    Cell { heat: now, content }
}

/// A row and a column for each of `seats`, then one more row that sums up each column.
fn grid(
    review: &Review,
    seats: Seats,
    (label, footer): (&'static str, &'static str),
    cell: &dyn Fn(Seat, Seat) -> Cell,
    summary: &dyn Fn(Seat) -> Cell,
) -> AnyView {
    let header = |scope: &'static str, content: Vec<AnyView>| {
        view! { <th scope=scope>{content}</th> }
    };
    let seat_header = |scope, seat| {
        let role = spoken(&format!(", {}", review.roles[seat].name()));
        header(scope, vec![unmasked(review, seat), text("name", name(seat)), role])
    };
    let row = |first: AnyView, rest: &dyn Fn(Seat) -> AnyView| {
        let rest: Vec<_> = seats.iter().map(rest).collect();
        view! { <tr>{first}{rest}</tr> }
    };
    let data = |Cell { heat, content }| {
        view! { <td style=format!("--heat:{heat}")>{content}</td> }
    };

    let mut rows = vec![row(header("col", vec![spoken("Seat")]), &|seat| seat_header("col", seat))];
    for seat in seats {
        rows.push(row(seat_header("row", seat), &|other| data(cell(seat, other))));
    }
    rows.push(row(header("row", vec![text("name", footer)]), &|seat| data(summary(seat))));
    view! { <table class="mtr-grid" aria-label=label><tbody>{rows}</tbody></table> }
}
