//! The deal.

use table::{Chance, Seats, Seed};

use super::{MidnightTable, Phase};
use crate::{BySeat, History, Role, Setup};

impl MidnightTable {
    #[inline]
    pub(super) fn new(setup: &Setup, seed: Seed) -> Self {
        let mut chance = Chance::new(seed);
        let (players, roles) = (setup.players(), deal_roles(setup, &mut chance));
        let holders = |role| roles.seats_where(|held| held == role);
        let holder = |role| holders(role).first().expect("every deal has each role");
        Self {
            history: History::new(players),
            phase: Phase::Reveal,
            to_act: Seats::NONE,
            may_answer: Seats::NONE,
            unheard: Seats::NONE,
            roles,
            mafia: holders(Role::Mafia),
            detective: holder(Role::Detective),
            doctor: holder(Role::Doctor),
            sealed: BySeat::filled(players, None),
            last_night: None,
            investigated: Seats::NONE,
            saved: BySeat::filled(players, Seats::NONE),
            chance,
        }
    }
}

/// Shuffles the roles. A role chosen for the player is set aside first.
#[inline]
fn deal_roles(setup: &Setup, chance: &mut Chance) -> BySeat<Role> {
    let mut roles = BySeat::filled(setup.players(), Role::Townsperson);
    let deck = &mut *roles;
    deck[..2].copy_from_slice(&[Role::Detective, Role::Doctor]);
    deck[2..][..Role::Mafia.count(setup.players())].fill(Role::Mafia);
    match deck.iter().position(|&role| Some(role) == setup.role) {
        Some(chosen) => {
            deck.swap(0, chosen);
            chance.shuffle(&mut deck[1..]);
        }
        None => chance.shuffle(deck),
    }
    roles
}
