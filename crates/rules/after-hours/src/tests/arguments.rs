use game_core::{Chance, Game, Level, Seat, Seats, Seed};

use super::brute_force::possible_mafia;
use super::{Staged, matches, seat, seats};
use crate::{
    Conclusion, Event, Fact, Facts, History, Light, Link, Move, News, Phase, Reasoner, Refusal,
    Rule, Side, Slip, Statement,
};

fn facts(text: &str) -> Facts {
    text.parse().unwrap()
}

/// The player guarded seat 5, which seat 3 found to read as Mafia, and now has the floor.
fn guarded_and_read() -> Staged {
    let mut table = Staged::new(
        "doctor townsperson townsperson detective godfather/ex-con forger/witness townsperson",
    );
    table.night(&[(0, "target 5"), (3, "target 5"), (5, "target 1")]);
    table.until(Phase::Talk, &[(4, "report vouched 5"), (5, "report witnessed 1,2,6")]);
    table.back_to_player();
    table
}

#[test]
fn an_argument_is_logged_with_what_follows() {
    for (text, follows) in [
        ("accuse 5 from 3:1,0:1", "mafia 5"),
        ("accuse 4 from 4:1,3:1,0:1", "liar 4,3,0"),
        ("accuse 6 from 5:1,town:1", "either 2,6"),
        ("defend 1 from 3:1,4:1", "town 1"),
    ] {
        let (mut game, mut logged) = (guarded_and_read().game, Vec::new());
        let mut log = |_: &_, event| logged.push(serde_json::json!(event));
        let outcome = game.play(Seat::PLAYER, text.parse().unwrap(), &mut log);
        let said =
            serde_json::json!({"type": "said", "seat": 0, "statement": text, "follows": follows});
        match follows {
            "town 1" => assert_eq!(outcome, Err(Refusal::DoesNotFollow)),
            _ => assert_eq!(logged, [said]),
        }
    }
}

#[test]
fn an_argument_needs_every_fact_and_a_conclusion_is_drawn_once_a_day() {
    let mut table = guarded_and_read();
    for text in [
        "accuse 5 from 3:1",
        "accuse 5 from 3:1,0:1,word",
        "accuse 5 from 3:1,0:2",
        "accuse 1 from 3:1,0:1",
    ] {
        assert_eq!(table.attempt(0, text), Err(Refusal::DoesNotFollow), "{text}");
    }
    for text in ["accuse 5 from 3:1,3:1", "accuse 5 from 3:1,word,town:1", "accuse 5 from 3"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
    table.play(0, "accuse 5 from 3:1,0:1");
    assert_eq!(table.attempt(5, "challenge 1"), Err(Refusal::Unfounded));
    assert_eq!(table.attempt(5, "accuse 6 from 5:1,word"), Err(Refusal::TooLateToArgue));
    table.play(5, "challenge 0").back_to_player();
    assert_eq!(table.attempt(0, "accuse 5 from 0:1,3:1"), Err(Refusal::AlreadySaid));
    assert_eq!(table.game.history().statements_left(), 2);
}

#[test]
fn the_reasoner_lights_hands_back_and_explains() {
    let table = guarded_and_read();
    let reasoner = Reasoner::new(table.game.history(), Seat::PLAYER);
    let own = Fact::Report { teller: Seat::PLAYER, day: 1 };
    assert!(reasoner.lights(facts("3:1")).contains(&(own, Light::Completes)));
    assert_eq!(reasoner.needless(facts("3:1,0:1,word")), Some(Fact::Word));
    assert_eq!(reasoner.needless(facts("3:1,0:1")), None);

    let found = reasoner.follows(facts("3:1,0:1"))[0];
    assert_eq!(found.conclusion, Conclusion::Mafia(seat(5)));
    assert_eq!(found.links(), [Link::Teller(seat(3)), Link::Teller(Seat::PLAYER)]);
    assert_eq!(reasoner.chain(found).rule, Some(Rule::Guarded(seat(5))));

    let otherwise = reasoner.counter_example(facts("3:1,0:1"), seat(1), Side::Mafia).unwrap();
    assert_eq!(otherwise.seats() & seats(&[0, 1, 3, 5]), seats(&[5]));
    assert_eq!(reasoner.counter_example(facts("3:1,0:1"), seat(5), Side::Mafia), None);
}

/// The record as each discussion opened, in matches of every size and some odd decks.
fn discussions(level: Level, seeds: u64) -> Vec<History> {
    let mut histories = Vec::new();
    matches(level, seeds, |game, event| {
        if matches!(event, Event::News(News::DiscussionOpened { .. })) {
            histories.push(game.history().clone());
        }
    });
    histories
}

fn entails(possible: &[Seats], conclusion: Conclusion) -> bool {
    possible.iter().all(|&mafia| match conclusion {
        Conclusion::Mafia(seat) => mafia.contains(seat),
        Conclusion::Town(seat) => !mafia.contains(seat),
        Conclusion::Either(pair) => !(pair & mafia).is_empty(),
        Conclusion::Liar(_) => false,
    })
}

#[test]
fn every_conclusion_follows_from_just_the_facts_picked_and_needs_them_all() {
    let (mut chance, mut kinds) = (Chance::new(Seed(1)), [0; 4]);
    for history in discussions(Level::Casual, 8) {
        let reasoner = Reasoner::new(&history, Seat::PLAYER);
        let is_reported = chance.happens(0.7);
        let all = reasoner.all(|fact| !is_reported || fact.day().is_some());
        for found in (0..3).filter_map(|_| chance.pick(&all)) {
            let (picked, conclusion) = (found.argument.facts, found.conclusion);
            let holds = |facts| entails(&possible_mafia(&history, Seat::PLAYER, facts), conclusion);
            assert!(holds(picked), "{found:?} in {history:?}");
            assert!(
                !picked.iter().any(|fact| holds(picked.without(fact))),
                "{found:?} in {history:?}"
            );
            kinds[match conclusion {
                Conclusion::Mafia(_) => 0,
                Conclusion::Town(_) => 1,
                Conclusion::Either(_) => 2,
                Conclusion::Liar(_) => 3,
            }] += 1;
        }
    }
    assert!(kinds.iter().all(|&count| count >= 10), "{kinds:?}");
}

/// Reports of one night are where the rules meet, so this picks those.
#[test]
fn a_team_is_said_to_fit_exactly_when_one_does() {
    let (mut chance, mut tried) = (Chance::new(Seed(2)), 0);
    for history in [discussions(Level::Casual, 5), discussions(Level::Random, 2)].concat() {
        let (reasoner, today) = (Reasoner::new(&history, Seat::PLAYER), history.today().unwrap());
        let is_sound =
            |&(teller, report): &_| Slip::find(&history, teller, today, report).is_none();
        let mut tellers: Vec<_> =
            today.filed().filter(is_sound).map(|(teller, _)| teller).collect();
        chance.shuffle(&mut tellers);
        let reports = tellers.into_iter().map(|teller| Fact::Report { teller, day: today.number });
        let picked =
            reports.fold(Facts::default(), |facts, fact| facts.with(fact).unwrap_or(facts));
        let possible = possible_mafia(&history, Seat::PLAYER, picked);
        for (seat, side) in history.seats.iter().flat_map(|seat| Side::ALL.map(|side| (seat, side)))
        {
            let is_otherwise = |mafia: &Seats| mafia.contains(seat) != (side == Side::Mafia);
            let shown = reasoner.counter_example(picked, seat, side).map(|team| team.seats());
            assert_eq!(
                shown.is_some(),
                possible.iter().any(is_otherwise),
                "{picked:?} {seat} in {history:?}"
            );
            assert!(shown.is_none_or(|mafia| possible.contains(&mafia) && is_otherwise(&mafia)));
            tried += 1;
        }
    }
    assert!(tried > 2000, "{tried}");
}

#[test]
fn every_light_leads_to_an_argument() {
    let (mut chance, mut completed) = (Chance::new(Seed(3)), 0);
    for history in discussions(Level::Casual, 2) {
        let (reasoner, mut picked) = (Reasoner::new(&history, Seat::PLAYER), Facts::default());
        while let Some(&(fact, light)) = chance.pick(&reasoner.lights(picked)) {
            picked = picked.with(fact).unwrap();
            assert_eq!(reasoner.needless(picked), None);
            if light == Light::Completes {
                completed += 1;
                break;
            }
        }
        assert_eq!(reasoner.follows(picked).is_empty(), picked.is_empty(), "{picked:?}");
    }
    assert!(completed > 30, "{completed}");
}

#[test]
fn the_accused_attacks_a_link_and_experts_make_two_arguments_a_day_at_most() {
    let (mut challenges, mut by_experts, mut charge) = (0, 0, None);
    matches(Level::Expert, 4, |game, event| {
        let (history, Event::News(News::Said(said))) = (game.history(), event) else { return };
        if let Some(accused) = charge.take() {
            assert!(matches!(said.statement, Statement::Challenge(_)) && said.speaker == accused);
            challenges += 1;
        }
        let made = said.deduction().filter(|made| !made.links().is_empty());
        charge = made.and_then(|made| made.statement().accused()).filter(|&it| it != Seat::PLAYER);
        by_experts += usize::from(made.is_some() && said.speaker != Seat::PLAYER);
        assert!(history.arguments().filter(|made| made.speaker != Seat::PLAYER).count() <= 2);
    });
    assert!(challenges > 50 && by_experts > 20, "{challenges} {by_experts}");
}
