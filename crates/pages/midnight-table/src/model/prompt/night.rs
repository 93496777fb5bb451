//! The night: sleep, an action, and the Mafia's whispers.

use mafia_table::display::icons;
use mafia_table::model::Wait;
use midnight_table::{Move, NightAction, Whisper};

use super::parts::{confirming, with_pick};
use crate::model::draft::draft;
use crate::model::screen::{Act, Answer, Plot, Prompt, Screen, Selection, Topic};

pub(super) fn prompt(screen: &Screen) -> Prompt {
    if !screen.view.is_alive() {
        let main = Answer::proceed(screen, "Watch night", icons::EYE);
        let instruction = "You are out. The night goes on.";
        return Prompt::new(instruction, "Spectating", "Watch from the shadows", main);
    }
    let Some(action) = screen.view.role.night_action() else {
        let main = Answer::proceed(screen, "Sleep", icons::MOON);
        return Prompt::new("You have no night action.", "Night", "Close your eyes", main);
    };
    if let Some(draft) = draft(screen) {
        let back = Selection { first: screen.selection.first, ..Selection::NONE };
        return confirming(screen, "Only your partners hear", draft, back);
    }
    let (mut instruction, title, question) = match action {
        _ if !screen.shows_secrets() => {
            ("Tap a seat to choose it.", "Who will it be?", "Choose {self}?")
        }
        NightAction::Attack => {
            ("Tap a seat to choose tonight’s target.", "Who won’t see morning?", "Eliminate {t}?")
        }
        NightAction::Investigate => {
            ("Tap a seat to investigate.", "Who is hiding something?", "Investigate {t}?")
        }
        NightAction::Protect => {
            ("Tap a seat to protect, even your own.", "Who needs you?", "Protect {self}?")
        }
    };
    if screen.wait != Wait::Move && screen.selection.seat().is_some() {
        instruction = "Wait for morning…";
    } else if screen.selection.topic == Some(Topic::Whisper(Plot::Target)) && screen.shows_secrets()
    {
        instruction = "Tap the seat to propose to your partners.";
    }
    let main = Answer::new("Confirm action", None).with_icon(icons::TICK);
    let prompt = Prompt::new(instruction, "Night action", title, main);
    Prompt {
        voice: plots(screen),
        ..with_pick(prompt, screen, question, Move::Target, "Clear target")
    }
}

/// A button for each thing to whisper about, for a Mafia with a partner.
fn plots(screen: &Screen) -> Vec<Answer> {
    let whispers: Vec<Whisper> = screen.view.whispers();
    if whispers.is_empty() || !screen.shows_secrets() {
        return Vec::new();
    }
    let answer = |plot: Plot| {
        let (label, icon) = match plot {
            Plot::Target => ("Propose", icons::SIGHT),
            Plot::Cover => ("Cover story", icons::CARD),
            Plot::Loyalty => ("Loyalty", icons::SHIELD),
        };
        let is_begun = screen.selection.topic == Some(Topic::Whisper(plot));
        let topic = (!is_begun).then_some(Topic::Whisper(plot));
        let is_open = screen.may_go_on() && whispers.iter().any(|&it| Plot::of(it) == plot);
        let act = Act::Select(Selection { topic, option: 0, ..screen.selection });
        Answer::new(label, is_open.then_some(act)).with_icon(icon).toggled(is_begun)
    };
    Plot::offered(screen.lesson()).iter().copied().map(answer).collect()
}
