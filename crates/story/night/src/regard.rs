//! What each regular holds for or against the player.

use club::Character::{self, Avery, Blair, Casey, Drew, Ellis, Finch, Gray, Harper, Indigo};
use club::Regard;

use crate::{Chapter, Deed};

/// Those who have a regard.
pub(crate) const REGULARS: [Character; 9] =
    [Avery, Blair, Casey, Drew, Ellis, Finch, Gray, Harper, Indigo];
/// Warm from this many points, and cold from as many below nothing.
const FEELING: i8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Did(Deed),
    /// The player won the table that bought their answer.
    Impressed,
    /// Ellis had his page back.
    Spared,
    /// Ellis saw his page go to Avery.
    Exposed,
    /// Avery was given the page.
    Treated,
    /// Drew saw Blair handed over.
    Obliged,
    /// Blair saw Drew's offer turned down.
    Refused,
    /// The player solved the murder without ever naming them.
    Cleared,
}

impl Cause {
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::Did(deed) => deed.id(),
            Self::Impressed => "impressed",
            Self::Spared => "spared",
            Self::Exposed => "exposed",
            Self::Treated => "treated",
            Self::Obliged => "obliged",
            Self::Refused => "refused",
            Self::Cleared => "cleared",
        }
    }

    pub(crate) const fn points(self) -> i8 {
        match self {
            Self::Did(deed) => deed.points(),
            Self::Impressed | Self::Refused | Self::Cleared => 1,
            Self::Spared | Self::Treated | Self::Obliged => 2,
            Self::Exposed => -2,
        }
    }
}

/// One thing that somebody remembers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recollection {
    pub(crate) who: Character,
    pub(crate) chapter: Chapter,
    pub(crate) cause: Cause,
}

/// All that is remembered, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Regards(pub(crate) Vec<Recollection>);

impl Regards {
    pub(crate) fn held_by(&self, who: Character) -> impl Iterator<Item = &Recollection> {
        self.0.iter().filter(move |held| held.who == who)
    }

    pub(crate) fn points(&self, who: Character) -> i8 {
        self.held_by(who).map(|held| held.cause.points()).sum()
    }

    pub(crate) fn of(&self, who: Character) -> Regard {
        match self.points(who) {
            FEELING.. => Regard::Warm,
            points if points <= -FEELING => Regard::Cold,
            _ => Regard::Even,
        }
    }

    /// Every deed, with its chapter and whom it was done to.
    pub(crate) fn deeds(&self) -> impl DoubleEndedIterator<Item = (Chapter, Character, Deed)> {
        self.0.iter().filter_map(|held| match held.cause {
            Cause::Did(deed) => Some((held.chapter, held.who, deed)),
            _ => None,
        })
    }
}
