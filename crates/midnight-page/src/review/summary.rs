//! The last step: who won, and how each seat played.

use midnight_table::{Review, Role};
use table::Seat;

use super::grids::town_suspicion;
use super::parts::{block, heading, lies, person, spoken, styled, text};
use crate::prelude::*;

pub(super) fn outcome(review: &Review) -> Vec<AnyView> {
    let (headline, reason) = match review.winner {
        Some(side) => (format!("{} wins.", side.name()), side.victory()),
        None => ("The match is unfinished.".to_owned(), "This is as far as it has got."),
    };
    let mut panel = vec![heading(&headline, reason)];
    panel.extend(review.roles.seats().iter().map(|seat| {
        block("mtr-record", vec![person(review, seat), conduct(review, seat), trend(review, seat)])
    }));
    panel
        .push(text("mtr-note", "The bars show how much the Town suspected each seat, day by day."));
    panel
}

fn conduct(review: &Review, seat: Seat) -> AnyView {
    let (mut told, mut cast, mut on_mafia) = (0, 0, 0);
    for round in &review.rounds {
        told +=
            round.speeches.iter().filter(|line| line.lie && line.speech.speaker == seat).count();
        if let Some(target) = round.vote.and_then(|vote| vote.ballots[seat]) {
            cast += 1;
            on_mafia += usize::from(review.roles[target] == Role::Mafia);
        }
    }
    let votes = match cast {
        0 => "Never voted".to_owned(),
        _ => format!("Votes on Mafia: {on_mafia} of {cast}"),
    };
    block("conduct", vec![text("", &votes), text(if told > 0 { "liar" } else { "" }, &lies(told))])
}

fn trend(review: &Review, seat: Seat) -> AnyView {
    let bars = review.rounds.iter().filter_map(|round| {
        let share = town_suspicion(review, round, seat)?;
        let day = spoken(&format!("Per cent suspected on day {}: ", round.round));
        let children = vec![day, text("", &share.to_string())];
        Some(styled("", "", format!("--heat:{share}"), children))
    });
    block("mtr-trend", bars.collect())
}
