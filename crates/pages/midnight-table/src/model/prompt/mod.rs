//! What each phase asks of the player, and the answers that it offers.

mod night;
mod parts;
mod talk;
mod vote;

use club::Viewer;
use mafia_table::display::{Finding, LogEntry, Tint, icons};
use mafia_table::model::Variant;
use midnight_table::{LineKind, Note, Phase, Role};

use self::parts::with_news;
use super::screen::{Act, Answer, Prompt, Screen, Standard};

pub fn prompt(screen: &Screen) -> Prompt {
    let view = screen.view;
    let mut prompt = match view.phase {
        Phase::Reveal => reveal(screen),
        Phase::Night => night::prompt(screen),
        Phase::Morning => morning(screen),
        Phase::Discussion => talk::prompt(screen),
        Phase::Voting => vote::voting(screen),
        Phase::Results => vote::results(screen),
        Phase::Over => {
            let main = Answer::new("Continue", None).with_icon(icons::PLAY);
            with_news(Prompt::new("Every role is revealed.", "Game over", "", main), screen)
        }
    };
    if !view.is_alive() && view.history.victor().is_none() {
        let act = screen.may_go_on().then_some(Act::SkipToEnd);
        // Whoever booked the table has more for the player to do than to watch it.
        if screen.billing.is_some() {
            prompt.main = Answer::new("See how it ends", act).with_icon(icons::PLAY);
        } else {
            prompt.other = Some(Answer::new("Skip to the end", act));
        }
    }
    if screen.shows_secrets() && prompt.sentence.is_none() && view.phase != Phase::Discussion {
        prompt.whispers = whispers(screen);
    }
    prompt
}

/// The latest few, leaving out the morning's once the day has moved on.
fn whispers(screen: &Screen) -> Vec<LogEntry> {
    const MOST: usize = 3;
    let latest = screen.transcript.lines.iter().rev();
    let latest =
        latest.take_while(|line| line.kind.is_private() || line.kind == LineKind::LastWords);
    let whispered = latest.filter(|line| line.kind == LineKind::Whisper);
    let mut entries: Vec<_> =
        whispered.take(MOST).map(|it| Standard::entry(it, screen.viewer())).collect();
    entries.reverse();
    entries
}

fn reveal(screen: &Screen) -> Prompt {
    let main = Answer::proceed(screen, "Begin night", icons::MOON);
    let (instruction, title) = if screen.must_look() {
        ("Reveal your role to begin.", "Look at your card first")
    } else {
        ("Tap anyone to meet them, or begin the night.", "Ready when you are")
    };
    Prompt::new(instruction, "The cards are dealt", title, main)
        .with_detail("Each night the Mafia strike. Each day the table votes.")
}

fn morning(screen: &Screen) -> Prompt {
    let history = &screen.view.history;
    let eyebrow = format!("Morning of day {}", history.round());
    let instruction = if history.victim().is_some() {
        "The town wakes to an empty chair."
    } else {
        "Everyone wakes."
    };
    let prompt =
        Prompt::new(instruction, &eyebrow, "", Answer::proceed(screen, "Continue", icons::SUN));
    let finding =
        screen.view.note.filter(|_| screen.shows_secrets()).map(|it| finding(it, screen.viewer()));
    Prompt { finding, ..with_news(prompt, screen) }
}

fn finding(note: Note, viewer: Viewer) -> Finding {
    let (role, tint) = match note {
        Note::Attacked { .. } => (Role::Mafia, Tint::Mafia),
        Note::Investigated { side, .. } => (Role::Detective, side.into()),
        Note::Protected { .. } => (Role::Doctor, Tint::Doctor),
    };
    Finding { emblem: role.into(), tint, text: note.text(viewer) }
}
