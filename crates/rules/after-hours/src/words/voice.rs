//! The characters' voices. Each has a line `topic: wording` for each way of putting each topic.

use club::{Blanks, Character, Phrasebook, Script, Viewer};
use game_core::Seat;

fn voice(character: Character) -> Script {
    Script(match character {
        Character::Avery => include_str!("voices/avery.txt"),
        Character::Blair => include_str!("voices/blair.txt"),
        Character::Casey => include_str!("voices/casey.txt"),
        Character::Drew => include_str!("voices/drew.txt"),
        Character::Ellis => include_str!("voices/ellis.txt"),
        Character::Finch => include_str!("voices/finch.txt"),
        Character::Gray => include_str!("voices/gray.txt"),
        Character::Harper => include_str!("voices/harper.txt"),
        Character::Indigo => include_str!("voices/indigo.txt"),
        _ => {
            include_str!("voices/you.txt")
        }
    })
}

/// Something to be put in a character's words.
pub(super) struct Utterance {
    pub(super) speaker: Seat,
    pub(super) topic: &'static str,
    /// `{t}`
    pub(super) about: Seat,
    /// `{o}`, and `{theirs}` for "yours" or "Drew’s" with no noun.
    pub(super) other: Seat,
    /// `{fact}`, or in a rebuttal `{role}` or `{others}`.
    pub(super) fact: String,
    pub(super) gist: String,
    /// It answers a charge, which is never done twice in the same words.
    pub(super) is_rebuttal: bool,
}

impl Utterance {
    pub(super) fn new(speaker: Seat, topic: &'static str, gist: impl Into<String>) -> Self {
        let (fact, gist) = (String::new(), gist.into());
        Self { speaker, topic, about: speaker, other: speaker, fact, gist, is_rebuttal: false }
    }

    fn blanks(&self, viewer: Viewer) -> Blanks {
        let viewer = viewer.spoken_by(self.speaker);
        let theirs = ["mine".to_owned(), "yours".to_owned(), viewer.possessive(self.other)];
        let blanks = viewer.about(self.about).other(self.other);
        let blanks = blanks.with("theirs", viewer.person(self.other, theirs));
        ["fact", "role", "others"].into_iter().fold(blanks, |it, blank| it.with(blank, &self.fact))
    }
}

/// Remembers what has been said in a match.
#[derive(Clone, Debug, Default)]
pub(super) struct Voices {
    phrasebook: Phrasebook,
    rebuttals: Vec<&'static str>,
}

impl Voices {
    pub(super) fn stir(&mut self, public_fact: usize) {
        self.phrasebook.stir(public_fact);
    }

    pub(super) fn say(&mut self, utterance: &Utterance, viewer: Viewer) -> String {
        let script = voice(viewer.roster[utterance.speaker]);
        let is_fresh =
            |topic: &&str| script.wordings(topic).any(|it| !self.rebuttals.contains(&it));
        // The player's words are as previewed, whatever they have said before.
        let is_varied = utterance.is_rebuttal && utterance.speaker != Seat::PLAYER;
        let topic = match is_varied {
            true => {
                [utterance.topic, "again", "deny"].into_iter().find(is_fresh).unwrap_or("again")
            }
            false => utterance.topic,
        };
        let wording = self.phrasebook.pick(script, topic);
        self.rebuttals.extend(is_varied.then_some(wording));
        utterance.blanks(viewer).fill(wording)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use game_core::Seats;

    use super::*;
    use crate::Role;

    fn voices() -> impl Iterator<Item = Script> {
        Seats::all(Seat::LIMIT).iter().map(|seat| voice(Viewer::PLAYER.roster[seat]))
    }

    #[test]
    fn every_character_has_words_of_their_own_for_every_role_and_topic() {
        let topics =
            |voice: Script| voice.entries().map(|(topic, _)| topic).collect::<BTreeSet<_>>();
        let (plain, mut wordings) = (voice(Character::Stranger), BTreeSet::new());
        assert!(Role::ALL.iter().all(|role| plain.has(role.id())));
        assert!(voices().all(|voice| topics(voice) == topics(plain)));
        for (_, wording) in voices().skip(1).flat_map(Script::entries) {
            assert!(wordings.insert(wording), "{wording}");
        }
    }

    #[test]
    fn a_wording_has_a_fact_exactly_when_its_topic_does() {
        for (topic, wording) in voices().flat_map(Script::entries) {
            let has_fact = voice(Character::Stranger).get(topic).contains("{fact}");
            assert_eq!(wording.contains("{fact}"), has_fact, "{wording}");
            Utterance::new(Seat::PLAYER, "", "").blanks(Viewer::PLAYER).fill(wording);
        }
    }

    /// A fact may name anybody, and its "you" is the player. So a wording around one calls nobody by
    /// name, and says "you" only to the player.
    #[test]
    fn a_wording_that_may_name_the_player_addresses_nobody_else() {
        let to_the_player = ["answer-because", "object-because", "plan", "will-do", "will-not"];
        for (topic, wording) in voices().flat_map(Script::entries) {
            let names_others =
                ["{fact}", "{o", "{O}", "{theirs}"].iter().any(|it| wording.contains(it));
            let says_you = words(wording).any(|word| ["you", "your", "yourself"].contains(&&*word));
            let addresses =
                wording.contains("{name}") || (says_you && !to_the_player.contains(&topic));
            assert!(!(names_others && addresses), "{wording}");
        }
    }

    #[test]
    fn no_two_characters_share_a_sentence() {
        let mut owners = BTreeMap::new();
        for (owner, voice) in voices().enumerate().skip(1) {
            let sentences = voice.entries().flat_map(|(_, it)| it.split(['.', '!', '?']));
            for sentence in sentences.filter(|it| words(it).count() > 4) {
                assert_eq!(*owners.entry(sentence.trim()).or_insert(owner), owner, "{sentence}");
            }
        }
    }

    #[test]
    fn nothing_is_tacked_on_after_a_fact() {
        for (topic, wording) in voices().flat_map(Script::entries) {
            let is_a_retort = ["challenge", "guess"].contains(&topic);
            let after = wording.split_once("{fact}").map_or("", |(_, after)| after);
            assert!(is_a_retort || after.len() <= 1, "{wording}");
        }
    }

    /// A reason often begins "Finch says that", and a second "that" before it sounds stilted.
    #[test]
    fn no_reason_is_brought_in_with_that() {
        for (topic, wording) in voices().flat_map(Script::entries) {
            let is_a_reason = topic.ends_with("-because") || ["regret", "relent"].contains(&topic);
            assert!(!(is_a_reason && wording.contains("that {fact}")), "{wording}");
        }
    }

    /// Only a fact knows when it happened, and only a whisper is said by night.
    #[test]
    fn no_wording_of_the_talk_says_when_anything_happened() {
        let times = ["yesterday", "old", "ago", "lately", "tonight", "week", "morning"];
        let is_talk = |topic| Role::ALL.iter().all(|role| role.id() != topic);
        for (_, wording) in voices().flat_map(Script::entries).filter(|(topic, _)| is_talk(*topic))
        {
            assert!(!words(wording).any(|word| times.contains(&&*word)), "{wording}");
        }
    }

    fn words(text: &str) -> impl Iterator<Item = String> {
        let words = text.split(|letter: char| !letter.is_alphabetic());
        words.filter(|word| !word.is_empty()).map(str::to_lowercase)
    }
}
