//! The charms, and a set of them.

use serde::{Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Charm {
    LoadedDie,
    BrassKnuckles,
    SilkGlove,
    HandMirror,
    PocketWatch,
    RabbitFoot,
    Horseshoe,
    TwoHeadedCoin,
    Metronome,
    LastWord,
    HipFlask,
    PoisonRing,
    BlackCat,
    Matchbook,
    LuckyCherry,
    AceUpSleeve,
    SkeletonKey,
    Monocle,
    MarkedDeck,
    Mousetrap,
    IronCorset,
    CigarCutter,
    Hourglass,
    SmellingSalts,
}

/// A charm, its id (which names its art), its name, and its text with `{n}` or `{times}` for its number.
type Row = (Charm, &'static str, &'static str, &'static str);

/// Offers index this list, so its order is part of the saved format.
#[rustfmt::skip]
const ROWS: [Row; 24] = [
    (Charm::LoadedDie, "loaded-die", "Loaded Die",
        "CHAOS always rolls its highest."),
    (Charm::BrassKnuckles, "brass-knuckles", "Brass Knuckles",
        "ATTACK gains {n}."),
    (Charm::SilkGlove, "silk-glove", "Silk Glove",
        "STEAL takes and heals {n} more."),
    (Charm::HandMirror, "hand-mirror", "Hand Mirror",
        "REFLECT strikes for {times} its number."),
    (Charm::PocketWatch, "pocket-watch", "Pocket Watch",
        "Your tab is {n} lower."),
    (Charm::RabbitFoot, "rabbit-foot", "Rabbit’s Foot",
        "You may PASS for free {times} more at each table."),
    (Charm::Horseshoe, "horseshoe", "Horseshoe",
        "Each step gives {n}% more, and twice that to ATTACK."),
    (Charm::TwoHeadedCoin, "two-headed-coin", "Two-Headed Coin",
        "Repeating your last type continues the streak, at +{n}%."),
    (Charm::Metronome, "metronome", "Metronome",
        "Every third round, your card gains {n}%."),
    (Charm::LastWord, "last-word", "Last Word",
        "A streak’s fifth card gains {n}%."),
    (Charm::HipFlask, "hip-flask", "Hip Flask",
        "Each REPAIR adds {n} to your next ATTACK or CHAOS."),
    (Charm::PoisonRing, "poison-ring", "Poison Ring",
        "Each STEAL costs its target another {n} before their every turn."),
    (Charm::BlackCat, "black-cat", "Black Cat",
        "Setting a card face down costs every rival {n}."),
    (Charm::Matchbook, "matchbook", "Matchbook",
        "A streak’s third, fourth and fifth cards cost every rival {n}."),
    (Charm::LuckyCherry, "lucky-cherry", "Lucky Cherry",
        "A streak’s third card heals {n}."),
    (Charm::AceUpSleeve, "ace-up-sleeve", "Ace up the Sleeve",
        "A free PASS adds {n} step to this streak."),
    (Charm::SkeletonKey, "skeleton-key", "Skeleton Key",
        "ATTACK, CHAOS and STEAL first take their target’s shield."),
    (Charm::Monocle, "monocle", "Monocle",
        "Tells show the exact card."),
    (Charm::MarkedDeck, "marked-deck", "Marked Deck",
        "Rivals set cards face up, and those you wreck strike their owner."),
    (Charm::Mousetrap, "mousetrap", "Mousetrap",
        "Cards that your TRAP catches do nothing."),
    (Charm::IronCorset, "iron-corset", "Iron Corset",
        "Attackers lose what your shield absorbs."),
    (Charm::CigarCutter, "cigar-cutter", "Cigar Cutter",
        "Rivals you hurt to {n} HP or less are out."),
    (Charm::Hourglass, "hourglass", "Hourglass",
        "Rivals pay {times} the full tab."),
    (Charm::SmellingSalts, "smelling-salts", "Smelling Salts",
        "At 0 HP, spend this to return with {n}."),
];

impl Charm {
    pub const ALL: [Self; ROWS.len()] = {
        let mut all = [Self::LoadedDie; ROWS.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = ROWS[index].0;
            assert!(all[index] as usize == index, "rows stand in the order of the enum");
            index += 1;
        }
        all
    };

    pub const fn id(self) -> &'static str {
        ROWS[self as usize].1
    }

    pub const fn name(self) -> &'static str {
        ROWS[self as usize].2
    }

    pub(crate) const fn template(self) -> &'static str {
        ROWS[self as usize].3
    }
}

/// A set of charms. It iterates in the order of [`Charm::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Charms(u32);

impl Charms {
    pub const fn has(self, charm: Charm) -> bool {
        self.0 & 1 << charm as u32 != 0
    }

    #[must_use]
    pub const fn with(self, charm: Charm) -> Self {
        Self(self.0 | 1 << charm as u32)
    }

    #[must_use]
    pub const fn without(self, charm: Charm) -> Self {
        Self(self.0 & !(1 << charm as u32))
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Charm> {
        Charm::ALL.into_iter().filter(move |&charm| self.has(charm))
    }
}

impl FromIterator<Charm> for Charms {
    fn from_iter<I: IntoIterator<Item = Charm>>(charms: I) -> Self {
        charms.into_iter().fold(Self::default(), Self::with)
    }
}

impl Serialize for Charms {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
