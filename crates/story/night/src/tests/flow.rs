//! The night's own rules: losses, mornings, regard, the notebook and what is refused.

use std::collections::BTreeSet;

use cases::Mark;
use club::Character::{self, Avery, Blair, Casey, Drew, Ellis, Gray, Harper};
use club::Regard;
use game_core::{Game, Level, Match, Options, Seat, Turn};

use super::made_up::MadeUp;
use super::{begin, finished_table, ignore, play_until};
use crate::chapter::SUSPECTS;
use crate::regard::Cause;
use crate::{Chapter, Deed, Ending, Flag, HOUSE, Mode, Mornings, Move, Night, Setup, Stage};
use crate::{Standing, Table, View, has_finished};

const CONCEDE: &[Flag] = &[Flag::Concede, Flag::Return];

fn at_table(chapter: u8, won: bool) -> MadeUp {
    let mut made_up = MadeUp::new(Setup::default(), 7);
    made_up.reach(chapter, won, CONCEDE);
    made_up
}

impl MadeUp {
    fn view(&self) -> View {
        self.night.view(Seat::PLAYER)
    }

    fn knows(&self, who: Character) -> bool {
        self.night.memory.book.contains(who)
    }

    fn standing(&self, who: Character) -> Standing {
        Standing::new(who, &self.night.memory.regards)
    }

    fn then(mut self, won: bool, deeds: &[(Character, Deed)], liked: &[Flag]) -> Self {
        self.finish_table(won, deeds);
        self.read_on(liked);
        self
    }
}

#[test]
fn a_loss_costs_the_morning_unless_the_witness_is_warm_and_still_buys_the_statement() {
    for (won, deeds, knows) in [
        (true, &[][..], true),
        (false, &[], false),
        (false, &[(Harper, Deed::Saved)], true),
        (true, &[(Harper, Deed::Wronged)], true),
    ] {
        let night = at_table(1, true).then(won, deeds, CONCEDE);
        assert_eq!((night.knows(Harper), night.view().heard.len()), (knows, 1));
        assert_eq!(night.night.memory.hints(), u8::from(!won));
    }
}

#[test]
fn a_cold_witness_keeps_their_morning_even_from_a_winner() {
    let mut night = at_table(1, true).then(true, &[(Gray, Deed::Wronged)], CONCEDE);
    night.reach(5, true, CONCEDE);
    let mut night = night.then(true, &[(Gray, Deed::Framed)], CONCEDE);
    night.reach(9, true, CONCEDE);
    assert_eq!((night.standing(Gray).regard, night.knows(Gray)), (Regard::Cold, false));
}

#[test]
fn a_lost_table_offers_one_rematch_on_a_new_deal() {
    let first = at_table(2, true);
    let deal = first.night.rehearsal();
    let second = first.then(false, &[], &[Flag::Rematch]);
    assert_eq!(second.night.chapter().number(), 2);
    assert!(second.night.is_rematch() && second.night.rehearsal() != deal);

    let after = second.then(false, &[], &[Flag::Rematch]);
    assert_eq!((after.night.chapter().number(), after.night.memory.hints()), (3, 2));
    let won = at_table(2, true).then(false, &[], &[Flag::Rematch]).then(true, &[], CONCEDE);
    assert!(won.knows(Casey) && won.view().results == [true, true]);
}

#[test]
fn free_hints_stop_at_three_and_the_last_two_chapters_have_no_rematch() {
    let night = at_table(11, false).then(false, &[], &[Flag::Rematch]);
    assert_eq!((night.night.chapter(), night.night.memory.hints()), (Chapter::LAST, 3));
    let night = night.then(false, &[], &[Flag::Rematch]);
    assert_eq!(night.night.ending(), Some(Ending::LateEdition));
    assert_eq!(night.view().mornings(), 2, "both confess all the same");
}

#[test]
fn a_rematch_neither_undoes_a_betrayal_nor_doubles_a_kindness() {
    for (first, points) in [(Deed::Betrayed, -3), (Deed::Kept, 3)] {
        let night = at_table(5, true).then(false, &[(Blair, first)], &[Flag::Rematch]);
        let night = night.then(true, &[(Blair, Deed::Kept)], CONCEDE);
        assert_eq!(night.standing(Blair).points, points);
    }
}

#[test]
fn selling_blair_warms_drew_and_costs_her_morning_and_she_says_why() {
    let night = at_table(5, true).then(true, &[(Blair, Deed::Betrayed)], CONCEDE);
    let blair = night.standing(Blair);
    assert_eq!((night.standing(Drew).regard, night.knows(Blair)), (Regard::Warm, false));
    assert_eq!(blair.verdict, "Blair is cold.");
    assert_eq!(blair.chief_reason().unwrap().text, "You betrayed her in chapter 5.");
    assert!(blair.chief_reason().unwrap().quote.unwrap().starts_with("I was looking"));
    let seats: Vec<_> = night.night.remarks().iter().map(|(seat, _)| seat.index()).collect();
    let cast = night.night.chapter().cast();
    assert_eq!(seats.iter().map(|seat| cast[seat - 1]).collect::<Vec<_>>(), [Blair, Drew]);
}

#[test]
fn the_page_from_the_ledger_goes_to_ellis_or_to_avery() {
    for (flag, avery, ellis) in [(Flag::Return, 0, 2), (Flag::Share, 2, -2)] {
        let night = at_table(4, false).then(false, &[], &[flag, Flag::Concede]);
        assert_eq!([Avery, Ellis].map(|who| night.standing(who).points), [avery, ellis]);
    }
}

#[test]
fn no_greeting_is_heard_twice() {
    let night = at_table(12, true).night;
    let greetings = &night.memory.greetings;
    assert!(greetings.len() >= 2);
    assert_eq!(greetings.iter().collect::<BTreeSet<_>>().len(), greetings.len());
}

#[test]
fn three_warm_innocents_carry_a_lost_vote_and_warm_culprits_do_not() {
    let culprits = at_table(12, false).night.memory.culprits.unwrap();
    let innocent: Vec<_> = SUSPECTS.into_iter().filter(|who| !culprits.contains(who)).collect();
    let others: Vec<_> = innocent.into_iter().filter(|who| ![Blair, Ellis].contains(who)).collect();
    for (friends, is_carried) in
        [(others[..3].to_vec(), true), ([others[0], culprits[0], culprits[1]].to_vec(), false)]
    {
        let deeds: Vec<_> = friends.into_iter().map(|who| (who, Deed::Saved)).collect();
        let night = at_table(11, false).then(false, &deeds, CONCEDE).then(false, &[], &[]);
        assert_eq!(night.night.winners().contains(Seat::PLAYER), is_carried);
    }
}

#[test]
fn solving_the_murder_pleases_the_innocent_who_were_never_named() {
    let mut played = begin(7);
    play_until(&mut played, Level::Casual, |it| {
        it.chapter().number() == 11 && it.table().is_some()
    });
    let culprits = played.game().notebook.as_ref().unwrap().culprits();
    let innocent: Vec<_> = (0..7).filter(|&seat| !culprits.contains(&SUSPECTS[seat])).collect();
    let wrong = format!("case 0 name {} {}", innocent[0], innocent[1]);
    played.play(Seat::PLAYER, wrong.parse().unwrap(), &mut ignore).unwrap();
    play_until(&mut played, Level::Expert, |night| night.chapter() == Chapter::LAST);
    let cleared = played.game().memory.regards.0.iter().filter(|it| it.cause == Cause::Cleared);
    assert!(cleared.map(|it| it.who).eq(innocent[2..].iter().map(|&seat| SUSPECTS[seat])));
}

#[test]
fn the_guest_book_of_earlier_nights_counts_toward_breakfast() {
    let first = at_table(8, true).night;
    let marks: BTreeSet<_> = first.marks().into_iter().collect();
    assert_eq!((marks.len(), has_finished(&marks)), (7, false));
    let book = Mornings::from_marks(&marks);
    assert_eq!(book, first.memory.book);

    let setup = Setup { book: book.with(Gray), again: false };
    for (setup, ending) in [(setup, Ending::Breakfast), (Setup::default(), Ending::TimePlease)] {
        let mut night = MadeUp::new(setup, 7);
        night.reach(12, false, CONCEDE);
        let night = night.then(true, &[], &[Flag::Time]).night;
        assert_eq!(night.ending(), Some(ending));
        assert!(night.marks().contains(&ending.mark()));
    }
}

#[test]
fn a_setup_reads_back_and_names_a_stranger() {
    let setup = Setup { book: Mornings::default().with(Avery).with(Gray), again: true };
    let mut read = Setup::default();
    setup.list().iter().for_each(|(name, value)| read.set(name, value).unwrap());
    assert_eq!(read, setup);
    let refusal = read.set("book", "avery,vega").unwrap_err().to_string();
    assert!(refusal.starts_with("book can’t be “vega”: it must be avery, blair"), "{refusal}");
    assert_eq!(read, setup);
}

#[test]
fn marks_made_between_tables_are_there_in_chapter_11() {
    let mut played = begin(7);
    play_until(&mut played, Level::Casual, |night| night.chapter().number() == 2);
    let mut notes = played.game().notebook().unwrap().clone();
    let mark = cases::Move::Mark(Seat::new(3), Mark::Mafia);
    notes.play(Seat::PLAYER, mark, &mut ignore).unwrap();
    let turns = played.game().catch_up_notes(notes.record());
    assert_eq!(turns, [Turn { seat: Seat::PLAYER, action: Move::Note(mark) }]);
    played.play(Seat::PLAYER, turns[0].action, &mut ignore).unwrap();
    assert_eq!(played.game().catch_up_notes(notes.record()), []);

    play_until(&mut played, Level::Casual, |it| {
        it.chapter().number() == 11 && it.table().is_some()
    });
    let Some(Table::Case(case)) = played.game().table() else { panic!("chapter 11 is a case") };
    assert_eq!(case.game().view(Seat::PLAYER).marks.0[Seat::new(3)], Mark::Mafia);
    let heard = played.game().view(Seat::PLAYER).heard;
    assert!(heard.is_sorted_by(|earlier, later| earlier.pairs > later.pairs));
    assert_eq!((heard.len(), heard[6].pairs), (7, 1));
}

#[test]
fn a_table_played_on_its_own_page_is_caught_up_with() {
    let mut played = begin(7);
    play_until(&mut played, Level::Casual, |night| night.table().is_some());
    let Some(Table::Standard(table)) = played.game().table() else { panic!("chapter 1 is Mafia") };
    let mut table = table.clone();
    table.play_out(|_| Level::Casual, u32::MAX, &mut ignore);
    for Turn { seat, action } in played.game().catch_up(table.record()) {
        played.play(seat, action, &mut ignore).unwrap();
    }
    assert_eq!(finished_table(played.game()), Some(&Table::Standard(table.clone())));
    assert_eq!(played.game().catch_up(table.record()), []);
}

#[test]
fn going_on_a_line_at_a_time_ends_where_skipping_does() {
    let mut skipped = begin(2);
    play_until(&mut skipped, Level::Casual, |_| false);
    let mut read = begin(2);
    for &Turn { seat, action } in &skipped.record().moves {
        while let Stage::Scene(scene) = read.game().view(Seat::PLAYER).stage
            && scene.onward == Some(Move::Next)
        {
            read.play(Seat::PLAYER, Move::Next, &mut ignore).unwrap();
        }
        // A night that was saved before a line was cut has one `next` too many.
        if matches!(action, Move::Skip | Move::Choose(_)) {
            read.play(Seat::PLAYER, Move::Next, &mut ignore).unwrap();
        }
        read.play(seat, action, &mut ignore).unwrap();
    }
    assert!(read.is_over() && read.game() == skipped.game());
}

#[test]
fn a_move_out_of_place_is_refused_with_its_cause() {
    let refusal = |played: &Match<Night>, seat, text: &str| {
        let action = text.parse::<Move>()?;
        played.clone().play(seat, action, &mut ignore).map_err(|cause| cause.to_string())
    };
    let mut played = begin(7);
    let check = |played: &Match<Night>, cases: &[(Seat, &str, &str)]| {
        for &(seat, text, cause) in cases {
            let message = refusal(played, seat, text).unwrap_err();
            assert!(message.contains(cause), "{text}: {message}");
        }
    };
    let you = Seat::PLAYER;
    check(
        &played,
        &[
            (you, "go on", "waiting for a scene to be read"),
            (you, "choose stay", "this scene has no such choice"),
            (you, "choose wisely", "there is no such choice"),
            (you, "note undo", "takes no marks now"),
            (you, "deal 70000", "from 0 to 65535"),
            (you, "dance", "a move begins with go on"),
            (HOUSE, "deal 1", "not that seat’s turn"),
        ],
    );
    play_until(&mut played, Level::Casual, |night| night.table().is_some());
    assert_eq!(
        played.game().view(you).stage,
        Stage::Table { mode: Mode::Standard, is_over: false }
    );
    check(
        &played,
        &[
            (you, "go on", "waiting for a move at the table"),
            (you, "case 0 undo", "another game"),
            (you, "standard 2 vote 1", "not that seat’s turn"),
        ],
    );
    play_until(&mut played, Level::Casual, |night| night.chapter().number() == 2);
    check(&played, &[(you, "note name 1 2", "only marks"), (you, "skip", "waiting for “go on”")]);
    play_until(&mut played, Level::Casual, |_| false);
    check(&played, &[(you, "go on", "the night is over")]);
}

#[test]
fn a_night_whose_deals_were_never_rehearsed_plays_to_its_end_and_replays() {
    for (seed, number) in [(1, u16::MAX), (u64::MAX, 40_000)] {
        let mut played = begin(seed);
        while let Some(seat) = played.game().to_act().first() {
            let action = match played.game().rehearsal() {
                Some(_) => Move::Deal(number),
                None => played.bot_move(seat, Level::Random),
            };
            played.play(seat, action, &mut ignore).unwrap();
        }
        assert!(played.game().ending().is_some());
        assert_eq!(Match::replay(played.record(), &mut ignore).unwrap().game(), played.game());
    }
}
