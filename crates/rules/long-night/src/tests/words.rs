//! The text of the game.

use game_core::Transcribe;
use std::collections::BTreeSet;

use super::*;
use crate::{Deck, Prize, RemarkKind, Voices};

#[test]
fn every_card_charm_habit_stake_and_deck_reads_well() {
    let mut lines = Vec::new();
    for card in Card::ALL {
        lines.extend(
            [card.into(), bigger(card), trickier(card)]
                .map(|card| format!("{card}: {}", card.text())),
        );
    }
    lines.extend(Charm::ALL.map(|charm| format!("{}: {}", charm.name(), charm.text())));
    lines.extend(Rival::ALL.map(|rival| format!("{}: {}", rival.name(), rival.habit_text())));
    lines.extend(Stake::ALL.map(|stake| format!("{}: {}", stake.name(), stake.text())));
    lines.extend(Deck::ALL.map(|deck| format!("{}: {}", deck.name(), deck.text())));
    lines.extend(Prize::ALL.map(|prize| format!("{}: {}", prize.name(), prize.text(Stake::One))));
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn a_transcript_tells_the_whole_run() {
    let mut played = begin(Setup::default(), 3);
    played.play_out(|_| Level::Casual, 3, &mut |_, _| {});
    played.play(YOU, crate::Move::GiveUp, &mut |_, _| {}).unwrap();
    insta::assert_snapshot!(LongNight::transcript(&played));
}

#[test]
fn every_rival_enters_reacts_remembers_and_has_a_last_word_and_no_run_hears_a_line_twice() {
    let mut heard = BTreeSet::new();
    for seed in 0..30 {
        let (mut voices, mut said) = (Voices::default(), BTreeSet::new());
        finished(Setup::default(), Level::Casual, seed).replay_events(&mut |run, event| {
            let Some(remark) = voices.hear(&run.state, &event) else { return };
            assert!(said.insert(remark.text.replace(char::is_numeric, "")), "{}", remark.text);
            assert!(!remark.text.contains('{'), "{}", remark.text);
            assert!(remark.kind != RemarkKind::Memory || run.round() > 1, "{}", remark.text);
            heard.insert((remark.rival, remark.kind as u8));
        });
    }
    for rival in Rival::ALL {
        for kind in
            [RemarkKind::Entrance, RemarkKind::Reaction, RemarkKind::Memory, RemarkKind::LastWord]
        {
            assert!(heard.contains(&(rival, kind as u8)), "{rival:?} has no {kind:?}");
        }
    }
}
