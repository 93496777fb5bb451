//! A run's results, in the shape that `--json` prints.

use std::collections::BTreeMap;
use std::time::Duration;

use game_core::{Bot, Level, Options, Seat, Seed};
use serde::Serialize;
use serde_json::Value;

use super::plan::Plan;
use super::tally::{Score, Tally};

#[derive(Serialize)]
pub(super) struct Summary {
    game: &'static str,
    #[serde(skip)]
    pub(super) title: &'static str,
    /// The game's own choices, such as `players`.
    pub(super) setup: BTreeMap<&'static str, Value>,
    /// The flags `ai`, `mafia`, `you` and `seek`, where they apply.
    pub(super) levels: BTreeMap<&'static str, &'static str>,
    pub(super) seed: Seed,
    pub(super) matches: u64,
    pub(super) moves: u64,
    pub(super) seconds: f64,
    pub(super) unfinished: u64,
    pub(super) rounds: Rounds,
    you_win_rate: f64,
    seat_win_rates: Vec<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    town_win_rate: Option<f64>,
    /// By kind and name: `seat` `0`, or `role` `doctor`.
    pub(super) win_rates: BTreeMap<&'static str, BTreeMap<String, WinRate>>,
}

#[derive(Serialize)]
pub(super) struct Rounds {
    pub(super) median: u32,
    pub(super) p99: u32,
    pub(super) max: u32,
}

#[derive(Serialize)]
pub(super) struct WinRate {
    pub(super) rate: f64,
    pub(super) low: f64,
    pub(super) high: f64,
    pub(super) matches: u64,
}

impl Summary {
    pub(super) fn new<G: Bot>(plan: &Plan<G>, tally: &Tally, time: Duration) -> Self {
        let seats: Vec<_> = tally.seats.into_iter().filter(|score| score.matches > 0).collect();
        let by_seat =
            seats.iter().enumerate().map(|(seat, &score)| (seat.to_string(), score.into()));
        let mut win_rates = BTreeMap::from([("seat", by_seat.collect::<BTreeMap<_, WinRate>>())]);
        for (label, score) in tally.groups() {
            win_rates.entry(label.kind).or_default().insert(label.name.to_owned(), score.into());
        }
        let town = win_rates.get("side").and_then(|sides| sides.get("town"));
        let levels = [("ai", Some(plan.ai)), ("mafia", plan.mafia), ("you", plan.you)];
        let chosen = |(flag, level): (_, Option<Level>)| Some((flag, level?.id()));
        let sought = plan.seek.map(|ending| ("seek", ending.id()));
        let as_json = |text: String| text.parse::<u32>().map_or(Value::from(text), Value::from);
        Self {
            game: G::ID,
            title: G::TITLE,
            setup: plan
                .setup
                .list()
                .into_iter()
                .map(|(name, text)| (name, as_json(text)))
                .collect(),
            levels: levels.into_iter().filter_map(chosen).chain(sought).collect(),
            seed: plan.seed,
            matches: tally.matches,
            moves: tally.moves,
            seconds: time.as_secs_f64(),
            unfinished: tally.unfinished,
            rounds: Rounds {
                median: tally.rounds_at(50),
                p99: tally.rounds_at(99),
                max: tally.rounds_at(100),
            },
            you_win_rate: seats[Seat::PLAYER.index()].rate(),
            seat_win_rates: seats.iter().map(|score| score.rate()).collect(),
            town_win_rate: town.map(|town| town.rate),
            win_rates,
        }
    }
}

impl From<Score> for WinRate {
    fn from(score: Score) -> Self {
        let [low, high] = score.interval();
        Self { rate: score.rate(), low, high, matches: score.matches }
    }
}
