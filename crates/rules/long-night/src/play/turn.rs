//! The player's turn.

use game_core::Seat;

use super::blows::Thrust;
use super::worth::Worth;
use super::{Emit, FaceDown, Luck, Table, YOU};
use crate::numbers::{self, REFLECT_SPRINGS, SPIKES, THIRD};
use crate::{
    Card, Cause, Charm, Event, HAND_SIZE, Habit, NightCard, Refusal, Slots, Source, StreakFit,
};

impl Table {
    pub(crate) fn vet_play(&self, slot: usize, target: Option<Seat>) -> Result<(), Refusal> {
        let held = self.piles.held(slot).ok_or(Refusal::NoSuchCard)?;
        match (held.needs_target(), target) {
            (true, None) => Err(Refusal::NeedsTarget),
            (false, Some(_)) => Err(Refusal::TakesNoTarget),
            (true, Some(seat)) if seat == YOU || !self.is_living(seat) => {
                Err(Refusal::NotALivingRival(seat))
            }
            (true, Some(_)) | (false, None) => Ok(()),
        }
    }

    /// Every legal slot and target.
    pub(crate) fn plays(&self) -> impl Iterator<Item = (usize, Option<Seat>)> {
        self.piles.in_hand().flat_map(|(slot, held)| {
            let ways = if held.needs_target() { usize::MAX } else { 1 };
            self.targets().take(ways).map(move |seat| (slot, held.needs_target().then_some(seat)))
        })
    }

    /// Plays a card, and the rest of the round.
    pub(crate) fn play(
        &mut self,
        slot: usize,
        target: Option<Seat>,
        luck: &mut Luck,
        emit: &mut impl Emit,
    ) {
        if self.would_close_bar(slot, target) {
            self.close_bar(emit);
        }
        self.play_on(slot, target, luck, emit);
    }

    /// [`Table::play`], for a caller who has seen to the bar.
    pub(crate) fn play_on(
        &mut self,
        slot: usize,
        target: Option<Seat>,
        luck: &mut Luck,
        emit: &mut impl Emit,
    ) {
        self.resolve(slot, target, |rolls| luck.dice.between(rolls.low, rolls.high), emit);
        if !self.is_over() {
            self.refill(luck, emit);
            self.finish_round(luck, emit);
        }
    }

    pub(crate) fn pass(&mut self, slots: Slots, luck: &mut Luck, emit: &mut impl Emit) {
        if self.pass_would_close_bar(slots) {
            self.close_bar(emit);
        }
        self.pass_on(slots, luck, emit);
    }

    /// [`Table::pass`], for a caller who has seen to the bar.
    pub(crate) fn pass_on(&mut self, slots: Slots, luck: &mut Luck, emit: &mut impl Emit) {
        let free = self.free_passes > 0;
        self.free_passes -= u32::from(free);
        for slot in slots.iter() {
            self.piles.aside |= self.piles.take(slot);
        }
        emit(self, Event::Passed { exchanged: slots.iter().count(), free });
        if free && self.charms.has(Charm::AceUpSleeve) {
            self.extra_steps += numbers::charm(Charm::AceUpSleeve);
            emit(self, Event::CharmFired { charm: Charm::AceUpSleeve });
        }
        self.refill(luck, emit);
        self.piles.discard |= std::mem::take(&mut self.piles.aside);
        if !free {
            self.finish_round(luck, emit);
        }
    }

    fn close_bar(&mut self, emit: &mut impl Emit) {
        self.bar_closed = true;
        emit(self, Event::BarClosed);
    }

    fn refill(&mut self, luck: &mut Luck, emit: &mut impl Emit) {
        for slot in 0..HAND_SIZE {
            if self.piles.hand[slot].is_some() {
                continue;
            }
            if self.piles.reshuffle() {
                emit(self, Event::Reshuffled { seat: YOU });
            }
            if let Some(card) = self.piles.draw_into(slot, &mut luck.draws) {
                emit(self, Event::Drew { slot, card });
            }
        }
    }

    /// All that the card in `slot` does at once. `roll` picks a CHAOS's number.
    pub(crate) fn resolve(
        &mut self,
        slot: usize,
        target: Option<Seat>,
        roll: impl FnOnce(crate::Amount) -> u32,
        emit: &mut impl Emit,
    ) {
        let Some(held) = self.piles.held(slot) else { return };
        let mut boosters = crate::Charms::default();
        let worth = self.worth(held, |source, _| {
            if let Source::Charm(charm) = source {
                boosters = boosters.with(charm);
            }
        });
        let roll = if held.card == Card::Chaos { roll(worth.rolls) } else { worth.rolls.high };

        let bit = self.piles.take(slot);
        let is_spent = held.card == Card::Repair && !held.is_trickier();
        *if is_spent { &mut self.piles.spent } else { &mut self.piles.discard } |= bit;
        emit(self, Event::Played { slot, card: held, target, percent: worth.percent });
        self.step(held.card, emit);
        if !boosters.is_empty() {
            boosters.iter().for_each(|charm| emit(self, Event::CharmFired { charm }));
        }
        self.act(held, target, worth, worth.at(roll), emit);
        self.reward_streak(emit);
    }

    fn step(&mut self, card: Card, emit: &mut impl Emit) {
        let broke = self.fit(card) == StreakFit::Breaks;
        if broke {
            self.clear_streak();
        }
        self.streak.push(card);
        emit(self, Event::StreakStep { length: self.streak.len(), broke });
        if broke && let Some(seat) = self.seat_with(Habit::Stickler) {
            emit(self, Event::HabitFired { seat });
            self.add_shield(seat, numbers::habit(Habit::Stickler), emit);
        }
    }

    fn clear_streak(&mut self) {
        self.streak.clear();
        self.extra_steps = 0;
    }

    fn act(
        &mut self,
        held: NightCard,
        target: Option<Seat>,
        worth: Worth,
        amount: u32,
        emit: &mut impl Emit,
    ) {
        let card = held.card;
        match card {
            Card::Attack | Card::Chaos | Card::Steal => {
                if card.is_hit() {
                    self.flask = 0;
                }
                let steals_face_down = card == Card::Steal && held.is_trickier();
                let healing = self.steal_healing(held);
                let thrust = Thrust { by: YOU, card, amount, healing, steals_face_down };
                for seat in self.targets().filter(|&seat| target.is_none_or(|aim| aim == seat)) {
                    if self.is_living(YOU) {
                        self.land(thrust, seat, emit);
                    }
                }
            }
            Card::Defense => {
                self.add_shield(YOU, amount, emit);
                if held.is_trickier() {
                    self.cost_rivals(Cause::Card(card), worth.boosted(SPIKES), emit);
                }
            }
            Card::Repair => {
                self.heal(YOU, amount, emit);
                if self.charms.has(Charm::HipFlask) {
                    self.flask += numbers::charm(Charm::HipFlask);
                    emit(self, Event::CharmFired { charm: Charm::HipFlask });
                }
            }
            Card::Trap | Card::Reflect => {
                if card == Card::Reflect {
                    self.fire(Charm::HandMirror, emit);
                }
                self.lay(YOU, self.as_face_down(held, amount), None, emit);
            }
        }
    }

    pub(crate) fn as_face_down(&self, held: NightCard, amount: u32) -> FaceDown {
        let mut laid = FaceDown::new(held.card, amount);
        if held.card == Card::Reflect {
            laid.strike *= self.charms.number(Charm::HandMirror).max(1);
        }
        if held.is_trickier() {
            laid.lasting = true;
            laid.catches_chaos = true;
            laid.springs = if held.card == Card::Reflect { REFLECT_SPRINGS } else { 1 };
        }
        laid
    }

    fn reward_streak(&mut self, emit: &mut impl Emit) {
        let length = self.streak.len() as u32;
        if length == THIRD && self.is_living(YOU) && self.fire(Charm::LuckyCherry, emit) {
            self.heal(YOU, numbers::charm(Charm::LuckyCherry), emit);
        }
        if length >= THIRD {
            self.charm_costs_rivals(Charm::Matchbook, emit);
        }
        if self.streak.is_full() {
            self.clear_streak();
            emit(self, Event::StreakCleared);
        }
    }
}
