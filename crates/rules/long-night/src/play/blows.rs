//! What cards do to whoever they meet. These rules are the same for the player and the rivals.

use game_core::Seat;

use super::{Emit, FaceDown, Table, YOU};
use crate::numbers::{self, BIG_BLOW};
use crate::{Card, Cause, Charm, Event, Fate, Habit};

/// An ATTACK, CHAOS or STEAL on its way.
#[derive(Clone, Copy)]
pub(super) struct Thrust {
    pub(super) by: Seat,
    pub(super) card: Card,
    pub(super) amount: u32,
    /// What a STEAL heals.
    pub(super) healing: u32,
    /// It is a trickier STEAL.
    pub(super) steals_face_down: bool,
}

/// What a blow lost on its way.
#[derive(Clone, Copy, Default)]
struct Softened {
    blocked: u32,
    absorbed: u32,
}

impl Table {
    pub(super) fn land(&mut self, thrust: Thrust, target: Seat, emit: &mut impl Emit) {
        let Thrust { by, card, amount, .. } = thrust;
        let Some(block) = self.meet_face_down(thrust, target, emit) else { return };
        if !self.is_living(by) || !self.is_living(target) {
            return;
        }
        if self.standing(target).shield > 0 {
            if by == YOU && self.fire(Charm::SkeletonKey, emit) {
                self.take_shield(target, by, emit);
            } else if card == Card::Steal && self.has_habit(by, Habit::Pickpocket) {
                emit(self, Event::HabitFired { seat: by });
                self.take_shield(target, by, emit);
            }
        }
        let blocked = block.min(amount);
        let shield = &mut self.standings[target.index()].shield;
        let absorbed = if card.is_hit() { (amount - blocked).min(*shield) } else { 0 };
        *shield -= absorbed;
        let (left, softened) = (amount - blocked - absorbed, Softened { blocked, absorbed });
        self.wound(target, Some(by), Cause::Card(card), left, softened, emit);

        if card == Card::Steal {
            self.heal(by, thrust.healing, emit);
            if by == YOU && self.is_living(target) && self.fire(Charm::PoisonRing, emit) {
                self.opponent_mut(target).poison += numbers::charm(Charm::PoisonRing);
                emit(self, Event::Poisoned { seat: target, total: self.opponent(target).poison });
            }
        }
        if target == YOU && absorbed > 0 && !self.is_over() && self.fire(Charm::IronCorset, emit) {
            self.hurt(by, Some(YOU), Cause::Charm(Charm::IronCorset), absorbed, emit);
        }
    }

    /// Springs or wrecks the target's face-down card. Returns what it blocks, or none if it stops
    /// the thrust altogether.
    fn meet_face_down(&mut self, thrust: Thrust, seat: Seat, emit: &mut impl Emit) -> Option<u32> {
        let Some(laid) = self.face_down[seat.index()] else { return Some(0) };
        if thrust.steals_face_down || !laid.catches(thrust.card) {
            let fate = if thrust.steals_face_down { Fate::Stolen } else { Fate::Wrecked };
            self.turn_over(seat, fate, emit);
            if thrust.by == YOU && self.fire(Charm::MarkedDeck, emit) {
                self.hurt(seat, Some(YOU), Cause::Charm(Charm::MarkedDeck), laid.strike, emit);
            }
            if thrust.steals_face_down {
                self.lay(thrust.by, FaceDown { lasting: false, ..laid }, None, emit);
            }
            return Some(0);
        }
        if laid.springs > 1 {
            self.face_down[seat.index()] = Some(FaceDown { springs: laid.springs - 1, ..laid });
            emit(self, Event::Turned { seat, card: laid.card, fate: Fate::Sprung });
        } else {
            self.turn_over(seat, Fate::Sprung, emit);
        }
        self.hurt(thrust.by, Some(seat), Cause::Card(laid.card), laid.strike, emit);
        let stopped = seat == YOU && laid.card == Card::Trap && self.fire(Charm::Mousetrap, emit);
        (!stopped).then_some(laid.block)
    }

    /// Sets a card before `seat`. `hidden` is its place in a rival's deck, if it is a mystery.
    pub(super) fn lay(
        &mut self,
        seat: Seat,
        laid: FaceDown,
        hidden: Option<usize>,
        emit: &mut impl Emit,
    ) {
        self.turn_over(seat, Fate::Replaced, emit);
        self.face_down[seat.index()] = Some(laid);
        if seat != YOU {
            self.opponent_mut(seat).hidden = hidden;
        }
        emit(self, Event::Laid { seat, card: hidden.is_none().then_some(laid.card) });
        if seat == YOU {
            self.charm_costs_rivals(Charm::BlackCat, emit);
        }
    }

    pub(super) fn turn_over(&mut self, seat: Seat, fate: Fate, emit: &mut impl Emit) {
        let Some(laid) = self.face_down[seat.index()].take() else { return };
        if seat != YOU {
            self.opponent_mut(seat).hidden = None;
        }
        emit(self, Event::Turned { seat, card: laid.card, fate });
    }

    /// Clears the card before `seat` unless it lasts, and returns it.
    pub(super) fn expire(&mut self, seat: Seat, emit: &mut impl Emit) -> Option<FaceDown> {
        let laid = self.face_down[seat.index()].filter(|laid| !laid.lasting)?;
        self.turn_over(seat, Fate::Expired, emit);
        Some(laid)
    }

    pub(super) fn charm_costs_rivals(&mut self, charm: Charm, emit: &mut impl Emit) {
        if self.charms.has(charm) && !self.is_over() {
            emit(self, Event::CharmFired { charm });
            self.cost_rivals(Cause::Charm(charm), numbers::charm(charm), emit);
        }
    }

    pub(super) fn cost_rivals(&mut self, cause: Cause, amount: u32, emit: &mut impl Emit) {
        for seat in self.targets() {
            self.hurt(seat, Some(YOU), cause, amount, emit);
        }
    }

    /// A blow that nothing softens.
    pub(super) fn hurt(
        &mut self,
        seat: Seat,
        by: Option<Seat>,
        cause: Cause,
        amount: u32,
        emit: &mut impl Emit,
    ) {
        if amount > 0 && self.is_living(seat) {
            self.wound(seat, by, cause, amount, Softened::default(), emit);
        }
    }

    fn wound(
        &mut self,
        seat: Seat,
        by: Option<Seat>,
        cause: Cause,
        amount: u32,
        Softened { blocked, absorbed }: Softened,
        emit: &mut impl Emit,
    ) {
        let hp = self.standing(seat).hp.saturating_sub(amount);
        self.standings[seat.index()].hp = hp;
        emit(self, Event::Hurt { seat, by, cause, amount, blocked, absorbed });
        if seat == YOU {
            if hp == 0 && self.fire(Charm::SmellingSalts, emit) {
                let amount = numbers::charm(Charm::SmellingSalts);
                self.charms = self.charms.without(Charm::SmellingSalts);
                self.standings[0].hp = amount;
                emit(self, Event::Healed { seat, amount });
            }
        } else if hp == 0 {
            self.knock_out(seat, emit);
        } else if by == Some(YOU) && amount > 0 && hp <= self.charms.number(Charm::CigarCutter) {
            emit(self, Event::CharmFired { charm: Charm::CigarCutter });
            self.hurt(seat, by, Cause::Charm(Charm::CigarCutter), hp, emit);
        } else if amount >= BIG_BLOW {
            self.rattle(seat, emit);
        }
    }

    fn knock_out(&mut self, seat: Seat, emit: &mut impl Emit) {
        self.standings[seat.index()].shield = 0;
        self.face_down[seat.index()] = None;
        self.opponent_mut(seat).hidden = None;
        emit(self, Event::Out { seat, rival: self.opponent(seat).rival });
    }

    fn rattle(&mut self, seat: Seat, emit: &mut impl Emit) {
        let opponent = self.opponent_mut(seat);
        let habit = opponent.rival.habit();
        if habit == Habit::Nervous && !opponent.rattled {
            opponent.rattled = true;
        } else if habit == Habit::Crescendo && opponent.momentum > 0 {
            opponent.momentum = 0;
        } else {
            return;
        }
        emit(self, Event::HabitFired { seat });
    }

    pub(super) fn heal(&mut self, seat: Seat, amount: u32, emit: &mut impl Emit) {
        let standing = &mut self.standings[seat.index()];
        let amount = amount.min(standing.max_hp - standing.hp);
        if amount > 0 && standing.hp > 0 && !(seat == YOU && self.bar_closed) {
            standing.hp += amount;
            emit(self, Event::Healed { seat, amount });
        }
    }

    pub(super) fn add_shield(&mut self, seat: Seat, amount: u32, emit: &mut impl Emit) {
        self.standings[seat.index()].shield += amount;
        emit(self, Event::Shielded { seat, amount });
    }

    fn take_shield(&mut self, seat: Seat, by: Seat, emit: &mut impl Emit) {
        let amount = std::mem::take(&mut self.standings[seat.index()].shield);
        self.standings[by.index()].shield += amount;
        emit(self, Event::ShieldTaken { seat, by, amount });
    }
}
