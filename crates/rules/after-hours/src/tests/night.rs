use game_core::Game;

use super::{Staged, seat, seats};
use crate::{Attack, Phase, Refusal, Side};

/// `first` in seat 0 and `second` in seat 1, two Townspeople and an Ex-con, then the Godfather (5),
/// the Forger (6), the Fixer (7) and one more Townsperson.
fn table(first: &str, second: &str) -> Staged {
    let mafia = "godfather/witness forger/coroner fixer/bartender";
    Staged::new(&format!("{first} {second} townsperson townsperson ex-con {mafia} townsperson"))
}

const IDLE: [(usize, &str); 2] = [(6, "target 8"), (7, "target 8")];

/// The same table on night 2, with seat 8 voted out.
fn on_night_2(first: &str, second: &str) -> Staged {
    let mut table = table(first, second);
    let moves = [0, 1].map(|index| {
        let mut moves = table.game.legal_moves(seat(index));
        (index, moves.pop().unwrap().to_string())
    });
    table.night(&[(0, &moves[0].1), (1, &moves[1].1), IDLE[0], IDLE[1]]);
    table.vote_out(8);
    table
}

#[test]
fn the_godfather_reads_as_town_and_the_ex_con_as_mafia() {
    for (target, reads) in [(2, "town"), (4, "mafia"), (5, "town"), (6, "mafia"), (7, "mafia")] {
        let mut table = table("detective", "reporter");
        table.night(&[
            (0, &format!("target {target}")),
            (1, &format!("target 3,{target}")),
            IDLE[0],
            IDLE[1],
        ]);
        assert_eq!(table.found(0), format!("checked {target} {reads}"));
        assert!(table.found(1).ends_with(if reads == "town" { "same" } else { "different" }));
    }
}

#[test]
fn a_forgery_and_a_block_last_one_night() {
    let mut table = table("detective", "reporter");
    table.night(&[(0, "target 2"), (1, "target 2,3"), (6, "target 2"), (7, "target 1")]);
    assert_eq!([table.found(0), table.found(1)], ["checked 2 mafia", "blocked"]);
    table.vote_out(8).night(&[
        (0, "target 2"),
        (1, "target 2,3"),
        (5, "attack 4"),
        (6, "target 4"),
        (7, "target 4"),
    ]);
    assert_eq!([table.found(0), table.found(1)], ["checked 2 town", "compared 2,3 same"]);
}

#[test]
fn there_is_no_attack_on_night_1_and_one_on_town_after_it() {
    assert_eq!(table("detective", "doctor").attempt(5, "attack 2"), Err(Refusal::BadVictim));
    let mut table = on_night_2("detective", "doctor");
    for (text, refusal) in [
        ("sleep", Refusal::BadVictim),
        ("attack 6", Refusal::BadVictim),
        ("attack 8", Refusal::BadVictim),
    ] {
        assert_eq!(table.attempt(5, text), Err(refusal));
    }
    assert_eq!(
        table.attempt(5, "target 3 attack 2"),
        Err(Refusal::BadTargets),
        "the attacker does nothing else"
    );
    assert_eq!(table.attempt(6, "sleep"), Err(Refusal::BadTargets), "the Forger must act");
    assert_eq!(table.attempt(7, "target 6"), Err(Refusal::BadTargets), "on a Town seat");
    assert_eq!(table.attempt(0, "target 0"), Err(Refusal::BadTargets));
    assert_eq!(table.attempt(0, "target 8"), Err(Refusal::BadTargets));
}

#[test]
fn with_fewer_than_five_in_there_is_no_attack() {
    let mut table =
        Staged::new("townsperson townsperson townsperson witness ex-con godfather/doctor");
    table.night(&[]);
    assert_eq!(table.vote_out(0).night(&[(5, "attack 1")]).dawn.attack, Attack::Took(seat(1)));
    assert_eq!(table.vote_out(2).night(&[(5, "target 3")]).dawn.attack, Attack::None);
}

#[test]
fn a_guard_stops_an_attack_without_naming_the_saved_and_the_attacker_still_visits() {
    let mut table = on_night_2("lookout", "doctor");
    let night = table.night(&[
        (0, "target 2"),
        (1, "target 2"),
        (5, "attack 2"),
        (6, "target 3"),
        (7, "target 3"),
    ]);
    assert_eq!((night.dawn.attack, night.dawn.out()), (Attack::Saved, seats(&[])));
    assert_eq!(table.found(0), "watched 2 1,5");
}

#[test]
fn a_guard_stops_a_forgery_but_not_a_block() {
    let mut forged = table("detective", "doctor");
    forged.night(&[(0, "target 2"), (1, "target 2"), (6, "target 2"), IDLE[1]]);
    assert_eq!(forged.found(0), "checked 2 town");
    let mut blocked = table("detective", "doctor");
    blocked.night(&[(0, "target 2"), (1, "target 0"), IDLE[0], (7, "target 0")]);
    assert_eq!(blocked.found(0), "blocked");
}

#[test]
fn a_doctor_never_guards_the_same_seat_twice_running_unless_blocked() {
    for (blocked, outcome) in [("target 8", Err(Refusal::BadTargets)), ("target 1", Ok(()))] {
        let mut table = table("townsperson", "doctor");
        table.night(&[(1, "target 2"), IDLE[0], (7, blocked)]);
        assert_eq!(table.vote_out(8).attempt(1, "target 2"), outcome);
    }
}

#[test]
fn a_blocked_doctor_stays_home_and_saves_nobody() {
    let mut table = on_night_2("shadow", "doctor");
    let night = table.night(&[
        (0, "target 1"),
        (1, "target 2"),
        (5, "attack 2"),
        (6, "target 3"),
        (7, "target 1"),
    ]);
    assert_eq!(night.dawn.attack, Attack::Took(seat(2)));
    assert_eq!([table.found(0), table.found(1)], ["followed 1 nobody", "blocked"]);
}

#[test]
fn a_victim_makes_no_visit_no_guard_no_shot_and_no_report() {
    let mut table = on_night_2("detective", "doctor");
    let night = table.night(&[
        (0, "target 2"),
        (1, "target 2"),
        (5, "attack 1"),
        (6, "target 2"),
        (7, "target 3"),
    ]);
    assert_eq!(
        (night.visits[seat(1)], table.finding(1), table.found(0)),
        (None, None, "checked 2 mafia".into())
    );
    assert!(!table.game.history().today().unwrap().owing.contains(seat(1)));

    let mut table = on_night_2("townsperson", "vigilante");
    let night = table.night(&[(1, "target 6"), (5, "attack 1"), (6, "target 2"), (7, "target 3")]);
    assert_eq!(night.dawn.shot, None);
}

#[test]
fn the_first_mafia_seat_names_the_victim_but_only_the_attacker_is_seen() {
    let mut table = Staged::new(
        "fixer/doctor lookout townsperson townsperson townsperson godfather/witness forger/coroner",
    );
    table.night(&[(0, "target 2"), (1, "target 2"), (6, "target 2")]);
    table.vote_out(4).night(&[(0, "target 3 attack 2"), (1, "target 2"), (6, "target 3")]);
    assert_eq!(table.found(1), "watched 2 5");
}

#[test]
fn with_the_godfather_out_the_forger_attacks_and_forges_nobody() {
    let mut table = table("townsperson", "shadow");
    table.night(&[(1, "target 5"), (5, "target 3"), IDLE[0], IDLE[1]]);
    assert_eq!(table.found(1), "followed 5 3");
    let night = table.vote_out(5).night(&[(1, "target 6"), (6, "attack 2"), IDLE[1]]);
    assert_eq!((night.forged, table.found(1)), (None, "followed 6 2".into()));
}

#[test]
fn a_reporter_bartender_and_coroner_stay_home() {
    for role in ["reporter", "bartender", "coroner"] {
        let mut table = on_night_2("shadow", role);
        let own = if role == "reporter" { "target 2,3" } else { "sleep" };
        table.night(&[
            (0, "target 1"),
            (1, own),
            (5, "attack 4"),
            (6, "target 3"),
            (7, "target 3"),
        ]);
        assert_eq!(table.found(0), "followed 1 nobody");
    }
}

#[test]
fn a_bartenders_neighbours_are_the_nearest_in_at_nightfall() {
    let mut table = on_night_2("bartender", "townsperson");
    table.night(&[(5, "attack 1"), (6, "target 1"), (7, "target 3")]);
    assert_eq!(table.found(0), "counted 1,7 2");
}

#[test]
fn a_coroner_gets_the_truth_from_night_2() {
    for (out, side) in [(4, Side::Town), (5, Side::Mafia)] {
        let mut table = table("coroner", "townsperson");
        table.night(&IDLE);
        assert_eq!(table.finding(0), None);
        let attack =
            [(5, "attack 2"), (6, if out == 5 { "attack 2" } else { "target 3" }), IDLE[1]];
        table.vote_out(out).night(&attack);
        assert_eq!(table.found(0), format!("examined {out} {}", side.id()));
    }
}

#[test]
fn an_ex_con_cannot_be_blocked_and_a_seat_doing_nothing_never_notices() {
    let mut first = table("townsperson", "townsperson");
    first.night(&[IDLE[0], (7, "target 4")]);
    assert!(first.found(4).starts_with("vouched"));
    let mut second = on_night_2("vigilante", "townsperson");
    second.night(&[(5, "attack 2"), (6, "target 3"), (7, "target 0")]);
    assert_eq!(second.found(0), "waited");
}

#[test]
fn a_shot_ignores_the_guard_and_its_target_has_still_acted() {
    let mut table = on_night_2("vigilante", "doctor");
    let night = table.night(&[
        (0, "target 7"),
        (1, "target 7"),
        (5, "attack 2"),
        (6, "target 3"),
        (7, "target 3"),
    ]);
    assert_eq!((night.dawn.out(), night.visits[seat(7)]), (seats(&[2, 7]), Some(seat(3))));
    assert!(table.game.history().today().unwrap().owing.contains(seat(7)));
}

#[test]
fn a_shot_goes_by_the_reading() {
    for (target, hit) in [(3, true), (4, true), (5, false), (1, false)] {
        let mut table = on_night_2("vigilante", "townsperson");
        let night = table.night(&[
            (0, &format!("target {target}")),
            (5, "attack 2"),
            (6, "target 3"),
            (7, "target 3"),
        ]);
        assert_eq!(night.dawn.shot, hit.then_some(seat(target)));
    }
}

#[test]
fn a_vigilante_shoots_once_from_night_2_and_keeps_a_blocked_shot() {
    assert_eq!(table("vigilante", "townsperson").attempt(0, "target 6"), Err(Refusal::BadTargets));
    for (blocked, outcome) in [("target 3", Err(Refusal::BadTargets)), ("target 0", Ok(()))] {
        let mut table = on_night_2("vigilante", "townsperson");
        table.night(&[(0, "target 5"), (5, "attack 2"), (6, "target 3"), (7, blocked)]);
        assert_eq!(table.vote_out(3).attempt(0, "target 6"), outcome);
    }
}

#[test]
fn every_seat_that_is_in_moves_at_night_and_no_other() {
    let table = on_night_2("detective", "townsperson");
    assert_eq!(
        (table.game.history().phase, table.game.to_act()),
        (Phase::Night, seats(&[0, 1, 2, 3, 4, 5, 6, 7]))
    );
}
