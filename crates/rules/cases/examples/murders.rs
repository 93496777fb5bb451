//! Checks and measures murders: `cargo run --release -p cases --example murders [NIGHTS] [FIRST_SEED]`.

#[path = "../tests/cases/brute_force.rs"]
mod brute_force;
#[path = "../tests/cases/inquest.rs"]
mod inquest;

use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::time::{Duration, Instant};

use cases::{Attempt, Effort, Move, Murder, Search, Source};
use club::Character;
use game_core::{Level, Match, Seat, Seed};

/// For each question, how often it was asked and how often the answer was yes.
#[derive(Default)]
struct Shares(BTreeMap<String, (u32, u32)>);

impl Shares {
    fn count(&mut self, question: impl Into<String>, is_so: bool) {
        let (asked, yes) = self.0.entry(question.into()).or_default();
        *asked += 1;
        *yes += u32::from(is_so);
    }
}

fn main() {
    let mut numbers = env::args().skip(1).map(|text| text.parse().expect("a whole number"));
    let (count, first) = (numbers.next().unwrap_or(2100), numbers.next().unwrap_or(1_000_000));
    let (mut times, mut slowest_roll, mut most_rolls) = (Vec::new(), Duration::ZERO, 0);
    let (mut shares, mut pairs, mut puzzles) =
        (Shares::default(), BTreeMap::new(), BTreeSet::new());
    let mut sizes = [0.0; 8];
    for seed in (first..first + count).map(Seed) {
        let (mut search, began) = (Search::new(Source::MURDER.into(), seed), Instant::now());
        let mut is_found = false;
        while !is_found {
            let roll_began = Instant::now();
            is_found = search.step().is_some();
            slowest_roll = slowest_roll.max(roll_began.elapsed());
        }
        times.push(began.elapsed());
        most_rolls = most_rolls.max(search.roll());

        let murder = Murder::new(seed, search.roll());
        let (case, fields) = (murder.case, inquest::fields(&murder.case));
        inquest::assert_fair(&murder, &fields);
        for (size, field) in sizes.iter_mut().zip(&fields) {
            *size += field.len() as f32 / count as f32;
        }
        *pairs.entry(murder.guilty()).or_insert(0) += 1;
        puzzles.insert(format!("{:?}", case.reports));

        let (guilty, finch) = (fields[7][0], inquest::seat_of(&case, Character::Finch));
        for (seat, report) in case.reports.entries() {
            shares.count(
                format!("guilty, if {}", inquest::form(seat, report)),
                guilty.contains(seat),
            );
        }
        if fields[6].iter().any(|pair| pair.contains(finch)) {
            shares.count("guilty, if the last is in a pair that fits", guilty.contains(finch));
        }
        let attempt = Match::<Attempt>::deal(search.setup(), Level::Casual, seed, &mut |_, _| {});
        let tally = attempt.bot_move(Seat::PLAYER, Level::Casual);
        shares.count("solved by tallying accusations", tally == Move::Name(guilty));
        shares.count("proved with one Suppose", Effort::of(&case.proof()).supposes == 1);
    }
    times.sort();
    let [median, late, worst] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    let [rarest, commonest] =
        [pairs.values().min(), pairs.values().max()].map(|it| it.unwrap_or(&0));
    println!("{count} murders, all fair by the brute force; {} differ", puzzles.len());
    println!("to make: median {median:.1?}, 99th percentile {late:.1?}, worst {worst:.1?}");
    println!("slowest single roll: {slowest_roll:.1?}; most rolls: {most_rolls}");
    println!("pairs that fit after each statement: {sizes:.1?}");
    println!("{} guilty pairs, each {rarest} to {commonest} times", pairs.len());
    for (question, (asked, yes)) in shares.0 {
        println!("{question}: {:.1}% of {asked}", 100.0 * yes as f32 / asked as f32);
    }
}
