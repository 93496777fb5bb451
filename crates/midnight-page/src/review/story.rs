//! The steps that are told in words: the deal, each night, and each day's talk.

use midnight_table::{Review, ReviewedSpeech, Role, Side, Statement, name};
use table::Seat;

use super::parts::{block, heading, holders, lies, names, person, styled, text, was, whom};
use crate::cast::{self, icon};
use crate::prelude::*;

pub(super) fn deal(review: &Review) -> Vec<AnyView> {
    let mafia = format!("The Mafia: {}.", names(holders(review, Role::Mafia)));
    let yours = was(Seat::PLAYER, review.roles[Seat::PLAYER].with_article());
    let card = |role: Role| {
        let face = cast::card(Some(role));
        let children =
            vec![face, text("role", role.name()), text("", &names(holders(review, role)))];
        styled("", role.id(), String::new(), children)
    };
    vec![heading(&mafia, &yours), block("mtr-dealt", Role::ALL.map(card).into())]
}

pub(super) fn night(review: &Review, round: usize) -> Vec<AnyView> {
    let night = &review.rounds[round].night;
    let target = night.kill;
    let headline = was(target, if night.died.is_some() { "killed" } else { "saved" });
    let detail = was(target, review.roles[target].with_article());
    let mut panel = vec![heading(&headline, &detail)];

    for role in [Role::Mafia, Role::Doctor, Role::Detective] {
        for seat in holders(review, role) {
            let Some(pick) = night.picks[seat] else { continue };
            let (symbol, verb, result) = match role {
                Role::Mafia if pick != target => ("sight", "targeted", "Overruled"),
                Role::Mafia if night.died.is_some() => ("sight", "targeted", "Killed"),
                Role::Mafia => ("sight", "targeted", "Blocked"),
                Role::Doctor if pick == target => ("shield", "protected", "A life saved"),
                Role::Doctor => ("shield", "protected", "Not attacked"),
                _ if review.roles[pick].side() == Side::Mafia => {
                    ("lens", "investigated", "Found Mafia")
                }
                _ => ("lens", "investigated", "Not Mafia"),
            };
            let deed = block("verb", vec![icon(symbol), text("", verb)]);
            let children =
                vec![person(review, seat), deed, person(review, pick), text("result", result)];
            panel.push(styled("mtr-deed", role.id(), String::new(), children));
        }
    }
    panel
}

pub(super) fn talk(review: &Review, round: usize) -> Vec<AnyView> {
    let speeches = &review.rounds[round].speeches;
    let headline = format!("{} told.", lies(speeches.iter().filter(|line| line.lie).count()));
    let detail = "A lie is what the speaker knew to be false. An honest mistake is not one.";
    let line = |line: &ReviewedSpeech| {
        let mut children = vec![person(review, line.speech.speaker), text("said", &line.text)];
        if line.lie {
            children.push(block(
                "truth",
                vec![text("stamp", "Lie"), " ".into_any(), text("", &truth(review, line))],
            ));
        }
        block(if line.lie { "mtr-quote lie" } else { "mtr-quote" }, children)
    };
    std::iter::once(heading(&headline, detail)).chain(speeches.iter().map(line)).collect()
}

/// What a lie was hiding.
fn truth(review: &Review, line: &ReviewedSpeech) -> String {
    let (speaker, statement) = (line.speech.speaker, line.speech.statement);
    let role_of = |seat| was(seat, review.roles[seat].with_article());
    match statement {
        Statement::Report(..) if review.roles[speaker] != Role::Detective => role_of(speaker),
        Statement::Report(seat, side) if review.roles[seat].side() == side => {
            format!("{} had not investigated {}.", name(speaker), whom(seat))
        }
        _ => role_of(statement.subject().unwrap_or(speaker)),
    }
}
