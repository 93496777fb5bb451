use game_core::Game;

use super::{Staged, seat, seats};
use crate::{ClashKind, Evidence, Honesty, Objection, Phase, Report, Slip, Supposition, Warning};

/// The Forger (5) has forged seat 2, whom the Detective checked, and has told of following the
/// Witness to seat 3.
fn first_day() -> Staged {
    let mut table = Staged::new(
        "detective witness townsperson townsperson godfather/townsperson forger/shadow",
    );
    table.night(&[(0, "target 2"), (5, "target 2")]);
    table.until(Phase::Talk, &[(5, "report followed 1 3")]);
    table
}

fn report(text: &str) -> Report {
    Report::from_words(&text.split(' ').collect::<Vec<_>>()).unwrap()
}

#[test]
fn stories_that_cannot_both_be_true_clash() {
    let table = first_day();
    let history = table.game.history();
    let [clash] = Evidence::new(history).clashes().to_vec()[..] else { panic!() };
    assert_eq!(clash.kind, ClashKind::Seen { visit: Some(seat(3)), account: None });
    assert_eq!(
        clash.sentence(history, club::Viewer::PLAYER),
        "Ellis claims to have seen Avery visit Casey last night, yet a real Witness never leaves home."
    );
}

#[test]
fn supposing_shows_the_reports_that_a_team_breaks_and_the_forgery_that_it_needs() {
    let table = first_day();
    let suppose = |mafia: &[usize]| Supposition::new(&table.game.view(seat(0)), seats(mafia));
    let truth = suppose(&[4, 5]).unwrap();
    assert!(truth.fits() && truth.forgeries == [(1, seats(&[2]))]);
    assert!(suppose(&[2, 4]).unwrap().broken.contains(&(seat(5), 1)));
    assert!(suppose(&[5]).unwrap().fits());
    assert_eq!((suppose(&[]), suppose(&[1, 2, 3])), (None, None));
}

#[test]
fn a_victim_cannot_be_supposed_mafia() {
    let mut table = first_day();
    table.vote_out(2).night(&[(0, "target 4"), (4, "attack 3"), (5, "target 1")]);
    let tried = Supposition::new(&table.game.view(seat(0)), seats(&[3])).unwrap();
    assert_eq!(tried.objection, Some(Objection::Victim(seat(3))));
}

#[test]
fn a_mafia_player_is_warned_of_a_report_that_contradicts_their_own_story() {
    let warning = |cover: &str, first: &str, second: &str| {
        let mut table = Staged::new(&format!(
            "godfather/{cover} forger/townsperson townsperson townsperson ex-con coroner bartender"
        ));
        table.night(&[(1, "target 2")]);
        table.until(Phase::Talk, &[(0, &format!("report {first}"))]);
        table.vote_out(4).night(&[(0, "attack 2"), (1, "target 5")]);
        Warning::find(table.game.history(), seat(0), report(second))
    };
    assert_eq!(
        warning("doctor", "guarded 3", "guarded 3"),
        Some(Warning::Slip(Slip::GuardedTwice(seat(3))))
    );
    assert_eq!(
        warning("doctor", "guarded 3", "guarded 2"),
        Some(Warning::Slip(Slip::GuardedTheVictim(seat(2))))
    );
    assert_eq!(warning("doctor", "guarded 3", "guarded 5"), None);
    assert_eq!(
        warning("detective", "checked 3 town", "checked 3 mafia"),
        Some(Warning::Reversal { day: 1 })
    );
    assert_eq!(warning("detective", "checked 3 town", "checked 3 town"), None);
    assert_eq!(warning("shadow", "followed 3 nobody", "followed 3 5"), Some(Warning::Exposed));
}

#[test]
fn a_review_lays_open_each_lie_and_forged_reading() {
    let table = first_day();
    let honesty = |teller, text| {
        Honesty::of(table.game.roles(), &table.night.unwrap(), seat(teller), report(text))
    };
    assert_eq!(honesty(0, "checked 2 mafia"), Honesty::Forged(seat(2)));
    assert_eq!(honesty(0, "checked 4 town"), Honesty::Misread(seats(&[4])));
    assert_eq!(honesty(0, "checked 3 town"), Honesty::True);
    assert_eq!(honesty(5, "followed 1 3"), Honesty::Lie(Some(report("followed 1 nobody"))));
    assert_eq!(honesty(5, "followed 1 nobody"), Honesty::Invented);
}
