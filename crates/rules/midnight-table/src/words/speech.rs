//! Words a statement, or a seat's last words, in its speaker's voice.

use club::{Phrasebook, Time, Viewer};
use game_core::Seat;

use super::facts::FACTS;
use super::topic::Topic;
use super::voice::voice;
use crate::{Death, History, Role, Side, Speech};

/// A line gains an afterthought if it would then be no longer than this, in letters.
const ROOM_FOR_AFTERTHOUGHT: usize = 96;

/// `history` is the record just before `speech`.
pub(super) fn word(
    Speech { speaker, statement, .. }: Speech,
    topic: &Topic,
    viewer: Viewer,
    history: &History,
    phrasebook: &mut Phrasebook,
) -> String {
    let seat = statement.subject().or(history.victim()).unwrap_or(speaker);
    phrasebook.stir(speaker.index() * Seat::LIMIT + seat.index());
    let voice = |topic| voice(viewer.roster[speaker], topic);

    let mut template = phrasebook.pick(voice(topic.name), topic.name).to_owned();
    if statement.claimed().is_some() && statement.subject().is_some() && topic.other.is_some() {
        template = format!("{} {template}", phrasebook.pick(voice("counter"), "counter"));
    }
    let mut other = topic.other;
    if let Some(fact) = topic.fact.as_ref().filter(|_| template.contains("{fact}")) {
        template = template.replace("{fact}", phrasebook.pick(FACTS, &fact.topic));
        other = fact.other;
    }
    let role = (statement.claimed())
        .or(history.fate(seat).map(|fate| fate.role))
        .or(history.conduct(seat).claim);
    let blanks = addressed(viewer, history).spoken_by(speaker).about(seat).other(other);
    let line = blanks.with("role", role.map_or("", Role::with_article)).fill(&template);

    let mood = afterthought(topic.name).filter(|_| speaker != Seat::PLAYER);
    match mood.map(|mood| phrasebook.pick(voice(mood), mood)) {
        Some(more) if line.chars().chain(more.chars()).count() < ROOM_FOR_AFTERTHOUGHT => {
            format!("{line} {more}")
        }
        _ => line,
    }
}

/// The table says "you" only to a viewer who is still in.
fn addressed(viewer: Viewer, history: &History) -> Viewer {
    let is_in = viewer.seat.is_some_and(|seat| history.alive().contains(seat));
    if is_in { viewer } else { Viewer::onlooker(viewer.roster) }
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
    viewer: Viewer,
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
    let mut say = |topic| phrasebook.pick(voice(viewer.roster[death.seat], topic), topic);
    let blanks =
        addressed(viewer, history).spoken_by(death.seat).about(suspect.unwrap_or(death.seat));
    let words = blanks.with("role", death.role.with_article()).fill(say(topic));
    match time {
        Time::Night => words,
        Time::Day => format!("{words} {}", say("then-out")),
    }
}
