//! A night of one table, in place of a run.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use game_core::BadOption;

use crate::{Card, NightCard, Rival, Room};

pub(crate) const OPTION: &str = "table";
const HP: RangeInclusive<u32> = 1..=999;
const POWER: RangeInclusive<u32> = 10..=300;
const PASSES: RangeInclusive<u32> = 0..=3;

/// Written `casey,house,72,60,1`: the rival, the room, HP, power and free passes, then any cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Single {
    pub rival: Rival,
    pub room: Room,
    pub hp: u32,
    /// In percent.
    pub power: u32,
    pub free_passes: u32,
    /// In place of the starting deck's.
    pub cards: Option<[Card; 10]>,
}

impl fmt::Display for Single {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { rival, room, hp, power, free_passes, .. } = self;
        write!(f, "{},{},{hp},{power},{free_passes}", rival.id(), room.id())?;
        self.cards.iter().flatten().try_for_each(|card| write!(f, ",{}", card.id()))
    }
}

impl FromStr for Single {
    type Err = BadOption;

    fn from_str(text: &str) -> Result<Self, BadOption> {
        let shape = "a rival, a room, HP, power and free passes, and then ten cards or none";
        let misshapen = || BadOption::value(OPTION, text, shape);
        let fields: Vec<_> = text.split(',').collect();
        let (&[rival, room, hp, power, passes], names) =
            fields.split_first_chunk().ok_or_else(misshapen)?;
        let card = |name| BadOption::choose("the table’s card", name, &NightCard::TYPES, Card::id);
        let cards = names.iter().copied().map(card).collect::<Result<Vec<_>, _>>()?;
        let cards = (!cards.is_empty()).then(|| cards.try_into().map_err(|_| misshapen()));
        Ok(Self {
            rival: BadOption::choose("the table’s rival", rival, &Rival::ALL, Rival::id)?,
            room: BadOption::choose("the table’s room", room, &Room::ALL, Room::id)?,
            hp: number("the table’s HP", hp, HP)?,
            power: number("the table’s power", power, POWER)?,
            free_passes: number("the table’s free passes", passes, PASSES)?,
            cards: cards.transpose()?,
        })
    }
}

fn number(name: &'static str, text: &str, range: RangeInclusive<u32>) -> Result<u32, BadOption> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        BadOption::value(name, text, format!("{} to {}", range.start(), range.end()))
    })
}
