//! Measures Review's chance of winning against what then happened.
//!
//! `cargo run --release -p last-hand --example calibration [MATCHES]`
//!
//! The base rate is given every advantage: it is the true share of wins for that very row and table
//! size. Steps at which the player has already won or lost are left out.

use std::env;
use std::error::Error;

use last_hand::lab::StandIn;
use last_hand::{Players, Review, Rules, Setup};
use table::{Game, Level, Seat, Seed};

const PLAYERS: [(&str, StandIn); 5] = [
    ("Expert", StandIn::Bot(Level::Expert)),
    ("1 in 3 random", StandIn::Distracted(1.0 / 3.0)),
    ("attacker", StandIn::Attacker),
    ("Casual", StandIn::Bot(Level::Casual)),
    ("random", StandIn::Bot(Level::Random)),
];
const BINS: usize = 10;

/// A chance that was given, and 1 or 0 for whether the player went on to win.
type Forecast = (f64, f64);

fn main() -> Result<(), Box<dyn Error>> {
    let matches = env::args().nth(1).map_or(Ok(2000), |text| text.parse())?;
    for rules in Rules::ALL {
        for rivals in [Level::Casual, Level::Expert] {
            println!("\n{}, {} rivals, {matches} matches a size", rules.name(), rivals.id());
            println!("{:16}Brier  base rate's  mean gap (points)", "");
            let mut all = Vec::new();
            for (name, player) in PLAYERS {
                let sizes = Players::ALL
                    .map(|players| forecasts(Setup { players, rules }, player, rivals, matches));
                let pooled = sizes.concat();
                let count = pooled.len() as f64;
                let base = sizes.iter().map(|size| base_rate_error(size)).sum::<f64>() / count;
                let brier = pooled.iter().map(|(said, won)| (said - won).powi(2)).sum::<f64>();
                let gap: f64 = bins(&pooled).map(|(n, said, won)| n * (said - won).abs()).sum();
                println!("{name:16}{:.3}  {base:.3} {:10.1}", brier / count, 100.0 * gap / count);
                all.extend(pooled);
            }
            let curve = bins(&all).map(|(_, said, won)| format!("{said:.2}/{won:.2}"));
            println!("said/won: {}", curve.collect::<Vec<_>>().join(" "));
        }
    }
    Ok(())
}

fn forecasts(setup: Setup, player: StandIn, rivals: Level, matches: u64) -> Vec<Forecast> {
    let mut forecasts = Vec::new();
    for seed in 0..matches {
        let played = player.play(setup, rivals, Seed(seed), &mut |_, _| {});
        let won = f64::from(played.game().winners().contains(Seat::PLAYER));
        let mut steps = Review::of(&played).steps;
        steps.pop();
        let open = steps.iter().filter(|step| step.seats[Seat::PLAYER].alive);
        forecasts.extend(open.map(|step| (f64::from(step.chance), won)));
    }
    forecasts
}

/// The summed squared error of always giving the share of wins.
fn base_rate_error(forecasts: &[Forecast]) -> f64 {
    let wins: f64 = forecasts.iter().map(|(_, won)| won).sum();
    wins * (1.0 - wins / forecasts.len() as f64)
}

/// For each tenth of the scale that was used: the count, the mean chance and the share of wins.
fn bins(forecasts: &[Forecast]) -> impl Iterator<Item = (f64, f64, f64)> {
    let mut sums = [(0.0, 0.0, 0.0); BINS];
    for &(said, won) in forecasts {
        let bin = &mut sums[((said * BINS as f64) as usize).min(BINS - 1)];
        *bin = (bin.0 + 1.0, bin.1 + said, bin.2 + won);
    }
    sums.into_iter().filter(|bin| bin.0 > 0.0).map(|(n, said, won)| (n, said / n, won / n))
}
