//! Each character's own wordings of each topic.

use club::{Character, Script};

const PLAIN: Script = Script(include_str!("voices/you.txt"));

/// The character's voice, or the stranger's plain one if theirs lacks `topic`.
pub(super) fn voice(character: Character, topic: &str) -> Script {
    Some(own_voice(character)).filter(|own| own.has(topic)).unwrap_or(PLAIN)
}

fn own_voice(character: Character) -> Script {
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
        // The hosts have no lines for this deck, so they borrow the likest regular's.
        Character::Vega => return own_voice(Character::Blair),
        Character::Morrow => return own_voice(Character::Gray),
        Character::Iris => return own_voice(Character::Indigo),
        _ => PLAIN.0,
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use club::{Roster, Viewer};
    use game_core::{Seat, Seats};

    use super::*;
    use crate::words::facts::FACTS;

    fn voices() -> impl Iterator<Item = Script> {
        Seats::all(Seat::LIMIT).iter().map(|seat| own_voice(Roster::REGULARS[seat]))
    }

    #[test]
    fn every_voice_has_every_topic_in_words_of_its_own() {
        let topics =
            |voice: Script| voice.entries().map(|(topic, _)| topic).collect::<BTreeSet<_>>();
        let averys = topics(own_voice(Character::Avery));
        assert!(voices().skip(1).all(|voice| topics(voice) == averys));
        let mut wordings = BTreeSet::new();
        for (_, wording) in voices().flat_map(Script::entries) {
            assert!(wordings.insert(wording), "{wording}");
        }
    }

    #[test]
    fn every_wording_fills_and_leaves_its_verbs_free_to_agree_with_you() {
        let blanks = Viewer::PLAYER.about(Seat::PLAYER).with("fact", "it is so").with("role", "it");
        for (_, wording) in voices().chain([FACTS]).flat_map(Script::entries) {
            assert!(!blanks.fill(wording).is_empty());
            for (word, next) in wording.split(' ').zip(wording.split(' ').skip(1)) {
                let is_third_person = next.trim_end_matches(['.', ',', '!', '?']).ends_with('s');
                assert!(!(matches!(word, "{T}" | "{O}") && is_third_person), "{wording}");
            }
        }
    }
}
