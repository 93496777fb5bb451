//! What the action panel asks of the player, and the buttons that answer.

use super::screen::{Act, Screen, Selection, Variant, Wait};
use crate::display::{Finding, Heading, LogEntry, Tally, Ways};

#[derive(Clone, Debug, PartialEq)]
pub struct Prompt<V: Variant> {
    /// For the bar. A phone has room for 46 letters.
    pub instruction: String,
    pub heading: Heading,
    pub finding: Option<Finding>,
    /// What the Mafia have just whispered.
    pub whispers: Vec<LogEntry>,
    pub tally: Option<Tally>,
    /// The buttons that begin a statement or a whisper.
    pub voice: Vec<Answer<V>>,
    /// More of them, each with its explanation.
    pub menu: Vec<(Answer<V>, &'static str)>,
    pub ways: Ways,
    /// Exactly what the main button will say.
    pub sentence: Option<String>,
    pub warning: Option<String>,
    pub main: Answer<V>,
    pub other: Option<Answer<V>>,
}

impl<V: Variant> Prompt<V> {
    pub fn new(instruction: &str, eyebrow: &str, title: &str, main: Answer<V>) -> Self {
        Self {
            instruction: instruction.into(),
            heading: Heading { eyebrow: eyebrow.into(), title: title.into(), ..Heading::default() },
            finding: None,
            whispers: Vec::new(),
            tally: None,
            voice: Vec::new(),
            menu: Vec::new(),
            ways: Ways::default(),
            sentence: None,
            warning: None,
            main,
            other: None,
        }
    }

    pub fn with_detail(mut self, detail: impl Into<String>) -> Self {
        self.heading.detail = detail.into();
        self
    }

    /// Whether the button with this label is there, and can be pressed.
    pub fn offers(&self, label: &str) -> bool {
        let mut buttons = [&self.main].into_iter().chain(&self.other).chain(&self.voice);
        buttons.any(|button| button.label == label && button.act.is_some())
    }

    /// For a guide: `lead`, and then that the main button is to be pressed, if it can be.
    pub fn press_on(&self, lead: &str) -> String {
        match self.main.act {
            Some(_) => format!("{lead} Press {}.", self.main.label).trim_start().to_owned(),
            None => lead.to_owned(),
        }
    }

    /// With the buttons marked that a guide's `step` says to press.
    pub fn cued_by(mut self, step: Option<&str>) -> Self {
        let step = step.unwrap_or_default().replace("Press ", "press ");
        for button in [&mut self.main].into_iter().chain(&mut self.other).chain(&mut self.voice) {
            button.is_cued = step.split("press ").skip(1).any(|it| it.starts_with(&button.label));
        }
        self
    }

    /// What a screen reader is told.
    pub fn aloud(&self) -> String {
        let asked = match &self.sentence {
            Some(sentence) => format!("You will say: {sentence}"),
            None if self.heading.face.is_some() => self.heading.title.clone(),
            None => self.instruction.clone(),
        };
        self.warning.iter().fold(asked, |asked, warning| asked + " " + warning)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer<V: Variant> {
    pub label: String,
    pub icon: Option<&'static str>,
    /// Makes it a toggle.
    pub pressed: Option<bool>,
    /// A lesson's step names it.
    pub is_cued: bool,
    /// None while it can't be used.
    pub act: Option<Act<V>>,
}

impl<V: Variant> Answer<V> {
    pub fn new(label: impl Into<String>, act: Option<Act<V>>) -> Self {
        Self { label: label.into(), icon: None, pressed: None, is_cued: false, act }
    }

    /// The button that goes on from a held event.
    pub fn proceed(screen: &Screen<V>, label: &str, icon: &'static str) -> Self {
        let is_open = screen.wait == Wait::Held && !screen.must_look();
        Self::new(label, is_open.then_some(Act::Proceed)).with_icon(icon)
    }

    /// The button that takes back what has been picked, once something has.
    pub fn clear(screen: &Screen<V>, label: &str) -> Option<Self> {
        let is_open = screen.wait == Wait::Move && screen.selection != Selection::NONE;
        Some(Self::new(label, is_open.then_some(Act::CLEAR)))
    }

    pub fn with_icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn toggled(self, is_pressed: bool) -> Self {
        Self { pressed: Some(is_pressed), ..self }
    }
}
