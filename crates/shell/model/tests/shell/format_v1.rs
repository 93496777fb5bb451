//! What a browser stored in format 1 must open whole, for good. The fixtures are never edited.

use game_core::{Document, Game, Level, Match, Options, Record, Seat, Seed};
use last_hand::{Card, LastHand};
use midnight_table::{MidnightTable, Role, Side};
use shell_model::{
    Choices, End, KeptRecord, Motion, Pace, Preferences, Settings, Storage, StoredOptions,
    Unfinished, is_behind, latest, tidy_saves, upgrade,
};

use crate::browser::{Browser, PlainSave, open};

const LAST_HAND_RECORD: &str = include_str!("../fixtures/v1/last-hand-record.json");
const MIDNIGHT_RECORD: &str = include_str!("../fixtures/v1/midnight-table-record.json");

fn saved<G: Game>(text: &str) -> PlainSave<G> {
    let mut tab = Browser::holding(&format!("nightcap/{}", G::ID), text).tab();
    open(&mut tab).1.unwrap_or_else(|| panic!("set aside: {}", tab.set_aside()[0].cause))
}

fn replayed<G: Game>(document: &Document) -> Match<G> {
    Match::replay(&Record::read(document).unwrap(), &mut |_, _| {}).unwrap()
}

fn downloaded<G: Game>(text: &str) -> Match<G> {
    replayed(&Document::open(text).unwrap())
}

fn events_for_the_player<G: Game>(played: &Match<G>) -> usize {
    let mut count = 0;
    played.replay_events(&mut |game, event| {
        count += game.witness(Seat::PLAYER, &event).iter().count();
    });
    count
}

#[test]
fn an_unfinished_last_hand_match_opens_where_it_was() {
    let save = saved::<LastHand>(include_str!("../fixtures/v1/last-hand.json"));
    let (record, view) = (save.played.record(), save.played.game().view(Seat::PLAYER));
    assert_eq!((record.seed, record.opponents), (Seed(u64::MAX), Level::Expert));
    assert_eq!(view.seats.iter().map(|seat| seat.hp).collect::<Vec<_>>(), [44, 55, 100, 100]);
    let hand = [Card::Trap, Card::Defense, Card::Repair, Card::Steal, Card::Chaos];
    assert_eq!([0, 1, 2, 3, 4].map(|slot| view.hand[slot]), hand);
    assert_eq!((view.round, view.turn), (3, Some(Seat::PLAYER)));
    assert_eq!((save.shown, events_for_the_player(&save.played)), (23, 23));
}

#[test]
fn an_unfinished_midnight_table_match_opens_where_it_was() {
    let save = saved::<MidnightTable>(include_str!("../fixtures/v1/midnight-table.json"));
    let view = save.played.game().view(Seat::PLAYER);
    assert_eq!(view.role, Role::Mafia);
    assert_eq!(view.allies.iter().map(Seat::index).collect::<Vec<_>>(), [6, 7]);
    assert_eq!(
        view.history.alive().iter().map(Seat::index).collect::<Vec<_>>(),
        [2, 3, 4, 5, 6, 7, 8, 9]
    );
    assert_eq!(view.history.speeches().len(), 7);
    // The vote was on screen, and nightfall was still to come.
    assert_eq!((save.shown, events_for_the_player(&save.played)), (12, 14));
}

#[test]
fn an_unfinished_match_gains_its_label_and_loses_nothing() {
    let text = include_str!("../fixtures/v1/last-hand.json");
    let tab = &mut Browser::holding("nightcap/last-hand", text).tab();
    assert!(is_behind(tab, LastHand::MODE));
    tidy_saves::<LastHand, (), ()>(tab, |round| format!("round {round}"));
    assert!(!is_behind(tab, LastHand::MODE));
    assert_eq!(Unfinished::all(tab, LastHand::MODE)[0].how_far, "round 3");
    assert_eq!(
        open(tab).1,
        Some(PlainSave { how_far: "round 3".into(), ..saved::<LastHand>(text) })
    );
}

#[test]
fn downloaded_matches_end_as_they_did() {
    let last_hand = downloaded::<LastHand>(LAST_HAND_RECORD);
    let view = last_hand.game().view(Seat::PLAYER);
    assert_eq!((view.winner(), view.round, view.own().hp), (Some(Seat::PLAYER), 9, 65));

    let midnight = downloaded::<MidnightTable>(MIDNIGHT_RECORD);
    assert_eq!((midnight.game().winner(), midnight.game().round()), (Some(Side::Town), 3));
}

#[test]
fn a_profile_opens_whole() {
    let text = include_str!("../fixtures/v1/profile.json");
    let mut browser = Browser::holding("nightcap/profile", text);
    browser.put("nightcap/record/1898900583938473665", Some(LAST_HAND_RECORD));
    browser.put("nightcap/record/7197744695642221053", Some(MIDNIGHT_RECORD));
    let mut tab = browser.tab();
    upgrade(&mut tab);
    let preferences = Preferences::load(&mut tab);

    let settings =
        Settings { volume: 40, pace: Pace::Normal, motion: Motion::Reduced, ..Settings::default() };
    assert_eq!(preferences.settings(), settings);
    let choices: Choices<midnight_table::Setup, ()> = preferences.choices(MidnightTable::ID);
    let chosen: Vec<_> = choices.list().into_iter().map(|(_, value)| value).collect();
    assert_eq!(chosen, ["10", "mafia", "casual"]);
    assert_eq!(browser.totals(LastHand::ID), [1, 1, 1, 1]);
    assert_eq!(tab.ledger().totals(MidnightTable::ID).len(), 3);

    let [lost, won] = &latest(&mut tab)[..] else { panic!("it holds two matches") };
    assert_eq!([lost.end, won.end], [End::Lost, End::Won]);
    let [lost, won] = [lost, won].map(|it| KeptRecord::open(&browser.tab(), it.id).unwrap());
    assert!(replayed::<MidnightTable>(&lost.document).is_over());
    assert!(replayed::<LastHand>(&won.document).is_over());
    let looks = vec![("avatar", "human".into()), ("environment", "space".into())];
    assert_eq!(won.looks, StoredOptions::listing(looks));
}
