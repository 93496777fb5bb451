//! The deal, the night, the vote and the end.

use club::Time;
use game_core::{Game, Level, Options, Seat, Seats, Seed};
use midnight_table::{Fate, MidnightTable, Note, Phase, Refusal, Role, Setup, Side};
use serde_json::json;

use crate::support::{Table, deal, ignore};

#[test]
fn a_table_has_one_detective_one_doctor_and_mafia_by_its_size() {
    for (players, mafia) in [(6, 1), (7, 1), (8, 2), (9, 2), (10, 3)] {
        let roles = *deal(players, Level::Casual, 1).game().roles();
        let dealt = Role::ALL.map(|role| roles.seats_where(|held| held == role).len());
        assert_eq!(dealt, [mafia, 1, 1, players - mafia - 2]);
    }
}

#[test]
fn a_chosen_role_goes_to_the_player_and_the_rest_are_shuffled() {
    for role in Role::ALL {
        let mut setup = Setup::default();
        setup.set("role", role.id()).unwrap();
        let mut ever_mafia = Seats::NONE;
        for seed in 0..100 {
            let roles = *MidnightTable::deal(&setup, Seed(seed), &mut ignore).roles();
            assert_eq!(roles[Seat::PLAYER], role);
            ever_mafia = ever_mafia | roles.seats_where(|held| held == Role::Mafia);
        }
        assert_eq!(ever_mafia.with(Seat::PLAYER), Seats::all(8));
    }
}

#[test]
fn a_bad_option_says_what_is_allowed() {
    let refusal = |name, value| Setup::default().set(name, value).unwrap_err().to_string();
    assert_eq!(refusal("players", "11"), "players can’t be “11”: it must be from 6 to 10");
    assert!(refusal("role", "mayor").ends_with("random, mafia, detective, doctor or townsperson"));
    assert_eq!(refusal("rules", "classic"), "there is no option “rules”");
}

#[test]
fn the_mafias_target_dies_and_is_revealed() {
    let mut table = Table::new("TMSDTT");
    table.night(2, 3, 1);
    let fate = Fate { role: Role::Detective, time: Time::Night, round: 1 };
    assert_eq!(table.view(0).history.fate(Seat::new(2)), Some(fate));
    assert_eq!(table.view(0).roles[Seat::new(2)], Some(Role::Detective));
}

#[test]
fn the_doctor_may_save_the_same_seat_even_their_own_every_night() {
    let mut table = Table::new("TMSDTT");
    table.night(3, 3, 1).tie().night(3, 3, 1);
    assert_eq!(table.game().history().alive().len(), 6);
    assert_eq!(table.view(3).note, Some(Note::Protected { seat: Seat::new(3), saved: true }));
    assert_eq!((table.view(0).note, table.view(0).saved), (None, Seats::NONE));
}

#[test]
fn the_detective_learns_a_side_and_keeps_it() {
    let mut table = Table::new("TMSDTTT");
    table.night(4, 3, 1).tie().night(5, 3, 3);
    let findings = table.view(2).findings;
    assert_eq!(
        [findings[Seat::new(1)], findings[Seat::new(3)]],
        [Some(Side::Mafia), Some(Side::Town)]
    );
}

#[test]
fn night_targets_depend_on_the_role() {
    let mut table = Table::new("TMMSDTTT");
    assert_eq!(table.play(1, "target 2"), Err(Refusal::TargetIsAlly));
    assert_eq!(table.play(1, "target 1"), Err(Refusal::TargetIsSelf));
    assert_eq!(table.play(3, "target 3"), Err(Refusal::TargetIsSelf));
    assert_eq!(table.play(3, "target 8"), Err(Refusal::NoSuchSeat));
    assert_eq!(table.play(0, "target 1"), Err(Refusal::NotAwaited));
    assert_eq!(table.play(4, "vote 1"), Err(Refusal::WrongPhase));
    assert_eq!(table.play(4, "target 4"), Ok(()));
    assert_eq!(table.play(4, "target 5"), Err(Refusal::NotAwaited));
}

/// Who dies when the Mafia, in seat order, pick `picks`.
fn victim(letters: &str, from: u64, picks: &[usize]) -> usize {
    let mut table = Table::seeded(letters, from);
    for ((seat, _), pick) in letters.match_indices('M').zip(picks) {
        table.play(seat, &format!("target {pick}")).unwrap();
    }
    table.night(0, letters.find('D').unwrap(), 0).game().history().victim().unwrap().index()
}

#[test]
fn the_most_picked_target_is_attacked_even_against_the_players_pick() {
    assert_eq!(victim("MMMSDTTTTT", 0, &[5, 6, 6]), 6);
}

#[test]
fn a_tie_among_the_mafia_goes_to_the_players_pick_or_else_to_chance() {
    let victims = |letters| -> Seats {
        (0..20).map(|run| Seat::new(victim(letters, run * 10_000, &[5, 6]))).collect()
    };
    assert_eq!(victims("MMTSDTTT"), Seats::only(Seat::new(5)));
    assert_eq!(victims("TMMSDTTT"), Seats::only(Seat::new(5)).with(Seat::new(6)));
}

#[test]
fn a_mafia_is_told_their_pick_and_the_mafias_choice() {
    let mut table = Table::new("MMMSDTTTTT");
    table.play(0, "target 5").unwrap();
    let note = table.night(6, 4, 0).view(0).note.unwrap();
    assert_eq!(note.text(club::Viewer::PLAYER), "You picked Ellis. The Mafia chose Finch.");
}

#[test]
fn the_one_seat_with_most_votes_is_out_without_needing_a_majority() {
    let mut table = Table::new("TMSDTTT");
    table.night(6, 3, 1).vote(|seat| [4, 4, 0, 1, 2, 3][seat]);
    let fate = Fate { role: Role::Townsperson, time: Time::Day, round: 1 };
    assert_eq!(table.game().history().fate(Seat::new(4)), Some(fate));
    assert_eq!((table.game().phase(), table.game().round()), (Phase::Night, 2));
}

#[test]
fn a_tie_eliminates_nobody() {
    let mut table = Table::new("TMSDTTT");
    table.night(6, 3, 1).vote(|seat| [4, 4, 0, 0, 2, 3][seat]);
    assert_eq!(table.game().history().alive().len(), 6);
}

#[test]
fn the_living_vote_for_another_living_seat_and_mafia_may_vote_for_mafia() {
    let mut table = Table::new("TMMSDTTT");
    table.night(7, 4, 1).open_voting();
    assert_eq!(table.play(0, "vote 0"), Err(Refusal::TargetIsSelf));
    assert_eq!(table.play(0, "vote 7"), Err(Refusal::TargetEliminated));
    assert_eq!(table.play(7, "vote 0"), Err(Refusal::Eliminated));
    assert_eq!(table.play(0, "done"), Err(Refusal::WrongPhase));
    assert_eq!(table.play(1, "vote 2"), Ok(()));
}

#[test]
fn town_wins_as_the_last_mafia_goes_and_its_dead_win_too() {
    let mut table = Table::new("TMSDTT");
    table.night(0, 3, 1).vote_out(1);
    assert_eq!(table.game().winners(), Seats::all(6).without(Seat::new(1)));
    assert_eq!(table.play(2, "target 3"), Err(Refusal::MatchOver));
}

#[test]
fn the_mafia_win_on_equalling_the_town_by_night_or_by_day() {
    let mut table = Table::new("TMMSDTTT");
    table.night(7, 4, 1).vote_out(6).night(5, 4, 1);
    assert_eq!(table.game().winner(), None);
    assert_eq!(table.clone().vote_out(0).game().winner(), Some(Side::Mafia));
    assert_eq!(table.tie().night(0, 4, 1).game().winner(), Some(Side::Mafia));
}

#[test]
fn events_have_their_published_json_and_come_with_their_own_phase() {
    let mut table = Table::new("DMTSTT");
    table.night(3, 2, 5).say(2, "accuse 1").vote_out(1);
    let (mut events, mut phases) = (Vec::new(), Vec::new());
    table.0.replay_events(&mut |game, event| {
        events.push(serde_json::to_value(event).unwrap());
        phases.push(game.view(Seat::PLAYER).phase);
    });
    let roles = ["doctor", "mafia", "townsperson", "detective", "townsperson", "townsperson"];
    let picks = json!([2, 3, null, 5, null, null]);
    let expected = [
        json!({"type": "dealt", "roles": roles}),
        json!({"type": "night_fell"}),
        json!({"type": "night", "kill": 3, "protect": 2, "investigate": 5, "died": 3, "picks": picks}),
        json!({"type": "discussion_opened"}),
        json!({"type": "said", "seat": 2, "statement": "accuse 1"}),
        json!({"type": "voting_opened"}),
        json!({"type": "voted", "day": 1, "votes": [1, 2, 1, null, 1, 1], "out": 1}),
        json!({"type": "won", "side": "town"}),
    ];
    assert_eq!(events, expected);
    use Phase::*;
    assert_eq!(phases, [Reveal, Night, Morning, Discussion, Discussion, Voting, Results, Over]);
}
