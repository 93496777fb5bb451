//! All that a page tells the band.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Piece {
    #[default]
    Club,
    House,
    Cafe,
    Casino,
    Space,
    Night,
    Day,
    Host,
    Dawn,
}

impl Piece {
    pub const ALL: [Self; 9] = [
        Self::Club,
        Self::House,
        Self::Cafe,
        Self::Casino,
        Self::Space,
        Self::Night,
        Self::Day,
        Self::Host,
        Self::Dawn,
    ];

    /// Its lead sheet.
    pub fn text(self) -> &'static str {
        match self {
            Self::Club => include_str!("../score/club.txt"),
            Self::House => include_str!("../score/house.txt"),
            Self::Cafe => include_str!("../score/cafe.txt"),
            Self::Casino => include_str!("../score/casino.txt"),
            Self::Space => include_str!("../score/space.txt"),
            Self::Night => include_str!("../score/night.txt"),
            Self::Day => include_str!("../score/day.txt"),
            Self::Host => include_str!("../score/host.txt"),
            Self::Dawn => include_str!("../score/dawn.txt"),
        }
    }
}

/// Who is playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lineup {
    /// The bass, and two notes of each chord.
    Thin,
    /// The piano has the tune.
    Duo,
    /// Brushes stir.
    Trio,
    /// Brushes tap, and the bass walks.
    Driving,
    /// The horn takes the tune.
    Quartet,
    /// The cymbal rides.
    Full,
}

impl Lineup {
    pub const ALL: [Self; 6] =
        [Self::Thin, Self::Duo, Self::Trio, Self::Driving, Self::Quartet, Self::Full];

    pub const fn id(self) -> &'static str {
        ["thin", "duo", "trio", "driving", "quartet", "full"][self as usize]
    }
}

/// How play stands, in facts that the whole table can see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mood {
    pub piece: Piece,
    /// The length of the player's streak, at a table that has one.
    pub streak: Option<usize>,
    pub is_low_on_hp: bool,
    /// None until the ending.
    pub has_won: Option<bool>,
}

impl Mood {
    pub fn of(piece: Piece) -> Self {
        Self { piece, ..Self::default() }
    }

    /// None leaves it to the score.
    pub(crate) fn lineup(self) -> Option<Lineup> {
        if self.is_low_on_hp {
            return Some(Lineup::Thin);
        }
        Some(*Lineup::ALL.get(self.streak? + 1).unwrap_or(&Lineup::Full))
    }
}
