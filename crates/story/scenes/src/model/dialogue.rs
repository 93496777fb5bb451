//! One line of a scene, and what it earns.

use club::{Character, Regard};
use story::{Chapter, Gift, Heard, Line, Stage, Standing, View, Voice};

use super::art;
use super::house::{pairs_fit, tone};

fn suspects() -> &'static [Character] {
    Chapter::SOLUTION.cast()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dialogue {
    pub line: Line,
    /// What follows the speaker's name.
    pub aside: &'static str,
    /// The line in pieces, each with whether it is stressed.
    pub words: Vec<(String, bool)>,
    /// Whether another said the line before.
    pub is_entrance: bool,
    pub opens_chapter: bool,
}

impl Dialogue {
    /// The latest line, which also stays up while the house deals.
    pub fn of(view: &View) -> Option<Self> {
        let (line, earlier) = view.so_far.split_last()?;
        let is_statement = matches!(line.gift, Some(Gift::Statement(_)));
        let is_question = matches!(&view.stage, Stage::Scene(scene) if !scene.choices.is_empty());
        let before = earlier.iter().rfind(|it| it.voice != Voice::You);
        Some(Self {
            line: line.clone(),
            aside: match speaker(line) {
                Some(_) if is_statement => "makes a statement",
                Some(who) => story::billing_of(who).1,
                None => "",
            },
            words: match (is_statement, is_question) {
                (true, _) => with_names_stressed(&line.text),
                (_, true) => with_question_stressed(&line.text),
                _ => vec![(line.text.clone(), false)],
            },
            is_entrance: before.and_then(speaker) != speaker(line),
            opens_chapter: before.is_none_or(|before| before.chapter != line.chapter),
        })
    }
}

fn speaker(line: &Line) -> Option<Character> {
    match line.voice {
        Voice::Cast(who, _) => Some(who),
        _ => None,
    }
}

/// A line as a screen reader says it.
pub fn spoken(line: &Line) -> String {
    match line.voice {
        Voice::Cast(who, _) => format!("{}: {}", story::billing_of(who).0, line.text),
        Voice::Paper => format!("The headline: {}", line.text),
        Voice::Note | Voice::You => line.text.clone(),
    }
}

fn with_names_stressed(mut text: &str) -> Vec<(String, bool)> {
    let first_name = |text: &str| {
        suspects().iter().filter_map(|who| Some((text.find(who.name())?, who.name()))).min()
    };
    let mut pieces = Vec::new();
    while let Some((start, name)) = first_name(text) {
        pieces.extend([(text[..start].to_owned(), false), (name.to_owned(), true)]);
        text = &text[start + name.len()..];
    }
    pieces.push((text.to_owned(), false));
    pieces
}

fn with_question_stressed(text: &str) -> Vec<(String, bool)> {
    let (lead, last) = text.split_at(text.rfind(". ").map_or(0, |stop| stop + 2));
    vec![(lead.to_owned(), false), (last.to_owned(), last.ends_with('?'))]
}

/// The notebook as a statement lands in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Jotting {
    /// The newest first.
    pub heard: Vec<Heard>,
    pub unheard: Vec<Character>,
    pub pairs_before: usize,
    pub pairs: usize,
}

impl Jotting {
    /// How many fit before anything is heard.
    pub fn all_pairs() -> usize {
        suspects().len() * (suspects().len() - 1) / 2
    }

    pub fn of(view: &View) -> Option<Self> {
        let Gift::Statement(_) = view.so_far.last()?.gift? else { return None };
        let heard: Vec<_> = view.heard.iter().rev().cloned().collect();
        let is_unheard = |who: &Character| heard.iter().all(|it| it.who != *who);
        Some(Self {
            unheard: suspects().iter().copied().filter(is_unheard).collect(),
            pairs_before: heard.get(1).map_or(Self::all_pairs(), |before| before.pairs),
            pairs: heard.first()?.pairs,
            heard,
        })
    }

    pub fn count(&self) -> String {
        format!("{} of {} heard", self.heard.len(), suspects().len())
    }

    pub fn spoken(&self) -> String {
        format!("In your notebook: {} {}.", self.heard[0].gist, pairs_fit(self.pairs))
    }
}

/// A keepsake or a change of regard, shown as it is earned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub class: String,
    pub art: String,
    pub heading: String,
    pub text: String,
}

/// What the latest line earns, for a player who last saw the regards `known`.
pub fn tokens(view: &View, known: &[Regard]) -> Vec<Token> {
    let gift = view.so_far.last().and_then(|line| line.gift);
    let morning = view.guest_book.iter().filter(|page| gift == Some(Gift::Morning(page.who)));
    let mornings = morning.map(|page| Token {
        class: "leaf token token--morning".to_owned(),
        art: art::keepsake(page.who),
        heading: format!("{}’s morning", page.who.name()),
        text: page.caption.unwrap_or_default().to_owned(),
    });
    let turned_to = |regard| {
        let turned = view.standings.iter().zip(known).filter(|(now, was)| now.regard != **was);
        let turned = turned.map(|(now, _)| now).filter(|now| now.regard == regard);
        change_of_regard(&turned.collect::<Vec<_>>())
    };
    let regards = [Regard::Warm, Regard::Cold, Regard::Even].into_iter().filter_map(turned_to);
    mornings.chain(regards).collect()
}

/// One token for all who have come to the same regard.
fn change_of_regard(turned: &[&Standing]) -> Option<Token> {
    let (first, others) = turned.split_first()?;
    let text = match others {
        [] => {
            let reason = first.chief_reason().or(first.reasons.last());
            reason.map(|reason| reason.text.clone()).unwrap_or_default()
        }
        [other] => format!("So is {}.", other.who.name()),
        _ => format!("So are {}.", club::list(others.iter().map(|it| it.who.name()), "and")),
    };
    Some(Token {
        class: format!("note token token--regard {}", tone(first.regard)),
        art: art::badge(first.regard).unwrap_or_else(|| art::portrait(first.who, "idle")),
        heading: first.verdict.clone(),
        text,
    })
}
