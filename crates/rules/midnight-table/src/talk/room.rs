//! How the room stands today, from public words alone. Ballots are blind and may differ.

use std::cmp::Reverse;

use game_core::{BySeat, Seat, Seats};

use crate::{History, Side, Speech};

/// Whom each seat has declared against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leanings {
    suspects: BySeat<Option<Seat>>,
    voters: Seats,
}

impl Leanings {
    pub fn new(suspects: BySeat<Option<Seat>>, voters: Seats) -> Self {
        Self { suspects, voters }
    }

    pub fn of(&self, seat: Seat) -> Option<Seat> {
        self.suspects[seat]
    }

    pub fn against(&self, seat: Seat) -> Seats {
        self.suspects.seats_where(|suspect| suspect == Some(seat))
    }

    /// Every seat that somebody has declared against.
    pub fn accused(&self) -> Seats {
        self.suspects.iter().copied().flatten().collect()
    }

    /// Each accused seat with those against it, from the most down.
    pub fn tally(&self) -> Vec<(Seat, Seats)> {
        let mut tally: Vec<_> =
            self.accused().iter().map(|seat| (seat, self.against(seat))).collect();
        tally.sort_by_key(|(_, against)| Reverse(against.len()));
        tally
    }

    /// The seats with the most voices against them.
    pub fn leaders(&self) -> Seats {
        let count = |seat| self.against(seat).len();
        let most = self.accused().iter().map(count).max();
        self.accused().iter().filter(|&seat| Some(count(seat)) == most).collect()
    }

    /// How many votes are sure to carry the day.
    pub fn majority(&self) -> usize {
        self.voters.len() / 2 + 1
    }
}

/// Where the other living seats stand toward one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Backing {
    /// They have vouched for it, or suspect whom it suspects.
    pub with: Seats,
    /// They have accused or doubted it, or vouched for its suspect.
    pub against: Seats,
    pub unsure: Seats,
}

/// The face that a seat shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Idle,
    Talking,
    Accusing,
    Worried,
    Unmasked,
}

impl Mood {
    pub const ALL: [Self; 5] =
        [Self::Idle, Self::Talking, Self::Accusing, Self::Worried, Self::Unmasked];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Talking => "talking",
            Self::Accusing => "accusing",
            Self::Worried => "worried",
            Self::Unmasked => "unmasked",
        }
    }
}

impl History {
    /// Each seat's latest accusation today, unless it has taken that back.
    pub fn leanings(&self) -> Leanings {
        let suspect = |seat| self.conduct(seat).leaning(self.round());
        let among_living = |seat| {
            suspect(seat)
                .filter(|&suspect| self.alive().contains(seat) && self.alive().contains(suspect))
        };
        Leanings::new(BySeat::from_fn(self.players(), among_living), self.alive())
    }

    /// Who has sided with `seat` today, and who against. A word about the seat itself counts before
    /// a word about its suspect.
    pub fn backing(&self, seat: Seat) -> Backing {
        let leanings = self.leanings();
        let others = self.alive().without(seat);
        let sides_with = |other: Seat| {
            if leanings.of(other) == Some(seat) {
                return Some(false);
            }
            self.last_word(other, seat).or_else(|| {
                let suspect = leanings.of(seat)?;
                let disagrees = suspect == other || self.last_word(other, suspect) == Some(true);
                if leanings.of(other) == Some(suspect) {
                    Some(true)
                } else {
                    disagrees.then_some(false)
                }
            })
        };
        let those = |side| others.iter().filter(|&other| sides_with(other) == side).collect();
        Backing { with: those(Some(true)), against: those(Some(false)), unsure: those(None) }
    }

    /// Whether `speaker`'s latest word on `seat` today was in its favour.
    pub(crate) fn last_word(&self, speaker: Seat, seat: Seat) -> Option<bool> {
        let own = self.today().iter().filter(|said| said.speaker == speaker);
        own.rev().find_map(|said| said.statement.favours(seat))
    }

    /// Whether anybody has spoken against `seat` today.
    pub(crate) fn is_under_attack(&self, seat: Seat) -> bool {
        self.today().iter().any(|said| said.statement.attacked() == Some(seat))
            || self.leanings().accused().contains(seat)
    }

    /// The face that `seat` shows while `showing` is the line on screen.
    pub fn mood(&self, seat: Seat, showing: Option<Speech>) -> Mood {
        if let Some(fate) = self.fate(seat) {
            return if fate.role.side() == Side::Mafia { Mood::Unmasked } else { Mood::Idle };
        }
        let leanings = self.leanings();
        let is_losing = leanings.leaders().contains(seat) && leanings.against(seat).len() > 1;
        match showing {
            Some(said) if said.speaker == seat => match said.statement.attacked() {
                Some(_) => Mood::Accusing,
                None if said.statement.defended() == Some(seat) => Mood::Worried,
                None => Mood::Talking,
            },
            Some(said) if said.statement.attacked() == Some(seat) => Mood::Worried,
            _ if is_losing => Mood::Worried,
            _ => Mood::Idle,
        }
    }
}
