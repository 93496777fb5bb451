//! The points on which one claimant to a role can be more credible than another.

/// How a claimant compares with a rival. Each point in its favour is followed by its opposite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    /// It claimed the role before the rival did.
    First,
    Second,
    /// It claimed with nobody against it, and the rival only when under attack.
    Unforced,
    Cornered,
    /// It disputed the rival's claim with nobody against it, and so with nothing to gain.
    Challenger,
    Challenged,
    /// Cards have borne out more of its reports than of the rival's.
    Proven,
    Unproven,
    /// It has voted for more Mafia than the rival and no more Town, or fewer Town and no fewer Mafia.
    VotedBetter,
    VotedWorse,
}

impl Point {
    pub(crate) const ALL: [Self; 10] = [
        Self::First,
        Self::Second,
        Self::Unforced,
        Self::Cornered,
        Self::Challenger,
        Self::Challenged,
        Self::Proven,
        Self::Unproven,
        Self::VotedBetter,
        Self::VotedWorse,
    ];

    pub(super) const fn id(self) -> &'static str {
        match self {
            Self::First => "claimed-before",
            Self::Second => "claimed-after",
            Self::Unforced => "unforced",
            Self::Cornered => "cornered",
            Self::Challenger => "challenged",
            Self::Challenged => "challenged-by",
            Self::Proven => "proven",
            Self::Unproven => "unproven",
            Self::VotedBetter => "voted-better",
            Self::VotedWorse => "voted-worse",
        }
    }

    pub(crate) const fn is_in_favour(self) -> bool {
        (self as usize).is_multiple_of(2)
    }

    /// The same fact, as said of the rival.
    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    pub(crate) const fn weight(self) -> u8 {
        match self {
            Self::First | Self::Second | Self::Challenger | Self::Challenged => 2,
            Self::Unforced | Self::Cornered => 3,
            Self::VotedBetter | Self::VotedWorse => 4,
            Self::Proven | Self::Unproven => 6,
        }
    }
}
