//! Measures the generator: `cargo run --release -p cases --example fairness [CASES] [FIRST_SEED]`.

use std::env;
use std::time::{Duration, Instant};

use cases::{Attempt, Claim, Effort, Grade, Move, Search, Source};
use game_core::{Game, Level, Match, Seat, Seed};

fn main() {
    let mut numbers = env::args().skip(1).map(|text| text.parse().expect("a whole number"));
    let (count, first) = (numbers.next().unwrap_or(2000), numbers.next().unwrap_or(1_000_000));
    for grade in Grade::ALL {
        measure(grade, (first..first + count).map(Seed));
    }
}

fn measure(grade: Grade, seeds: impl Iterator<Item = Seed>) {
    let (mut times, mut slowest_deal) = (Vec::new(), Duration::ZERO);
    let (mut steps, mut tallied) = (0, 0);
    let mut claims = [[0_u32; 2]; Claim::ALL.len()];
    for seed in seeds {
        let (mut search, began) =
            (Search::new(Source::Endless(grade).into(), seed), Instant::now());
        let case = loop {
            let deal_began = Instant::now();
            let found = search.step();
            slowest_deal = slowest_deal.max(deal_began.elapsed());
            if let Some(case) = found {
                break case;
            }
        };
        times.push(began.elapsed());

        let team = case.answer().team;
        for seat in case.seats() {
            claims[case.claim(seat) as usize][usize::from(team.contains(seat))] += 1;
        }
        steps += Effort::of(&case.proof()).steps;
        let attempt = Match::<Attempt>::deal(search.setup(), Level::Casual, seed, &mut |_, _| {});
        tallied += usize::from(attempt.bot_move(Seat::PLAYER, Level::Casual) == Move::Name(team));
    }
    times.sort();
    let count = times.len();
    let [median, late, worst] = [50, 99, 100].map(|percent| times[(count - 1) * percent / 100]);
    println!("{} {}: {count} cases", Attempt::TITLE, grade.id());
    println!("  to make: median {median:.1?}, 99th percentile {late:.1?}, worst {worst:.1?}");
    println!("  slowest single deal: {slowest_deal:.1?}");
    println!("  steps in a proof: {:.1}", steps as f64 / count as f64);
    println!("  solved by tallying accusations: {}%", 100 * tallied / count);
    for (claim, [town, mafia]) in Claim::ALL.into_iter().zip(claims) {
        if let Some(percent) = (100 * mafia).checked_div(town + mafia) {
            println!("  {} is Mafia: {percent}%", claim.id());
        }
    }
}
