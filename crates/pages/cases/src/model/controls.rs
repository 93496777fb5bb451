//! What a tap or a key does.

use cases::{Mark, Move, Stage, View};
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

/// The hint button's words, and whether pressing it may cost a star.
pub fn hint_label(view: &View) -> (&'static str, bool) {
    match view.fresh_hint().map(|hint| hint.stage) {
        None => ("Hint", view.stars() > 0 && hint_move(view) == Move::Hint),
        Some(Stage::Clues) => ("Hint 2/3", false),
        Some(Stage::Seat) => ("Hint 3/3", false),
        Some(Stage::Reasoning) => ("Hint", false),
    }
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
