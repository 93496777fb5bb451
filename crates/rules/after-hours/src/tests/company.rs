//! The options that arrange a table: named Mafia, regard, a spared player and a tip.

use game_core::{Bot, Chance, Game, Level, Match, Options, Seat, Seats, Seed};

use super::{Staged, seat, seats, setup};
use crate::{AfterHours, Event, Move, News, Phase, Role, Setup};

const LEVELS: [Level; 2] = [Level::Casual, Level::Expert];
const TWO_MAFIA: &str =
    "detective,doctor,reporter,bartender,witness,coroner,lookout,shadow,godfather,forger";

fn deal(setup: Setup, seed: u64) -> AfterHours {
    AfterHours::deal(&setup, Seed(seed), &mut |_, _| {})
}

fn choice(game: &AfterHours, seat: Seat, level: Level) -> Move {
    let (view, chance) = (game.view(seat), &mut Chance::new(Seed(0)));
    match level {
        Level::Expert => AfterHours::expert(&view, chance),
        Level::Casual | Level::Random => AfterHours::casual(&view, &(), chance),
    }
}

/// Plays a few matches at each level, and shows `watch` every event.
fn play(setup: Setup, mut watch: impl FnMut(&AfterHours, Event)) {
    for (level, seed) in LEVELS.into_iter().flat_map(|level| (0..12).map(move |it| (level, it))) {
        Match::deal(setup, level, Seed(seed), &mut watch).play_out(|_| level, 9, &mut watch);
    }
}

#[test]
fn named_seats_take_the_mafias_roles_in_order_after_the_players() {
    let cases = [
        ("vigilante", "5,2", vec![(5, Role::Godfather), (2, Role::Forger)]),
        ("godfather", "3", vec![(0, Role::Godfather), (3, Role::Forger)]),
        ("forger", "9,3,4", vec![(3, Role::Godfather), (0, Role::Forger)]),
    ];
    for (role, mafia, expected) in cases {
        let setup = setup(&[("cards", TWO_MAFIA), ("role", role), ("mafia", mafia)]);
        let expected: Vec<_> = expected.iter().map(|&(at, role)| (seat(at), role)).collect();
        for seed in 0..20 {
            assert_eq!(deal(setup, seed).team().members().collect::<Vec<_>>(), expected);
        }
    }
}

#[test]
fn naming_the_mafia_shows_in_no_view_and_a_tip_only_gives_the_player_their_seats() {
    let dealt = |mafia, tip| {
        let options = [("cards", TWO_MAFIA), ("role", "vigilante"), ("mafia", mafia), ("tip", tip)];
        deal(setup(&options), 4)
    };
    let player = |game: AfterHours| game.view(Seat::PLAYER);
    assert_eq!(player(dealt("2,5", "no")), player(dealt("1,7", "no")));
    assert_eq!(player(dealt("2,5", "yes")), player(dealt("5,2", "yes")));
    assert_eq!(player(dealt("2,5", "yes")).tip, seats(&[2, 5]));
    for other in (1..8).map(seat) {
        assert_eq!(dealt("2,5", "yes").view(other), dealt("2,5", "no").view(other));
    }
}

#[test]
fn every_option_is_listed_so_that_a_record_keeps_it() {
    let chosen =
        [("cast", "gray"), ("mafia", "4"), ("warm", "2"), ("spare", "yes"), ("tip", "yes")];
    let first = setup(&chosen);
    let mut again = Setup::default();
    first.list().iter().for_each(|(name, value)| again.set(name, value).unwrap());
    assert_eq!((again, first.list().len()), (first, 3 + chosen.len()));
}

#[test]
fn a_warm_seat_trusts_the_player_and_votes_for_them_only_with_no_choice_and_a_cold_one_doubts() {
    let (warm, cold) = (seats(&[1, 2, 3]), seats(&[4, 5]));
    let (mut last_calls, mut votes_for_player) = (0, 0);
    for role in ["forger", "ex-con"] {
        let setup = setup(&[("players", "7"), ("role", role), ("warm", "1,2,3"), ("cold", "4,5")]);
        play(setup, |game, event| match event {
            Event::News(News::DiscussionOpened { trusting }) if game.history().is_last_day() => {
                assert_eq!(trusting & (warm | cold), warm);
                last_calls += 1;
            }
            Event::News(News::VotingOpened) => {
                let leans = |voter| game.history().leaning(voter) == Some(Seat::PLAYER);
                assert!(game.history().present.len() == 2 || !warm.iter().any(leans));
            }
            Event::News(News::Voted(vote)) => {
                let before = game.history().present | vote.out.into_iter().collect();
                let earlier = game.history().today().unwrap().votes.iter().rev().nth(1);
                let choice = earlier.filter(|_| vote.is_runoff).map_or(before, |it| it.finalists);
                for voter in vote.voters_for(Seat::PLAYER) & warm {
                    assert_eq!(choice.without(voter), Seats::only(Seat::PLAYER));
                }
                votes_for_player += (vote.voters_for(Seat::PLAYER) - warm).len();
            }
            _ => {}
        });
    }
    assert!(last_calls > 10 && votes_for_player > 10, "{last_calls} {votes_for_player}");
}

#[test]
fn the_players_accusations_and_arguments_move_an_even_seat_and_never_a_cold_one() {
    let moved = |cold, level| {
        let mut moved = 0;
        for seed in 0..12 {
            let setup = setup(&[("players", "6"), ("cold", cold)]);
            let mut table = Staged { game: deal(setup, seed), night: None };
            table.until(Phase::Talk, &[]).back_to_player();
            let ballots = |mut table: Staged| {
                let game = &table.until(Phase::Vote, &[]).game;
                [1, 2, 3, 4, 5].map(|voter| choice(game, seat(voter), level))
            };
            let unmoved = ballots(table.clone());
            let accuses = |it: &Move| matches!(it, Move::Say(said) if said.accused().is_some());
            for accusation in table.game.legal_moves(Seat::PLAYER).into_iter().filter(accuses) {
                let mut after = table.clone();
                after.play(0, &accusation.to_string());
                moved += usize::from(ballots(after) != unmoved);
            }
        }
        moved
    };
    for level in LEVELS {
        assert!(moved("none", level) > 0);
        assert_eq!(moved("1,2,3,4,5", level), 0);
    }
}

#[test]
fn the_mafia_attack_the_player_unless_told_to_spare_them() {
    let attacks = |spare| {
        let mut attacks = 0;
        play(setup(&[("players", "6"), ("role", "detective"), ("spare", spare)]), |_, event| {
            if let Event::Night(night) = event {
                let attacked = night.attacker.and_then(|attacker| night.visits[attacker]);
                attacks += usize::from(attacked == Some(Seat::PLAYER));
            }
        });
        attacks
    };
    assert!(attacks("no") > 0);
    assert_eq!(attacks("yes"), 0);
}

#[test]
fn a_tipped_bot_accuses_and_shoots_only_the_mafia() {
    let mut shots = 0;
    let mut watch = |game: &AfterHours, event| {
        let named = match event {
            Event::Night(night) => night.visits[Seat::PLAYER].inspect(|_| shots += 1),
            Event::News(News::Said(said)) if said.speaker == Seat::PLAYER => {
                said.statement.accused()
            }
            _ => None,
        };
        assert!(named.is_none_or(|seat| game.team().seats().contains(seat)));
    };
    for players in ["6", "7", "8"] {
        let options =
            [("players", players), ("cards", TWO_MAFIA), ("role", "vigilante"), ("tip", "yes")];
        play(setup(&options), &mut watch);
    }
    assert!(shots > 10, "{shots}");
}

#[test]
fn the_most_lopsided_tables_play_to_their_end() {
    let always = [("spare", "yes"), ("tip", "yes"), ("mafia", "9,1,5"), ("cast", "indigo")];
    let roles = ["random", "godfather", "fixer", "vigilante"];
    for (role, players) in roles.into_iter().flat_map(|role| [(role, "6"), (role, "10")]) {
        for (regard, seed) in ["warm", "cold"].into_iter().cycle().zip(0..18) {
            let own = [("players", players), ("role", role), (regard, "1,2,3,4,5,6,7,8,9")];
            let (setup, level) = (setup(&[&own[..], &always].concat()), Level::ALL[seed % 3]);
            let mut played =
                Match::<AfterHours>::deal(setup, level, Seed(seed as u64), &mut |_, _| {});
            played.play_out(|_| level, 300, &mut |_, _| {});
            assert!(played.is_over(), "{own:?}, seed {seed}");
        }
    }
}
