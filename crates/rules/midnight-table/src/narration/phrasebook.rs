//! Picks wordings so that a match doesn't repeat itself.
//!
//! A voice is a text file with a line `topic: wording` for each way of putting each topic.

use std::collections::BTreeMap;

use game_core::{Chance, Seat, Seed};

const VOICES: [&str; Seat::LIMIT] = [
    include_str!("voices/you.txt"),
    include_str!("voices/avery.txt"),
    include_str!("voices/blair.txt"),
    include_str!("voices/casey.txt"),
    include_str!("voices/drew.txt"),
    include_str!("voices/ellis.txt"),
    include_str!("voices/finch.txt"),
    include_str!("voices/gray.txt"),
    include_str!("voices/harper.txt"),
    include_str!("voices/indigo.txt"),
];

/// The character's lines for the standard deck.
pub fn voice(seat: Seat) -> &'static str {
    VOICES[seat.index()]
}

/// Remembers which wordings a match has used. Its size and its cost don't grow with the match.
#[derive(Clone, Debug, Default)]
pub struct Phrasebook {
    /// A digest of public events, which is all that varies the wording.
    digest: Seed,
    uses: BTreeMap<&'static str, u32>,
}

pub(super) fn wordings(voice: &'static str, topic: &str) -> impl Iterator<Item = &'static str> {
    voice.lines().filter_map(move |line| line.strip_prefix(topic)?.strip_prefix(": "))
}

impl Phrasebook {
    /// Lets something that the whole table knows vary the wordings from here on.
    pub fn stir(&mut self, public_fact: usize) {
        self.digest = self.digest.branch(public_fact as u64);
    }

    /// From the speaker's voice. The player's plain one has the topics that a character lacks.
    pub(super) fn pick_for(&mut self, speaker: Seat, topic: &str) -> &'static str {
        let has_topic = wordings(voice(speaker), topic).next().is_some();
        self.pick(voice(if has_topic { speaker } else { Seat::PLAYER }), topic)
    }

    /// One of the least used wordings of `topic` in `voice`.
    ///
    /// # Panics
    /// If the voice has none.
    pub fn pick(&mut self, voice: &'static str, topic: &str) -> &'static str {
        let mut choices: Vec<_> = wordings(voice, topic).collect();
        Chance::new(self.digest).shuffle(&mut choices);
        let wording = choices.into_iter().min_by_key(|wording| self.uses.get(wording));
        let wording = wording.unwrap_or_else(|| panic!("a voice lacks the topic {topic}"));
        *self.uses.entry(wording).or_default() += 1;
        self.stir(wording.len());
        wording
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use game_core::{Seat, Seats};

    use super::voice;
    use crate::narration::facts::FACTS;
    use crate::narration::grammar::Blanks;

    fn entries(voice: &str) -> impl Iterator<Item = (&str, &str)> {
        voice.lines().map(|line| line.split_once(": ").expect(line))
    }

    fn voices() -> impl Iterator<Item = &'static str> {
        Seats::all(Seat::LIMIT).iter().map(voice)
    }

    #[test]
    fn every_voice_has_every_topic_in_words_of_its_own() {
        let topics = |voice| entries(voice).map(|(topic, _)| topic).collect::<BTreeSet<_>>();
        let mut wordings = BTreeSet::new();
        let averys_topics = topics(voice(Seat::new(1)));
        for (seat, voice) in voices().enumerate() {
            assert!(seat == 0 || topics(voice) == averys_topics, "seat {seat}");
            entries(voice).for_each(|(_, wording)| assert!(wordings.insert(wording), "{wording}"));
        }
    }

    #[test]
    fn every_wording_fills_and_leaves_its_verbs_free_to_agree_with_you() {
        for (_, wording) in voices().chain([FACTS]).flat_map(entries) {
            let text = Blanks::about(Seat::PLAYER).fill(&wording.replace("{fact}", "it is so"));
            assert!(!text.contains(['{', '}']), "{text}");
            for (word, next) in wording.split(' ').zip(wording.split(' ').skip(1)) {
                let is_third_person = next.trim_end_matches(['.', ',', '!', '?']).ends_with('s');
                assert!(!(matches!(word, "{T}" | "{O}") && is_third_person), "{wording}");
            }
        }
    }

    #[test]
    fn a_verb_agrees_with_the_last_subject() {
        let about = |seat, other| {
            let (speaker, other) = (Some(Seat::new(1)), Some(Seat::new(other)));
            let blanks = Blanks { speaker, other, ..Blanks::about(Seat::new(seat)) };
            blanks.fill("{T} trust{s} {o}, and {O} {is} {t’s} friend. {name}?")
        };
        assert_eq!(about(0, 4), "You trust Drew, and Drew is your friend. Stranger?");
        assert_eq!(about(4, 1), "Drew trusts me, and I am Drew’s friend. Drew?");
    }
}
