//! The player's turn.

use game_core::Seat;

use super::cue::Cue;
use super::{Bet, BetState, Emit, Luck, Table, YOU};
use crate::content::Knack;
use crate::content::vocabulary::{Effect, Trigger};
use crate::{Amount, Card, Charms, Event, HAND_SIZE, Keyword, Refusal, Slots, Source, StreakFit};

impl Table {
    /// What happens as the player sits down.
    pub(crate) fn open(&mut self, emit: &mut impl Emit) {
        self.trigger(Trigger::Sit, &Cue::NONE, emit);
    }

    pub(crate) fn vet_play(&self, slot: usize, target: Option<Seat>) -> Result<(), Refusal> {
        self.piles.held(slot).ok_or(Refusal::NoSuchCard)?;
        match (self.needs_target(slot), target) {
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
        self.piles.in_hand().flat_map(|(slot, _)| {
            let is_aimed = self.needs_target(slot);
            let ways = if is_aimed { usize::MAX } else { 1 };
            self.targets().take(ways).map(move |seat| (slot, is_aimed.then_some(seat)))
        })
    }

    /// Plays a card, and the rest of the round unless it is quick.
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
        let roll = |rolls: Amount| luck.dice.between(rolls.low, rolls.high);
        let is_quick = self.resolve(slot, target, roll, emit);
        if self.is_over() {
            return;
        }
        self.refill(luck, emit);
        if is_quick {
            emit(self, Event::PlaysAgain);
        } else {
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
        self.tally.has_passed = true;
        self.judge_bet(emit);
        if free {
            self.trigger(Trigger::FreePass, &Cue::NONE, emit);
        }
        self.refill(luck, emit);
        self.piles.discard |= std::mem::take(&mut self.piles.aside);
        if !free {
            self.finish_round(luck, emit);
        }
    }

    pub(crate) fn close_bar(&mut self, emit: &mut impl Emit) {
        (self.bar_closed, self.shield_at_closing) = (true, self.you().shield);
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
                self.piles.held_since[slot] = self.round;
                emit(self, Event::Drew { slot, card });
            }
        }
    }

    /// Does all that the card in `slot` does at once, and says whether it was quick. `roll` picks
    /// a CHAOS's number.
    pub(crate) fn resolve(
        &mut self,
        slot: usize,
        target: Option<Seat>,
        roll: impl FnOnce(Amount) -> u32,
        emit: &mut impl Emit,
    ) -> bool {
        let mut boosters = Charms::default();
        let worth = self.worth(slot, |source, _| {
            if let Source::Charm(charm) = source {
                boosters = boosters.with(charm);
            }
        });
        let (Some(worth), Some(held)) = (worth, self.piles.held(slot)) else { return false };
        let (mut cue, effects) = (worth.cue, worth.acts.face().effects);
        let is_rolled = cue.card == Some(Card::Chaos);
        cue.number = worth.at(if is_rolled { roll(worth.rolls) } else { worth.rolls.high });
        cue.seat = target.unwrap_or(YOU);
        if effects.contains(&Effect::BurnStale) {
            cue.stale = self.stale(slot);
        }
        if let Some(charm) = self.doubler(&cue) {
            boosters = boosters.with(charm);
        }

        self.take_from_hand(&cue);
        emit(self, Event::Played { slot, card: held, target, percent: cue.percent });
        self.step(&cue, emit);
        if cue.own_place.is_none() {
            emit(self, Event::Copied { card: worth.acts });
        }
        boosters.iter().for_each(|charm| emit(self, Event::CharmFired { charm }));
        self.act(effects, &cue, emit);
        if held.keywords().has(Keyword::Keep) {
            emit(self, Event::Kept { slot });
        } else if held.keywords().has(Keyword::Burn) {
            self.burnt(slot, held, emit);
        }
        self.reward_streak(&cue, emit);
        self.judge_bet(emit);
        cue.is_quick
    }

    /// Moves the card to its pile, and uses up whatever was waiting for it.
    fn take_from_hand(&mut self, cue: &Cue) {
        let Some(place) = self.piles.hand[cue.slot] else { return };
        let held = self.piles.deck[usize::from(place)];
        if held.keywords().has(Keyword::Burn) {
            self.piles.spent |= self.piles.take(cue.slot);
        } else if !held.keywords().has(Keyword::Keep) {
            self.piles.discard |= self.piles.take(cue.slot);
        }
        if !matches!(held.face().effects, [Effect::Copy]) {
            self.last_played = Some(place);
        }
        if cue.card.is_some_and(Card::is_hit) {
            self.flask = 0;
        }
        self.plays_twice = false;
        self.quick_spent |= cue.is_quick;
        self.tally.cards += 1;
        self.tally.types |= held.card().map_or(0, |card| 1 << card as u8);
    }

    fn step(&mut self, cue: &Cue, emit: &mut impl Emit) {
        let broke = cue.fit == StreakFit::Breaks;
        if broke {
            self.clear_streak();
        }
        self.streak.push(cue.suit);
        emit(self, Event::StreakStep { length: self.streak.len(), broke });
        if !broke {
            return;
        }
        for seat in self.targets() {
            if let Some(Knack::ShieldOnBreak(shield)) = self.knack(seat) {
                emit(self, Event::HabitFired { seat });
                self.add_shield(seat, shield, emit);
            }
        }
        self.trigger(Trigger::Break, &Cue::NONE, emit);
    }

    fn clear_streak(&mut self) {
        self.streak.clear();
        self.extra_steps = 0;
    }

    fn act(&mut self, effects: &[Effect], cue: &Cue, emit: &mut impl Emit) {
        for time in 0..cue.times {
            if time > 0 {
                if self.is_over() || !self.is_living(cue.seat) {
                    return;
                }
                emit(self, Event::Repeated);
            }
            for &effect in effects.iter().filter(|effect| time == 0 || !effect.is_done_once()) {
                if self.is_living(YOU) {
                    self.apply(effect, cue, emit);
                }
            }
        }
    }

    fn reward_streak(&mut self, cue: &Cue, emit: &mut impl Emit) {
        self.trigger(Trigger::Play, cue, emit);
        self.trigger(Trigger::Streak, cue, emit);
        if self.streak.len() == self.streak_length() {
            self.clear_streak();
            self.tally.has_finished_streak = true;
            emit(self, Event::StreakCleared);
        }
    }

    /// The wager that was laid on this table, as it stands.
    pub fn bet(&self) -> Option<Bet> {
        let bet = self.bet?;
        Some(Bet { state: bet.state, ..bet.judged(&self.tally, self.round, self.is_won()) })
    }

    pub(super) fn judge_bet(&mut self, emit: &mut impl Emit) {
        let Some(bet) = self.bet.filter(|bet| bet.state == BetState::Open) else { return };
        let bet = bet.judged(&self.tally, self.round, self.is_won());
        self.bet = Some(bet);
        match bet.state {
            BetState::Open => {}
            BetState::Met => emit(self, Event::WagerMet { wager: bet.wager }),
            BetState::Lost => emit(self, Event::WagerLost { wager: bet.wager }),
        }
    }
}
