//! Links that preset a match: shared tables and the daily one.

use table::{BadOption, Game, Options, Record, Seed};

use crate::{Address, Choices, Pace};

/// Where a match's seed comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Deal {
    #[default]
    Fresh,
    Shared(Seed),
    Daily,
}

/// What a link's parameters ask for.
#[derive(Clone, Debug, PartialEq)]
pub struct Preset<S, L> {
    pub choices: Choices<S, L>,
    pub deal: Deal,
    pub pace: Option<Pace>,
    /// The parameters that were left at their defaults, and why.
    pub complaints: Vec<BadOption>,
}

impl<S: Options, L: Options> Preset<S, L> {
    /// Whatever affects play starts from its default, not from the player's last choice, so that a
    /// link deals the same table to everyone.
    pub fn read(address: &Address, looks: L) -> Self {
        let choices = Choices { looks, ..Choices::default() };
        let mut preset = Self { choices, deal: Deal::Fresh, pace: None, complaints: Vec::new() };
        for (name, value) in &address.parameters {
            if let Err(complaint) = preset.set(name, value) {
                preset.complaints.push(complaint);
            }
        }
        preset
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption> {
        match name {
            "seed" => self.deal = Deal::Shared(value.parse()?),
            "daily" => self.deal = Deal::Daily,
            "pace" => self.pace = Some(value.parse()?),
            _ => self.choices.set(name, value)?,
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

/// The seed of a game's daily table on the UTC date of `unix_ms`.
pub fn daily_seed(game: &str, unix_ms: u64) -> Seed {
    const DAY_MS: u64 = 24 * 60 * 60 * 1000;
    game.bytes().fold(Seed(unix_ms / DAY_MS), |seed, letter| seed.branch(letter.into()))
}
