//! The figures of The Long Night that `nightcap sim` doesn't give.
//!
//!     cargo run -p long-night --example figures -- WHAT [RUNS] [FIRST SEED]
//!
//! WHAT is `stakes`, `pilots`, `builds`, `choices`, `stalling` or `hints`.

use std::collections::BTreeMap;
use std::time::Instant;

use game_core::{Bot, Chance, Game, Seat, Seed};
use long_night::{
    Card, Charm, Deck, Ending, Event, LongNight, Move, NightCard, Phase, Setup, Stake, Upgrade,
    View, expert_among, hint,
};

type Pilot<'a> = &'a dyn Fn(&LongNight, &View, &mut Chance) -> Move;

const EXPERT: Pilot = &|_, view, chance| LongNight::expert(view, chance);
const CASUAL: Pilot = &|_, view, chance| LongNight::casual(view, &(), chance);
const RANDOM: Pilot = &|run, _, chance| run.random(Seat::PLAYER, chance);

/// Hits the weakest rival as hard as it can whenever it can, and takes prizes as the Casual does.
const ATTACKER: Pilot = &|run, view, chance| {
    let Some(table) = view.playing() else { return CASUAL(run, view, chance) };
    let hand = table.hand();
    let force = |action: &Move| {
        let Move::Play { slot, target } = *action else { return None };
        let held = hand[slot].as_ref()?;
        let frailty = target.map(|seat| u32::MAX - table.standing(seat).hp);
        Some((held.card.card.is_offensive(), held.number.low + held.number.high, frailty))
    };
    view.choices().into_iter().max_by_key(force).expect("a turn has a move")
};

/// A name, the only types that it adds or upgrades, and the only charms that it takes.
const BUILDS: [(&str, &[Card], &[Charm]); 6] = {
    use {Card::*, Charm::*};
    [
        (
            "ATTACK",
            &[Attack, Repair],
            &[
                BrassKnuckles,
                TwoHeadedCoin,
                HipFlask,
                CigarCutter,
                Metronome,
                SkeletonKey,
                Horseshoe,
            ],
        ),
        (
            "CHAOS",
            &[Chaos, Repair],
            &[LoadedDie, HipFlask, TwoHeadedCoin, Metronome, MarkedDeck, CigarCutter, LastWord],
        ),
        (
            "STEAL",
            &[Steal],
            &[SilkGlove, PoisonRing, SkeletonKey, MarkedDeck, TwoHeadedCoin, Monocle, PocketWatch],
        ),
        (
            "shield",
            &[Defense, Attack],
            &[
                IronCorset,
                SkeletonKey,
                Hourglass,
                PocketWatch,
                Metronome,
                TwoHeadedCoin,
                SmellingSalts,
            ],
        ),
        (
            "face-down",
            &[Trap, Reflect],
            &[BlackCat, HandMirror, Mousetrap, Monocle, MarkedDeck, RabbitFoot, CigarCutter],
        ),
        (
            "streak",
            &NightCard::TYPES,
            &[Horseshoe, LastWord, Matchbook, LuckyCherry, AceUpSleeve, RabbitFoot],
        ),
    ]
};

struct Sample {
    runs: u64,
    first_seed: u64,
}

impl Sample {
    /// Plays the runs, showing `watch` each choice and its events, and returns the percentage won.
    fn play(
        &self,
        setup: Setup,
        pilot: Pilot,
        mut watch: impl FnMut(&LongNight, &View, Move, &[Event]),
    ) -> u64 {
        let mut wins = 0;
        for seed in (self.first_seed..self.first_seed + self.runs).map(Seed) {
            let mut run = LongNight::deal(&setup, seed, &mut |_, _| {});
            let chance = &mut Chance::new(seed);
            while !run.to_act().is_empty() {
                let (before, view, mut events) = (run.clone(), run.view(Seat::PLAYER), Vec::new());
                let action = pilot(&run, &view, chance);
                run.play(Seat::PLAYER, action, &mut |_, event| events.push(event))
                    .expect("a legal move");
                watch(&before, &view, action, &events);
            }
            wins += u64::from(run.winners().contains(Seat::PLAYER));
        }
        wins * 100 / self.runs
    }

    /// Prints the share won, the pace of the tables, and the tables at which runs were lost.
    fn report(&self, name: &str, setup: Setup, pilot: Pilot) {
        let (mut lengths, mut losses) = (Vec::new(), [0; 12]);
        let (mut rounds, mut still_rounds, mut changed) = (0, 0, false);
        let won = self.play(setup, pilot, |_, view, _, events| {
            let Some(table) = view.playing() else { return };
            for event in events {
                match event {
                    Event::Hurt { amount: 0, absorbed: 0, .. } => {}
                    Event::Hurt { .. } | Event::Healed { .. } | Event::Shielded { .. } => {
                        changed = true;
                    }
                    Event::RoundBegan { .. } | Event::TableWon { .. } => {
                        rounds += 1;
                        still_rounds += u32::from(!std::mem::take(&mut changed));
                        lengths
                            .extend(matches!(event, Event::TableWon { .. }).then(|| table.round()));
                    }
                    Event::Ended { ending: Ending::Lost { .. } } => {
                        losses[view.number as usize - 1] += 1;
                    }
                    _ => {}
                }
            }
        });
        let share = |range: std::ops::RangeInclusive<u32>| {
            lengths.iter().filter(|length| range.contains(length)).count() * 100
                / lengths.len().max(1)
        };
        println!(
            "{name:<10} stake {} {:<8} wins {won:>3}%  tables of 4-9 rounds {}% (fewer {}%)  still rounds {}%  lost at {losses:?}",
            setup.stake.id(),
            setup.deck.id(),
            share(4..=9),
            share(1..=3),
            still_rounds * 100 / rounds.max(1),
        );
    }

    fn stakes(&self) {
        for stake in Stake::ALL {
            for deck in Deck::ALL {
                self.report("expert", Setup { stake, deck }, EXPERT);
            }
        }
    }

    fn pilots(&self) {
        for (name, pilot) in [("random", RANDOM), ("attacker", ATTACKER), ("casual", CASUAL)] {
            for deck in Deck::ALL {
                self.report(name, Setup { deck, ..Setup::default() }, pilot);
            }
        }
    }

    fn builds(&self) {
        for (name, cards, charms) in BUILDS {
            self.report(name, Setup::default(), &|_, view, chance| {
                let suits = |action| match (action, &view.phase) {
                    (Move::Take { offer, .. }, Phase::Cards(offered)) => {
                        cards.contains(&offered[offer].card)
                    }
                    (Move::Upgrade { index, .. }, _) => cards.contains(&view.kit.deck[index].card),
                    (Move::Charm { charm, .. }, _) => charms.contains(&charm),
                    _ => true,
                };
                expert_among(view, suits, chance)
            });
        }
    }

    /// How often the Expert finds each charm and upgraded card the best of an offer, over all decks.
    fn choices(&self) {
        let mut counts = BTreeMap::<String, [u32; 3]>::new();
        for deck in Deck::ALL {
            self.play(Setup { deck, stake: Stake::Two }, EXPERT, |_, view, action, _| {
                let mut count = |name: String, column: usize, counts_it: bool| {
                    counts.entry(name).or_default()[column] += u32::from(counts_it);
                };
                let name = |card: NightCard| {
                    format!("{} {}", card.card.name(), card.upgrade.map_or("plain", Upgrade::id))
                };
                match (&view.phase, action) {
                    (Phase::Charms(offered), _) => {
                        for &on_offer in offered {
                            count(on_offer.id().to_owned(), 0, true);
                            count(
                                on_offer.id().to_owned(),
                                1,
                                matches!(action, Move::Charm { charm, .. } if charm == on_offer),
                            );
                        }
                    }
                    (Phase::Cards(offered), _) => {
                        for (place, &card) in offered.iter().enumerate() {
                            count(name(card), 0, true);
                            count(
                                name(card),
                                1,
                                matches!(action, Move::Take { offer, .. } if offer == place),
                            );
                        }
                    }
                    (_, Move::Upgrade { index, upgrade }) => {
                        count(name(view.kit.deck[index].with(upgrade)), 2, true);
                    }
                    _ => {}
                }
            });
        }
        for (name, [offered, taken, made]) in counts {
            let favours =
                if made > 0 { format!(", made by {made} favours") } else { String::new() };
            println!(
                "{name:<18} taken from {:>3}% of {offered} offers{favours}",
                taken * 100 / offered.max(1)
            );
        }
    }

    /// At each sure win, puts it off in every way and lets the Expert finish the table.
    fn stalling(&self) {
        let (mut tried, mut paid) = (0, 0);
        self.play(Setup::default(), CASUAL, |run, view, action, _| {
            let wins = |action| matches!(action, Move::Play { slot, target }
                if view.playing().and_then(|table| table.preview(slot, target)).is_some_and(|seen| seen.surely_wins()));
            if !wins(action) {
                return;
            }
            let delays = view.choices().into_iter().filter(|&other| matches!(other, Move::Play { .. }) && !wins(other));
            for mut action in delays {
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
        });
        println!(
            "of {tried} sure wins put off, {paid} ended the table with more HP and the same charms"
        );
    }

    fn hints(&self) {
        let mut times = Vec::new();
        self.play(Setup::default(), CASUAL, |_, view, _, _| {
            let started = Instant::now();
            std::hint::black_box(hint(view));
            times.push(started.elapsed());
        });
        times.sort();
        let at = |percent: usize| times[(times.len() - 1) * percent / 100];
        println!(
            "{} hints: median {:?}, 99% within {:?}, longest {:?}",
            times.len(),
            at(50),
            at(99),
            at(100)
        );
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let number =
        |place: usize, default| arguments.get(place).map_or(Ok(default), |text| text.parse());
    let sample = Sample { runs: number(1, 200)?.max(1), first_seed: number(2, 0)? };
    match arguments.first().map(String::as_str) {
        Some("stakes") => sample.stakes(),

        Some("pilots") => sample.pilots(),
        Some("builds") => sample.builds(),
        Some("choices") => sample.choices(),
        Some("stalling") => sample.stalling(),
        Some("hints") => sample.hints(),
        _ => {
            return Err("name stakes, pilots, builds, choices, stalling or hints".into());
        }
    }
    Ok(())
}
