//! What the action panel asks, and the buttons that answer.

mod night;
mod report;
mod talk;

use after_hours::{LineKind, Move, Vote};
use mafia_table::display::{Answer, Heading, Tally, icons};
use mafia_table::notes::RoleCard;
use midnight_table::name;

use super::{Act, Scene, Screen, Selection, Turn};

#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    /// For the bar. A phone has room for 46 letters.
    pub instruction: String,
    pub heading: Heading,
    /// What only the player learned in the night.
    pub finding: Option<String>,
    pub verbs: Vec<Answer<Act>>,
    pub options: Options,
    /// What the main button will say to the table.
    pub sentence: Option<String>,
    pub warning: Option<String>,
    pub tally: Option<Tally>,
    pub main: Answer<Act>,
    pub other: Option<Answer<Act>>,
}

/// Radios. [`Selection::option`] is the place of the chosen one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub label: &'static str,
    /// Each one's words, and a note under them.
    pub rows: Vec<(String, String)>,
    /// They are short enough to stand side by side.
    pub is_grid: bool,
}

impl Prompt {
    fn new(
        instruction: impl Into<String>,
        eyebrow: &str,
        title: impl Into<String>,
        main: Answer<Act>,
    ) -> Self {
        Self {
            instruction: instruction.into(),
            heading: Heading { eyebrow: eyebrow.into(), title: title.into(), ..Heading::default() },
            finding: None,
            verbs: Vec::new(),
            options: Options::default(),
            sentence: None,
            warning: None,
            tally: None,
            main,
            other: None,
        }
    }

    fn with_detail(mut self, detail: impl Into<String>) -> Self {
        self.heading.detail = detail.into();
        self
    }
}

pub fn prompt(screen: &Screen) -> Prompt {
    let is_move = screen.turn == Turn::Move;
    let skip = || Answer::new("Skip ahead", Some(Act::Hurry)).with_icon(icons::ARROW);
    match screen.scene() {
        _ if screen.must_turn_card() => {
            let main = Answer::new("Look at my card", Some(Act::TurnCard)).with_icon(icons::EYE);
            Prompt::new(
                "Turn your card over to go on.",
                "Your move",
                "Your card is face down",
                main,
            )
        }
        Scene::Deal => deal(screen),
        Scene::Night if is_move => night::prompt(screen),
        Scene::Night => Prompt::new("The town sleeps.", "Night", "The night passes", skip()),
        Scene::Morning if is_move => report::claim(screen),
        Scene::Morning => morning(screen),
        Scene::Reports if is_move => report::prompt(screen),
        Scene::Reports => Prompt::new(
            "Town tell the truth. The Mafia needn’t.",
            "Reports",
            "The table reports",
            skip(),
        )
        .with_detail("Tap a seat to read its story."),
        Scene::LastCall => {
            Prompt::new("One wrong vote, and the Mafia win.", "The last day", "Last Call", skip())
        }
        Scene::Talk if is_move => talk::prompt(screen),
        Scene::Talk => {
            Prompt::new("Listen, and watch the chips.", "Discussion", "The table talks", skip())
        }
        Scene::Vote if is_move => vote(screen),
        Scene::Vote => {
            Prompt::new("The ballots are turned over.", "Voting", "Counting the votes", skip())
        }
        Scene::Result(vote) => result(screen, &vote),
        Scene::Over => {
            Prompt::new("Every card is turned over.", "Game over", "The masks come off", skip())
        }
    }
}

fn proceed(screen: &Screen, label: &str) -> Answer<Act> {
    Answer::new(label, (screen.turn == Turn::Held).then_some(Act::Proceed))
}

/// A button that takes back what has been picked, once something has.
fn clear(screen: &Screen, label: &str) -> Option<Answer<Act>> {
    Some(Answer::new(label, (screen.selection != Selection::default()).then_some(Act::CLEAR)))
}

fn deal(screen: &Screen) -> Prompt {
    let mut main = proceed(screen, "Begin night").with_icon(icons::MOON);
    let is_unseen = screen.notes.card == RoleCard::Unseen;
    main.act = main.act.filter(|_| !is_unseen);
    let instruction = if is_unseen { "Reveal your role." } else { "Begin when you are ready." };
    let (history, mafia) = (&screen.view.history, screen.view.history.deck.mafia());
    let are = if mafia == 1 { "is" } else { "are" };
    Prompt::new(
        instruction,
        "After Hours",
        format!("{mafia} of the {} {are} Mafia", history.seats.len()),
        main,
    )
    .with_detail(format!(
        "Every seat will claim a role and report. Town must have them all out by day {}.",
        history.last_day()
    ))
}

fn morning(screen: &Screen) -> Prompt {
    let news = screen
        .story
        .latest()
        .iter()
        .filter(|line| line.speaker.is_none() && line.kind != LineKind::Note);
    let (headlines, details): (Vec<_>, Vec<_>) =
        news.map(|line| (&line.headline[..], &line.detail[..])).unzip();
    let main = proceed(screen, "Continue").with_icon(icons::SUN);
    let prompt = Prompt::new("The reports come next.", "Morning", headlines.join(" "), main);
    Prompt { finding: note(screen), ..prompt.with_detail(details.join(" ")) }
}

/// The player's own news of last night.
fn note(screen: &Screen) -> Option<String> {
    let today = screen.story.lines.iter().rev().take_while(|line| line.kind != LineKind::Night);
    today
        .filter(|line| line.kind == LineKind::Note && screen.shows_secrets())
        .map(|line| line.headline.clone())
        .next()
}

fn vote(screen: &Screen) -> Prompt {
    let history = &screen.view.history;
    let chosen = screen
        .selection
        .first
        .first()
        .filter(|&seat| history.candidates(screen.view.seat).contains(seat));
    let main = Answer::new("Lock vote", chosen.map(|seat| Act::Play(Move::Vote(seat))))
        .with_icon(icons::LOCK);
    let (eyebrow, detail) = match history.runoff() {
        Some(_) => ("Runoff", "Only the top two stand."),
        None if history.is_last_day() => ("Last Call", "If a Town seat goes, the Mafia win."),
        None => ("Voting", "Without a majority, the top two go to a runoff."),
    };
    let title = chosen.map_or("Who goes?".to_owned(), |seat| format!("Vote out {}?", name(seat)));
    let mut prompt =
        Prompt::new("Tap a seat to vote it out.", eyebrow, title, main).with_detail(detail);
    prompt.heading.face = chosen;
    Prompt { other: clear(screen, "Clear vote"), ..prompt }
}

fn result(screen: &Screen, vote: &Vote) -> Prompt {
    let verdict = screen.story.latest_of(&[LineKind::Verdict]);
    let (title, detail) =
        verdict.map(|line| (line.headline.clone(), line.detail.clone())).unwrap_or_default();
    let (instruction, main) = match vote.out {
        None => {
            ("The top two go to a runoff.", proceed(screen, "Vote again").with_icon(icons::CHIP))
        }
        Some(_) if screen.view.history.is_last_day() => {
            ("Was it one of the Mafia?", proceed(screen, "Find out").with_icon(icons::EYE))
        }
        Some(_) => (
            "Out seats keep their voice and vote.",
            proceed(screen, "Next night").with_icon(icons::MOON),
        ),
    };
    let tally = Some(Tally::new(&vote.votes.map(|_, &seat| Some(seat))));
    Prompt { tally, ..Prompt::new(instruction, "Results", title, main).with_detail(detail) }
}
