//! The choices that change only the look.

use game_core::{BadOption, Options, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Looks {
    pub avatar: Avatar,
    pub room: Room,
}

impl Looks {
    /// What the names of the pictures of whoever sits in `seat` begin with.
    pub fn character(self, seat: Seat) -> &'static str {
        [
            self.avatar.character(),
            "last-hand/cast/vega",
            "last-hand/cast/morrow",
            "last-hand/cast/iris",
        ][seat.index()]
    }
}

impl Options for Looks {
    fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption> {
        match name {
            "avatar" => self.avatar = BadOption::choose("avatar", value, &Avatar::ALL, Avatar::id)?,
            "environment" => {
                self.room = BadOption::choose("environment", value, &Room::ALL, Room::id)?;
            }
            _ => return Err(BadOption::unknown(name)),
        }
        Ok(())
    }

    fn list(&self) -> Vec<(&'static str, String)> {
        vec![("avatar", self.avatar.id().into()), ("environment", self.room.id().into())]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Avatar {
    #[default]
    Human,
    Alien,
}

impl Avatar {
    pub const ALL: [Self; 2] = [Self::Human, Self::Alien];

    pub fn id(self) -> &'static str {
        ["human", "alien"][self as usize]
    }

    pub fn character(self) -> &'static str {
        ["last-hand/cast/you-human", "last-hand/cast/you-alien"][self as usize]
    }
}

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
