//! A table's state.

use arrayvec::ArrayVec;
use game_core::{Chance, Seat, Seed};

use super::opponent::Opponent;
use super::piles::Piles;
use crate::numbers::{FREE_PASSES, MAX_HP, MAX_RIVALS, STREAK_LENGTH, TAB_STEP};
use crate::{Card, Charm, Charms, Event, Guest, Habit, Kit, Stake};

pub(crate) const YOU: Seat = Seat::PLAYER;

/// Takes each event, with the table just after it.
pub(crate) trait Emit: FnMut(&Table, Event) {}
impl<F: FnMut(&Table, Event)> Emit for F {}

/// An [`Emit`] for looking ahead.
pub(crate) fn quietly(_: &Table, _: Event) {}

/// A table in play. Its public methods tell only what the player may know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(crate) stake: Stake,
    pub(crate) charms: Charms,
    pub(crate) round: u32,
    /// By seat. An empty chair has no HP.
    pub(crate) standings: [Standing; 1 + MAX_RIVALS],
    /// By seat.
    pub(crate) face_down: [Option<FaceDown>; 1 + MAX_RIVALS],
    /// From seat 1 on.
    pub(crate) opponents: ArrayVec<Opponent, MAX_RIVALS>,
    pub(crate) piles: Piles,
    pub(crate) streak: ArrayVec<Card, STREAK_LENGTH>,
    /// Steps that the ace has added to this streak.
    pub(crate) extra_steps: u32,
    /// What the hip flask holds for the next hit.
    pub(crate) flask: u32,
    pub(crate) free_passes: u32,
    pub(crate) bar_closed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub hp: u32,
    pub max_hp: u32,
    pub shield: u32,
}

impl Standing {
    /// At a third of their HP or less.
    pub fn is_cornered(self) -> bool {
        self.hp * 3 <= self.max_hp
    }
}

/// A TRAP or REFLECT that lies in wait, with the numbers that it had when it was set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FaceDown {
    pub card: Card,
    pub strike: u32,
    pub block: u32,
    /// How often it can still spring.
    pub springs: u32,
    /// It doesn't expire.
    pub lasting: bool,
    pub catches_chaos: bool,
}

impl FaceDown {
    pub(crate) fn new(card: Card, number: u32) -> Self {
        let reflects = card == Card::Reflect;
        let block = if reflects { number } else { 0 };
        Self { card, strike: number, block, springs: 1, lasting: false, catches_chaos: reflects }
    }

    /// Whether this offensive card springs it. One that doesn't wrecks it.
    pub fn catches(&self, card: Card) -> bool {
        card == Card::Attack
            || card == Card::Chaos && self.catches_chaos
            || card == Card::Steal && self.card == Card::Trap
    }
}

/// A table's chance, in streams that don't disturb each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Luck {
    pub(crate) draws: Chance,
    pub(crate) tells: Chance,
    pub(crate) dice: Chance,
}

impl Luck {
    pub(crate) fn new(seed: Seed) -> Self {
        let [draws, tells, dice] = [0, 1, 2].map(|stream| Chance::new(seed.branch(stream)));
        Self { draws, tells, dice }
    }
}

impl Table {
    pub(crate) fn new(stake: Stake, kit: &Kit, guests: &[Guest], luck: &mut Luck) -> Self {
        let mut standings = [Standing::default(); 1 + MAX_RIVALS];
        standings[0] = Standing { hp: kit.hp, max_hp: MAX_HP, shield: 0 };
        for (standing, guest) in standings[1..].iter_mut().zip(guests) {
            *standing = Standing { hp: guest.hp, max_hp: guest.hp, shield: 0 };
        }
        Self {
            stake,
            charms: kit.charms,
            round: 1,
            standings,
            face_down: [None; 1 + MAX_RIVALS],
            opponents: guests.iter().map(|guest| Opponent::new(guest, &mut luck.tells)).collect(),
            piles: Piles::deal(&kit.deck, &mut luck.draws),
            streak: ArrayVec::new(),
            extra_steps: 0,
            flask: 0,
            free_passes: FREE_PASSES + kit.charms.number(Charm::RabbitFoot),
            bar_closed: false,
        }
    }

    pub fn standing(&self, seat: Seat) -> Standing {
        self.standings.get(seat.index()).copied().unwrap_or_default()
    }

    pub fn is_living(&self, seat: Seat) -> bool {
        self.standing(seat).hp > 0
    }

    /// The rivals who are still in.
    pub fn targets(&self) -> impl Iterator<Item = Seat> + use<> {
        let standings = self.standings;
        (1..=self.opponents.len()).filter(move |&index| standings[index].hp > 0).map(Seat::new)
    }

    pub fn is_won(&self) -> bool {
        self.is_living(YOU) && self.is_over()
    }

    pub fn is_over(&self) -> bool {
        !self.is_living(YOU) || self.standings[1..].iter().all(|standing| standing.hp == 0)
    }

    /// What ending the turn in `round` costs the player.
    pub fn tab_in(&self, round: u32) -> u32 {
        self.full_tab(round).saturating_sub(self.charms.number(Charm::PocketWatch))
    }

    pub(super) fn full_tab(&self, round: u32) -> u32 {
        (round + 1).saturating_sub(self.stake.terms().tab_round) * TAB_STEP
    }

    pub(crate) fn opponent(&self, seat: Seat) -> &Opponent {
        &self.opponents[seat.index() - 1]
    }

    pub(crate) fn opponent_mut(&mut self, seat: Seat) -> &mut Opponent {
        &mut self.opponents[seat.index() - 1]
    }

    pub(super) fn has_habit(&self, seat: Seat, habit: Habit) -> bool {
        seat != YOU && self.opponent(seat).rival.habit() == habit
    }

    /// The seat of the rival with this habit.
    pub(crate) fn seat_with(&self, habit: Habit) -> Option<Seat> {
        let index = self.opponents.iter().position(|opponent| opponent.rival.habit() == habit);
        index.map(|index| Seat::new(index + 1))
    }

    /// Announces `charm` if it is held, and says whether it is.
    pub(super) fn fire(&self, charm: Charm, emit: &mut impl Emit) -> bool {
        let held = self.charms.has(charm);
        if held {
            emit(self, Event::CharmFired { charm });
        }
        held
    }
}
