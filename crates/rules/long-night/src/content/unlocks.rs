//! What each level adds to the second edition.

use super::decks::Deck;
use super::rivals::Rival;
use super::scenes::Scene;
use super::sets::Set;
use super::wagers::Wager;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlock {
    Wagers(&'static [Wager]),
    Scenes(&'static [Scene]),
    Set(Set),
    Host(Rival),
    /// The house's charms that the first edition lacks.
    HouseCharms,
    Deck(Deck),
}

/// The `index`th four of `all`.
const fn four<T>(all: &'static [T], index: usize) -> &'static [T] {
    all.split_at(4 * index).1.split_at(4).0
}

impl Unlock {
    /// Each with its level. Whatever isn't here is open from level 0.
    pub const LADDER: [(u32, Self); 16] = [
        (1, Self::Wagers(four(&Wager::ALL, 0))),
        (2, Self::Scenes(four(&Scene::ALL, 0))),
        (3, Self::Set(Set::Ambush)),
        (4, Self::Host(Rival::Avery)),
        (5, Self::HouseCharms),
        (6, Self::Set(Set::Venom)),
        (7, Self::Host(Rival::Harper)),
        (8, Self::Scenes(four(&Scene::ALL, 1))),
        (9, Self::Deck(Deck::Apothecary)),
        (10, Self::Wagers(four(&Wager::ALL, 1))),
        (12, Self::Set(Set::Blood)),
        (13, Self::Host(Rival::Ellis)),
        (15, Self::Scenes(four(&Scene::ALL, 2))),
        (16, Self::Set(Set::Bankroll)),
        (18, Self::Deck(Deck::HighRoller)),
        (20, Self::Host(Rival::Kepler)),
    ];

    /// What reaching `level` opens.
    pub fn at(level: u32) -> Option<Self> {
        Self::LADDER.into_iter().find(|&(at, _)| at == level).map(|(_, unlock)| unlock)
    }

    /// The first that is still closed at `level`.
    pub fn next(level: u32) -> Option<(u32, Self)> {
        Self::LADDER.into_iter().find(|&(at, _)| at > level)
    }

    /// Those that are open at `level`.
    pub fn up_to(level: u32) -> impl Iterator<Item = Self> {
        Self::LADDER.into_iter().filter(move |&(at, _)| at <= level).map(|(_, unlock)| unlock)
    }

    pub fn level(self) -> u32 {
        Self::LADDER.into_iter().find(|&(_, unlock)| unlock == self).map_or(0, |(at, _)| at)
    }
}
