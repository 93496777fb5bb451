//! A card of the player's deck, and what can be done to it.

use last_hand::{Amount, Card};
use serde::Serialize;

use super::designs::{Design, Face, Unit};
use super::keywords::{Keyword, Keywords, Stamp};
use super::vocabulary::{Effect, Who};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Upgrade {
    Bigger,
    Trickier,
}

impl Upgrade {
    pub const ALL: [Self; 2] = [Self::Bigger, Self::Trickier];

    pub const fn id(self) -> &'static str {
        ["bigger", "trickier"][self as usize]
    }
}

/// A design, with at most one upgrade and one stamp.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct NightCard {
    #[serde(rename = "card")]
    pub design: Design,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub upgrade: Option<Upgrade>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stamp: Option<Stamp>,
    /// What it has gained for good.
    #[serde(skip_serializing_if = "is_zero")]
    pub growth: u16,
}

fn is_zero(growth: &u16) -> bool {
    *growth == 0
}

impl NightCard {
    /// The types that a run deals in, which stay as they are even if LAST HAND gains a card.
    pub const TYPES: [Card; 7] = [
        Card::Attack,
        Card::Defense,
        Card::Repair,
        Card::Reflect,
        Card::Trap,
        Card::Steal,
        Card::Chaos,
    ];

    pub const fn new(design: Design) -> Self {
        Self { design, upgrade: None, stamp: None, growth: 0 }
    }

    pub const fn plain(card: Card) -> Self {
        Self::new(Design::of(card))
    }

    #[must_use]
    pub const fn with(self, upgrade: Upgrade) -> Self {
        Self { upgrade: Some(upgrade), ..self }
    }

    /// Its type.
    pub const fn card(self) -> Option<Card> {
        self.design.card()
    }

    /// The type that it has in a streak.
    pub(crate) const fn suit(self) -> Option<Card> {
        if self.keywords().has(Keyword::Wild) { None } else { self.card() }
    }

    pub(crate) const fn face(self) -> &'static Face {
        match &self.design.row().trick {
            Some((_, trickier)) if self.is_trickier() => trickier,
            _ => &self.design.row().face,
        }
    }

    pub const fn keywords(self) -> Keywords {
        match self.stamp {
            Some(stamp) => self.face().keywords.and(stamp.keywords()),
            None => self.face().keywords,
        }
    }

    pub const fn unit(self) -> Unit {
        self.face().unit
    }

    /// Its number before growth or any bonus.
    pub(crate) const fn printed(self) -> Amount {
        self.face().number[self.is_bigger() as usize]
    }

    /// Its number, away from any table.
    pub fn number(self) -> Amount {
        self.printed().map(|number| number + u32::from(self.growth))
    }

    pub(crate) const fn is_bigger(self) -> bool {
        matches!(self.upgrade, Some(Upgrade::Bigger))
    }

    pub const fn is_trickier(self) -> bool {
        matches!(self.upgrade, Some(Upgrade::Trickier))
    }

    /// One of the seven, with nothing done to it.
    pub(crate) fn is_plain(self) -> bool {
        self.design.is_plain() && self == Self::new(self.design)
    }

    /// The word for its trickier upgrade, if its design has one.
    pub const fn trick_name(self) -> &'static str {
        if let Some((name, _)) = self.design.row().trick { name } else { "" }
    }

    /// The upgrades that it may still take.
    pub fn upgrades(self) -> &'static [Upgrade] {
        let [plain, bigger] = self.face().number;
        if self.upgrade.is_some() || plain == bigger {
            &[]
        } else if self.design.row().trick.is_some() {
            &Upgrade::ALL
        } else {
            &[Upgrade::Bigger]
        }
    }

    /// None if it has a stamp, gains nothing by this one, or would be kept and also quick or burnt.
    pub(crate) fn stamped(self, stamp: Stamp) -> Option<Self> {
        let stamped = Self { stamp: Some(stamp), ..self };
        let has = |keyword| stamped.keywords().has(keyword);
        let clashes = has(Keyword::Keep) && (has(Keyword::Quick) || has(Keyword::Burn));
        let is_new = stamped.keywords() != self.keywords();
        (self.stamp.is_none() && is_new && !clashes).then_some(stamped)
    }

    pub(crate) fn hits(self) -> bool {
        self.face().effects.iter().any(|effect| matches!(effect, Effect::Hit(_)))
    }

    pub fn hits_everyone(self) -> bool {
        self.face().effects.contains(&Effect::Hit(Who::Every))
    }

    pub fn lies_face_down(self) -> bool {
        self.unit() == Unit::Strike
    }
}
