//! Links that preset a match: shared tables and the daily one.

use game_core::{BadOption, Game, Level, Options, Record, Seed, is_leading_option};

use crate::address::Address;
use crate::choices::Choices;
use crate::settings::Pace;
use crate::utc_day::UtcDay;

/// Where a match's seed comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Deal {
    #[default]
    Fresh,
    Shared(Seed),
    Daily,
    /// The match that teaches the game. It counts for nothing, and displaces no other.
    Guided,
}

/// All that decides a new match with the setup `S`.
#[derive(Clone, Debug, PartialEq)]
pub struct NewMatch<S> {
    pub setup: S,
    pub opponents: Level,
    pub seed: Seed,
    /// The date whose daily it is.
    pub daily: Option<UtcDay>,
    pub guided: bool,
}

impl<S> NewMatch<S> {
    /// An ordinary match against Casual rivals.
    pub fn new(setup: S, seed: Seed) -> Self {
        Self { setup, opponents: Level::default(), seed, daily: None, guided: false }
    }
}

impl<S: Options> NewMatch<S> {
    /// The table that a link names in full, with its seed and no bad parameter.
    pub fn at(address: &Address) -> Option<Self> {
        let Preset { choices, deal, complaints, .. } = Preset::<S, ()>::read(address, ());
        let Deal::Shared(seed) = deal else { return None };
        let table = Self { opponents: choices.opponents, ..Self::new(choices.setup, seed) };
        complaints.is_empty().then_some(table)
    }

    /// Its record before any move.
    pub fn record<G: Game<Setup = S>>(&self) -> Record<G> {
        let (setup, opponents, seed) = (self.setup.clone(), self.opponents, self.seed);
        Record { setup, opponents, seed, moves: Vec::new() }
    }
}

/// What a link's parameters ask for.
#[derive(Clone, Debug, PartialEq)]
pub struct Preset<S, L> {
    pub choices: Choices<S, L>,
    pub deal: Deal,
    /// The date of its daily, unless that is simply today's.
    pub date: Option<UtcDay>,
    pub pace: Option<Pace>,
    /// The parameters that were left at their defaults, and why.
    pub complaints: Vec<BadOption>,
}

impl<S: Options, L: Options> Preset<S, L> {
    /// Whatever affects play starts from its default, not from the player's last choice, so that a
    /// link deals the same table to everyone. With a seed, it deals what it always has.
    pub fn read(address: &Address, looks: L) -> Self {
        let setup = if address.has("seed") { S::unnamed() } else { S::default() };
        let choices = Choices { setup, looks, ..Choices::default() };
        let mut preset =
            Self { choices, deal: Deal::Fresh, date: None, pace: None, complaints: Vec::new() };
        let (leading, rest): (Vec<_>, Vec<_>) =
            address.parameters.iter().partition(|(name, _)| is_leading_option(name));
        for (name, value) in leading.into_iter().chain(rest) {
            if let Err(complaint) = preset.set(name, value) {
                preset.complaints.push(complaint);
            }
        }
        preset
    }

    /// How a match with `choices` is dealt, now that the player may have changed the link's. The
    /// daily is one table for everyone, so any change to it makes an ordinary match.
    pub fn deal_for(&self, choices: &Choices<S, L>) -> Deal {
        let is_standard = choices.setup == S::default() && choices.opponents == Level::default();
        match self.deal {
            Deal::Daily if !is_standard => Deal::Fresh,
            deal => deal,
        }
    }

    /// Whether a match with `choices` is the very table that the link names.
    pub fn is_kept_by(&self, choices: &Choices<S, L>) -> bool {
        self.deal_for(choices) != Deal::Fresh && choices.setup == self.choices.setup
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption> {
        match name {
            "seed" => self.deal = Deal::Shared(value.parse()?),
            "daily" => self.deal = Deal::Daily,
            "pace" => self.pace = Some(value.parse()?),
            _ => match self.choices.set(name, value) {
                // A mode whose setup has a date deals by that.
                Err(BadOption::Unknown(_)) if name == "date" => {
                    (self.date, self.deal) = (Some(value.parse()?), Deal::Daily);
                }
                settled => settled?,
            },
        }
        Ok(())
    }
}

/// The address that deals the table of `record` again.
pub fn share_address<G: Game>(record: &Record<G>) -> String {
    let choices = Choices { setup: record.setup.clone(), opponents: record.opponents, looks: () };
    let options = choices.list().into_iter().map(|(name, value)| format!("{name}={value}&"));
    format!("#/{}?{}seed={}", G::ID, options.collect::<String>(), record.seed)
}
