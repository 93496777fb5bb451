//! The four rooms.

use band::Piece;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Room {
    #[default]
    Space,
    House,
    Cafe,
    Casino,
}

impl Room {
    pub const ALL: [Self; 4] = [Self::Space, Self::House, Self::Cafe, Self::Casino];

    pub fn id(self) -> &'static str {
        ["space", "house", "cafe", "casino"][self as usize]
    }

    pub fn label(self) -> &'static str {
        ["ORBITAL LOUNGE", "THE OLD WILLOW HOUSE", "MIDNIGHT CAFÉ", "THE AURELIA CASINO"]
            [self as usize]
    }

    pub fn picture(self) -> String {
        format!("last-hand/rooms/{}", self.id())
    }

    pub fn piece(self) -> Piece {
        [Piece::Space, Piece::House, Piece::Cafe, Piece::Casino][self as usize]
    }

    pub fn chair(self) -> &'static str {
        [
            "last-hand/chair",
            "last-hand/chair-house",
            "last-hand/chair-cafe",
            "last-hand/chair-casino",
        ][self as usize]
    }

    /// The colours of the room's particles. The first is also the rim light on the figures.
    pub fn lights(self) -> [&'static str; 2] {
        match self {
            Self::Space => ["#7fe9ff", "#5fb0ff"],
            Self::House => ["#ffc987", "#ffa850"],
            Self::Cafe => ["#ffbf7a", "#ff8cc6"],
            Self::Casino => ["#ff8cc6", "#e8c474"],
        }
    }
}
