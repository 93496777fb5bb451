//! The deal.

use game_core::{BySeat, Chance, Seat, Seats, Seed};

use super::MidnightTable;
use super::teams::Teams;
use crate::{History, Phase, Plan, Role, Setup, deck};

impl MidnightTable {
    #[inline]
    pub(super) fn new(setup: &Setup, seed: Seed) -> Self {
        let mut chance = Chance::new(seed);
        let (players, roles) = (setup.players(), deal_roles(setup, &mut chance));
        let mut history = History::new(players, setup.company.roster);
        history.favour = setup.company.favour;
        Self {
            history,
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
    if setup.company.named_mafia(setup.players()).next().is_some() {
        seat_named_mafia(&mut roles, setup, chance);
    }
    roles
}

/// Each seat that the setup names swaps cards with a Mafia who was dealt by chance.
#[cold]
fn seat_named_mafia(roles: &mut BySeat<Role>, setup: &Setup, chance: &mut Chance) {
    let chosen: Seats = setup.role.map(|_| Seat::PLAYER).into_iter().collect();
    let dealt = roles.seats_where(|role| role == Role::Mafia) - chosen;
    let named: Seats = setup.company.named_mafia(setup.players()).take(dealt.len()).collect();
    let mut unnamed = dealt - named;
    for seat in named - dealt {
        let other = chance.pick_seat(unnamed).expect("there is a Mafia for each named seat");
        unnamed = unnamed.without(other);
        roles.swap(seat.index(), other.index());
    }
}
