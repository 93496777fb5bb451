//! The one panel of words between the table and the reports.

use std::cmp::Ordering;

use cases::{Case, Facts, Hint, Marks, Source, Stage, Step, View, words};
use game_core::{Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Crime,
    Briefing,
    Notebook,
    Report(Seat),
    Hint,
    Supposition,
    WrongAnswer,
    Proof,
}

/// The control that a prompt asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Report(Seat),
    Mark(Seat),
    /// Suppose, or Drop in its place.
    Suppose,
    Name,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub text: String,
    pub cue: Option<Cue>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub topic: Topic,
    pub heading: String,
    pub paragraphs: Vec<String>,
    /// What a lesson asks for next.
    pub prompt: Option<Prompt>,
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
            Self::Notebook => ("notebook", "gold"),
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
        Self { topic, heading: heading.into(), paragraphs, prompt: None, speakers, subjects }
    }

    /// The crime, until a seat is marked; what the case needs known; and what to do next.
    pub(super) fn briefing(view: &View) -> Self {
        let case = &view.case;
        if !case.unheard.is_empty() {
            return Self::notebook(case);
        }
        let is_untouched = !view.is_over() && view.marks == Marks::blank(case);
        let next = match view.marks.team().len().cmp(&case.mafia) {
            _ if view.is_over() => "The case is closed.",
            _ if is_untouched => "Tap a report to study it, and ? to mark Town or Mafia.",
            Ordering::Less if view.source.is_hosted() => "Mark each seat as you settle it.",
            Ordering::Less => "Town has each role only once, Partners aside.",
            Ordering::Equal => "If you are sure, press Name the Mafia.",
            Ordering::Greater => "Too many are marked as Mafia. Tap a mark to change it.",
        };
        let crime = words::crime(view.source, view.seed).filter(|_| is_untouched);
        let rules = view.source.lesson().unwrap_or(words::rules(case));
        let paragraphs = crime.into_iter().chain([rules, next].map(str::to_owned)).collect();
        let topic =
            if is_untouched && !view.source.is_hosted() { Topic::Crime } else { Topic::Briefing };
        Self::new(topic, words::briefing(case), paragraphs)
    }

    /// How many answers are left, but not which.
    fn notebook(case: &Case) -> Self {
        let (heard, seats) = (case.heard().len(), case.seats().len());
        let paragraphs = vec![
            format!("Two did it, and {heard} of {seats} have been heard. {}", words::rules(case)),
            "Tap a ? to mark a suspect. Marks are kept.".to_owned(),
        ];
        Self::new(Topic::Notebook, words::still_fitting(case), paragraphs)
    }

    pub(super) fn report(case: &Case, seat: Seat) -> Self {
        if case.unheard.contains(seat) {
            let heading = format!("{} is not yet heard", case.name(seat));
            let words =
                vec!["Others may speak of this seat first, and you may mark it.".to_owned()];
            return Self {
                speakers: Seats::only(seat),
                ..Self::new(Topic::Report(seat), heading, words)
            };
        }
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

    /// Warns that the next wrong answer is the last.
    pub(super) fn warn(&mut self, view: &View) {
        let is_due = matches!(self.topic, Topic::Briefing | Topic::WrongAnswer);
        if is_due && view.terms.is_strict && view.stars() == 1 && !view.is_over() {
            self.paragraphs.push("Last star: a wrong answer loses the case.".to_owned());
        }
    }

    /// Puts it in the words of a case from `source`.
    pub(super) fn retell(&mut self, source: Source) {
        for text in self.paragraphs.iter_mut().chain([&mut self.heading]) {
            *text = words::retold(source, text);
        }
    }

    /// Whether it needs more room than a few lines.
    pub fn is_long(&self) -> bool {
        match self.topic {
            Topic::Proof => true,
            Topic::Crime | Topic::Briefing | Topic::Notebook => false,
            _ => self.paragraphs.iter().map(String::len).sum::<usize>() > 180,
        }
    }
}
