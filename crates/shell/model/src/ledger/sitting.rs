//! One line of the ledger.
//!
//! Its columns are split at tabs, which is several times as quick as reading JSON and half as
//! long. What few lines have is in the last column, as JSON, where later keys may be added.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::utc_day::UtcDay;

/// A match, run or case that has ended or been put down.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sitting<'a> {
    pub mode: &'a str,
    pub id: &'a str,
    pub unix_ms: u64,
    pub end: End,
    /// The id of a level, or empty where the player picks no opponents.
    pub opponents: &'a str,
    pub role: &'a str,
    pub seats: u32,
    /// The last [`game_core::Game::round`] that it reached.
    pub round: u32,
    /// Empty where the columns before it say enough.
    pub summary: &'a str,
    pub(crate) more: More,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum End {
    Won,
    Lost,
    #[default]
    PutDown,
    Practice,
    /// Not a sitting, but the totals that the browser `id` had before there was a ledger.
    Balance,
    /// Not a sitting, but how the player did against a friend at the table whose address is `id`.
    Challenge,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct More {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) day: Option<UtcDay>,
    /// Only those that the ledger didn't have yet, and likewise the marks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) trophies: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) marks: Vec<String>,
    /// Whether a balance already counts it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) carried: bool,
    /// Whether what it earned is still to be read from its record. A second line then has that.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) uncredited: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) balance: Vec<Balance>,
    /// A daily's row, for sharing.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) symbols: String,
    /// The name on a challenge, and the id of the sitting that it was sent from.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) friend: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) sent_from: String,
    /// 1 if the player did better than the friend, and -1 if worse.
    #[serde(skip_serializing_if = "is_level")]
    pub(crate) lead: i8,
}

fn is_level(lead: &i8) -> bool {
    *lead == 0
}

/// One group's part of a starting balance.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Balance {
    pub(crate) group: String,
    pub(crate) matches: u32,
    pub(crate) wins: u32,
    /// Known only to the browser that was upgraded, and not of those that it had restored from.
    pub(crate) streak: Option<u32>,
    pub(crate) best_streak: u32,
}

impl End {
    const ALL: [Self; 6] =
        [Self::Won, Self::Lost, Self::PutDown, Self::Practice, Self::Balance, Self::Challenge];

    const fn id(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::PutDown => "put-down",
            Self::Practice => "practice",
            Self::Balance => "balance",
            Self::Challenge => "challenge",
        }
    }

    pub(crate) const fn of_result(won: bool) -> Self {
        if won { Self::Won } else { Self::Lost }
    }

    pub(crate) const fn is_result(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

impl<'a> Sitting<'a> {
    /// None if the line is damaged.
    pub(crate) fn read(line: &'a str) -> Option<Self> {
        let mut columns = line.split('\t');
        let mut next = || columns.next();
        Some(Self {
            mode: next()?,
            id: next()?,
            unix_ms: next()?.parse().ok()?,
            end: next().and_then(|id| End::ALL.into_iter().find(|end| end.id() == id))?,
            opponents: next()?,
            role: next()?,
            seats: next()?.parse().ok()?,
            round: next()?.parse().ok()?,
            summary: next()?,
            more: match next()? {
                "" => More::default(),
                json => serde_json::from_str(json).ok()?,
            },
        })
    }

    /// Whether a line has anything in its last column, which takes no reading to tell.
    pub(crate) fn has_more(line: &str) -> bool {
        line.ends_with('}')
    }

    /// The date whose daily it was a go at.
    pub fn day(&self) -> Option<UtcDay> {
        self.more.day
    }
}

impl fmt::Display for Sitting<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { unix_ms, seats, round, .. } = self;
        let [mode, id, opponents, role, summary] =
            [self.mode, self.id, self.opponents, self.role, self.summary]
                .map(|text| text.replace(char::is_control, " "));
        let end = self.end.id();
        write!(f, "{mode}\t{id}\t{unix_ms}\t{end}\t{opponents}\t{role}\t")?;
        write!(f, "{seats}\t{round}\t{summary}\t")?;
        if self.more != More::default() {
            f.write_str(&serde_json::to_string(&self.more).expect("a line is plain data"))?;
        }
        Ok(())
    }
}
