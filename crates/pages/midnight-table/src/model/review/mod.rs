//! What Review says at each step of a match, with every secret shown.

mod grids;
mod step;

use club::count;
use game_core::{Seat, Seats};
pub use grids::{Cell, Grid, suspicions, votes};
use mafia_table::display::icons;
use midnight_table::{NightAction, Review, ReviewedSpeech, Role, Side, Statement};
pub use step::Step;

/// What one seat did to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub from: Seat,
    pub to: Seat,
    pub icon: &'static str,
}

/// A night action, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deed {
    pub arrow: Arrow,
    pub verb: &'static str,
    pub result: &'static str,
}

pub fn holders(review: &Review, role: Role) -> Seats {
    review.roles.seats_where(|dealt| dealt == role)
}

/// "You were the Doctor."
fn role_of(review: &Review, seat: Seat) -> String {
    review
        .viewer()
        .about(seat)
        .with("role", review.roles[seat].with_article())
        .fill("{T} {was} {role}.")
}

/// "No lies", "1 lie", "3 lies"
pub fn lies(told: usize) -> String {
    if told == 0 { "No lies".to_owned() } else { count(told, "lie") }
}

/// The step's headline, and the sentence under it.
pub fn heading(review: &Review, step: Step) -> (String, String) {
    match step {
        Step::Deal => (
            format!(
                "The Mafia: {}.",
                review.viewer().subjects(holders(review, Role::Mafia), "and")
            ),
            review.viewer().seat.map(|seat| role_of(review, seat)).unwrap_or_default(),
        ),
        Step::Night(round) => {
            let night = &review.rounds[round].night;
            let fate = if night.died.is_some() { "{T} {was} killed." } else { "{T} {was} saved." };
            (review.viewer().about(night.kill).fill(fate), role_of(review, night.kill))
        }
        Step::Talk(round) => {
            let told = review.rounds[round].speeches.iter().filter(|line| line.lie).count();
            let detail =
                "A lie is what the speaker knew to be false. An honest mistake is not one.";
            (format!("{} told.", lies(told)), detail.into())
        }
        Step::Suspicions(round) => {
            let most = review.most_suspected(&review.rounds[round]);
            let headline = match most.len() {
                1 | 2 => format!("Most suspected: {}.", review.viewer().subjects(most, "and")),
                _ => "Nobody stood out.".to_owned(),
            };
            let detail = "How likely each row held each column to be Mafia as voting opened, in per \
                          cent, with the change since the day before.";
            (headline, detail.into())
        }
        Step::Vote(round) => {
            let (headline, role) = match review.rounds[round].vote.and_then(|vote| vote.out) {
                Some(seat) => (
                    review.viewer().about(seat).fill("{T} {was} voted out."),
                    role_of(review, seat),
                ),
                None => ("The vote was tied.".to_owned(), "Nobody went out.".to_owned()),
            };
            (headline, role + " Each row voted for the column that is ticked.")
        }
        Step::Outcome => match review.winner {
            Some(side) => (format!("{} wins.", side.name()), side.victory().into()),
            None => ("The match is unfinished.".into(), "This is as far as it has got.".into()),
        },
    }
}

/// Attacks first, then what stood in their way.
pub fn deeds(review: &Review, round: usize) -> Vec<Deed> {
    let night = &review.rounds[round].night;
    let deed = |from: Seat| {
        let to = night.picks[from]?;
        let (icon, verb, result) = match review.roles[from].night_action()? {
            NightAction::Attack if to != night.kill => (icons::SIGHT, "targeted", "Overruled"),
            NightAction::Attack if night.died.is_some() => (icons::SIGHT, "targeted", "Killed"),
            NightAction::Attack => (icons::SIGHT, "targeted", "Blocked"),
            NightAction::Protect if to == night.kill => {
                (icons::SHIELD, "protected", "A life saved")
            }
            NightAction::Protect => (icons::SHIELD, "protected", "Not attacked"),
            NightAction::Investigate => match review.roles[to].reads_as() {
                Side::Mafia => (icons::LENS, "investigated", "Found Mafia"),
                Side::Town => (icons::LENS, "investigated", "Not Mafia"),
            },
        };
        Some(Deed { arrow: Arrow { from, to, icon }, verb, result })
    };
    let doers = |action| review.roles.seats_where(|role| role.night_action() == Some(action));
    let order = [NightAction::Attack, NightAction::Protect, NightAction::Investigate];
    order.into_iter().flat_map(doers).filter_map(deed).collect()
}

pub fn arrows(review: &Review, step: Step) -> Vec<Arrow> {
    let mut arrows = Vec::new();
    let mut point = |from, to: Option<Seat>, icon| {
        arrows.extend(to.filter(|&to| to != from).map(|to| Arrow { from, to, icon }));
    };
    match step {
        Step::Deal | Step::Outcome => {}
        Step::Night(round) => {
            for Deed { arrow, .. } in deeds(review, round) {
                point(arrow.from, Some(arrow.to), arrow.icon);
            }
        }
        Step::Talk(round) => {
            for ReviewedSpeech { speech, .. } in &review.rounds[round].speeches {
                point(speech.speaker, speech.statement.accused(), icons::ALARM);
                point(speech.speaker, speech.statement.defended(), icons::SHIELD);
            }
        }
        Step::Suspicions(round) => {
            for seat in
                grids::living(&review.rounds[round]).iter().filter(|&it| !review.viewer().is_at(it))
            {
                point(seat, grids::prime_suspect(&review.rounds[round], seat), icons::EYE);
            }
        }
        Step::Vote(round) => {
            for (seat, ballot) in
                review.rounds[round].vote.iter().flat_map(|it| it.ballots.entries())
            {
                point(seat, ballot, icons::CHIP);
            }
        }
    }
    arrows
}

/// What a lie was hiding.
pub fn truth(review: &Review, line: &ReviewedSpeech) -> String {
    let (speaker, statement) = (line.speech.speaker, line.speech.statement);
    match statement {
        _ if statement.claimed().is_some_and(|role| role != review.roles[speaker]) => {
            role_of(review, speaker)
        }
        Statement::Report(seat, side) if review.roles[seat].side() == side => {
            review.viewer().about(speaker).other(seat).fill("{T} had not investigated {o}.")
        }
        Statement::Saved(_) => "The Doctor made no such save.".into(),
        _ => role_of(review, statement.subject().unwrap_or(speaker)),
    }
}

/// How a seat voted, and how many lies it told.
pub fn conduct(review: &Review, seat: Seat) -> (String, usize) {
    let ballots = || review.rounds.iter().filter_map(|round| round.vote?.ballots[seat]);
    let on_mafia = ballots().filter(|&target| review.roles[target].side() == Side::Mafia).count();
    let votes = match ballots().count() {
        0 => "Never voted".to_owned(),
        cast => format!("Votes on Mafia: {on_mafia} of {cast}"),
    };
    let said = review.rounds.iter().flat_map(|round| &round.speeches);
    (votes, said.filter(|line| line.lie && line.speech.speaker == seat).count())
}
