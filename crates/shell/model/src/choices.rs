//! What a player picks on a game's setup screen.

use game_core::{BadOption, Level, Options};

/// The rules' setup `S`, the opponents, and the looks `L`, which never affect play.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices<S, L> {
    pub setup: S,
    pub opponents: Level,
    pub looks: L,
}

impl<S: Options, L: Options> Options for Choices<S, L> {
    fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption> {
        if name == "ai" {
            let offered = [Level::Casual, Level::Expert];
            self.opponents = BadOption::choose("ai", value, &offered, Level::id)?;
            return Ok(());
        }
        match self.setup.set(name, value) {
            Err(BadOption::Unknown(_)) => self.looks.set(name, value),
            settled => settled,
        }
    }

    fn list(&self) -> Vec<(&'static str, String)> {
        let mut options = self.setup.list();
        options.push(("ai", self.opponents.id().to_owned()));
        options.extend(self.looks.list());
        options
    }
}
