//! The number on a player's card: flat bonuses first, then the summed percentages, rounded down.

use super::{Table, YOU};
use crate::numbers::{self, ATTACK_STEPS, STEP, STREAK_LENGTH, THIRD};
use crate::{Amount, Card, Charm, Habit, NightCard, Rival};

/// One line of the sum behind a card's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub source: Source,
    pub change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Card(NightCard),
    /// This many steps of the streak.
    Steps(u32),
    Charm(Charm),
    Host(Rival),
    Shield,
    /// A sure win is, or was, passed up.
    BarClosed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The number starts as, or becomes, this.
    Is(Amount),
    Plus(u32),
    Percent(i32),
}

/// What a card would do to the streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StreakFit {
    /// The row is empty.
    Starts,
    Extends,
    /// It is the fifth card.
    Completes,
    Breaks,
}

/// A card's sum, waiting for its roll.
#[derive(Clone, Copy)]
pub(crate) struct Worth {
    pub(crate) rolls: Amount,
    flat: u32,
    pub(crate) percent: u32,
    after: u32,
}

impl Worth {
    pub(crate) fn at(self, roll: u32) -> u32 {
        self.boosted(roll + self.flat) + self.after
    }

    pub(crate) fn boosted(self, number: u32) -> u32 {
        number * self.percent / 100
    }

    pub(crate) fn span(self) -> Amount {
        self.rolls.map(|roll| self.at(roll))
    }
}

impl Table {
    pub fn fit(&self, card: Card) -> StreakFit {
        if self.streak.is_empty() {
            StreakFit::Starts
        } else if self.streak.contains(&card) && !self.is_doubled(card) {
            StreakFit::Breaks
        } else if self.streak.len() + 1 == STREAK_LENGTH {
            StreakFit::Completes
        } else {
            StreakFit::Extends
        }
    }

    /// Whether the two-headed coin lets `card` follow itself.
    fn is_doubled(&self, card: Card) -> bool {
        self.charms.has(Charm::TwoHeadedCoin) && self.streak.last() == Some(&card)
    }

    /// The steps that a card which extends the streak gains.
    pub fn steps(&self) -> u32 {
        self.streak.len() as u32 + self.extra_steps
    }

    /// Works out the number of `held`, and tells `note` each term in order.
    pub(crate) fn worth(&self, held: NightCard, mut note: impl FnMut(Source, Change)) -> Worth {
        let card = held.card;
        let mut rolls = numbers::card(card, held.upgrade);
        note(Source::Card(held), Change::Is(rolls));
        if card == Card::Chaos && self.charms.has(Charm::LoadedDie) {
            rolls.low = rolls.high;
            note(Source::Charm(Charm::LoadedDie), Change::Is(rolls));
        }
        let mut flat = 0;
        let mut add = |applies: bool, charm, bonus| {
            if applies && bonus > 0 {
                flat += bonus;
                note(Source::Charm(charm), Change::Plus(bonus));
            }
        };
        add(card == Card::Attack, Charm::BrassKnuckles, self.charms.number(Charm::BrassKnuckles));
        add(card == Card::Steal, Charm::SilkGlove, self.charms.number(Charm::SilkGlove));
        add(card.is_hit(), Charm::HipFlask, self.flask);

        let percent = if card == Card::Repair { 100 } else { self.percent(card, &mut note) };
        let mut after = 0;
        if card == Card::Attack && held.is_trickier() {
            after = self.standing(YOU).shield;
            note(Source::Shield, Change::Plus(after));
        }
        Worth { rolls, flat, percent, after }
    }

    fn percent(&self, card: Card, note: &mut impl FnMut(Source, Change)) -> u32 {
        let fit = self.fit(card);
        let steps = if fit == StreakFit::Breaks { 0 } else { self.steps() };
        let weight = steps * if card == Card::Attack { ATTACK_STEPS } else { 1 };
        let mut percent = 100;
        let mut add = |source, points: i32| {
            if points != 0 {
                percent += points;
                note(source, Change::Percent(points));
            }
        };
        let charm = |charm, times: u32| (self.charms.number(charm) * times) as i32;
        let (from_steps, from_horseshoe) =
            ((weight * STEP) as i32, charm(Charm::Horseshoe, weight));
        add(Source::Steps(steps), from_steps);
        add(Source::Charm(Charm::Horseshoe), from_horseshoe);
        if let Some(seat) = self.seat_with(Habit::Weightless) {
            let start = numbers::habit(Habit::Weightless) as i32;
            add(Source::Host(self.opponent(seat).rival), start - 100 + from_steps + from_horseshoe);
        }
        for (bonus, applies) in [
            (Charm::TwoHeadedCoin, self.is_doubled(card)),
            (Charm::Metronome, self.round.is_multiple_of(THIRD)),
            (Charm::LastWord, fit == StreakFit::Completes),
        ] {
            add(Source::Charm(bonus), charm(bonus, applies.into()));
        }
        percent.unsigned_abs()
    }

    pub(crate) fn steal_healing(&self, held: NightCard) -> u32 {
        numbers::steal_healing(held.upgrade) + self.charms.number(Charm::SilkGlove)
    }
}
