//! The words.

use std::collections::BTreeSet;

use club::Character::{Avery, Finch, Harper, Indigo, Morrow, Vega};
use club::Roster;
use game_core::{Level, Match, Seat, Seed, Transcribe};
use midnight_table::{LineKind, MidnightTable, Setup, Verb};

use crate::support::{Played, Table, chatty_match, chatty_matches, deal, ignore, log};

fn talk(played: &Played) -> Vec<String> {
    log(played)
        .into_iter()
        .filter(|line| line.kind.speech().is_some())
        .map(|line| line.headline)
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
        log(&table.0).iter().map(|line| format!("{}: {line}", line.when.unwrap())).collect();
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
    assert_eq!(line.speaker, Some(Seat::new(1)));
}

#[test]
fn a_computer_seat_seldom_says_the_same_line_twice_in_a_match() {
    let (mut lines, mut repeats) = (0, 0);
    for played in chatty_matches(200) {
        let mut heard = BTreeSet::new();
        for line in log(&played)
            .into_iter()
            .filter(|line| line.kind.speech().is_some_and(|said| said.speaker != Seat::PLAYER))
        {
            lines += 1;
            repeats += usize::from(!heard.insert(line.headline));
        }
    }
    assert!(repeats * 500 < lines, "{repeats} of {lines}");
}

#[test]
fn names_and_voices_follow_the_roster() {
    let mut setup = Setup::new(6).unwrap();
    setup.company.roster = Roster::facing([Indigo, Vega, Harper, Morrow, Finch]);
    for seed in 0..20 {
        let mut played = Match::deal(setup, Level::Casual, Seed(seed), &mut ignore);
        played.play_out(|_| Level::Casual, 300, &mut ignore);
        let transcript = MidnightTable::transcript(&played);
        assert!(transcript.contains(Vega.name()) && !transcript.contains(Avery.name()));
        for line in log(&played).iter().filter(|line| line.kind.role().is_some()) {
            let dead = line.about.first().filter(|_| line.speaker.is_none());
            let name = dead
                .filter(|&seat| seat != Seat::PLAYER)
                .map(|seat| setup.company.roster[seat].name());
            assert!(name.is_none_or(|name| line.headline.starts_with(name)), "{line}");
        }
        let indigos = include_str!("../../src/words/voices/indigo.txt");
        for line in log(&played).iter().filter(|line| line.kind == LineKind::LastWords) {
            let ending = line.headline.rsplit(' ').next().unwrap();
            assert!(line.speaker != Some(Seat::new(1)) || indigos.contains(ending), "{line}");
        }
    }
}

#[test]
fn a_claim_is_called_undisputed_only_until_somebody_disputes_it() {
    let mut table = Table::new("TMMSDTTT");
    table.night(7, 4, 5).say(3, "claim detective");
    let defence = |table: &Table| table.view(0).choices(Verb::Defend, Seat::new(3)).remove(0).label;
    assert_eq!(defence(&table), "Casey claims to be the Detective, and nobody disputes it.");
    for dispute in ["doubt 3", "accuse 3"] {
        let said = defence(table.clone().say(5, dispute));
        assert_eq!(said, "Casey claims to be the Detective, and nothing has disproved it.");
    }
}

#[test]
fn a_detective_is_first_offered_what_they_really_found() {
    for (seat, label) in [(1, "Avery is Mafia"), (5, "Ellis is not Mafia")] {
        let view = Table::new("SMMTDTTT").night(7, 4, seat).view(0);
        assert_eq!(view.choices(Verb::Report, Seat::new(seat))[0].label, label);
    }
}
