use std::collections::HashSet;
use std::mem::discriminant;

use last_hand::Seen;

use super::{YOU, casual_matches, witnessed};
use crate::model::voices::{Moment, speech};

#[test]
fn every_moment_is_spoken_of_and_only_by_a_rival_who_is_there() {
    let mut moments = HashSet::new();
    for (seen, view) in casual_matches(10).flat_map(|played| witnessed(&played)) {
        let Some(speech) = speech(seen, &view) else { continue };
        let speaker = view.seats[speech.seat];
        assert_ne!(speech.seat, YOU);
        assert_eq!(speaker.hp == 0, speech.moment == Moment::Out);
        assert!(speech.moment != Moment::LastStand || speaker.hp <= 25);
        moments.insert(discriminant(&speech.moment));
    }
    assert_eq!(moments.len(), 13);
}

#[test]
fn a_rival_always_has_a_last_word_and_most_cards_pass_in_silence() {
    let (mut cards, mut remarks) = (0, 0);
    for (seen, view) in casual_matches(10).flat_map(|played| witnessed(&played)) {
        let speaks = speech(seen, &view).is_some();
        if let Seen::Eliminated { seat } | Seen::Won { seat } = seen {
            assert_eq!(speaks, seat != YOU);
        } else if let Seen::Played { .. } = seen {
            (cards, remarks) = (cards + 1, remarks + u32::from(speaks));
        }
    }
    assert!(remarks * 2 < cards && remarks * 10 > cards, "{remarks} of {cards}");
}
