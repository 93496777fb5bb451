//! How Experts reason.

use game_core::Level::{self, Casual, Expert};
use game_core::{Match, Record, Seat};
use midnight_table::{Reason, Review, Role, Side, Statement};

use crate::support::{Table, chatty_match, deal, ignore};

/// Day 1, after Gray's death. The Detective has found nothing.
fn morning() -> Table {
    Table::new("TMMSDTTT").night(7, 4, 4).clone()
}

#[test]
fn the_players_words_weigh_exactly_as_another_seats() {
    // Seats 0 and 5 are both Townspersons, and trade places in the story.
    let doubt = |speaker: usize| {
        let mut table = morning();
        table.say(speaker, "report 1 mafia").say(3, "claim detective").open_voting();
        let record = Record { opponents: Expert, ..table.0.record().clone() };
        let review = Review::new(&Match::replay(&record, &mut ignore).unwrap());
        let odds =
            review.rounds[0].suspicions.iter().find(|(seat, _)| seat.index() == 6).unwrap().1;
        [speaker, 5 - speaker, 1, 3].map(|seat| odds[Seat::new(seat)])
    };
    assert_eq!(doubt(0), doubt(5));
}

#[test]
fn an_accusation_moves_an_undecided_vote() {
    let votes = |table: &mut Table| table.open_voting().rate(Expert, 6, "vote 5");
    assert!(votes(morning().say(0, "accuse 5")) > 3.0 * votes(&mut morning()));
}

#[test]
fn the_doctor_guards_a_credible_detective() {
    assert!(morning().say(3, "report 4 town").tie().rate(Expert, 4, "target 3") > 0.9);
}

#[test]
fn a_seat_that_spared_a_mafia_is_the_next_suspect_for_that_reason() {
    let mut table = morning();
    table.vote(|seat| if seat == 1 || seat == 2 { 5 } else { 1 }).night(3, 4, 4).say(0, "ask 6");
    assert!(table.rate(Expert, 6, "accuse 2 spared 1") > 0.9);
}

#[test]
fn the_real_detective_answers_an_impostor() {
    let mut table = morning();
    table.say(0, "report 5 mafia").let_talk(Expert);
    assert!(table.said_today().contains(&"3: report 4 town".to_owned()));
}

#[test]
fn a_mafia_gives_up_a_partner_who_is_caught_lying() {
    let mut table = Table::new("TMMSDTTT");
    table.night(3, 4, 4).say(1, "claim detective").open_voting();
    assert!(table.rate(Expert, 2, "vote 1") > 0.9);
}

#[test]
fn mafia_fake_claims_town_never_does_and_nobody_cites_a_mere_impression() {
    let mut bluffs = 0;
    for seed in 0..300 {
        let played = chatty_match(8, Expert, seed);
        let speeches = played.game().history().speeches().iter();
        for said in speeches.filter(|said| said.speaker != Seat::PLAYER) {
            let role = played.game().roles()[said.speaker];
            if said.statement.claimed().is_some_and(|claimed| claimed != role) {
                assert_eq!(role, Role::Mafia);
                bluffs += 1;
            }
            assert!(!matches!(
                said.statement,
                Statement::Accuse(_, Some(Reason::Calm | Reason::Quiet))
            ));
        }
    }
    assert!(bluffs > 50);
}

#[test]
fn an_opening_debate_runs_longer_than_casuals_and_stays_readable() {
    let mut lengths = Vec::new();
    for seed in 0..200 {
        let played = chatty_match(10, Expert, seed);
        let days = played.game().history().speeches().chunk_by(|one, next| one.day == next.day);
        lengths.extend(
            days.map(|day| day.iter().take_while(|said| said.speaker != Seat::PLAYER).count()),
        );
    }
    lengths.sort_unstable();
    assert!(
        lengths[lengths.len() / 2] > 4 && lengths[lengths.len() * 95 / 100] <= 10,
        "{lengths:?}"
    );
}

/// Town's wins in each thousand matches.
fn town_wins(players: usize, town: Level, mafia: Level) -> usize {
    let wins = |&seed: &u64| {
        let mut played = deal(players, town, seed);
        let roles = *played.game().roles();
        let level = |seat| if roles[seat] == Role::Mafia { mafia } else { town };
        played.play_out(level, 300, &mut ignore);
        played.game().winner() == Some(Side::Town)
    };
    (0..4000).filter(wins).count() / 4
}

#[test]
fn experts_beat_casual_seats_on_either_side_and_each_level_is_balanced() {
    let casual = town_wins(8, Casual, Casual);
    assert!((350..=500).contains(&casual), "{casual}");
    assert!(town_wins(8, Expert, Casual) >= 720);
    assert!(town_wins(8, Casual, Expert) <= casual - 80);
    assert!((450..=600).contains(&town_wins(8, Expert, Expert)));
}

#[test]
fn a_lone_expert_mafia_beats_a_casual_one() {
    for players in [6, 7] {
        let [casual, expert] = [Casual, Expert].map(|mafia| town_wins(players, Casual, mafia));
        assert!(expert <= casual - 40, "{players} seats: {expert} against {casual}");
    }
}

#[test]
fn with_no_mafia_reported_most_first_votes_are_no_pile_on() {
    let piles_on = |seed| {
        let mut played = deal(8, Expert, seed);
        played.play_out(|_| Expert, 1, &mut ignore);
        let history = played.game().history();
        let has_report = history
            .speeches()
            .iter()
            .any(|said| matches!(said.statement, Statement::Report(_, Side::Mafia)));
        (!has_report).then(|| {
            history.seats().iter().any(|seat| history.votes()[0].voters_for(seat).len() >= 5)
        })
    };
    let votes: Vec<_> = (0..1000).filter_map(piles_on).collect();
    let piles = votes.iter().filter(|&&piled| piled).count();
    assert!(piles * 100 <= votes.len() * 45, "{piles} of {}", votes.len());
}
