//! How a sentence refers to seats: "I", "you" or "Drew".

use game_core::{Seat, Seats};

/// Who is who, for one sentence.
#[derive(Clone, Copy, Debug)]
pub struct Names {
    pub name: fn(Seat) -> &'static str,
    /// The seat that is "I".
    pub speaker: Option<Seat>,
    /// The seat that is "you".
    pub reader: Option<Seat>,
}

impl Names {
    /// Midnight Table's cast, as a narrator tells it to the player.
    pub const TABLE: Self =
        Self { name: midnight_table::name, speaker: None, reader: Some(Seat::PLAYER) };

    #[must_use]
    pub const fn spoken_by(self, speaker: Seat) -> Self {
        Self { speaker: Some(speaker), ..self }
    }

    /// The form for the first, second or third person, whichever `seat` is.
    pub fn person<T>(self, seat: Seat, [first, second, third]: [T; 3]) -> T {
        match Some(seat) {
            seat if seat == self.speaker => first,
            seat if seat == self.reader => second,
            _ => third,
        }
    }

    /// "I", "you" or "Drew"
    pub fn subject(self, seat: Seat) -> &'static str {
        self.person(seat, ["I", "you", (self.name)(seat)])
    }

    /// "me", "you" or "Drew"
    pub fn object(self, seat: Seat) -> &'static str {
        self.person(seat, ["me", "you", (self.name)(seat)])
    }

    /// "my", "your" or "Drew’s"
    pub fn possessive(self, seat: Seat) -> String {
        self.person(seat, ["my".into(), "your".into(), format!("{}’s", (self.name)(seat))])
    }

    /// "I am", "you are" or "Drew is"
    pub fn is(self, seat: Seat) -> String {
        format!("{} {}", self.subject(seat), self.person(seat, ["am", "are", "is"]))
    }

    /// "I was", "you were" or "Drew was"
    pub fn was(self, seat: Seat) -> String {
        format!("{} {}", self.subject(seat), self.person(seat, ["was", "were", "was"]))
    }

    /// A regular verb in the present: "I claim", "Drew claims".
    pub fn does(self, seat: Seat, verb: &str) -> String {
        format!("{} {verb}{}", self.subject(seat), self.person(seat, ["", "", "s"]))
    }

    /// "you, Drew and I", with `last` as the last joining word.
    pub fn subjects(self, seats: Seats, last: &str) -> String {
        self.join(seats, last, Self::subject)
    }

    /// "you, Drew and me"
    pub fn objects(self, seats: Seats, last: &str) -> String {
        self.join(seats, last, Self::object)
    }

    fn join(self, seats: Seats, last: &str, word: fn(Self, Seat) -> &'static str) -> String {
        let mut seats: Vec<_> = seats.iter().collect();
        seats.sort_by_key(|&seat| Some(seat) == self.speaker);
        let words: Vec<_> = seats.into_iter().map(|seat| word(self, seat)).collect();
        match &words[..] {
            [] => "nobody".to_owned(),
            [only] => (*only).to_owned(),
            [most @ .., end] => format!("{} {last} {end}", most.join(", ")),
        }
    }
}

/// `text` with a capital at the start of each sentence.
pub(crate) fn capitalised(text: &str) -> String {
    let mut begins = true;
    let capitalise = |letter: char| {
        let shown = if begins { letter.to_ascii_uppercase() } else { letter };
        begins = matches!(letter, '.' | '!' | '?') || (begins && letter == ' ');
        shown
    };
    text.chars().map(capitalise).collect()
}
