//! How two goes at one table compare.

use game_core::{Game, Match, Seat};
use last_hand::{LastHand, Move};
use shell_model::{Contest, Decision, Pip, Showing};

/// A longer match gives each of its symbols several rounds.
const LONGEST_ROW: usize = 10;

pub const CONTEST: Contest<LastHand> = Contest {
    ranking: "Of two wins, the one with more HP left is better, and then the quicker. Of two \
              losses, the later.",
    showing,
    is_decision: |_| true,
    describe,
};

fn showing(played: &Match<LastHand>) -> Showing {
    // The player's seat as each round that they began ended.
    let mut rounds = Vec::new();
    let mut is_out = false;
    played.replay_events(&mut |game, _| {
        if !is_out {
            let own = game.view(Seat::PLAYER).own();
            rounds.truncate(game.round() as usize - 1);
            rounds.push(own);
            is_out = !own.alive;
        }
    });
    let (round, hp) = (rounds.len(), rounds.last().map_or(0, |own| own.hp));
    let won = played.game().winners().contains(Seat::PLAYER);
    let (result, score) = match won {
        true => (format!("Won in round {round} with {hp} HP"), [1, hp.into(), -(round as i32)]),
        false => (format!("Out in round {round}"), [0, round as i32, 0]),
    };
    let stretches = rounds.chunks(round.div_ceil(LONGEST_ROW)).filter_map(<[_]>::last);
    let health = stretches.map(|own| Pip::of_health(own.hp.into(), own.max_hp.into()));
    let row = health.chain([Pip::of_result(won)]).collect();
    Showing { result, row, score, hints: Some(0), trail: Vec::new() }
}

fn describe(before: &Match<LastHand>, action: Move) -> Decision {
    let viewer = last_hand::viewer(Seat::PLAYER);
    let on = action.target().map(|seat| format!(" on {}", viewer.name(seat))).unwrap_or_default();
    let what = action.card().map_or("PASS".to_owned(), |card| format!("Play {}{on}", card.name()));
    Decision { when: format!("Round {}", before.game().round()), what }
}

#[cfg(test)]
mod tests {
    use game_core::{Level, Seed};
    use last_hand::Setup;

    use super::*;

    #[test]
    fn a_showing_counts_only_the_rounds_that_the_player_lived() {
        let mut setup = Setup::default();
        game_core::Options::set(&mut setup, "players", "4").unwrap();
        for seed in 0..40 {
            let mut played =
                Match::<LastHand>::deal(setup, Level::Casual, Seed(seed), &mut |_, _| {});
            let mut lived = 0;
            played.play_out(|_| Level::Casual, u32::MAX, &mut |game, _| {
                if game.view(Seat::PLAYER).own().alive {
                    lived = game.round();
                }
            });
            let (shown, own) = (showing(&played), played.game().view(Seat::PLAYER).own());
            let expected = match own.alive {
                true => format!("Won in round {lived} with {} HP", own.hp),
                false => format!("Out in round {lived}"),
            };
            assert_eq!((shown.result, shown.score[0]), (expected, own.alive.into()));
            assert!(shown.row.len() <= LONGEST_ROW + 1);
        }
    }
}
