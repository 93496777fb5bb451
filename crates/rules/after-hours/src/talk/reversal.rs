//! Why a seat has changed its mind, from the public record.

use game_core::Seat;

use super::Evidence;
use crate::{Deduction, History, Reason, Side, Speech, Statement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reversal {
    pub speaker: Seat,
    /// The seat that it no longer wants out.
    pub dropped: Seat,
    /// The day on which it voted against that seat. None if it only leaned that way, in this talk.
    pub voted: Option<u32>,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// An argument for the dropped seat, or against the new suspect.
    Argument(Deduction),
    /// Something has since spoken for the dropped seat.
    Cleared(Reason),
    /// This seat now looks worse.
    Worse(Seat, Option<Reason>),
}

impl Reversal {
    /// The change of mind in `speech`, if there is one. `history` is as it stood just before.
    pub fn in_speech(history: &History, speech: Speech) -> Option<Self> {
        let Speech { speaker, statement, .. } = speech;
        let suspect = statement.suspect().filter(|_| speaker != Seat::PLAYER)?;
        let (dropped, voted) = match history.leaning(speaker) {
            Some(seat) => (seat, None),
            None if history.torn(speaker).is_some() => return None,
            None => ballots(history, speaker).next().map(|(day, seat)| (seat, Some(day)))?,
        };
        if dropped == suspect || !history.present.contains(dropped) {
            return None;
        }
        let evidence = Evidence::new(history);
        let turns_it = |it: &Deduction| {
            let named = (it.argument.seat, it.argument.side);
            named == (suspect, Side::Mafia) || named == (dropped, Side::Town)
        };
        let argued = history.last_argument().filter(turns_it).map(Cause::Argument);
        let cleared = || match voted {
            Some(day) => cleared_since(&evidence, dropped, day),
            None => last_cited(history, dropped, Side::Town),
        };
        let worse = || {
            let own = statement.grounds().and_then(|(.., reason)| reason);
            let known = || evidence.reasons(suspect, Side::Mafia).first().copied();
            Cause::Worse(suspect, own.or(last_cited(history, suspect, Side::Mafia)).or_else(known))
        };
        let cause = argued.or_else(|| cleared().map(Cause::Cleared)).unwrap_or_else(worse);
        Some(Self { speaker, dropped, voted, cause })
    }

    /// Why `speaker` trusts the player as Last Call begins, if it has voted against them.
    pub fn in_trust(history: &History, speaker: Seat) -> Option<Self> {
        let dropped = Seat::PLAYER;
        if !history.trusting().contains(speaker) || !history.today()?.votes.is_empty() {
            return None;
        }
        let (day, _) = ballots(history, speaker).find(|&(_, seat)| seat == dropped)?;
        let evidence = Evidence::new(history);
        let worse = || {
            let charge = |seat| Some((seat, *evidence.reasons(seat, Side::Mafia).first()?));
            let charges =
                history.present.without(speaker).without(dropped).iter().filter_map(charge);
            let weight = |&(seat, reason): &(Seat, Reason)| evidence.weight(seat, reason);
            let (seat, reason) = charges.max_by(|a, b| weight(a).total_cmp(&weight(b)))?;
            Some(Cause::Worse(seat, Some(reason)))
        };
        let cause = cleared_since(&evidence, dropped, day).map(Cause::Cleared).or_else(worse)?;
        Some(Self { speaker, dropped, voted: Some(day), cause })
    }
}

/// Each vote that `voter` cast freely, with its day, the latest first.
fn ballots(history: &History, voter: Seat) -> impl Iterator<Item = (u32, Seat)> {
    history.days.iter().rev().flat_map(move |day| {
        let free = day.votes.iter().rev().filter(|vote| !vote.is_runoff);
        free.map(move |vote| (day.number, vote.votes[voter]))
    })
}

/// The most telling thing to have spoken for `seat` after `day`.
fn cleared_since(evidence: &Evidence, seat: Seat, day: u32) -> Option<Reason> {
    evidence.reasons(seat, Side::Town).into_iter().find(|reason| reason.day() > Some(day))
}

fn last_cited(history: &History, seat: Seat, side: Side) -> Option<Reason> {
    let grounds =
        history.talk().iter().rev().map(|said| said.statement).filter_map(Statement::grounds);
    grounds.filter(|&(named, on, _)| (named, on) == (seat, side)).find_map(|(.., reason)| reason)
}
