//! What a seat claims to be, and what it says that it found.

use after_hours::Role;
use game_core::{Seat, Seats};

/// A role that a seat can claim in a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    Detective,
    Reporter,
    Bartender,
    Witness,
    ExCon,
    Shadow,
    Lookout,
    Partner,
}

impl Claim {
    pub const ALL: [Self; 8] = [
        Self::Detective,
        Self::Reporter,
        Self::Bartender,
        Self::Witness,
        Self::ExCon,
        Self::Shadow,
        Self::Lookout,
        Self::Partner,
    ];

    /// Its role in After Hours, whose deck has no Partners.
    const fn role(self) -> Option<Role> {
        match self {
            Self::Detective => Some(Role::Detective),
            Self::Reporter => Some(Role::Reporter),
            Self::Bartender => Some(Role::Bartender),
            Self::Witness => Some(Role::Witness),
            Self::ExCon => Some(Role::ExCon),
            Self::Shadow => Some(Role::Shadow),
            Self::Lookout => Some(Role::Lookout),
            Self::Partner => None,
        }
    }

    pub fn id(self) -> &'static str {
        self.role().map_or("partner", Role::id)
    }

    pub fn name(self) -> &'static str {
        self.role().map_or("Partner", Role::name)
    }
}

/// A seat's story. A Town seat's is true, and a Mafia's may be anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    Detective { target: Seat, reads_mafia: bool },
    Reporter { pair: [Seat; 2], same: bool },
    Bartender { neighbours: [Seat; 2], reading_mafia: u8 },
    Witness { suspects: Seats },
    ExCon { cleared: Seat },
    Shadow { target: Seat, went_to: Option<Seat> },
    Lookout { target: Seat, visitors: Seats },
    Partner { partner: Seat },
}

impl Report {
    /// Holds the place of one that has not been made, or not been heard.
    pub(crate) const BLANK: Self = Self::Witness { suspects: Seats::NONE };

    pub const fn claim(self) -> Claim {
        match self {
            Self::Detective { .. } => Claim::Detective,
            Self::Reporter { .. } => Claim::Reporter,
            Self::Bartender { .. } => Claim::Bartender,
            Self::Witness { .. } => Claim::Witness,
            Self::ExCon { .. } => Claim::ExCon,
            Self::Shadow { .. } => Claim::Shadow,
            Self::Lookout { .. } => Claim::Lookout,
            Self::Partner { .. } => Claim::Partner,
        }
    }

    /// The seat that the speaker visited, if the speaker is Town.
    pub const fn visit(self) -> Option<Seat> {
        match self {
            Self::Detective { target, .. }
            | Self::Shadow { target, .. }
            | Self::Lookout { target, .. } => Some(target),
            Self::Reporter { .. }
            | Self::Bartender { .. }
            | Self::Witness { .. }
            | Self::ExCon { .. }
            | Self::Partner { .. } => None,
        }
    }

    /// Every seat that the report speaks of.
    pub fn named(self) -> Seats {
        match self {
            Self::Detective { target: seat, .. }
            | Self::ExCon { cleared: seat }
            | Self::Partner { partner: seat } => Seats::only(seat),
            Self::Reporter { pair: [a, b], .. } | Self::Bartender { neighbours: [a, b], .. } => {
                Seats::only(a).with(b)
            }
            Self::Witness { suspects } => suspects,
            Self::Shadow { target, went_to } => Seats::from_iter(went_to).with(target),
            Self::Lookout { target, visitors } => visitors.with(target),
        }
    }

    /// Whether it tells how seats read, which is not always what they are.
    pub const fn is_reading(self) -> bool {
        matches!(self, Self::Detective { .. } | Self::Reporter { .. } | Self::Bartender { .. })
    }

    /// Whether it tells who went where. All that follows from such a report is its clashes.
    pub const fn is_sighting(self) -> bool {
        matches!(self, Self::Shadow { .. } | Self::Lookout { .. })
    }
}
