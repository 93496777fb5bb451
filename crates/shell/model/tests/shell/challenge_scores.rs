//! Answering a challenge: its place in a save, the parting, and the score against each name.

use std::cmp::Ordering;

use game_core::{Game, Level, Match, Seat, Seed};
use last_hand::{LastHand, Move};
use shell_model::{
    Challenge, Contest, Decision, KeptRecord, Pip, Showing, UtcDay, make_way, settle,
    share_address, shared_text,
};

use crate::browser::{Browser, MODE, PlainSave, credit, daily, duel, end, open, showing, write};

/// The duel of `save`, lost by passing every turn.
fn thrown(save: &PlainSave<LastHand>) -> Match<LastHand> {
    let record = save.played.record();
    let mut played = Match::deal(record.setup, Level::Casual, record.seed, &mut |_, _| {});
    while !played.is_over() {
        played.play_offered(Seat::PLAYER, Move::Pass, &mut |_, _| {});
        played.play_opponents();
    }
    played
}

fn sent(played: &Match<LastHand>, name: &str, sitting: &str) -> Challenge {
    let unsigned =
        Challenge::of(played.record(), share_address(played.record()), sitting.into(), 0);
    Challenge { name: name.to_owned(), ..unsigned }
}

/// A duel that the player wins, against a friend who threw it.
fn answer(id: &str, name: &str, sitting: &str) -> PlainSave<LastHand> {
    let save = duel(id, true);
    PlainSave { challenge: sent(&thrown(&save), name, sitting).address().ok(), ..save }
}

fn scores(browser: &Browser) -> Vec<String> {
    browser.tab().ledger().scores().iter().map(|it| format!("{}: {}", it.name, it.text())).collect()
}

#[test]
fn each_name_has_a_score_and_the_totals_count_only_sittings() {
    let browser = Browser::default();
    end(&mut browser.tab(), &answer("1", "Ann", "a"), 1);
    let lost = duel("2", false);
    let level = PlainSave { challenge: sent(&lost.played, "ann", "b").address().ok(), ..lost };
    end(&mut browser.tab(), &level, 2);
    let mut hinted = PlainSave {
        id: "3".into(),
        challenge: sent(&level.played, "Bo", "c").address().ok(),
        ..level
    };
    hinted.note_hint();
    hinted.note_hint();
    end(&mut browser.tab(), &hinted, 3);

    assert_eq!(scores(&browser), ["Bo: 1 lost", "ann: 1 won, 1 drawn"]);
    assert_eq!(browser.totals(MODE), [3, 1, 0, 1]);
    let kept = KeptRecord::dealt_from(&mut browser.tab(), MODE, hinted.played.record().seed);
    assert_eq!(kept.iter().map(|it| (&*it.id, it.hints)).collect::<Vec<_>>(), [("2", 0), ("3", 1)]);
    assert!(KeptRecord::dealt_from(&mut browser.tab(), MODE, Seed(u64::MAX)).is_empty());
}

#[test]
fn neither_another_go_nor_ones_own_link_pads_a_score() {
    let browser = Browser::default();
    end(&mut browser.tab(), &answer("1", "Ann", "a"), 1);
    for (id, name, sitting) in
        [("2", "Ann", "a"), ("3", "Annie", "a"), ("4", "ANN", "b"), ("5", "Me", "1")]
    {
        end(&mut browser.tab(), &answer(id, name, sitting), 2);
    }
    settle(&mut browser.tab(), MODE, &sent(&duel(0, true).played, "Ann", "c"), Ordering::Less, 3);
    assert_eq!(scores(&browser), ["Ann: 1 won"]);
}

#[test]
fn joined_browsers_agree_and_count_a_link_once() {
    let (phone, laptop) = (Browser::default(), Browser::default());
    end(&mut phone.tab(), &answer("1", "Ann", "a"), 1);
    end(&mut laptop.tab(), &answer("2", "Ann", "a"), 2);
    end(&mut laptop.tab(), &answer("3", "Me", "1"), 3);
    end(&mut laptop.tab(), &answer("4", "Bo", "b"), 4);
    phone.restore(&laptop.backup());
    laptop.restore(&phone.backup());
    assert_eq!(scores(&phone), ["Bo: 1 won", "Ann: 1 won"]);
    assert_eq!(scores(&laptop), scores(&phone));
}

#[test]
fn a_challenge_stays_with_its_sitting_through_a_backup_and_counts_only_at_the_end() {
    let (phone, laptop) = (Browser::default(), Browser::default());
    let mut save = answer("1", "Ann", "a");
    let whole = save.played.clone();
    save.played =
        Match::deal(whole.record().setup, Level::Casual, whole.record().seed, &mut |_, _| {});
    write(&mut laptop.tab(), &PlainSave { challenge: None, ..save.clone() });
    write(&mut phone.tab(), &save);
    laptop.restore(&phone.backup());
    assert_eq!(open::<LastHand>(&mut laptop.tab()).1.as_ref(), Some(&save));

    make_way::<LastHand, (), ()>(&mut phone.tab(), None, |_| {}, credit, 1);
    assert!(scores(&phone).is_empty());
    write(&mut laptop.tab(), &PlainSave { played: whole, ..save });
    make_way::<LastHand, (), ()>(&mut laptop.tab(), None, |_| {}, credit, 1);
    assert_eq!(scores(&laptop), ["Ann: 1 won"]);
}

#[test]
fn two_players_part_at_their_first_different_choice() {
    let contest = Contest::<LastHand> {
        ranking: "",
        showing,
        is_decision: |_| true,
        describe: |before, action| Decision {
            when: before.game().round().to_string(),
            what: action.to_string(),
        },
    };
    let save = duel(1, true);
    let (ours, theirs) = (save.played.record(), thrown(&save));
    let first_card = ours
        .moves
        .iter()
        .position(|it| it.seat == Seat::PLAYER && it.action != Move::Pass)
        .unwrap();
    let parting = contest.parting(ours, theirs.record()).unwrap();
    assert_eq!(parting[0].when, (first_card / 2 + 1).to_string());
    assert_eq!(
        parting.map(|it| it.what),
        [ours.moves[first_card].action.to_string(), "pass".into()]
    );
    assert_eq!(contest.parting(ours, ours), None);
}

#[test]
fn a_shared_result_has_the_name_the_title_a_row_and_the_link() {
    let row =
        vec![Pip::of_health(67, 100), Pip::of_health(66, 100), Pip::of_health(33, 100), Pip::Won];
    let showing =
        Showing { result: "Won in round 3".into(), row, hints: Some(1), ..Showing::default() };
    assert_eq!(
        shared_text("LAST HAND", &showing.boast(), &showing.symbols(), "https://example.com/#/"),
        "Nightcap · LAST HAND\nWon in round 3. 1 hint. Can you do better?\n🟩🟨🟥🏆\nhttps://example.com/#/"
    );
    let browser = Browser::default();
    end(&mut browser.tab(), &daily(duel(1, false), 5, 5), 1);
    assert_eq!(browser.tab().ledger().dailies(MODE).on(UtcDay(5)).unwrap().symbols, "🟩❌");
}
