//! The games that the command knows.

use anyhow::Result;
use clap::ValueEnum;
use last_hand::LastHand;
use midnight_table::MidnightTable;
use table::{Bot, Game};

#[derive(Clone, Copy, Default, ValueEnum)]
pub(crate) enum GameName {
    #[default]
    LastHand,
    MidnightTable,
}

/// Work that is written once for every game.
pub(crate) trait Job {
    fn run_for<G: Bot>(self) -> Result<()>;
}

impl GameName {
    pub(crate) fn with_id(id: &str) -> Option<Self> {
        Self::value_variants().iter().copied().find(|game| game.id() == id)
    }

    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::LastHand => LastHand::ID,
            Self::MidnightTable => MidnightTable::ID,
        }
    }

    pub(crate) fn run(self, job: impl Job) -> Result<()> {
        match self {
            Self::LastHand => job.run_for::<LastHand>(),
            Self::MidnightTable => job.run_for::<MidnightTable>(),
        }
    }
}
