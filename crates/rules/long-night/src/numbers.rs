//! Every number in the rules. Saved runs replay through these, so a released one never changes.

pub use crate::content::RIVAL_CARDS;
use crate::{Amount, Card, Charm, Charms, Habit, Rival, Room, Upgrade};

pub const MAX_HP: u32 = 100;
pub const TABLES_PER_ROOM: u32 = 3;
pub const TABLES: u32 = TABLES_PER_ROOM * Room::ALL.len() as u32;
pub const MAX_RIVALS: usize = 3;

impl Room {
    /// The room of a night's table, counted from 1.
    pub const fn of_table(table: u32) -> Self {
        Self::ALL[((table - 1) / TABLES_PER_ROOM) as usize]
    }
}

pub const MIN_DECK: usize = 8;
pub const MAX_DECK: usize = 12;
pub const MAX_CHARMS: usize = 5;

pub const STREAK_LENGTH: usize = 5;
/// What each step of a streak adds, in percent. ATTACK gains it [`ATTACK_STEPS`] times over.
pub const STEP: u32 = 25;
pub const ATTACK_STEPS: u32 = 2;
pub const FREE_PASSES: u32 = 1;

pub const TAB_ROUND: u32 = 5;
pub const TAB_STEP: u32 = 2;

/// How many cards or charms a prize offers.
pub const OFFERS: usize = 3;
pub const FAVOURS: u32 = 2;
pub const FAVOUR_HEALING: u32 = 15;
pub const HOST_HEALING: u32 = 50;

/// A card's number before any bonus: its damage, shield, healing or strike.
pub const fn card(card: Card, upgrade: Option<Upgrade>) -> Amount {
    // Plain, bigger, trickier.
    let highest = match card {
        Card::Attack => [22, 28, 22],
        Card::Defense => [20, 32, 20],
        Card::Repair => [18, 24, 20],
        Card::Reflect => [16, 28, 16],
        Card::Trap => [28, 40, 28],
        Card::Steal => [12, 18, 12],
        Card::Chaos => [35, 55, 35],
    };
    let high = highest[column(upgrade)];
    Amount { low: if matches!(card, Card::Chaos) { 10 } else { high }, high }
}

pub const fn steal_healing(upgrade: Option<Upgrade>) -> u32 {
    [8, 11, 8][column(upgrade)]
}

const fn column(upgrade: Option<Upgrade>) -> usize {
    match upgrade {
        None => 0,
        Some(Upgrade::Bigger) => 1,
        Some(Upgrade::Trickier) => 2,
    }
}

/// What a trickier DEFENSE costs every rival.
pub const SPIKES: u32 = 10;
/// How often a trickier REFLECT springs.
pub const REFLECT_SPRINGS: u32 = 2;

/// The number in a charm's text; 0 if it has none.
pub const fn charm(charm: Charm) -> u32 {
    match charm {
        Charm::BrassKnuckles => 10,
        Charm::SilkGlove => 6,
        Charm::HandMirror => 2,
        Charm::PocketWatch => 6,
        Charm::RabbitFoot => 2,
        Charm::Horseshoe => 10,
        Charm::TwoHeadedCoin => 50,
        Charm::Metronome => 60,
        Charm::LastWord => 150,
        Charm::HipFlask => 15,
        Charm::PoisonRing => 7,
        Charm::BlackCat => 10,
        Charm::Matchbook => 8,
        Charm::LuckyCherry => 8,
        Charm::AceUpSleeve => 1,
        Charm::CigarCutter => 15,
        Charm::Hourglass => 3,
        Charm::SmellingSalts => 30,
        Charm::LoadedDie
        | Charm::SkeletonKey
        | Charm::Monocle
        | Charm::MarkedDeck
        | Charm::Mousetrap
        | Charm::IronCorset => 0,
    }
}

impl Charms {
    /// The charm's number if it is held, and otherwise 0.
    #[inline]
    pub(crate) const fn number(self, charm: Charm) -> u32 {
        if self.has(charm) { self::charm(charm) } else { 0 }
    }
}

/// The metronome's round, and the place in a streak at which the matchbook and the cherry fire.
pub const THIRD: u32 = 3;

/// The number in a habit's text; 0 if it has none.
pub const fn habit(habit: Habit) -> u32 {
    match habit {
        Habit::Impatient => 10,
        Habit::Nervous => BIG_BLOW,
        Habit::Ominous => 50,
        Habit::Stickler => 10,
        Habit::Crescendo => 20,
        Habit::Weightless => 50,
        Habit::Pickpocket | Habit::Armoured | Habit::Patient => 0,
    }
}

/// A blow that rattles Finch and Iris.
pub const BIG_BLOW: u32 = 40;

/// HP, and the power in percent that scales every number on a rival's cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    pub hp: u32,
    pub power: u32,
}

/// A lone rival's strength, and the host's.
pub const fn room(room: Room) -> [Strength; 2] {
    let [hp, power, host_hp, host_power] = match room {
        Room::House => [90, 60, 140, 70],
        Room::Cafe => [140, 80, 200, 95],
        Room::Casino => [190, 105, 280, 140],
        Room::Space => [240, 125, 400, 175],
    };
    [Strength { hp, power }, Strength { hp: host_hp, power: host_power }]
}

/// The percentages of its strength that each of one, two or three rivals has.
pub const CROWDS: [Strength; MAX_RIVALS] = [
    Strength { hp: 100, power: 100 },
    Strength { hp: 60, power: 65 },
    Strength { hp: 40, power: 45 },
];

/// A rival's share of the room's HP, in percent.
pub const fn build(rival: Rival) -> u32 {
    match rival {
        Rival::Casey => 80,
        Rival::Indigo => 90,
        Rival::Finch | Rival::Blair => 110,
        Rival::Gray | Rival::Morrow | Rival::Iris | Rival::Drew | Rival::Vega => 100,
    }
}

/// Of every three cards offered in a room, how many are upgraded on average.
pub const fn upgraded_thirds(room: Room) -> u32 {
    [1, 1, 2, 2][room as usize]
}

/// What a stake changes. Each includes those below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// What a rival at a third of their HP or less gains, in percent.
    pub cornered: u32,
    pub tab_round: u32,
    /// Rivals' HP and power, in percent.
    pub hp: u32,
    pub power: u32,
    /// What winning heals, at an ordinary table and at a host's.
    pub table_healing: u32,
    pub host_healing: u32,
}

pub const STAKES: [Terms; 5] = {
    let first = Terms {
        cornered: 0,
        tab_round: TAB_ROUND,
        hp: 100,
        power: 100,
        table_healing: 15,
        host_healing: HOST_HEALING,
    };
    let second = Terms { cornered: 50, power: 120, ..first };
    let third = Terms { table_healing: 0, power: 130, ..second };
    let fourth = Terms { tab_round: 4, hp: 110, power: 135, ..third };
    [first, second, third, fourth, Terms { host_healing: 25, power: 145, ..fourth }]
};
