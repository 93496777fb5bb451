//! Measures Review: its chance of winning against what then happened, and how often it marks a move.
//!
//! `cargo run --release -p last-hand --example calibration [MATCHES]`
//!
//! The chance assumes Expert play from here on, so it is measured with an Expert in seat 0. The base
//! rate is given every advantage: it is the true share of wins at that very table. Steps at which the
//! player has already won or lost are left out.

use std::env;
use std::error::Error;

use game_core::{Game, Level, Seat, Seed};
use last_hand::lab::StandIn;
use last_hand::{Players, Review, Rules, Setup};

const EXPERT: StandIn = StandIn::Bot(Level::Expert);
const BINS: usize = 10;
/// Far from the seeds that the tests use.
const FIRST_SEED: u64 = 1_000_000;

/// A chance that was given, and 1 or 0 for whether the player went on to win.
type Forecast = (f64, f64);
/// A match's review, and whether the player won it.
type Reviewed = (Review, bool);

fn main() -> Result<(), Box<dyn Error>> {
    let matches = env::args().nth(1).map_or(Ok(2000), |text| text.parse())?;
    if matches == 0 {
        return Err("MATCHES must be at least 1".into());
    }
    println!("{matches} matches a cell; rates in per cent");
    println!("{:22}at the deal  an Expert wins  Brier  base rate's  mean gap  losses marked", "");
    println!("{:83}attacker  passer  Expert", "");
    for rules in Rules::ALL {
        for rivals in [Level::Casual, Level::Expert] {
            for players in Players::ALL {
                let row = measure(Setup { players, rules }, rivals, matches);
                println!("{:10}{:8}{:4}{row}", rules.name(), rivals.id(), players.id());
            }
        }
    }
    Ok(())
}

fn measure(setup: Setup, rivals: Level, matches: u64) -> String {
    let [attacker, passer, expert] = [StandIn::Attacker, StandIn::Passer, EXPERT].map(|player| {
        let review = |number| {
            let played = player.play(setup, rivals, Seed(FIRST_SEED + number), &mut |_, _| {});
            (Review::of(&played), played.game().winners().contains(Seat::PLAYER))
        };
        (0..matches).map(review).collect::<Vec<Reviewed>>()
    });
    let forecasts: Vec<_> = expert.iter().flat_map(forecasts).collect();
    let base_rate = mean(forecasts.iter().map(|&(_, won)| won));
    format!(
        "{:11.1}{:16.1}{:7.3}{:13.3}{:10.1}{:12.1}{:8.1}{:8.1}",
        100.0 * mean(expert.iter().map(|(review, _)| review.steps[0].chance.into())),
        100.0 * mean(expert.iter().map(|&(_, won)| won.into())),
        mean(forecasts.iter().map(|(said, won)| (said - won).powi(2))),
        base_rate * (1.0 - base_rate),
        100.0 * mean_gap(&forecasts),
        100.0 * marked_losses(&attacker),
        100.0 * marked_losses(&passer),
        100.0 * marked_losses(&expert),
    )
}

fn forecasts((review, won): &Reviewed) -> impl Iterator<Item = Forecast> {
    let undecided = review.steps.iter().rev().skip(1).filter(|step| step.seats[Seat::PLAYER].alive);
    undecided.map(move |step| (step.chance.into(), (*won).into()))
}

fn marked_losses(matches: &[Reviewed]) -> f64 {
    let losses = matches.iter().filter(|(_, won)| !won);
    mean(losses.map(|(review, _)| (!review.mistakes.is_empty()).into()))
}

/// How far the chance given is from the share of wins, over each tenth of the scale.
fn mean_gap(forecasts: &[Forecast]) -> f64 {
    let mut gaps = [0.0; BINS];
    for &(said, won) in forecasts {
        gaps[((said * BINS as f64) as usize).min(BINS - 1)] += said - won;
    }
    gaps.iter().map(|gap: &f64| gap.abs()).sum::<f64>() / forecasts.len() as f64
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}
