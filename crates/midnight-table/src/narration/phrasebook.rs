//! Picks wordings so that a match doesn't repeat itself.
//!
//! A voice is a text file with a line `topic: wording` for each way of putting each topic.

use table::{Chance, Seed};

#[derive(Clone, Debug, Default)]
pub(super) struct Phrasebook {
    /// A digest of public events, which is all that varies the wording.
    digest: Seed,
    used_wordings: Vec<&'static str>,
    spoken: Vec<String>,
}

pub(super) fn wordings(voice: &'static str, topic: &str) -> impl Iterator<Item = &'static str> {
    voice.lines().filter_map(move |line| line.strip_prefix(topic)?.strip_prefix(": "))
}

impl Phrasebook {
    pub(super) fn stir(&mut self, public_fact: usize) {
        self.digest = self.digest.branch(public_fact as u64);
    }

    /// One of the least used wordings of `topic` in `voice`.
    pub(super) fn pick(&mut self, voice: &'static str, topic: &str) -> &'static str {
        let uses = |wording| self.used_wordings.iter().filter(|&&used| used == wording).count();
        let mut choices: Vec<_> = wordings(voice, topic).collect();
        Chance::new(self.digest).shuffle(&mut choices);
        let wording = choices.into_iter().min_by_key(|&wording| uses(wording));
        let wording = wording.unwrap_or_else(|| panic!("a voice lacks the topic {topic}"));
        self.used_wordings.push(wording);
        self.stir(wording.len());
        wording
    }

    /// Takes `line` as spoken, unless it has been already.
    pub(super) fn is_new(&mut self, line: &str) -> bool {
        let is_new = !self.spoken.iter().any(|spoken| spoken == line);
        if is_new {
            self.spoken.push(line.to_owned());
        }
        is_new
    }
}
