//! What a seed offers. Sets, hosts, rivals and cards don't depend on how the run was played.

use game_core::{Chance, Seed};

use super::route::{Guest, Prize, Route};
use crate::numbers::{self, LEVELS, OFFERS, SETS_A_NIGHT, TABLES, TABLES_PER_ROOM};
use crate::{Charm, Charms, Design, Edition, NightCard, Rival, Room, Scene, Set, Setup};
use crate::{Stake, Unlock, Upgrade, Wager};

#[derive(Clone, Copy)]
pub(super) enum Stream {
    Routes,
    Table,
    Cards,
    Charms,
    Sets,
    Host,
    Bar,
    BarCharms,
    Scenes,
    BackRoom,
    Forks,
}

/// A seed, and the setup that says what it may deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dealer {
    pub(crate) seed: Seed,
    pub(crate) setup: Setup,
}

impl Dealer {
    pub(super) fn seed_of(self, stream: Stream, table: u32) -> Seed {
        // Bots' decisions take the low branches of the seed.
        self.seed.branch(u64::MAX - u64::from(table)).branch(stream as u64)
    }

    fn chance(self, stream: Stream, table: u32) -> Chance {
        Chance::new(self.seed_of(stream, table))
    }

    fn is_first(self) -> bool {
        self.setup.edition == Edition::First
    }

    /// What the player's last level opened, which this night is sure to show. At the top of the
    /// ladder nothing stays new.
    fn newest(self) -> Option<Unlock> {
        Unlock::at(self.setup.unlocks).filter(|_| self.setup.unlocks < LEVELS)
    }

    fn open_sets(self) -> Vec<Set> {
        let is_open = |&set: &Set| self.setup.has(Unlock::Set(set));
        Set::ALL.into_iter().filter(is_open).collect()
    }

    pub(super) fn sets(self) -> Vec<Set> {
        if self.is_first() {
            return Vec::new();
        }
        let mut open = self.open_sets();
        self.chance(Stream::Sets, 0).shuffle(&mut open);
        let newest = open.iter().find(|&&set| self.newest() == Some(Unlock::Set(set)));
        let wanted: Vec<_> =
            self.setup.deck.set().iter().chain(newest).chain(&open).copied().collect();
        let firsts = wanted.iter().enumerate().filter(|(at, set)| !wanted[..*at].contains(set));
        let chosen: Vec<_> = firsts.map(|(_, &set)| set).take(SETS_A_NIGHT).collect();
        Set::ALL.into_iter().filter(|set| chosen.contains(set)).collect()
    }

    pub(super) fn host(self, room: Room) -> Rival {
        let [usual, other] = room.hosts();
        let stands_in = self.newest() == Some(Unlock::Host(other))
            || self.chance(Stream::Host, room as u32).below(2) == 1;
        if self.setup.has(Unlock::Host(other)) && stands_in { other } else { usual }
    }

    /// The back room is on offer only while a scene is left that isn't among `seen`, and a
    /// wager only if `deck` could lose it.
    pub(crate) fn routes(self, table: u32, seen: &[Scene], deck: &[NightCard]) -> Vec<Route> {
        let (room, terms) = (Room::of_table(table), self.setup.terms());
        let chance = &mut self.chance(Stream::Routes, table);
        let mut routes = if table.is_multiple_of(TABLES_PER_ROOM) {
            let guests = vec![Guest::new(self.host(room), room, 1, terms)];
            vec![Route { prize: Prize::Host, guests, wager: None }]
        } else {
            let mut queue = self.regulars(table, chance).into_iter().cycle();
            let route = |prize| {
                let crowd = match (self.is_first(), room < Room::Casino) {
                    (true, false) => chance.between(2, 3) as usize,
                    (_, is_early) => {
                        1 + usize::from(!is_early) + usize::from(prize == Prize::Charm)
                    }
                };
                let seated = queue.by_ref().take(crowd);
                let guests = seated.map(|rival| Guest::new(rival, room, crowd, terms)).collect();
                Route { prize, guests, wager: None }
            };
            self.fork(table, seen).map(route).into()
        };
        if table < TABLES {
            let mut wagers = self.open_wagers();
            chance.shuffle(&mut wagers);
            wagers.retain(|wager| wager.is_a_test_of(deck, room));
            routes.iter_mut().for_each(|route| route.wager = wagers.pop());
        }
        routes
    }

    fn regulars(self, table: u32, chance: &mut Chance) -> Vec<Rival> {
        let all = if self.is_first() { &Rival::REGULARS } else { Room::of_table(table).regulars() };
        let mut regulars = all.to_vec();
        if table == 1 && self.setup.stake == Stake::One {
            // The first table of all leaves face-down cards for later.
            let sets_cards = |rival: &Rival| rival.cards().map(NightCard::plain);
            regulars.retain(|rival| !sets_cards(rival).iter().any(|card| card.lies_face_down()));
        }
        chance.shuffle(&mut regulars);
        regulars
    }

    /// A room's two forks show every prize between them.
    fn fork(self, table: u32, seen: &[Scene]) -> [Prize; 2] {
        let mut prizes = vec![Prize::Favour, Prize::Charm, Prize::Purse, Prize::BackRoom];
        let room = Room::of_table(table);
        if self.is_first() {
            prizes.truncate(2);
        } else if self.setup.unlocks > 0 || room > Room::House {
            // A first night begins with the plainest two.
            self.chance(Stream::Forks, room as u32).shuffle(&mut prizes);
        }
        let has_scene = self.scene(seen).is_some();
        prizes.retain(|&prize| prize != Prize::BackRoom || has_scene);
        if table % TABLES_PER_ROOM != 1 {
            prizes.reverse();
        }
        [prizes[0].min(prizes[1]), prizes[0].max(prizes[1])]
    }

    fn unlocked(self) -> impl Iterator<Item = Unlock> {
        Unlock::up_to(self.setup.unlocks).filter(move |_| !self.is_first())
    }

    fn open_wagers(self) -> Vec<Wager> {
        let wagers = |unlock| if let Unlock::Wagers(wagers) = unlock { wagers } else { &[] };
        self.unlocked().flat_map(wagers).copied().collect()
    }

    /// Who waits in the back room next.
    pub(super) fn scene(self, seen: &[Scene]) -> Option<Scene> {
        let scenes = |unlock| if let Unlock::Scenes(scenes) = unlock { scenes } else { &[] };
        let mut open: Vec<_> = self.unlocked().flat_map(scenes).copied().collect();
        self.chance(Stream::Scenes, 0).shuffle(&mut open);
        open.into_iter().find(|scene| !seen.contains(scene))
    }

    /// The cards that winning `table` offers.
    pub(super) fn cards(self, table: u32) -> [NightCard; OFFERS] {
        if self.is_first() {
            return self.first_cards(table);
        }
        let (sets, open) = (self.sets(), self.open_sets());
        let mut last = [NightCard::new(Design::Hangover); OFFERS];
        for table in 1..=table {
            let (room, chance) = (Room::of_table(table), &mut self.chance(Stream::Cards, table));
            let [first, second] = of_sets(&sets, &last, room, chance);
            let shown = [&last[..], &[first, second]].concat();
            let [third] = if chance.below(2) == 0 {
                let upgrade = Upgrade::ALL[chance.below(2) as usize];
                draw(Design::PLAIN.into_iter(), &shown, chance).map(|card| card.with(upgrade))
            } else {
                of_sets(&open, &shown, room, chance)
            };
            last = [first, second, third];
        }
        last
    }

    fn first_cards(self, table: u32) -> [NightCard; OFFERS] {
        let chance = &mut self.chance(Stream::Cards, table);
        let mut types = NightCard::TYPES;
        chance.shuffle(&mut types);
        std::array::from_fn(|index| {
            let upgraded = chance.below(3) < numbers::upgraded_thirds(Room::of_table(table));
            let upgrade = chance.pick(&Upgrade::ALL).copied().filter(|_| upgraded);
            NightCard { upgrade, ..NightCard::plain(types[index]) }
        })
    }

    /// Cards of the night's sets, for the bar or the back room.
    pub(super) fn set_cards<const N: usize>(self, stream: Stream, table: u32) -> [NightCard; N] {
        of_sets(&self.sets(), &[], Room::of_table(table), &mut self.chance(stream, table))
    }

    /// Charms that were never held or, if those run out, that aren't held now.
    pub(super) fn charms<const N: usize>(
        self,
        stream: Stream,
        table: u32,
        [held, ever_held]: [Charms; 2],
    ) -> [Charm; N] {
        let sets = self.sets();
        let is_open = |charm: &Charm| match charm.set() {
            _ if self.is_first() => Charm::FIRST.contains(charm),
            Some(set) => sets.contains(&set),
            None => Charm::FIRST.contains(charm) || self.setup.has(Unlock::HouseCharms),
        };
        let mut open: Vec<_> = Charm::ALL.into_iter().filter(is_open).collect();
        self.chance(stream, table).shuffle(&mut open);
        let fresh = open.iter().filter(|&&charm| !ever_held.has(charm));
        let parted_with = open.iter().filter(|&&charm| ever_held.has(charm) && !held.has(charm));
        let mut offers = fresh.chain(parted_with);
        std::array::from_fn(|_| *offers.next().expect("few charms are held at once"))
    }
}

/// Different cards, none of a design in `shown`.
fn draw<const N: usize>(
    designs: impl Iterator<Item = Design>,
    shown: &[NightCard],
    chance: &mut Chance,
) -> [NightCard; N] {
    let is_new = |&design: &Design| shown.iter().all(|card| card.design != design);
    let mut designs: Vec<_> = designs.filter(is_new).collect();
    chance.shuffle(&mut designs);
    std::array::from_fn(|index| NightCard::new(designs[index]))
}

fn of_sets<const N: usize>(
    sets: &[Set],
    shown: &[NightCard],
    room: Room,
    chance: &mut Chance,
) -> [NightCard; N] {
    draw(sets.iter().flat_map(|set| set.cards()), shown, chance).map(|card| {
        let is_upgraded = chance.below(4) < numbers::upgraded_quarters(room);
        if is_upgraded { card.with(Upgrade::Bigger) } else { card }
    })
}
