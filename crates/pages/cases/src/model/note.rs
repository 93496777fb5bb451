//! The one panel of words between the table and the reports.

use std::cmp::Ordering;

use cases::{Case, Facts, Hint, Marks, Stage, Step, View, words};
use game_core::{Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Crime,
    Briefing,
    Report(Seat),
    Hint,
    Supposition,
    WrongAnswer,
    Proof,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub topic: Topic,
    pub heading: String,
    pub paragraphs: Vec<String>,
    /// The seats whose reports it rests on.
    pub speakers: Seats,
    /// The seats that it is about.
    pub subjects: Seats,
}

impl Topic {
    /// Its name, and the colour of the note's heading and edge.
    pub const fn look(self) -> (&'static str, &'static str) {
        match self {
            Self::Crime => ("crime", "cream"),
            Self::Briefing => ("briefing", "cream"),
            Self::Report(_) => ("report", "cs-lit"),
            Self::Hint => ("hint", "gold"),
            Self::Supposition => ("supposition", "cs-try"),
            Self::WrongAnswer => ("wrong", "cs-mafia"),
            Self::Proof => ("proof", "gold"),
        }
    }
}

impl Note {
    fn new(topic: Topic, heading: impl Into<String>, paragraphs: Vec<String>) -> Self {
        let (speakers, subjects) = (Seats::NONE, Seats::NONE);
        Self { topic, heading: heading.into(), paragraphs, speakers, subjects }
    }

    /// The crime, until a seat is marked; what the case needs known; and what to do next.
    pub(super) fn briefing(view: &View) -> Self {
        let case = &view.case;
        let is_untouched = view.answer.is_none() && view.marks == Marks::blank(case);
        let next = match view.marks.team().len().cmp(&case.mafia) {
            _ if view.answer.is_some() => "The case is closed.",
            _ if is_untouched => "Tap a report to study it, and ? to mark Town or Mafia.",
            Ordering::Less => "Town has each role only once, Partners aside.",
            Ordering::Equal => "If you are sure, press Name the Mafia.",
            Ordering::Greater => "Too many are marked as Mafia. Tap a mark to change it.",
        };
        let crime = words::crime(view.source, view.seed).filter(|_| is_untouched);
        let rules = view.source.lesson().unwrap_or(words::rules(case));
        let paragraphs = crime.into_iter().chain([rules, next].map(str::to_owned)).collect();
        let topic = if is_untouched { Topic::Crime } else { Topic::Briefing };
        Self::new(topic, words::briefing(case), paragraphs)
    }

    pub(super) fn report(case: &Case, seat: Seat) -> Self {
        let report = case.reports[seat];
        let rule = match (report.is_reading(), report.is_sighting()) {
            (true, _) => words::reading_rule(case).to_owned(),
            (_, true) => "If Town, a seat was where its row says.".to_owned(),
            _ => format!("{}: {}", report.claim().name(), words::role(report.claim())),
        };
        let heading = format!("{} claims {}", case.name(seat), report.claim().name());
        let paragraphs = vec![words::true_when(case, seat), rule];
        let note = Self::new(Topic::Report(seat), heading, paragraphs);
        Self { speakers: Seats::only(seat), subjects: report.named().without(seat), ..note }
    }

    pub(super) fn hint(case: &Case, hint: &Hint) -> Self {
        let heading = match hint.stage {
            Stage::Clues => "Hint 1 of 3: the clues",
            Stage::Seat => "Hint 2 of 3: the seat",
            Stage::Reasoning if hint.steps.is_empty() => "Hint",
            Stage::Reasoning => "Hint 3 of 3: the reasoning",
        };
        let subjects = hint.lead.seat().filter(|_| hint.stage > Stage::Clues).into_iter().collect();
        let note = Self::new(Topic::Hint, heading, words::hint(case, hint));
        Self { speakers: hint.speakers(), subjects, ..note }
    }

    pub(super) fn supposition(view: &View, supposed: Marks) -> Self {
        let mut paragraphs = words::trial(&view.case, supposed);
        let breaks = view.case.trial(supposed).is_none_or(|trial| !trial.broken.is_empty());
        if supposed == view.marks && !breaks {
            let how = "Try a mark, and see which reports it breaks. Then drop it or keep it.";
            paragraphs = vec![how.to_owned()];
        }
        Self::new(Topic::Supposition, if breaks { "That can’t be" } else { "Suppose…" }, paragraphs)
    }

    pub(super) fn wrong_answer(case: &Case, team: Seats) -> Self {
        let heading = format!("It isn’t {}", words::names(case, team));
        let broken = case.objections(team).into_iter().flat_map(|it| it.clue.speakers()).collect();
        Self {
            speakers: broken,
            ..Self::new(Topic::WrongAnswer, heading, words::objection(case, team))
        }
    }

    pub(super) fn proof(case: &Case, proof: &[Step], index: usize) -> Self {
        let mut paragraphs = words::proof(case, proof).swap_remove(index);
        if index + 1 == proof.len() {
            paragraphs.push(words::conclusion(case, case.answer()));
        }
        let found = proof[index].finds.into_iter().flat_map(Facts::ruled_out);
        let heading = format!("Proof: step {} of {}", index + 1, proof.len());
        let note = Self::new(Topic::Proof, heading, paragraphs);
        Self {
            speakers: proof[index].speakers(),
            subjects: found.map(|(seat, _)| seat).collect(),
            ..note
        }
    }

    /// Whether it needs more room than a few lines.
    pub fn is_long(&self) -> bool {
        match self.topic {
            Topic::Proof => true,
            Topic::Crime | Topic::Briefing => false,
            _ => self.paragraphs.iter().map(String::len).sum::<usize>() > 180,
        }
    }
}
