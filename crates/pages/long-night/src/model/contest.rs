//! How two runs of one night compare.

use game_core::{Game, Match, Seat};
use long_night::{Ending, LongNight, Move, Phase, View, Visit};
use shell_model::{Contest, Decision, Pip, Showing, called};

use super::words;

pub const CONTEST: Contest<LongNight> = Contest {
    ranking: "The run that wins more tables is better, and then the one with more HP after the \
              last of them.",
    showing,
    is_decision: |action| action != Move::Hint,
    describe,
};

fn showing(played: &Match<LongNight>) -> Showing {
    let view = played.game().view(Seat::PLAYER);
    let chronicle = &view.chronicle;
    let hp_after = |visit: &Visit| if visit.won { visit.hp_after } else { 0 };
    let trail: Vec<_> = chronicle.visits.iter().map(hp_after).collect();
    let won = &trail[..chronicle.tables_won()];
    let health = won.iter().map(|&hp| Pip::of_health(hp, view.kit.max_hp));
    Showing {
        result: words::reach(&view),
        row: health.chain([Pip::of_result(view.ending() == Some(Ending::Won))]).collect(),
        score: [won.len() as i32, won.last().map_or(0, |&hp| hp as i32), 0],
        hints: Some(chronicle.hints),
        trail,
    }
}

fn describe(before: &Match<LongNight>, action: Move) -> Decision {
    let view = before.game().view(Seat::PLAYER);
    let when = match (view.playing(), &view.phase) {
        (Some(table), _) => format!("Table {}, round {}", view.number, table.round()),
        (None, Phase::Routes(_)) => format!("Before table {}", view.number),
        (None, _) => format!("After table {}", view.number),
    };
    Decision { when, what: view.describe(action) }
}

/// How the friend stood after the table that the player has just won, and at no later one.
pub fn pace_of(name: &str, trail: &[u32], view: &View) -> Option<String> {
    let (name, won) = (called(name), view.chronicle.tables_won());
    let ours = view.chronicle.visits.get(won.checked_sub(1)?)?.hp_after;
    Some(match trail.get(won - 1).filter(|&&hp| hp > 0) {
        Some(theirs) => format!("After table {won}: {name} {theirs} HP, you {ours}"),
        None => format!(
            "{name} didn’t get past table {}",
            trail.iter().filter(|&&hp| hp > 0).count() + 1
        ),
    })
}

#[cfg(test)]
mod tests {
    use game_core::{Level, Seed};
    use long_night::Setup;

    use super::*;

    #[test]
    fn a_friends_hp_shows_only_for_tables_that_the_player_has_won() {
        let mut run =
            Match::<LongNight>::deal(Setup::default(), Level::Casual, Seed(1), &mut |_, _| {});
        let pace =
            |run: &Match<LongNight>, trail| pace_of("Ann", trail, &run.game().view(Seat::PLAYER));
        assert_eq!(pace(&run, &[71, 62, 53]), None);
        run.play_out(|_| Level::Expert, 2, &mut |_, _| {});
        let ours = showing(&run).trail[1];
        assert_eq!(
            pace(&run, &[71, 62, 53]).unwrap(),
            format!("After table 2: Ann 62 HP, you {ours}")
        );
        assert_eq!(pace(&run, &[71, 0]).unwrap(), "Ann didn’t get past table 2");
        assert_eq!(pace(&run, &[]).unwrap(), "Ann didn’t get past table 1");
    }
}
