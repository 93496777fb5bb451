//! Teaching one idea at a booked table, a prompt at a time.
//!
//! Reports and visits are taught by working the proof's first step. After that no prompt depends on
//! whether the player's marks are right.

use std::cmp::Ordering;

use cases::{Case, Facts, Mark, Marks, Rule, Stage, View, words};
use club::Idea;
use game_core::{Seat, Seats};

use super::note::{Cue, Note, Prompt, Topic};

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    idea: Idea,
    /// The reports of the worked step in order, each with what it shows.
    example: Vec<(Seat, Vec<String>)>,
    /// The seats that the worked step clears.
    cleared: Seats,
    /// Whose reports the next step uses.
    next: Seats,
}

const HOW_TO_MARK: &str = "A box takes one tap for innocent, and two for guilty.";

fn prompt(text: impl Into<String>, cue: Option<Cue>) -> Prompt {
    Prompt { text: text.into(), cue }
}

impl Lesson {
    /// None where there is nothing to teach, as in a case that can't be solved yet.
    pub fn new(case: &Case, idea: Idea) -> Option<Self> {
        let proof = case.proof();
        let (first, rest) = proof.split_first()?;
        let mut lesson =
            Self { idea, example: Vec::new(), cleared: Seats::NONE, next: Seats::NONE };
        match (idea, &first.rule) {
            (Idea::Reports | Idea::Visits, Rule::CountOut(groups)) => {
                let mut told = words::proof(case, &proof[..1]).concat().into_iter();
                let example =
                    groups.iter().map(|it| (it.clue.teller(), Vec::from_iter(told.next())));
                lesson.example = example.collect();
                lesson.example.sort_by_key(|&(seat, _)| !case.reports[seat].is_sighting());
                lesson.example.last_mut()?.1.extend(told);
                lesson.cleared = first.finds?.and(Facts::at_first(case)).town();
                lesson.next = rest.first().map_or(Seats::NONE, |step| step.speakers());
            }
            (Idea::Supposing, _) => {}
            _ => return None,
        }
        Some(lesson)
    }

    /// Gives `note` its prompt, and words that suit it.
    pub(super) fn teach(&self, view: &View, note: &mut Note) {
        if matches!(note.topic, Topic::Crime | Topic::Briefing) {
            note.paragraphs = vec![self.rule(view).to_owned()];
        }
        // The rows show every break, and one is enough to read.
        if note.topic == Topic::Supposition {
            note.paragraphs.truncate(1);
        }
        note.prompt = match note.topic {
            _ if view.is_over() => None,
            Topic::Hint if view.fresh_hint().is_some_and(|hint| hint.stage < Stage::Reasoning) => {
                Some(prompt("Press Hint again for more of it, at no cost.", None))
            }
            Topic::Notebook | Topic::Hint | Topic::Proof => None,
            Topic::WrongAnswer => Some(prompt("Change your marks, and try again.", None)),
            Topic::Supposition => Some(in_supposition(view)),
            Topic::Crime | Topic::Briefing | Topic::Report(_) => {
                Some(self.work_example(view, note).unwrap_or_else(|| self.carry_on(view)))
            }
        };
    }

    fn rule(&self, view: &View) -> &'static str {
        match self.idea {
            Idea::Reports => {
                "Each has made one report. The innocent always tell the truth, and read people rightly. The guilty may lie."
            }
            Idea::Visits if view.marks != Marks::blank(&view.case) => words::rules(&view.case),
            Idea::Visits => {
                "Each row now says where that suspect was, if innocent. Two stories that disagree can’t both be true."
            }
            _ if view.suppositions == 0 => {
                "Only one pair fits all seven statements. Suppose lets you try marks for free, and shows what they break."
            }
            _ => {
                "If a supposed mark breaks a report, its opposite is true. Blair reads as guilty either way."
            }
        }
    }

    /// None once it is done, or the player has gone their own way.
    fn work_example(&self, view: &View, note: &mut Note) -> Option<Prompt> {
        let (case, marks) = (&view.case, view.marks.0);
        let innocent = marks.seats_where(|mark| mark == Mark::Town);
        let unmarked = (self.cleared - innocent).first()?;
        if !(view.marks.team() | (innocent - self.cleared)).is_empty() {
            return None;
        }
        let reached = self.example.iter().position(|&(seat, _)| note.topic == Topic::Report(seat));
        if let Some(index) = reached {
            note.paragraphs.clone_from(&self.example[index].1);
        }
        let name = case.name(unmarked);
        Some(match self.example.get(reached.map_or(0, |index| index + 1)) {
            Some(&(seat, _)) if innocent.is_empty() => {
                let lead = if reached.is_some() { "That is one culprit. Now tap" } else { "Tap" };
                prompt(format!("{lead} {}’s report.", case.name(seat)), Some(Cue::Report(seat)))
            }
            _ => {
                let text = format!("Tap the ? beside {name} once, to mark {name} innocent.");
                prompt(text, Some(Cue::Mark(unmarked)))
            }
        })
    }

    fn carry_on(&self, view: &View) -> Prompt {
        let (case, marks) = (&view.case, view.shown_marks());
        let blank = marks.0.seats_where(|mark| mark == Mark::Blank);
        let named = marks.team().len();
        match (named.cmp(&case.mafia), blank.first()) {
            (Ordering::Greater, _) => {
                prompt("Too many are marked guilty. Tap a mark to clear it.", None)
            }
            (Ordering::Equal, _) if view.wrong_answers.contains(&marks.team()) => {
                prompt("You have tried that answer. Change your marks.", None)
            }
            _ if self.idea == Idea::Supposing && view.suppositions == 0 => {
                prompt("Press Suppose.", Some(Cue::Suppose))
            }
            (Ordering::Equal, _) => {
                prompt("Sure? Press Name the guilty. A wrong answer costs a star.", Some(Cue::Name))
            }
            (_, Some(seat)) if named + blank.len() == case.mafia => {
                let text = format!(
                    "That leaves {}. Tap the ? twice, for guilty.",
                    words::names(case, blank)
                );
                prompt(text, Some(Cue::Mark(seat)))
            }
            _ if self.idea == Idea::Supposing => {
                prompt("Mark what you are sure of, and suppose the rest.", None)
            }
            _ if !self.next.is_empty() && blank == case.seats() - self.cleared => {
                let says = if self.next.len() > 1 { "say" } else { "says" };
                let names = words::names(case, self.next);
                let text = format!("Your turn: mark what follows from what {names} {says}.");
                prompt(text, self.next.first().map(Cue::Report))
            }
            _ => prompt(format!("The innocent told the truth. What follows? {HOW_TO_MARK}"), None),
        }
    }
}

fn in_supposition(view: &View) -> Prompt {
    let marks = view.shown_marks();
    match view.case.trial(marks).filter(|trial| trial.broken.is_empty()) {
        None => prompt("So a mark is wrong. Change one, or press Drop.", Some(Cue::Suppose)),
        Some(trial) if trial.solves && marks.team().len() == view.case.mafia => {
            prompt("That pair fits. Press Name the guilty.", Some(Cue::Name))
        }
        Some(_) if marks == view.marks => {
            prompt("Whom do you doubt? Tap their ? twice, for guilty.", None)
        }
        Some(_) => prompt("Mark what follows. Two marked guilty test every report.", None),
    }
}
