//! A match with its secrets shown.

use game_core::Seat;
use midnight_table::Review;

use crate::support::{Table, chatty_matches, log};

#[test]
fn a_lie_is_what_the_speaker_knew_to_be_false() {
    let lines = [
        (1, "accuse 5", true),
        (5, "accuse 6", false),
        (6, "defend 2", false),
        (2, "defend 2", true),
        (2, "accuse 1", false),
        (3, "report 1 mafia", false),
        (4, "claim townsperson", true),
        (0, "report 2 mafia", true),
        (0, "ask 1", false),
    ];
    let mut table = Table::new("TMMSDTTT");
    table.night(7, 4, 1);
    for (seat, statement, _) in lines {
        table.say(seat, statement);
    }
    let review = Review::new(&table.0);
    let lies: Vec<_> = review.rounds[0].speeches.iter().map(|said| said.lie).collect();
    assert_eq!(lies, lines.map(|(.., lie)| lie));
}

#[test]
fn a_review_has_every_night_line_and_ballot_and_each_voters_suspicions() {
    for played in chatty_matches(30) {
        let (review, history) = (Review::new(&played), played.game().history());
        let log = log(&played).into_iter().filter(|line| line.kind.speech().is_some());
        let texts =
            review.rounds.iter().flat_map(|round| &round.speeches).map(|said| said.text.clone());
        assert!(texts.eq(log.map(|line| line.headline)));
        assert_eq!(review.rounds.len() as u32, history.round());
        assert!(review.rounds.iter().filter_map(|round| round.vote.as_ref()).eq(history.votes()));

        for (round, vote) in review.rounds.iter().zip(history.votes()) {
            let voters = vote.ballots.seats_where(|ballot| ballot.is_some());
            assert!(round.suspicions.iter().map(|&(seat, _)| seat).eq(voters));
            for (seat, odds) in &round.suspicions {
                assert_eq!(odds[*seat], 0);
                assert_eq!(
                    odds.seats_where(|percent| percent > 0) - voters,
                    game_core::Seats::NONE
                );
                assert!(odds.iter().all(|&percent| percent <= 100));
            }
        }
    }
}

#[test]
fn the_most_suspected_seat_owes_nothing_to_the_row_made_up_for_the_player() {
    let mut table = Table::new("SMMTDTTT");
    table.night(7, 4, 1).say(3, "accuse 5").open_voting();
    let review = Review::new(&table.0);
    let (round, found, accused) = (&review.rounds[0], Seat::new(1), Seat::new(5));
    assert_eq!(round.suspicions[0].1[found], 100, "the player has found a Mafia, and kept quiet");
    assert_eq!(review.most_suspected(round), game_core::Seats::only(accused));
    assert_eq!(review.town_suspicion(round, found), review.town_suspicion(round, Seat::new(2)));
    assert_eq!(review.town_suspicion(round, Seat::new(7)), None);
}
