//! The facts that an accusation or a defence may cite.

use std::fmt;

use game_core::Seat;

use super::point::Point;

/// Something on the public record about the seat being accused or defended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Its claim has been disproved.
    Lied,
    /// That seat reported it as Mafia.
    NamedBy(Seat),
    /// That living seat claims the same unique role.
    Rivals(Seat),
    /// It voted for someone else on the day that this Mafia was voted out.
    Spared(Seat),
    /// It spoke up for that seat, who was Mafia.
    DefendedMafia(Seat),
    /// It accused that seat, who was Town.
    AccusedTown(Seat),
    /// It voted for that seat, who was Town.
    VotedForTown(Seat),
    /// That seat accused it or voted for it, and was later killed in the night.
    Motive(Seat),
    /// It has accused that living seat.
    Hounds(Seat),
    /// It has not spoken in this match.
    Quiet,
    /// It seems too calm, which is anyone's to say.
    Calm,

    /// That seat reported it as Town.
    ClearedBy(Seat),
    /// It accused that seat, who was Mafia.
    AccusedMafia(Seat),
    /// It claims a unique role, and nothing has disproved that.
    Claim,
    /// It voted for that seat, who was Mafia.
    VotedForMafia(Seat),
    /// That seat accused it, and was Mafia.
    FramedBy(Seat),

    /// Against: it declared against that seat, and then voted for another.
    BrokeWord(Seat),
    /// For: that seat claims to have saved it from the Mafia.
    SavedBy(Seat),
    /// For or against: how it compares with that seat, who claims the same unique role.
    Versus(Point, Seat),
}

/// Charges of one kind, so that one can be answered with another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    WrongedTown,
    ShieldedMafia,
    BrokeWord,
    HadMotive,
}

enum Bearing {
    For,
    Against,
    Charge(Deed),
}

impl Reason {
    /// One of each kind, with `other` where a seat is cited.
    pub(super) fn kinds(other: Seat) -> impl Iterator<Item = Self> {
        let plain = [
            Self::Lied,
            Self::NamedBy(other),
            Self::Rivals(other),
            Self::Spared(other),
            Self::DefendedMafia(other),
            Self::AccusedTown(other),
            Self::VotedForTown(other),
            Self::Motive(other),
            Self::Hounds(other),
            Self::Quiet,
            Self::Calm,
            Self::ClearedBy(other),
            Self::AccusedMafia(other),
            Self::Claim,
            Self::VotedForMafia(other),
            Self::FramedBy(other),
            Self::BrokeWord(other),
            Self::SavedBy(other),
        ];
        plain.into_iter().chain(Point::ALL.map(|point| Self::Versus(point, other)))
    }

    /// Its word in a saved match, the other seat that it cites, and how it bears on its subject.
    const fn row(self) -> (&'static str, Option<Seat>, Bearing) {
        use Bearing::{Against, Charge, For};
        match self {
            Self::Lied => ("lied", None, Against),
            Self::NamedBy(other) => ("named-by", Some(other), Against),
            Self::Rivals(other) => ("rivals", Some(other), Against),
            Self::Spared(other) => ("spared", Some(other), Charge(Deed::ShieldedMafia)),
            Self::DefendedMafia(other) => {
                ("defended-mafia", Some(other), Charge(Deed::ShieldedMafia))
            }
            Self::AccusedTown(other) => ("accused-town", Some(other), Charge(Deed::WrongedTown)),
            Self::VotedForTown(other) => ("voted-for-town", Some(other), Charge(Deed::WrongedTown)),
            Self::Motive(other) => ("motive", Some(other), Charge(Deed::HadMotive)),
            Self::Hounds(other) => ("hounds", Some(other), Against),
            Self::Quiet => ("quiet", None, Against),
            Self::Calm => ("calm", None, Against),
            Self::ClearedBy(other) => ("cleared-by", Some(other), For),
            Self::AccusedMafia(other) => ("accused-mafia", Some(other), For),
            Self::Claim => ("claim", None, For),
            Self::VotedForMafia(other) => ("voted-for-mafia", Some(other), For),
            Self::FramedBy(other) => ("framed-by", Some(other), For),
            Self::BrokeWord(other) => ("broke-word", Some(other), Charge(Deed::BrokeWord)),
            Self::SavedBy(other) => ("saved-by", Some(other), For),
            Self::Versus(point, rival) => {
                (point.id(), Some(rival), if point.is_in_favour() { For } else { Against })
            }
        }
    }

    /// Its word in a saved match, and the other seat that it cites.
    pub(crate) const fn parts(self) -> (&'static str, Option<Seat>) {
        (self.row().0, self.row().1)
    }

    pub(crate) const fn deed(self) -> Option<Deed> {
        match self.row().2 {
            Bearing::Charge(deed) => Some(deed),
            Bearing::For | Bearing::Against => None,
        }
    }

    /// Whether it supports an accusation, as against a defence.
    pub(crate) const fn accuses(self) -> bool {
        !matches!(self.row().2, Bearing::For)
    }

    pub(crate) fn from_words(words: &[&str]) -> Result<Option<Self>, String> {
        let parts = match *words {
            [] => return Ok(None),
            [word] => (word, None),
            [word, other] => (word, Some(other.parse()?)),
            _ => return Err("a reason is one word and at most one seat".into()),
        };
        let mut kinds = Self::kinds(parts.1.unwrap_or_default());
        kinds.find(|kind| kind.parts() == parts).map(Some).ok_or("there is no such reason".into())
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.parts() {
            (word, None) => f.write_str(word),
            (word, Some(other)) => write!(f, "{word} {other}"),
        }
    }
}
