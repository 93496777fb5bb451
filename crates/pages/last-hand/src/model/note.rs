//! The one place where the page talks to the player, and the main button beside it.

use club::Viewer;
use last_hand::{Hint, Line, Move, View};
use shell_model::Tip;

use super::guide::Lesson;
use super::preview::Preview;
use super::voices::{Moment, Speech};

/// What the main button offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Wait,
    Pick,
    Play(Move),
    /// The player is out, and the match goes on.
    Skip,
}

impl Prompt {
    pub fn of(view: &View, is_open: bool, selected: Option<Move>) -> Self {
        match selected {
            Some(action) => Self::Play(action),
            None if is_open => Self::Pick,
            None if view.turn.is_none() || view.own().alive => Self::Wait,
            None => Self::Skip,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub kind: Kind,
    /// A few words in bold, before the text.
    pub lead: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A hint, a tip or a step of the guided match.
    Help,
    Preview,
    Advice,
    /// A rival's words, on a screen with no room for a bubble.
    Speech,
    /// The log's last line, on a screen whose log is small.
    Latest,
}

/// All that could be said now.
pub struct Topics {
    pub prompt: Prompt,
    pub hint: Option<Hint>,
    pub lesson: Option<Lesson>,
    pub preview: Option<Preview>,
    pub tip: Option<Tip>,
    pub speech: Option<Speech>,
    /// The log's last line.
    pub latest: Option<Line>,
}

impl Topics {
    /// The most pressing of them.
    pub fn note(self, viewer: Viewer) -> Option<Note> {
        let note =
            |kind, lead: &str, text: &str| Note { kind, lead: lead.into(), text: text.into() };
        let hint = self.hint.map(|Hint { action, reason }| {
            note(Kind::Help, &format!("Hint: {}.", action.describe(viewer)), &reason.text(viewer))
        });
        let speech = self.speech.map(|Speech { seat, words, .. }| {
            note(Kind::Speech, &format!("{}:", viewer.name(seat)), &format!("“{words}”"))
        });
        // On the first turn, how to play a card matters more.
        let is_greeting = self.speech.is_some_and(|speech| speech.moment == Moment::Greeting);
        match self.prompt {
            Prompt::Play(_) => hint.or(self.preview.map(|it| note(Kind::Preview, "", &it.text))),
            Prompt::Pick => hint
                .or(self.lesson.map(|lesson| note(Kind::Help, "Guide:", lesson.text)))
                .or(self.tip.map(|tip| note(Kind::Help, "Tip:", &tip.text)))
                .or(speech.filter(|_| !is_greeting))
                .or(Some(note(Kind::Advice, "", "Pick a card, then pick it again to play it."))),
            Prompt::Wait | Prompt::Skip => {
                speech.or(self.latest.map(|line| note(Kind::Latest, "", &line.to_string())))
            }
        }
    }
}
