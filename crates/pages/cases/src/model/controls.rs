//! What a tap or a key does.

use cases::{Mark, Move, Source, Stage, View, words};
use game_core::Seat;

/// What a tap on a seat's mark makes it.
pub fn next_mark(view: &View, seat: Seat) -> Move {
    let (marks, now) = (Mark::offered(&view.case), view.shown_marks().0[seat]);
    let next = marks.iter().skip_while(|&&mark| mark != now).nth(1);
    Move::Mark(seat, next.copied().unwrap_or_default())
}

/// What a mark's key does: it sets that mark, or clears it if it is there.
pub fn marking(view: &View, seat: Seat, mark: Mark) -> Move {
    Move::Mark(seat, if view.shown_marks().0[seat] == mark { Mark::Blank } else { mark })
}

/// What the hint button does. A hint that has been paid for comes back first.
pub fn hint_move(view: &View) -> Move {
    if view.recallable().is_some() { Move::Recall } else { Move::Hint }
}

/// What pressing the hint button may cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    Nothing,
    /// One of so many free hints.
    Free(u32),
    Star,
}

/// The hint button's words, and its price.
pub fn hint_label(view: &View) -> (&'static str, Price) {
    let label = match view.fresh_hint().map(|hint| hint.stage) {
        None | Some(Stage::Reasoning) => "Hint",
        Some(Stage::Clues) => "Hint 2/3",
        Some(Stage::Seat) => "Hint 3/3",
    };
    match view.free_hints_left() {
        _ if !view.case.unheard.is_empty() => (label, Price::Nothing),
        _ if view.fresh_hint().is_some() || hint_move(view) == Move::Recall => {
            (label, Price::Nothing)
        }
        0 if view.stars() == 0 => (label, Price::Nothing),
        0 => (label, Price::Star),
        left => ("Free hint", Price::Free(left)),
    }
}

pub fn mark_name(source: Source, mark: Mark) -> String {
    let name = match mark {
        Mark::Blank => "unmarked",
        Mark::Town => "Town",
        Mark::Mafia => "Mafia",
        Mark::Godfather => "Godfather",
    };
    words::retold(source, name)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Goes to this seat's report.
    Seat(Seat),
    Mark(Mark),
    Undo,
    Suppose,
    Keep,
    Hint,
    Escape,
}

impl Key {
    /// `cursor` is the seat that the keyboard is on, at a table of `seats`.
    pub fn read(key: &str, cursor: Option<Seat>, seats: usize) -> Option<Self> {
        let step = |by: usize, first| {
            Self::Seat(Seat::new(cursor.map_or(first, |seat| (seat.index() + by) % seats)))
        };
        Some(match &*key.to_ascii_lowercase() {
            "arrowdown" => step(1, 0),
            "arrowup" => step(seats - 1, seats - 1),
            "t" => Self::Mark(Mark::Town),
            "m" => Self::Mark(Mark::Mafia),
            "g" => Self::Mark(Mark::Godfather),
            "backspace" | "delete" => Self::Mark(Mark::Blank),
            "u" => Self::Undo,
            "s" => Self::Suppose,
            "k" => Self::Keep,
            "h" => Self::Hint,
            "escape" => Self::Escape,
            digit => {
                let number = digit.parse().ok().filter(|number| (1..=seats).contains(number))?;
                Self::Seat(Seat::new(number - 1))
            }
        })
    }
}
