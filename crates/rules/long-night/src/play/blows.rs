//! What cards do to whoever they meet. These rules are the same for the player and the rivals.

use game_core::Seat;

use super::cue::Cue;
use super::{Emit, FaceDown, Table, YOU};
use crate::content::Knack;
use crate::content::vocabulary::{Measure, Trigger};
use crate::numbers::BIG_BLOW;
use crate::{Card, Cause, Charm, Event, Fate};

/// An ATTACK, CHAOS or STEAL on its way.
#[derive(Clone, Copy)]
pub(super) struct Thrust {
    pub(super) by: Seat,
    pub(super) card: Card,
    pub(super) cause: Cause,
    pub(super) amount: u32,
    /// What a STEAL heals.
    pub(super) healing: u32,
    pub(super) steals_face_down: bool,
}

impl Thrust {
    pub(super) fn new(by: Seat, card: Card, cause: Cause, amount: u32) -> Self {
        Self { by, card, cause, amount, healing: 0, steals_face_down: false }
    }
}

/// What a blow lost on its way.
#[derive(Clone, Copy, Default)]
struct Softened {
    blocked: u32,
    absorbed: u32,
}

impl Table {
    pub(super) fn land(&mut self, thrust: Thrust, target: Seat, emit: &mut impl Emit) {
        let Thrust { by, card, .. } = thrust;
        let Some(block) = self.meet_face_down(thrust, target, emit) else { return };
        if !self.is_living(by) || !self.is_living(target) {
            return;
        }
        if self.standing(target).shield > 0 {
            if by == YOU && self.fire(Charm::SkeletonKey, emit) {
                self.take_shield(target, by, emit);
            } else if card == Card::Steal && self.knack(by) == Some(Knack::StealsShield) {
                emit(self, Event::HabitFired { seat: by });
                self.take_shield(target, by, emit);
            }
        }
        let amount = thrust.amount * self.exposure(target) / 100;
        let blocked = block.min(amount);
        let absorbed = if card.is_hit() { self.absorb(target, amount - blocked) } else { 0 };
        let (left, softened) = (amount - blocked - absorbed, Softened { blocked, absorbed });
        self.wound(target, Some(by), thrust.cause, left, softened, emit);

        if card == Card::Steal {
            self.profit(thrust, target, emit);
        } else if target == YOU {
            self.trigger(Trigger::Absorb, &Cue::about(by, absorbed), emit);
        } else if let Some(Knack::Answers(amount)) = self.knack(target)
            && self.is_living(target)
        {
            emit(self, Event::HabitFired { seat: target });
            let absorbed = self.absorb(YOU, amount);
            let softened = Softened { blocked: 0, absorbed };
            self.wound(YOU, Some(target), Cause::Habit, amount - absorbed, softened, emit);
            self.trigger(Trigger::Absorb, &Cue::about(target, absorbed), emit);
        }
    }

    /// Spends shield on a hit, and returns how much.
    fn absorb(&mut self, seat: Seat, amount: u32) -> u32 {
        let shield = &mut self.standings[seat.index()].shield;
        let absorbed = amount.min(*shield);
        *shield -= absorbed;
        absorbed
    }

    /// What follows a STEAL that has landed.
    fn profit(&mut self, Thrust { by, healing, .. }: Thrust, target: Seat, emit: &mut impl Emit) {
        self.heal(by, healing, emit);
        if by == YOU {
            self.trigger(Trigger::Steal, &Cue::about(target, 0), emit);
        } else if matches!(self.knack(by), Some(Knack::StealsChips(_))) && self.chips > 0 {
            emit(self, Event::HabitFired { seat: by });
            self.opponent_mut(by).chips_taken += 1;
            self.add_chips(-1, emit);
        }
    }

    /// Springs or wrecks the target's face-down card. Returns what it blocks, or none if it stops
    /// the thrust altogether.
    fn meet_face_down(&mut self, thrust: Thrust, seat: Seat, emit: &mut impl Emit) -> Option<u32> {
        let Some(laid) = self.face_down[seat.index()] else { return Some(0) };
        if thrust.steals_face_down || !laid.catches(thrust.card) {
            let fate = if thrust.steals_face_down { Fate::Stolen } else { Fate::Wrecked };
            self.turn_over(seat, fate, emit);
            if thrust.by == YOU {
                self.trigger(Trigger::Wreck, &Cue::about(seat, laid.strike), emit);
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
        let returned = if laid.returns { thrust.amount } else { 0 };
        self.hurt(thrust.by, Some(seat), Cause::of(laid.design), laid.strike + returned, emit);
        if seat == YOU {
            self.tally.springs += 1;
            self.poison(thrust.by, laid.poison, emit);
            self.trigger(Trigger::Spring, &Cue::about(thrust.by, 0), emit);
        }
        let stopped = seat == YOU && laid.card == Card::Trap && self.fire(Charm::Mousetrap, emit);
        (!stopped).then_some(laid.block.max(returned))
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
            self.trigger(Trigger::Set, &Cue::NONE, emit);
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

    pub(super) fn poison(&mut self, seat: Seat, amount: u32, emit: &mut impl Emit) {
        if amount > 0 && self.is_living(seat) {
            let total = (self.opponent(seat).poison + amount).min(self.terms.poison_cap);
            self.opponent_mut(seat).poison = total;
            emit(self, Event::Poisoned { seat, total });
        }
    }

    pub(super) fn add_chips(&mut self, change: i32, emit: &mut impl Emit) {
        self.chips = self.chips.saturating_add_signed(change);
        emit(self, Event::Chips { change, total: self.chips });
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
        let amount = amount * self.exposure(seat) / 100;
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
        if seat == YOU {
            self.tally.hp_lost += amount;
        } else {
            self.tally.biggest_blow = self.tally.biggest_blow.max(amount);
        }
        emit(self, Event::Hurt { seat, by, cause, amount, blocked, absorbed });
        if seat == YOU {
            if hp == 0 && self.fire(Charm::SmellingSalts, emit) {
                let amount = Charm::SmellingSalts.number();
                self.charms = self.charms.without(Charm::SmellingSalts);
                self.standings[0].hp = amount;
                emit(self, Event::Healed { seat, amount });
            }
        } else if hp == 0 {
            self.knock_out(seat, emit);
        } else if by == Some(YOU) && amount > 0 && hp <= self.charms.number(Charm::CigarCutter) {
            emit(self, Event::CharmFired { charm: Charm::CigarCutter });
            self.wound(seat, by, Cause::Charm(Charm::CigarCutter), hp, Softened::default(), emit);
        } else if amount >= BIG_BLOW {
            self.rattle(seat, emit);
        }
    }

    fn knock_out(&mut self, seat: Seat, emit: &mut impl Emit) {
        self.standings[seat.index()].shield = 0;
        self.face_down[seat.index()] = None;
        self.opponent_mut(seat).hidden = None;
        emit(self, Event::Out { seat, rival: self.opponent(seat).rival });
        if let Some(Knack::StealsChips(tip)) = self.knack(seat) {
            self.add_chips((self.opponent(seat).chips_taken + tip) as i32, emit);
        }
    }

    fn rattle(&mut self, seat: Seat, emit: &mut impl Emit) {
        let opponent = self.opponent_mut(seat);
        match opponent.rival.knack() {
            Knack::Fumbles if !opponent.rattled => opponent.rattled = true,
            Knack::Gains(ratio) if ratio.of == Measure::TheirMomentum && opponent.momentum > 0 => {
                opponent.momentum = 0;
            }
            _ => return,
        }
        emit(self, Event::HabitFired { seat });
    }

    /// In the second edition, what can't heal the player becomes shield.
    pub(super) fn heal(&mut self, seat: Seat, offered: u32, emit: &mut impl Emit) {
        if !self.is_living(seat) {
            return;
        }
        let is_dry = seat == YOU && (self.bar_closed || self.is_last_orders());
        let standing = &mut self.standings[seat.index()];
        let amount = if is_dry { 0 } else { offered.min(standing.max_hp - standing.hp) };
        if amount > 0 {
            standing.hp += amount;
            emit(self, Event::Healed { seat, amount });
        }
        if seat == YOU && self.is_second_edition() {
            self.add_shield(YOU, offered - amount, emit);
        }
    }

    /// Raises a shield as far as it may go, and returns by how much.
    fn raise_shield(&mut self, seat: Seat, amount: u32) -> u32 {
        let cap = if seat == YOU { self.terms.shield_cap } else { u32::MAX };
        let shield = &mut self.standings[seat.index()].shield;
        let amount = amount.min(cap.saturating_sub(*shield));
        *shield += amount;
        amount
    }

    pub(super) fn add_shield(&mut self, seat: Seat, amount: u32, emit: &mut impl Emit) {
        let amount = self.raise_shield(seat, amount);
        if amount > 0 {
            emit(self, Event::Shielded { seat, amount });
        }
    }

    fn take_shield(&mut self, seat: Seat, by: Seat, emit: &mut impl Emit) {
        let amount = std::mem::take(&mut self.standings[seat.index()].shield);
        self.raise_shield(by, amount);
        emit(self, Event::ShieldTaken { seat, by, amount });
    }
}
