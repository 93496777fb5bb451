//! A table's state.

use arrayvec::ArrayVec;
use game_core::{Chance, Seat, Seed};

use super::bet::{Bet, Tally};
use super::opponent::Opponent;
use super::piles::Piles;
use crate::content::Knack;
use crate::numbers::{FREE_PASSES, MAX_RIVALS, STREAK_LENGTH, TAB_STEP, Terms};
use crate::{Card, Charm, Charms, Design, Event, Guest, Kit};

pub(crate) const YOU: Seat = Seat::PLAYER;

/// Takes each event, with the table just after it.
pub(crate) trait Emit: FnMut(&Table, Event) {}
impl<F: FnMut(&Table, Event)> Emit for F {}

/// An [`Emit`] for looking ahead.
pub(crate) fn quietly(_: &Table, _: Event) {}

/// A table in play. Its public methods tell only what the player may know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(crate) terms: &'static Terms,
    pub(crate) charms: Charms,
    pub(crate) round: u32,
    /// By seat. An empty chair has no HP.
    pub(crate) standings: [Standing; 1 + MAX_RIVALS],
    /// By seat.
    pub(crate) face_down: [Option<FaceDown>; 1 + MAX_RIVALS],
    /// From seat 1 on.
    pub(crate) opponents: ArrayVec<Opponent, MAX_RIVALS>,
    pub(crate) piles: Piles,
    /// A wild card has no type in it.
    pub(crate) streak: ArrayVec<Option<Card>, STREAK_LENGTH>,
    /// Steps that cards and charms have added to this streak.
    pub(crate) extra_steps: u32,
    /// What the hip flask holds for the next hit.
    pub(crate) flask: u32,
    pub(crate) free_passes: u32,
    /// The player has passed up a sure win, and can gain nothing more that outlasts the table.
    pub(crate) bar_closed: bool,
    /// Their shield as they did so.
    pub(crate) shield_at_closing: u32,
    pub(crate) chips: u32,
    /// A card has been quick this turn.
    pub(crate) quick_spent: bool,
    /// The next card plays twice.
    pub(crate) plays_twice: bool,
    /// The place in the deck of the last card that could be repeated.
    pub(crate) last_played: Option<u8>,
    pub(crate) tally: Tally,
    pub(crate) bet: Option<Bet>,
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
    pub design: Design,
    pub strike: u32,
    pub block: u32,
    /// How often it can still spring.
    pub springs: u32,
    /// It doesn't expire.
    pub lasting: bool,
    pub catches_chaos: bool,
    /// What it costs every rival if it expires.
    pub fuse: u32,
    pub poison: u32,
    /// It blocks a whole hit, and adds that to its strike.
    pub returns: bool,
}

impl FaceDown {
    pub(crate) fn new(design: Design, number: u32) -> Self {
        let reflects = design.card() == Some(Card::Reflect);
        Self {
            card: if reflects { Card::Reflect } else { Card::Trap },
            design,
            strike: number,
            block: if reflects { number } else { 0 },
            springs: 1,
            lasting: false,
            catches_chaos: reflects,
            fuse: 0,
            poison: 0,
            returns: false,
        }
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
    pub(crate) fn new(terms: &'static Terms, kit: &Kit, guests: &[Guest], luck: &mut Luck) -> Self {
        let mut standings = [Standing::default(); 1 + MAX_RIVALS];
        standings[0] = Standing { hp: kit.hp, max_hp: kit.max_hp, shield: kit.shield };
        for (standing, guest) in standings[1..].iter_mut().zip(guests) {
            *standing = Standing { hp: guest.hp, max_hp: guest.hp, shield: 0 };
        }
        Self {
            terms,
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
            shield_at_closing: 0,
            chips: kit.chips,
            quick_spent: false,
            plays_twice: false,
            last_played: None,
            tally: Tally::default(),
            bet: None,
        }
    }

    pub(crate) fn is_second_edition(&self) -> bool {
        self.terms.last_orders.is_some()
    }

    /// Whether healing gives shield instead.
    pub fn is_last_orders(&self) -> bool {
        self.terms.last_orders.is_some_and(|round| self.bar_closed || self.round >= round)
    }

    /// What the umbrella would carry away.
    pub(crate) fn shield_carried(&self) -> u32 {
        let most = if self.bar_closed { self.shield_at_closing } else { u32::MAX };
        self.you().shield.min(most).min(self.charms.number(Charm::Umbrella))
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
        (round + 1).saturating_sub(self.terms.tab_round) * TAB_STEP
    }

    pub(crate) fn opponent(&self, seat: Seat) -> &Opponent {
        &self.opponents[seat.index() - 1]
    }

    pub(crate) fn opponent_mut(&mut self, seat: Seat) -> &mut Opponent {
        &mut self.opponents[seat.index() - 1]
    }

    /// What the habit of whoever sits in `seat` does.
    pub(super) fn knack(&self, seat: Seat) -> Option<Knack> {
        (seat != YOU).then(|| self.opponent(seat).rival.knack())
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
