//! The vocabulary at work: what its measures count, what its effects do, and when charms wake.

use game_core::Seat;

use super::blows::Thrust;
use super::cue::Cue;
use super::{Emit, FaceDown, Table, YOU};
use crate::content::vocabulary::{
    Effect, Measure, Ratio, Rule, Snare, Sum, Tell, Trigger, When, Who,
};
use crate::{Card, Cause, Charm, Event, Keyword, NightCard, Slots, StreakFit};

impl Table {
    pub(super) fn measure(&self, ratio: Ratio, cue: &Cue) -> u32 {
        let you = self.you();
        let others = || self.piles.in_hand().filter(|&(slot, _)| slot != cue.slot);
        let count = match ratio.of {
            Measure::Shield => you.shield,
            Measure::Chips => self.chips,
            Measure::MissingHp => you.max_hp - you.hp,
            Measure::Stored => self.flask,
            Measure::Tab => self.full_tab(self.round),
            Measure::Blow => cue.blow,
            Measure::BiggestHit => self.tally.biggest_blow,
            Measure::Streak => self.streak.len() as u32,
            Measure::Stale => self.stale(cue.slot).iter().count() as u32,
            Measure::TypesLacked => self.piles.types_lacked(),
            Measure::TypeHeld => others()
                .filter(|(_, it)| cue.card.is_some() && it.card() == cue.card)
                .count() as u32,
            Measure::RoundsHeld => self.round - self.piles.held_since[cue.slot],
            Measure::RoundsGone => self.round - 1,
            Measure::RivalsOut => (self.opponents.len() - self.targets().count()) as u32,
            Measure::TheirShield => self.standing(cue.seat).shield,
            Measure::TheirPoison => self.opponent(cue.seat).poison,
            Measure::TheirMomentum => self.opponent(cue.seat).momentum,
        };
        (count * ratio.times / ratio.per).min(ratio.cap)
    }

    /// The held cards, besides the one in `slot`, whose types are in the streak.
    pub(super) fn stale(&self, slot: usize) -> Slots {
        let is_stale = |it: NightCard| it.suit().is_some() && self.streak.contains(&it.suit());
        let stale = self.piles.in_hand().filter(|&(other, it)| other != slot && is_stale(it));
        stale.map(|(other, _)| other).collect()
    }

    pub(super) fn sum(&self, sum: Sum, cue: &Cue) -> u32 {
        match sum {
            Sum::Number => cue.number,
            Sum::Just(number) => number,
            Sum::Boosted(number) => number * cue.percent / 100,
            Sum::Of(ratio) => self.measure(ratio, cue),
        }
    }

    pub(super) fn holds(&self, when: When, cue: &Cue) -> bool {
        match when {
            When::Always => true,
            When::Type(card) => cue.card == Some(card),
            When::Quick => cue.is_quick,
            When::FirstCard => self.tally.cards == 0,
            When::Repeats => self.repeats(cue.suit),
            When::Breaks => cue.fit == StreakFit::Breaks,
            When::Completes => cue.fit == StreakFit::Completes,
            When::StreakIs(length) => self.streak.len() == length,
            When::StreakFrom(length) => self.streak.len() >= length,
            When::HpAtMost(hp) => self.you().hp <= hp,
            When::RoundEvery(rounds) => self.round.is_multiple_of(rounds),
        }
    }

    /// Wakes the charms that wait for `trigger`.
    pub(super) fn trigger(&mut self, trigger: Trigger, cue: &Cue, emit: &mut impl Emit) {
        for charm in self.charms.iter() {
            let Rule::On(on, when, effects) = charm.row().rule else { continue };
            if on != trigger || !self.holds(when, cue) || !self.can_do(effects[0], cue) {
                continue;
            }
            emit(self, Event::CharmFired { charm });
            let cue = Cue { cause: Cause::Charm(charm), ..*cue };
            effects.iter().for_each(|&effect| self.apply(effect, &cue, emit));
        }
    }

    /// Whether a charm's effect has anyone to act on, and anything to do.
    fn can_do(&self, effect: Effect, cue: &Cue) -> bool {
        let has_subject = match effect {
            Effect::Cost(who, _) | Effect::Poison(who, _) => self.reached(who, cue).count() > 0,
            _ => true,
        };
        has_subject && self.is_living(YOU) && self.sum(effect.sum(), cue) > 0
    }

    fn reached(&self, who: Who, cue: &Cue) -> impl Iterator<Item = Seat> + use<> {
        let aim = cue.seat;
        self.targets().filter(move |&seat| who == Who::Every || seat == aim)
    }

    pub(super) fn apply(&mut self, effect: Effect, cue: &Cue, emit: &mut impl Emit) {
        match effect {
            Effect::Hit(who) => {
                let card = if cue.card == Some(Card::Chaos) { Card::Chaos } else { Card::Attack };
                self.thrust(who, Thrust::new(YOU, card, cue.cause, cue.number), cue, emit);
            }
            Effect::Take { healing, steals_face_down } => {
                let thrust = Thrust::new(YOU, Card::Steal, cue.cause, cue.number);
                let healing = self.steal_healing(healing[usize::from(cue.is_bigger)]);
                self.thrust(Who::Aimed, Thrust { healing, steals_face_down, ..thrust }, cue, emit);
            }
            Effect::Cost(who, sum) => {
                let amount = self.sum(sum, cue);
                for seat in self.reached(who, cue) {
                    self.hurt(seat, Some(YOU), cue.cause, amount, emit);
                }
            }
            Effect::Poison(who, sum) => {
                for seat in self.reached(who, cue) {
                    self.poison(seat, self.sum(sum, &Cue { seat, ..*cue }), emit);
                    if cue.card == Some(Card::Steal) {
                        self.trigger(Trigger::Steal, &Cue::about(seat, 0), emit);
                    }
                }
            }
            Effect::Shield(sum) => self.add_shield(YOU, self.sum(sum, cue), emit),
            Effect::Heal(sum) => self.heal(YOU, self.sum(sum, cue), emit),
            Effect::Set(snare) => {
                if cue.card == Some(Card::Reflect) {
                    self.fire(Charm::HandMirror, emit);
                }
                self.lay(YOU, self.as_face_down(snare, cue), None, emit);
            }
            Effect::PayHp(price) => {
                let amount = price.min(self.you().hp - 1);
                self.standings[0].hp -= amount;
                self.tally.hp_lost += amount;
                emit(self, Event::PaidHp { amount });
            }
            Effect::SpendShield => {
                let amount = std::mem::take(&mut self.standings[0].shield);
                if amount > 0 {
                    emit(self, Event::ShieldSpent { amount });
                }
            }
            Effect::BurnStale => {
                for slot in cue.stale.iter() {
                    let Some(card) = self.piles.held(slot) else { continue };
                    self.piles.spent |= self.piles.take(slot);
                    self.burnt(slot, card, emit);
                }
            }
            Effect::Chips(chips) if !self.bar_closed => self.add_chips(chips as i32, emit),
            Effect::Step(sum) => {
                let steps = self.sum(sum, cue);
                self.extra_steps += steps;
                if self.is_second_edition() {
                    emit(self, Event::StepsAdded { steps });
                }
            }
            Effect::Store(amount) => self.flask += amount,
            Effect::Twice => self.plays_twice = true,
            Effect::Grow(amount) => self.grow(amount, false, cue, emit),
            Effect::GrowOnKnockout(amount) if !self.is_living(cue.seat) && !self.bar_closed => {
                self.grow(amount, true, cue, emit);
            }
            Effect::Peek => {
                for opponent in &mut self.opponents {
                    (opponent.is_known, opponent.hidden) = (true, None);
                }
                emit(self, Event::Peeked);
            }
            Effect::Tell(tell) if self.is_living(cue.seat) => {
                self.change_tell(tell, cue.seat, emit);
            }
            // A copy is settled before any effect, and does nothing if it has no card to repeat.
            Effect::Copy | Effect::Chips(_) | Effect::GrowOnKnockout(_) | Effect::Tell(_) => {}
        }
    }

    fn thrust(&mut self, who: Who, thrust: Thrust, cue: &Cue, emit: &mut impl Emit) {
        for seat in self.reached(who, cue) {
            if self.is_living(YOU) {
                self.land(thrust, seat, emit);
            }
        }
    }

    pub(super) fn steal_healing(&self, printed: u32) -> u32 {
        if printed == 0 { 0 } else { printed + self.charms.number(Charm::SilkGlove) }
    }

    pub(super) fn as_face_down(&self, snare: Snare, cue: &Cue) -> FaceDown {
        let mut laid = FaceDown::new(cue.design, cue.number);
        if laid.card == Card::Reflect {
            laid.strike *= self.charms.number(Charm::HandMirror).max(1);
        }
        laid.lasting = snare.stays;
        laid.catches_chaos |= snare.stays;
        laid.springs = snare.springs * cue.times;
        (laid.poison, laid.returns) = (snare.poison, snare.returns);
        if let Some(part) = snare.fuse {
            (laid.fuse, laid.strike) = (cue.number, cue.number / part);
        }
        laid
    }

    /// Tells of a card that has gone to the burnt pile. The first edition spends REPAIR in silence.
    pub(super) fn burnt(&mut self, slot: usize, card: NightCard, emit: &mut impl Emit) {
        if self.is_second_edition() {
            emit(self, Event::Burnt { slot, card });
            self.trigger(Trigger::Burn, &Cue::NONE, emit);
        }
    }

    fn grow(&mut self, amount: u32, for_good: bool, cue: &Cue, emit: &mut impl Emit) {
        let Some(place) = cue.own_place else { return };
        let piles = &mut self.piles;
        let growth = if for_good { &mut piles.deck[place].growth } else { &mut piles.gains[place] };
        *growth += amount as u16;
        emit(self, Event::Grew { card: self.piles.deck[place], amount });
    }

    fn change_tell(&mut self, tell: Tell, seat: Seat, emit: &mut impl Emit) {
        match tell {
            Tell::Bribe if self.chips == 0 || self.opponent(seat).rattled => return,
            Tell::Bribe => {
                self.add_chips(-1, emit);
                self.opponent_mut(seat).rattled = true;
                return emit(self, Event::Bribed { seat });
            }
            Tell::Attack => self.opponent_mut(seat).turn_to_attack(),
            Tell::Skip => self.opponent_mut(seat).skip(),
        }
        emit(self, Event::TellChanged { seat, gesture: self.opponent(seat).next / 2 });
    }

    /// Whether the card that `cue` is about would be quick, given its own keywords.
    pub(super) fn is_quick(&self, held: NightCard, cue: &Cue) -> bool {
        let quickens = |charm: Charm| matches!(charm.row().rule, Rule::Quickens(when) if self.holds(when, cue));
        !self.quick_spent
            && (held.keywords().has(Keyword::Quick) || self.charms.iter().any(quickens))
    }

    pub(super) fn doubler(&self, cue: &Cue) -> Option<Charm> {
        let doubles = |charm: &Charm| matches!(charm.row().rule, Rule::Doubles(when) if self.holds(when, cue));
        self.charms.iter().find(doubles)
    }
}
