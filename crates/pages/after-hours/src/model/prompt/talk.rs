//! The player's say: a seat, a verb, a true reason, and "Say it".

use after_hours::{Evidence, Link, Move, Narrator, Reason, Side, Statement};
use club::Idea;
use game_core::Seat;
use mafia_table::display::{Ways, icons};

use crate::model::aims::on_offer;
use crate::model::screen::{Act, Answer, Prompt, Screen, Selection, Topic, Verb, culprits};

const REASONS_OFFERED: usize = 3;

impl Verb {
    /// Those that a table with this lesson has.
    pub const fn offered(lesson: Option<Idea>) -> &'static [Self] {
        match lesson {
            None => &[Self::Accuse, Self::Defend, Self::Ask, Self::Answer],
            Some(_) => &[Self::Accuse, Self::Defend, Self::Answer],
        }
    }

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

pub(super) fn prompt(screen: &Screen, verb: Verb) -> Prompt {
    let (evidence, picked) = (Evidence::new(&screen.view.history), screen.selection);
    let ways = statements(screen, &evidence, verb, picked.seat());
    let mut prompt = match ways.get(picked.option).or(ways.first()) {
        Some(&statement) => draft(screen, &evidence, verb, &ways, statement),
        None => floor(screen),
    };
    prompt.heading.face = picked.seat();
    prompt
}

/// The legal ways to put `verb` to `seat`, the most telling first.
fn statements(
    screen: &Screen,
    evidence: &Evidence,
    verb: Verb,
    seat: Option<Seat>,
) -> Vec<Statement> {
    let is_legal = |statement: &Statement| screen.allows(Move::Say(*statement));
    let argued = |seat, side, put: fn(Seat, Option<Reason>) -> Statement| {
        let reasons =
            evidence.reasons(seat, side).into_iter().map(|reason| put(seat, Some(reason)));
        reasons.filter(is_legal).take(REASONS_OFFERED).chain([put(seat, None)]).collect()
    };
    let mut ways = match (verb, seat) {
        (Verb::Answer, _) => {
            let own = screen.view.seat;
            let against = evidence.history().last_argument().filter(|it| it.speaker != own);
            let links = against.iter().flat_map(|it| it.links());
            // One who knows the culprits has no cause to cast doubt on anybody else.
            let guilty = culprits(screen);
            let doubted =
                links.map(Link::seat).filter(|&it| guilty.is_empty() || guilty.contains(it));
            doubted.map(Statement::Challenge).chain([Statement::Deny]).collect()
        }
        (_, None) => Vec::new(),
        (Verb::Accuse, Some(seat)) => argued(seat, Side::Mafia, Statement::Accuse),
        (Verb::Defend, Some(seat)) => argued(seat, Side::Town, Statement::Defend),
        (Verb::Ask, Some(seat)) => vec![Statement::Ask(seat)],
    };
    ways.retain(is_legal);
    ways
}

/// None for "Answer" when there is nothing to answer.
fn button(screen: &Screen, evidence: &Evidence, verb: Verb) -> Option<Answer> {
    let (picked, (label, icon, _)) = (screen.selection, verb.words());
    let is_open = !statements(screen, evidence, verb, picked.seat()).is_empty();
    let next = Selection { topic: Some(Topic::Say(verb)), option: 0, ..picked };
    let answer = Answer::new(label, is_open.then_some(Act::Select(next))).with_icon(icon);
    (is_open || verb != Verb::Answer).then_some(answer)
}

pub(super) fn eyebrow(screen: &Screen) -> String {
    format!("Your say · {} left", screen.view.history.statements_left())
}

/// The panel before a statement is ready. A seat that is picked brings up the verbs for it.
pub(super) fn floor(screen: &Screen) -> Prompt {
    let (history, seat) = (&screen.view.history, screen.selection.seat());
    let (is_awaited, is_early) =
        (history.awaits_call_from(screen.view.seat), screen.view.answers_early());
    let (label, icon) =
        if is_early { ("Let it pass", icons::ARROW) } else { ("Open voting", icons::CHIP) };
    let main = Answer::new(label, (!is_awaited).then_some(Act::Play(Move::Done))).with_icon(icon);
    let turns = club::count(history.statements_left(), "turn");
    let (instruction, title) = match seat {
        Some(seat) => (
            "Speak, or tap the face again.".to_owned(),
            format!("What about {}?", screen.viewer().object(seat)),
        ),
        None if is_early => {
            ("You are accused. Answer before they decide?".into(), "You are accused".into())
        }
        None if is_awaited => {
            ("They wait for you. Argue, or tap a face.".into(), "Name the seat to go".into())
        }
        None if on_offer(screen).next().is_none() => {
            (format!("Tap a face to speak. {turns} left."), "The floor is yours".into())
        }
        None => {
            (format!("Pick facts to argue, or a face. {turns} left."), "The floor is yours".into())
        }
    };
    let verbs = Verb::offered(screen.lesson()).iter();
    let verbs = verbs.filter(|&&verb| seat.is_some() != (verb == Verb::Answer));
    let evidence = Evidence::new(history);
    let voice = verbs.filter_map(|&verb| button(screen, &evidence, verb)).collect();
    let mut prompt = Prompt::new(&instruction, &eyebrow(screen), &title, main);
    prompt.heading.face = seat;
    Prompt { voice, ..prompt }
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
        _ => match *way {
            Statement::Challenge(link) => (screen.about(link, "Cast doubt on {t}"), String::new()),
            Statement::Deny => ("Deny it".to_owned(), String::new()),
            _ => ("No reason".to_owned(), String::new()),
        },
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
        ..Prompt::new("Say it, or stay quiet.", &eyebrow(screen), &title, main)
    }
}
