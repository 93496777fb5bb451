//! What each phase asks of the player, and the answers that it offers.

use midnight_table::{LineKind, Move, Note, Phase, Role, Side, Statement, View, name};
use table::Seat;

use super::controls::Act;
use super::{Hud, sleeps, voice};
use crate::prelude::*;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Prompt {
    /// For the status bar.
    pub(super) instruction: String,
    pub(super) eyebrow: String,
    pub(super) title: String,
    /// The title's second line, and the role that it names.
    pub(super) outcome: Option<(String, Option<Role>)>,
    pub(super) detail: &'static str,
    pub(super) face: Option<Seat>,
    pub(super) note: Option<Note>,
    pub(super) voice: Vec<Answer>,
    pub(super) main: Answer,
    pub(super) other: Option<Answer>,
}

/// A button.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Answer {
    pub(super) label: String,
    pub(super) icon: &'static str,
    pub(super) emblem: Option<Role>,
    pub(super) pressed: Option<bool>,
    /// None while it can't be used.
    pub(super) act: Option<Act>,
}

impl Answer {
    pub(super) fn new(label: &str, icon: &'static str, act: Option<Act>) -> Self {
        Self { label: label.to_owned(), icon, act, ..Self::default() }
    }

    pub(super) fn press(&self, hud: Hud) {
        if let Some(act) = self.act {
            hud.act(act);
        }
    }
}

impl Prompt {
    fn new(instruction: &str, eyebrow: &str, title: &str, main: Answer) -> Self {
        let (instruction, eyebrow, title) = (instruction.into(), eyebrow.into(), title.into());
        Self { instruction, eyebrow, title, main, ..Self::default() }
    }
}

pub(super) fn current(hud: Hud) -> Prompt {
    let view = hud.view();
    let mut prompt = match view.phase {
        Phase::Reveal => reveal(hud),
        Phase::Night if sleeps(&view) => sleep(hud, &view),
        Phase::Night => night_action(hud, &view),
        Phase::Morning => morning(hud, &view),
        Phase::Discussion => discussion(hud, &view),
        Phase::Voting => voting(hud, &view),
        Phase::Results => results(hud, &view),
        Phase::Over => {
            let main = Answer::new("Continue", "play", None);
            news(hud, Prompt::new("Every role is revealed.", "Game over", "", main), None)
        }
    };
    if !view.is_alive() && view.history.victor().is_none() {
        let act = hud.may_go_on().then_some(Act::SkipToEnd);
        prompt.other = Some(Answer::new("Skip to the end", "", act));
    }
    prompt
}

fn proceed(hud: Hud, label: &str, icon: &'static str) -> Answer {
    Answer::new(label, icon, hud.session.is_held().then_some(Act::Proceed))
}

fn reveal(hud: Hud) -> Prompt {
    let (instruction, title, main) = if hud.knows_role() {
        ("Keep it to yourself.", "Ready when you are", proceed(hud, "Begin night", "moon"))
    } else {
        let main = Answer::new("Begin night", "moon", None);
        ("Reveal your role to begin.", "Look at your card first", main)
    };
    let detail = "Each night the Mafia strike. Each day the table votes.";
    Prompt { detail, ..Prompt::new(instruction, "The cards are dealt", title, main) }
}

fn sleep(hud: Hud, view: &View) -> Prompt {
    if view.is_alive() {
        let main = proceed(hud, "Sleep", "moon");
        Prompt::new("You have no night action.", "Night", "Close your eyes", main)
    } else {
        let main = proceed(hud, "Watch night", "eye");
        Prompt::new("You are out. The night goes on.", "Spectating", "Watch from the shadows", main)
    }
}

fn night_action(hud: Hud, view: &View) -> Prompt {
    let (instruction, question, verb) = match view.role {
        Role::Detective => {
            ("Tap a seat to investigate.", "Who is hiding something?", "Investigate")
        }
        Role::Doctor => ("Tap a seat to protect, even your own.", "Who needs you?", "Protect"),
        _ => ("Tap a seat to choose tonight’s target.", "Who won’t see morning?", "Eliminate"),
    };
    let main = Answer::new("Confirm action", "tick", None);
    let prompt = Prompt::new(instruction, "Night action", question, main);
    choice(hud, prompt, verb, Move::Target, "Clear target")
}

fn voting(hud: Hud, view: &View) -> Prompt {
    let mut prompt = if view.is_alive() {
        let instruction = "Tap a seat to cast a vote for elimination.";
        let main = Answer::new("Lock vote", "lock", None);
        let prompt = Prompt::new(instruction, "Your vote", "Who should go?", main);
        choice(hud, prompt, "Vote out", Move::Vote, "Clear vote")
    } else {
        let main = proceed(hud, "Let AI vote", "chip");
        Prompt::new("You are out, and have no vote.", "Spectating", "The living decide", main)
    };
    prompt.detail = "A tie eliminates nobody.";
    if hud.counting.read().is_some() {
        prompt.instruction = "The ballots are turned over.".into();
        prompt.title = "Counting the votes…".into();
    }
    prompt
}

/// Turns `prompt` into a question about the picked seat, which its main button confirms.
fn choice(hud: Hud, mut prompt: Prompt, verb: &str, make: fn(Seat) -> Move, clear: &str) -> Prompt {
    let pick = hud.pick.get();
    let action = pick.map(make).filter(|&action| hud.session.allows(action));
    if let Some(seat) = pick {
        let whom = if seat == Seat::PLAYER { "yourself" } else { name(seat) };
        prompt.title = format!("{verb} {whom}?");
        if action.is_none() {
            prompt.title = "Your choice is made".into();
            let is_night = hud.phase() == Phase::Night;
            prompt.instruction =
                if is_night { "Wait for morning…" } else { "The others are voting…" }.into();
        }
    }
    prompt.main.act = action.map(Act::Play);
    Prompt {
        face: pick,
        other: Some(Answer::new(clear, "", action.and(Some(Act::Clear)))),
        ..prompt
    }
}

fn morning(hud: Hud, view: &View) -> Prompt {
    let eyebrow = format!("Morning of day {}", view.history.round());
    let victim = view.history.victim();
    let instruction =
        if victim.is_some() { "The town wakes to an empty chair." } else { "Everyone wakes." };
    let prompt = Prompt::new(instruction, &eyebrow, "", proceed(hud, "Continue", "sun"));
    Prompt { note: view.note, ..news(hud, prompt, victim) }
}

fn results(hud: Hud, view: &View) -> Prompt {
    let (label, icon) =
        if view.history.victor().is_some() { ("Continue", "play") } else { ("Next night", "moon") };
    let eyebrow = format!("Day {} verdict", view.history.round());
    let prompt = Prompt::new("The table has spoken.", &eyebrow, "", proceed(hud, label, icon));
    news(hud, prompt, hud.latest_vote().and_then(|vote| vote.out))
}

/// Gives `prompt` the latest public line as its title.
fn news(hud: Hud, prompt: Prompt, fallen: Option<Seat>) -> Prompt {
    let lines = hud.lines.read();
    let latest = lines.iter().rfind(|line| line.kind != LineKind::Note);
    let (title, outcome) = latest.map(|line| line.headline_and_detail()).unwrap_or_default();
    let role = fallen.and_then(|seat| hud.view().roles[seat]);
    Prompt { title: title.into(), outcome: Some((outcome.into(), role)), ..prompt }
}

fn discussion(hud: Hud, view: &View) -> Prompt {
    let when_free = |act| hud.may_go_on().then_some(act);
    if !view.is_alive() {
        let main = Answer::new("Open voting", "chip", when_free(Act::Proceed));
        return Prompt::new(
            "You are out, but you can listen.",
            "Spectating",
            "The table talks",
            main,
        );
    }
    let (left, verb, pick) = (view.statements_left(), hud.verb.get(), hud.pick.get());
    let instruction = match (verb, pick, left) {
        (Some(verb), ..) => verb.instruction().to_owned(),
        (_, Some(Seat::PLAYER), _) => "What do you say for yourself?".to_owned(),
        (_, Some(seat), _) => format!("What do you say about {}?", name(seat)),
        _ if !hud.is_ready() => "The table is talking…".to_owned(),
        (.., 0) => "You have had your say. Open voting.".to_owned(),
        (.., 1) => "Speak once more, or open voting.".to_owned(),
        _ => "Have your say, or open voting.".to_owned(),
    };
    let open_voting = Answer::new("Open voting", "chip", when_free(Act::Play(Move::Done)));
    let (main, other) = match view.unreported_find() {
        _ if verb.is_some() || pick.is_some() => {
            (open_voting, Some(Answer::new("Never mind", "", Some(Act::Clear))))
        }
        Some(seat) => {
            let report = Act::Play(Move::Say(Statement::Report(seat, Side::Mafia)));
            let accuse = Answer::new(&format!("Accuse {}", name(seat)), "lens", when_free(report));
            (accuse, Some(Answer { icon: "", ..open_voting }))
        }
        None => (open_voting, None),
    };
    let title = match left {
        0 => "Time to decide",
        _ => "What do you say?",
    };
    let eyebrow = format!("Your voice · {left} left today");
    Prompt { voice: voice::answers(hud), other, ..Prompt::new(&instruction, &eyebrow, title, main) }
}
