//! Measures how strong each way of playing is, and how fair the seats are.
//!
//! `cargo run --release -p last-hand --example strength [MATCHES [RULES]]`

use std::env;
use std::error::Error;

use last_hand::lab::StandIn;
use last_hand::{Card, Players, Rules, Setup};
use table::{BadOption, Game, Level, Seed};

const TABLES: [(&str, StandIn, Level); 5] = [
    ("random v Casual", StandIn::Bot(Level::Random), Level::Casual),
    ("attacker v Casual", StandIn::Attacker, Level::Casual),
    ("Expert v Casual", StandIn::Bot(Level::Expert), Level::Casual),
    ("all Casual", StandIn::Bot(Level::Casual), Level::Casual),
    ("all Expert", StandIn::Bot(Level::Expert), Level::Expert),
];

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let matches = arguments.next().map_or(Ok(20_000), |text| text.parse())?;
    let choose = |text: String| BadOption::choose("rules", &text, &Rules::ALL, Rules::id);
    let only = arguments.next().map(choose).transpose()?;
    if matches == 0 {
        return Err("MATCHES must be at least 1".into());
    }
    for rules in Rules::ALL.into_iter().filter(|&rules| only.is_none_or(|only| only == rules)) {
        println!("\n{}, {matches} matches a row; rates in per cent", rules.name());
        println!(
            "{:20}{:22}{:19}least-played card, passes",
            "", "wins by seat", "rounds: median max"
        );
        for (name, player, rivals) in TABLES {
            for players in Players::ALL {
                println!("{name:20}{}", measure(Setup { players, rules }, player, rivals, matches));
            }
        }
    }
    Ok(())
}

fn measure(setup: Setup, player: StandIn, rivals: Level, matches: u64) -> String {
    let mut wins = vec![0; setup.players.count()];
    let mut rounds = Vec::new();
    let (mut plays, mut passes) = ([0; Card::ALL.len()], 0);
    for seed in 0..matches {
        let played = player.play(setup, rivals, Seed(seed), &mut |_, _| {});
        played.game().winners().iter().for_each(|seat| wins[seat.index()] += 1);
        rounds.push(played.game().round());
        for turn in &played.record().moves {
            *turn.action.card().map_or(&mut passes, |card| &mut plays[card as usize]) += 1;
        }
    }
    rounds.sort_unstable();
    let percent = |count: u64, total: u64| 100.0 * count as f64 / total as f64;
    let wins: Vec<_> = wins.iter().map(|&won| format!("{:4.1}", percent(won, matches))).collect();
    let moves = plays.iter().sum::<u64>() + passes;
    let rarest =
        Card::ALL.into_iter().min_by_key(|&card| plays[card as usize]).expect("seven cards");
    format!(
        "{:22}{:14}{:4} {:8}{:4.1} {:5.1}",
        wins.join(" "),
        rounds[rounds.len() / 2],
        rounds[rounds.len() - 1],
        rarest.name(),
        percent(plays[rarest as usize], moves),
        percent(passes, moves),
    )
}
