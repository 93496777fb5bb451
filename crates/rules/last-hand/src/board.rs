//! What cards do to the seats. The match and the Experts' look-ahead both play on this board.
//!
//! ATTACK and CHAOS are *hits*. A hit uses up its target's shield and set card, even when it deals
//! nothing. STEAL, a card that springs and the sudden-death toll are not hits: they take HP directly.
//!
//! Under Classic rules the set card is a TRAP that adds to the hit on its owner, and REFLECT is a
//! shield. Under Cutthroat rules either may be set, and strikes the attacker *before* the hit lands.
//! An attacker that it eliminates deals nothing, so two seats never go out together.

use std::mem;

use game_core::{Seat, Seats};

use crate::card::{
    ATTACK_DAMAGE, DEFENSE_SHIELD, REFLECT_BLOCK, REPAIR_HEALING, STEAL_DRAIN, STEAL_HEALING,
    TRAP_DAMAGE,
};
use crate::loadout::{Loadout, Modifiers};
use crate::{Card, Effect, Habit, Hit, Move, PerSeat, Rules, Setup, Sprung, SuddenDeath};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Device {
    pub hp: u8,
    pub shield: u8,
    /// The TRAP or REFLECT that waits for the next hit.
    pub set: Option<Card>,
    pub max_hp: u8,
    pub modifiers: Modifiers,
    pub habit: Habit,
}

impl Device {
    pub(crate) fn new(Loadout { max_hp, opening_shield: shield, modifiers, .. }: Loadout) -> Self {
        Self { hp: max_hp, shield, set: None, max_hp, modifiers, habit: Habit::default() }
    }

    /// Returns the HP really lost.
    #[inline]
    fn lose(&mut self, amount: u8) -> u8 {
        let lost = amount.min(self.hp);
        self.hp -= lost;
        lost
    }

    /// Returns the HP really gained.
    #[inline]
    fn heal(&mut self, amount: u8) -> u8 {
        let healed = amount.min(self.max_hp - self.hp);
        self.hp += healed;
        healed
    }

    #[inline]
    fn raise_shield(&mut self, shield: u8) -> Effect {
        self.shield = self.shield.max(shield);
        Effect::Shield { shield: self.shield }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub rules: Rules,
    pub devices: PerSeat<Device>,
    /// For each seat, the damage that each other has done to it with offensive cards.
    pub grudges: PerSeat<PerSeat<u16>>,
    /// A seat at 0 HP stays here until [`Board::eliminate`] has been called.
    pub living: Seats,
    pub turn: Seat,
    pub round: u32,
}

impl Board {
    pub(crate) fn new(setup: Setup) -> Self {
        let Setup { players, rules } = setup;
        let devices = PerSeat::from_fn(players.count(), |seat| Device::new(setup.loadout(seat)));
        let grudges =
            PerSeat::from_fn(players.count(), |_| PerSeat::from_fn(players.count(), |_| 0));
        Self { rules, devices, grudges, living: devices.seats(), turn: Seat::PLAYER, round: 1 }
    }

    /// The living rivals of `seat`, starting with the next to move after it.
    #[inline]
    pub(crate) fn rivals(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        let earlier = self.living & Seats::all(seat.index());
        (self.living.without(seat) - earlier).iter().chain(earlier)
    }

    /// The rival with the least HP; on a tie, the next in turn order.
    #[inline]
    pub(crate) fn automatic_target(&self, seat: Seat) -> Option<Seat> {
        self.rivals(seat).min_by_key(|&rival| self.devices[rival].hp)
    }

    /// The living rival that has hurt `seat` most, if any has.
    pub(crate) fn enemy(&self, seat: Seat) -> Option<Seat> {
        let grudge = |&rival: &Seat| self.grudges[seat][rival];
        self.rivals(seat).max_by_key(grudge).filter(|rival| grudge(rival) > 0)
    }

    /// Whom `seat` may play an offensive card on.
    #[inline]
    pub(crate) fn targets(&self, seat: Seat) -> Seats {
        if self.rules == Rules::Classic && seat == Seat::PLAYER {
            self.automatic_target(seat).map_or(Seats::NONE, Seats::only)
        } else {
            self.living.without(seat)
        }
    }

    /// Plays `card` for the seat whose turn it is. Only offensive cards use `target`, and only
    /// CHAOS uses `roll`.
    #[inline]
    pub(crate) fn resolve(&mut self, card: Card, target: Seat, roll: u8) -> Effect {
        let own = &mut self.devices[self.turn];
        let bonus = own.modifiers;
        match (card, self.rules) {
            (Card::Attack, _) => Effect::Hit(self.hit(target, ATTACK_DAMAGE + bonus.hit)),
            (Card::Chaos, _) => Effect::Hit(self.hit(target, roll + bonus.hit)),
            (Card::Steal, _) => {
                let healed = own.heal(STEAL_HEALING);
                Effect::Drain { target, taken: self.harm(target, STEAL_DRAIN), healed }
            }
            (Card::Repair, _) => Effect::Repair { healed: own.heal(REPAIR_HEALING + bonus.repair) },
            (Card::Defense, _) => own.raise_shield(DEFENSE_SHIELD),
            (Card::Reflect, Rules::Classic) => own.raise_shield(REFLECT_BLOCK),
            (Card::Trap, Rules::Classic) => {
                own.set = Some(card);
                Effect::Primed
            }
            (Card::Trap | Card::Reflect, Rules::Cutthroat) => {
                own.set = Some(card);
                Effect::SetFaceDown
            }
        }
    }

    #[inline]
    fn hit(&mut self, target: Seat, base: u8) -> Hit {
        let set = self.devices[target].set.take();
        let (added, reflected, sprung) = match (set, self.rules) {
            (None, _) => (0, 0, None),
            (Some(_), Rules::Classic) => (TRAP_DAMAGE, 0, None),
            (Some(Card::Reflect), Rules::Cutthroat) => {
                let reflected = base.min(REFLECT_BLOCK);
                (0, reflected, Some(self.spring(target, Card::Reflect, reflected)))
            }
            (Some(trap), Rules::Cutthroat) => (0, 0, Some(self.spring(target, trap, TRAP_DAMAGE))),
        };
        if sprung.is_some_and(|sprung| sprung.fatal) {
            return Hit {
                target,
                base,
                added,
                blocked: 0,
                damage: 0,
                lost: 0,
                shield_broken: false,
                sprung,
            };
        }
        let force = base + added - reflected;
        let shield = mem::take(&mut self.devices[target].shield);
        let blocked = shield.min(force);
        let damage = force - blocked;
        let lost = self.harm(target, damage);
        Hit { target, base, added, blocked, damage, lost, shield_broken: shield > 0, sprung }
    }

    /// Takes HP from `target`, which will remember who did it. Returns the HP really lost.
    #[inline]
    fn harm(&mut self, target: Seat, amount: u8) -> u8 {
        let grudge = &mut self.grudges[target][self.turn];
        *grudge = grudge.saturating_add(amount.into());
        self.devices[target].lose(amount)
    }

    #[inline]
    fn spring(&mut self, owner: Seat, card: Card, damage: u8) -> Sprung {
        self.devices[owner].habit.note(card);
        let attacker = &mut self.devices[self.turn];
        let lost = attacker.lose(damage);
        Sprung { card, damage, lost, fatal: attacker.hp == 0 }
    }

    /// Takes `seat` out of the match if it has just run out of HP, and says whether it did.
    #[inline]
    pub(crate) fn eliminate(&mut self, seat: Seat) -> bool {
        let fallen = self.devices[seat].hp == 0 && self.living.contains(seat);
        if fallen {
            self.devices[seat] = Device { shield: 0, set: None, ..self.devices[seat] };
            self.living = self.living.without(seat);
        }
        fallen
    }

    /// Takes sudden death's toll from the seat that has just moved, if one is due.
    #[inline]
    pub(crate) fn take_toll(&mut self) -> Option<u8> {
        let SuddenDeath::On { toll } = self.rules.sudden_death(self.round)? else { return None };
        let due = self.living.contains(self.turn) && self.winner().is_none();
        due.then(|| self.devices[self.turn].lose(toll))
    }

    /// Hands the turn on. The round rises whenever play passes seat 0, living or not.
    #[inline]
    pub(crate) fn next_turn(&mut self) {
        let next = self.living.after(self.turn).unwrap_or(self.turn);
        self.round += u32::from(next <= self.turn);
        self.turn = next;
    }

    /// The board once the turn in which `action` is made has ended.
    pub(crate) fn after(mut self, action: Move, roll: u8) -> Self {
        let (seat, target) = (self.turn, action.target().unwrap_or(self.turn));
        if let Some(card) = action.card() {
            self.resolve(card, target, roll);
            self.eliminate(target);
        }
        self.take_toll();
        self.eliminate(seat);
        self.next_turn();
        self
    }

    /// The seat whose face-down card `action` would spring, if any.
    pub(crate) fn springs_card_of(&self, action: Move) -> Option<Seat> {
        let springs = self.rules == Rules::Cutthroat && action.card().is_some_and(Card::is_hit);
        action.target().filter(|&target| springs && self.devices[target].set.is_some())
    }

    /// The board as it would be if `owner` had set `card`.
    pub(crate) fn supposing(mut self, owner: Seat, card: Card) -> Self {
        self.devices[owner].set = Some(card);
        self
    }

    #[inline]
    pub(crate) fn winner(&self) -> Option<Seat> {
        self.living.first().filter(|&first| self.living == Seats::only(first))
    }
}
