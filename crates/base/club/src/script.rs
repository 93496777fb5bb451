//! Sentences kept in text files, and a way to pick among them without repeating oneself.

use std::collections::BTreeMap;

use game_core::{Chance, Seed};

/// A text file with a line `topic: wording` for each way of putting each topic.
#[derive(Clone, Copy, Debug)]
pub struct Script(pub &'static str);

impl Script {
    /// Every topic and wording. Blank lines, and those that begin with `#`, are not among them.
    pub fn entries(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let lines = self.0.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        lines.map(|line| line.split_once(": ").expect("a script's line has a topic"))
    }

    pub fn wordings(self, topic: &str) -> impl Iterator<Item = &'static str> {
        self.0.lines().filter_map(move |line| line.strip_prefix(topic)?.strip_prefix(": "))
    }

    pub fn has(self, topic: &str) -> bool {
        self.wordings(topic).next().is_some()
    }

    /// The first wording of `topic`.
    ///
    /// # Panics
    /// If there is none.
    pub fn get(self, topic: &str) -> &'static str {
        self.wordings(topic).next().unwrap_or_else(|| panic!("a script lacks the topic {topic}"))
    }
}

/// Remembers which wordings a match has used. Its size and its cost don't grow with the match.
#[derive(Clone, Debug, Default)]
pub struct Phrasebook {
    /// A digest of public events, which is all that varies the wording.
    digest: Seed,
    /// When each wording was last used, by the count of picks.
    last_used: BTreeMap<&'static str, u32>,
    picks: u32,
}

impl Phrasebook {
    /// Lets something that the whole table knows vary the wordings from here on.
    pub fn stir(&mut self, public_fact: usize) {
        self.digest = self.digest.branch(public_fact as u64);
    }

    /// A wording of `topic` that has not been used, or else the one used longest ago.
    ///
    /// # Panics
    /// If there is none.
    pub fn pick(&mut self, script: Script, topic: &str) -> &'static str {
        self.pick_fitting(script, topic, &|_| true)
    }

    /// The same, among the wordings that fit, if any does.
    pub fn pick_fitting(
        &mut self,
        script: Script,
        topic: &str,
        fits: &dyn Fn(&str) -> bool,
    ) -> &'static str {
        let mut choices: Vec<_> = script.wordings(topic).collect();
        Chance::new(self.digest).shuffle(&mut choices);
        let wording = choices.into_iter().min_by_key(|it| (!fits(it), self.last_used.get(it)));
        let wording = wording.unwrap_or_else(|| script.get(topic));
        self.picks += 1;
        self.last_used.insert(wording, self.picks);
        self.stir(wording.len());
        wording
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCRIPT: Script = Script("no: Never.\nno: Hardly.\nno: Not you.");

    #[test]
    fn a_wording_comes_again_only_after_all_the_others() {
        let mut phrasebook = Phrasebook::default();
        let said: Vec<_> = (0..60).map(|_| phrasebook.pick(SCRIPT, "no")).collect();
        assert!(said.windows(3).all(|run| run[0] != run[1] && run[0] != run[2]), "{said:?}");
    }

    #[test]
    fn a_wording_that_fits_is_repeated_before_one_that_does_not_is_used() {
        let mut phrasebook = Phrasebook::default();
        for _ in 0..3 {
            assert_eq!(phrasebook.pick_fitting(SCRIPT, "no", &crate::has_hearer), "Not you.");
        }
    }
}
