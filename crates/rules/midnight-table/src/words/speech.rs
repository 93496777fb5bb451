//! Words a statement, or a seat's last words, in its speaker's voice.

use club::{Phrasebook, Time, Viewer, has_hearer};
use game_core::Seat;

use super::facts::FACTS;
use super::topic::Topic;
use super::voice::voice;
use crate::{Death, History, Role, Side, Speech, Statement};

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

    // The player is "you" wherever they are the hearer. Any other hearer would be "you" and named.
    let hearer = hearer(statement, topic, history);
    let cited = topic.fact.as_ref().and_then(|fact| fact.other);
    let names_hearer = hearer
        .is_some_and(|it| it != speaker && !viewer.is_at(it) && (it == seat || Some(it) == cited));
    let fits = |wording: &str| !names_hearer || !has_hearer(wording) || wording.contains("{name}");
    let wording = phrasebook.pick_fitting(voice(topic.name), topic.name, &fits);
    let mut template = wording.to_owned();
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
    let reader = viewer.seat.filter(|&reader| history.alive().contains(reader));
    let you = if wording.contains("{name}") {
        Some(seat)
    } else if has_hearer(wording) || topic.reply.is_some() {
        reader.filter(|_| hearer == reader)
    } else {
        reader
    };
    let blanks = viewer.addressing(you).spoken_by(speaker).about(seat).other(other);
    blanks.with("role", role.map_or("", Role::with_article)).fill(&template)
}

/// Whom a line answers: the seat that it replies to, or the latest to attack the seat that it defends.
fn hearer(statement: Statement, topic: &Topic, history: &History) -> Option<Seat> {
    topic.other.filter(|_| topic.reply.is_some() && statement.claimed().is_none()).or_else(|| {
        let defended = statement.defended()?;
        let mut today = history.today().iter();
        Some(today.rfind(|said| said.statement.attacked() == Some(defended))?.speaker)
    })
}

/// What a computer seat says to the table as it goes. `history` is the record just before its death.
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
    let wording = phrasebook.pick(voice(viewer.roster[death.seat], topic), topic);
    let blanks = viewer.addressing(None).spoken_by(death.seat).about(suspect.unwrap_or(death.seat));
    blanks.with("role", death.role.with_article()).fill(wording)
}
