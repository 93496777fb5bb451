use game_core::{Game, Level, Match, Seat, Seed};

use super::{Staged, matches, seat, setup};
use crate::talk::bearing;
use crate::{
    AfterHours, Demurral, Errand, Event, Move, News, Phase, Plan, Refusal, Request, Role, Side,
};

/// The player is the Fixer, with partners in seats 1 and 2.
fn nightfall() -> Staged {
    let mut table = Staged::new(
        "fixer/witness godfather/doctor forger/detective townsperson townsperson townsperson ex-con bartender",
    );
    table.play(0, "whisper 1 claim doctor");
    table
}

fn answer(table: &mut Staged, text: &str) -> Option<Demurral> {
    table.play(0, text).game.view(Seat::PLAYER).whispers.last().unwrap().refused
}

#[test]
fn only_a_mafia_player_whispers_and_only_four_times_a_night() {
    let mut table = nightfall();
    for (index, text) in [
        (1, "whisper 2 back-me"),
        (0, "whisper 3 back-me"),
        (0, "whisper 2 target 1"),
        (0, "whisper 1 claim doctor"),
    ] {
        assert_eq!(table.attempt(index, text), Err(Refusal::BadWhisper), "{text}");
    }
    table.play(0, "whisper 1 back-me").play(0, "whisper 2 back-me").play(0, "whisper 2 target 4");
    assert_eq!(table.attempt(0, "whisper 2 target 5"), Err(Refusal::BadWhisper));
    assert_eq!(table.night(&[(0, "target 3"), (2, "target 5")]).forged, Some(seat(4)));
    assert_eq!(table.vote_out(3).game.view(Seat::PLAYER).whispers_left(), 4);
}

#[test]
fn a_partner_says_why_it_refuses() {
    let mut table = nightfall();
    assert_eq!(answer(&mut table, "whisper 1 frame 4"), Some(Demurral::NoSuchReport(Role::Doctor)));
    assert_eq!(
        answer(&mut table, "whisper 2 claim witness"),
        Some(Demurral::Partner(Seat::PLAYER))
    );
    table.night(&[(0, "target 3"), (2, "target 5")]);
    table.until(Phase::Talk, &[(2, "report checked 4 town")]).vote_out(3);
    assert_eq!(answer(&mut table, "whisper 1 target 4"), Some(Demurral::Attacking));
    assert_eq!(answer(&mut table, "whisper 2 frame 4"), Some(Demurral::OwnReport { day: 1 }));
    assert_eq!(answer(&mut table, "whisper 2 back-me"), None);
    assert_eq!(
        answer(&mut table, "whisper 2 cut-loose"),
        Some(Demurral::Promised(Request::BackMe))
    );
}

#[test]
fn partners_keep_to_their_plans_and_promises() {
    let (mut plans, mut visits, mut frames) = (Vec::new(), 0, 0);
    let mut watch = |game: &AfterHours, event| {
        let (view, history) = (game.view(Seat::PLAYER), game.history());
        match event {
            Event::News(News::NightFell) | Event::Whispered(_) => {
                plans = Plan::all(history, &view.hand, &view.whispers);
            }
            Event::Night(night) => plans.iter().for_each(|plan: &Plan| {
                let done = match night.visits[plan.partner] {
                    _ if night.attacker == Some(plan.partner) => Errand::Attack,
                    visit => visit.map_or(Errand::Home, Errand::Visit),
                };
                assert_eq!(done, plan.errand);
                visits += 1;
            }),
            Event::News(News::Claimed { claims }) => {
                assert!(plans.iter().all(|plan| claims[plan.partner] == plan.claim));
            }
            Event::News(News::Reported { seat, report }) => {
                let today = history.today().unwrap();
                let framed = view.pact().promises(seat).filter_map(|promise| match promise {
                    Request::Frame(framed) => Some(framed),
                    _ => None,
                });
                // A Lookout or a Shadow frames by the victim's door, which a save takes away.
                let is_foiled = today.dawn.victim().is_none() && today.number > 1;
                for framed in framed.filter(|&it| history.present.contains(it) && !is_foiled) {
                    assert_eq!(bearing(today, report, framed).map(|it| it.0), Some(Side::Mafia));
                    frames += 1;
                }
            }
            _ => {}
        }
    };
    matches(Level::Casual, 40, &mut watch);
    assert!(visits > 100 && frames > 10, "{visits} {frames}");
}

#[test]
fn a_computer_mafia_claims_a_false_power_in_one_match_of_four() {
    let has_bluff = |&seed: &u64| {
        let mut played =
            Match::<AfterHours>::deal(setup(&[]), Level::Casual, Seed(seed), &mut |_, _| {});
        while played.game().history().claims.is_none() {
            played.play_bot(played.game().to_act().first().unwrap(), Level::Casual, &mut |_, _| {});
        }
        let is_false = |turn: &&game_core::Turn<Move>| matches!(turn.action, Move::Claim(role) if role != played.game().view(turn.seat).hand.card);
        let bluffs: Vec<_> = played.record().moves.iter().filter(is_false).collect();
        assert!(bluffs.len() <= 1 && bluffs.iter().all(|turn| turn.seat != Seat::PLAYER));
        !bluffs.is_empty()
    };
    assert!((210..290).contains(&(0..1000).filter(has_bluff).count()));
}
