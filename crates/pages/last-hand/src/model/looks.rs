//! The choices that change only the look.

use card_table::{Avatar, Likeness, Room};
use club::Viewer;
use game_core::{BadOption, Options, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Looks {
    pub avatar: Avatar,
    pub room: Room,
}

impl Looks {
    pub fn likeness(self, viewer: Viewer, seat: Seat) -> Likeness {
        Likeness::new(viewer.roster[seat], self.avatar)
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
