//! The pictures and colours that stand for characters, roles and actions.

use club::Character;
use midnight_table::{Mood, Role, Side};

/// The names of the icons' art.
pub mod icons {
    pub const ALARM: &str = "midnight-table/icons/alarm";
    pub const ARROW: &str = "midnight-table/icons/arrow";
    pub const CARD: &str = "midnight-table/icons/card";
    pub const CHIP: &str = "midnight-table/icons/chip";
    pub const EYE: &str = "midnight-table/icons/eye";
    pub const EYE_SHUT: &str = "midnight-table/icons/eye-shut";
    pub const LENS: &str = "midnight-table/icons/lens";
    pub const LOCK: &str = "midnight-table/icons/lock";
    pub const MENU: &str = "midnight-table/icons/menu";
    pub const MOON: &str = "midnight-table/icons/moon";
    pub const MORE: &str = "midnight-table/icons/more";
    pub const NOTEBOOK: &str = "midnight-table/icons/notebook";
    pub const PLAY: &str = "midnight-table/icons/play";
    pub const QUESTION: &str = "midnight-table/icons/question";
    pub const SHIELD: &str = "midnight-table/icons/shield";
    pub const SIGHT: &str = "midnight-table/icons/sight";
    pub const SPEECH: &str = "midnight-table/icons/speech";
    pub const SUN: &str = "midnight-table/icons/sun";
    pub const TICK: &str = "midnight-table/icons/tick";
}

pub fn portrait_art(who: Character, mood: Mood) -> String {
    let plain = format!("midnight-table/portraits/{}", who.id());
    if mood == Mood::Idle { plain } else { format!("{plain}-{}", mood.id()) }
}

/// A colour with a meaning. An element with its id as `data-tint` has it as `--tint`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Mafia,
    Town,
    Detective,
    Doctor,
    Trusted,
    Suspect,
}

impl Tint {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Mafia => "mafia",
            Self::Town => "town",
            Self::Detective => "detective",
            Self::Doctor => "doctor",
            Self::Trusted => "trusted",
            Self::Suspect => "suspect",
        }
    }
}

impl From<Side> for Tint {
    fn from(side: Side) -> Self {
        match side {
            Side::Town => Self::Town,
            Side::Mafia => Self::Mafia,
        }
    }
}

/// A role of any deck, as it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoleLook {
    /// The folder of art that has its `roles/<id>` and `emblems/<id>`.
    pub folder: &'static str,
    pub id: &'static str,
    pub name: &'static str,
    pub description: &'static str,
    pub side: Side,
    pub tint: Tint,
}

impl RoleLook {
    /// The back that all cards share.
    pub const BACK: &str = "midnight-table/roles/back";

    pub fn card(self) -> String {
        format!("{}/roles/{}", self.folder, self.id)
    }

    pub fn emblem(self) -> String {
        format!("{}/emblems/{}", self.folder, self.id)
    }
}

impl From<Role> for RoleLook {
    fn from(role: Role) -> Self {
        let tint = match role {
            Role::Mafia => Tint::Mafia,
            Role::Detective => Tint::Detective,
            Role::Doctor => Tint::Doctor,
            Role::Townsperson => Tint::Town,
        };
        let (id, name, description) = (role.id(), role.name(), role.description());
        Self { folder: "midnight-table", id, name, description, side: role.side(), tint }
    }
}

/// A side is shown as its plainest member.
impl From<Side> for RoleLook {
    fn from(side: Side) -> Self {
        Self::from(match side {
            Side::Town => Role::Townsperson,
            Side::Mafia => Role::Mafia,
        })
    }
}
