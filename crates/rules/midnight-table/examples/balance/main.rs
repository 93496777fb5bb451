//! Measures Midnight Table's balance: `cargo run --release -p midnight-table --example balance`.
//!
//! Its arguments, all optional, are the number of matches behind each figure (10,000), the first
//! seed (0), and the sections to print (all).

mod lies;
mod talk;
mod tells;
mod tricks;

use std::ops::Range;
use std::process::ExitCode;

use club::Time;
use game_core::Level::{Casual, Expert};
use game_core::{Game, Level, Match, Seat, Seed};
use midnight_table::{Event, MidnightTable, Role, Setup, Side};

type Played = Match<MidnightTable>;
type Section = (&'static str, fn(&Range<u64>));

const SECTIONS: [Section; 5] = [
    ("line-ups", line_ups),
    ("tells", tells::report),
    ("town", tricks::report_town),
    ("mafia", tricks::report_mafia),
    ("talk", talk::report),
];

/// How often something happened, of the times that it could have.
#[derive(Clone, Copy, Default)]
struct Rate {
    hits: u32,
    tries: u32,
}

impl Rate {
    fn add(&mut self, hit: bool) {
        self.hits += u32::from(hit);
        self.tries += 1;
    }
}

impl FromIterator<bool> for Rate {
    fn from_iter<I: IntoIterator<Item = bool>>(tries: I) -> Self {
        let mut rate = Self::default();
        tries.into_iter().for_each(|hit| rate.add(hit));
        rate
    }
}

impl std::fmt::Display for Rate {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.tries {
            0 => f.write_str("     -"),
            tries => write!(f, "{:5.1}%", 100.0 * f64::from(self.hits) / f64::from(tries)),
        }
    }
}

fn ignore(_: &MidnightTable, _: Event) {}

/// A whole match, with a level for the Town, for the Mafia and perhaps for seat 0.
fn play(players: usize, seed: u64, town: Level, mafia: Level, you: Option<Level>) -> Played {
    let setup = Setup::new(players).expect("a table's size");
    let mut played = Match::deal(setup, town, Seed(seed), &mut ignore);
    let roles = *played.game().roles();
    let level = |seat| match you {
        Some(level) if seat == Seat::PLAYER => level,
        _ if roles[seat] == Role::Mafia => mafia,
        _ => town,
    };
    played.play_out(level, u32::MAX, &mut ignore);
    played
}

fn line_ups(seeds: &Range<u64>) {
    println!(
        "seats  Town    Mafia   seat 0   Town wins  seat 0 wins    ties  out night 1  lines a day"
    );
    let line_ups = [
        (Casual, Casual, None),
        (Expert, Casual, None),
        (Casual, Expert, None),
        (Casual, Casual, Some(Expert)),
        (Expert, Expert, None),
    ];
    for players in Setup::PLAYERS {
        for (town, mafia, you) in line_ups {
            let [mut town_wins, mut you_win, mut ties, mut first_out] = [Rate::default(); 4];
            let mut lines = 0;
            for seed in seeds.clone() {
                let played = play(players, seed, town, mafia, you);
                let (game, history) = (played.game(), played.game().history());
                town_wins.add(game.winner() == Some(Side::Town));
                you_win.add(game.winners().contains(Seat::PLAYER));
                history.votes().iter().for_each(|vote| ties.add(vote.out.is_none()));
                let fate = history.fate(Seat::PLAYER);
                first_out.add(fate.is_some_and(|fate| (fate.time, fate.round) == (Time::Night, 1)));
                lines += history.speeches().len();
            }
            println!(
                "{players:5}  {:8}{:8}{:8}    {town_wins}       {you_win}  {ties}       {first_out} {:12.1}",
                town.id(),
                mafia.id(),
                you.map_or("", Level::id),
                lines as f64 / f64::from(ties.tries),
            );
        }
    }
}

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let mut number = |default| {
        arguments.next().map_or(Some(default), |text| text.parse::<u32>().ok().map(u64::from))
    };
    let (matches, first) = (number(10_000), number(0));
    let wanted: Vec<_> = arguments.collect();
    let names = SECTIONS.map(|(name, _)| name);
    let are_known = wanted.iter().all(|name| names.contains(&name.as_str()));
    let (Some(matches @ 1..), Some(first), true) = (matches, first, are_known) else {
        eprintln!("give a number of matches, a first seed, and any of: {}", names.join(", "));
        return ExitCode::FAILURE;
    };
    for (name, report) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            report(&(first..first + matches));
        }
    }
    ExitCode::SUCCESS
}
