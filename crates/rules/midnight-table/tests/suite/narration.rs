//! The words.

use std::collections::BTreeSet;

use game_core::{Game, Level, Seat};
use midnight_table::{LineKind, MidnightTable, Role};

use crate::support::{Played, Table, chatty_match, chatty_matches, deal, ignore, log};

fn talk(played: &Played) -> Vec<String> {
    log(played)
        .into_iter()
        .filter(|line| line.kind == LineKind::Talk)
        .map(|line| line.text)
        .collect()
}

#[test]
fn lines_stay_short_through_sixty_rounds_of_a_stalemate() {
    let mut stalemate = Table::new("TMSDTT");
    for _ in 0..60 {
        stalemate.night(3, 3, 1).say(1, "remark save").say(0, "claim doctor").tie();
    }
    let lengths: Vec<_> = talk(&stalemate.0).iter().map(String::len).collect();
    assert!(lengths.iter().all(|&length| length < 100), "{lengths:?}");
}

#[test]
fn the_same_statement_is_worded_differently_from_match_to_match() {
    let wording = |victim| talk(&Table::new("TMMSDTTTT").night(victim, 4, 1).say(1, "accuse 2").0);
    assert!([0, 3, 5, 6, 7, 8].map(wording).iter().collect::<BTreeSet<_>>().len() > 1);
}

#[test]
fn wording_owes_nothing_to_the_seed_or_the_hidden_roles() {
    let wording = |letters, from| {
        talk(&Table::seeded(letters, from).night(7, 4, 5).say(1, "accuse 2").say(2, "defend 2").0)
    };
    assert_eq!(wording("TMMSDTTT", 0), wording("MSTTDTMT", 50_000));
}

#[test]
fn the_log_has_every_ballot_and_speaks_to_the_player_as_you() {
    let mut table = Table::new("DMSTTT");
    table.night(0, 0, 1).vote(|seat| [1, 0, 0, 0, 1, 2][seat]).night(3, 0, 1).vote_out(1);
    let lines: Vec<_> =
        log(&table.0).iter().map(|line| format!("{}: {}", line.when, line.text)).collect();
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn golden_transcripts() {
    for (players, seed) in [(6, 1), (8, 2), (10, 3)] {
        let mut played = deal(players, Level::Casual, seed);
        played.play_out(|_| Level::Casual, 300, &mut ignore);
        insta::assert_snapshot!(format!("casual_{players}"), MidnightTable::transcript(&played));
    }
    for level in [Level::Casual, Level::Expert] {
        let transcript = MidnightTable::transcript(&chatty_match(8, level, 5));
        insta::assert_snapshot!(format!("{}_with_a_talkative_player", level.id()), transcript);
    }
}

#[test]
fn an_eliminated_computer_seat_has_last_words_and_the_player_has_none() {
    let mut table = Table::new("TMMSDTTT");
    table.night(0, 4, 1).vote_out(1);
    let last_words: Vec<_> =
        log(&table.0).into_iter().filter(|line| line.kind == LineKind::LastWords).collect();
    let [line] = &last_words[..] else { panic!("{last_words:?}") };
    assert_eq!((line.speaker, line.role), (Some(Seat::new(1)), Some(Role::Mafia)));
}

#[test]
fn a_computer_seat_seldom_says_the_same_line_twice_in_a_match() {
    let (mut lines, mut repeats) = (0, 0);
    for played in chatty_matches(200) {
        let mut heard = BTreeSet::new();
        for line in log(&played)
            .into_iter()
            .filter(|line| line.speech.is_some_and(|said| said.speaker != Seat::PLAYER))
        {
            lines += 1;
            repeats += usize::from(!heard.insert(line.text));
        }
    }
    assert!(repeats * 500 < lines, "{repeats} of {lines}");
}
