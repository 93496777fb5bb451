//! Who is for and against whom in a day's talk.

use table::{Seat, Seats};

use super::times;
use crate::{History, Speech};

/// How much more the day's last word weighs than its first.
const RECENCY: f32 = 2.5;

/// What is left of an accusation once its speaker has turned on someone else.
const SUPERSEDED: f32 = 0.4;

/// One seat's last word on another.
pub(super) struct Stance {
    pub(super) speaker: Seat,
    pub(super) seat: Seat,
    /// It calls the seat Mafia, as against Town.
    pub(super) accuses: bool,
    /// Around 1: more for a later word, and less for one that its speaker has moved on from.
    pub(super) force: f32,
}

/// The stances that stand at the end of `day`. Saying a thing twice makes it no heavier.
pub(super) fn stances(day: &[Speech]) -> impl Iterator<Item = Stance> {
    let about = |said: &Speech| said.statement.accused().or(said.statement.defended());
    day.iter().enumerate().filter_map(move |(index, said)| {
        let (speaker, seat) = (said.speaker, about(said)?);
        if day[index + 1..]
            .iter()
            .any(|later| later.speaker == speaker && about(later) == Some(seat))
        {
            return None;
        }
        let accuses = said.statement.accused().is_some();
        let moves_on =
            |later: &Speech| later.speaker == speaker && later.statement.accused().is_some();
        let is_superseded = accuses && day[index + 1..].iter().any(moves_on);
        let lateness = (index + 1) as f32 / day.len() as f32;
        let force =
            (1.0 + RECENCY * lateness) / (1.0 + RECENCY / 2.0) * times(is_superseded, SUPERSEDED);
        Some(Stance { speaker, seat, accuses, force })
    })
}

/// The seats that `speaker` has today called Mafia, and called Town.
pub(super) fn stances_today(history: &History, speaker: Seat) -> (Seats, Seats) {
    let own = || history.today().iter().filter(|said| said.speaker == speaker);
    (
        own().filter_map(|said| said.statement.accused()).collect(),
        own().filter_map(|said| said.statement.defended()).collect(),
    )
}
