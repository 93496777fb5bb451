//! What Review says of a step and of a mistake, and the shapes of its charts.

use club::Viewer;
use game_core::{Level, Seat};
use last_hand::{Mistake, Move, Review, Step};

pub fn percent(chance: f32) -> u32 {
    (chance * 100.0).round() as u32
}

/// What the chance of winning takes for granted.
pub fn assumption(rivals: Level) -> String {
    let rivals = if rivals == Level::Expert { "Expert" } else { "Casual" };
    format!("If you play on from each point as the hint would, against {rivals} rivals.")
}

/// A step shows the table before a move, so it carries that move's round.
pub fn heading(review: &Review, index: usize) -> String {
    let round = review.steps.get(index + 1).unwrap_or(&review.steps[index]).round;
    format!("Round {round} · move {index} of {}", review.steps.len() - 1)
}

/// The move that follows the step, and who makes it.
pub fn next_move(review: &Review, index: usize) -> Option<(Seat, Move)> {
    review.steps.get(index + 1)?.played
}

pub fn next_move_text(viewer: Viewer, seat: Seat, action: Move) -> String {
    viewer.about(seat).with("move", action.describe(viewer)).fill(match action {
        Move::Pass => "Next, {T} pass{es}.",
        Move::Play { .. } => "Next, {T} play{s} {move}, the outlined card.",
    })
}

/// The step on which the player still held the better card.
pub fn step_before(mistake: &Mistake) -> usize {
    mistake.step - 1
}

pub fn mistake_text(viewer: Viewer, review: &Review, mistake: &Mistake) -> String {
    let (round, played) = (review.steps[mistake.step].round, mistake.played.describe(viewer));
    format!(
        "Round {round}: {played} cost {} points of your chance. Better: ",
        percent(mistake.cost)
    )
}

pub fn no_mistakes_text() -> String {
    format!("No single move cost you {} points or more.", percent(Review::SMALLEST_MISTAKE))
}

/// An SVG path through each step's `height`, from 0 to 100.
pub fn curve(steps: &[Step], height: impl Fn(&Step) -> u32) -> String {
    let corner = |(index, step)| format!(" {index} {}", 100 - height(step).min(100));
    steps.iter().enumerate().map(corner).fold("M".to_owned(), |path, corner| path + &corner)
}

/// How far across a chart the step lies, as a CSS length.
pub fn across(index: usize, last: usize) -> String {
    format!("calc({index}*100%/{})", last.max(1))
}
