//! The figures of The Long Night that `nightcap sim` doesn't give.
//!
//!     cargo run --release -p long-night --example figures -- WHAT [RUNS] [FIRST SEED] [STAKE]
//!
//! WHAT is `ladder`, `expert`, `sets`, `wagers`, `expert-wagers`, `content`, `stalling` or `hints`.

mod sample;
mod tally;

use std::collections::BTreeSet;
use std::time::Instant;

use game_core::{Bot, Chance, Game, Options, Seat, Seed};
use long_night::numbers::LEVELS;
use long_night::{Charm, Deck, Design, LongNight, Move, Phase, Rival, Scene, Set, Setup, Stake};
use long_night::{View, Wager, expert_among, hint};

use sample::{CASUAL, EXPERT, Pilot, RANDOM, Sample, play_run};
use tally::{Tally, percent};

impl Sample {
    /// The priority list at each stake, level and deck.
    fn ladder(self) {
        for stake in Stake::ALL {
            self.with(Setup { stake, ..self.setup }).report("casual", CASUAL);
        }
        for unlocks in [0, 6] {
            self.with(Setup { unlocks, ..self.setup }).report("casual", CASUAL);
        }
        for &deck in &Deck::ALL[1..] {
            self.with(Setup { deck, ..self.setup }).report("casual", CASUAL);
        }
        self.report("random", RANDOM);
    }

    /// The Expert with each deck, and then what it chose over them all.
    fn expert(self) {
        let mut tally = Tally::default();
        for deck in Deck::ALL {
            self.with(Setup { deck, ..self.setup }).tally("expert", EXPERT, |_| true, &mut tally);
        }
        tally.print();
    }

    /// On nights that deal a set, an Expert who takes no other card or charm while the set has one
    /// on offer.
    fn sets(self) {
        for set in Set::ALL {
            let pilot: Pilot = &|_, view, chance| {
                let set_of = |action| match action {
                    Move::Take { offer, .. } => view.offered_card(offer).map(|it| it.design.set()),
                    Move::Charm { charm, .. } => Some(charm.set()),
                    _ => None,
                };
                let has_any = view.choices().into_iter().any(|it| set_of(it) == Some(Some(set)));
                let suits = |action| !has_any || set_of(action).is_none_or(|it| it == Some(set));
                expert_among(view, suits, chance)
            };
            self.tally(set.id(), pilot, |view| view.sets.contains(&set), &mut Tally::default());
        }
    }

    /// A pilot who never bets, one who always does, and one who chooses.
    fn wagers(self, pilot: Pilot) {
        for (name, bets) in [("never", false), ("always", true)] {
            self.report(name, &|run, view, chance| match pilot(run, view, chance) {
                Move::Sit(prize) if bets && view.vet(Move::Bet(prize)).is_ok() => Move::Bet(prize),
                Move::Bet(prize) if !bets => Move::Sit(prize),
                other => other,
            });
        }
        self.report("choosing", pilot);
    }

    /// The cards of sets, charms, rivals, wagers and scenes that a new player has met.
    fn content(self) {
        let cards = Design::ALL.iter().filter(|design| design.set().is_some()).count();
        let all = cards + Charm::ALL.len() + Rival::ALL.len() + Wager::ALL.len() + Scene::ALL.len();
        let mut met_after = [0; 30];
        for player in self.seeds().take(self.runs) {
            let (mut met, mut unlocks) = (BTreeSet::new(), 0);
            for (night, total) in met_after.iter_mut().enumerate() {
                let (setup, seed) = (Setup { unlocks, ..self.setup }, player.branch(night as u64));
                let end = play_run(setup, seed, CASUAL, &mut |_, view, _| {
                    if let Phase::Routes(routes) = &view.phase {
                        met.extend(routes.iter().filter_map(|route| route.wager).map(Wager::id));
                    }
                });
                let seen = &end.chronicle;
                met.extend(seen.cards_met.iter().filter(|it| it.set().is_some()).map(Design::id));
                met.extend(seen.charms_met.iter().map(Charm::id));
                met.extend(seen.rivals_met().map(Rival::id));
                met.extend(seen.scenes_met.iter().map(|scene| scene.id()));
                *total += met.len();
                unlocks = (unlocks + u32::from(end.earns_level())).min(LEVELS);
            }
        }
        for runs in [1, 3, 10, 20, 30] {
            println!(
                "after {runs} runs: {}% of {all}",
                percent(met_after[runs - 1], all * self.runs)
            );
        }
    }

    /// At each sure win, puts it off in every way and lets the Expert finish the table.
    fn stalling(self) {
        let (mut tried, mut paid) = (0, 0);
        let mut stall = |run: &LongNight, view: &View, action| {
            let wins = |action| match (action, view.playing()) {
                (Move::Play { slot, target }, Some(table)) => {
                    table.preview(slot, target).is_some_and(|seen| seen.surely_wins())
                }
                _ => false,
            };
            let is_delay = |&other: &Move| matches!(other, Move::Play { .. }) && !wins(other);
            for mut action in view.choices().into_iter().filter(|it| wins(action) && is_delay(it)) {
                let (mut run, chance) = (run.clone(), &mut Chance::new(Seed(tried)));
                let after = loop {
                    run.play(Seat::PLAYER, action, &mut |_, _| {}).expect("a legal move");
                    let now = run.view(Seat::PLAYER);
                    if now.playing().is_none() {
                        // Smelling salts can raise HP too, but are gone for it.
                        let kept_charms = now.kit.charms == view.kit.charms;
                        break now.table.filter(|_| kept_charms).map_or(0, |table| table.you().hp);
                    }
                    action = LongNight::expert(&now, chance);
                };
                tried += 1;
                paid += u32::from(after > view.kit.hp);
            }
        };
        for seed in self.seeds().take(self.runs) {
            play_run(self.setup, seed, CASUAL, &mut stall);
        }
        println!("of {tried} sure wins put off, {paid} ended the table with more HP");
    }

    fn hints(self) {
        let mut times = Vec::new();
        for seed in self.seeds().take(self.runs) {
            play_run(self.setup, seed, CASUAL, &mut |_, view, _| {
                // The best of three, since other work on the machine only ever adds time.
                let time = |_| {
                    let started = Instant::now();
                    std::hint::black_box(hint(view));
                    started.elapsed()
                };
                times.extend((0..3).map(time).min());
            });
        }
        times.sort();
        let [median, most, longest] = [50, 99, 100].map(|at| times[(times.len() - 1) * at / 100]);
        println!(
            "{} hints: median {median:?}, 99% within {most:?}, longest {longest:?}",
            times.len()
        );
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let argument = |place, default: &str| std::env::args().nth(place).unwrap_or(default.to_owned());
    let mut setup = Setup::default();
    setup.set("stake", &argument(4, "1"))?;
    let runs = argument(2, "200").parse::<usize>()?.max(1);
    let sample = Sample { runs, first_seed: argument(3, "0").parse()?, setup };
    match argument(1, "").as_str() {
        "ladder" => sample.ladder(),
        "expert" => sample.expert(),
        "sets" => sample.sets(),
        "wagers" => sample.wagers(CASUAL),
        "expert-wagers" => sample.wagers(EXPERT),
        "content" => sample.content(),
        "stalling" => sample.stalling(),
        "hints" => sample.hints(),
        _ => {
            return Err(
                "name ladder, expert, sets, wagers, expert-wagers, content, stalling or hints"
                    .into(),
            );
        }
    }
    Ok(())
}
