use std::collections::HashSet;

use game_core::Seat;
use midnight_page::model::{Act, Selection};
use midnight_table::{LineKind, Move, Phase, Role, Side, Statement, Verb};

use crate::player::{Player, tables};

#[test]
fn a_silent_player_presses_only_the_main_buttons_of_the_standard_match() {
    let mut labels = HashSet::new();
    for mut player in tables(60) {
        while !player.is_over() {
            let is_talk = player.view.phase == Phase::Discussion;
            labels.insert(if is_talk { "Open voting".into() } else { player.prompt().main.label });
            player.step();
        }
    }
    let expected = [
        "Begin night",
        "Sleep",
        "Confirm action",
        "Watch night",
        "Continue",
        "Open voting",
        "Lock vote",
        "Let AI vote",
        "Next night",
    ];
    assert_eq!(labels, expected.map(String::from).into());
}

/// Begins `verb` by its buttons alone, and says whether it was offered.
fn begin(player: &mut Player, verb: Verb) -> bool {
    if player.button(verb.label()).is_none() && player.button("More").is_some() {
        player.press("More");
    }
    let Some(act) = player.button(verb.label()) else {
        player.selection = Selection::NONE;
        return false;
    };
    player.act(act);
    if player.prompt().sentence.is_none() {
        player.tap(player.tappable()[0]);
    }
    true
}

#[test]
fn every_verb_can_be_said_and_the_log_gets_the_sentence_that_was_shown() {
    let mut said = HashSet::new();
    for (index, mut player) in tables(150).enumerate() {
        while !player.is_over() {
            let verbs = Verb::ALL.into_iter().cycle().skip(index).take(Verb::ALL.len());
            for verb in verbs {
                let told = player.transcript.lines.len();
                if !player.may_speak() || !begin(&mut player, verb) {
                    continue;
                }
                player.selection.option = player.prompt().ways.rows.len() - 1;
                let sentence = player.prompt().sentence.unwrap();
                assert_eq!(player.transcript.lines.len(), told, "nothing is said before Say it");
                player.press("Say it");
                assert_eq!(player.transcript.lines[told].to_string(), sentence);
                said.insert(verb.id());
            }
            player.step();
        }
    }
    assert_eq!(said, Verb::ALL.map(Verb::id).into());
}

#[test]
fn a_seat_and_a_verb_make_the_same_draft_in_either_order() {
    let mut player = tables(9).find_map(|it| it.until(Player::may_speak)).unwrap();
    let seat = player.view.others().first().unwrap();
    player.press("Accuse");
    assert_eq!(player.button("Open voting"), None, "Enter can't open voting in mid-sentence");
    player.tap(seat);
    let drafted = player.prompt();
    player.press("Never mind");
    player.tap(seat);
    player.press("Accuse");
    assert!(drafted.sentence.is_some());
    assert_eq!(player.prompt(), drafted);
}

#[test]
fn a_detective_with_a_find_is_told_that_they_come_forward() {
    let has_find = |it: &Player| it.may_speak() && it.view.unreported_find().is_some();
    let mut player = tables(99).find_map(|it| it.until(has_find)).unwrap();
    let found = player.view.unreported_find().unwrap();
    let label = format!("Come forward and name {}", player.screen().name(found));
    assert_eq!(player.prompt().main.label, label);
    player.press(&label);
    let prompt = player.prompt();
    assert_eq!(prompt.main.act, Some(Act::Play(Move::Say(Statement::Report(found, Side::Mafia)))));
    assert!(prompt.warning.unwrap().contains("gives your role away"));
}

#[test]
fn the_statements_left_are_in_the_bar_which_a_phone_shows() {
    let mut player = tables(9).find_map(|it| it.until(Player::may_speak)).unwrap();
    for left in ["3 times", "2 times", "once more"] {
        assert!(player.prompt().instruction.contains(left));
        player.press("Accuse");
        player.tap(player.tappable()[player.view.statements_left()]);
        player.press("Say it");
    }
    assert!(player.prompt().voice.iter().all(|verb| verb.act.is_none()));
}

#[test]
fn partners_answer_a_whisper_and_the_log_has_none_of_it() {
    let may_whisper = |it: &Player| it.view.role == Role::Mafia && it.button("Loyalty").is_some();
    for label in ["Propose", "Cover story", "Loyalty"] {
        let mut player = tables(99).find_map(|it| it.until(may_whisper)).unwrap();
        let (told, logged) = (player.transcript.lines.len(), player.transcript.log.len());
        player.press(label);
        if player.prompt().sentence.is_none() {
            player.tap(player.tappable()[0]);
        }
        let sentence = player.prompt().sentence.unwrap();
        player.press("Say it");
        let lines = &player.transcript.lines[told..];
        assert_eq!((lines[0].speaker, &lines[0].headline), (Some(Seat::PLAYER), &sentence));
        assert!(lines.len() > 1 && lines.iter().all(|line| line.kind == LineKind::Whisper));
        assert_eq!(player.prompt().whispers.last().unwrap().speaker, lines.last().unwrap().speaker);
        assert_eq!(player.transcript.log.len(), logged);
    }
}
