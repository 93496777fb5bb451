//! What the player is offered to say, what it does, and how the room is read.

use game_core::Level::{Casual, Expert};
use game_core::{Game, Seat, Seats};
use midnight_table::{Disproof, Exposure, Mood, Move, Narrator, Refusal, Reply, Statement, Verb};

use crate::support::{Table, chatty_matches, log, seats};

/// Day 1, after Gray's death. The Detective has found nothing.
fn morning() -> Table {
    Table::new("TMMSDTTT").night(7, 4, 4).clone()
}

/// Day 2 at ten seats. Blair and Finch spared Avery, a Mafia. Drew voted for Harper, since killed.
fn second_day() -> Table {
    let mut table = Table::new("TMMMSDTTTT");
    table.night(9, 5, 7).vote(|seat| [1, 6, 7, 1, 8, 1, 7, 1, 1][seat]).night(8, 5, 5);
    table
}

fn statement(text: &str) -> Statement {
    let Ok(Move::Say(statement)) = text.parse() else { panic!("{text}") };
    statement
}

#[test]
fn the_most_telling_facts_are_offered_first_and_the_bare_accusation_last() {
    let offered = |table: &Table| {
        let choices = table.view(0).choices(Verb::Accuse, Seat::new(2)).into_iter();
        choices.map(|choice| format!("{} | {}", choice.label, choice.note)).collect::<Vec<_>>()
    };
    let mut table = second_day();
    let spared = "Blair voted to spare Avery, and Avery was Mafia. | Day 1 · ";
    assert_eq!(offered(&table), [&format!("{spared}nobody has said this yet"), "No reason | "]);
    table.say(7, "accuse 2 spared 1").say(2, "accuse 5");
    let hounds = "Blair is pushing to get Ellis out. | Day 2 · nobody has said this yet";
    assert_eq!(offered(&table), [hounds, &format!("{spared}Gray has said this"), "No reason | "]);
}

#[test]
fn a_preview_is_the_very_line_that_the_log_gets() {
    for played in chatty_matches(20) {
        let mut narrator = Narrator::default();
        played.replay_events(&mut |game, event| {
            let Some(seen) = game.witness(Seat::PLAYER, &event) else { return };
            let preview = match seen {
                midnight_table::Seen::Said(said) if said.speaker == Seat::PLAYER => {
                    Some(narrator.preview(said.statement))
                }
                midnight_table::Seen::Whispered { whisper, .. } => {
                    Some(narrator.preview_whisper(whisper))
                }
                _ => None,
            };
            let lines = narrator.tell(&seen);
            assert!(preview.is_none_or(|preview| preview == lines[0].headline));
        });
    }
}

#[test]
fn a_telling_fact_draws_more_votes_at_either_level_and_a_common_one_no_more() {
    for level in [Casual, Expert] {
        let votes = |said, ballot| second_day().say(0, said).open_voting().rate(level, 7, ballot);
        let (argued, bare) = (votes("accuse 4 spared 1", "vote 4"), votes("accuse 4", "vote 4"));
        assert!(argued > bare + 0.05, "{level:?}: {argued} against {bare}");
        assert_eq!(votes("accuse 3 quiet", "vote 3"), votes("accuse 3", "vote 3"));
    }
}

#[test]
fn the_accused_concedes_a_deed_rebuts_a_guess_or_turns_the_charge_back() {
    let answer = |charge, accused, answer| {
        log(&second_day().say(0, charge).say(accused, answer).0).pop().unwrap()
    };
    assert_eq!(answer("accuse 6 spared 1", 6, "defend 6").kind.reply(), Some(Reply::Concedes));
    assert_eq!(answer("accuse 6 calm", 6, "defend 6").kind.reply(), Some(Reply::Rebuts));
    assert_eq!(answer("accuse 6", 6, "defend 6").kind.reply(), None);
    let mut table = second_day();
    table.say(2, "accuse 6 spared 1").say(6, "accuse 2 spared 1");
    assert_eq!(log(&table.0).pop().unwrap().gist, "Turns it back");
}

#[test]
fn so_did_you_needs_an_accuser_who_did_the_like_and_weakens_their_case() {
    let mut table = second_day();
    assert_eq!(
        table.give_floor(0).clone().play(0, "so-did-you 2 spared 1"),
        Err(Refusal::Unfounded)
    );
    let mut table = second_day();
    table.say(2, "accuse 6 spared 1").say(7, "accuse 4 spared 1");
    assert_eq!(table.view(0).subjects(Verb::SoDidYou), seats([2]));
    let votes = |table: &mut Table| table.open_voting().rate(Casual, 5, "vote 2");
    assert!(votes(table.clone().say(0, "so-did-you 2 spared 1")) > 1.5 * votes(&mut table));
}

#[test]
fn an_accusation_with_no_reason_to_give_counts_for_less_or_is_taken_back() {
    let votes = |table: &mut Table| table.open_voting().rate(Casual, 4, "vote 5");
    let accused = || morning().say(3, "accuse 5").say(5, "defend 5").clone();
    assert_eq!(morning().give_floor(0).play(0, "why 3"), Err(Refusal::Unfounded));
    assert_eq!(accused().say(0, "why 3").rate(Casual, 3, "accuse 5"), 1.0);
    assert!(votes(accused().say(0, "why 3").say(3, "accuse 5")) < votes(&mut accused()));
    let mut timid = morning();
    timid.say(6, "accuse 5").say(5, "defend 5").say(0, "why 6");
    assert_eq!(timid.rate(Casual, 6, "remark unsure"), 1.0);
    assert_eq!(timid.say(6, "remark unsure").game().history().leanings().of(Seat::new(6)), None);
}

#[test]
fn a_power_hides_its_role_when_asked_unless_two_voices_are_against_it() {
    for level in [Casual, Expert] {
        assert_eq!(morning().say(0, "ask-role 4").rate(level, 4, "remark refusal"), 1.0);
        let plain = morning().say(0, "ask-role 5").rate(level, 5, "remark refusal");
        assert!((0.2..0.8).contains(&plain), "a refusal proves nothing");
        let mut pressed = morning();
        pressed.say(1, "accuse 4").say(2, "accuse 4").say(0, "ask-role 4");
        assert_eq!(pressed.rate(level, 4, "claim doctor"), 1.0);
    }
}

#[test]
fn a_call_to_vote_makes_the_table_declare_and_is_made_once_a_day() {
    for level in [Casual, Expert] {
        let mut table = morning();
        let leanings = table.say(0, "rally 5").let_talk(level).game().history().leanings();
        assert!(leanings.tally().iter().map(|(_, against)| against.len()).sum::<usize>() >= 4);
        assert_eq!(table.play(0, "rally 6"), Err(Refusal::AlreadySaid));
    }
}

#[test]
fn a_request_draws_the_doctor_and_puts_off_the_mafia() {
    for level in [Casual, Expert] {
        let tonight = |table: &mut Table, seat| table.tie().rate(level, seat, "target 5");
        assert!(tonight(morning().say(0, "guard 5"), 4) > 0.6);
        assert!(tonight(morning().say(0, "guard 5"), 1) < tonight(&mut morning(), 1) / 2.0);
    }
}

#[test]
fn an_account_of_a_save_needs_a_save_clears_the_seat_and_can_be_disproved() {
    assert_eq!(morning().give_floor(0).play(0, "saved 5"), Err(Refusal::Unfounded));
    let saved = || Table::new("DMMSTTTT").night(5, 5, 4).clone();
    for level in [Casual, Expert] {
        let votes = |said| {
            saved()
                .say(1, "accuse 5")
                .say(2, "accuse 4")
                .say(0, said)
                .open_voting()
                .rate(level, 6, "vote 5")
        };
        assert!(votes("saved 5") < votes("claim doctor"));
    }
    let disproof = |table: &Table| table.game().history().claim(Seat::PLAYER).unwrap().disproof;
    assert_eq!(
        disproof(saved().say(0, "saved 1").vote_out(1)),
        Some(Disproof::WrongAbout(Seat::new(1)))
    );
    assert_eq!(
        disproof(saved().say(0, "saved 5").say(0, "saved 6")),
        Some(Disproof::TooManyReports)
    );
}

#[test]
fn the_player_is_warned_what_a_claim_risks() {
    let mut table = Table::new("DMMSTTTT");
    let risk = |table: &Table, said| table.view(0).exposure(statement(said));
    table.night(5, 5, 4);
    assert_eq!(risk(&table, "accuse 1"), None);
    assert_eq!(risk(&table, "saved 5"), Some(Exposure::GivesRoleAway));
    assert_eq!(risk(&table, "saved 6"), Some(Exposure::Bluff));
    table.say(0, "claim doctor");
    assert_eq!(risk(&table, "saved 5"), None);
    assert_eq!(risk(&table, "report 1 mafia"), Some(Exposure::ChangesStory));
}

#[test]
fn leanings_follow_the_latest_word_and_end_with_the_day() {
    let mut table = morning();
    table
        .say(1, "accuse 5")
        .say(2, "accuse 5")
        .say(6, "accuse 1")
        .say(4, "accuse 6")
        .say(4, "defend 6");
    table.say(3, "claim detective").say(5, "claim detective").say(0, "accuse 5");
    let history = table.game().history();
    let expected = [(5, seats([0, 1, 2])), (1, seats([6])), (3, seats([5]))];
    assert_eq!(
        history.leanings().tally(),
        expected.map(|(seat, against)| (Seat::new(seat), against))
    );
    assert_eq!(history.leanings().majority(), 4);
    let backing = history.backing(Seat::PLAYER);
    assert_eq!(
        (backing.with, backing.against, backing.unsure),
        (seats([1, 2]), seats([5]), seats([3, 4, 6]))
    );
    assert_eq!(table.tie().game().history().leanings().accused(), Seats::NONE);
}

#[test]
fn a_face_shows_the_line_on_screen_the_count_or_a_revealed_card() {
    let moods = |table: &Table| {
        let history = table.game().history();
        [1, 2, 5].map(|seat| history.mood(Seat::new(seat), history.today().last().copied()))
    };
    let mut table = morning();
    assert_eq!(moods(table.say(5, "accuse 1")), [Mood::Worried, Mood::Idle, Mood::Accusing]);
    assert_eq!(
        moods(table.say(6, "accuse 1").say(2, "remark caution")),
        [Mood::Worried, Mood::Talking, Mood::Idle]
    );
    assert_eq!(moods(table.vote_out(1)), [Mood::Unmasked, Mood::Idle, Mood::Idle]);
}
