//! However play, backups and restores are spread over three browsers, they end with the figures
//! of one browser that played it all.

use std::collections::BTreeSet;

use game_core::Game;
use last_hand::LastHand;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use shell_model::{DailyResult, SaveSlot, Totals, Unfinished, UtcDay, make_way};

use crate::browser::{Browser, MODE, PlainSave, credit, daily, duel, end, played, write};

const DAYS: u32 = 4;

#[derive(Clone, Debug)]
enum Step {
    Finish {
        won: bool,
    },
    /// Begins a match in place of any other, and leaves it unfinished.
    Begin,
    /// Finishes the unfinished match, which may have come from another browser.
    Resume {
        won: bool,
    },
    /// Plays yesterday's, today's or tomorrow's.
    Daily {
        ahead: i32,
        won: bool,
    },
    Midnight,
    BackUp,
    /// Restores any of the backups so far.
    Restore(prop::sample::Index),
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        3 => any::<bool>().prop_map(|won| Step::Finish { won }),
        2 => Just(Step::Begin),
        3 => any::<bool>().prop_map(|won| Step::Resume { won }),
        3 => (-1..=1, any::<bool>()).prop_map(|(ahead, won)| Step::Daily { ahead, won }),
        1 => Just(Step::Midnight),
        3 => Just(Step::BackUp),
        3 => any::<prop::sample::Index>().prop_map(Step::Restore),
    ]
}

type Figures = (Vec<Totals>, Vec<Option<DailyResult>>, usize);

fn figures(browser: &Browser) -> Figures {
    let mut tab = browser.tab();
    let (ledger, days) = (tab.ledger(), (0..=DAYS + 1).map(UtcDay));
    let dailies = ledger.dailies(MODE);
    let results = days.map(|day| dailies.on(day).cloned()).collect();
    (ledger.totals(MODE), results, dailies.streak(UtcDay(DAYS)))
}

fn marks(browser: &Browser) -> BTreeSet<String> {
    browser.tab().ledger().marks(MODE)
}

fn unfinished(browser: &Browser) -> Option<PlainSave<LastHand>> {
    SaveSlot::open(&mut browser.tab(), LastHand::MODE)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn they_end_with_the_figures_of_one(steps in prop::collection::vec((0..3_usize, step()), 0..40)) {
        let (three, one) = ([(); 3].map(|()| Browser::default()), Browser::default());
        let (mut today, mut files) = (1_u32, vec![one.backup()]);
        for (time, (browser, step)) in (0..).zip(steps) {
            let here = &three[browser];
            let end_in_both = |save: PlainSave<LastHand>| {
                [here, &one].into_iter().for_each(|it| end(&mut it.tab(), &save, time));
            };
            match step {
                Step::Finish { won } => end_in_both(duel(time, won)),
                Step::Begin => {
                    make_way::<LastHand, (), ()>(&mut here.tab(), None, game_core::Match::play_opponents, credit, time);
                    write(&mut here.tab(), &played::<LastHand>(time, 0));
                }
                Step::Resume { won } => {
                    unfinished(here).into_iter().for_each(|save| end_in_both(duel(save.id, won)));
                }
                Step::Daily { ahead, won } => {
                    end_in_both(daily(duel(time, won), today.saturating_add_signed(ahead), today));
                }
                Step::Midnight => today = DAYS.min(today + 1),
                Step::BackUp => files.push(here.backup()),
                Step::Restore(file) => _ = here.restore(&files[file.index(files.len())]),
            }
        }

        let earned: BTreeSet<_> = three.iter().flat_map(marks).collect();
        for (from, to) in [(0, 1), (1, 2), (2, 0), (0, 1)] {
            three[to].restore(&three[from].backup());
        }
        let mut tab = one.tab();
        let ended = tab.ledger().sittings(MODE);
        for browser in &three {
            prop_assert_eq!(figures(browser), figures(&one));
            prop_assert_eq!(&marks(browser), &earned);
            let offered = Unfinished::all(&mut browser.tab(), MODE);
            prop_assert!(offered.iter().all(|it| ended.iter().all(|ended| ended.id != it.id)));
        }
        prop_assert!(marks(&one).is_subset(&earned));
    }
}
