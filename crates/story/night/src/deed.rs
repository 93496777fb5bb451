//! What the player can do to somebody at a table.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// Guarded them from an attack, or defended them when they were accused and Town.
    Saved,
    /// Never accused or voted for them, a partner.
    Kept,
    /// Voted with them, when they were first that day to accuse a Mafia. Both were Town.
    Believed,
    /// Beat them at cards with 90 HP or more.
    Routed,
    /// Accused them and voted for them, and they went out. Both were Town.
    Wronged,
    /// As Mafia, reported them as Mafia.
    Framed,
    /// Accused or voted for them, a partner.
    Betrayed,
}

impl Deed {
    pub const ALL: [Self; 7] = [
        Self::Saved,
        Self::Kept,
        Self::Believed,
        Self::Routed,
        Self::Wronged,
        Self::Framed,
        Self::Betrayed,
    ];

    pub const fn id(self) -> &'static str {
        ["saved", "kept", "believed", "routed", "wronged", "framed", "betrayed"][self as usize]
    }

    /// What it does to their regard.
    pub const fn points(self) -> i8 {
        match self {
            Self::Saved => 2,
            Self::Kept | Self::Believed => 1,
            Self::Routed => -1,
            Self::Wronged | Self::Framed => -2,
            Self::Betrayed => -4,
        }
    }

    /// Which of two deeds is spoken of: a partner's, and then the one that moved regard more.
    pub(crate) const fn weight(self) -> (bool, u8) {
        (matches!(self, Self::Kept | Self::Betrayed), self.points().unsigned_abs())
    }
}
