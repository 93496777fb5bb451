//! The numbers of the rules that no row of `content/` holds. Saved runs replay through these, so a
//! released one never changes.

use crate::Room;
pub use crate::content::{BIG_BLOW, RIVAL_CARDS};

pub const MAX_HP: u32 = 100;
/// The back room takes max HP no lower than this.
pub const LEAST_MAX_HP: u32 = 40;
pub const TABLES_PER_ROOM: u32 = 3;
pub const TABLES: u32 = TABLES_PER_ROOM * Room::ALL.len() as u32;
pub const MAX_RIVALS: usize = 3;
pub const LEVELS: u32 = 20;
pub const SETS_A_NIGHT: usize = 3;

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
/// A streak's length with the bar stool.
pub const SHORT_STREAK: usize = 3;
/// What each step of a streak adds, in percent. ATTACK gains it [`ATTACK_STEPS`] times over.
pub const STEP: u32 = 25;
pub const ATTACK_STEPS: u32 = 2;
pub const FREE_PASSES: u32 = 1;
/// What a rival's STEAL heals, before their power.
pub const RIVAL_STEAL_HEALING: u32 = 8;

pub const TAB_ROUND: u32 = 5;
pub const TAB_STEP: u32 = 2;

/// How many cards or charms a prize offers.
pub const OFFERS: usize = 3;
pub const FAVOURS: u32 = 2;
pub const FAVOUR_HEALING: u32 = 15;
pub const HOST_HEALING: u32 = 50;

/// In chips.
pub const PURSE: u32 = 9;
pub const WAGER: u32 = 4;
pub const CARD_PRICE: u32 = 5;
pub const CHARM_PRICE: u32 = 14;
pub const UPGRADE_PRICE: u32 = 6;
pub const REMOVAL_PRICE: u32 = 4;
pub const HEALING_PRICE: u32 = 5;
pub const BAR_HEALING: u32 = 20;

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

/// In the first edition, how many of every three cards offered in a room are upgraded on average.
pub const fn upgraded_thirds(room: Room) -> u32 {
    [1, 1, 2, 2][room as usize]
}

/// The same for every four cards of a set, in the second.
pub const fn upgraded_quarters(room: Room) -> u32 {
    room as u32
}

/// What an edition and a stake decide. Each stake includes those below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// What a rival at a third of their HP or less gains, in percent.
    pub cornered: u32,
    pub tab_round: u32,
    /// Rivals' HP and power, in percent.
    pub hp: u32,
    pub power: u32,
    /// What rivals' HP and power gain on top of that with each room after the first, in percent.
    pub climb: Strength,
    /// What winning heals, at an ordinary table and at a host's.
    pub table_healing: u32,
    pub host_healing: u32,
    /// The chips that winning pays.
    pub pay: u32,
    /// What is added to every price at the bar.
    pub markup: u32,
    pub shield_cap: u32,
    pub poison_cap: u32,
    /// The round from which healing gives shield. The first edition has none, and wastes healing.
    pub last_orders: Option<u32>,
}

const FIRST: Terms = Terms {
    cornered: 0,
    tab_round: TAB_ROUND,
    hp: 100,
    power: 100,
    climb: Strength { hp: 0, power: 0 },
    table_healing: 15,
    host_healing: HOST_HEALING,
    pay: 0,
    markup: 0,
    shield_cap: u32::MAX,
    poison_cap: u32::MAX,
    last_orders: None,
};

pub static FIRST_STAKES: [Terms; 5] = {
    let two = Terms { cornered: 50, power: 120, ..FIRST };
    let three = Terms { table_healing: 0, power: 130, ..two };
    let four = Terms { tab_round: 4, hp: 110, power: 135, ..three };
    [FIRST, two, three, four, Terms { host_healing: 25, power: 145, ..four }]
};

pub static SECOND_STAKES: [Terms; 8] = {
    let one = Terms {
        climb: Strength { hp: 7, power: 0 },
        pay: 3,
        shield_cap: 99,
        poison_cap: 99,
        last_orders: Some(8),
        ..FIRST
    };
    let two = Terms { table_healing: 12, power: 105, ..one };
    let three = Terms { markup: 1, power: 111, ..two };
    let four = Terms { cornered: 20, power: 118, ..three };
    let five = Terms { host_healing: 40, power: 126, hp: 105, ..four };
    let six = Terms { shield_cap: 60, power: 135, ..five };
    let seven = Terms { tab_round: 4, power: 148, hp: 115, ..six };
    let eight = Terms { power: 155, hp: 120, climb: Strength { hp: 20, power: 18 }, ..seven };
    [one, two, three, four, five, six, seven, eight]
};
