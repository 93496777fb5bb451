//! What must hold in every position that legal moves can reach.

use std::collections::BTreeMap;

use game_core::{
    Bot, Chance, Document, Game, Level, Match, Record, Seat, Seats, Seed, Transcribe, Turn,
};

use crate::{LAST_ROUND, finished, for_every_game, ignore, setups, share};

for_every_game![
    play_accepts_exactly_the_legal_moves_and_a_refusal_changes_nothing,
    only_seats_to_act_have_moves_and_only_a_finished_match_has_winners,
    a_moves_text_reads_back_as_that_move,
    a_record_replays_to_the_same_match_from_any_position,
    the_order_of_sealed_moves_changes_nothing,
    bots_of_every_level_finish_a_match_and_repeat_it_from_its_seed,
];

const SEEDS: u64 = 2;
/// A game with more setups than fit in this gets a sample of them.
const MOST_MATCHES: usize = 50;
/// The share of positions that the costly checks look at.
const SAMPLED: f32 = 0.1;

/// Visits each position of some matches in which any legal move may be made, by any awaited seat.
fn positions<G: Game>(mut visit: impl FnMut(&Match<G>, &mut Chance)) {
    let seeded = |setup: G::Setup| (0..SEEDS).map(move |seed| (setup.clone(), Seed(seed)));
    let mut deals: Vec<_> = setups::<G>().into_iter().flat_map(seeded).collect();
    Chance::new(Seed(0)).shuffle(&mut deals);
    for (setup, seed) in deals.into_iter().take(share::<G>(MOST_MATCHES)) {
        let chance = &mut Chance::new(seed);
        let mut played = Match::<G>::deal(setup.clone(), Level::Casual, seed, &mut ignore);
        visit(&played, chance);
        while let Some(seat) = chance.pick_seat(played.game().to_act()) {
            assert!(played.game().round() <= LAST_ROUND, "{setup:?} never ends");
            played.play(seat, any_move(played.game(), seat, chance), &mut ignore).unwrap();
            visit(&played, chance);
        }
    }
}

fn any_move<G: Game>(game: &G, seat: Seat, chance: &mut Chance) -> G::Move {
    *chance.pick(&game.legal_moves(seat)).expect("an awaited seat has a move")
}

/// Moves that are legal somewhere, gathered from every size of table.
fn vocabulary<G: Game>() -> Vec<G::Move> {
    let mut moves = BTreeMap::new();
    positions::<G>(|played, chance| {
        let game = played.game();
        let asked = game.to_act().first().filter(|_| chance.happens(SAMPLED));
        for action in asked.into_iter().flat_map(|seat| some_of(&game.legal_moves(seat), chance)) {
            moves.insert(format!("{action:?}"), action);
        }
    });
    moves.into_values().collect()
}

/// All of `moves`, or a sample where a game has thousands.
fn some_of<M: Copy>(moves: &[M], chance: &mut Chance) -> Vec<M> {
    const MOST: usize = 200;
    if moves.len() <= MOST {
        return moves.to_vec();
    }
    (0..MOST).filter_map(|_| chance.pick(moves).copied()).collect()
}

fn play_accepts_exactly_the_legal_moves_and_a_refusal_changes_nothing<G: Game>() {
    let vocabulary = vocabulary::<G>();
    positions::<G>(|played, chance| {
        let game = played.game();
        if !played.is_over() && !chance.happens(SAMPLED) {
            return;
        }
        let anyone = chance.pick_seat(Seats::all(Seat::LIMIT));
        for seat in anyone.into_iter().chain(chance.pick_seat(game.to_act())) {
            let legal = game.legal_moves(seat);
            for action in [some_of(&vocabulary, chance), some_of(&legal, chance)].concat() {
                let (mut after, mut events) = (game.clone(), 0);
                let outcome = after.play(seat, action, &mut |_, _| events += 1);
                assert_eq!(
                    outcome.is_ok(),
                    legal.contains(&action),
                    "{seat}: {action} in {game:?}"
                );
                assert!(outcome.is_ok() || (after == *game && events == 0), "{seat}: {action}");
            }
        }
    });
}

fn only_seats_to_act_have_moves_and_only_a_finished_match_has_winners<G: Game>() {
    positions::<G>(|played, _| {
        let game = played.game();
        let can_move = game.seats().iter().filter(|&seat| !game.legal_moves(seat).is_empty());
        assert_eq!(can_move.collect::<Seats>(), game.to_act());
        assert_eq!(game.winners().is_empty(), !played.is_over());
        assert_eq!(game.winners() - game.seats(), Seats::NONE);
    });
}

fn a_moves_text_reads_back_as_that_move<G: Game>() {
    for action in vocabulary::<G>() {
        assert_eq!(action.to_string().parse().ok(), Some(action));
    }
}

fn a_record_replays_to_the_same_match_from_any_position<G: Transcribe>() {
    positions::<G>(|played, chance| {
        if played.is_over() || played.record().moves.is_empty() || chance.happens(SAMPLED) {
            let document = Document::open(&played.record().to_text()).unwrap();
            let replayed = Match::replay(&Record::read(&document).unwrap(), &mut ignore).unwrap();
            assert_eq!(&replayed, played);
            assert!(!G::transcript(&replayed).is_empty());
        }
    });
}

fn the_order_of_sealed_moves_changes_nothing<G: Game>() {
    positions::<G>(|played, chance| {
        let game = played.game();
        let turn = |seat| Turn { seat, action: any_move(game, seat, chance) };
        let mut turns: Vec<_> = game.to_act().iter().map(turn).collect();
        let in_seat_order = outcome(game.clone(), &turns);
        chance.shuffle(&mut turns);
        assert_eq!(outcome(game.clone(), &turns), in_seat_order);
    });
}

/// The state and the events that `turns` lead to.
fn outcome<G: Game>(mut game: G, turns: &[Turn<G::Move>]) -> (G, Vec<serde_json::Value>) {
    let mut events = Vec::new();
    for &Turn { seat, action } in turns {
        game.play(seat, action, &mut |_, event| events.push(serde_json::json!(event))).unwrap();
    }
    (game, events)
}

fn bots_of_every_level_finish_a_match_and_repeat_it_from_its_seed<G: Bot>() {
    let setups = setups::<G>();
    for (seed, setup) in (0..share::<G>(setups.len()) as u64).zip(setups) {
        for level in Level::ALL {
            let played = finished::<G>(setup.clone(), level, seed);
            assert!(played.is_over(), "{level:?} stalls at {setup:?}");
            assert_eq!(finished::<G>(setup.clone(), level, seed), played);
        }
    }
}
