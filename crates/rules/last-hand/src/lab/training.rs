//! Fits the networks by temporal-difference learning, on matches played through the real rules.

use game_core::{Chance, Game, Level, Match, Seat, Seed};

use super::StandIn;
use super::form::Form;
use crate::ai::expert::Choices;
use crate::ai::features::features;
use crate::ai::forecast::context;
use crate::ai::network::Network;
use crate::ai::position::Position;
use crate::{LastHand, Move, Players, Rules, Setup};

/// The table sizes take turns. The largest has the most to learn, so it comes up twice.
const TABLES: [Players; 4] = [Players::Two, Players::Three, Players::Four, Players::Four];
/// The share of the Expert's training matches in which every seat is the learner. In the rest it
/// meets Casual rivals: self-play alone leaves it blind to their mistakes.
const SELF_PLAY: f32 = 0.15;
/// The share of the learner's moves that are made at random.
const EXPLORATION: f32 = 0.04;
/// TD's λ: how much of a later surprise is passed back to the position before it.
const EXPERT_TRACE: f32 = 0.6;
const FORECAST_TRACE: f32 = 0.98;

/// Trains an Expert from nothing, and returns its weights.
pub fn train_expert(rules: Rules, seed: Seed, matches: u32) -> Vec<u8> {
    train(rules, seed, matches, expert_lesson)
}

/// Trains a forecast of matches among the Experts that are compiled in, and returns its weights.
pub fn train_forecast(rules: Rules, seed: Seed, matches: u32) -> Vec<u8> {
    train(rules, seed, matches, forecast_lesson)
}

/// One match to learn from.
struct Lesson<'a> {
    setup: Setup,
    seed: Seed,
    /// The share of the training that is still to come.
    left: f32,
    network: &'a mut Network,
    chance: &'a mut Chance,
}

fn train(rules: Rules, seed: Seed, matches: u32, study: fn(Lesson)) -> Vec<u8> {
    let chance = &mut Chance::new(seed);
    let network = &mut Network::random(chance);
    // Two branches deep, where no measuring run deals: those use a seed or its first branches.
    let deals = seed.branch(u64::MAX);
    for (number, players) in (0..matches).zip(TABLES.into_iter().cycle()) {
        let left = 1.0 - number as f32 / matches as f32;
        let (setup, seed) = (Setup { players, rules }, deals.branch(number.into()));
        study(Lesson { setup, seed, left, network, chance });
    }
    network.store()
}

/// One of the learner's turns.
struct Decision {
    /// What it thought its best move was worth.
    promise: f32,
    after: Position,
}

fn expert_lesson(Lesson { setup, seed, left, network, chance }: Lesson) {
    let mut played = Match::<LastHand>::deal(setup, Level::Casual, seed, &mut |_, _| {});
    let seats = played.game().seats();
    let only_learner = chance.pick_seat(seats).filter(|_| !chance.happens(SELF_PLAY));
    let mut decisions = Vec::new();
    while let Some(seat) = next_to_act(&played)
        && only_learner.is_none_or(|learner| played.game().board.living.contains(learner))
    {
        if only_learner.is_some_and(|learner| learner != seat) {
            played.play_bot(seat, Level::Casual, &mut |_, _| {});
            continue;
        }
        let choices = Choices::by(network, &position(&played, seat));
        let best = choices.best();
        let whim = chance.pick(&choices.0).filter(|_| chance.happens(EXPLORATION));
        let after = advance(&mut played, seat, whim.unwrap_or(&best).action);
        decisions.push(Decision { promise: best.worth, after });
    }

    let rate = 0.0001 + 0.02 * left * left;
    for seat in seats {
        let Some(mut target) = position(&played, seat).result() else { continue };
        for decision in decisions.iter().rev().filter(|decision| decision.after.seat == seat) {
            let said = decision.after.result().unwrap_or_else(|| {
                network.learn(&features(&decision.after, [0.0; 2]), target, rate)
            });
            target = decision.promise + EXPERT_TRACE * (target - said);
        }
    }
}

fn forecast_lesson(Lesson { setup, seed, left, network, chance }: Lesson) {
    let rivals = if chance.happens(0.5) { Level::Casual } else { Level::Expert };
    let player = match chance.below(10) {
        0..2 => StandIn::Bot(Level::Expert),
        2..4 => StandIn::Bot(Level::Casual),
        4 => StandIn::Bot(Level::Random),
        5 => StandIn::Attacker,
        _ => StandIn::Distracted(chance.fraction()),
    };
    let mut played = Match::<LastHand>::deal(setup, rivals, seed, &mut |_, _| {});
    let mut form = Form::default();
    let mut positions = Vec::new();
    let mut target = loop {
        let now = position(&played, Seat::PLAYER);
        if let Some(result) = now.result() {
            break result;
        }
        positions.push(now);
        match next_to_act(&played) {
            None => return,
            Some(Seat::PLAYER) => {
                let action = player.choose(&played, Seat::PLAYER);
                form.grade(&now, action);
                positions.push(advance(&mut played, Seat::PLAYER, action));
            }
            Some(rival) => _ = played.play_bot(rival, rivals, &mut |_, _| {}),
        }
    };
    // A match's many positions share one outcome and all pull the same way, so the steps must die
    // away entirely, or the last few matches would tilt the whole forecast.
    let rate = 0.004 * left * left * left;
    for position in positions.iter().rev().filter(|position| position.result().is_none()) {
        let said =
            network.learn(&features(position, context(rivals, form.looseness())), target, rate);
        target = said + FORECAST_TRACE * (target - said);
    }
}

fn next_to_act(played: &Match<LastHand>) -> Option<Seat> {
    played.game().turn().filter(|_| played.game().round() <= StandIn::LAST_ROUND)
}

fn position(played: &Match<LastHand>, seat: Seat) -> Position {
    Position::of(&played.game().view(seat))
}

/// Makes the move, and returns where it led as the look-ahead sees it: without the draw.
fn advance(played: &mut Match<LastHand>, seat: Seat, action: Move) -> Position {
    let held = position(played, seat).after(action, 0).held;
    played.play(seat, action, &mut |_, _| {}).expect("training makes legal moves");
    Position { held, ..position(played, seat) }
}
