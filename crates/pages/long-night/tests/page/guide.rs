//! A newcomer who does as the guide says.

use club::Idea;
use game_core::{Level, Match, Options, Seat, Seed};
use long_night::{
    Card, Ending, HandCard, LongNight, Move, Setup, Slots, StreakFit, Table, View, hint,
};
use long_night_page::model::{Met, Plan, Prompt, Selection, Spot, guide};
use shell_model::Billing;

use crate::last_view;

const FACE_UP: &str = "attack,attack,attack,attack,defense,defense,defense,repair,steal,chaos";
/// What three lines hold on a phone.
const LONGEST_PROMPT: usize = 125;

fn setup(lesson: Idea) -> Setup {
    let table = match lesson {
        Idea::Tells => format!("casey,house,100,95,0,{FACE_UP}"),
        Idea::Streak => format!("iris,cafe,140,85,0,{FACE_UP}"),
        Idea::FaceDown => "drew,casino,130,120,0".to_owned(),
        _ => "vega,space,180,138,1".to_owned(),
    };
    let mut setup = Setup::default();
    setup.set("table", &table).unwrap();
    setup
}

fn deal(lesson: Idea, seed: u64) -> Match<LongNight> {
    Match::deal(setup(lesson), Level::Casual, Seed(seed), &mut |_, _| {})
}

/// The first lesson names its cards, so it is given a deal that has them.
fn seeds(lesson: Idea) -> impl Iterator<Item = u64> {
    (0..).filter(move |&seed| {
        let hand = last_view(&deal(lesson, seed)).table.unwrap().hand();
        let holds = |card| hand.iter().flatten().any(|held| held.card.card() == Some(card));
        lesson != Idea::Tells || [Card::Chaos, Card::Defense, Card::Attack].into_iter().all(holds)
    })
}

fn met(lesson: Idea) -> Met {
    Met::of(Some(&Billing { lesson: Some(lesson), ..Billing::default() }))
}

/// Presses what is ringed, and else the biggest card that keeps the streak and draws no warning.
fn turn(lesson: Idea, table: &Table, read: &mut Vec<String>) -> Move {
    let (mut plan, hand) = (Plan::default(), table.hand());
    let appeal = |slot: usize, held: &HandCard, saves_attack: bool| {
        let prompt =
            Prompt::of(table, Plan { selection: Selection::Card(slot), aim: None }, met(lesson));
        let is_safe = prompt.notes.iter().all(|note| !note.text.contains("strikes you"));
        let is_saved = saves_attack && held.card.card() == Some(Card::Attack);
        (is_safe, held.fit != StreakFit::Breaks, !is_saved, held.number.low + held.number.high)
    };
    loop {
        let cue = guide(lesson, table, plan).unwrap_or_default();
        let saves_attack = cue.text.contains("save ATTACK");
        read.push(cue.text);
        match (cue.spot, plan.selection) {
            (Spot::Card(slot), _) if !plan.holds(slot) => plan.touch(slot),
            (Spot::Pass, _) => plan.selection = Selection::Exchange(Slots::NONE),
            (_, Selection::Nothing) => {
                let held =
                    hand.iter().enumerate().filter_map(|(slot, it)| Some((slot, it.as_ref()?)));
                plan.touch(
                    held.max_by_key(|&(slot, held)| appeal(slot, held, saves_attack)).unwrap().0,
                );
            }
            _ => {
                let prompt = Prompt::of(table, plan, met(lesson));
                read.extend(prompt.notes.into_iter().map(|note| note.text));
                return prompt.action.unwrap();
            }
        }
    }
}

/// The view before each move and after the last, and all that was read on the way.
fn sitting(lesson: Idea, seed: u64) -> (Vec<View>, Vec<String>) {
    let mut played = deal(lesson, seed);
    let (mut views, mut read) = (vec![last_view(&played)], Vec::new());
    while let Some(table) = views.last().unwrap().playing() {
        played.play_offered(Seat::PLAYER, turn(lesson, table, &mut read), &mut |_, _| {});
        views.push(last_view(&played));
    }
    (views, read)
}

#[test]
fn following_the_guide_meets_the_idea_and_mostly_wins() {
    let lessons = [
        (Idea::Tells, "tell"),
        (Idea::Streak, "Now ATTACK"),
        (Idea::FaceDown, "walks into it"),
        (Idea::Passing, "Press PASS"),
    ];
    for (lesson, point) in lessons {
        let (mut won, mut taught) = (0, 0);
        for seed in seeds(lesson).take(100) {
            let (views, read) = sitting(lesson, seed);
            won += u32::from(views.last().unwrap().ending() == Some(Ending::Won));
            taught += u32::from(read.iter().any(|text| text.contains(point)));
            for text in read {
                assert!(text.chars().count() <= LONGEST_PROMPT, "{text}");
            }
        }
        println!("{lesson:?}: won {won}, taught {taught}");
        assert!(won >= 50 && taught >= 80, "{lesson:?}: won {won}, taught {taught}");
    }
}

#[test]
fn nothing_speaks_of_a_control_that_is_not_on_show() {
    for lesson in [Idea::Tells, Idea::Streak, Idea::FaceDown] {
        assert!(!met(lesson).passing && met(lesson).streak == (lesson != Idea::Tells));
        for seed in seeds(lesson).take(10) {
            let (views, read) = sitting(lesson, seed);
            let is_unmet = |text: &String| {
                text.contains("PASS") || lesson == Idea::Tells && text.contains("streak")
            };
            assert_eq!(read.into_iter().find(is_unmet), None);
            assert!(
                views.iter().filter_map(hint).all(|hint| matches!(hint.action, Move::Play { .. }))
            );
        }
    }
    assert_eq!(
        [Met::of(None), Met::of(Some(&Billing::default())), met(Idea::Passing)],
        [Met::ALL; 3]
    );
}

#[test]
fn the_first_round_rings_a_card_and_then_the_button() {
    let view = sitting(Idea::Tells, seeds(Idea::Tells).next().unwrap()).0.remove(0);
    let (table, mut plan) = (view.playing().unwrap(), Plan::default());
    let Spot::Card(slot) = guide(Idea::Tells, table, plan).unwrap().spot else { panic!("no card") };
    plan.touch(slot);
    assert_eq!(Prompt::of(table, plan, met(Idea::Tells)).button, "Play CHAOS on Casey");
    assert_eq!(guide(Idea::Tells, table, plan).unwrap().spot, Spot::Confirm);
}

#[test]
fn attack_is_called_for_only_when_no_other_card_would_add_a_step() {
    let mut waits = 0;
    for view in seeds(Idea::Streak).take(30).flat_map(|seed| sitting(Idea::Streak, seed).0) {
        let Some(table) = view.playing() else { continue };
        let text = guide(Idea::Streak, table, Plan::default()).unwrap_or_default().text;
        let adds_a_step = |held: &HandCard| {
            held.card.card() != Some(Card::Attack)
                && ![StreakFit::Breaks, StreakFit::Completes].contains(&held.fit)
        };
        assert!(!(text.contains("Now ATTACK") && table.hand().iter().flatten().any(adds_a_step)));
        waits += usize::from(text.contains("pays more at the top"));
    }
    assert!(waits > 5, "{waits}");
}

#[test]
fn burn_and_last_orders_are_explained_when_they_matter() {
    let mut read = Vec::new();
    for view in seeds(Idea::FaceDown).take(60).flat_map(|seed| sitting(Idea::FaceDown, seed).0) {
        let Some(table) = view.playing() else { continue };
        let picks = (0..table.hand().len()).map(Selection::Card).chain([Selection::Nothing]);
        let cues = picks
            .filter_map(|selection| guide(Idea::FaceDown, table, Plan { selection, aim: None }));
        read.extend(cues.map(|cue| cue.text));
    }
    for rule in
        ["Burn means that this", "Last orders come", "Last orders: from", "REPAIR gives shield"]
    {
        let text = read.iter().find(|text| text.contains(rule)).expect(rule);
        assert!(text.chars().count() <= LONGEST_PROMPT, "{text}");
    }
}
