use game_core::Seat;
use long_night::{BetState, Design, HAND_SIZE, Move, Setup, Slots, Stake, StreakFit, Table};
use long_night_page::model::{Link, Met, Plan, Prompt, Selection, Tone, streak_row, words};

use crate::{moments, run};

fn tables() -> impl Iterator<Item = Table> {
    moments().filter_map(|view| view.playing().cloned())
}

fn prompts(table: &Table) -> impl Iterator<Item = Prompt> {
    (0..HAND_SIZE).map(|slot| {
        Prompt::of(table, Plan { selection: Selection::Card(slot), aim: None }, Met::ALL)
    })
}

#[test]
fn every_legal_move_can_be_planned() {
    for view in moments().step_by(5) {
        let Some(table) = view.playing() else { continue };
        for action in view.choices() {
            let mut plan = Plan::default();
            plan.adopt(action);
            assert_eq!(Prompt::of(table, plan, Met::ALL).action, Some(action));
        }
    }
}

#[test]
fn an_aim_at_someone_who_is_out_falls_to_a_living_rival() {
    let is_widowed = |table: &Table| !table.is_living(Seat::new(1));
    let table = tables().find(is_widowed).expect("a first seat goes out first");
    let target = Plan { aim: Some(Seat::new(1)), ..Plan::default() }.target(&table);
    assert!(target.is_some_and(|seat| table.is_living(seat)));
}

#[test]
fn cards_touched_during_a_pass_are_marked_and_unmarked() {
    let mut plan = Plan { selection: Selection::Exchange(Slots::NONE), aim: None };
    [0, 3, 4, 0].into_iter().for_each(|slot| plan.touch(slot));
    let prompt = Prompt::of(&tables().next().unwrap(), plan, Met::ALL);
    assert_eq!(prompt.action, Some(Move::Pass([3, 4].into_iter().collect())));
    assert_eq!(prompt.button, "Swap 2, free");
}

#[test]
fn an_attack_on_an_unknown_face_down_card_warns_of_both() {
    let mut checked = 0;
    for table in tables() {
        for prompt in prompts(&table) {
            let rival = table.rivals().into_iter().find(|rival| Some(rival.seat) == prompt.target);
            let is_attack = prompt.card.is_some_and(|held| held.card.design == Design::Attack);
            let Some(rival) = rival.filter(|it| is_attack && it.face_down.len() == 2) else {
                continue;
            };
            let note = &prompt.notes[0];
            assert_eq!(note.tone, Tone::Warning);
            for laid in rival.face_down {
                assert!(note.text.contains(laid.card.name()), "{}", note.text);
                assert!(note.text.contains(&format!("for {}", laid.strike)), "{}", note.text);
            }
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn passing_up_a_sure_win_is_always_warned_of() {
    let all = tables().flat_map(|table| prompts(&table).collect::<Vec<_>>());
    let closing: Vec<_> =
        all.filter(|it| it.preview.as_ref().is_some_and(|it| it.closes_bar)).collect();
    assert!(!closing.is_empty());
    assert!(
        closing.iter().all(|it| it.notes.last().is_some_and(|note| note.tone == Tone::Warning))
    );
}

#[test]
fn the_row_shows_where_a_card_would_go_or_what_it_would_cost() {
    let fitting = |table: &Table, fit| {
        let mut hand = table.hand().into_iter().flatten();
        hand.find(|held| held.fit == fit && held.card.design.is_plain())
    };
    let (table, fresh, repeat) = tables()
        .filter(|table| table.streak().len() == 2)
        .find_map(|it| {
            Some((it.clone(), fitting(&it, StreakFit::Extends)?, fitting(&it, StreakFit::Breaks)?))
        })
        .unwrap();
    let [first, second] = *table.streak() else { unreachable!() };
    let extended =
        [Link::Played(first), Link::Played(second), Link::Next(fresh.card.card()), Link::Empty];
    assert_eq!(streak_row(&table, Some(&fresh))[..4], extended);
    assert_eq!(
        streak_row(&table, Some(&repeat))[..3],
        [Link::AtRisk(first), Link::AtRisk(second), Link::Empty]
    );
}

#[test]
fn a_play_that_would_lose_an_open_wager_says_so() {
    let open = tables().filter(|table| table.bet().is_some_and(|bet| bet.state != BetState::Lost));
    let mut losing = 0;
    for prompt in open.flat_map(|table| prompts(&table).collect::<Vec<_>>()) {
        let loses = prompt.preview.is_some_and(|preview| preview.loses_wager);
        assert_eq!(prompt.notes.iter().any(|note| note.text.contains("wager")), loses);
        losing += usize::from(loses);
    }
    assert!(losing > 0);
}

#[test]
fn a_boosted_card_shows_its_working() {
    let attack = |table: Table| {
        let mut hand = table.hand().into_iter().flatten();
        hand.find(|held| {
            held.card.to_string() == "ATTACK" && held.terms.len() == 2 && held.percent == 150
        })
    };
    let held = tables().find_map(attack).unwrap();
    assert_eq!(words::sum(&held).unwrap(), "22 +50% (1 streak step) = 33");
    assert_eq!(words::boost(&held).unwrap(), "+50%");
}

#[test]
fn a_pass_that_the_tab_would_make_fatal_says_so() {
    let is_doomed = |table: &Table| {
        let is_paid = table.free_passes() == 0 && !table.pass_would_close_bar(Slots::NONE);
        is_paid && table.you().hp <= table.tab_in(table.round())
    };
    let views = (0..200).flat_map(|seed| run(Setup::default(), seed).1);
    let table = views.filter_map(|view| view.playing().cloned()).find(is_doomed).unwrap();
    let plan = Plan { selection: Selection::Exchange(Slots::NONE), aim: None };
    assert!(Prompt::of(&table, plan, Met::ALL).notes[1].text.contains("your last HP"));
}

#[test]
fn a_play_that_corners_a_rival_says_what_their_tell_becomes() {
    let setup = Setup { stake: Stake::Two, ..Setup::FIRST };
    let mut checked = 0;
    for table in
        (0..8).flat_map(|seed| run(setup, seed).1).filter_map(|view| view.playing().cloned())
    {
        for prompt in prompts(&table) {
            let Some(Move::Play { slot, target }) = prompt.action else { continue };
            for change in table.tell_changes(slot, target).iter().filter(|it| it.corners) {
                let warning =
                    prompt.notes.iter().find(|it| it.text.starts_with("Cornered: ")).unwrap();
                assert!(warning.text.contains(&format!(
                    "{} becomes {}",
                    change.card.name(),
                    change.number
                )));
                checked += 1;
            }
        }
    }
    assert!(checked > 0);
}
