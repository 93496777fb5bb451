//! The number on a player's card: flat bonuses first, then the summed percentages, rounded down.

use super::Table;
use super::cue::{Cue, StreakFit};
use crate::content::Knack;
use crate::content::vocabulary::{Effect, Measure, Rule, all};
use crate::numbers::{ATTACK_STEPS, SHORT_STREAK, STEP, STREAK_LENGTH};
use crate::{Amount, Card, Cause, Charm, NightCard, Rival};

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
    Growth,
    Chips,
    Burnt,
    /// A sure win is, or was, passed up.
    BarClosed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The number starts as, or becomes, this.
    Is(Amount),
    Plus(u32),
    Percent(i32),
    /// The whole sum so far, times this percentage.
    Times(u32),
}

/// A held card as it would be played now, waiting for its roll and its target.
#[derive(Clone, Copy)]
pub(crate) struct Worth {
    /// The card itself, or the one that it repeats.
    pub(crate) acts: NightCard,
    pub(crate) cue: Cue,
    pub(crate) rolls: Amount,
    flat: u32,
    after: u32,
}

impl Worth {
    pub(crate) fn at(&self, roll: u32) -> u32 {
        (roll + self.flat) * self.cue.percent / 100 + self.after
    }

    pub(crate) fn span(&self) -> Amount {
        self.rolls.map(|roll| self.at(roll))
    }
}

impl Table {
    pub fn streak_length(&self) -> usize {
        if self.charms.has(Charm::BarStool) { SHORT_STREAK } else { STREAK_LENGTH }
    }

    pub fn fit(&self, card: NightCard) -> StreakFit {
        let suit = card.suit();
        let clashes = if self.repeats(suit) {
            !self.charms.has(Charm::TwoHeadedCoin)
        } else {
            suit.is_some() && self.streak.contains(&suit) && !self.charms.has(Charm::TangoShoes)
        };
        if self.streak.is_empty() {
            StreakFit::Starts
        } else if clashes {
            StreakFit::Breaks
        } else if self.streak.len() + 1 == self.streak_length() {
            StreakFit::Completes
        } else {
            StreakFit::Extends
        }
    }

    pub(super) fn repeats(&self, suit: Option<Card>) -> bool {
        suit.is_some() && self.streak.last() == Some(&suit)
    }

    /// The steps that a card which extends the streak gains.
    pub fn steps(&self) -> u32 {
        self.streak.len() as u32 + self.extra_steps
    }

    /// The place in the deck of the card in `slot`, and of the card that it acts as.
    pub(super) fn places(&self, slot: usize) -> Option<[usize; 2]> {
        let own = usize::from((*self.piles.hand.get(slot)?)?);
        let copies = matches!(self.piles.deck[own].face().effects, [Effect::Copy]);
        Some([own, self.last_played.filter(|_| copies).map_or(own, usize::from)])
    }

    /// The card in `slot`, or the one that it would repeat.
    pub(crate) fn acting(&self, slot: usize) -> Option<NightCard> {
        self.places(slot).map(|[_, place]| self.piles.deck[place])
    }

    pub fn needs_target(&self, slot: usize) -> bool {
        self.acting(slot).is_some_and(|acts| acts.face().effects.iter().any(|it| it.is_aimed()))
    }

    /// Works out the number of the card in `slot`, and tells `note` each term in order.
    pub(crate) fn worth(&self, slot: usize, mut note: impl FnMut(Source, Change)) -> Option<Worth> {
        let [own, place] = self.places(slot)?;
        let (held, acts) = (self.piles.deck[own], self.piles.deck[place]);
        let face = acts.face();
        let mut cue = Cue {
            slot,
            own_place: (own == place).then_some(own),
            design: acts.design,
            card: acts.card(),
            is_bigger: acts.is_bigger(),
            suit: held.suit(),
            fit: self.fit(held),
            cause: Cause::of(acts.design),
            ..Cue::NONE
        };
        cue.is_quick = self.is_quick(held, &Cue { card: held.card(), ..cue });
        cue.times += u32::from(self.plays_twice || self.doubler(&cue).is_some());

        let mut rolls = acts.printed();
        note(Source::Card(acts), Change::Is(rolls));
        if rolls.low < rolls.high && self.charms.has(Charm::LoadedDie) {
            rolls.low = rolls.high;
            note(Source::Charm(Charm::LoadedDie), Change::Is(rolls));
        }
        let (mut flat, mut after) = (0, 0);
        if face.unit.is_boosted() {
            flat = self.flat(place, &cue, &mut note);
            let copy_boost = if own == place { 0 } else { held.printed().high };
            cue.percent = self.percent(&cue, (held, copy_boost), &mut note);
        }
        if let Some(ratio) = face.after {
            after = self.measure(ratio, &cue);
            note(Source::Shield, Change::Plus(after));
        }
        Some(Worth { acts, cue, rolls, flat, after })
    }

    fn flat(&self, place: usize, cue: &Cue, note: &mut impl FnMut(Source, Change)) -> u32 {
        let (acts, mut flat) = (self.piles.deck[place], 0);
        let mut add = |source, bonus| {
            if bonus > 0 {
                flat += bonus;
                note(source, Change::Plus(bonus));
            }
        };
        add(Source::Growth, u32::from(acts.growth + self.piles.gains[place]));
        if let Some(ratio) = acts.face().flat {
            let source = match ratio.of {
                Measure::Chips => Source::Chips,
                Measure::Stale => Source::Burnt,
                _ => Source::Growth,
            };
            add(source, self.measure(ratio, cue));
        }
        for charm in self.charms.iter() {
            if let Rule::Plus(when, sum) = charm.row().rule
                && self.holds(when, cue)
            {
                add(Source::Charm(charm), self.sum(sum, cue));
            }
        }
        if cue.card.is_some_and(Card::is_hit) {
            add(Source::Charm(Charm::HipFlask), self.measure(all(Measure::Stored), cue));
        }
        flat
    }

    fn percent(
        &self,
        cue: &Cue,
        (held, copy_boost): (NightCard, u32),
        note: &mut impl FnMut(Source, Change),
    ) -> u32 {
        let steps = if cue.fit == StreakFit::Breaks { 0 } else { self.steps() };
        let weight = steps * if cue.card == Some(Card::Attack) { ATTACK_STEPS } else { 1 };
        let mut percent = 100;
        let mut add = |source, points: i32| {
            if points != 0 {
                percent += points;
                note(source, Change::Percent(points));
            }
        };
        let mut from_steps = weight * STEP;
        add(Source::Steps(steps), from_steps as i32);
        for charm in self.charms.iter() {
            if let Rule::PerStep(more) = charm.row().rule {
                from_steps += weight * more;
                add(Source::Charm(charm), (weight * more) as i32);
            }
        }
        for opponent in &self.opponents {
            if let Knack::Lightens(start) = opponent.rival.knack() {
                add(Source::Host(opponent.rival), (start + from_steps) as i32 - 100);
            }
        }
        for charm in self.charms.iter() {
            if let Rule::Percent(when, sum) = charm.row().rule
                && self.holds(when, cue)
            {
                add(Source::Charm(charm), self.sum(sum, cue) as i32);
            }
        }
        add(Source::Card(held), copy_boost as i32);
        percent.unsigned_abs()
    }
}
