//! The deal.

use game_core::{BySeat, Chance, Seats, Seed};

use super::MidnightTable;
use super::teams::Teams;
use crate::{History, Phase, Plan, Role, Setup, deck};

impl MidnightTable {
    #[inline]
    pub(super) fn new(setup: &Setup, seed: Seed) -> Self {
        let mut chance = Chance::new(seed);
        let (players, roles) = (setup.players(), deal_roles(setup, &mut chance));
        Self {
            history: History::new(players, setup.roster),
            phase: Phase::Reveal,
            to_act: Seats::NONE,
            may_answer: Seats::NONE,
            unheard: Seats::NONE,
            roles,
            teams: Teams::new(&roles),
            sealed: BySeat::filled(players, None),
            last_night: None,
            investigated: BySeat::filled(players, Seats::NONE),
            saved: BySeat::filled(players, Seats::NONE),
            plan: Plan::default(),
            chance,
        }
    }
}

/// Shuffles the roles. A role chosen for the player is set aside first.
#[inline]
fn deal_roles(setup: &Setup, chance: &mut Chance) -> BySeat<Role> {
    let mut roles = BySeat::filled(setup.players(), Role::Townsperson);
    roles.copy_from_slice(deck(setup.players()));
    let deck = &mut *roles;
    match deck.iter().position(|&role| Some(role) == setup.role) {
        Some(chosen) => {
            deck.swap(0, chosen);
            chance.shuffle(&mut deck[1..]);
        }
        None => chance.shuffle(deck),
    }
    roles
}
