//! A night of one table.

use game_core::{Document, Options, Record, Transcribe};

use super::*;
use crate::{Ending, Move, Phase, Review, Room};

const TEN: &str = "attack,attack,attack,attack,attack,defense,defense,repair,steal,chaos";

fn single(table: &str) -> Setup {
    let mut setup = Setup::default();
    setup.set("table", table).unwrap();
    setup
}

fn played_out(table: &str, seed: u64) -> Match<LongNight> {
    let mut played = begin(single(table), seed);
    played.play_out(|_| Level::Casual, 1, &mut |_, _| {});
    played
}

#[test]
fn it_opens_at_the_table_that_was_asked_for() {
    let view = begin(single(&format!("drew,cafe,130,80,2,{TEN}")), 1).game().view(YOU);
    let table = view.playing().unwrap();
    assert_eq!((table.rival_in(FIRST), table.rival_in(SECOND)), (Some(Rival::Drew), None));
    assert_eq!((table.standing(FIRST).hp, table.opponent(FIRST).power), (130, 80));
    assert_eq!((view.room(), table.you().hp, table.bet()), (Room::Cafe, 100, None));
    assert_eq!(table.free_passes(), 2);
    let held: Vec<_> = view.kit.deck.iter().map(|card| card.design.id()).collect();
    assert_eq!(held.join(","), TEN);
    assert!(!view.has_chips() && view.sets.is_empty() && !view.earns_level());
}

#[test]
fn it_ends_with_that_table_and_pays_nothing() {
    let won = played_out("casey,space,60,40,1", 1);
    let view = won.game().view(YOU);
    assert_eq!((view.phase, view.kit.chips), (Phase::Over(Ending::Won), 0));
    assert_eq!(view.kit.hp, view.table.unwrap().you().hp);
    let told = LongNight::transcript(&won);
    assert!(told.ends_with("You win the table.\n") && !told.contains("stake"), "{told}");

    let lost = played_out("vega,house,999,300,1", 1).game().view(YOU);
    assert!(matches!(lost.ending(), Some(Ending::Lost { .. })));
}

#[test]
fn its_review_has_every_turn() {
    let played = played_out("iris,cafe,140,70,1", 2);
    let [table] = &Review::of(&played).tables[..] else { panic!("one table was played") };
    let moves: Vec<Move> = played.record().moves.iter().map(|turn| turn.action).collect();
    assert_eq!(table.turns.iter().map(|turn| turn.action).collect::<Vec<_>>(), moves);
}

#[test]
fn its_record_replays_and_no_other_names_a_table() {
    for table in ["iris,cafe,140,70,1".to_owned(), format!("casey,house,72,60,1,{TEN}")] {
        let played = played_out(&table, 3);
        let text = played.record().to_compact_text();
        assert!(text.contains(&format!(r#""table":"{table}""#)), "{text}");
        let record = Record::read(&Document::from_json(text.parse().unwrap()).unwrap()).unwrap();
        assert_eq!(Match::replay(&record, &mut |_, _| {}).unwrap(), played);
    }
    assert!(Setup::default().list().iter().all(|&(name, _)| name != "table"));
}

#[test]
fn a_bad_table_is_refused_with_its_cause() {
    let causes = [
        ("casey,house,72", "a rival, a room, HP, power and free passes"),
        ("casey,house,72,60,1,attack", "ten cards or none"),
        ("nobody,house,72,60,1", "rival can’t be “nobody”"),
        ("casey,attic,72,60,1", "house, cafe, casino or space"),
        ("casey,house,72,60,9", "0 to 3"),
        ("casey,house,0,60,1", "1 to 999"),
        ("casey,house,72,4000000000,1", "10 to 300"),
        ("casey,house,72,60,1,joker", "card can’t be “joker”"),
    ];
    for (table, cause) in causes {
        let mut setup = Setup::default();
        let refusal = setup.set("table", table).unwrap_err().to_string();
        assert!(refusal.contains(cause) && setup == Setup::default(), "{refusal}");
    }
}
