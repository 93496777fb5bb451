//! The totals of format 2 become starting balances, and its backups count nothing twice.

use std::collections::BTreeMap;

use game_core::Game;
use last_hand::LastHand;
use serde_json::{Value, json};
use shell_model::{
    Preferences, Storage, Unfinished, UtcDay, credit_old_matches, is_behind, latest, needs_upgrade,
    upgrade,
};

use crate::browser::{Browser, MODE, MODES, credit, daily, duel, end, played, write};

const BACKUP: &str = include_str!("../fixtures/v2/backup.json");

fn released_browser() -> Browser {
    let entries = serde_json::from_str(include_str!("../fixtures/v2/storage.json"));
    let (entries, mut browser): (BTreeMap<String, String>, _) =
        (entries.unwrap(), Browser::default());
    for (name, text) in entries {
        browser.put(&format!("nightcap/{name}"), Some(&text));
    }
    browser
}

fn played_of([matches, wins]: [u32; 2], recent: &[Value]) -> Value {
    let all = json!({
        "game": MODE, "group": "all", "matches": matches, "wins": wins, "streak": 1, "best_streak": 2,
    });
    json!({ "recent": recent, "tallies": [all] })
}

/// A backup in format 2 of the browser `device`, whose `totals` include the `shares` of others.
fn older_backup(device: &str, totals: [u32; 2], shares: &[(&str, [u32; 2])]) -> Value {
    let from_others: Value = shares.iter().map(|&(name, it)| (name, played_of(it, &[]))).collect();
    json!({
        "format": "nightcap-backup", "version": 2, "records": {}, "unfinished": {}, "set_aside": [],
        "profile": { "version": 1, "history": played_of(totals, &[]) },
        "progress": {
            "version": 2, "modes": {}, "credited": {}, "tips_given": ["storage"], "tips_off": false,
            "shares": { "device": device, "from_others": from_others, "travelling": [] },
        },
    })
}

fn upgraded(backup: &Value) -> Browser {
    let mut browser = Browser::holding("nightcap/profile", &backup["profile"].to_string());
    browser.put("nightcap/progress", Some(&backup["progress"].to_string()));
    upgrade(&mut browser.tab());
    browser
}

#[test]
fn a_released_browser_and_its_backup_give_the_same_and_together_no_more() {
    let (browser, elsewhere) = (released_browser(), Browser::default());
    assert!(needs_upgrade(&browser.tab()));
    upgrade(&mut browser.tab());
    assert!(!needs_upgrade(&browser.tab()));
    assert_eq!((browser.restore(BACKUP).matches, elsewhere.restore(BACKUP).matches), (0, 3));

    for browser in [browser, elsewhere] {
        let totals = ["long-night", "after-hours", "cases"].map(|mode| browser.totals(mode));
        assert_eq!(totals, [[1, 0, 0, 0], [1, 1, 1, 1], [1, 1, 1, 1]]);
        let tab = &mut browser.tab();
        assert!(tab.ledger().has_trophy("after-hours", "clean-sweep"));
        assert_eq!(tab.ledger().marks("long-night").len(), 9);
        let latest: Vec<_> =
            latest(tab).iter().map(|it| (it.summary.to_owned(), it.round)).collect();
        assert_eq!((latest.len(), &latest[2]), (3, &("Won 1 of 12 tables".to_owned(), 2)));
        assert_eq!(MODES.iter().flat_map(|mode| Unfinished::all(tab, mode)).count(), 4);
    }
}

#[test]
fn with_no_room_for_the_ledger_the_old_entries_stay() {
    let browser = released_browser();
    browser.set_full(true);
    let mut tab = browser.tab();
    upgrade(&mut tab);
    assert_eq!(tab.ledger().totals("cases")[0].wins, 1);

    browser.set_full(false);
    upgrade(&mut browser.tab());
    assert_eq!(browser.totals("cases"), [1, 1, 1, 1]);
}

#[test]
fn each_browsers_share_is_counted_once_at_its_largest() {
    let here = upgraded(&older_backup("a", [10, 6], &[("b", [3, 1])]));
    assert_eq!(here.totals(MODE), [10, 6, 1, 2]);
    end(&mut here.tab(), &duel("new", true), 5);
    let backups = [
        (older_backup("a", [4, 4], &[]), [11, 7]),
        (older_backup("b", [12, 7], &[("a", [7, 5])]), [13, 8]),
        (older_backup("c", [4, 1], &[("b", [3, 1])]), [14, 8]),
    ];
    for (backup, totals) in backups.iter().chain(&backups[2..]) {
        here.restore(&backup.to_string());
        assert_eq!(&here.totals(MODE)[..2], totals);
    }
    assert_eq!(here.totals(MODE)[2], 2);
}

#[test]
fn a_match_that_travelled_and_ended_in_the_older_format_is_over_and_counts_once() {
    let here = Browser::default();
    end(&mut here.tab(), &duel("ended", true), 5);
    write(&mut here.tab(), &played::<LastHand>(7, 1));
    let backup = older_backup("a", [2, 1], &[("ended", [1, 1]), ("7", [1, 0])]);
    assert_eq!(here.restore(&backup.to_string()).ended_elsewhere, [MODE]);
    assert_eq!(here.totals(MODE)[..2], [2, 1]);
}

#[test]
fn dailies_outlive_their_records_and_get_no_second_go() {
    let mut backup = older_backup("a", [1, 1], &[]);
    let dailies = json!({ "100": { "id": "old", "won": true, "summary": "Won" } });
    backup["progress"]["modes"][MODE] = json!({ "trophies": [], "marks": [], "dailies": dailies });
    let here = Browser::default();
    end(&mut here.tab(), &daily(duel("new", false), 100, 100), 0);
    here.restore(&backup.to_string());
    assert_eq!(here.tab().ledger().dailies(MODE).on(UtcDay(100)).unwrap().summary, "Won");
    assert_eq!(here.totals(MODE)[..2], [1, 1]);
}

#[test]
fn matches_from_before_any_credit_earn_it_and_a_daily_gets_its_date_from_its_seed() {
    let day = UtcDay(20_812);
    let mut browser = Browser::default();
    let listed = [(2, day.seed(MODE).0), (1, 1)].map(|(id, seed)| {
        let record = played::<LastHand>(seed, u32::MAX).played.record().to_text();
        browser.put(&format!("nightcap/record/{id}"), Some(&record));
        json!({
            "id": id.to_string(), "game": LastHand::MODE, "daily": id == 2, "ended_unix_ms": id,
            "opponents": "casual", "players": 2, "rounds": 9, "won": true,
        })
    });
    let profile = json!({ "version": 1, "history": played_of([2, 2], &listed) });
    browser.put("nightcap/profile", Some(&profile.to_string()));
    let tab = &mut browser.tab();
    upgrade(tab);
    assert!(is_behind(tab, MODE));

    credit_old_matches::<LastHand>(tab, credit);
    assert!(!is_behind(tab, MODE));
    assert_eq!((latest(tab).len(), browser.totals(MODE)[0]), (2, 2));
    let ledger = tab.ledger();
    assert_eq!(["1", "2"].map(|id| ledger.is_first_with(MODE, id, "played")), [true, false]);
    assert_eq!(ledger.dailies(MODE).on(day).unwrap().summary, format!("on {}", day.seed(MODE)));
}

#[test]
fn the_warning_of_deletion_stays_with_the_browser_that_gave_it() {
    let (backup, elsewhere) = (older_backup("a", [1, 1], &[]), Browser::default());
    let here = upgraded(&backup);
    elsewhere.restore(&backup.to_string());
    elsewhere.restore(&here.backup());
    let was_warned = |browser: Browser| Preferences::load(&mut browser.tab()).warned_of_deletion;
    assert_eq!([here, elsewhere].map(was_warned), [true, false]);
}

#[test]
fn progress_that_was_set_aside_as_newer_comes_back() {
    let mut browser = released_browser();
    let text = browser.get("nightcap/progress");
    let shelf = json!([{ "name": "progress", "cause": "it is newer", "text": text }]);
    browser.put("nightcap/set-aside", Some(&shelf.to_string()));
    browser.put("nightcap/progress", None);
    let tab = &mut browser.tab();
    upgrade(tab);
    assert_eq!((tab.ledger().marks("long-night").len(), tab.set_aside()), (9, vec![]));
}
