//! What cards do to the seats. The match and the Experts' look-ahead both play on this board.
//!
//! ATTACK and CHAOS are *hits*. A hit uses up its target's shield and set card, even when it deals
//! nothing. STEAL, a card that springs and the sudden-death toll are not hits: they take HP directly.
//!
//! Under Classic rules the set card is a TRAP that adds to the hit on its owner, and REFLECT is a
//! shield. Under Cutthroat rules either may be set, and strikes the attacker *before* the hit lands.
//! An attacker that it eliminates deals nothing, so two seats never go out together.

use std::mem;

use serde::Serialize;
use table::{Seat, Seats};

use crate::card::{
    ATTACK_DAMAGE, DEFENSE_SHIELD, REFLECT_BLOCK, REPAIR_HEALING, STEAL_DRAIN, STEAL_HEALING,
    TRAP_DAMAGE,
};
use crate::{Card, PerSeat, Rules, Setup, SuddenDeath};

/// What every seat starts with, and can't be healed beyond.
pub const MAX_HP: u8 = 100;

/// What a card did. Every seat may know all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Hit(Hit),
    Drain {
        target: Seat,
        taken: u8,
        healed: u8,
    },
    /// `shield` is what the seat has now, which may be an older and larger one.
    Shield {
        shield: u8,
    },
    Repair {
        healed: u8,
    },
    /// A Classic TRAP.
    Primed,
    /// A Cutthroat TRAP or REFLECT.
    SetFaceDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Hit {
    pub target: Seat,
    /// The card's own damage: ATTACK's number, or CHAOS's roll.
    pub base: u8,
    /// What the target's own Classic TRAP added.
    pub added: u8,
    /// What the target's shield stopped.
    pub blocked: u8,
    /// What got through, which may be more than the target had left.
    pub damage: u8,
    pub shield_broken: bool,
    pub sprung: Option<Sprung>,
}

/// A face-down card, turned up by a hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Sprung {
    pub card: Card,
    /// What it dealt to the attacker. A REFLECT also took this much off the hit.
    pub damage: u8,
    /// It eliminated the attacker, so the hit never landed.
    pub fatal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Device {
    pub hp: u8,
    pub shield: u8,
    /// The TRAP or REFLECT that waits for the next hit.
    pub set: Option<Card>,
}

impl Device {
    const DARK: Self = Self { hp: 0, shield: 0, set: None };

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
        let healed = amount.min(MAX_HP - self.hp);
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
    pub(crate) fn new(Setup { players, rules }: Setup) -> Self {
        let devices = PerSeat::from_fn(players.count(), |seat| Device {
            hp: MAX_HP,
            shield: rules.opening_shield(players, seat),
            set: None,
        });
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
        match (card, self.rules) {
            (Card::Attack, _) => Effect::Hit(self.hit(target, ATTACK_DAMAGE)),
            (Card::Chaos, _) => Effect::Hit(self.hit(target, roll)),
            (Card::Steal, _) => {
                let healed = own.heal(STEAL_HEALING);
                Effect::Drain { target, taken: self.harm(target, STEAL_DRAIN), healed }
            }
            (Card::Repair, _) => Effect::Repair { healed: own.heal(REPAIR_HEALING) },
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
                (0, reflected, Some(self.spring(Card::Reflect, reflected)))
            }
            (Some(trap), Rules::Cutthroat) => (0, 0, Some(self.spring(trap, TRAP_DAMAGE))),
        };
        if sprung.is_some_and(|sprung| sprung.fatal) {
            return Hit {
                target,
                base,
                added,
                blocked: 0,
                damage: 0,
                shield_broken: false,
                sprung,
            };
        }
        let force = base + added - reflected;
        let shield = mem::take(&mut self.devices[target].shield);
        let blocked = shield.min(force);
        let damage = force - blocked;
        self.harm(target, damage);
        Hit { target, base, added, blocked, damage, shield_broken: shield > 0, sprung }
    }

    /// Takes HP from `target`, which will remember who did it. Returns the HP really lost.
    #[inline]
    fn harm(&mut self, target: Seat, amount: u8) -> u8 {
        let grudge = &mut self.grudges[target][self.turn];
        *grudge = grudge.saturating_add(amount.into());
        self.devices[target].lose(amount)
    }

    #[inline]
    fn spring(&mut self, card: Card, damage: u8) -> Sprung {
        let attacker = &mut self.devices[self.turn];
        attacker.lose(damage);
        Sprung { card, damage, fatal: attacker.hp == 0 }
    }

    /// Takes `seat` out of the match if it has just run out of HP, and says whether it did.
    #[inline]
    pub(crate) fn eliminate(&mut self, seat: Seat) -> bool {
        let fallen = self.devices[seat].hp == 0 && self.living.contains(seat);
        if fallen {
            self.devices[seat] = Device::DARK;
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

    #[inline]
    pub(crate) fn winner(&self) -> Option<Seat> {
        self.living.first().filter(|&first| self.living == Seats::only(first))
    }
}
