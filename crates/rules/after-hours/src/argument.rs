//! Arguments: two or three facts, the seat that they are said to show up, and what follows.

use std::fmt;
use std::str::FromStr;

use game_core::{Seat, Seats};
use midnight_table::Side;
use serde::{Serialize, Serializer};

use crate::report::SeatList;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// `3:2`: that report is true, and its teller is Town.
    Report { teller: Seat, day: u32 },
    /// `word`: the speaker is Town.
    Word,
    /// `town:4` or `mafia:4`
    Suppose(Seat, Side),
}

/// Up to three facts, of which at most one is no report. Their order is only that of the telling.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub struct Facts([Option<Fact>; Facts::MOST]);

/// `accuse 5 from 3:2,0:2` or `defend 4 from 1:1,word`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Argument {
    pub seat: Seat,
    pub side: Side,
    pub facts: Facts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// `mafia 5`
    Mafia(Seat),
    /// `town 4`
    Town(Seat),
    /// `either 5,6`: at least one of the two is Mafia.
    Either(Seats),
    /// `liar 3,0`: the facts can't all be so.
    Liar(Tellers),
}

/// The seats whose word some facts are, each once, in the order of the telling.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Tellers([Option<Seat>; Facts::MOST]);

impl Fact {
    /// Whose word it is, when `speaker` cites it.
    pub fn teller(self, speaker: Seat) -> Option<Seat> {
        match self {
            Self::Report { teller, .. } => Some(teller),
            Self::Word => Some(speaker),
            Self::Suppose(..) => None,
        }
    }

    /// The day of a report.
    pub fn day(self) -> Option<u32> {
        match self {
            Self::Report { day, .. } => Some(day),
            Self::Word | Self::Suppose(..) => None,
        }
    }
}

impl Facts {
    pub const MOST: usize = 3;

    /// None if there is no room for `fact`, or it is in already.
    #[must_use]
    pub fn with(mut self, fact: Fact) -> Option<Self> {
        let is_assumed = |fact: Fact| fact.day().is_none();
        if self.contains(fact) || (is_assumed(fact) && self.iter().any(is_assumed)) {
            return None;
        }
        *self.0.iter_mut().find(|place| place.is_none())? = Some(fact);
        Some(self)
    }

    #[must_use]
    pub fn without(self, fact: Fact) -> Self {
        let mut rest = self.iter().filter(|&other| other != fact);
        Self(self.0.map(|_| rest.next()))
    }

    pub fn contains(self, fact: Fact) -> bool {
        self.0.contains(&Some(fact))
    }

    pub fn iter(self) -> impl Iterator<Item = Fact> + Clone {
        self.0.into_iter().flatten()
    }

    pub fn len(self) -> usize {
        self.iter().count()
    }

    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    pub fn tellers(self, speaker: Seat) -> Tellers {
        let mut met = Seats::NONE;
        Tellers(self.0.map(|fact| {
            let teller = fact?.teller(speaker).filter(|&teller| !met.contains(teller))?;
            met = met.with(teller);
            Some(teller)
        }))
    }
}

impl PartialEq for Facts {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.iter().all(|fact| other.contains(fact))
    }
}

impl Tellers {
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        self.0.into_iter().flatten()
    }

    pub fn seats(self) -> Seats {
        self.iter().collect()
    }
}

impl PartialEq for Tellers {
    fn eq(&self, other: &Self) -> bool {
        self.seats() == other.seats()
    }
}

impl Conclusion {
    /// The seats that it names.
    pub fn seats(self) -> Seats {
        match self {
            Self::Mafia(seat) | Self::Town(seat) => Seats::only(seat),
            Self::Either(seats) => seats,
            Self::Liar(tellers) => tellers.seats(),
        }
    }
}

impl FromStr for Fact {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let unknown =
            || format!("“{text}” is no fact: give SEAT:DAY, word, town:SEAT or mafia:SEAT");
        match text.split_once(':') {
            None if text == "word" => Ok(Self::Word),
            None => Err(unknown()),
            Some(("town", seat)) => Ok(Self::Suppose(seat.parse()?, Side::Town)),
            Some(("mafia", seat)) => Ok(Self::Suppose(seat.parse()?, Side::Mafia)),
            Some((teller, day)) => Ok(Self::Report {
                teller: teller.parse()?,
                day: day.parse().map_err(|_| unknown())?,
            }),
        }
    }
}

impl FromStr for Facts {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let rule = "an argument has at most three different facts, and only one that is no report";
        text.split(',').try_fold(Self::default(), |facts, fact| {
            facts.with(fact.parse()?).ok_or_else(|| rule.to_owned())
        })
    }
}

fn write_list(
    f: &mut fmt::Formatter,
    mut items: impl Iterator<Item = impl fmt::Display>,
) -> fmt::Result {
    items.next().map_or(Ok(()), |first| first.fmt(f))?;
    items.try_for_each(|item| write!(f, ",{item}"))
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Report { teller, day } => write!(f, "{teller}:{day}"),
            Self::Word => f.write_str("word"),
            Self::Suppose(seat, side) => write!(f, "{}:{seat}", side.id()),
        }
    }
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verb = if self.side == Side::Mafia { "accuse" } else { "defend" };
        write!(f, "{verb} {} from ", self.seat)?;
        write_list(f, self.facts.iter())
    }
}

impl fmt::Display for Conclusion {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Mafia(seat) => write!(f, "mafia {seat}"),
            Self::Town(seat) => write!(f, "town {seat}"),
            Self::Either(seats) => write!(f, "either {}", SeatList(seats)),
            Self::Liar(tellers) => {
                f.write_str("liar ").and_then(|()| write_list(f, tellers.iter()))
            }
        }
    }
}

impl Serialize for Conclusion {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
