//! Words for the facts that seats cite, concede and rebut. All voices share them.

use club::{Script, Time, Viewer, When};
use game_core::Seat;

use crate::{Disproof, History, Point, Reason, Role, Speech, Statement};

/// A voice sets one of these in its own frame, at `{fact}`. A topic's first wording is its plainest.
pub(super) const FACTS: Script = Script(include_str!("voices/facts.txt"));

pub(crate) struct Fact {
    /// What to look up in [`FACTS`].
    pub(super) topic: String,
    /// The other seat that it names.
    pub(super) other: Option<Seat>,
}

impl Fact {
    pub(super) fn new(topic: &str, other: Option<Seat>) -> Self {
        Self { topic: topic.to_owned(), other }
    }

    /// `reason`, as `speaker` would cite it of `seat`.
    pub(crate) fn cited(reason: Reason, speaker: Seat, seat: Seat, history: &History) -> Self {
        let (word, other) = reason.parts();
        let is_own = other == Some(speaker);
        let is_dead_detective = other.is_some() && other == history.revealed_as(Role::Detective);
        match reason {
            Reason::Lied => match history.disproof(seat) {
                Some(Disproof::HeldBy(other)) => Self::new("lied-role", Some(other)),
                Some(Disproof::WrongAbout(other)) => Self::new("lied-report", Some(other)),
                Some(Disproof::TooManyReports) => Self::new("lied-count", None),
                Some(Disproof::ChangedStory | Disproof::Unmasked) | None => Self::new(word, None),
            },
            Reason::Rivals(_) | Reason::NamedBy(_) | Reason::ClearedBy(_) | Reason::SavedBy(_)
                if is_own =>
            {
                Self::new(&format!("{word}-me"), None)
            }
            Reason::NamedBy(_) | Reason::ClearedBy(_) | Reason::Motive(_) if is_dead_detective => {
                Self::new(&format!("{word}-detective"), other)
            }
            Reason::Claim if is_disputed(seat, history) => Self::new("claim-disputed", None),
            Reason::Claim if seat == speaker => Self::new("claim-mine", None),
            _ => Self::new(word, other),
        }
    }

    /// What a seat says against a report that it is Mafia, which it knows to be false or must say so.
    pub(super) fn slandered_by(reporter: Seat) -> Self {
        Self::new("rebut-named-by-mine", Some(reporter))
    }

    /// The subject's admission of `reason`, if it is a thing that can be admitted.
    pub(super) fn conceded(reason: Reason) -> Option<Self> {
        let (word, other) = reason.parts();
        let fact = Self::new(&format!("concede-{word}"), other);
        FACTS.has(&fact.topic).then_some(fact)
    }

    /// What can be said against `reason`, which `citer` has given.
    pub(super) fn rebutted(reason: Reason, citer: Seat, history: &History) -> Self {
        let (word, other) = reason.parts();
        let is_common = reason.deed().is_some() && reason.is_common(citer, history);
        Self::new(&format!("rebut-{}", if is_common { "common" } else { word }), other)
    }

    /// As a sentence of its own.
    pub(crate) fn plainly(&self, speaker: Seat, seat: Seat, history: &History) -> String {
        let role = history.conduct(seat).claim.map_or("", Role::with_article);
        let blanks = Viewer::at(speaker, history.roster).spoken_by(speaker).about(seat);
        blanks.other(self.other).with("role", role).fill(FACTS.get(&self.topic)) + "."
    }
}

/// Whether anybody has ever spoken against `seat`, or claimed the role that it does.
fn is_disputed(seat: Seat, history: &History) -> bool {
    let claim = history.conduct(seat).claim;
    let mut others = history.speeches().iter().filter(|said| said.speaker != seat);
    others.any(|said| said.statement.attacked() == Some(seat) || said.statement.claimed() == claim)
}

impl Reason {
    /// When the fact about `seat` came about, or last did.
    pub(crate) fn when(self, seat: Seat, history: &History) -> When {
        let said = |speaker: Seat, test: &dyn Fn(Statement) -> bool| {
            let mut speeches = history.speeches().iter();
            speeches
                .rfind(|said| said.speaker == speaker && test(said.statement))
                .map(|said| said.day)
        };
        let accused = |by, whom| said(by, &|statement| statement.accused() == Some(whom));
        let round = match self {
            Self::Motive(other) | Self::Spared(other) => {
                let fate = history.fate(other).expect("the reason holds");
                return When { time: fate.time, round: fate.round };
            }
            Self::VotedForTown(other) | Self::VotedForMafia(other) => history
                .votes()
                .iter()
                .rfind(|vote| vote.ballots[seat] == Some(other))
                .map(|vote| vote.day),
            Self::AccusedTown(other) | Self::AccusedMafia(other) | Self::Hounds(other) => {
                accused(seat, other)
            }
            Self::BrokeWord(other) => {
                let voted_otherwise = |day: u32| {
                    history
                        .votes()
                        .get(day as usize - 1)
                        .is_some_and(|vote| vote.ballots[seat] != Some(other))
                };
                let named = |said: &&Speech| {
                    said.speaker == seat && said.statement.accused() == Some(other)
                };
                let mut days = history.speeches().iter().filter(named).map(|said| said.day);
                // A counter-claim declares against its rival too.
                days.rfind(|&day| voted_otherwise(day)).or(Some(history.conduct(seat).claim_day))
            }
            Self::FramedBy(other) => accused(other, seat),
            Self::DefendedMafia(other) => {
                said(seat, &|statement| statement.defended() == Some(other))
            }
            Self::NamedBy(other) | Self::ClearedBy(other) | Self::SavedBy(other) => {
                said(other, &|statement| {
                    statement.claimed().is_some() && statement.subject() == Some(seat)
                })
            }
            Self::Lied | Self::Rivals(_) | Self::Claim => Some(history.conduct(seat).claim_day),
            Self::Versus(point, rival) => match point {
                Point::Proven | Point::Unproven | Point::VotedBetter | Point::VotedWorse => None,
                Point::Challenged => Some(history.conduct(rival).claim_day),
                _ => Some(history.conduct(seat).claim_day),
            },
            Self::Quiet | Self::Calm => None,
        };
        When { time: Time::Day, round: round.unwrap_or(history.round()) }
    }
}
