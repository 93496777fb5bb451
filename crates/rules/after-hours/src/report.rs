//! What a seat tells the table of its night, and that report's text in a saved match.

use std::fmt;

use game_core::{Seat, Seats};
use midnight_table::Side;
use serde::{Serialize, Serializer};

/// One night's story. It never names the seat that files it as a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    /// A Detective's: `checked 3 mafia`.
    Checked { seat: Seat, reads: Side },
    /// A Doctor's: `guarded 3`.
    Guarded { seat: Seat },
    /// A Reporter's, of two seats: `compared 2,5 same`.
    Compared { pair: Seats, same: bool },
    /// A Bartender's: `counted 1,7 2`.
    Counted { neighbours: Seats, mafia: u8 },
    /// A Witness's, of three seats: `witnessed 1,4,6`.
    Witnessed { seats: Seats },
    /// An Ex-con's: `vouched 3`.
    Vouched { seat: Seat },
    /// A Coroner's: `examined 3 town`.
    Examined { seat: Seat, side: Side },
    /// A Lookout's: `watched 3 1,5` or `watched 3 nobody`.
    Watched { seat: Seat, visitors: Seats },
    /// A Shadow's: `followed 3 5` or `followed 3 nobody`.
    Followed { seat: Seat, to: Option<Seat> },
    /// A Vigilante's: `shot 3 hit` or `shot 3 miss`.
    Shot { seat: Seat, hit: bool },
    /// A Vigilante's who kept the shot: `waited`.
    Waited,
    /// `blocked`
    Blocked,
}

impl Report {
    /// The seats that the power was used on.
    #[inline]
    pub fn about(self) -> Seats {
        match self {
            Self::Checked { seat, .. }
            | Self::Guarded { seat }
            | Self::Vouched { seat }
            | Self::Examined { seat, .. }
            | Self::Watched { seat, .. }
            | Self::Followed { seat, .. }
            | Self::Shot { seat, .. } => Seats::only(seat),
            Self::Compared { pair: seats, .. }
            | Self::Counted { neighbours: seats, .. }
            | Self::Witnessed { seats } => seats,
            Self::Waited | Self::Blocked => Seats::NONE,
        }
    }

    /// Every seat that it names.
    pub fn named(self) -> Seats {
        match self {
            Self::Watched { seat, visitors } => visitors.with(seat),
            Self::Followed { seat, to: Some(to) } => Seats::only(seat).with(to),
            other => other.about(),
        }
    }

    /// Where its teller says that they went, if they left home.
    #[inline]
    pub fn visit(self) -> Option<Seat> {
        match self {
            Self::Checked { seat, .. }
            | Self::Guarded { seat }
            | Self::Watched { seat, .. }
            | Self::Followed { seat, .. }
            | Self::Shot { seat, .. } => Some(seat),
            Self::Compared { .. } | Self::Counted { .. } | Self::Examined { .. } => None,
            Self::Witnessed { .. } | Self::Vouched { .. } | Self::Waited | Self::Blocked => None,
        }
    }

    /// Whether its result depends on how seats read.
    #[inline]
    pub fn is_reading(self) -> bool {
        matches!(
            self,
            Self::Checked { .. } | Self::Compared { .. } | Self::Counted { .. } | Self::Shot { .. }
        )
    }

    /// With the result that it would have if just `reading_as_mafia` read so.
    #[inline]
    pub(crate) fn read_with(self, reading_as_mafia: Seats) -> Self {
        let found = (self.about() & reading_as_mafia).len();
        match self {
            Self::Checked { seat, .. } => Self::Checked { seat, reads: side_if(found == 1) },
            Self::Compared { pair, .. } => Self::Compared { pair, same: found != 1 },
            Self::Counted { neighbours, .. } => Self::Counted { neighbours, mafia: found as u8 },
            Self::Shot { seat, .. } => Self::Shot { seat, hit: found == 1 },
            Self::Guarded { .. } | Self::Witnessed { .. } | Self::Vouched { .. } => self,
            Self::Examined { .. } | Self::Watched { .. } | Self::Followed { .. } => self,
            Self::Waited | Self::Blocked => self,
        }
    }

    pub(crate) fn from_words(words: &[&str]) -> Result<Self, String> {
        let side = |word| Side::ALL.into_iter().find(|side| side.id() == word);
        let unknown = || "there is no such report".to_owned();
        Ok(match *words {
            ["checked", seat, reads] => {
                Self::Checked { seat: seat.parse()?, reads: side(reads).ok_or_else(unknown)? }
            }
            ["guarded", seat] => Self::Guarded { seat: seat.parse()? },
            ["compared", pair, result @ ("same" | "different")] => {
                Self::Compared { pair: SeatList::read(pair)?, same: result == "same" }
            }
            ["counted", neighbours, mafia] => Self::Counted {
                neighbours: SeatList::read(neighbours)?,
                mafia: mafia.parse().map_err(|_| unknown())?,
            },
            ["witnessed", seats] => Self::Witnessed { seats: SeatList::read(seats)? },
            ["vouched", seat] => Self::Vouched { seat: seat.parse()? },
            ["examined", seat, was] => {
                Self::Examined { seat: seat.parse()?, side: side(was).ok_or_else(unknown)? }
            }
            ["watched", seat, visitors] => {
                Self::Watched { seat: seat.parse()?, visitors: SeatList::read(visitors)? }
            }
            ["followed", seat, "nobody"] => Self::Followed { seat: seat.parse()?, to: None },
            ["followed", seat, to] => Self::Followed { seat: seat.parse()?, to: Some(to.parse()?) },
            ["shot", seat, result @ ("hit" | "miss")] => {
                Self::Shot { seat: seat.parse()?, hit: result == "hit" }
            }
            ["waited"] => Self::Waited,
            ["blocked"] => Self::Blocked,
            _ => return Err(unknown()),
        })
    }
}

#[inline]
pub(crate) fn side_if(is_mafia: bool) -> Side {
    if is_mafia { Side::Mafia } else { Side::Town }
}

/// Seats in a move's text: `1,5` or `nobody`.
pub(crate) struct SeatList(pub(crate) Seats);

impl SeatList {
    pub(crate) fn read(text: &str) -> Result<Seats, String> {
        if text == "nobody" { Ok(Seats::NONE) } else { text.split(',').map(str::parse).collect() }
    }
}

impl fmt::Display for SeatList {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let numbers: Vec<_> = self.0.iter().map(|seat| seat.to_string()).collect();
        if numbers.is_empty() { f.write_str("nobody") } else { f.write_str(&numbers.join(",")) }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let about = SeatList(self.about());
        match *self {
            Self::Checked { reads, .. } => write!(f, "checked {about} {}", reads.id()),
            Self::Guarded { .. } => write!(f, "guarded {about}"),
            Self::Compared { same: true, .. } => write!(f, "compared {about} same"),
            Self::Compared { same: false, .. } => write!(f, "compared {about} different"),
            Self::Counted { mafia, .. } => write!(f, "counted {about} {mafia}"),
            Self::Witnessed { .. } => write!(f, "witnessed {about}"),
            Self::Vouched { .. } => write!(f, "vouched {about}"),
            Self::Examined { side, .. } => write!(f, "examined {about} {}", side.id()),
            Self::Watched { visitors, .. } => write!(f, "watched {about} {}", SeatList(visitors)),
            Self::Followed { to, .. } => {
                write!(f, "followed {about} {}", SeatList(to.into_iter().collect()))
            }
            Self::Shot { hit: true, .. } => write!(f, "shot {about} hit"),
            Self::Shot { hit: false, .. } => write!(f, "shot {about} miss"),
            Self::Waited => f.write_str("waited"),
            Self::Blocked => f.write_str("blocked"),
        }
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
