//! Many runs with one pilot.

use game_core::{Bot, Chance, Game, Seat, Seed};
use long_night::{Ending, LongNight, Move, Setup, View};

use crate::tally::{Tally, percent};

pub type Pilot<'a> = &'a dyn Fn(&LongNight, &View, &mut Chance) -> Move;

pub const EXPERT: Pilot = &|_, view, chance| LongNight::expert(view, chance);
pub const CASUAL: Pilot = &|_, view, chance| LongNight::casual(view, &(), chance);
pub const RANDOM: Pilot = &|run, _, chance| run.random(Seat::PLAYER, chance);

/// Shows `watch` each choice before it is made, and returns the last view.
pub fn play_run(
    setup: Setup,
    seed: Seed,
    pilot: Pilot,
    watch: &mut dyn FnMut(&LongNight, &View, Move),
) -> View {
    let (mut run, chance) = (LongNight::deal(&setup, seed, &mut |_, _| {}), &mut Chance::new(seed));
    loop {
        let view = run.view(Seat::PLAYER);
        if view.ending().is_some() {
            return view;
        }
        let action = pilot(&run, &view, chance);
        watch(&run, &view, action);
        run.play(Seat::PLAYER, action, &mut |_, _| {}).expect("a legal move");
    }
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub runs: usize,
    pub first_seed: u64,
    pub setup: Setup,
}

impl Sample {
    pub fn with(self, setup: Setup) -> Self {
        Self { setup, ..self }
    }

    pub fn seeds(self) -> impl Iterator<Item = Seed> {
        (self.first_seed..).map(Seed)
    }

    pub fn report(self, name: &str, pilot: Pilot) {
        self.tally(name, pilot, |_| true, &mut Tally::default());
    }

    /// Plays the nights that `suits` picks, and prints the share won, the pace of the tables, and
    /// the tables at which runs were lost.
    pub fn tally(self, name: &str, pilot: Pilot, suits: impl Fn(&View) -> bool, tally: &mut Tally) {
        let first_view =
            |seed| LongNight::deal(&self.setup, seed, &mut |_, _| {}).view(Seat::PLAYER);
        let (mut wins, mut lengths, mut losses) = (0, Vec::new(), [0; 12]);
        for seed in self.seeds().filter(|&seed| suits(&first_view(seed))).take(self.runs) {
            let end = play_run(self.setup, seed, pilot, &mut |_, view, it| tally.choose(view, it));
            lengths.extend(end.chronicle.visits.iter().filter(|it| it.won).map(|it| it.rounds));
            match end.ending() {
                Some(Ending::Won) => wins += 1,
                _ => losses[end.number as usize - 1] += 1,
            }
            tally.end(end);
        }
        let brisk = lengths.iter().filter(|rounds| (4..=9).contains(*rounds)).count();
        let Setup { stake, deck, unlocks, .. } = self.setup;
        println!(
            "{name:<9} stake {} level {unlocks:>2} {:<11} wins {:>4.1}% of {}, tables of 4-9 rounds {}%, lost at {losses:?}",
            stake.id(),
            deck.id(),
            f64::from(wins) * 100.0 / self.runs as f64,
            self.runs,
            percent(brisk, lengths.len()),
        );
    }
}
