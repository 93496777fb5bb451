//! How two goes at one table compare, with either deck.

use shell_model::{Pip, Showing};

pub const RANKING: &str = "Of two wins, one that you live to see is better, and then the quicker. \
                           Of two losses, the one that you stayed in longer.";

/// The player went out in the round `out_in`, if they did.
///
/// It names no side. Only Town can lose and live, so a loss never says whether the last round was
/// survived.
pub fn showing(won: bool, rounds: u32, out_in: Option<u32>) -> Showing {
    let begun = out_in.unwrap_or(rounds);
    let (result, score) = match (won, out_in) {
        (true, None) => ("Won, alive,", [1, 1, -(rounds as i32)]),
        (true, Some(_)) => ("Won", [1, 0, -(rounds as i32)]),
        (false, _) => ("Lost", [0, begun as i32, 0]),
    };
    let row = (1..=rounds).map(|round| if round <= begun { Pip::Good } else { Pip::Out });
    let row = row.chain([Pip::of_result(won)]).collect();
    Showing { result: format!("{result} in round {rounds}"), row, score, ..Showing::default() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_survivors_loss_looks_like_that_of_a_mafia_who_went_out_last() {
        assert_eq!(showing(false, 3, None), showing(false, 3, Some(3)));
    }

    #[test]
    fn results_rank_as_the_player_is_told() {
        let best_first = [
            (true, 3, None),
            (true, 4, None),
            (true, 2, Some(1)),
            (false, 4, Some(3)),
            (false, 5, Some(1)),
        ];
        let showings = best_first.map(|(won, rounds, out_in)| showing(won, rounds, out_in));
        assert!(showings.windows(2).all(|pair| pair[0].against(&pair[1]).is_gt()));
    }
}
