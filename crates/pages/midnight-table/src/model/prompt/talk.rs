//! The discussion. A verb and a seat, tapped in either order, make a draft.

use club::Idea;
use game_core::Seats;
use mafia_table::display::icons;
use mafia_table::model::Wait;
use midnight_table::{Move, Role, Side, Statement, Verb};

use super::parts::confirming;
use crate::model::draft::{draft, selection_for};
use crate::model::screen::{Act, Answer, Prompt, Screen, Selection, Topic, verbs_of};

/// The verbs with a button of their own. The rest are under "More".
const FIRST_VERBS: [(Verb, &str); 4] = [
    (Verb::Accuse, icons::ALARM),
    (Verb::Defend, icons::SHIELD),
    (Verb::Ask, icons::QUESTION),
    (Verb::Claim, icons::CARD),
];

pub(super) fn prompt(screen: &Screen) -> Prompt {
    let open_voting = |act| Answer::new("Open voting", screen.may_go_on().then_some(act));
    if !screen.view.is_alive() {
        let main = open_voting(Act::Proceed).with_icon(icons::CHIP);
        return Prompt::new(
            "You are out, but you can listen.",
            "Spectating",
            "The table talks",
            main,
        );
    }
    let left = screen.view.statements_left();
    let eyebrow = format!("Your voice · {left} left today");
    if let Some(draft) = draft(screen) {
        return confirming(screen, &eyebrow, draft, Selection::NONE);
    }
    let prompt = if screen.selection == Selection::NONE {
        let instruction = match left {
            _ if screen.wait != Wait::Move => "The table is talking…".to_owned(),
            0 => "You have had your say. Open voting.".to_owned(),
            1 => "Speak once more, or open voting.".to_owned(),
            _ => format!("Speak up to {left} times, or open voting."),
        };
        let title = if left == 0 { "Time to decide" } else { "What do you say?" };
        let open_voting = open_voting(Act::Play(Move::Done));
        let (main, other) = match report(screen) {
            Some(report) => (report, Some(open_voting)),
            None => (open_voting.with_icon(icons::CHIP), None),
        };
        Prompt { other, ..Prompt::new(&instruction, &eyebrow, title, main) }
    } else {
        half_chosen(screen, &eyebrow)
    };
    Prompt { voice: verbs(screen), ..prompt }
}

/// With a verb or a seat chosen, but not both.
fn half_chosen(screen: &Screen, eyebrow: &str) -> Prompt {
    let (seat, topic) = (screen.selection.seat(), screen.selection.topic);
    let main = Answer::new("Say it", None).with_icon(icons::SPEECH);
    let mut prompt = if let Some(Topic::Say(verb)) = topic {
        Prompt::new(verb.instruction(), eyebrow, verb.label(), main).with_detail(verb.explanation())
    } else {
        let question = match seat {
            Some(seat) if seat == screen.view.seat => "What do you say for yourself?".to_owned(),
            Some(seat) => screen.about(seat, "What do you say about {t}?"),
            None => "What else could you say?".to_owned(),
        };
        Prompt::new(&question, eyebrow, "What do you say?", main)
    };
    if topic == Some(Topic::More) {
        prompt.menu = more(screen);
    }
    prompt.heading.face = seat;
    Prompt { other: Some(Answer::new("Never mind", Some(Act::CLEAR))), ..prompt }
}

/// What a Detective who has found a living Mafia is offered first.
fn report(screen: &Screen) -> Option<Answer> {
    let found = screen.view.unreported_find().filter(|_| screen.shows_secrets())?;
    let selection = selection_for(screen, Verb::Report, Statement::Report(found, Side::Mafia))?;
    let claim = screen.view.history.claim(screen.view.seat);
    let label = if claim.is_some_and(|claim| claim.role == Role::Detective) {
        format!("Report {} as Mafia", screen.name(found))
    } else {
        format!("Come forward and name {}", screen.name(found))
    };
    Some(Answer::new(label, screen.may_go_on().then_some(Act::Select(selection))))
}

/// The selection after choosing `verb`, if it can be said of the picked seat, or of any.
fn begin(screen: &Screen, verb: Verb) -> Option<Selection> {
    let subjects = screen.view.subjects(verb);
    let is_switching = matches!(screen.selection.topic, Some(Topic::Say(_)));
    let picked = screen.selection.seat().filter(|_| !is_switching);
    let open = picked.map_or(subjects, |seat| subjects & Seats::only(seat));
    let first = if open.len() == 1 && verb.needs_seat() { open } else { Seats::NONE };
    (!open.is_empty()).then_some(Selection {
        first,
        topic: Some(Topic::Say(verb)),
        ..Selection::NONE
    })
}

fn more(screen: &Screen) -> Vec<(Answer, &'static str)> {
    let others = Verb::ALL.into_iter().filter(|verb| FIRST_VERBS.iter().all(|(it, _)| it != verb));
    let way = |verb: Verb| {
        let act = Act::Select(begin(screen, verb)?);
        Some((Answer::new(verb.label(), Some(act)), verb.explanation()))
    };
    others.filter_map(way).collect()
}

fn verbs(screen: &Screen) -> Vec<Answer> {
    let button = |label: &str, icon, topic, next: Option<Selection>| {
        let is_begun = screen.selection.topic == Some(topic);
        let next =
            if is_begun { Some(Selection { topic: None, ..screen.selection }) } else { next };
        let act = next.filter(|_| screen.may_go_on()).map(Act::Select);
        Answer::new(label, act).with_icon(icon).toggled(is_begun)
    };
    let say =
        |(verb, icon): (Verb, _)| button(verb.label(), icon, Topic::Say(verb), begin(screen, verb));
    if screen.lesson().is_some() {
        let all = FIRST_VERBS.into_iter().chain([(Verb::Report, icons::LENS)]);
        return all.filter(|&(verb, _)| is_taught(screen, verb)).map(say).collect();
    }
    let listing = Selection { topic: Some(Topic::More), ..screen.selection };
    let last =
        button("More", icons::MORE, Topic::More, (!more(screen).is_empty()).then_some(listing));
    FIRST_VERBS.map(say).into_iter().chain([last]).collect()
}

/// In the first lesson, Claim waits until the player is suspected and has a use for it.
fn is_taught(screen: &Screen, verb: Verb) -> bool {
    let is_suspected = || !screen.view.history.leanings().against(screen.view.seat).is_empty();
    verbs_of(screen.lesson()).contains(&verb)
        && (verb != Verb::Claim || screen.has_met(Idea::Whispers) || is_suspected())
}
