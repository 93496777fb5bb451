use std::collections::BTreeSet;

use game_core::{Game, Seat};
use long_night::{Deck, Ending, Phase, Rival, Set, Setup, Stake, Unlock, View, Voices};
use long_night_page::model::{ACHIEVEMENTS, Collection, Level, lessons, marks, words};
use shell_model::{End, Sitting};

use crate::{last_view, moments, run};

fn collected(view: &View) -> Collection {
    Collection { marks: marks(view).into_iter().collect(), ..Collection::default() }
}

fn sitting(id: &str, end: End, round: u32) -> Sitting<'_> {
    let mut sitting = Sitting::default();
    (sitting.id, sitting.end, sitting.round) = (id, end, round);
    sitting
}

#[test]
fn each_run_that_reached_the_cafe_adds_one_level() {
    let sittings = [
        sitting("won", End::Won, 12),
        sitting("won", End::Won, 12),
        sitting("lost", End::Lost, 4),
        sitting("left", End::PutDown, 7),
        sitting("short", End::Lost, 3),
        sitting("practice", End::Practice, 12),
    ];
    let level = Level::of(&sittings, 1);
    assert_eq!(level.number(), 3);
    assert_eq!(level.opened_since(level.before()), Some(Unlock::Set(Set::Ambush)));
    assert_eq!(level.next(), Some((Unlock::Host(Rival::Avery), 1)));
    assert_eq!(level.fresh(Setup::FIRST), Setup { unlocks: 3, ..Setup::default() });
}

#[test]
fn the_last_level_is_announced_once() {
    let ids: Vec<_> = (0..30).map(|id| id.to_string()).collect();
    let sittings: Vec<_> = ids.iter().map(|id| sitting(id, End::Lost, 5)).collect();
    for (runs, opened) in [(20, Some(Unlock::Host(Rival::Kepler))), (21, None), (30, None)] {
        let level = Level::of(&sittings[..runs], 0);
        assert_eq!((level.number(), level.next()), (20, None));
        assert_eq!(level.opened_since(level.before()), opened);
    }
}

#[test]
fn the_summary_and_the_ledger_agree_on_which_runs_earn_a_level() {
    for view in moments().step_by(7) {
        let level = Level::of(&[sitting("it", End::PutDown, view.number)], 0);
        assert_eq!(level.number() == 1, view.earns_level());
    }
}

#[test]
fn what_the_first_edition_opened_stays_open() {
    let marks = ["won/5", "beat/morrow", "beat/drew"].map(String::from).into();
    let collection = Collection { marks, level: Level::of(&[], 9) };
    let locks = Deck::ALL.map(|deck| collection.deck_lock(deck));
    assert_eq!(locks, [None, None, None, None, Some("Level 18".into())]);
    assert_eq!(collection.stake_lock(Stake::Six), None);
    assert!(collection.stake_lock(Stake::Seven).is_some());
}

#[test]
fn a_result_says_how_many_hints_were_taken() {
    let mut view = last_view(&run(Setup::default(), 0).0);
    assert!(words::result(&view).ends_with(", no hints"));
    view.chronicle.hints = 2;
    assert!(words::result(&view).ends_with(", 2 hints"));
}

#[test]
fn a_first_win_opens_both_decks_and_one_stake() {
    let mut ends = (0..200).map(|seed| last_view(&run(Setup::default(), seed).0));
    let won = ends.find(|view| view.ending() == Some(Ending::Won)).unwrap();
    let news =
        ["The Brawler deck is open.", "The Sharper deck is open.", "Stake 2, Silver, is open."];
    assert_eq!(Collection::default().opened_by(&won), news);

    let collection = collected(&won);
    assert_eq!(collection.stake_lock(Stake::Three).unwrap(), "Win at stake 2");
    assert!(collection.opened_by(&won).is_empty());
}

#[test]
fn a_rival_who_was_only_met_opens_nothing() {
    let view = moments().find(|view| view.number == 3 && view.playing().is_some()).unwrap();
    let collection = collected(&view);
    assert!(collection.has_met(view.host));
    assert_eq!(collection.deck_lock(Deck::Brawler).unwrap(), "Beat the House");
}

#[test]
fn one_tip_a_move_teaches_every_rule() {
    let all: BTreeSet<_> = moments().flat_map(|view| lessons(&view)).map(|tip| tip.id).collect();
    let mut given = Vec::new();
    let first = run(Setup { unlocks: 0, ..Setup::default() }, 0).1;
    for view in first.into_iter().take_while(|view| view.number <= 6) {
        let next = lessons(&view).into_iter().find(|tip| !given.contains(&tip.id));
        given.extend(next.map(|tip| tip.id));
    }
    assert_eq!(given[..2], ["long-night/routes", "long-night/play"]);
    // Wagers open later, and few tables last until last orders.
    given.extend(["long-night/wager", "long-night/last-orders"].map(String::from));
    assert_eq!(given.into_iter().collect::<BTreeSet<_>>(), all);
}

#[test]
fn each_achievement_is_earned_by_some_runs_and_not_by_others() {
    let setups = [(Stake::One, Deck::Apothecary), (Stake::Three, Deck::Sharper)]
        .map(|(stake, deck)| Setup { stake, deck, ..Setup::default() });
    let runs = || (0..3000).flat_map(|seed| setups.map(|setup| run(setup, seed).0));
    for achievement in ACHIEVEMENTS {
        for wanted in [true, false] {
            let found = runs().any(|played| (achievement.is_earned_by)(&played) == wanted);
            assert!(found, "{} is never {wanted}", achievement.trophy.id);
        }
    }
}

#[test]
fn a_run_that_is_put_down_keeps_the_host_it_beat_and_all_that_it_met() {
    let view =
        moments().find(|view| view.number == 3 && matches!(view.phase, Phase::Charms(_))).unwrap();
    let Phase::Charms(offered) = view.phase else { unreachable!() };
    let collection = collected(&view);
    assert_eq!(collection.deck_lock(Deck::Brawler), None);
    assert!(offered.into_iter().all(|charm| collection.has_seen(charm)));
    assert!(
        view.chronicle.visits.iter().flat_map(|it| &it.rivals).all(|&it| collection.has_met(it))
    );
    assert!(collection.stake_lock(Stake::Two).is_some());
}

#[test]
fn an_endings_last_words_are_those_said_in_play() {
    let mut wins = 0;
    for (played, _) in (0..20).map(|seed| run(Setup::default(), seed)) {
        let (mut seen, mut said, mut voices) = (Vec::new(), None, Voices::default());
        played.replay_events(&mut |game, event| {
            said = voices.hear(&game.view(Seat::PLAYER), &event).or(said.take());
            seen.push(event);
        });
        let view = last_view(&played);
        wins += u32::from(view.ending() == Some(Ending::Won));
        assert_eq!(words::last_words(&view, &seen), said);
    }
    assert!(wins > 0);
}
