//! What a card would do, found by playing it on copies of the table.

use game_core::Seat;

use super::{Standing, Table, quietly};
use crate::numbers::MAX_RIVALS;
use crate::{Card, Event, Fate, Move, Slots, Span};

/// What a card does at once: before the draw, the tab and the rivals' turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// One case, or one for each way that the face-down cards it meets could lie.
    pub cases: Vec<Case>,
    /// Playing it passes up a sure win, and so ends healing at this table.
    pub closes_bar: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// The rivals' face-down cards that it meets, and what becomes of each.
    pub meets: Vec<(Seat, Card, Fate)>,
    /// With CHAOS's lowest roll. For another card the two are the same.
    pub low: Outcome,
    pub high: Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Everyone's HP and shield afterwards, by seat.
    pub standings: [Standing; 1 + MAX_RIVALS],
    pub wins: bool,
    pub events: Vec<Event>,
}

impl Preview {
    /// The least and the most HP that `seat` could be left with.
    pub fn hp(&self, seat: Seat) -> Span {
        self.span(seat, |standing| standing.hp)
    }

    pub fn shield(&self, seat: Seat) -> Span {
        self.span(seat, |standing| standing.shield)
    }

    pub fn surely_wins(&self) -> bool {
        self.cases.iter().all(|case| case.low.wins && case.high.wins)
    }

    fn span(&self, seat: Seat, read: fn(&Standing) -> u32) -> Span {
        let outcomes = self.cases.iter().flat_map(|case| [&case.low, &case.high]);
        let values = outcomes.filter_map(|outcome| outcome.standings.get(seat.index())).map(read);
        Span { low: values.clone().min().unwrap_or(0), high: values.max().unwrap_or(0) }
    }
}

impl Table {
    /// None unless the card can be played so.
    pub fn preview(&self, slot: usize, target: Option<Seat>) -> Option<Preview> {
        self.vet_play(slot, target).ok().filter(|()| !self.is_over())?;
        let closes_bar = self.would_close_bar(slot, target);
        let case = |mut table: Self| {
            table.bar_closed |= closes_bar;
            let low = table.outcome(slot, target, |rolls| rolls.low);
            let meets = low.events.iter().filter_map(|event| match *event {
                Event::Turned { seat, card, fate } if seat != Seat::PLAYER => {
                    Some((seat, card, fate))
                }
                _ => None,
            });
            Case { meets: meets.collect(), high: table.outcome(slot, target, |r| r.high), low }
        };
        Some(Preview { cases: self.masked().ways(slot, target).map(case).collect(), closes_bar })
    }

    fn outcome(&self, slot: usize, target: Option<Seat>, roll: fn(Span) -> u32) -> Outcome {
        let (mut after, mut events) = (self.clone(), Vec::new());
        after.resolve(slot, target, roll, &mut |_: &Self, event| events.push(event));
        Outcome { standings: after.standings, wins: after.is_won(), events }
    }

    /// This table, for each way that the face-down cards which a play meets could lie.
    fn ways(&self, slot: usize, target: Option<Seat>) -> impl Iterator<Item = Self> {
        let offensive = self.piles.held(slot).is_some_and(|held| held.card.is_offensive());
        let met = self.targets().filter(|&seat| offensive && target.is_none_or(|aim| aim == seat));
        let hidden = met.filter(|&seat| self.opponent(seat).hidden.is_some());
        let hidden: arrayvec::ArrayVec<Seat, MAX_RIVALS> = hidden.collect();
        (0..1_u32 << hidden.len()).map(move |swaps| {
            let mut table = self.clone();
            for (_, &seat) in hidden.iter().enumerate().filter(|(bit, _)| swaps >> bit & 1 == 1) {
                table.swap_hidden(seat);
            }
            table
        })
    }

    /// Whether a play wins the table whatever is rolled or lies face down.
    pub(crate) fn is_sure_win(&self, slot: usize, target: Option<Seat>) -> bool {
        self.ways(slot, target).all(|mut table| {
            table.resolve(slot, target, |rolls| rolls.low, &mut quietly);
            table.is_won()
        })
    }

    pub(crate) fn sure_wins(&self) -> impl Iterator<Item = (usize, Option<Seat>)> {
        self.plays().filter(|&(slot, target)| self.is_sure_win(slot, target))
    }

    /// Nobody may keep a beaten table going in order to heal.
    pub(super) fn would_close_bar(&self, slot: usize, target: Option<Seat>) -> bool {
        !self.bar_closed && self.sure_wins().next().is_some() && !self.is_sure_win(slot, target)
    }

    pub(crate) fn move_would_close_bar(&self, action: Move) -> bool {
        matches!(action, Move::Play { slot, target } if self.would_close_bar(slot, target))
            || matches!(action, Move::Pass(slots) if self.pass_would_close_bar(slots))
    }

    /// Whether this PASS gives up a sure win, and so ends healing at this table.
    pub fn pass_would_close_bar(&self, slots: Slots) -> bool {
        let keeps_a_win = || self.sure_wins().any(|(slot, _)| !slots.has(slot));
        !self.bar_closed
            && self.sure_wins().next().is_some()
            && !(self.free_passes > 0 && keeps_a_win())
    }
}
