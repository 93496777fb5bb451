//! What the tests share: real matches, as the player sees them.

mod after_match;
mod guide;
mod turn;
mod voices;

use game_core::{Game, Level, Match, Seat, Seed};
use last_hand::lab::StandIn;
use last_hand::{Card, Hand, LastHand, Move, Players, Rules, Seen, Setup, View};

const YOU: Seat = Seat::PLAYER;
const VEGA: Seat = Seat::new(1);

/// The opening hand of this seed is ATTACK, TRAP, STEAL, CHAOS and DEFENSE.
fn opening(players: Players, rules: Rules) -> (View, Vec<Move>) {
    let played =
        Match::<LastHand>::deal(Setup { players, rules }, Level::Casual, Seed(342), &mut |_, _| {});
    (played.game().view(YOU), played.game().legal_moves(YOU))
}

fn play(hand: &Hand, card: Card) -> Move {
    hand.play(hand.iter().position(|&held| held == card).unwrap(), Some(VEGA))
}

/// Finished matches at every table, with `player` in seat 0.
fn matches(player: StandIn, rivals: Level, each: u64) -> impl Iterator<Item = Match<LastHand>> {
    let setups = Rules::ALL
        .into_iter()
        .flat_map(|rules| Players::ALL.map(|players| Setup { players, rules }));
    setups.flat_map(move |setup| {
        (0..each).map(move |seed| player.play(setup, rivals, Seed(seed), &mut |_, _| {}))
    })
}

fn casual_matches(each: u64) -> impl Iterator<Item = Match<LastHand>> {
    matches(StandIn::Bot(Level::Casual), Level::Casual, each)
}

/// Each event that the player sees, with their view after it.
fn witnessed(played: &Match<LastHand>) -> Vec<(Seen, View)> {
    let mut all = Vec::new();
    played.replay_events(&mut |game, event| {
        all.extend(game.witness(YOU, &event).map(|seen| (seen, game.view(YOU))));
    });
    all
}
