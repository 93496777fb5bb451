use std::collections::BTreeSet;

use game_core::{Game, Seat};
use long_night::{Deck, Ending, Phase, Setup, Stake, Voices};
use long_night_page::model::{ACHIEVEMENTS, Collection, lessons, marks, words};

use crate::{last_view, moments, run};

#[test]
fn a_first_win_opens_both_decks_and_one_stake() {
    let mut ends = (0..200).map(|seed| last_view(&run(Setup::default(), seed).0));
    let won = ends.find(|view| view.ending() == Some(Ending::Won)).unwrap();
    let news =
        ["The Brawler deck is open.", "The Sharper deck is open.", "Stake 2, Silver, is open."];
    assert_eq!(Collection::default().opened_by(&won), news);

    let collection: Collection = marks(&won).into_iter().collect();
    assert_eq!(collection.stake_lock(Stake::Three).unwrap(), "Win at stake 2");
    assert!(collection.opened_by(&won).is_empty());
}

#[test]
fn a_rival_who_was_only_met_opens_nothing() {
    let view = moments().find(|view| view.number == 3 && view.playing().is_some()).unwrap();
    let collection: Collection = marks(&view).into_iter().collect();
    assert!(collection.has_met(view.room().host()));
    assert_eq!(collection.deck_lock(Deck::Brawler).unwrap(), "Beat Morrow");
}

#[test]
fn one_tip_a_move_teaches_every_rule_in_the_first_two_rooms() {
    let all: BTreeSet<_> = moments().flat_map(|view| lessons(&view)).map(|tip| tip.id).collect();
    let mut given = Vec::new();
    for view in moments().take_while(|view| view.number <= 6) {
        let next = lessons(&view).into_iter().find(|tip| !given.contains(&tip.id));
        given.extend(next.map(|tip| tip.id));
    }
    assert_eq!(given[..2], ["long-night/routes", "long-night/play"]);
    assert_eq!(given.into_iter().collect::<BTreeSet<_>>(), all);
}

#[test]
fn each_achievement_is_earned_by_some_runs_and_not_by_others() {
    let setups = [Setup::default(), Setup { stake: Stake::Three, deck: Deck::Sharper }];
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
    let collection: Collection = marks(&view).into_iter().collect();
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
