//! Words a statement, or a seat's last words, in its speaker's voice.

use game_core::Seat;

use super::facts::FACTS;
use super::grammar::Blanks;
use super::phrasebook::Phrasebook;
use super::topic::Topic;
use crate::{Death, History, Role, Side, Speech, Time};

/// A line gains an afterthought if it would then be no longer than this, in letters.
const ROOM_FOR_AFTERTHOUGHT: usize = 96;

/// `history` is the record just before `speech`.
pub(super) fn word(
    speech: Speech,
    topic: &Topic,
    history: &History,
    phrasebook: &mut Phrasebook,
) -> String {
    let Speech { speaker, statement, .. } = speech;
    let seat = statement.subject().or(history.victim()).unwrap_or(speaker);
    phrasebook.stir(speaker.index() * Seat::LIMIT + seat.index());

    let role = (statement.claimed())
        .or(history.fate(seat).map(|fate| fate.role))
        .or(history.conduct(seat).claim);
    let blanks = Blanks {
        speaker: Some(speaker),
        seat,
        other: topic.other,
        role: role.map_or("", Role::with_article),
    };
    let mut template = phrasebook.pick_for(speaker, topic.name).to_owned();
    if statement.claimed().is_some() && statement.subject().is_some() && topic.other.is_some() {
        template = format!("{} {template}", phrasebook.pick_for(speaker, "counter"));
    }
    let fact = topic.fact.as_ref().filter(|_| template.contains("{fact}"));
    let line = match fact {
        Some(fact) => {
            let template = template.replace("{fact}", phrasebook.pick(FACTS, &fact.topic));
            Blanks { other: fact.other, ..blanks }.spoken(&template, history)
        }
        None => blanks.spoken(&template, history),
    };

    let mood = afterthought(topic.name).filter(|_| speaker != Seat::PLAYER);
    match mood.map(|mood| phrasebook.pick_for(speaker, mood)) {
        Some(more) if line.chars().chain(more.chars()).count() < ROOM_FOR_AFTERTHOUGHT => {
            format!("{line} {more}")
        }
        _ => line,
    }
}

/// The topic of the sentences that may follow a line. The commonest lines have one, so that they
/// wear thin more slowly. A line that cites or answers something has enough to say.
fn afterthought(topic: &str) -> Option<&'static str> {
    match topic {
        "accuse" | "agree" | "calm" | "insist" | "retort" | "found" | "found-next" => {
            Some("then-sure")
        }
        "deny" => Some("then-hurt"),
        "death" | "loss" => Some("then-sad"),
        "caution" | "tie" | "save" | "doubt" => Some("then-wary"),
        _ => None,
    }
}

/// What a computer seat says as it goes. `history` is the record just before its death.
pub(super) fn last_words(
    death: Death,
    time: Time,
    history: &History,
    phrasebook: &mut Phrasebook,
) -> String {
    let suspect = history.leanings().of(death.seat).filter(|_| time == Time::Day);
    let topic = match (death.role.side(), time, suspect) {
        (Side::Mafia, ..) => "last-mafia",
        (Side::Town, Time::Night, _) => "last-night",
        (Side::Town, Time::Day, _) if death.role.is_unique() => "last-power",
        (Side::Town, Time::Day, Some(_)) => "last-naming",
        (Side::Town, Time::Day, None) => "last-town",
    };
    let (speaker, role) = (Some(death.seat), death.role.with_article());
    let blanks = Blanks { speaker, seat: suspect.unwrap_or(death.seat), other: None, role };
    let words = blanks.spoken(phrasebook.pick_for(death.seat, topic), history);
    match time {
        Time::Night => words,
        Time::Day => format!("{words} {}", phrasebook.pick_for(death.seat, "then-out")),
    }
}
