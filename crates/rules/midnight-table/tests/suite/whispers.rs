//! The Mafia's night talk.

use game_core::Level::{Casual, Expert};
use game_core::{Game, Seat};
use midnight_table::{Event, Line, LineKind, Plan, Refusal, Role, Whisper};

use crate::support::{Table, chatty_matches, log};

fn first_night() -> Table {
    Table::new("MMMSDTTTTT")
}

fn whispers(table: &Table) -> Vec<Line> {
    log(&table.0).into_iter().filter(|line| line.kind == LineKind::Whisper).collect()
}

fn last_gist(table: &Table) -> String {
    whispers(table).pop().unwrap().gist
}

#[test]
fn partners_propose_with_no_event_and_attack_whom_they_proposed() {
    let table = first_night();
    let proposals = table.view(0).proposals();
    assert_eq!((whispers(&table).len(), proposals.len()), (3, 3));
    for ((partner, proposal), line) in proposals.into_iter().zip(whispers(&table)).take(2) {
        let target = proposal.subject().unwrap();
        assert_eq!((line.speaker, line.about.first()), (Some(partner), Some(target)));
        for level in [Casual, Expert] {
            assert_eq!(table.rate(level, partner.index(), &format!("target {target}")), 1.0);
        }
    }
}

#[test]
fn a_partner_takes_the_whispered_target_or_says_why_not() {
    let mut table = first_night();
    table.play(0, "whisper attack 5").unwrap();
    assert_eq!((last_gist(&table).as_str(), table.rate(Casual, 2, "target 5")), ("Agrees", 1.0));
    table.night(5, 5, 6).tie().play(0, "whisper attack 5").unwrap();
    assert_eq!((last_gist(&table).as_str(), table.rate(Casual, 2, "target 5")), ("Objects", 0.0));
}

#[test]
fn a_partner_fakes_the_agreed_claim_unless_the_night_has_ruined_it() {
    for level in [Casual, Expert] {
        let mut table = first_night();
        table.play(0, "whisper pose 1 doctor").unwrap();
        assert_eq!(table.clone().night(9, 4, 6).rate(level, 1, "claim doctor"), 1.0);
        assert_eq!(table.night(4, 5, 6).give_floor(1).rate(level, 1, "claim doctor"), 0.0);
        assert_eq!(last_gist(&table), "Breaks the plan");
    }
}

#[test]
fn partners_who_stand_together_speak_up_and_never_vote_for_each_other() {
    let accused = |whisper| {
        let mut table = first_night();
        table.play(0, whisper).unwrap();
        table.night(9, 4, 1).say(3, "report 0 mafia").give_floor(1).clone()
    };
    for level in [Casual, Expert] {
        assert_eq!(accused("whisper stand-together").rate(level, 1, "defend 0"), 1.0);
        assert_eq!(accused("whisper stand-together").open_voting().rate(level, 1, "vote 0"), 0.0);
        assert_eq!(accused("whisper cut-loose").rate(level, 1, "defend 0"), 0.0);
    }
    assert!(accused("whisper cut-loose").open_voting().rate(Expert, 1, "vote 0") > 0.5);
}

#[test]
fn a_senseless_whisper_is_refused_by_name() {
    let mut table = first_night();
    assert_eq!(table.play(3, "whisper lie-low"), Err(Refusal::NobodyListens));
    assert_eq!(Table::new("MTSDTT").play(0, "whisper lie-low"), Err(Refusal::NobodyListens));
    assert_eq!(table.play(0, "whisper attack 1"), Err(Refusal::TargetIsAlly));
    assert_eq!(table.play(0, "whisper pose 5 doctor"), Err(Refusal::NoSuchPose));
    (3..9).for_each(|seat| table.play(0, &format!("whisper attack {seat}")).unwrap());
    assert_eq!(table.play(0, "whisper lie-low"), Err(Refusal::NoWhispersLeft));
    assert_eq!(
        table.night(9, 4, 1).give_floor(0).play(0, "whisper lie-low"),
        Err(Refusal::WrongPhase)
    );
}

#[test]
fn only_the_living_mafia_hear_a_whisper_and_every_promise_is_kept_or_excused() {
    let mut poses = 0;
    for played in chatty_matches(500) {
        let is_mafia = played.game().roles()[Seat::PLAYER] == Role::Mafia;
        let lines = log(&played);
        assert!(is_mafia || lines.iter().all(|line| line.kind != LineKind::Whisper));
        played.replay_events(&mut |game, event| {
            for seat in game.seats().iter().filter(|_| matches!(event, Event::Whispered { .. })) {
                let view = game.view(seat);
                let hears = view.role == Role::Mafia && view.is_alive();
                assert_eq!(game.witness(seat, &event).is_some(), hears);
                assert_eq!(view.whispered != Plan::default(), hears);
            }
            if event == Event::VotingOpened
                && let Some(Whisper::Pose(poser, role)) = game.view(Seat::PLAYER).whispered.story
                && game.history().alive().without(Seat::PLAYER).contains(poser)
            {
                let has_claimed =
                    game.history().claim(poser).is_some_and(|claim| claim.role == role);
                let says_no = |line: &Line| {
                    line.speaker == Some(poser)
                        && line.when.unwrap().round <= game.round()
                        && ["Objects", "Breaks the plan"].contains(&line.gist.as_str())
                };
                assert!(has_claimed || lines.iter().any(says_no), "seed {}", played.record().seed);
                poses += 1;
            }
        });
    }
    assert!(poses > 20, "{poses}");
}

#[test]
fn the_plan_holds_only_what_a_living_partner_has_agreed_to() {
    let mut table = first_night();
    table.play(0, "whisper pose 1 doctor").unwrap();
    assert_eq!(table.view(0).plan().story, Some(Whisper::Pose(Seat::new(1), Role::Doctor)));
    assert_eq!(table.night(9, 4, 6).vote_out(1).view(0).plan().story, None);

    let mut timid = Table::new("MTTSDTMT");
    timid.play(0, "whisper pose 6 detective").unwrap();
    assert_eq!((last_gist(&timid).as_str(), timid.view(0).plan().story), ("Objects", None));
}

#[test]
fn a_partners_pick_follows_what_they_agree_to() {
    let mut table = first_night();
    for target in 3..6 {
        table.play(0, &format!("whisper attack {target}")).unwrap();
        let agreed = [1, 2].map(|partner| (Seat::new(partner), Whisper::Attack(Seat::new(target))));
        assert_eq!(table.view(0).proposals()[..2], agreed);
    }
}
