//! The charms, and a set of them.
//!
//! In a text, `{n}` or `{times}` is the charm's number, `{m}` that of its second effect, and `{at}`
//! that of its condition. `{cap}` and `{part}` come from its ratio.

use last_hand::Card::{Attack, Repair, Steal, Trap};
use serde::{Serialize, Serializer};

use super::rows::rows;
use super::sets::Set::{self, Ambush, Bankroll, Blood, Brawl, Flourish, Venom, Wall};
use super::vocabulary::Effect::{Cost, Heal, Poison, Shield, Step, Store};
use super::vocabulary::Rule::{self, Bends, Doubles, On, PerStep, Percent, Plus, Quickens};
use super::vocabulary::Sum::{self, Just, Of};
use super::vocabulary::When::{self, Always, Type};
use super::vocabulary::Who::{Aimed, Every};
use super::vocabulary::{Measure, Trigger, all, each, part, up_to};

pub(crate) struct Row {
    id: &'static str,
    name: &'static str,
    set: Option<Set>,
    pub(crate) text: &'static str,
    pub(crate) rule: Rule,
}

const fn house(id: &'static str, name: &'static str, text: &'static str, rule: Rule) -> Row {
    Row { id, name, set: None, text, rule }
}

const fn of(set: Set, id: &'static str, name: &'static str, text: &'static str, rule: Rule) -> Row {
    Row { set: Some(set), ..house(id, name, text, rule) }
}

rows! {
    Charm: Row {
        LoadedDie => of(Bankroll, "loaded-die", "Loaded Die",
            "CHAOS always rolls its highest.", Bends(0)),
        BrassKnuckles => of(Brawl, "brass-knuckles", "Brass Knuckles",
            "ATTACK gains {n}.", Plus(Type(Attack), Just(10))),
        SilkGlove => of(Venom, "silk-glove", "Silk Glove",
            "STEAL takes and heals {n} more.", Plus(Type(Steal), Just(6))),
        HandMirror => house("hand-mirror", "Hand Mirror",
            "REFLECT strikes for {times} its number.", Bends(2)),
        PocketWatch => house("pocket-watch", "Pocket Watch",
            "Your tab is {n} lower.", Bends(6)),
        RabbitFoot => house("rabbit-foot", "Rabbit’s Foot",
            "You may PASS for free {times} more at each table.", Bends(2)),
        Horseshoe => of(Flourish, "horseshoe", "Horseshoe",
            "Each step gives {n}% more, and twice that to ATTACK.", PerStep(10)),
        TwoHeadedCoin => of(Brawl, "two-headed-coin", "Two-Headed Coin",
            "Repeating your last type continues the streak, at +{n}%.",
            Percent(When::Repeats, Just(50))),
        Metronome => house("metronome", "Metronome",
            "Every third round, your card gains {n}%.", Percent(When::RoundEvery(3), Just(60))),
        LastWord => of(Flourish, "last-word", "Last Word",
            "A streak’s fifth card gains {n}%.", Percent(When::Completes, Just(150))),
        HipFlask => of(Blood, "hip-flask", "Hip Flask",
            "Each REPAIR adds {n} to your next ATTACK or CHAOS.",
            On(Trigger::Play, Type(Repair), &[Store(15)])),
        PoisonRing => of(Venom, "poison-ring", "Poison Ring",
            "Each STEAL costs its target another {n} before their every turn.",
            On(Trigger::Steal, Always, &[Poison(Aimed, Just(7))])),
        BlackCat => of(Ambush, "black-cat", "Black Cat",
            "Setting a card face down costs every rival {n}.",
            On(Trigger::Set, Always, &[Cost(Every, Just(10))])),
        Matchbook => house("matchbook", "Matchbook",
            "A streak’s third, fourth and fifth cards cost every rival {n}.",
            On(Trigger::Streak, When::StreakFrom(3), &[Cost(Every, Just(8))])),
        LuckyCherry => house("lucky-cherry", "Lucky Cherry",
            "A streak’s third card heals {n}.",
            On(Trigger::Play, When::StreakIs(3), &[Heal(Just(8))])),
        AceUpSleeve => house("ace-up-sleeve", "Ace up the Sleeve",
            "A free PASS adds {n} step to this streak.",
            On(Trigger::FreePass, Always, &[Step(Just(1))])),
        SkeletonKey => of(Wall, "skeleton-key", "Skeleton Key",
            "ATTACK, CHAOS and STEAL first take their target’s shield.", Bends(0)),
        Monocle => house("monocle", "Monocle",
            "Tells show the exact card.", Bends(0)),
        MarkedDeck => house("marked-deck", "Marked Deck",
            "Rivals set cards face up, and those you wreck strike their owner.",
            On(Trigger::Wreck, Always, &[Cost(Aimed, Of(all(Measure::Blow)))])),
        Mousetrap => of(Ambush, "mousetrap", "Mousetrap",
            "Cards that your TRAP catches do nothing.", Bends(0)),
        IronCorset => of(Wall, "iron-corset", "Iron Corset",
            "Attackers lose what your shield absorbs.",
            On(Trigger::Absorb, Always, &[Cost(Aimed, Of(all(Measure::Blow)))])),
        CigarCutter => of(Bankroll, "cigar-cutter", "Cigar Cutter",
            "Rivals you hurt to {n} HP or less are out.", Bends(15)),
        Hourglass => house("hourglass", "Hourglass",
            "Rivals pay {times} the full tab.",
            On(Trigger::TheirTurn, Always, &[Cost(Aimed, Of(each(3, Measure::Tab)))])),
        SmellingSalts => of(Blood, "smelling-salts", "Smelling Salts",
            "At 0 HP, spend this to return with {n}.", Bends(30)),

        StartingPistol => of(Flourish, "starting-pistol", "Starting Pistol",
            "Your first card at each table is quick.", Quickens(When::FirstCard)),
        StringOfPearls => of(Flourish, "string-of-pearls", "String of Pearls",
            "A quick card adds {n} extra step.", On(Trigger::Play, When::Quick, &[Step(Just(1))])),
        BrokenRecord => of(Brawl, "broken-record", "Broken Record",
            "A card that breaks your streak plays twice.", Doubles(When::Breaks)),
        EmptyFrame => of(Brawl, "empty-frame", "Empty Frame",
            "Cards gain {n}% for each type your deck lacks.",
            Percent(Always, Of(each(15, Measure::TypesLacked)))),
        Pincushion => of(Wall, "pincushion", "Pincushion",
            "Each round ends with every rival losing {part} of your shield.",
            On(Trigger::RoundEnd, Always, &[Cost(Every, Of(part(3, Measure::Shield)))])),
        Umbrella => of(Wall, "umbrella", "Umbrella",
            "Carry up to {n} shield to the next table.", Bends(45)),
        Trapdoor => of(Ambush, "trapdoor", "Trapdoor",
            "TRAP is quick.", Quickens(Type(Trap))),
        JackInTheBox => of(Ambush, "jack-in-the-box", "Jack-in-the-Box",
            "When your card springs, gain {n} step and {m} shield.",
            On(Trigger::Spring, Always, &[Step(Just(1)), Shield(Just(6))])),
        GreenBottle => of(Venom, "green-bottle", "Green Bottle",
            "Poisoned rivals’ cards lose {n}%.", Bends(20)),
        WiltedRose => of(Venom, "wilted-rose", "Wilted Rose",
            "Breaking your streak poisons every rival for {n}.",
            On(Trigger::Break, Always, &[Poison(Every, Just(10))])),
        RedCarnation => of(Blood, "red-carnation", "Red Carnation",
            "At {at} HP or less, cards gain {n}%.", Percent(When::HpAtMost(60), Just(60))),
        Ashtray => of(Blood, "ashtray", "Ashtray",
            "Each card burnt costs every rival {n}.",
            On(Trigger::Burn, Always, &[Cost(Every, Just(14))])),
        MoneyClip => of(Bankroll, "money-clip", "Money Clip",
            "Sit down with your chips as shield, up to {cap}.",
            On(Trigger::Sit, Always, &[Shield(Of(up_to(30, Measure::Chips)))])),
        BookiesPencil => of(Bankroll, "bookies-pencil", "Bookie’s Pencil",
            "Wagers win {times} as much.", Bends(2)),
        TangoShoes => house("tango-shoes", "Tango Shoes",
            "Only repeating your last type breaks a streak.", Bends(0)),
        BarStool => house("bar-stool", "Bar Stool",
            "A streak’s third card is its fifth. Steps give {n}% more, twice that to ATTACK.",
            PerStep(20)),
        Cufflinks => house("cufflinks", "Cufflinks",
            "A card gains {n}% for each other held card of its type.",
            Percent(Always, Of(each(35, Measure::TypeHeld)))),
    }
}

impl Charm {
    /// Those of the first edition.
    pub const FIRST: [Self; 24] = *Self::ALL.first_chunk().expect("they come first");

    /// The name in moves and of its art: `loaded-die`.
    pub const fn id(self) -> &'static str {
        self.row().id
    }

    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// None if it is the house's.
    pub const fn set(self) -> Option<Set> {
        self.row().set
    }

    pub(crate) const fn sum(self) -> Sum {
        match self.row().rule {
            Plus(_, sum) | Percent(_, sum) => sum,
            On(_, _, effects) => effects[0].sum(),
            PerStep(number) | Bends(number) => Just(number),
            Quickens(_) | Doubles(_) => Just(0),
        }
    }

    /// The number in its text.
    pub const fn number(self) -> u32 {
        self.sum().figure()
    }
}

impl Set {
    pub fn charms(self) -> impl Iterator<Item = Charm> {
        Charm::ALL.into_iter().filter(move |charm| charm.set() == Some(self))
    }
}

/// A set of charms. It iterates in the order of [`Charm::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Charms(u64);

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
        let rest = |bits: &u64| Some(bits & bits.wrapping_sub(1));
        let sets = std::iter::successors(Some(self.0), rest).take_while(|&bits| bits != 0);
        sets.map(|bits| Charm::ALL[bits.trailing_zeros() as usize])
    }

    /// The charm's number if it is held, and otherwise 0.
    #[inline]
    pub(crate) const fn number(self, charm: Charm) -> u32 {
        if self.has(charm) { charm.number() } else { 0 }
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
