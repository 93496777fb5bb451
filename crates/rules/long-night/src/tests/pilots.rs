//! The pilots, the hint and the review.

use super::*;
use crate::{Cause, Fate, Move, Reason, Review, hint};

fn wins(setup: Setup, level: Level, runs: u64) -> usize {
    let won = |&seed: &u64| finished(setup, level, seed).game().winners().contains(YOU);
    (0..runs).filter(won).count()
}

#[test]
fn skill_decides_the_first_stake() {
    for (setup, casual) in [(Setup::FIRST, 50..=90), (Setup::default(), 70..=120)] {
        assert_eq!(wins(setup, Level::Random, 100), 0);
        assert!(casual.contains(&wins(setup, Level::Casual, 200)));
        assert_eq!(wins(setup, Level::Expert, 4), 4);
    }
}

#[test]
fn a_hints_move_is_legal_and_its_reason_comes_true() {
    let mut kinds = Vec::new();
    let mut played = begin(Setup::default(), 5);
    while let Some(advice) = hint(&played.game().view(YOU)) {
        let (before, mut events) = (played.game().view(YOU), Vec::new());
        played.play(YOU, advice.action, &mut |_, event| events.push(event)).unwrap();
        let after = played.game().view(YOU);
        let is_later =
            |event: &Event| matches!(event, Event::Drew { .. } | Event::RivalPlayed { .. });
        let own = || events.iter().take_while(|event| !is_later(event));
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
            Reason::Quick => events.contains(&Event::PlaysAgain) || after.playing().is_none(),
            Reason::Poisons(_, least) => own().any(|event| matches!(*event, Event::Poisoned { total, .. } if total >= least)),
            Reason::Bets(percent) => percent <= 100 && matches!(advice.action, Move::Bet(_)),
            Reason::Earns(chips) => after.kit.chips == chips,
            Reason::Insures => after.kit.charms.has(Charm::SmellingSalts),
            Reason::Pays(_, prize) => advice.action == Move::Sit(prize),
            Reason::Leaves(hp) => hp <= before.kit.max_hp,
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
    let (review, chronicle) = (Review::of(&played), played.game().view(YOU).chronicle);
    assert!(review.tables.iter().map(|table| &table.visit).eq(&chronicle.visits));
    let moves = played.record().moves.iter().map(|turn| turn.action);
    let turns = review.tables.iter().flat_map(|table| &table.turns).map(|turn| turn.action);
    assert!(turns.eq(moves.filter(|action| matches!(action, Move::Play { .. } | Move::Pass(_)))));

    let careless = Review::of(&finished(Setup::default(), Level::Random, 2));
    let turns = &careless.tables[0].turns;
    let mistakes: Vec<_> = turns.iter().filter_map(|turn| Some((turn, turn.mistake()?))).collect();
    assert!(!mistakes.is_empty());
    assert!(mistakes.iter().all(|(turn, mistake)| turn.view.vet(mistake.better).is_ok()));
}

#[test]
fn a_card_that_a_hint_says_is_caught_springs_the_trap() {
    let mut crowded = 0;
    for seed in [8_701_940_948_463_266_882, 1, 2, 3, 4, 5, 6, 7] {
        let mut played = begin(Setup::default(), seed);
        while !played.is_over() {
            let view = played.game().view(YOU);
            let is_crowded = view.playing().is_some_and(|table| table.targets().count() > 1);
            let advice = is_crowded.then(|| hint(&view)).flatten();
            let crowd = Some(Move::Sit(crate::Prize::Charm)).filter(|&it| view.vet(it).is_ok());
            let advised = advice.as_ref().map(|it| it.action).or(crowd);
            let action = advised.unwrap_or_else(|| played.bot_move(YOU, Level::Casual));
            let mut events = Vec::new();
            played.play(YOU, action, &mut |_, event| events.push(event)).unwrap();
            let Some(Reason::Catches { rival, card, .. }) = advice.map(|it| it.why) else {
                continue;
            };
            let is_named = |event: &Event| {
                matches!(*event, Event::RivalPlayed { seat, card: shown }
                    if shown == Some(card) && view.playing().unwrap().rival_in(seat) == Some(rival))
            };
            if let Some(at) = events.iter().position(is_named) {
                assert!(matches!(
                    events[at + 1],
                    Event::Turned { seat: YOU, fate: Fate::Sprung, .. }
                ));
                crowded += 1;
            }
        }
    }
    assert!(crowded > 5, "{crowded}");
}

#[test]
fn a_review_shows_each_tables_kit_with_its_prizes_taken() {
    let tables = Review::of(&finished(Setup::default(), Level::Casual, 2)).tables;
    assert!(tables.len() > 3);
    for pair in tables.windows(2) {
        let (left, came) = (&pair[0].kit, &pair[1].turns[0].view.kit);
        assert_eq!((left.hp, &left.deck, left.charms), (came.hp, &came.deck, came.charms));
    }
}

#[test]
fn an_attack_lands_for_what_its_tell_or_the_preview_said() {
    let mut cornered = 0;
    for seed in 0..40 {
        let mut played = begin(Setup { stake: Stake::Two, ..Setup::FIRST }, seed);
        while !played.is_over() {
            let (view, mut events) = (played.game().view(YOU), Vec::new());
            let action = played.bot_move(YOU, Level::Casual);
            played.play(YOU, action, &mut |_, event| events.push(event)).unwrap();
            let (Some(table), Move::Play { slot, target }) = (view.playing(), action) else {
                continue;
            };
            let changes = table.tell_changes(slot, target);
            let rivals_turn = events.iter().skip_while(|it| !matches!(it, Event::Drew { .. }));
            for &event in rivals_turn {
                let Event::Hurt {
                    seat: YOU,
                    by: Some(by),
                    cause: Cause::Card(card),
                    amount,
                    blocked,
                    absorbed,
                } = event
                else {
                    continue;
                };
                let seen = &table.rivals()[by.index() - 1];
                let Some(told) =
                    seen.cards.iter().find(|it| it.fits && it.card == card && card.is_hit())
                else {
                    continue;
                };
                let change = changes.iter().find(|it| (it.rival, it.card) == (seen.rival, card));
                let said = change.map_or(told.number, |it| it.number);
                assert!(
                    (said.low..=said.high).contains(&(amount + blocked + absorbed)),
                    "{event:?}"
                );
                cornered += u32::from(change.is_some_and(|it| it.corners));
            }
        }
    }
    assert!(cornered > 10, "{cornered}");
}

#[test]
fn advice_names_the_upgrade_and_all_that_a_skip_gives_up() {
    let mut view = begin(Setup::default(), 1).game().view(YOU);
    view.phase = crate::Phase::Favours { left: crate::numbers::FAVOURS };
    let upgrade = Move::Upgrade { index: 0, upgrade: Upgrade::Trickier };
    assert_eq!(view.describe(upgrade), "Make ATTACK trickier: Battering ATTACK");
    assert_eq!(view.describe(Move::Skip), "Skip both favours");
    view.phase = crate::Phase::Favours { left: 1 };
    assert_eq!(view.describe(Move::Skip), "Skip");
}
