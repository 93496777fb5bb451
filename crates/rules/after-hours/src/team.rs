//! Which seats hold the Mafia's roles: the truth, or a guess at it.

use game_core::{Seat, Seats};

use crate::{Deck, Power, Role, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Team {
    /// In the order of [`Role::MAFIA`].
    holders: [Option<Seat>; Role::MAFIA.len()],
    seats: Seats,
    reading_as_mafia: Seats,
}

impl Team {
    /// Every way to give the Mafia roles of `deck` to seats of `among`.
    pub(crate) fn all(deck: Deck, among: Seats) -> Vec<Self> {
        deck.roles(Side::Mafia).fold(vec![Self::default()], |teams, role| {
            let grown =
                |team: Self| (among - team.seats).iter().map(move |seat| team.with(role, seat));
            teams.into_iter().flat_map(grown).collect()
        })
    }

    pub(crate) fn with(mut self, role: Role, seat: Seat) -> Self {
        if let Some(rank) = Role::MAFIA.iter().position(|&mafia| mafia == role) {
            self.holders[rank] = Some(seat);
            self.seats = self.seats.with(seat);
            if role.reads() == Side::Mafia {
                self.reading_as_mafia = self.reading_as_mafia.with(seat);
            }
        }
        self
    }

    #[inline]
    pub fn seats(self) -> Seats {
        self.seats
    }

    #[inline]
    pub fn members(self) -> impl Iterator<Item = (Seat, Role)> {
        self.holders.into_iter().zip(Role::MAFIA).filter_map(|(seat, role)| Some((seat?, role)))
    }

    pub fn role_of(self, seat: Seat) -> Option<Role> {
        self.members().find(|&(member, _)| member == seat).map(|(_, role)| role)
    }

    #[inline]
    pub(crate) fn user_of(self, power: Power) -> Option<Seat> {
        self.members().find(|(_, role)| role.power() == power).map(|(seat, _)| seat)
    }

    /// Who carries out an attack, when `present` are in.
    #[inline]
    pub fn attacker(self, present: Seats) -> Option<Seat> {
        self.holders.into_iter().flatten().find(|&seat| present.contains(seat))
    }

    #[inline]
    pub(crate) fn reading_as_mafia(self) -> Seats {
        self.reading_as_mafia
    }
}
