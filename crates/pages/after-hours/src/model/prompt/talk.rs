//! The player's say: a seat, a verb, a true reason, and "Say it".

use after_hours::{Evidence, Move, Narrator, Reason, Side, Statement};
use game_core::{Seat, Seats};
use mafia_table::display::{Ways, icons};

use crate::model::screen::{Act, Answer, Prompt, Screen, Selection, Verb};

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
    let ways =
        picked.topic.map(|verb| statements(screen, &evidence, verb, seat)).unwrap_or_default();
    let mut prompt = match (picked.topic, ways.get(picked.option).or(ways.first())) {
        (Some(verb), Some(&statement)) => draft(screen, &evidence, verb, &ways, statement),
        _ => floor(screen),
    };
    prompt.heading.face = seat.filter(|_| picked.topic != Some(Verb::Answer));
    if prompt.sentence.is_none() {
        prompt.voice = Verb::ALL.map(|verb| button(screen, &evidence, verb)).into();
    }
    prompt
}

/// The legal ways to put `verb` to `seat`, the most telling first.
fn statements(
    screen: &Screen,
    evidence: &Evidence,
    verb: Verb,
    seat: Option<Seat>,
) -> Vec<Statement> {
    let is_legal = |statement: &Statement| evidence.admit(screen.view.seat, *statement).is_ok();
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

fn button(screen: &Screen, evidence: &Evidence, verb: Verb) -> Answer {
    let picked = screen.selection;
    let (label, icon, _) = verb.words();
    let is_pressed = picked.topic == Some(verb);
    let seats = if picked.first.is_empty() { evidence.history().seats } else { picked.first };
    let is_open = is_pressed
        || seats.iter().any(|seat| !statements(screen, evidence, verb, Some(seat)).is_empty());
    let first = if verb == Verb::Answer { Seats::NONE } else { picked.first };
    let next = Selection { first, topic: (!is_pressed).then_some(verb), ..Selection::NONE };
    Answer::new(label, is_open.then_some(Act::Select(next))).with_icon(icon).toggled(is_pressed)
}

/// The panel before a statement is ready.
fn floor(screen: &Screen) -> Prompt {
    let (history, picked) = (&screen.view.history, screen.selection);
    let (is_awaited, left) =
        (history.awaits_call_from(screen.view.seat), history.statements_left());
    let main = Answer::new("Open voting", (!is_awaited).then_some(Act::Play(Move::Done)))
        .with_icon(icons::CHIP);
    let instruction = match picked.topic {
        Some(_) if !picked.first.is_empty() => "You have said that. Tap another seat.".to_owned(),
        Some(verb) => format!("Tap the seat to {}.", verb.words().0.to_lowercase()),
        None if is_awaited => "They wait for you. Tap the seat to accuse.".to_owned(),
        None if left == 0 => "You have had your say.".to_owned(),
        None => "Tap a seat to read its story, or speak.".to_owned(),
    };
    let title = match picked.first.first() {
        Some(seat) => format!("What about {}?", screen.viewer().object(seat)),
        None if is_awaited => "Name the seat to go".to_owned(),
        None => "The floor is yours".to_owned(),
    };
    let detail = match picked.topic {
        Some(verb) => verb.words().2,
        None if is_awaited => {
            "Seats that trust you vote as you call, but not for one they know is Town."
        }
        None => "",
    };
    Prompt::new(&instruction, &format!("Your say · {left} left"), &title, main).with_detail(detail)
}

fn draft(
    screen: &Screen,
    evidence: &Evidence,
    verb: Verb,
    ways: &[Statement],
    statement: Statement,
) -> Prompt {
    let (history, seat) = (evidence.history(), screen.selection.seat());
    let row = |way: &Statement| match way.grounds() {
        Some((seat, _, Some(reason))) => {
            let said = history
                .first_to_cite(seat, reason)
                .map_or("nobody has said this yet".to_owned(), |who| {
                    format!("{} has said this", screen.name(who))
                });
            let sentence =
                reason.sentence(seat, evidence, screen.viewer().spoken_by(screen.view.seat));
            (sentence, format!("Day {} · {said}", reason.day().unwrap_or(history.round)))
        }
        _ => ("No reason".to_owned(), String::new()),
    };
    let whom = seat
        .map_or("", |seat| screen.viewer().person(seat, ["myself", "yourself", screen.name(seat)]));
    let title = match verb {
        Verb::Answer => "Answer the charge".to_owned(),
        _ if ways.len() > 1 => format!("{} {whom} because…", verb.words().0),
        _ => format!("{} {whom}", verb.words().0),
    };
    let main =
        Answer::new("Say it", Some(Act::Play(Move::Say(statement)))).with_icon(icons::SPEECH);
    Prompt {
        ways: Ways { label: "Reason", rows: ways.iter().map(row).collect(), is_grid: false },
        sentence: Some(Narrator::preview(history, statement)),
        other: Some(Answer::new("Stay quiet", Some(Act::CLEAR))),
        ..Prompt::new("Say it, or stay quiet.", "Your say", &title, main)
    }
}
