//! The text of the game.

use game_core::Transcribe;
use std::collections::BTreeSet;

use super::*;
use crate::{Deck, Encounter, Prize, RemarkKind, Room, Scene, Unlock, Voices, Wager};

#[test]
fn every_card_charm_habit_stake_and_deck_reads_well() {
    let mut lines = Vec::new();
    for card in Card::ALL {
        lines.extend(
            [card.into(), bigger(card), trickier(card)]
                .map(|card| format!("{card}: {}", card.text())),
        );
    }
    for design in Design::ALL.into_iter().filter(|design| !design.is_plain()) {
        let (plain, mut bench) = (NightCard::new(design), Bench::second(&[Rival::Drew], &[]));
        let upgraded = plain.upgrades().iter().map(|&upgrade| plain.with(upgrade));
        lines.extend(
            [plain].into_iter().chain(upgraded).map(|card| format!("{card}: {}", card.text())),
        );
        bench.play(Card::Defense).hp(YOU, 60).table.round = 8;
        lines.push(format!("  at last orders, after DEFENSE: {}", bench.hold(design).text()));
    }
    lines.extend(Charm::ALL.map(|charm| format!("{}: {}", charm.name(), charm.text())));
    lines.extend(Rival::ALL.map(|rival| format!("{}: {}", rival.name(), rival.habit_text())));
    for edition in Edition::ALL {
        lines.extend(
            edition.stakes().iter().map(|it| format!("{}: {}", it.name(), it.text(edition))),
        );
    }
    lines.extend(Deck::ALL.map(|deck| format!("{}: {}", deck.name(), deck.text())));
    lines.extend(
        Prize::ALL.map(|prize| format!("{}: {}", prize.name(), prize.text(Setup::default()))),
    );
    lines.extend(
        Wager::ALL.map(|it| format!("{}, {}: {}", it.name(), it.odds(), it.text(Room::Cafe))),
    );
    for scene in Scene::ALL {
        let shown =
            Encounter { scene, charm: Some(Charm::Monocle), cards: vec![bigger(Design::Jab)] };
        lines.push(format!("{}: {}", scene.name(), shown.options().join(" / ")));
    }
    lines.extend(Unlock::LADDER.map(|(level, it)| format!("{level} {}: {}", it.name(), it.text())));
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
    for seed in 0..80 {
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
