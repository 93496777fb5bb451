//! The fourteen roles. Each is one row.

use midnight_table::Side;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Detective,
    Doctor,
    Reporter,
    Bartender,
    Witness,
    ExCon,
    Coroner,
    Lookout,
    Shadow,
    Vigilante,
    Townsperson,
    Godfather,
    Forger,
    Fixer,
}

/// What a role does at night.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Check,
    Guard,
    Compare,
    Count,
    Witness,
    Vouch,
    Examine,
    Watch,
    Follow,
    Shoot,
    Sleep,
    /// Visits a seat to no effect, or stays home.
    Roam,
    Forge,
    Block,
}

struct Row {
    id: &'static str,
    name: &'static str,
    side: Side,
    reads: Side,
    power: Power,
    card: &'static str,
}

impl Role {
    pub const ALL: [Self; 14] = [
        Self::Detective,
        Self::Doctor,
        Self::Reporter,
        Self::Bartender,
        Self::Witness,
        Self::ExCon,
        Self::Coroner,
        Self::Lookout,
        Self::Shadow,
        Self::Vigilante,
        Self::Townsperson,
        Self::Godfather,
        Self::Forger,
        Self::Fixer,
    ];
    /// In the order in which they take on the attack.
    pub const MAFIA: [Self; 3] = [Self::Godfather, Self::Forger, Self::Fixer];

    #[rustfmt::skip]
    const fn row(self) -> Row {
        use Power::*;
        use Side::{Mafia, Town};
        let (id, name, side, reads, power, card) = match self {
            Self::Detective => ("detective", "Detective", Town, Town, Check,
                "Each night, learn whether a seat reads as Mafia."),
            Self::Doctor => ("doctor", "Doctor", Town, Town, Guard,
                "Each night, guard a seat from attack and forgery, never the same one twice running."),
            Self::Reporter => ("reporter", "Reporter", Town, Town, Compare,
                "Each night, learn whether two seats read the same."),
            Self::Bartender => ("bartender", "Bartender", Town, Town, Count,
                "Each night, learn how many of your two nearest neighbours still in read as Mafia."),
            Self::Witness => ("witness", "Witness", Town, Town, Witness,
                "You start knowing three seats, at least one of them Mafia."),
            Self::ExCon => ("ex-con", "Ex-con", Town, Mafia, Vouch,
                "You read as Mafia, but start knowing one Town seat."),
            Self::Coroner => ("coroner", "Coroner", Town, Town, Examine,
                "Each night, learn whether the seat just voted out was Mafia."),
            Self::Lookout => ("lookout", "Lookout", Town, Town, Watch,
                "Each night, learn who else visited a seat."),
            Self::Shadow => ("shadow", "Shadow", Town, Town, Follow,
                "Each night, learn whom a seat visited."),
            Self::Vigilante => ("vigilante", "Vigilante", Town, Town, Shoot,
                "Once, from night 2, shoot a seat, which is out if it reads as Mafia."),
            Self::Townsperson => ("townsperson", "Townsperson", Town, Town, Sleep,
                "You sleep at night, and have only your voice and your vote."),
            Self::Godfather => ("godfather", "Godfather", Mafia, Town, Roam,
                "You lead the Mafia’s attack, and you read as Town."),
            Self::Forger => ("forger", "Forger", Mafia, Mafia, Forge,
                "Each night, make a Town seat read as Mafia for that night."),
            Self::Fixer => ("fixer", "Fixer", Mafia, Mafia, Block,
                "Each night, block a Town seat’s power."),
        };
        Row { id, name, side, reads, power, card }
    }

    /// Its name in links, records and art: `ex-con`.
    pub const fn id(self) -> &'static str {
        self.row().id
    }

    pub(crate) fn read(id: &str) -> Result<Self, String> {
        let role = Self::ALL.into_iter().find(|role| role.id() == id);
        role.ok_or_else(|| "there is no such role".to_owned())
    }

    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// The one sentence on its card.
    pub const fn description(self) -> &'static str {
        self.row().card
    }

    #[inline]
    pub const fn side(self) -> Side {
        self.row().side
    }

    /// What a Detective, Reporter, Bartender or Vigilante takes it for, unless it is forged.
    #[inline]
    pub const fn reads(self) -> Side {
        self.row().reads
    }

    #[inline]
    pub const fn power(self) -> Power {
        self.row().power
    }

    /// The name as it stands after "is": "the Doctor", "a Townsperson".
    pub fn with_article(self) -> String {
        let article = if self == Self::Townsperson { "a" } else { "the" };
        format!("{article} {}", self.name())
    }
}

impl Power {
    /// Whether its user leaves home for the seat that it is used on.
    #[inline]
    pub const fn visits(self) -> bool {
        match self {
            Self::Check | Self::Guard | Self::Watch | Self::Follow | Self::Shoot => true,
            Self::Roam | Self::Forge | Self::Block => true,
            Self::Compare | Self::Count | Self::Examine => false,
            Self::Witness | Self::Vouch | Self::Sleep => false,
        }
    }
}
