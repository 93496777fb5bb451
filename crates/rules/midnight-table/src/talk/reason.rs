//! The facts that an accusation or a defence may cite.

use std::fmt;

use game_core::{Seat, Seats};

use crate::{History, Role, Side, Statement, Time};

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
}

/// Charges of one kind, so that one can be answered with another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    WrongedTown,
    ShieldedMafia,
    BrokeWord,
    HadMotive,
}

impl Reason {
    /// One of each kind, with `other` where a seat is cited.
    const fn kinds(other: Seat) -> [Self; 18] {
        [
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
        ]
    }

    /// Its word in a saved match, and the other seat that it cites.
    pub(crate) const fn parts(self) -> (&'static str, Option<Seat>) {
        match self {
            Self::Lied => ("lied", None),
            Self::NamedBy(other) => ("named-by", Some(other)),
            Self::Rivals(other) => ("rivals", Some(other)),
            Self::Spared(other) => ("spared", Some(other)),
            Self::DefendedMafia(other) => ("defended-mafia", Some(other)),
            Self::AccusedTown(other) => ("accused-town", Some(other)),
            Self::VotedForTown(other) => ("voted-for-town", Some(other)),
            Self::Motive(other) => ("motive", Some(other)),
            Self::Hounds(other) => ("hounds", Some(other)),
            Self::Quiet => ("quiet", None),
            Self::Calm => ("calm", None),
            Self::ClearedBy(other) => ("cleared-by", Some(other)),
            Self::AccusedMafia(other) => ("accused-mafia", Some(other)),
            Self::Claim => ("claim", None),
            Self::VotedForMafia(other) => ("voted-for-mafia", Some(other)),
            Self::FramedBy(other) => ("framed-by", Some(other)),
            Self::BrokeWord(other) => ("broke-word", Some(other)),
            Self::SavedBy(other) => ("saved-by", Some(other)),
        }
    }

    pub(crate) const fn deed(self) -> Option<Deed> {
        match self {
            Self::AccusedTown(_) | Self::VotedForTown(_) => Some(Deed::WrongedTown),
            Self::Spared(_) | Self::DefendedMafia(_) => Some(Deed::ShieldedMafia),
            Self::BrokeWord(_) => Some(Deed::BrokeWord),
            Self::Motive(_) => Some(Deed::HadMotive),
            _ => None,
        }
    }

    /// The accusation or defence of `seat` that gives this reason.
    pub(crate) const fn cited_about(self, seat: Seat) -> Statement {
        if self.accuses() {
            Statement::Accuse(seat, Some(self))
        } else {
            Statement::Defend(seat, Some(self))
        }
    }

    /// Whether it supports an accusation, as against a defence.
    pub(crate) const fn accuses(self) -> bool {
        !matches!(
            self,
            Self::ClearedBy(_)
                | Self::AccusedMafia(_)
                | Self::Claim
                | Self::VotedForMafia(_)
                | Self::FramedBy(_)
                | Self::SavedBy(_)
        )
    }

    /// Whether it is true of `seat`.
    pub(crate) fn holds(self, seat: Seat, history: &History) -> bool {
        if self.parts().1.is_some_and(|other| other == seat || !history.seats().contains(other)) {
            return false;
        }
        let conduct = history.conduct(seat);
        let was = |other, side| history.fate(other).is_some_and(|fate| fate.role.side() == side);
        let voted = |by, target| history.conduct(by).voted_for.contains(target);
        let accused = |by, target| history.conduct(by).accused.contains(target);
        match self {
            Self::Lied => history.disproof(seat).is_some(),
            Self::NamedBy(other) => history.conduct(other).reported(Side::Mafia).contains(seat),
            Self::Rivals(other) => history.rivals(seat).contains(other),
            Self::Spared(other) => {
                was(other, Side::Mafia)
                    && history
                        .vote_against(other)
                        .is_some_and(|vote| vote.ballots[seat] != Some(other))
            }
            Self::DefendedMafia(other) => {
                was(other, Side::Mafia) && conduct.defended.contains(other)
            }
            Self::AccusedTown(other) => was(other, Side::Town) && accused(seat, other),
            Self::VotedForTown(other) => was(other, Side::Town) && voted(seat, other),
            Self::Motive(other) => {
                history.fate(other).is_some_and(|fate| fate.time == Time::Night)
                    && (accused(other, seat) || voted(other, seat))
            }
            Self::Hounds(other) => history.alive().contains(other) && accused(seat, other),
            Self::Quiet => !conduct.has_spoken,
            Self::Calm => true,
            Self::ClearedBy(other) => history.conduct(other).reported(Side::Town).contains(seat),
            Self::AccusedMafia(other) => was(other, Side::Mafia) && accused(seat, other),
            Self::Claim => {
                conduct.claim.is_some_and(Role::is_unique) && history.disproof(seat).is_none()
            }
            Self::VotedForMafia(other) => was(other, Side::Mafia) && voted(seat, other),
            Self::FramedBy(other) => was(other, Side::Mafia) && accused(other, seat),
            Self::BrokeWord(other) => conduct.broke_word_on.contains(other),
            Self::SavedBy(other) => history.conduct(other).saved.contains(seat),
        }
    }

    /// Every reason that is true of `seat`, for it or against it.
    pub(crate) fn all_about(seat: Seat, history: &History) -> Vec<Self> {
        let mut all = Vec::new();
        for other in history.seats() {
            // A reason that cites no other seat is listed once, on the seat's own turn.
            let cited = Seats::only(other).without(seat).first();
            let kinds = Self::kinds(other).into_iter().filter(|kind| kind.parts().1 == cited);
            all.extend(kinds.filter(|reason| reason.holds(seat, history)));
        }
        all
    }

    pub(crate) fn from_words(words: &[&str]) -> Result<Option<Self>, String> {
        let parts = match *words {
            [] => return Ok(None),
            [word] => (word, None),
            [word, other] => (word, Some(other.parse()?)),
            _ => return Err("a reason is one word and at most one seat".into()),
        };
        let mut kinds = Self::kinds(parts.1.unwrap_or_default()).into_iter();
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
