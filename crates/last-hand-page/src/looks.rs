//! The choices that change only the look.

use table::{BadOption, Options, Seat};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Looks {
    pub avatar: Avatar,
    pub room: Room,
}

impl Looks {
    /// The name of the pictures of whoever sits in `seat`.
    pub(super) fn character(self, seat: Seat) -> &'static str {
        [self.avatar.character(), "vega", "morrow", "iris"][seat.index()]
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

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Avatar {
    #[default]
    Human,
    Alien,
}

impl Avatar {
    pub(super) const ALL: [Self; 2] = [Self::Human, Self::Alien];

    pub(super) fn id(self) -> &'static str {
        ["human", "alien"][self as usize]
    }

    pub(super) fn character(self) -> &'static str {
        ["you-human", "you-alien"][self as usize]
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Room {
    #[default]
    Space,
    House,
    Cafe,
    Casino,
}

impl Room {
    pub(super) const ALL: [Self; 4] = [Self::Space, Self::House, Self::Cafe, Self::Casino];

    pub(super) fn id(self) -> &'static str {
        ["space", "house", "cafe", "casino"][self as usize]
    }

    pub(super) fn label(self) -> &'static str {
        ["ORBITAL LOUNGE", "THE OLD WILLOW HOUSE", "MIDNIGHT CAFÉ", "THE AURELIA CASINO"]
            [self as usize]
    }

    pub(super) fn picture(self) -> String {
        format!("rooms/{}", self.id())
    }

    pub(super) fn chair(self) -> &'static str {
        ["chair", "chair-house", "chair-cafe", "chair-casino"][self as usize]
    }

    /// The colours of the room's particles. The first is also the rim light on the figures.
    pub(super) fn lights(self) -> [&'static str; 2] {
        match self {
            Self::Space => ["#7fe9ff", "#5fb0ff"],
            Self::House => ["#ffc987", "#ffa850"],
            Self::Cafe => ["#ffbf7a", "#ff8cc6"],
            Self::Casino => ["#ff8cc6", "#e8c474"],
        }
    }
}
