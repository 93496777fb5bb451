//! A case on screen: how each seat looks, and what the note says.

use std::f32::consts::{FRAC_PI_2, TAU};

use cases::{Event, Facts, Mark, Marks, Standing, Step, View};
use game_core::Seat;
use midnight_table::Mood;

use super::{Lesson, Note, Topic};

/// What the player has chosen to look at. None of it is saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Looking {
    pub report: Option<Seat>,
    /// A step of the proof, once the case is over.
    pub step: Option<usize>,
}

/// A seat's part in what the note says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spotlight {
    /// The note picks nobody out.
    Even,
    Speaker,
    Subject,
    Aside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatLook {
    pub mark: Mark,
    /// Whether the mark is only being tried.
    pub supposed: bool,
    pub standing: Standing,
    pub spotlight: Spotlight,
    /// Whether the note rests on its report.
    pub cited: bool,
    pub mood: Mood,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub seats: Vec<SeatLook>,
    pub note: Note,
    /// How many seats are marked as Mafia.
    pub marked: usize,
}

impl Spotlight {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Even => "even",
            Self::Speaker => "speaker",
            Self::Subject => "subject",
            Self::Aside => "aside",
        }
    }
}

impl Board {
    /// `proof` is needed only while [`Looking::step`] is in it.
    pub fn new(
        view: &View,
        latest: Option<Event>,
        looking: Looking,
        proof: &[Step],
        lesson: Option<&Lesson>,
    ) -> Self {
        let marks = marks(view, looking.step.map(|step| &proof[..=step]));
        let mut note = note(view, latest, looking, proof);
        if let Some(lesson) = lesson {
            lesson.teach(view, &mut note);
        }
        note.warn(view);
        note.retell(view.source);
        let trial = view
            .supposed
            .filter(|_| looking.step.is_none())
            .and_then(|marks| view.case.trial(marks));
        let look = |(seat, mark): (Seat, Mark)| {
            let spotlight = match (note.subjects.contains(seat), note.speakers.contains(seat)) {
                (true, _) => Spotlight::Subject,
                (_, true) => Spotlight::Speaker,
                _ if (note.speakers | note.subjects).is_empty() => Spotlight::Even,
                _ => Spotlight::Aside,
            };
            let standing = match &trial {
                Some(trial) => trial.standings[seat],
                None if note.topic == Topic::WrongAnswer && note.speakers.contains(seat) => {
                    Standing::Broken
                }
                None => Standing::Open,
            };
            // A face follows the player's marks and never the truth, until the case is solved.
            let mood = match (marks.team().contains(seat), view.answer) {
                (true, Some(_)) => Mood::Unmasked,
                _ if note.topic == Topic::Report(seat) && view.case.heard().contains(seat) => {
                    Mood::Talking
                }
                (true, None) => Mood::Worried,
                (false, _) => Mood::Idle,
            };
            let supposed =
                view.supposed.is_some() && looking.step.is_none() && mark != view.marks.0[seat];
            let cited = note.speakers.contains(seat);
            SeatLook { mark, supposed, standing, spotlight, cited, mood }
        };
        Self { seats: marks.0.entries().map(look).collect(), marked: marks.team().len(), note }
    }
}

/// The player's marks, or the answer's, or those that the `proven` steps allow.
fn marks(view: &View, proven: Option<&[Step]>) -> Marks {
    let known = match (proven, view.answer) {
        (Some(steps), _) => {
            let found = steps.iter().filter_map(|step| step.finds);
            found.fold(Facts::at_first(&view.case), Facts::and)
        }
        (None, Some(answer)) => answer.facts(&view.case),
        (None, None) => return view.shown_marks(),
    };
    Marks(view.marks.0.map(|seat, _| Mark::known(known, seat)))
}

fn note(view: &View, latest: Option<Event>, looking: Looking, proof: &[Step]) -> Note {
    let (case, team) = (&view.case, view.shown_marks().team());
    let is_refuted = view.answer.is_none() && view.wrong_answers.contains(&team);
    match (looking.report, looking.step, view.supposed, &view.hint) {
        (Some(seat), ..) => Note::report(case, seat),
        (_, Some(step), ..) => Note::proof(case, proof, step),
        _ if is_refuted && matches!(latest, Some(Event::Missed | Event::Lost)) => {
            Note::wrong_answer(case, team)
        }
        (.., Some(supposed), _) => Note::supposition(view, supposed),
        (.., Some(hint)) => Note::hint(case, hint),
        _ if is_refuted => Note::wrong_answer(case, team),
        _ => Note::briefing(view),
    }
}

/// Where a seat sits, clockwise from the lower left, in hundredths of the table's reach.
pub fn place(seat: Seat, seats: usize) -> [i32; 2] {
    // A little squarer than an oval, so that the seats at the ends of a wide table keep apart.
    let around = |index: usize| {
        let (down, across) = (FRAC_PI_2 + TAU * (index as f32 + 0.5) / seats as f32).sin_cos();
        [across, down].map(|part| part.abs().powf(0.78).copysign(part))
    };
    [0, 1].map(|axis| {
        let all = (0..seats).map(|index| around(index)[axis]);
        let (least, most) = (all.clone().fold(0.0, f32::min), all.fold(0.0, f32::max));
        (200.0 * (around(seat.index())[axis] - least) / (most - least) - 100.0).round() as i32
    })
}
