//! What each phase asks of the player, and the answers that it offers.

mod night;
mod talk;
mod vote;

use game_core::Seat;
use midnight_table::{LineKind, Move, Note, Phase, Role};

use super::display::{Answer, Heading, LogEntry, RoleLook, Tally, Tint, icons};
use super::draft::{Draft, Way};
use super::{Act, Screen, Selection, Turn};

#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    /// For the status bar.
    pub instruction: String,
    pub heading: Heading,
    pub finding: Option<Finding>,
    /// What the Mafia have just whispered.
    pub whispers: Vec<LogEntry>,
    pub tally: Option<Tally>,
    /// The buttons that begin a statement or a whisper.
    pub voice: Vec<Answer<Act>>,
    /// More of them, each with its explanation.
    pub menu: Vec<Way>,
    pub draft: Option<Draft>,
    pub main: Answer<Act>,
    pub other: Option<Answer<Act>>,
}

/// The night's private note.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub emblem: RoleLook,
    pub tint: Tint,
    pub text: String,
}

const CLEAR: Act = Act::Select(Selection { seat: None, topic: None, option: 0 });

impl Prompt {
    fn new(instruction: &str, eyebrow: &str, title: &str, main: Answer<Act>) -> Self {
        Self {
            instruction: instruction.into(),
            heading: Heading { eyebrow: eyebrow.into(), title: title.into(), ..Heading::default() },
            finding: None,
            whispers: Vec::new(),
            tally: None,
            voice: Vec::new(),
            menu: Vec::new(),
            draft: None,
            main,
            other: None,
        }
    }

    fn with_detail(mut self, detail: impl Into<String>) -> Self {
        self.heading.detail = detail.into();
        self
    }

    /// Takes the latest public line as its title.
    fn with_news(mut self, screen: &Screen) -> Self {
        if let Some(line) = screen.story.news() {
            self.heading.title.clone_from(&line.headline);
            let tint = line.role.map(|role| RoleLook::from(role).tint);
            self.heading.outcome = Some((line.detail.clone(), tint));
        }
        self
    }

    /// Asks about the picked seat, which the main button confirms.
    fn with_pick(
        mut self,
        screen: &Screen,
        question: &str,
        make: fn(Seat) -> Move,
        clear: &str,
    ) -> Self {
        let pick = screen.selection.seat;
        let action = pick.map(make).filter(|&action| screen.allows(action));
        if let Some(seat) = pick {
            self.heading.face = pick;
            self.heading.title = if action.is_some() {
                super::about(seat, question)
            } else {
                "Your choice is made".into()
            };
        }
        self.main.act = action.map(Act::Play);
        self.other = Some(Answer::new(clear, action.and(Some(CLEAR))));
        self
    }

    /// Shows `draft` for the player to confirm.
    fn confirming(screen: &Screen, eyebrow: &str, draft: Draft, back: Selection) -> Self {
        let act = screen.allows(draft.action).then_some(Act::Play(draft.action));
        let main = Answer::new("Say it", act).with_icon(icons::SPEECH);
        let instruction = if draft.options.len() > 1 {
            "Choose how to put it, then say it."
        } else {
            "Nothing is said until you say it."
        };
        let mut prompt =
            Self::new(instruction, eyebrow, &draft.title, main).with_detail(draft.explanation);
        prompt.heading.face = screen.selection.seat;
        Self {
            draft: Some(draft),
            other: Some(Answer::new("Never mind", Some(Act::Select(back)))),
            ..prompt
        }
    }
}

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
            Prompt::new("Every role is revealed.", "Game over", "", main).with_news(screen)
        }
    };
    if !view.is_alive() && view.history.victor().is_none() {
        let act = screen.may_go_on().then_some(Act::SkipToEnd);
        prompt.other = Some(Answer::new("Skip to the end", act));
    }
    if screen.shows_secrets() && prompt.draft.is_none() && view.phase != Phase::Discussion {
        prompt.whispers = whispers(screen);
    }
    prompt
}

/// The latest few, leaving out the morning's once the day has moved on.
fn whispers(screen: &Screen) -> Vec<LogEntry> {
    const MOST: usize = 3;
    let latest = screen.story.lines.iter().rev();
    let latest =
        latest.take_while(|line| line.kind.is_private() || line.kind == LineKind::LastWords);
    let whispered = latest.filter(|line| line.kind == LineKind::Whisper);
    let mut entries: Vec<_> = whispered.take(MOST).map(LogEntry::from).collect();
    entries.reverse();
    entries
}

fn proceed(screen: &Screen, label: &str, icon: &'static str) -> Answer<Act> {
    Answer::new(label, (screen.turn == Turn::Held).then_some(Act::Proceed)).with_icon(icon)
}

fn reveal(screen: &Screen) -> Prompt {
    let mut main = proceed(screen, "Begin night", icons::MOON);
    let (instruction, title) = if screen.must_look() {
        main.act = None;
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
    let prompt = Prompt::new(instruction, &eyebrow, "", proceed(screen, "Continue", icons::SUN));
    let finding = screen.view.note.filter(|_| screen.shows_secrets()).map(finding);
    Prompt { finding, ..prompt.with_news(screen) }
}

fn finding(note: Note) -> Finding {
    let (role, tint) = match note {
        Note::Attacked { .. } => (Role::Mafia, Tint::Mafia),
        Note::Investigated { side, .. } => (Role::Detective, side.into()),
        Note::Protected { .. } => (Role::Doctor, Tint::Doctor),
    };
    Finding { emblem: role.into(), tint, text: note.text() }
}
