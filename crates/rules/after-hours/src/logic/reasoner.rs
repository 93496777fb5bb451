//! What follows from two or three facts, and from no fewer.

use game_core::{Seat, Seats};

use super::chain::Chain;
use super::worlds::{Lineups, Worlds};
use crate::{Argument, Conclusion, Deduction, Fact, Facts, History, Side, Team};

/// Works out one speaker's arguments. It remembers what it has tried, so ask one many questions.
pub struct Reasoner<'a> {
    worlds: Worlds<'a>,
    facts: Vec<Fact>,
}

/// What picking a fact would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    Completes,
    /// An argument would be one fact away.
    Leads,
}

/// The line-ups that fit some facts, and those that fit when each is left out.
struct Trial {
    facts: Facts,
    fitting: Lineups,
    fewer: [Lineups; Facts::MOST],
}

impl<'a> Reasoner<'a> {
    pub fn new(history: &'a History, speaker: Seat) -> Self {
        let reports = history.days.iter().flat_map(|day| {
            day.filed().map(|(teller, _)| Fact::Report { teller, day: day.number })
        });
        // Only the player keeps a notebook.
        let supposed = if speaker == Seat::PLAYER { history.seats } else { Seats::NONE };
        let supposed = supposed.without(speaker).iter();
        let supposed = supposed.flat_map(|seat| Side::ALL.map(|side| Fact::Suppose(seat, side)));
        let facts = reports.chain([Fact::Word]).chain(supposed).collect();
        Self { worlds: Worlds::new(history, speaker), facts }
    }

    /// All that can be picked.
    pub fn facts(&self) -> Vec<Fact> {
        self.facts.clone()
    }

    /// An argument for each seat that `picked` lets the speaker name, the firmest first.
    pub fn follows(&self, picked: Facts) -> Vec<Deduction> {
        let Some(trial) = self.trial(picked).filter(|_| picked.len() > 1) else {
            return Vec::new();
        };
        let (mut firm, loose): (Vec<_>, Vec<_>) =
            self.deductions(&trial).partition(|found| found.conclusion.seats().len() == 1);
        firm.extend(loose);
        firm
    }

    /// What `argument` shows, if it needs every one of its facts to show it.
    pub fn deduce(&self, argument: Argument) -> Option<Deduction> {
        let trial = self.trial(argument.facts).filter(|_| argument.facts.len() > 1)?;
        self.conclude(&trial, argument.seat, argument.side)
    }

    /// The facts that belong with `picked` in an argument. A report is not lit for its teller alone.
    pub fn lights(&self, picked: Facts) -> Vec<(Fact, Light)> {
        let is_argument = |facts| self.follows(facts).into_iter().any(|it| self.is_plain(it));
        let mut lights: Vec<_> = (self.facts.iter())
            .map(|&fact| picked.with(fact).is_some_and(is_argument).then_some(Light::Completes))
            .collect();
        for (first, &one) in self.facts.iter().enumerate() {
            for (second, &other) in self.facts.iter().enumerate().skip(first + 1) {
                let Some(facts) = picked.with(one).and_then(|facts| facts.with(other)) else {
                    continue;
                };
                let mut thirds = self.facts.iter().filter_map(|&third| facts.with(third));
                if (lights[first].is_none() || lights[second].is_none())
                    && (is_argument(facts) || thirds.any(is_argument))
                {
                    lights[first].get_or_insert(Light::Leads);
                    lights[second].get_or_insert(Light::Leads);
                }
            }
        }
        self.facts.iter().zip(lights).filter_map(|(&fact, light)| Some((fact, light?))).collect()
    }

    /// A fact to hand back: `picked` is no argument and can't become one, and the rest show something.
    pub fn needless(&self, picked: Facts) -> Option<Fact> {
        let mut grown = self.facts.iter().filter_map(|&fact| picked.with(fact)).chain([picked]);
        if grown.any(|facts| !self.follows(facts).is_empty()) {
            return None;
        }
        let shows_something = |rest: Facts| {
            let granted = rest.tellers(self.worlds.speaker).seats();
            let is_news = |it: Deduction| {
                it.argument.side == Side::Mafia || !granted.contains(it.argument.seat)
            };
            rest.iter().any(|fact| fact.day().is_some())
                && self.trial(rest).is_some_and(|trial| self.deductions(&trial).any(is_news))
        };
        picked.iter().filter(|&fact| shows_something(picked.without(fact))).last()
    }

    /// A team that fits `picked` though `seat` is not on `side`.
    pub fn counter_example(&self, picked: Facts, seat: Seat, side: Side) -> Option<Team> {
        let (worlds, otherwise) = (&self.worlds, !self.worlds.putting(seat, side));
        let without_speaker = otherwise & worlds.putting(worlds.speaker, Side::Town);
        worlds.example(picked, without_speaker).or_else(|| worlds.example(picked, otherwise))
    }

    pub fn chain(&self, deduction: Deduction) -> Chain {
        self.worlds.chain(deduction)
    }

    /// Whether what each of its reports says matters.
    pub(crate) fn is_plain(&self, deduction: Deduction) -> bool {
        !deduction.argument.facts.iter().any(|fact| self.worlds.is_only_trust(deduction, fact))
    }

    /// Every argument from facts that pass `is_usable`.
    pub fn all(&self, is_usable: impl Fn(Fact) -> bool) -> Vec<Deduction> {
        let mut picks = vec![Facts::default()];
        for &fact in self.facts.iter().filter(|&&fact| is_usable(fact)) {
            for place in 0..picks.len() {
                picks.extend(picks[place].with(fact));
            }
        }
        picks.into_iter().flat_map(|picked| self.follows(picked)).collect()
    }

    /// None if one of `facts` is not to be had, or adds nothing to the rest.
    fn trial(&self, facts: Facts) -> Option<Trial> {
        if !facts.iter().all(|fact| self.facts.contains(&fact)) {
            return None;
        }
        let mut trial =
            Trial { facts, fitting: self.worlds.fitting(facts), fewer: [!0; Facts::MOST] };
        for (fewer, fact) in trial.fewer.iter_mut().zip(facts.iter()) {
            *fewer = self.worlds.fitting(facts.without(fact));
            if *fewer == trial.fitting {
                return None;
            }
        }
        Some(trial)
    }

    fn deductions(&self, trial: &Trial) -> impl Iterator<Item = Deduction> {
        let present = self.worlds.history.present;
        let named = [Side::Mafia, Side::Town].into_iter();
        let named = named.flat_map(move |side| present.iter().map(move |seat| (seat, side)));
        named.filter_map(|(seat, side)| self.conclude(trial, seat, side))
    }

    fn conclude(&self, trial: &Trial, seat: Seat, side: Side) -> Option<Deduction> {
        let (history, speaker, facts) = (self.worlds.history, self.worlds.speaker, trial.facts);
        let may_name = history.present.contains(seat) && (side == Side::Town || seat != speaker);
        if !may_name || facts.contains(Fact::Suppose(seat, side)) {
            return None;
        }
        let needs_every_fact = |&conclusion: &Conclusion| {
            let against = self.worlds.against(conclusion);
            trial.fitting & against == 0 && trial.fewer.iter().all(|fewer| fewer & against != 0)
        };
        let is_certain = |seat| trial.fitting & self.worlds.putting(seat, Side::Town) == 0;
        let conclusion = match side {
            Side::Mafia if trial.fitting == 0 => {
                let tellers = facts.tellers(speaker);
                tellers.seats().contains(seat).then_some(Conclusion::Liar(tellers))
            }
            Side::Town => (trial.fitting != 0).then_some(Conclusion::Town(seat)),
            Side::Mafia if is_certain(seat) => Some(Conclusion::Mafia(seat)),
            Side::Mafia => (history.seats.without(seat).iter())
                .filter(|&other| !is_certain(other))
                .map(|other| Conclusion::Either(Seats::only(seat).with(other)))
                .find(needs_every_fact),
        };
        let conclusion = conclusion.filter(needs_every_fact)?;
        Some(Deduction { speaker, argument: Argument { seat, side, facts }, conclusion })
    }
}
