use game_core::{Game, Level, Seat};

use super::{Staged, matches, seat};
use crate::{Event, Phase, Seen, Side, Team};

#[test]
fn a_town_seat_cannot_tell_apart_two_worlds_with_the_same_stories() {
    // The Mafia trade places with the Town seats whose roles they had as covers.
    let mut one =
        Staged::new("detective godfather/townsperson forger/doctor townsperson shadow townsperson");
    let mut other =
        Staged::new("detective townsperson doctor godfather/townsperson forger/shadow townsperson");
    let see = |table: &Staged| {
        (table.game.view(seat(0)), table.game.to_act(), table.game.legal_moves(seat(0)))
    };
    assert_eq!(see(&one), see(&other));
    one.night(&[(0, "target 5"), (1, "target 0"), (2, "target 3"), (4, "target 5")]);
    other.night(&[(0, "target 5"), (2, "target 1"), (4, "target 2")]);
    assert_eq!(see(&one), see(&other));
    for table in [&mut one, &mut other] {
        table
            .until(Phase::Talk, &[(2, "report guarded 1"), (4, "report followed 5 nobody")])
            .vote_out(1);
    }
    assert_ne!(one.game.roles()[seat(1)].side(), other.game.roles()[seat(1)].side());
    assert_eq!(see(&one), see(&other));
}

#[test]
fn only_the_mafia_know_the_team_and_only_its_own_visits() {
    matches(Level::Random, 5, |game, event| {
        for seat in game.seats() {
            let (view, seen) = (game.view(seat), game.witness(seat, &event));
            let is_secret = matches!(event, Event::Whispered(_)) && !view.is_mafia();
            assert_eq!(seen.is_none(), is_secret);
            assert!(view.is_mafia() || view.whispers.is_empty());
            let known = if game.roles()[seat].side() == Side::Mafia {
                game.team()
            } else {
                Team::default()
            };
            assert_eq!(view.hand.team, known);
            assert_eq!(view.hand.covers.seats_where(|cover| cover.is_some()), known.seats());
            assert_eq!(
                view.history.ending.is_some(),
                game.to_act().is_empty() && view.history.phase == Phase::Over
            );
            if let (Event::Night(night), Some(Seen::Dawn { finding, deeds, .. })) = (event, seen) {
                assert_eq!(finding, night.findings[seat]);
                let is_told =
                    |visitor: Seat| deeds.is_some_and(|deeds| deeds.visits[visitor].is_some());
                assert!(!(game.seats() - known.seats()).iter().any(is_told));
                assert_eq!(deeds.is_some(), view.is_mafia());
            }
        }
    });
}
