//! Change what a seat can't know, and nothing that it sees or does changes.
//!
//! A match is played beside a twin that has another seed, two roles swapped and other choices in the
//! night, but the same public course.

use game_core::{Bot, Chance, Game, Level, Seat, Seats, Seed};
use midnight_table::{Event, MidnightTable, Move, Night, Role, Seen, View};

use crate::support::{Played, Table, chatty_matches, deal_roles};

/// All that reaches `viewer` from each event.
fn watch(viewer: Seat, seen: &mut Vec<(Seen, View)>) -> impl FnMut(&MidnightTable, Event) {
    move |game, event| {
        seen.extend(game.witness(viewer, &event).map(|seen| (seen, game.view(viewer))));
    }
}

/// A target for `seat` in the twin that leads to the same morning as `night`, if there is one.
fn twin_target(twin: &MidnightTable, seat: Seat, viewer: Seat, night: &Night) -> Option<Move> {
    let mut legal = twin.legal_moves(seat).into_iter();
    let kill = Move::Target(night.kill);
    match twin.roles()[seat] {
        _ if seat == viewer => night.picks[seat].map(Move::Target),
        Role::Mafia => legal.find(|&action| action == kill),
        Role::Doctor => legal.rfind(|&action| (action == kill) == night.died.is_none()),
        _ => legal.next_back(),
    }
}

/// Whether the twin makes the same move. For a Town viewer, it leaves the Mafia's whispers out.
fn is_shared(action: Move, viewer: Role) -> bool {
    match action {
        Move::Target(_) => false,
        Move::Whisper(_) => viewer == Role::Mafia,
        Move::Vote(_) | Move::Say(_) | Move::Done => true,
    }
}

/// Compares the two until a swapped role comes to light, and returns how many events it compared.
fn compare_with_twin(played: &Played, viewer: Seat, [one, other]: [Seat; 2]) -> usize {
    let record = played.record();
    let mut roles = played.game().roles().to_vec();
    roles.swap(one.index(), other.index());
    let mut twin = deal_roles(&roles, 1_000_000).game().clone();
    let (mut seen, mut twin_seen) = (Vec::new(), Vec::new());
    let mut real = MidnightTable::deal(&record.setup, record.seed, &mut |_, _| {});
    let swapped = Seats::only(one).with(other);

    for (number, turn) in record.moves.iter().enumerate() {
        if real.to_act().contains(viewer) && twin.to_act().contains(viewer) {
            assert_eq!(real.legal_moves(viewer), twin.legal_moves(viewer));
            // This is the one bot that reads the state itself. The others are handed only a view.
            let chance = || Chance::new(Seed(number as u64));
            assert_eq!(real.random(viewer, &mut chance()), twin.random(viewer, &mut chance()));
        }

        let (before, mut ended) = (seen.len(), None);
        let mut watch_real = watch(viewer, &mut seen);
        let emit = &mut |game: &MidnightTable, event| {
            if let Event::Night(night) = event {
                ended = Some(night);
            }
            watch_real(game, event);
        };
        real.play(turn.seat, turn.action, emit).unwrap();
        drop(watch_real);

        let investigated = real.view(viewer).findings.seats_where(|finding| finding.is_some());
        if real.winner().is_some() || swapped & (real.history().alive() - investigated) != swapped {
            return before;
        }
        if let Some(night) = ended {
            let is_outvoted =
                real.roles()[viewer] == Role::Mafia && night.picks[viewer] != Some(night.kill);
            for seat in twin.to_act() {
                let target = twin_target(&twin, seat, viewer, &night).filter(|_| !is_outvoted);
                let Some(target) = target else { return before };
                twin.play(seat, target, &mut watch(viewer, &mut twin_seen)).unwrap();
            }
        } else if is_shared(turn.action, real.roles()[viewer]) {
            twin.play(turn.seat, turn.action, &mut watch(viewer, &mut twin_seen)).unwrap();
        }
        assert_eq!(seen, twin_seen);
        assert_eq!(real.view(viewer), twin.view(viewer), "sealed moves show nowhere");
    }
    unreachable!("the match ends with its last move")
}

#[test]
fn secrets_change_no_view_no_seen_event_and_no_legal_move() {
    let chance = &mut Chance::new(Seed(0));
    let mut compared = [0; Role::ALL.len()];
    for played in chatty_matches(150) {
        let (seats, roles) = (played.game().seats(), played.game().roles());
        let viewer = chance.pick_seat(seats).unwrap();
        let allies = played.game().view(viewer).allies;
        let hidden = seats.without(viewer) - allies;
        let one = chance.pick_seat(hidden).unwrap();
        let other =
            chance.pick_seat(hidden & roles.seats_where(|role| role != roles[one])).unwrap();
        compared[roles[viewer] as usize] += compare_with_twin(&played, viewer, [one, other]);
    }
    assert!(compared.iter().all(|&events| events > 200), "{compared:?}");
}

#[test]
fn a_detective_who_dies_in_the_night_never_learns_the_result() {
    let mut table = Table::new("SMTDTT");
    let view = table.night(0, 3, 1).view(0);
    assert_eq!(
        (view.note, view.findings[Seat::new(1)], view.roles[Seat::new(1)]),
        (None, None, None)
    );
}

#[test]
fn an_eliminated_mafia_learns_nothing_of_later_nights() {
    let mut table = Table::new("MMTSDTTT");
    let view = table.night(7, 4, 1).vote_out(0).night(5, 5, 1).view(0);
    assert_eq!((view.note, view.saved), (None, Seats::NONE));
}

#[test]
fn all_roles_show_when_the_match_is_over_and_not_an_event_before() {
    let mut played = crate::support::deal(8, Level::Casual, 3);
    played.play_out(|_| Level::Casual, 300, &mut |game, event| {
        let view = game.view(Seat::PLAYER);
        let is_over = matches!(event, Event::Won { .. });
        assert_eq!(view.roles.iter().all(Option::is_some), is_over);
        assert_eq!(view.winner.is_some(), is_over);
    });
}

#[test]
fn only_the_hunch_of_a_casual_mafia_or_doctor_feels_where_the_powers_sit() {
    // Seats 3 and 5 trade the Detective's card, which none of the viewers can see.
    let [one, other] = ["TMMSDTTT", "TMMTDSTT"].map(|letters| {
        let mut table = Table::new(letters);
        table.night(7, 4, 6).tie();
        table
    });
    let differs = |seat, level| {
        let choices = |table: &Table| {
            let moves = (0..200).map(|seed| {
                let (view, chance) = (table.view(seat), &mut Chance::new(Seed(seed)));
                match level {
                    Level::Expert => MidnightTable::expert(&view, chance),
                    _ => MidnightTable::casual(&view, &table.game().hunch(Seat::new(seat)), chance),
                }
            });
            moves.collect::<Vec<_>>()
        };
        choices(&one) != choices(&other)
    };
    assert_eq!([1, 4, 6].map(|seat| differs(seat, Level::Casual)), [true, true, false]);
    assert_eq!([1, 4, 6].map(|seat| differs(seat, Level::Expert)), [false; 3]);
}
