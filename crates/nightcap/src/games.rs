//! The games that the command knows.

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum GameName {
    LastHand,
    MidnightTable,
}

impl GameName {
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::LastHand => "last-hand",
            Self::MidnightTable => "midnight-table",
        }
    }
}
