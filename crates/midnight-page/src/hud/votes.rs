//! A vote as chips on the table, counters on the seats and bars in the sidebar.

use midnight_table::{Phase, Vote, name};
use table::Seat;

use super::Hud;
use crate::cast;
use crate::layout::Spot;
use crate::prelude::*;

/// A tray by each accused, with a chip from each of their voters.
pub(super) fn trays(hud: Hud) -> AnyView {
    let trays = move || {
        let vote = hud.open_vote()?;
        Some(vote.ballots.seats().iter().map(|seat| tray(&vote, seat)).collect::<Vec<_>>())
    };
    view! { <div aria-hidden="true">{trays}</div> }
}

fn tray(vote: &Vote, accused: Seat) -> AnyView {
    let (voters, players) = (vote.voters_for(accused), vote.ballots.len());
    if voters.is_empty() {
        return ().into_any();
    }
    let chip = |voter| {
        let origin = Spot::of(voter, players).origin_style();
        view! { <span class="mt-chip" style=origin>{cast::face(voter)}</span> }
    };
    let spot = Spot::of(accused, players);
    let upright = if spot.is_at_side() { "upright" } else { "" };
    let class = format!("mt-tray mt-placed {upright} {}", verdict_class(vote, accused));
    view! { <div class=class style=spot.style()>{voters.iter().map(chip).collect::<Vec<_>>()}</div> }
}

pub(super) fn verdict_class(vote: &Vote, seat: Seat) -> &'static str {
    if vote.out == Some(seat) { "against" } else { "" }
}

/// The votes that `seat` drew. It stays, with its day, until the next vote, but not at night.
pub(super) fn counter(hud: Hud, seat: Seat) -> Option<AnyView> {
    let vote = hud.latest_vote().filter(|_| hud.phase() != Phase::Night)?;
    let votes = vote.voters_for(seat).len();
    let age = if hud.open_vote().is_some() { verdict_class(&vote, seat) } else { "past" };
    let label =
        format!("{votes} {} on day {}", if votes == 1 { "vote" } else { "votes" }, vote.day);
    (votes > 0).then(|| {
        view! {
            <span class=format!("mt-votes {age}") role="img" aria-label=label.clone() title=label>
                <b>{votes.to_string()}</b>
                <span>"D" <span class="in-full">"ay "</span> {vote.day.to_string()}</span>
            </span>
        }
    })
}

/// The leaders of a vote, from the most votes down.
pub(super) fn tally(vote: Vote) -> AnyView {
    const ROWS: usize = 4;
    let mut ranked = Vec::new();
    for votes in (1..Seat::LIMIT).rev() {
        let seats = vote.ballots.seats().iter().map(|seat| (seat, vote.voters_for(seat).len()));
        ranked.extend(seats.filter(|&(_, drawn)| drawn == votes));
    }
    let most = ranked.first().map_or(1, |&(_, votes)| votes);
    let row = |&(seat, votes): &(Seat, usize)| {
        view! {
            <li class=verdict_class(&vote, seat)>
                <span>{name(seat)}</span>
                <i style=format!("--share:{}", votes * 100 / most)></i>
                <span>{votes.to_string()}</span>
            </li>
        }
    };
    let rows: Vec<_> = ranked.iter().take(ROWS).map(row).collect();
    view! { <ol class="mt-tally" aria-label="Most votes">{rows}</ol> }
}
