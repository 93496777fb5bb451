//! Every reason is checked by playing the move, with many rolls and either face-down card.

use std::collections::HashSet;
use std::mem::discriminant;

use game_core::{Chance, Game, Seat, Seed};

use super::{VEGA, YOU, action, positions, setups, table};
use crate::Card::{Attack, Chaos, Defense, Reflect, Repair, Trap};
use crate::board::{Board, Device};
use crate::{Card, Event, Hint, LastHand, Move, Reason, Rules, hint, viewer};

/// The board just after `action`'s card, and at the end of the turn, in each of many worlds.
fn outcomes(game: &LastHand, action: Move) -> Vec<(Board, Board)> {
    let seat = game.board.turn;
    let hit_target = action.target().filter(|_| action.card().is_some_and(Card::is_hit));
    let is_in_doubt = action.card() == Some(Chaos) || game.board.springs_card_of(action).is_some();
    let worlds = if is_in_doubt { 400 } else { 1 };
    let outcome = |world: u64| {
        let mut game = game.clone();
        game.dice = Chance::new(Seed(world));
        if let (Some(target), Rules::Cutthroat) = (hit_target, game.board.rules) {
            let Device { set, habit, .. } = &mut game.board.devices[target];
            let is_trap = (world as f32) < habit.trap_chance() * worlds as f32;
            *set = set.map(|_| if is_trap { Trap } else { Reflect });
        }
        let mut struck = game.board;
        game.play(seat, action, &mut |game, event| {
            if let Event::Played { .. } = event {
                struck = game.board;
            }
        })
        .unwrap();
        (struck, game.board)
    };
    (0..worlds).map(outcome).collect()
}

/// The board after `attacker` hits `seat` for `damage`.
fn hit(board: Board, attacker: Seat, seat: Seat, damage: u8) -> Board {
    let mut board = Board { turn: attacker, ..board };
    board.resolve(Chaos, seat, damage);
    board
}

fn is_true(game: &LastHand, Hint { action, reason }: Hint) -> bool {
    let (before, seat) = (game.board, game.board.turn);
    let rival = before.automatic_target(seat).unwrap();
    let worlds = outcomes(game, action);
    let always = |of: Seat, holds: &dyn Fn(Device, Device) -> bool| {
        worlds.iter().all(|(after, _)| holds(before.devices[of], after.devices[of]))
    };
    let is_fatal = |(_, end): &(Board, Board)| !end.living.contains(seat);
    match reason {
        Reason::OutOfTime => {
            game.legal_moves(seat).into_iter().all(|any| outcomes(game, any).iter().all(is_fatal))
        }
        // Every other reason is a promise to a seat that may still be there to profit by it.
        _ if worlds.iter().all(is_fatal) => false,
        Reason::Eliminates(target) => always(target, &|_, now| now.hp == 0),
        Reason::MayEliminate { target, percent } => {
            let kills = worlds.iter().filter(|(after, _)| after.devices[target].hp == 0).count();
            (100 * kills / worlds.len()).abs_diff(percent.into()) <= 8
        }
        Reason::OutlastsA(card) => worlds.iter().all(|&(_, end)| {
            let damage = if card == Attack { 22 } else { 35 };
            end.rivals(seat).all(|rival| hit(end, rival, seat, damage).devices[seat].hp > 0)
        }),
        Reason::UsesTrap(target) => {
            always(target, &|was, now| was.set.is_some() && was.hp + was.shield - now.hp >= 10 + 28)
        }
        Reason::SpringsCard(target) => {
            always(target, &|was, now| was.set.is_some() && now.set.is_none())
        }
        Reason::BreaksShield(target) => always(target, &|was, now| was.shield > now.shield),
        Reason::Wounds { target, leaves_at_most } => {
            always(target, &|was, now| was.shield == 0 && now.hp <= leaves_at_most)
        }
        Reason::SlipsPast(target) => always(target, &|was, now| {
            (was.shield > 0 || was.set.is_some()) && now == Device { hp: was.hp - 12, ..was }
        }),
        Reason::Drains { target, taken } => {
            always(target, &|was, now| was.hp - now.hp == taken)
                && always(seat, &|was, now| now.hp >= was.hp)
        }
        Reason::Heals(healed) => healed > 0 && always(seat, &|was, now| now.hp - was.hp == healed),
        Reason::Shields(shield) => always(seat, &|_, now| now.shield == shield),
        Reason::Sets(card) => {
            let back = if card == Trap { 28 } else { 16 };
            let left = before.devices[rival].hp.saturating_sub(back);
            hit(worlds[0].0, rival, seat, 22).devices[rival].hp == left
        }
        Reason::DumpsTrap => before.rules == Rules::Classic && action.card() == Some(Trap),
        Reason::ChangesNothing => worlds.iter().all(|(after, _)| *after == before),
        Reason::EveryCardIsRisky => game
            .legal_moves(seat)
            .into_iter()
            .all(|other| (other == Move::Pass) != outcomes(game, other).iter().any(is_fatal)),
    }
}

#[test]
fn a_hint_is_legal_and_its_reason_is_true() {
    let mut kinds = HashSet::new();
    for game in setups().flat_map(|setup| positions(setup, 25)) {
        let hint = hint(&game.view(game.board.turn)).unwrap();
        assert!(game.legal_moves(game.board.turn).contains(&hint.action));
        assert!(is_true(&game, hint), "{hint:?} on {:?}", game.board);
        kinds.insert(discriminant(&hint.reason));
    }
    assert_eq!(kinds.len(), 16, "every kind of reason has been checked");
}

#[test]
fn a_hint_reads_as_advice() {
    let game = table(Rules::Classic, &[50, 20]).holding(YOU, [Trap, Repair, Trap, Attack, Chaos]);
    let Hint { action: advised, reason } = hint(&game.view(YOU)).unwrap();
    assert_eq!(advised, action("attack 1"));
    assert_eq!(advised.describe(viewer(YOU)), "ATTACK on Vega");
    assert_eq!(reason.text(viewer(YOU)), "It eliminates Vega.");
}

#[test]
fn there_is_no_hint_out_of_turn() {
    assert_eq!(hint(&table(Rules::Classic, &[50, 20]).view(VEGA)), None);
}

#[test]
fn a_hint_promises_nothing_to_a_seat_that_sudden_death_is_about_to_take() {
    let game = table(Rules::Cutthroat, &[4, 60]).holding(YOU, [Defense; 5]).in_round(26);
    assert_eq!(hint(&game.view(YOU)).unwrap().reason, Reason::OutOfTime);
}
