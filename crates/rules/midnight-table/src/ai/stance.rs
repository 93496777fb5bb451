//! Who is for and against whom in a day's talk.

use game_core::Seat;

use super::odds::times;
use crate::{Remark, Speech, Statement, View};

/// How much more the day's last word weighs than its first.
const RECENCY: f32 = 2.5;
/// What is left of an accusation once its speaker has turned on someone else.
const SUPERSEDED: f32 = 0.4;
/// The same, once its speaker has been asked why and has had no reason.
const BASELESS: f32 = 0.3;
/// What a call to vote weighs, beside an accusation.
const CALL_TO_VOTE: f32 = 1.2;

/// One seat's last word on another.
pub(super) struct Stance {
    pub(super) speaker: Seat,
    pub(super) seat: Seat,
    /// It calls the seat Mafia, as against Town.
    pub(super) accuses: bool,
    /// Around 1: more for a later word, and less for one that its speaker has moved on from.
    pub(super) force: f32,
}

/// The stances that stand at the end of `day`, of those that `listener` heeds. Saying a thing twice
/// makes it no heavier.
pub(super) fn stances(day: &[Speech], listener: &View) -> impl Iterator<Item = Stance> {
    let about = |statement: Statement| statement.accused().or(statement.defended());
    day.iter().enumerate().filter_map(move |(index, &Speech { speaker, statement, .. })| {
        let (seat, accuses) = (about(statement)?, statement.accused().is_some());
        if accuses && !listener.heeds(speaker) {
            return None;
        }
        let later = || {
            day[index + 1..]
                .iter()
                .filter(|said| said.speaker == speaker)
                .map(|said| said.statement)
        };
        let withdraws = |next| accuses && next == Statement::Remark(Remark::Unsure);
        if later().any(|next| about(next) == Some(seat) || withdraws(next)) {
            return None;
        }
        // A denial of what nobody has said counts for nothing.
        if seat == speaker
            && day[..index].iter().all(|said| said.statement.attacked() != Some(seat))
        {
            return None;
        }
        let was_asked_why =
            day[..index].last().is_some_and(|said| said.statement == Statement::Why(speaker));
        let lateness = (index + 1) as f32 / day.len() as f32;
        let force = (1.0 + RECENCY * lateness) / (1.0 + RECENCY / 2.0)
            * times(accuses && later().any(|next| next.accused().is_some()), SUPERSEDED)
            * times(was_asked_why && statement.reason().is_none(), BASELESS)
            * times(matches!(statement, Statement::Rally(_)), CALL_TO_VOTE);
        Some(Stance { speaker, seat, accuses, force })
    })
}
