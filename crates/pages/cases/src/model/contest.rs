//! How two goes at one case compare.

use cases::{Attempt, Move, words};
use game_core::{Game, Match, Seat};
use shell_model::{Contest, Decision, Pip, Showing};

/// Of hints, and of wrong answers, in a row of symbols.
const MOST_OF_A_KIND: usize = 6;

pub const CONTEST: Contest<Attempt> = Contest {
    ranking: "More stars are better, and then fewer wrong answers.",
    showing,
    is_decision: |action| matches!(action, Move::Hint | Move::Name(_)),
    describe,
};

/// The row has each hint and then each wrong answer, and names no seat.
fn showing(played: &Match<Attempt>) -> Showing {
    let view = played.game().view(Seat::PLAYER);
    let (misses, is_solved) = (view.wrong_answers.len(), view.answer.is_some());
    let mut row = vec![Pip::Fair; (view.hints as usize).min(MOST_OF_A_KIND)];
    row.extend([Pip::Poor].repeat(misses.min(MOST_OF_A_KIND)));
    row.push(Pip::of_result(is_solved));
    Showing {
        result: format!("{} {}", words::stars(view.stars()), words::title(view.source, view.seed)),
        row,
        score: [is_solved.into(), view.stars() as i32, -(misses as i32)],
        hints: Some(view.hints),
        trail: Vec::new(),
    }
}

fn describe(before: &Match<Attempt>, action: Move) -> Decision {
    let view = before.game().view(Seat::PLAYER);
    let what = match action {
        Move::Name(team) => format!("Name {}", view.case.viewer().objects(team, "and")),
        _ => "Ask for a hint".to_owned(),
    };
    Decision { when: format!("At {}", club::count(view.stars() as usize, "star")), what }
}
