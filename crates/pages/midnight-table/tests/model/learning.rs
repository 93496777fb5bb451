use std::collections::HashSet;

use game_core::{Game, Level, Match, Seat, Seed};
use midnight_page::model::{achievements, tips};
use midnight_table::{MidnightTable, Role};

use crate::player::{setup, tables};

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
