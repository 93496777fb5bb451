//! Whether a seat is "I", "you" or "Drew".

use game_core::{Seat, Seats};

use crate::grammar::{list, sentence};
use crate::roster::Roster;

/// Who sits where, who is reading and who is speaking: all that words need to know of seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewer {
    pub roster: Roster,
    /// The seat that is "you".
    pub seat: Option<Seat>,
    /// The seat that is "I".
    pub speaker: Option<Seat>,
    you: &'static str,
}

impl Default for Viewer {
    fn default() -> Self {
        Self::PLAYER
    }
}

impl Viewer {
    /// The player, among the regulars in their usual seats.
    pub const PLAYER: Self = Self::at(Seat::PLAYER, Roster::REGULARS);

    pub const fn at(seat: Seat, roster: Roster) -> Self {
        Self { roster, seat: Some(seat), speaker: None, you: "you" }
    }

    /// Somebody with no seat, to whom everyone is a name.
    pub const fn onlooker(roster: Roster) -> Self {
        Self { seat: None, ..Self::at(Seat::PLAYER, roster) }
    }

    #[must_use]
    pub const fn spoken_by(self, speaker: Seat) -> Self {
        Self { speaker: Some(speaker), ..self }
    }

    /// For words that are said to `hearer`, or to the whole table. Only the hearer is "you", and
    /// the reader, if that is somebody else, goes by name.
    #[must_use]
    pub const fn addressing(self, hearer: Option<Seat>) -> Self {
        Self { seat: hearer, ..self }
    }

    /// Writes "you" as LAST HAND does: "YOU".
    #[must_use]
    pub const fn in_capitals(self) -> Self {
        Self { you: "YOU", ..self }
    }

    /// "Avery and Drew voted for Blair. Blair voted for you.", from the most votes down.
    pub fn ballots(self, voters_for: impl Fn(Seat) -> Seats) -> String {
        let seats = Seats::all(Seat::LIMIT);
        let by_votes =
            (1..=Seat::LIMIT).rev().flat_map(|votes| seats.iter().map(move |seat| (seat, votes)));
        let sentences =
            by_votes.filter(|&(seat, votes)| voters_for(seat).len() == votes).map(|(seat, _)| {
                sentence(&format!(
                    "{} voted for {}",
                    self.subjects(voters_for(seat), "and"),
                    self.object(seat)
                ))
            });
        sentences.collect::<Vec<_>>().join(" ")
    }

    pub fn is_at(self, seat: Seat) -> bool {
        self.seat == Some(seat)
    }

    /// The form for the first, second or third person, whichever `seat` is.
    pub fn person<T>(self, seat: Seat, [first, second, third]: [T; 3]) -> T {
        match Some(seat) {
            seat if seat == self.speaker => first,
            seat if seat == self.seat => second,
            _ => third,
        }
    }

    /// "You" or "Drew", to stand alone on a plate or in a list.
    pub fn name(self, seat: Seat) -> &'static str {
        let name = self.roster[seat].name();
        match (self.is_at(seat), self.you) {
            (true, "you") => "You",
            (true, capitals) => capitals,
            (false, _) => name,
        }
    }

    /// "I", "you" or "Drew"
    pub fn subject(self, seat: Seat) -> &'static str {
        self.person(seat, ["I", self.you, self.roster[seat].name()])
    }

    /// "me", "you" or "Drew"
    pub fn object(self, seat: Seat) -> &'static str {
        self.person(seat, ["me", self.you, self.roster[seat].name()])
    }

    /// "my", "your" or "Drew’s"
    pub fn possessive(self, seat: Seat) -> String {
        self.person(seat, ["my".into(), "your".into(), format!("{}’s", self.roster[seat].name())])
    }

    /// "you, Drew and I", with `last` as the "and".
    pub fn subjects(self, seats: Seats, last: &str) -> String {
        self.several(seats, last, Self::subject)
    }

    /// "you, Drew and me"
    pub fn objects(self, seats: Seats, last: &str) -> String {
        self.several(seats, last, Self::object)
    }

    fn several(self, seats: Seats, last: &str, word: fn(Self, Seat) -> &'static str) -> String {
        if seats.is_empty() {
            return "nobody".to_owned();
        }
        let speaker = seats & self.speaker.into_iter().collect();
        list((seats - speaker).iter().chain(speaker).map(|seat| word(self, seat)), last)
    }
}
