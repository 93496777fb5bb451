//! The player's say: a seat, a verb, a true reason, and "Say it".

use after_hours::{Evidence, HOST, Move, Names, Narrator, Reason, Side, Statement};
use game_core::{Seat, Seats};
use mafia_table::display::{Answer, icons};
use midnight_table::name;

use super::{Options, Prompt};
use crate::model::{Act, Screen, Selection, Verb};

const REASONS_OFFERED: usize = 3;

impl Verb {
    pub const ALL: [Self; 4] = [Self::Accuse, Self::Defend, Self::Ask, Self::Answer];

    /// Its label, its icon and what it does.
    pub const fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Accuse => (
                "Accuse",
                icons::SIGHT,
                "Call for votes on a seat. A true reason moves more of them.",
            ),
            Self::Defend => ("Defend", icons::SHIELD, "Speak up for a seat, or for yourself."),
            Self::Ask => ("Ask", icons::QUESTION, "Ask a seat whom it suspects, and why."),
            Self::Answer => ("Answer", icons::SPEECH, "Answer the latest accusation against you."),
        }
    }
}

pub(super) fn prompt(screen: &Screen) -> Prompt {
    let (history, picked) = (&screen.view.history, screen.selection);
    let (evidence, seat) = (Evidence::new(history), picked.first.first());
    let ways = picked.verb.map(|verb| statements(&evidence, verb, seat)).unwrap_or_default();
    let mut prompt = match (picked.verb, ways.get(picked.option).or(ways.first())) {
        (Some(verb), Some(&statement)) => draft(&evidence, verb, seat, &ways, statement),
        _ => floor(screen),
    };
    prompt.heading.face = seat.filter(|_| picked.verb != Some(Verb::Answer));
    if prompt.sentence.is_none() {
        prompt.verbs = Verb::ALL.map(|verb| button(&evidence, picked, verb)).into();
    }
    prompt
}

/// The legal ways to put `verb` to `seat`, the most telling first.
fn statements(evidence: &Evidence, verb: Verb, seat: Option<Seat>) -> Vec<Statement> {
    let is_legal = |statement: &Statement| evidence.admit(HOST, *statement).is_ok();
    let argued = |seat, side, put: fn(Seat, Option<Reason>) -> Statement| {
        let reasons =
            evidence.reasons(seat, side).into_iter().map(|reason| put(seat, Some(reason)));
        reasons.filter(is_legal).take(REASONS_OFFERED).chain([put(seat, None)]).collect()
    };
    let mut ways = match (verb, seat) {
        (Verb::Answer, _) => vec![Statement::Deny],
        (_, None) => Vec::new(),
        (Verb::Accuse, Some(seat)) => argued(seat, Side::Mafia, Statement::Accuse),
        (Verb::Defend, Some(seat)) => argued(seat, Side::Town, Statement::Defend),
        (Verb::Ask, Some(seat)) => vec![Statement::Ask(seat)],
    };
    ways.retain(is_legal);
    ways
}

fn button(evidence: &Evidence, picked: Selection, verb: Verb) -> Answer<Act> {
    let (label, icon, _) = verb.words();
    let is_pressed = picked.verb == Some(verb);
    let seats = if picked.first.is_empty() { evidence.history().seats } else { picked.first };
    let is_open =
        is_pressed || seats.iter().any(|seat| !statements(evidence, verb, Some(seat)).is_empty());
    let first = if verb == Verb::Answer { Seats::NONE } else { picked.first };
    let next = Selection { first, verb: (!is_pressed).then_some(verb), ..Selection::default() };
    Answer {
        pressed: Some(is_pressed),
        ..Answer::new(label, is_open.then_some(Act::Select(next))).with_icon(icon)
    }
}

/// The panel before a statement is ready.
fn floor(screen: &Screen) -> Prompt {
    let (history, picked) = (&screen.view.history, screen.selection);
    let (is_awaited, left) = (history.awaits_call_from(HOST), history.statements_left());
    let main = Answer::new("Open voting", (!is_awaited).then_some(Act::Play(Move::Done)))
        .with_icon(icons::CHIP);
    let instruction = match picked.verb {
        Some(_) if !picked.first.is_empty() => "You have said that. Tap another seat.".to_owned(),
        Some(verb) => format!("Tap the seat to {}.", verb.words().0.to_lowercase()),
        None if is_awaited => "They wait for you. Tap the seat to accuse.".to_owned(),
        None if left == 0 => "You have had your say.".to_owned(),
        None => "Tap a seat to read its story, or speak.".to_owned(),
    };
    let title = match picked.first.first() {
        Some(seat) => format!("What about {}?", Names::TABLE.object(seat)),
        None if is_awaited => "Name the seat to go".to_owned(),
        None => "The floor is yours".to_owned(),
    };
    let detail = picked.verb.map_or("", |verb| verb.words().2);
    Prompt::new(instruction, &format!("Your say · {left} left"), title, main).with_detail(detail)
}

fn draft(
    evidence: &Evidence,
    verb: Verb,
    seat: Option<Seat>,
    ways: &[Statement],
    statement: Statement,
) -> Prompt {
    let history = evidence.history();
    let row = |way: &Statement| match way.grounds() {
        Some((seat, _, Some(reason))) => {
            let said = history
                .first_to_cite(seat, reason)
                .map_or("nobody has said this yet".to_owned(), |who| {
                    format!("{} has said this", name(who))
                });
            let sentence = reason.sentence(seat, evidence, Names::TABLE.spoken_by(HOST));
            (sentence, format!("Day {} · {said}", reason.day().unwrap_or(history.round)))
        }
        _ => ("No reason".to_owned(), String::new()),
    };
    let whom = seat.map_or("", |seat| if seat == HOST { "yourself" } else { name(seat) });
    let title = match verb {
        Verb::Answer => "Answer the charge".to_owned(),
        _ if ways.len() > 1 => format!("{} {whom} because…", verb.words().0),
        _ => format!("{} {whom}", verb.words().0),
    };
    let main =
        Answer::new("Say it", Some(Act::Play(Move::Say(statement)))).with_icon(icons::SPEECH);
    Prompt {
        options: Options { label: "Reason", rows: ways.iter().map(row).collect(), is_grid: false },
        sentence: Some(Narrator::preview(history, statement)),
        other: Some(Answer::new("Stay quiet", Some(Act::CLEAR))),
        ..Prompt::new("Say it, or stay quiet.", "Your say", title, main)
    }
}
