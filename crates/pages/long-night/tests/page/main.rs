//! What the page decides, over whole runs.

mod prizes;
mod progress;
mod turns;

use game_core::{Game, Level, Match, Seat, Seed};
use long_night::{LongNight, Move, Prize, Setup, View};

/// A whole run by the Casual pilot, with the view before each move. Odd seeds keep to favour tables.
fn run(setup: Setup, seed: u64) -> (Match<LongNight>, Vec<View>) {
    let mut played = Match::<LongNight>::deal(setup, Level::Casual, Seed(seed), &mut |_, _| {});
    let mut views = Vec::new();
    while !played.is_over() {
        let (view, favour) = (last_view(&played), Move::Sit(Prize::Favour));
        let insists = seed % 2 == 1 && view.vet(favour).is_ok();
        let action = if insists { favour } else { played.bot_move(Seat::PLAYER, Level::Casual) };
        views.push(view);
        played.play_offered(Seat::PLAYER, action, &mut |_, _| {});
    }
    (played, views)
}

fn last_view(played: &Match<LongNight>) -> View {
    played.game().view(Seat::PLAYER)
}

/// Every moment of choice in some sensible runs.
fn moments() -> impl Iterator<Item = View> {
    (0..8).flat_map(|seed| run(Setup::default(), seed).1)
}
