//! What a seed offers at each table. Routes and cards don't depend on how the run was played.

use game_core::{Chance, Seed};
use serde::Serialize;

use crate::numbers::{self, CROWDS, OFFERS, TABLES_PER_ROOM};
use crate::{Charm, Charms, NightCard, Rival, Room, Stake, Upgrade};

/// What a table pays, besides a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Prize {
    Favour,
    Charm,
    /// A charm, and healing.
    Host,
}

impl Prize {
    pub const ALL: [Self; 3] = [Self::Favour, Self::Charm, Self::Host];

    pub const fn id(self) -> &'static str {
        ["favour", "charm", "host"][self as usize]
    }

    /// What winning such a table heals.
    pub const fn healing(self, stake: Stake) -> u32 {
        match self {
            Self::Favour | Self::Charm => stake.terms().table_healing,
            Self::Host => stake.terms().host_healing,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub prize: Prize,
    /// From seat 1 on.
    pub guests: Vec<Guest>,
}

/// A rival, as strong as they are at one table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guest {
    pub rival: Rival,
    pub hp: u32,
    /// In percent.
    pub power: u32,
}

impl Guest {
    /// `rival` in `room`, as one of `crowd` rivals.
    pub(crate) fn new(rival: Rival, room: Room, crowd: usize, stake: Stake) -> Self {
        let strength = numbers::room(room)[usize::from(rival.is_host())];
        let (share, terms) = (CROWDS[crowd - 1], stake.terms());
        Self {
            rival,
            hp: strength.hp * numbers::build(rival) * share.hp * terms.hp / 1_000_000,
            power: strength.power * share.power * terms.power / 10_000,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Stream {
    Routes,
    Table,
    Cards,
    Charms,
}

impl Stream {
    pub(super) fn at(self, seed: Seed, table: u32) -> Seed {
        // Bots' decisions take the low branches of the seed.
        seed.branch(u64::MAX - u64::from(table)).branch(self as u64)
    }
}

pub(crate) fn routes(seed: Seed, table: u32, stake: Stake) -> Vec<Route> {
    let room = Room::of_table(table);
    if table.is_multiple_of(TABLES_PER_ROOM) {
        let guests = vec![Guest::new(room.host(), room, 1, stake)];
        return vec![Route { prize: Prize::Host, guests }];
    }
    let chance = &mut Chance::new(Stream::Routes.at(seed, table));
    let mut regulars = Rival::REGULARS.to_vec();
    if table == 1 && stake == Stake::One {
        // The first table of all leaves face-down cards for later.
        let sets_cards = |rival: &Rival| rival.cards().map(NightCard::plain);
        regulars.retain(|rival| !sets_cards(rival).iter().any(|card| card.lies_face_down()));
    }
    chance.shuffle(&mut regulars);
    let mut queue = regulars.into_iter().cycle();
    let route = |(prize, early_crowd)| {
        let crowd = if room < Room::Casino { early_crowd } else { chance.between(2, 3) as usize };
        let seated = queue.by_ref().take(crowd);
        Route { prize, guests: seated.map(|rival| Guest::new(rival, room, crowd, stake)).collect() }
    };
    [(Prize::Favour, 1), (Prize::Charm, 2)].map(route).into()
}

pub(super) fn cards(seed: Seed, table: u32) -> [NightCard; OFFERS] {
    let chance = &mut Chance::new(Stream::Cards.at(seed, table));
    let mut types = NightCard::TYPES;
    chance.shuffle(&mut types);
    std::array::from_fn(|index| {
        let upgraded = chance.below(3) < numbers::upgraded_thirds(Room::of_table(table));
        let upgrade = chance.pick(&Upgrade::ALL).copied().filter(|_| upgraded);
        NightCard { card: types[index], upgrade }
    })
}

pub(super) fn charms(seed: Seed, table: u32, ever_held: Charms) -> [Charm; OFFERS] {
    let mut all = Charm::ALL;
    Chance::new(Stream::Charms.at(seed, table)).shuffle(&mut all);
    let mut fresh = all.into_iter().filter(|&charm| !ever_held.has(charm));
    std::array::from_fn(|_| fresh.next().expect("a run can't hold nearly every charm"))
}
