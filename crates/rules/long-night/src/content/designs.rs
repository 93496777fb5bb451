//! Every card that a deck can hold.
//!
//! In a text, `{n}` is the card's number and `{m}` its [second](Face::second). `{r}`, `{cap}` and
//! `{part}` come from its ratio. Words in brackets explain the number, and go once it is final.

use last_hand::Amount;
use last_hand::Card::{self, Attack, Chaos, Defense, Reflect, Repair, Steal, Trap};

use super::keywords::Keyword::{self, Burn, Keep, Quick, Wild};
use super::keywords::Keywords;
use super::rows::rows;
use super::sets::Set::{self, Ambush, Bankroll, Blood, Brawl, Flourish, Venom, Wall};
use super::vocabulary::Effect::{self, Cost, Heal, Hit, PayHp, Poison, Shield, Take};
use super::vocabulary::Sum::{Boosted, Number, Of};
use super::vocabulary::Who::{Aimed, Every};
use super::vocabulary::{Measure, Ratio, Snare, Tell, all, each, part, up_to};

/// What a card's number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Damage,
    Shield,
    Healing,
    Poison,
    /// What it does face down.
    Strike,
    Steps,
    Nothing,
}

impl Unit {
    pub(crate) const fn is_boosted(self) -> bool {
        !matches!(self, Self::Healing | Self::Steps | Self::Nothing)
    }
}

/// What a card does.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Face {
    pub(crate) keywords: Keywords,
    pub(crate) unit: Unit,
    /// Plain, and bigger.
    pub(crate) number: [Amount; 2],
    /// Added before the boost.
    pub(crate) flat: Option<Ratio>,
    /// Added after it.
    pub(crate) after: Option<Ratio>,
    pub(crate) effects: &'static [Effect],
    pub(crate) text: &'static str,
}

const fn face(
    unit: Unit,
    number: [u32; 2],
    text: &'static str,
    effects: &'static [Effect],
) -> Face {
    let number = [Amount::exactly(number[0]), Amount::exactly(number[1])];
    Face { keywords: Keywords::NONE, unit, number, flat: None, after: None, effects, text }
}

impl Face {
    const fn is(self, keyword: Keyword) -> Self {
        Self { keywords: self.keywords.with(keyword), ..self }
    }

    const fn rolled_from(mut self, low: u32) -> Self {
        (self.number[0].low, self.number[1].low) = (low, low);
        self
    }

    const fn plus(self, ratio: Ratio) -> Self {
        Self { flat: Some(ratio), ..self }
    }

    const fn then_plus(self, ratio: Ratio) -> Self {
        Self { after: Some(ratio), ..self }
    }

    pub(crate) fn snare(&self) -> Option<Snare> {
        self.effects.iter().find_map(|effect| match *effect {
            Effect::Set(snare) => Some(snare),
            _ => None,
        })
    }

    /// The first effect that has a number of its own.
    pub(crate) fn second(&self) -> Option<Effect> {
        let has_own =
            |it: &Effect| it.sum() != Number || matches!(it, Take { .. } | Effect::Set(_));
        self.effects.iter().copied().find(has_own)
    }
}

pub(crate) struct Row {
    id: &'static str,
    name: &'static str,
    card: Option<Card>,
    set: Option<Set>,
    pub(crate) face: Face,
    /// The word for its trickier upgrade, and what that does.
    pub(crate) trick: Option<(&'static str, Face)>,
}

const fn plain(card: Card, face: Face, trick: &'static str, trickier: Face) -> Row {
    let trick = Some((trick, trickier));
    Row { id: card.id(), name: card.name(), card: Some(card), set: None, face, trick }
}

const fn named(id: &'static str, name: &'static str, set: Set, card: Card, face: Face) -> Row {
    Row { id, name, card: Some(card), set: Some(set), face, trick: None }
}

const fn wild(id: &'static str, name: &'static str, set: Set, face: Face) -> Row {
    Row { id, name, card: None, set: Some(set), face: face.is(Wild), trick: None }
}

const SET: Effect = Effect::Set(Snare::PLAIN);

rows! {
    Design: Row {
        Attack => plain(Attack,
            face(Unit::Damage, [22, 28], "Hit for {n}.", &[Hit(Aimed)]),
            "Battering",
            face(Unit::Damage, [22; 2], "Hit for {n}[ plus your shield].", &[Hit(Aimed)])
                .then_plus(all(Measure::Shield))),
        Defense => plain(Defense,
            face(Unit::Shield, [20, 32], "Gain {n} shield.", &[Shield(Number)]),
            "Spiked",
            face(Unit::Shield, [20; 2], "Gain {n} shield. Every rival loses {m}.",
                &[Shield(Number), Cost(Every, Boosted(10))])),
        Repair => plain(Repair,
            face(Unit::Healing, [18, 24], "Heal {n}.", &[Heal(Number)]).is(Burn),
            "Endless",
            face(Unit::Healing, [20; 2], "Heal {n}. Never burns.", &[Heal(Number)])),
        Reflect => plain(Reflect,
            face(Unit::Strike, [16, 28], "Block {n} of an ATTACK or CHAOS, and strike for {m}.",
                &[SET]),
            "Double",
            face(Unit::Strike, [16; 2], "Stays to block {n} and strike for {m}, twice.",
                &[Effect::Set(Snare { stays: true, springs: 2, ..Snare::PLAIN })])),
        Trap => plain(Trap,
            face(Unit::Strike, [28, 40], "Strike an ATTACK or STEAL for {n}.", &[SET]),
            "Patient",
            face(Unit::Strike, [28; 2], "Stays until it strikes any attacker for {n}.",
                &[Effect::Set(Snare { stays: true, ..Snare::PLAIN })])),
        Steal => plain(Steal,
            face(Unit::Damage, [12, 18], "Take {n}, heal {m}. Wrecks a REFLECT.",
                &[Take { healing: [8, 11], steals_face_down: false }]),
            "Sly",
            face(Unit::Damage, [12; 2], "Take {n}, heal {m}. Steals any face-down card.",
                &[Take { healing: [8; 2], steals_face_down: true }])),
        Chaos => plain(Chaos,
            face(Unit::Damage, [35, 55], "Hit for {n}. Wrecks a TRAP.", &[Hit(Aimed)])
                .rolled_from(10),
            "Scatter",
            face(Unit::Damage, [35; 2], "Hit every rival for {n}.", &[Hit(Every)]).rolled_from(10)),

        Jab => named("jab", "Jab", Flourish, Attack,
            face(Unit::Damage, [7, 11], "Hit for {n}.", &[Hit(Aimed)]).is(Quick)),
        Sidestep => named("sidestep", "Sidestep", Flourish, Defense,
            face(Unit::Shield, [6, 11], "Gain {n} shield.", &[Shield(Number)]).is(Quick)),
        BlackCoffee => named("black-coffee", "Black Coffee", Flourish, Repair,
            face(Unit::Healing, [6, 16], "Heal {n}. Your next card plays twice.",
                &[Heal(Number), Effect::Twice]).is(Burn)),
        Joker => wild("joker", "Joker", Flourish,
            face(Unit::Damage, [16, 22], "Hit for {n}. Gain {shield} shield.",
                &[Hit(Aimed), Shield(Number)])),

        Grudge => named("grudge", "Grudge", Brawl, Attack,
            face(Unit::Damage, [24, 32], "Hit for {n}. Grows {m} at this table.",
                &[Hit(Aimed), Effect::Grow(14)]).is(Keep)),
        OneTwo => named("one-two", "One-Two", Brawl, Attack,
            face(Unit::Damage, [16, 21], "Hit for {n}, twice.", &[Hit(Aimed), Hit(Aimed)])),
        Notch => named("notch", "Notch", Brawl, Attack,
            face(Unit::Damage, [24, 32], "Hit for {n}. Each knockout adds {m} for good.",
                &[Hit(Aimed), Effect::GrowOnKnockout(4)])),
        Copycat => named("copycat", "Copycat", Brawl, Reflect,
            face(Unit::Nothing, [0, 50], "Repeat your last card{boost}.", &[Effect::Copy])),

        Overcoat => named("overcoat", "Overcoat", Wall, Defense,
            face(Unit::Shield, [18, 28], "Gain {n} shield. Grows {r} each round it’s held.",
                &[Shield(Number)]).plus(each(4, Measure::RoundsHeld))),
        DoubleDown => named("double-down", "Double Down", Wall, Defense,
            face(Unit::Shield, [14, 22], "Gain {n} shield, then double your shield.",
                &[Shield(Number), Shield(Of(all(Measure::Shield)))]).is(Burn)),
        Bouncer => named("bouncer", "Bouncer", Wall, Attack,
            face(Unit::Damage, [28, 38], "Spend your shield. Hit for {n}[ plus {times} that].",
                &[Effect::SpendShield, Hit(Aimed)]).then_plus(each(2, Measure::Shield))),
        Hatpin => named("hatpin", "Hatpin", Wall, Reflect,
            face(Unit::Strike, [16, 24], "Block {n} and strike for {m}[, each plus your shield].",
                &[SET]).then_plus(all(Measure::Shield))),

        Bait => named("bait", "Bait", Ambush, Trap,
            face(Unit::Strike, [30, 42], "Strike for {n}. A rival’s next card becomes ATTACK.",
                &[SET, Effect::Tell(Tell::Attack)])),
        SlowFuse => named("slow-fuse", "Slow Fuse", Ambush, Trap,
            face(Unit::Strike, [44, 60], "If it expires, every rival loses {n}. Sprung: {m}.",
                &[Effect::Set(Snare { fuse: Some(2), ..Snare::PLAIN })])),
        FunhouseMirror => named("funhouse-mirror", "Funhouse Mirror", Ambush, Reflect,
            face(Unit::Strike, [8, 20], "Return a whole hit, plus {m}.",
                &[Effect::Set(Snare { returns: true, ..Snare::PLAIN })]).is(Burn)),
        SideEye => named("side-eye", "Side-Eye", Ambush, Reflect,
            face(Unit::Strike, [5, 9], "Block {n} and strike for {m}. See their cards this turn.",
                &[SET, Effect::Peek]).is(Quick)),

        Nightshade => named("nightshade", "Nightshade", Venom, Steal,
            face(Unit::Poison, [11, 15], "Poison for {n}.", &[Poison(Aimed, Number)])),
        MickeyFinn => named("mickey-finn", "Mickey Finn", Venom, Trap,
            face(Unit::Strike, [14, 28], "Stays to strike any attacker for {n}, and poison {poison}.",
                &[Effect::Set(Snare { stays: true, poison: 12, ..Snare::PLAIN })])),
        BadBatch => named("bad-batch", "Bad Batch", Venom, Chaos,
            face(Unit::Poison, [12, 18], "Poison every rival for {n}.", &[Poison(Every, Number)])
                .rolled_from(4)),
        SecondHelping => named("second-helping", "Second Helping", Venom, Repair,
            face(Unit::Healing, [12, 22], "Heal {n}. Double all poison.",
                &[Heal(Number), Poison(Every, Of(all(Measure::TheirPoison)))]).is(Burn)),

        Haymaker => named("haymaker", "Haymaker", Blood, Attack,
            face(Unit::Damage, [40, 50], "Pay {m} HP. Hit for {n}.", &[PayHp(6), Hit(Aimed)])),
        HairOfTheDog => named("hair-of-the-dog", "Hair of the Dog", Blood, Repair,
            face(Unit::Healing, [10, 18], "Every rival loses {m}[ your missing HP]. Heal {n}.",
                &[Cost(Every, Of(part(2, Measure::MissingHp))), Heal(Number)]).is(Burn)),
        Bonfire => named("bonfire", "Bonfire", Blood, Chaos,
            face(Unit::Damage, [25, 40],
                "Burn held cards of the streak’s types. Hit for {n}[, +{r} each].",
                &[Effect::BurnStale, Hit(Aimed)]).rolled_from(10).plus(each(16, Measure::Stale))),
        Iou => wild("iou", "IOU", Blood,
            face(Unit::Steps, [1, 2], "Pay {m} HP. Add {steps}.", &[PayHp(4), Effect::Step(Number)])
                .is(Quick).is(Burn)),

        LightFingers => named("light-fingers", "Light Fingers", Bankroll, Steal,
            face(Unit::Damage, [20, 28], "Take {n}. Gain {chips}.",
                &[Take { healing: [0; 2], steals_face_down: false }, Effect::Chips(2)]).is(Burn)),
        MoneyTalks => named("money-talks", "Money Talks", Bankroll, Chaos,
            face(Unit::Damage, [35, 50], "Hit for {n}[, plus 1 for each of your first {cap} chips].",
                &[Hit(Aimed)]).rolled_from(15).plus(up_to(30, Measure::Chips))),
        Bribe => wild("bribe", "Bribe", Bankroll,
            face(Unit::Shield, [10, 20], "Gain {n} shield. Pay a chip: a rival loses a turn.",
                &[Shield(Number), Effect::Tell(Tell::Bribe)]).is(Burn)),
        ColdShoulder => named("cold-shoulder", "Cold Shoulder", Bankroll, Defense,
            face(Unit::Shield, [22, 32], "Gain {n} shield. A rival skips to another card.",
                &[Shield(Number), Effect::Tell(Tell::Skip)])),

        Hangover => Row {
            id: "hangover", name: "Hangover", card: Some(Defense), set: None, trick: None,
            face: face(Unit::Nothing, [0; 2], "Does nothing. No prize replaces it.", &[]).is(Burn),
        },
    }
}

impl Design {
    /// The seven cards of LAST HAND.
    pub const PLAIN: [Self; 7] = *Self::ALL.first_chunk().expect("they come first");

    pub const fn of(card: Card) -> Self {
        Self::PLAIN[card as usize]
    }

    /// The name in JSON and of its art: `black-coffee`.
    pub const fn id(self) -> &'static str {
        self.row().id
    }

    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// Its type, which a few wild cards lack.
    pub const fn card(self) -> Option<Card> {
        self.row().card
    }

    pub const fn set(self) -> Option<Set> {
        self.row().set
    }

    pub const fn is_plain(self) -> bool {
        (self as usize) < Self::PLAIN.len()
    }
}

impl Set {
    pub fn cards(self) -> impl Iterator<Item = Design> {
        Design::ALL.into_iter().filter(move |design| design.set() == Some(self))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Designs(u64);

impl Designs {
    pub const fn has(self, design: Design) -> bool {
        self.0 >> design as u32 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Design> {
        Design::ALL.into_iter().filter(move |&design| self.has(design))
    }

    pub(crate) fn add(&mut self, design: Design) {
        self.0 |= 1 << design as u32;
    }
}
