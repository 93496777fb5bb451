//! For Review: an argument, and whether it was right.

use after_hours::{ArgumentText, Deduction, History, Link, Reasoner, Role, Side};
use club::Viewer;
use game_core::{BySeat, Seat, Seats};

#[derive(Clone, Debug, PartialEq)]
pub struct Judged {
    pub speaker: Seat,
    pub words: String,
    /// The seat that it named was on that side.
    pub is_true: bool,
    /// Which of its tellers were Mafia, if any were.
    pub verdict: String,
}

impl Judged {
    /// `then` is the record as the argument was made.
    pub fn new(deduction: Deduction, then: &History, roles: &BySeat<Role>) -> Self {
        let viewer = Viewer::at(Seat::PLAYER, then.roster);
        let Deduction { speaker, argument, .. } = deduction;
        let liar = |link| match link {
            Link::Teller(seat) => Some(seat).filter(|&seat| roles[seat].side() == Side::Mafia),
            Link::Supposed(..) | Link::Other(_) => None,
        };
        let liars: Seats = deduction.links().into_iter().filter_map(liar).collect();
        let text = ArgumentText::new(&Reasoner::new(then, speaker), then, deduction, viewer);
        let verdict = match liars.is_empty() {
            true => String::new(),
            false => format!("It rested on the Mafia: {}.", viewer.objects(liars, "and")),
        };
        Self {
            speaker,
            words: text.to_string(),
            is_true: roles[argument.seat].side() == argument.side,
            verdict,
        }
    }
}
