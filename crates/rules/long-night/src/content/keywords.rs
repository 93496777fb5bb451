//! The four keywords, and the stamps that give them.

use super::rows::rows;

rows! {
    Keyword: [&'static str; 3] {
        Quick => ["quick", "Quick", "Draw, and play again. Once a turn."],
        Keep => ["keep", "Keep", "It stays in your hand."],
        Burn => ["burn", "Burn", "It is gone until the next table."],
        Wild => ["wild", "Wild", "It joins any streak, as no type."],
    }
}

impl Keyword {
    pub const fn id(self) -> &'static str {
        self.row()[0]
    }

    pub const fn name(self) -> &'static str {
        self.row()[1]
    }

    pub const fn text(self) -> &'static str {
        self.row()[2]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keywords(u8);

impl Keywords {
    pub const NONE: Self = Self(0);

    pub const fn has(self, keyword: Keyword) -> bool {
        self.0 >> keyword as u8 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Keyword> {
        Keyword::ALL.into_iter().filter(move |&keyword| self.has(keyword))
    }

    pub(crate) const fn with(self, keyword: Keyword) -> Self {
        Self(self.0 | 1 << keyword as u8)
    }

    pub(crate) const fn without(self, keyword: Keyword) -> Self {
        Self(self.0 & !(1 << keyword as u8))
    }

    pub(crate) const fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }
}

rows! {
    /// Keywords that the back room adds to a card.
    Stamp: (&'static str, Keywords) {
        Wild => ("Wild", Keywords::NONE.with(Keyword::Wild)),
        Keep => ("Keep", Keywords::NONE.with(Keyword::Keep)),
        QuickBurn => ("Quick and Burn", Keywords::NONE.with(Keyword::Quick).with(Keyword::Burn)),
    }
}

impl Stamp {
    pub const fn name(self) -> &'static str {
        self.row().0
    }

    pub const fn keywords(self) -> Keywords {
        self.row().1
    }
}
