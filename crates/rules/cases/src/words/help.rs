//! What the player is told of their own work: hints, wrong answers and suppositions.

use club::number;
use game_core::Seats;

use super::grammar::names;
use super::proof::{join, proof};
use super::report::{assertion, briefing, clash, ex_con_note};
use crate::{Case, Clue, Hint, Lead, Marks, Objection, Stage, Standing};

/// As much of a hint as has been given, in paragraphs.
pub fn hint(case: &Case, hint: &Hint) -> Vec<String> {
    let speakers = hint.speakers();
    let look = match speakers.len() {
        0 => "Count the Mafia.".to_owned(),
        1 => format!("Look at what {} says.", names(case, speakers)),
        _ => format!("Look at what {} say.", names(case, speakers)),
    };
    let opening = match (hint.lead, hint.stage) {
        (Lead::Done, _) => "Your marks are right. Name the Mafia.".to_owned(),
        (Lead::Mistake(_), Stage::Clues) => format!("One of your marks is wrong. {look}"),
        (Lead::Mistake(seat), Stage::Seat) => {
            format!("Your mark on {} is wrong. {look}", case.name(seat))
        }
        (Lead::Mistake(seat), Stage::Reasoning) => {
            format!("Your mark on {} is wrong.", case.name(seat))
        }
        (Lead::Next(_), Stage::Clues) => look,
        (Lead::Next(seat), Stage::Seat) => format!("{look} That settles {}.", case.name(seat)),
        (Lead::Next(_), Stage::Reasoning) => return proof(case, &hint.steps).concat(),
    };
    let steps = if hint.stage == Stage::Reasoning { &hint.steps[..] } else { &[] };
    [vec![opening], proof(case, steps).concat()].concat()
}

/// Why `team` is not the Mafia, in paragraphs.
pub fn objection(case: &Case, team: Seats) -> Vec<String> {
    let explain = |Objection { clue, godfather }| match godfather {
        Some(seat) => format!("Say {} is the Godfather. {}", case.name(seat), breach(case, clue)),
        None => breach(case, clue),
    };
    case.objections(team).into_iter().map(explain).collect()
}

/// What the supposed `marks` come to, in paragraphs.
pub fn trial(case: &Case, marks: Marks) -> Vec<String> {
    let Some(trial) = case.trial(marks) else {
        return vec![format!("These marks don’t add up. {}", briefing(case))];
    };
    if !trial.broken.is_empty() {
        return trial.broken.into_iter().map(|clue| breach(case, clue)).collect();
    }
    let liars = trial.standings.seats_where(|standing| standing == Standing::Lie) - marks.team();
    vec![if trial.solves {
        "Nothing breaks: every Town report holds.".to_owned()
    } else if !liars.is_empty() {
        format!("Then {} would be lying, and so Mafia.", names(case, liars))
    } else if marks.team().len() == case.mafia {
        "Nothing breaks yet. Mark the Godfather to test the readings.".to_owned()
    } else {
        let left = number(case.mafia - marks.team().len());
        format!("Nothing breaks yet, with {left} more Mafia to mark.")
    }]
}

fn breach(case: &Case, clue: Clue) -> String {
    match clue {
        Clue::Clash(pair) => format!("{} They can’t both be Town.", clash(case, pair)),
        Clue::Report(seat) => {
            let (name, said) = (case.name(seat), assertion(case, seat));
            let breach =
                format!("{name} says that {said}. That would be a lie, yet {name} would be Town.");
            join([Some(breach), ex_con_note(case, seat)])
        }
    }
}
