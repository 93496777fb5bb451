use game_core::{BySeat, Seat, Seats};
use mafia_table::model::{Direction, RoleCard};
use midnight_page::model::{Screen, Standard};
use midnight_table::{Move, Phase, Role, View};

use crate::player::tables;

/// The view of another role with a night action, which has learnt nothing.
fn without_secrets(view: &View) -> View {
    let mut blank = view.clone();
    blank.role = if view.role == Role::Doctor { Role::Mafia } else { Role::Doctor };
    blank.roles = view.roles.map(|seat, role| role.filter(|_| view.history.fate(seat).is_some()));
    blank.findings = BySeat::filled(view.history.players(), None);
    (blank.allies, blank.saved, blank.note) = (Seats::NONE, Seats::NONE, None);
    blank
}

#[test]
fn with_the_role_hidden_the_screen_tells_nothing_of_it() {
    for mut player in tables(40).filter(|it| it.view.role.night_action().is_some()) {
        while !player.is_over() {
            let blank = without_secrets(&player.view);
            let differs = |card| {
                let mut notes = player.notes.clone();
                notes.card = card;
                let screen = Screen { notes: &notes, ..player.screen() };
                // A Doctor may pick any living seat.
                let any: Vec<_> = blank.history.alive().iter().map(Move::Target).collect();
                let is_night =
                    matches!(screen.legal.first(), Some(Move::Target(_) | Move::Whisper(_)));
                let legal = if is_night { &any } else { screen.legal };
                Standard::tableau(&screen)
                    != Standard::tableau(&Screen { view: &blank, legal, ..screen })
            };
            assert!(!differs(RoleCard::Hidden), "in {:?}", player.view.phase);
            assert!(differs(RoleCard::Shown));
            player.step();
        }
    }
}

#[test]
fn the_night_cannot_begin_until_the_card_has_been_seen() {
    let mut player = tables(1).next().unwrap();
    player.notes.card = RoleCard::Unseen;
    assert_eq!((player.view.phase, player.button("Begin night")), (Phase::Reveal, None));
    player.notes.card = RoleCard::Hidden;
    assert!(player.button("Begin night").is_some());
}

#[test]
fn with_the_role_hidden_a_pick_that_the_role_forbids_cannot_be_confirmed() {
    let mut player = tables(1).next().unwrap().until(|it| it.view.phase == Phase::Night).unwrap();
    player.notes.card = RoleCard::Hidden;
    player.tap(Seat::PLAYER);
    assert_eq!(player.prompt().heading.title, "Choose another seat");
    assert!(player.button("Confirm action").is_none() && player.button("Clear target").is_some());
}
