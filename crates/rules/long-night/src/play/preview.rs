//! What a card would do, found by playing it on copies of the table.

use game_core::Seat;

use super::{BetState, Standing, Table, quietly};
use crate::numbers::MAX_RIVALS;
use crate::{Amount, Card, Event, Fate, Move, Rival, Slots};

/// What a card does at once: before the draw, the tab and the rivals' turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// One way, or one for each way that the face-down cards it meets could lie.
    pub ways: Vec<Way>,
    /// Playing it passes up a sure win, and so ends healing at this table.
    pub closes_bar: bool,
    /// The player goes on to play again.
    pub quick: bool,
    /// It could lose the wager, or it lets the wager's last round go by.
    pub loses_wager: bool,
    /// The held cards that it burns, itself included.
    pub burns: Slots,
    pub tells: Vec<NewTell>,
}

/// What a play makes of a rival's next card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewTell {
    pub seat: Seat,
    pub rival: Rival,
    /// The card, or the two that it could be. With none, they lose their turn.
    pub cards: Vec<(Card, Amount)>,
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
    /// By seat.
    pub poisons: [u32; 1 + MAX_RIVALS],
    pub chips: u32,
    pub wins: bool,
    pub events: Vec<Event>,
}

impl Preview {
    /// The least and the most HP that `seat` could be left with.
    pub fn hp(&self, seat: Seat) -> Amount {
        self.span(|outcome| Some(outcome.standings.get(seat.index())?.hp))
    }

    pub fn shield(&self, seat: Seat) -> Amount {
        self.span(|outcome| Some(outcome.standings.get(seat.index())?.shield))
    }

    pub fn poison(&self, seat: Seat) -> Amount {
        self.span(|outcome| outcome.poisons.get(seat.index()).copied())
    }

    pub fn chips(&self) -> Amount {
        self.span(|outcome| Some(outcome.chips))
    }

    pub fn surely_wins(&self) -> bool {
        self.ways.iter().all(|way| way.low.wins && way.high.wins)
    }

    fn span(&self, read: impl Fn(&Outcome) -> Option<u32>) -> Amount {
        let outcomes = self.ways.iter().flat_map(|way| [&way.low, &way.high]);
        let values = outcomes.filter_map(&read);
        Amount { low: values.clone().min().unwrap_or(0), high: values.max().unwrap_or(0) }
    }
}

impl Table {
    /// None unless the card can be played so.
    pub fn preview(&self, slot: usize, target: Option<Seat>) -> Option<Preview> {
        self.vet_play(slot, target).ok().filter(|()| !self.is_over())?;
        let closes_bar = self.would_close_bar(slot, target);
        let (mut ways, mut afters) = (Vec::new(), Vec::new());
        for mut table in self.masked().ways(slot, target) {
            if closes_bar {
                table.close_bar(&mut quietly);
            }
            let (low, after_low) = table.outcome(slot, target, |rolls| rolls.low);
            let (high, after_high) = table.outcome(slot, target, |rolls| rolls.high);
            let meets = low.events.iter().filter_map(|event| match *event {
                Event::Turned { seat, card, fate } if seat != Seat::PLAYER => {
                    Some((seat, card, fate))
                }
                _ => None,
            });
            ways.push(Way { meets: meets.collect(), low, high });
            afters.extend([after_low, after_high]);
        }
        let quick = self.worth(slot, |_, _| {})?.cue.is_quick;
        let (events, after) = (&ways.first()?.low.events, afters.first()?);
        let burns = events.iter().filter_map(|event| match *event {
            Event::Burnt { slot, .. } => Some(slot),
            _ => None,
        });
        Some(Preview {
            closes_bar,
            quick,
            loses_wager: afters.iter().any(|after| self.loses_wager_by(after, !quick)),
            burns: burns.collect(),
            tells: after.targets().filter_map(|seat| after.new_tell(seat, events)).collect(),
            ways,
        })
    }

    fn new_tell(&self, seat: Seat, events: &[Event]) -> Option<NewTell> {
        let is_changed = events.iter().any(|event| {
            matches!(*event, Event::TellChanged { seat: it, .. } | Event::Bribed { seat: it } if it == seat)
        });
        let seen = is_changed.then(|| self.rival_view(seat))?;
        let next = seen.cards.iter().filter(|it| it.fits && !seen.rattled);
        Some(NewTell {
            seat,
            rival: seen.rival,
            cards: next.map(|it| (it.card, it.number)).collect(),
        })
    }

    /// Whether a PASS would lose the wager.
    pub fn pass_loses_wager(&self) -> bool {
        let mut after = self.clone();
        after.tally.has_passed = true;
        self.loses_wager_by(&after, self.free_passes == 0)
    }

    /// Whether an open wager is lost in `after`, or by the tab and the round's end that follow.
    fn loses_wager_by(&self, after: &Self, ends_turn: bool) -> bool {
        if self.bet.is_none_or(|bet| bet.state != BetState::Open) {
            return false;
        }
        let mut after = after.clone();
        if ends_turn && !after.is_over() {
            after.tally.hp_lost += after.tab_in(after.round);
            after.targets().for_each(|seat| after.suffer_poison(seat, &mut quietly));
            after.round += u32::from(!after.is_over());
        }
        after.judge_bet(&mut quietly);
        after.bet.is_some_and(|bet| bet.state == BetState::Lost)
    }

    /// How a legal play would change the attacks that the tells show, over every roll.
    pub fn tell_changes(&self, slot: usize, target: Option<Seat>) -> Vec<TellChange> {
        let Some(worth) = self.worth(slot, |_, _| {}) else { return Vec::new() };
        let (masked, rolls) = (self.masked(), worth.rolls);
        let played = |mut after: Self, roll| {
            after.resolve(slot, target, |_| roll, &mut quietly);
            after.targets().for_each(|seat| after.suffer_poison(seat, &mut quietly));
            after
        };
        let each_roll = |way: Self| (rolls.low..=rolls.high).map(move |it| played(way.clone(), it));
        let afters: Vec<_> = masked.ways(slot, target).flat_map(each_roll).collect();

        let mut changes = Vec::new();
        for seen in self.rivals() {
            let seat = seen.seat;
            let keeps_tell = |after: &&Self| {
                let opponent = after.opponent(seat);
                after.is_living(seat)
                    && !opponent.rattled
                    && Some(opponent.next / 2) == seen.gesture
            };
            let acting = || afters.iter().filter(keeps_tell);
            let corners = self.terms.cornered > 0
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

    fn outcome(
        &self,
        slot: usize,
        target: Option<Seat>,
        roll: fn(Amount) -> u32,
    ) -> (Outcome, Self) {
        let (mut after, mut events) = (self.clone(), Vec::new());
        after.resolve(slot, target, roll, &mut |_: &Self, event| events.push(event));
        let mut poisons = [0; 1 + MAX_RIVALS];
        after.targets().for_each(|seat| poisons[seat.index()] = after.opponent(seat).poison);
        let (standings, chips, wins) = (after.standings, after.chips, after.is_won());
        (Outcome { standings, poisons, chips, wins, events }, after)
    }

    /// This table, for each way that the face-down cards which a play meets could lie.
    pub(crate) fn ways(&self, slot: usize, target: Option<Seat>) -> impl Iterator<Item = Self> {
        let effects = self.acting(slot).map_or(&[][..], |acts| acts.face().effects);
        let offensive = effects.iter().any(|effect| effect.meets_face_down());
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
