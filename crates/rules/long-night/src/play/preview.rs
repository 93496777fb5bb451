//! What a card would do, found by playing it on copies of the table.

use game_core::Seat;

use super::{Standing, Table, quietly};
use crate::numbers::MAX_RIVALS;
use crate::{Amount, Card, Cause, Charm, Event, Fate, Move, Rival, Slots};

/// What a card does at once: before the draw, the tab and the rivals' turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// One way, or one for each way that the face-down cards it meets could lie.
    pub ways: Vec<Way>,
    /// Playing it passes up a sure win, and so ends healing at this table.
    pub closes_bar: bool,
}

/// An attack that a tell shows, and whose number a play would change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TellChange {
    pub rival: Rival,
    pub card: Card,
    /// Its number by the time that it is played.
    pub number: Amount,
    /// The play could corner them, at a stake where that makes them stronger.
    pub corners: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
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
    pub fn hp(&self, seat: Seat) -> Amount {
        self.span(seat, |standing| standing.hp)
    }

    pub fn shield(&self, seat: Seat) -> Amount {
        self.span(seat, |standing| standing.shield)
    }

    pub fn surely_wins(&self) -> bool {
        self.ways.iter().all(|way| way.low.wins && way.high.wins)
    }

    fn span(&self, seat: Seat, read: fn(&Standing) -> u32) -> Amount {
        let outcomes = self.ways.iter().flat_map(|way| [&way.low, &way.high]);
        let values = outcomes.filter_map(|outcome| outcome.standings.get(seat.index())).map(read);
        Amount { low: values.clone().min().unwrap_or(0), high: values.max().unwrap_or(0) }
    }
}

impl Table {
    /// None unless the card can be played so.
    pub fn preview(&self, slot: usize, target: Option<Seat>) -> Option<Preview> {
        self.vet_play(slot, target).ok().filter(|()| !self.is_over())?;
        let closes_bar = self.would_close_bar(slot, target);
        let way = |mut table: Self| {
            table.bar_closed |= closes_bar;
            let low = table.outcome(slot, target, |rolls| rolls.low);
            let meets = low.events.iter().filter_map(|event| match *event {
                Event::Turned { seat, card, fate } if seat != Seat::PLAYER => {
                    Some((seat, card, fate))
                }
                _ => None,
            });
            Way { meets: meets.collect(), high: table.outcome(slot, target, |r| r.high), low }
        };
        Some(Preview { ways: self.masked().ways(slot, target).map(way).collect(), closes_bar })
    }

    /// How a legal play would change the attacks that the tells show, over every roll.
    pub fn tell_changes(&self, slot: usize, target: Option<Seat>) -> Vec<TellChange> {
        let Some(held) = self.piles.held(slot) else { return Vec::new() };
        let (masked, rolls) = (self.masked(), self.worth(held, |_, _| {}).rolls);
        let played = |mut after: Self, roll| {
            after.resolve(slot, target, |_| roll, &mut quietly);
            for seat in after.targets() {
                let (cause, poison) =
                    (Cause::Charm(Charm::PoisonRing), after.opponent(seat).poison);
                if poison > 0 {
                    after.hurt(seat, Some(Seat::PLAYER), cause, poison, &mut quietly);
                }
            }
            after
        };
        let each_roll = |way: Self| (rolls.low..=rolls.high).map(move |it| played(way.clone(), it));
        let afters: Vec<_> = masked.ways(slot, target).flat_map(each_roll).collect();

        let mut changes = Vec::new();
        for seen in self.rivals() {
            let seat = seen.seat;
            let acting =
                || afters.iter().filter(|it| it.is_living(seat) && !it.opponent(seat).rattled);
            let corners = self.stake.terms().cornered > 0
                && !seen.standing.is_cornered()
                && acting().any(|after| after.standing(seat).is_cornered());
            for told in seen.cards.iter().filter(|it| it.fits && it.card.is_offensive()) {
                let (rival, card) = (seen.rival, told.card);
                let number = acting().map(|it| it.rival_amount(seat, card)).reduce(Amount::or);
                let changed = number.filter(|&number| number != told.number);
                changes.extend(changed.map(|number| TellChange { rival, card, number, corners }));
            }
        }
        changes
    }

    fn outcome(&self, slot: usize, target: Option<Seat>, roll: fn(Amount) -> u32) -> Outcome {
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
