use game_core::Seats;
use mafia_table::notes::RoleCard;
use midnight_page::model::prompt::prompt;
use midnight_page::model::{Screen, felt, panels, seats, tips};
use midnight_table::{BySeat, Phase, Role, View};

use crate::player::tables;

/// All that the page would draw, but for which seats can be tapped.
fn drawn(screen: &Screen) -> String {
    let mut faces = seats::faces(screen);
    faces.iter_mut().for_each(|face| face.is_enabled = false);
    let panel = (panels::role(screen), panels::secrets(screen), tips::tips(screen));
    format!("{:?}", (prompt(screen), faces, felt::feature(screen), panel))
}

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
                drawn(&screen) != drawn(&Screen { view: &blank, ..screen })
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
