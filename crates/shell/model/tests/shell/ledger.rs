use game_core::{Game, Record, Seat};
use last_hand::LastHand;
use midnight_table::MidnightTable;
use shell_model::{Credit, End, Group, KeptRecord, SaveSlot, Storage, latest, make_way};

use crate::browser::{Browser, MODE, PlainSave, credit, duel, end, finish, played, write};

#[test]
fn a_loss_ends_a_streak_and_the_best_one_stays() {
    let browser = Browser::default();
    let tab = &mut browser.tab();
    for (time, won) in (0..).zip([true, true, true, false, true]) {
        end(tab, &duel(time, won), time);
    }
    assert_eq!(browser.totals(MODE), [5, 4, 1, 3]);
    let totals = tab.ledger().totals(MODE);
    assert_eq!((&totals[1].group, totals[1].wins), (&Group::Opponents("casual".into()), 4));
    assert_eq!(tab.ledger().totals("midnight-table"), []);
}

#[test]
fn an_arranged_table_earns_nothing_whether_it_is_won_or_put_down() {
    let browser = Browser::default();
    let tab = &mut browser.tab();
    let arranged = |played: &_| Credit { is_practice: true, ..credit::<LastHand>(played) };
    SaveSlot::claim(tab, MODE).finish(tab, &duel("won", true), arranged, 1).unwrap();
    write(tab, &played::<LastHand>(1, 1));
    make_way::<LastHand, (), ()>(tab, None, |_| {}, arranged, 2);

    let ledger = tab.ledger();
    assert!(ledger.sittings(MODE).iter().map(|it| it.end).eq([End::Practice, End::PutDown]));
    assert!(ledger.marks(MODE).is_empty() && !ledger.has_trophy(MODE, "played"));
    assert_eq!(ledger.totals(MODE), []);
}

#[test]
fn a_match_is_counted_once() {
    let browser = Browser::default();
    end(&mut browser.tab(), &duel("a", false), 1);
    end(&mut browser.tab(), &duel("a", true), 2);
    assert_eq!(browser.totals(MODE), [1, 0, 0, 0]);
}

#[test]
fn roles_have_totals_that_add_up_to_the_whole() {
    let tab = &mut Browser::default().tab();
    (0..40).for_each(|seed| finish::<MidnightTable>(tab, seed));
    let by_role = tab.ledger().totals("midnight-table").split_off(2);
    let roles = ["detective", "doctor", "mafia", "townsperson"].map(|it| Group::Role(it.into()));
    assert_eq!(by_role.iter().map(|it| it.group.clone()).collect::<Vec<_>>(), roles);
    assert_eq!(by_role.iter().map(|it| it.matches).sum::<u32>(), 40);
}

#[test]
fn the_last_fifty_matches_stay_whole_and_what_older_ones_earned_outlives_them() {
    let browser = Browser::default();
    let tab = &mut browser.tab();
    (1..=60).for_each(|seed| finish::<LastHand>(tab, seed));

    let ids: Vec<_> = latest(tab).iter().map(|it| it.id.to_owned()).collect();
    assert_eq!((ids.len(), &*ids[0], &*ids[49]), (50, "60", "11"));
    let oldest = Record::read(&KeptRecord::open(tab, "11").unwrap().document).unwrap();
    assert_eq!(&oldest, played::<LastHand>(11, u32::MAX).played.record());
    assert!(KeptRecord::open(tab, "10").is_err(), "its record has been removed");
    assert_eq!((browser.totals(MODE)[0], tab.ledger().marks(MODE).len()), (60, 60));
    assert!(tab.ledger().has_trophy(MODE, "played"));
}

#[test]
fn what_a_sitting_was_first_to_earn_is_known_after_a_reload() {
    let browser = Browser::default();
    (1..=2).for_each(|seed| finish::<LastHand>(&mut browser.tab(), seed));
    end(
        &mut browser.tab(),
        &PlainSave { id: "again".into(), ..played::<LastHand>(2, u32::MAX) },
        3,
    );
    let mut tab = browser.tab();
    let ledger = tab.ledger();
    assert_eq!(["1", "2"].map(|id| ledger.is_first_with(MODE, id, "played")), [true, false]);
    assert_eq!(ledger.marks_without(MODE, "2"), ["seed/1".to_owned()].into());
    assert_eq!(ledger.marks_without(MODE, "again"), ledger.marks(MODE));
}

#[test]
fn a_match_that_is_put_down_keeps_its_marks_and_counts_only_if_it_was_decided() {
    let put_down = |save: &PlainSave<MidnightTable>| {
        let browser = Browser::default();
        let tab = &mut browser.tab();
        write(tab, save);
        make_way::<MidnightTable, (), ()>(tab, None, game_core::Match::play_opponents, credit, 0);
        assert_eq!(browser.get("nightcap/midnight-table"), None);
        assert_eq!(tab.ledger().marks(MidnightTable::MODE).len(), 1);
        let end = tab.ledger().sittings(MidnightTable::MODE)[0].end;
        (end == End::PutDown, browser.totals(MidnightTable::MODE)[0])
    };
    let mut after_one_round = (0..).map(|seed| played::<MidnightTable>(seed, 1));
    let watching = after_one_round.find(|save| !save.played.game().view(Seat::PLAYER).is_alive());
    assert_eq!(put_down(&played(1, u32::MAX)), (false, 1));
    assert_eq!(put_down(&watching.unwrap()), (false, 1));
    assert_eq!(put_down(&played(1, 0)), (true, 0));
}

#[test]
fn a_tab_follows_what_another_adds_and_what_the_browser_clears() {
    let mut browser = Browser::default();
    let (here, there) = (&mut browser.tab(), &mut browser.tab());
    for seed in 1..=4 {
        finish::<LastHand>(if seed % 2 == 0 { here } else { there }, seed);
    }
    assert_eq!([&mut *here, there].map(|tab| tab.ledger().marks(MODE).len()), [4, 4]);
    browser.put("nightcap/ledger/0", None);
    assert!(!here.ledger().has_played(MODE));
}

#[test]
fn a_damaged_line_costs_only_itself_and_a_backup_brings_it_back() {
    let mut browser = Browser::default();
    (1..=3).for_each(|seed| finish::<LastHand>(&mut browser.tab(), seed));
    let (file, page) = (browser.backup(), browser.get("nightcap/ledger/0").unwrap());
    let cut_off = &page[..page.len() - 5];
    browser.put("nightcap/ledger/0", Some(cut_off));
    finish::<LastHand>(&mut browser.tab(), 4);
    assert_eq!((browser.totals(MODE)[0], browser.tab().ledger().damaged()), (3, 1));
    assert!(browser.get("nightcap/ledger/0").unwrap().starts_with(cut_off));
    browser.restore(&file);
    assert_eq!(browser.totals(MODE)[0], 4);
}

/// The smallest quota is Safari's 5 MB, at two bytes a character.
#[test]
fn twenty_thousand_sittings_take_under_two_million_characters_and_one_more_writes_one_page() {
    let one = Browser::default();
    let save = PlainSave { id: "0123456789abc".into(), ..played::<MidnightTable>(1, u32::MAX) };
    finish::<MidnightTable>(&mut one.tab(), 1);
    end(&mut one.tab(), &save, 1_800_000_000_000);
    let line = one.get("nightcap/ledger/0").unwrap().lines().nth(1).unwrap().to_owned() + "\n";
    let lines = (0..20_000).map(|number| line.replace(&save.id, &format!("{number:013x}")));

    let browser = Browser::default();
    browser.restore(&Browser::holding("nightcap/ledger/0", &lines.collect::<String>()).backup());
    let before = browser.entries();
    assert!(before.values().map(String::len).sum::<usize>() < 2_000_000);
    finish::<MidnightTable>(&mut browser.tab(), 2);
    let written = browser.entries().into_iter().filter(|(key, text)| before.get(key) != Some(text));
    assert!(written.map(|(_, text)| text.len()).sum::<usize>() < 50_000);
    assert_eq!(browser.totals(MidnightTable::MODE)[0], 20_001);
}
