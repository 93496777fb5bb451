//! The rest of a round: the tab, and each rival's turn.

use game_core::Seat;

use super::blows::Thrust;
use super::rivals::scaled;
use super::{Emit, Luck, Table, YOU};
use crate::{Card, Cause, Charm, Event, Fate, Habit, NightCard, numbers};

impl Table {
    pub(super) fn finish_round(&mut self, luck: &mut Luck, emit: &mut impl Emit) {
        if self.full_tab(self.round) > 0 {
            self.fire(Charm::PocketWatch, emit);
            self.hurt(YOU, None, Cause::Tab, self.tab_in(self.round), emit);
        }
        for seat in self.targets() {
            self.rival_turn(seat, luck, emit);
        }
        if !self.is_over() {
            self.expire(YOU, emit);
            self.round += 1;
            emit(self, Event::RoundBegan { round: self.round });
        }
    }

    fn rival_turn(&mut self, seat: Seat, luck: &mut Luck, emit: &mut impl Emit) {
        let goes_on = |table: &Self| table.is_living(seat) && table.is_living(YOU);
        let poison = self.opponent(seat).poison;
        if goes_on(self) && poison > 0 {
            emit(self, Event::CharmFired { charm: Charm::PoisonRing });
            self.hurt(seat, Some(YOU), Cause::Charm(Charm::PoisonRing), poison, emit);
        }
        if goes_on(self)
            && let Some(expired) = self.expire(seat, emit)
            && self.has_habit(seat, Habit::Ominous)
        {
            emit(self, Event::HabitFired { seat });
            let strike = expired.strike * numbers::habit(Habit::Ominous) / 100;
            self.hurt(YOU, Some(seat), Cause::Card(expired.card), strike, emit);
        }
        if goes_on(self) {
            self.play_announced(seat, luck, emit);
        }
        let tab = self.full_tab(self.round) * self.charms.number(Charm::Hourglass);
        if goes_on(self) && tab > 0 {
            emit(self, Event::CharmFired { charm: Charm::Hourglass });
            self.hurt(seat, Some(YOU), Cause::Charm(Charm::Hourglass), tab, emit);
        }
        if goes_on(self) {
            let shuffled = self.opponent_mut(seat).pick_next(&mut luck.tells);
            if shuffled {
                emit(self, Event::Reshuffled { seat });
            }
            emit(self, Event::Told { seat, gesture: self.opponent(seat).next / 2 });
        }
    }

    fn play_announced(&mut self, seat: Seat, luck: &mut Luck, emit: &mut impl Emit) {
        let place = self.opponent(seat).next;
        let card = self.opponent(seat).card(place);
        if std::mem::take(&mut self.opponent_mut(seat).rattled) {
            self.opponent_mut(seat).played |= 1 << place;
            return emit(self, Event::Fumbled { seat, card });
        }
        if NightCard::plain(card).lies_face_down() {
            self.set_announced(seat, emit);
        } else {
            self.opponent_mut(seat).played |= 1 << place;
            emit(self, Event::RivalPlayed { seat, card: Some(card) });
        }

        let rolls = numbers::card(card, None);
        let amount = self.rival_number(seat, card, luck.dice.between(rolls.low, rolls.high));
        let healing = scaled(numbers::steal_healing(None), self.force(seat));
        self.opponent_mut(seat).momentum += 1;
        match card {
            Card::Attack | Card::Chaos | Card::Steal => {
                let thrust = Thrust { by: seat, card, amount, healing, steals_face_down: false };
                self.land(thrust, YOU, emit);
            }
            Card::Defense => self.add_shield(seat, amount, emit),
            Card::Repair => self.heal(seat, amount, emit),
            Card::Trap | Card::Reflect => {}
        }
    }

    /// The card counts as played only once it lies there, so that no view in between gives it away.
    fn set_announced(&mut self, seat: Seat, emit: &mut impl Emit) {
        self.turn_over(seat, Fate::Replaced, emit);
        let opponent = *self.opponent(seat);
        let (place, card) = (opponent.next, opponent.card(opponent.next));
        let shown = self.charms.has(Charm::Monocle) || self.charms.has(Charm::MarkedDeck);
        let hidden = Some(place).filter(|_| !shown && opponent.would_hide(place));
        emit(self, Event::RivalPlayed { seat, card: hidden.is_none().then_some(card) });
        self.opponent_mut(seat).laid_force = self.force(seat);
        self.opponent_mut(seat).played |= 1 << place;
        self.lay(seat, self.rival_face_down(seat, card), hidden, emit);
    }
}
