use std::collections::HashSet;

use game_core::{Game, Level, Match, Seat, Seed};
use mafia_table::model::RoleCard;
use midnight_page::model::{achievements, guide, tips};
use midnight_table::{MidnightTable, Role, Side};

use crate::player::{Player, setup, tables};

/// Does what the guide's words say, and nothing else.
fn follow(player: &mut Player, step: &str) {
    let step = step.to_lowercase();
    let seats = player.view.history.seats();
    let tapped = seats
        .iter()
        .find(|&seat| step.contains(&format!("tap {}", player.screen().name(seat).to_lowercase())));
    let prompt = player.prompt();
    let mut buttons = [prompt.main.clone()].into_iter().chain(prompt.other).chain(prompt.voice);
    if let Some(seat) = tapped {
        player.tap(seat);
    } else if step.contains("press reveal role") {
        player.notes.card = RoleCard::Shown;
    } else if step.contains("press the bright button") {
        player.press(&prompt.main.label);
    } else {
        let named = buttons.find(|it| step.contains(&format!("press {}", it.label.to_lowercase())));
        player.press(&named.unwrap_or_else(|| panic!("no way to “{step}”")).label);
    }
}

#[test]
fn the_guide_leads_through_a_report_and_a_reason_to_a_win() {
    let (setup, seed) = guide::table();
    let mut player = Player::new(setup, seed);
    let mut steps = Vec::new();
    while !player.is_over() {
        steps.push(guide::step(&player.screen()));
        follow(&mut player, steps.last().unwrap());
    }
    assert!(guide::SUSPECTS.iter().all(|&seat| player.view.roles[seat] == Some(Role::Mafia)));
    assert!(steps.iter().any(|step| step.starts_with("Pick a reason")));
    assert_eq!((player.view.winner, player.view.is_alive()), (Some(Side::Town), true));
    assert_eq!(player.view.history.round(), 2);
}

#[test]
fn every_tip_comes_up() {
    let mut given = HashSet::new();
    for mut player in tables(200) {
        while !player.is_over() {
            given.extend(tips::tips(&player.screen()).into_iter().map(|tip| tip.id));
            if player.may_speak() && player.button("Claim").is_some() {
                player.press("Claim");
                player.press("Say it");
                given.extend(tips::tips(&player.screen()).into_iter().map(|tip| tip.id));
            }
            player.step();
        }
    }
    assert_eq!(given.len(), 11);
}

#[test]
fn every_trophy_can_be_earned_and_none_always_is() {
    let play = |seed: u64| {
        let setup = setup(6 + seed as usize % 5, Some(Role::ALL[seed as usize % 4]));
        let opponents = if seed.is_multiple_of(3) { Level::Expert } else { Level::Casual };
        let own = if seed % 7 < 2 { Level::Random } else { Level::Expert };
        let mut played = Match::<MidnightTable>::deal(setup, opponents, Seed(seed), &mut |_, _| {});
        while let Some(seat) = played.game().to_act().first() {
            let action = played.bot_move(seat, if seat == Seat::PLAYER { own } else { opponents });
            played.play_offered(seat, action, &mut |_, _| {});
        }
        played
    };
    let matches: Vec<_> = (0..900).map(play).collect();
    for row in achievements::ALL {
        let earned = matches.iter().filter(|played| (row.is_earned_by)(played)).count();
        assert!((1..matches.len() / 2).contains(&earned), "{}: {earned}", row.trophy.id);
    }
}
