//! The pilots, the hint and the review.

use super::*;
use crate::{Fate, Move, Reason, Review, hint};

fn wins(level: Level, runs: u64) -> usize {
    let won = |&seed: &u64| finished(Setup::default(), level, seed).game().winners().contains(YOU);
    (0..runs).filter(won).count()
}

#[test]
fn skill_decides_the_first_stake() {
    assert_eq!(wins(Level::Random, 100), 0);
    assert!((50..=90).contains(&wins(Level::Casual, 200)));
    assert!(wins(Level::Expert, 8) >= 7);
}

#[test]
fn a_hints_move_is_legal_and_its_reason_comes_true() {
    let mut kinds = Vec::new();
    let mut played = begin(Setup::default(), 5);
    while let Some(advice) = hint(&played.game().view(YOU)) {
        let (before, mut events) = (played.game().view(YOU), Vec::new());
        played.play(YOU, advice.action, &mut |_, event| events.push(event)).unwrap();
        let after = played.game().view(YOU);
        let own = || events.iter().take_while(|event| !matches!(event, Event::Drew { .. }));
        let could_play = |rival, card, surely| {
            let rivals = before.playing().unwrap().rivals();
            let seen = rivals.iter().find(|seen| seen.rival == rival).unwrap();
            let lit: Vec<_> =
                seen.cards.iter().filter(|own| own.fits).map(|own| own.card).collect();
            lit.contains(&card) && surely == (lit.len() == 1)
        };
        let is_true = match advice.why {
            Reason::Wins => own().any(|event| matches!(event, Event::TableWon { .. })),
            Reason::KnocksOut(named) => own().any(|event| matches!(*event, Event::Out { rival, .. } if rival == named)),
            Reason::Wrecks(_, named) => own().any(|event| {
                matches!(*event, Event::Turned { card, fate: Fate::Wrecked | Fate::Stolen, .. } if card == named)
            }),
            Reason::Catches { rival, card, surely } | Reason::Guards { rival, card, surely } => could_play(rival, card, surely),
            Reason::Heals(healed) => {
                own().map(|event| if let Event::Healed { amount, .. } = *event { amount } else { 0 }).sum::<u32>() == healed
            }
            Reason::Deals { percent: named, .. } => own().any(|event| matches!(*event, Event::Played { percent, .. } if percent == named)),
            Reason::Builds(length) => events.contains(&Event::StreakStep { length, broke: false }),
            Reason::FreePass(exchanged) => events.contains(&Event::Passed { exchanged, free: true }),
            Reason::Mends(hp) => after.kit.hp == hp,
            Reason::Insures => after.kit.charms.has(Charm::SmellingSalts),
            Reason::Pays(_, prize) => advice.action == Move::Sit(prize),
            Reason::Leaves(hp) => hp <= 100,
            Reason::Saves(_) => after.kit != before.kit,
            Reason::LittleInIt => before.playing().is_none(),
        };
        assert!(is_true, "{advice:?} before {events:?}");
        let kind = std::mem::discriminant(&advice.why);
        kinds.extend((!kinds.contains(&kind)).then_some(kind));
    }
    assert!(played.is_over() && kinds.len() >= 9, "{} kinds of reason", kinds.len());
}

#[test]
fn a_review_has_every_table_and_turn_and_finds_a_careless_players_mistakes() {
    let played = finished(Setup::default(), Level::Casual, 2);
    let (review, story) = (Review::of(&played), played.game().view(YOU).story);
    assert!(review.tables.iter().map(|table| &table.visit).eq(&story.visits));
    let moves = played.record().moves.iter().map(|turn| turn.action);
    let turns = review.tables.iter().flat_map(|table| &table.turns).map(|turn| turn.action);
    assert!(turns.eq(moves.filter(|action| matches!(action, Move::Play { .. } | Move::Pass(_)))));

    let careless = Review::of(&finished(Setup::default(), Level::Random, 2));
    let turns = &careless.tables[0].turns;
    let mistakes: Vec<_> = turns.iter().filter_map(|turn| Some((turn, turn.mistake()?))).collect();
    assert!(!mistakes.is_empty());
    assert!(mistakes.iter().all(|(turn, mistake)| turn.view.vet(mistake.better).is_ok()));
}
