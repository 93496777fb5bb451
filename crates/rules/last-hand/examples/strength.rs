//! Measures how strong each way of playing is, and how fair the seats are.
//!
//! `cargo run --release -p last-hand --example strength [MATCHES [RULES]]`

use std::env;
use std::error::Error;

use game_core::{BadOption, Game, Level, Seed};
use last_hand::lab::StandIn;
use last_hand::{Card, Effect, Event, LastHand, Players, Rules, Setup, View};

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
            "{:20}{:22}{:19}least-played card, passes, no HP changed, set on set, stand-offs",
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
    let mut stalling = Stalling::default();
    for seed in 0..matches {
        let played =
            player.play(setup, rivals, Seed(seed), &mut |game, event| stalling.see(game, event));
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
        "{:22}{:14}{:4} {:8}{:4.1} {:5.1} {:11.1} {:11.1} {:11.2}",
        wins.join(" "),
        rounds[rounds.len() / 2],
        rounds[rounds.len() - 1],
        rarest.name(),
        percent(plays[rarest as usize], moves),
        percent(passes, moves),
        percent(stalling.no_hp_changed, moves - passes),
        percent(stalling.set_on_set, moves - passes),
        stalling.stand_offs as f64 / matches as f64,
    )
}

/// Counts the cards that move a match nowhere.
#[derive(Default)]
struct Stalling {
    no_hp_changed: u64,
    /// Cards set face down in place of another.
    set_on_set: u64,
    /// Runs of two whole rounds or more in which no card changed anyone's HP.
    stand_offs: u64,
    lull: usize,
    /// The table as the player of the card in the air saw it.
    before: Option<View>,
}

impl Stalling {
    fn see(&mut self, game: &LastHand, event: Event) {
        match (event, &self.before) {
            (Event::Considered { seat, .. }, _) => self.before = Some(game.view(seat)),
            (Event::Played { effect, .. }, Some(before)) => {
                self.lull = if effect.changes_hp() { 0 } else { self.lull + 1 };
                self.no_hp_changed += u64::from(!effect.changes_hp());
                self.stand_offs += u64::from(self.lull == 2 * before.living().len());
                self.set_on_set +=
                    u64::from(effect == Effect::SetFaceDown && before.own().set.is_some());
            }
            _ => {}
        }
    }
}
