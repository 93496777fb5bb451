//! What the page decides, over whole runs.

mod guide;
mod prizes;
mod progress;
mod turns;

use game_core::{Game, Level, Match, Seat, Seed};
use long_night::{LongNight, Move, Prize, Setup, View};

/// A whole run by the Casual pilot, with the view before each move. Odd seeds keep to favour tables, or
/// else to the back room.
fn run(setup: Setup, seed: u64) -> (Match<LongNight>, Vec<View>) {
    let mut played = Match::<LongNight>::deal(setup, Level::Casual, Seed(seed), &mut |_, _| {});
    let mut views = Vec::new();
    while !played.is_over() {
        let view = last_view(&played);
        let mut liked = [Prize::Favour, Prize::BackRoom].map(Move::Sit).into_iter();
        let liked = liked.find(|&sit| seed % 2 == 1 && view.vet(sit).is_ok());
        let action = liked.unwrap_or_else(|| played.bot_move(Seat::PLAYER, Level::Casual));
        views.push(view);
        played.play_offered(Seat::PLAYER, action, &mut |_, _| {});
    }
    (played, views)
}

fn last_view(played: &Match<LongNight>) -> View {
    played.game().view(Seat::PLAYER)
}

/// Every moment of choice in some sensible runs, of the second edition and then the first.
fn moments() -> impl Iterator<Item = View> {
    let second = (0..30).map(|seed| (Setup::default(), seed));
    second
        .chain((0..8).map(|seed| (Setup::FIRST, seed)))
        .flat_map(|(setup, seed)| run(setup, seed).1)
}
