//! What the last screen says of a finished match.

use game_core::Seat;
use last_hand::{Seen, View};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub winner: Seat,
    pub is_won: bool,
    pub title: &'static str,
    pub verdict: String,
    /// Each figure's name and value.
    pub tally: [(&'static str, String); 3],
}

impl Ending {
    /// None until someone has won.
    pub fn of(view: &View, seen: &[Seen]) -> Option<Self> {
        let winner = view.winner()?;
        let is_won = winner == view.seat;
        let (title, verdict) = if is_won {
            (
                "YOU SURVIVED",
                "Every rival device is silent. The last hand belongs to you.".to_owned(),
            )
        } else {
            let name = view.viewer().name(winner);
            ("TABLE LOST", format!("{name} holds the last hand. Read the tells and deal again."))
        };
        let dealt: u32 = seen.iter().map(|seen| u32::from(seen.damage_by(view.seat))).sum();
        let tally = [
            ("Place", place(view, seen)),
            ("Rounds", view.round.to_string()),
            ("Damage dealt", dealt.to_string()),
        ];
        Some(Self { winner, is_won, title, verdict, tally })
    }
}

/// Where the player finished: `2nd of 4`.
fn place(view: &View, seen: &[Seen]) -> String {
    let outlasted = seen
        .iter()
        .take_while(|&&seen| seen != Seen::Eliminated { seat: view.seat })
        .filter(|seen| matches!(seen, Seen::Eliminated { .. }));
    let players = view.seats.len();
    format!("{} of {players}", ["1st", "2nd", "3rd", "4th"][players - 1 - outlasted.count()])
}
