//! The words in which cards, charms and habits are written.
//!
//! No effect plays a card, and playing twice doesn't stack, so nothing loops.

use last_hand::Card;

/// Something at the table that can be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Shield,
    Chips,
    MissingHp,
    /// What the hip flask holds.
    Stored,
    Tab,
    /// The size of whatever set a trigger off.
    Blow,
    BiggestHit,
    Streak,
    /// Other held cards of the streak's types.
    Stale,
    TypesLacked,
    /// Other held cards of the card's type.
    TypeHeld,
    RoundsHeld,
    RoundsGone,
    RivalsOut,
    TheirShield,
    TheirPoison,
    /// Cards that the rival has played since the last big blow.
    TheirMomentum,
}

/// A measure, `times` over and divided by `per`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ratio {
    pub(crate) of: Measure,
    pub(crate) times: u32,
    pub(crate) per: u32,
    pub(crate) cap: u32,
}

pub(crate) const fn each(times: u32, of: Measure) -> Ratio {
    Ratio { of, times, per: 1, cap: u32::MAX }
}

pub(crate) const fn all(of: Measure) -> Ratio {
    each(1, of)
}

pub(crate) const fn part(per: u32, of: Measure) -> Ratio {
    Ratio { per, ..all(of) }
}

pub(crate) const fn up_to(cap: u32, of: Measure) -> Ratio {
    Ratio { cap, ..all(of) }
}

/// How much an effect does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sum {
    /// The card's own number, with every bonus.
    Number,
    Just(u32),
    /// This, times the card's boost.
    Boosted(u32),
    Of(Ratio),
}

impl Sum {
    /// The number that its text shows.
    pub(crate) const fn figure(self) -> u32 {
        match self {
            Self::Number => 0,
            Self::Just(number) | Self::Boosted(number) => number,
            Self::Of(ratio) => ratio.times,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Who {
    /// The rival whom the card is played on, or who set the trigger off.
    Aimed,
    Every,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// For the card's number, through face-down cards and shields.
    Hit(Who),
    /// The card's number, past any shield. `healing` is plain and bigger.
    Take {
        healing: [u32; 2],
        steals_face_down: bool,
    },
    /// HP that nothing softens.
    Cost(Who, Sum),
    Shield(Sum),
    Heal(Sum),
    Poison(Who, Sum),
    Set(Snare),
    PayHp(u32),
    SpendShield,
    /// Burns what [`Measure::Stale`] counts.
    BurnStale,
    Chips(u32),
    Step(Sum),
    /// Adds to [`Measure::Stored`], which the next ATTACK or CHAOS empties.
    Store(u32),
    /// The next card plays twice.
    Twice,
    /// The card acts as the last one did, and its own number is a boost in percent.
    Copy,
    /// For this table.
    Grow(u32),
    /// For good.
    GrowOnKnockout(u32),
    Peek,
    Tell(Tell),
}

impl Effect {
    pub(crate) const fn sum(self) -> Sum {
        match self {
            Self::Cost(_, sum)
            | Self::Shield(sum)
            | Self::Heal(sum)
            | Self::Poison(_, sum)
            | Self::Step(sum) => sum,
            Self::PayHp(number)
            | Self::Chips(number)
            | Self::Store(number)
            | Self::Grow(number)
            | Self::GrowOnKnockout(number) => Sum::Just(number),
            _ => Sum::Number,
        }
    }

    pub(crate) const fn is_aimed(self) -> bool {
        matches!(
            self,
            Self::Hit(Who::Aimed)
                | Self::Take { .. }
                | Self::Cost(Who::Aimed, _)
                | Self::Poison(Who::Aimed, _)
                | Self::Tell(_)
        )
    }

    pub(crate) const fn meets_face_down(self) -> bool {
        matches!(self, Self::Hit(_) | Self::Take { .. })
    }

    /// A card that plays twice does this only once.
    pub(crate) const fn is_done_once(self) -> bool {
        matches!(self, Self::PayHp(_) | Self::SpendShield | Self::BurnStale | Self::Set(_))
    }
}

/// What becomes of a rival's next card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tell {
    Attack,
    Skip,
    /// For a chip, they lose it.
    Bribe,
}

/// How a face-down card differs from a plain one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Snare {
    /// It doesn't expire, and catches CHAOS.
    pub(crate) stays: bool,
    pub(crate) springs: u32,
    pub(crate) poison: u32,
    /// Its number is what it costs every rival if it expires, and it strikes for this part of that.
    pub(crate) fuse: Option<u32>,
    /// It blocks a whole hit, and adds that to its strike.
    pub(crate) returns: bool,
}

impl Snare {
    pub(crate) const PLAIN: Self =
        Self { stays: false, springs: 1, poison: 0, fuse: None, returns: false };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trigger {
    Sit,
    /// A card has done its work.
    Play,
    /// After [`Trigger::Play`], as the streak is counted.
    Streak,
    Break,
    Burn,
    /// A card is set before the player.
    Set,
    /// The player's face-down card springs.
    Spring,
    /// The player wrecks a card. The blow is its strike.
    Wreck,
    /// A STEAL has reached its target.
    Steal,
    /// The player's shield absorbs a blow.
    Absorb,
    FreePass,
    /// A rival has played.
    TheirTurn,
    RoundEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum When {
    Always,
    Type(Card),
    Quick,
    FirstCard,
    /// The card is of the streak's last type.
    Repeats,
    Breaks,
    Completes,
    StreakIs(usize),
    StreakFrom(usize),
    HpAtMost(u32),
    RoundEvery(u32),
}

/// What a charm does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    Plus(When, Sum),
    Percent(When, Sum),
    /// Each step of a streak gives this many percent more.
    PerStep(u32),
    Quickens(When),
    Doubles(When),
    On(Trigger, When, &'static [Effect]),
    /// It changes one rule, which asks for the charm by name and reads this number.
    Bends(u32),
}
