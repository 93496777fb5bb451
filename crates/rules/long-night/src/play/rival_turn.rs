//! The rest of a round: the tab, and each rival's turn.

use game_core::Seat;

use super::blows::Thrust;
use super::cue::Cue;
use super::rivals::scaled;
use super::{Emit, Luck, Table, YOU};
use crate::content::Knack;
use crate::content::vocabulary::Trigger;
use crate::numbers::RIVAL_STEAL_HEALING;
use crate::{Card, Cause, Charm, Event, Fate, NightCard};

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
            if let Some(laid) = self.expire(YOU, emit) {
                for seat in self.targets() {
                    self.hurt(
                        seat,
                        Some(YOU),
                        Cause::of(laid.design),
                        laid.fuse * laid.springs,
                        emit,
                    );
                }
            }
            self.trigger(Trigger::RoundEnd, &Cue::NONE, emit);
        }
        if !self.is_over() {
            (self.round, self.quick_spent) = (self.round + 1, false);
            emit(self, Event::RoundBegan { round: self.round });
            if self.terms.last_orders == Some(self.round) && !self.bar_closed {
                emit(self, Event::LastOrders);
            }
        }
        self.judge_bet(emit);
    }

    pub(super) fn suffer_poison(&mut self, seat: Seat, emit: &mut impl Emit) {
        let poison = self.opponent(seat).poison;
        if poison == 0 {
            return;
        }
        // The first edition's only poison is the ring's.
        let cause = if self.is_second_edition() {
            Cause::Poison
        } else {
            emit(self, Event::CharmFired { charm: Charm::PoisonRing });
            Cause::Charm(Charm::PoisonRing)
        };
        self.hurt(seat, Some(YOU), cause, poison, emit);
    }

    fn rival_turn(&mut self, seat: Seat, luck: &mut Luck, emit: &mut impl Emit) {
        let goes_on = |table: &Self| table.is_living(seat) && table.is_living(YOU);
        if goes_on(self) {
            self.suffer_poison(seat, emit);
        }
        if goes_on(self)
            && let Some(expired) = self.expire(seat, emit)
            && let Some(Knack::Haunts(percent)) = self.knack(seat)
        {
            emit(self, Event::HabitFired { seat });
            let strike = expired.strike * percent / 100;
            self.hurt(YOU, Some(seat), Cause::Card(expired.card), strike, emit);
        }
        if goes_on(self) {
            self.play_announced(seat, luck, emit);
        }
        self.trigger(Trigger::TheirTurn, &Cue::about(seat, 0), emit);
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
            let opponent = self.opponent_mut(seat);
            opponent.played |= 1 << place;
            // Dropping one of a pair gives the other away.
            opponent.hidden = opponent.hidden.filter(|&hidden| hidden != place ^ 1);
            return emit(self, Event::Fumbled { seat, card });
        }
        if NightCard::plain(card).lies_face_down() {
            self.set_announced(seat, emit);
        } else {
            self.opponent_mut(seat).played |= 1 << place;
            emit(self, Event::RivalPlayed { seat, card: Some(card) });
        }

        let rolls = NightCard::plain(card).printed();
        let amount = self.rival_number(seat, card, luck.dice.between(rolls.low, rolls.high));
        let healing = scaled(RIVAL_STEAL_HEALING, self.force(seat));
        let thrust = Thrust { healing, ..Thrust::new(seat, card, Cause::Card(card), amount) };
        self.opponent_mut(seat).momentum += 1;
        for time in 0..self.rival_times(seat) {
            if time > 0 && !self.is_over() {
                emit(self, Event::HabitFired { seat });
            }
            match card {
                _ if self.is_over() => {}
                Card::Attack | Card::Chaos | Card::Steal => self.land(thrust, YOU, emit),
                Card::Defense => self.add_shield(seat, amount, emit),
                Card::Repair => self.heal(seat, amount, emit),
                Card::Trap | Card::Reflect => {}
            }
        }
    }

    /// The card counts as played only once it lies there, so that no view in between gives it away.
    fn set_announced(&mut self, seat: Seat, emit: &mut impl Emit) {
        self.turn_over(seat, Fate::Replaced, emit);
        let opponent = *self.opponent(seat);
        let (place, card) = (opponent.next, opponent.card(opponent.next));
        let shown = opponent.is_known
            || self.charms.has(Charm::Monocle)
            || self.charms.has(Charm::MarkedDeck);
        let hidden = Some(place).filter(|_| !shown && opponent.would_hide(place));
        emit(self, Event::RivalPlayed { seat, card: hidden.is_none().then_some(card) });
        self.opponent_mut(seat).laid_force = self.force(seat);
        self.opponent_mut(seat).played |= 1 << place;
        self.lay(seat, self.rival_face_down(seat, card), hidden, emit);
    }
}
