//! What holds for any build, at any table, however it is played.

use game_core::Chance;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

use super::*;
use crate::numbers::{MAX_CHARMS, MAX_DECK, MAX_RIVALS, MIN_DECK};
use crate::{Amount, Change, Move, Room};

/// No table outlasts this: by then the tab is more than any turn can heal, twice over.
const LAST_ROUND: u32 = 60;

fn any_table() -> impl Strategy<Value = (Table, u64)> {
    let upgrade = prop::option::of(select(&Upgrade::ALL[..]));
    let card =
        (select(&Card::ALL[..]), upgrade).prop_map(|(card, upgrade)| NightCard { card, upgrade });
    // Decks of one card are where numbers run highest and piles run dry.
    let size = MIN_DECK..=MAX_DECK;
    let deck = prop_oneof![
        4 => prop::collection::vec(card.clone(), size.clone()),
        1 => (card, size).prop_map(|(card, size)| vec![card; size]),
    ];
    let charms = subsequence(&Charm::ALL[..], 0..=MAX_CHARMS);
    let rivals = prop_oneof![
        subsequence(&Rival::REGULARS[..], 1..=MAX_RIVALS).prop_shuffle(),
        select(&Room::ALL[..]).prop_map(|room| vec![room.host()]),
    ];
    let place = (select(&Room::ALL[..]), select(&Stake::ALL[..]));
    (deck, charms, rivals, place, any::<u64>()).prop_map(
        |(deck, charms, rivals, (room, stake), seed)| {
            let guests: Vec<_> =
                rivals.iter().map(|&rival| Guest::new(rival, room, rivals.len(), stake)).collect();
            let kit = Kit { hp: 100, deck, charms: charms.into_iter().collect() };
            (Table::new(stake, &kit, &guests, &mut Luck::new(Seed(seed))), seed)
        },
    )
}

/// Plays random tables out at random, and shows `check` the table before each move, the move, and
/// each of its events with the table after it. An overflow anywhere panics.
fn every_turn(check: impl Fn(&Table, Move, &[(Table, Event)])) {
    let config = ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    proptest!(config, |((mut table, seed) in any_table())| {
        let (luck, chance) = (&mut Luck::new(Seed(seed).branch(1)), &mut Chance::new(Seed(seed)));
        while !table.is_over() {
            let (before, mut steps) = (table.clone(), Vec::new());
            let emit = &mut |table: &Table, event| steps.push((table.clone(), event));
            let plays: Vec<_> = before.plays().collect();
            let action = if let Some(&(slot, target)) = chance.pick(&plays).filter(|_| chance.happens(0.9)) {
                table.play(slot, target, luck, emit);
                Move::Play { slot, target }
            } else {
                let slots = before.piles.in_hand().map(|(slot, _)| slot).filter(|_| chance.happens(0.5)).collect();
                table.pass(slots, luck, emit);
                Move::Pass(slots)
            };
            check(&before, action, &steps);
            assert!(table.round() <= LAST_ROUND, "every table ends");
        }
    });
}

#[test]
fn the_preview_is_the_result() {
    every_turn(|before, action, steps| {
        let Move::Play { slot, target } = action else { return };
        let preview = before.masked().preview(slot, target).unwrap();
        assert_eq!(preview.closes_bar, steps[0].1 == Event::BarClosed);
        let is_draw =
            |event: &Event| matches!(event, Event::Drew { .. } | Event::Reshuffled { .. });
        let own: Vec<_> = steps
            .iter()
            .skip(preview.closes_bar.into())
            .take_while(|(_, event)| !is_draw(event))
            .collect();
        let rolls = before.hand()[slot].as_ref().unwrap().number;
        if rolls.low == rolls.high {
            // With no card left to draw, the rivals' turns follow at once.
            let is_it = |way: &&crate::Way| {
                own.iter().map(|(_, event)| event).take(way.low.events.len()).eq(&way.low.events)
            };
            let way = preview.ways.iter().find(is_it).expect("a way has these very events");
            assert_eq!(own[way.low.events.len() - 1].0.standings, way.low.standings);
            return assert_eq!(way.low, way.high);
        }
        let after = &own.last().unwrap().0;
        for seat in before.targets().chain([YOU]) {
            let within = |span: Amount, value| (span.low..=span.high).contains(&value);
            assert!(within(preview.hp(seat), after.standing(seat).hp), "{seat} in {preview:?}");
            assert!(within(preview.shield(seat), after.standing(seat).shield));
        }
    });
}

#[test]
fn a_cards_terms_add_up_to_its_number_and_that_is_what_it_deals() {
    every_turn(|before, action, steps| {
        let Move::Play { slot, .. } = action else { return };
        let held = before.hand()[slot].clone().unwrap();
        let (mut base, mut percent, mut after) = (Amount::default(), 100, 0);
        for term in &held.terms {
            match term.change {
                Change::Is(span) => base = span,
                Change::Plus(amount) if term.source == crate::Source::Shield => after += amount,
                Change::Plus(amount) => base = base.map(|number| number + amount),
                Change::Percent(points) => percent += points,
            }
        }
        assert_eq!(base.map(|number| number * percent as u32 / 100 + after), held.number);
        for (_, event) in steps {
            if let Event::Hurt { by: Some(YOU), cause, amount, blocked, absorbed, .. } = *event
                && held.card.card.is_offensive()
                && cause == crate::Cause::Card(held.card.card)
            {
                assert!(
                    (held.number.low..=held.number.high).contains(&(amount + blocked + absorbed))
                );
            }
        }
    });
}

#[test]
fn a_tell_never_lies() {
    every_turn(|before, _, steps| {
        let rivals = before.rivals();
        for (table, event) in steps {
            let (Event::RivalPlayed { seat, .. } | Event::Fumbled { seat, .. }) = *event else {
                continue;
            };
            let (seen, place) = (&rivals[seat.index() - 1], table.opponent(seat).next);
            assert_eq!(seen.gesture, Some(seen.cards[place].gesture));
            assert!(seen.cards[place].fits && !seen.cards[place].played);
            if let Event::RivalPlayed { card: Some(card), .. } | Event::Fumbled { card, .. } =
                *event
            {
                assert_eq!(card, seen.cards[place].card);
            }
        }
        for seen in rivals {
            let laid = before.face_down[seen.seat.index()];
            assert!(laid.map_or(seen.face_down.is_empty(), |laid| seen.face_down.contains(&laid)));
        }
    });
}

#[test]
fn no_card_is_made_or_lost() {
    every_turn(|before, _, steps| {
        let mut deck = before.piles.deck.to_vec();
        deck.sort();
        for (table, _) in steps {
            let hand = table.piles.in_hand().map(|(_, card)| card).collect();
            let mut all =
                [hand, table.draw_pile(), table.discard_pile(), table.spent_pile()].concat();
            all.sort();
            assert_eq!(all, deck);
        }
    });
}

#[test]
fn events_account_for_every_point_of_hp() {
    every_turn(|before, _, steps| {
        let mut hp = before.standings.map(|standing| standing.hp);
        for (table, event) in steps {
            match *event {
                Event::Hurt { seat, amount, .. } => {
                    hp[seat.index()] = hp[seat.index()].saturating_sub(amount);
                }
                Event::Healed { seat, amount } => hp[seat.index()] += amount,
                _ => {}
            }
            assert_eq!(table.standings.map(|standing| standing.hp), hp);
            assert!(table.standings.iter().all(|standing| standing.hp <= standing.max_hp));
        }
    });
}

#[test]
fn the_view_is_the_same_however_the_secrets_lie() {
    every_turn(|before, _, steps| {
        for table in steps.iter().map(|(table, _)| table).chain([before]) {
            let mut other = table.clone();
            other.suppose(|| true);
            assert_eq!(other.masked(), table.masked());
            assert_eq!(other.hand(), table.hand());
        }
        // And the mask leaves nothing: whatever is lit could be next.
        for seen in before.rivals().iter().filter(|seen| seen.standing.hp > 0) {
            let nexts = [[false, false], [false, true], [true, false]].map(|ways| {
                let (mut other, mut ways) = (before.clone(), ways.into_iter().cycle());
                other.suppose(|| ways.next().unwrap());
                other.opponent(seen.seat).next
            });
            assert_eq!(
                seen.cards.map(|card| card.fits),
                [0, 1, 2, 3, 4].map(|place| nexts.contains(&place))
            );
        }
    });
}

#[test]
fn putting_off_a_sure_win_never_heals() {
    every_turn(|before, action, steps| {
        let wins = |(slot, target)| before.preview(slot, target).unwrap().surely_wins();
        let after = &steps.last().unwrap().0;
        let took_it = matches!(action, Move::Play { slot, target } if wins((slot, target)));
        let still_can = after.round() == before.round() && after.sure_wins().next().is_some();
        if before.bar_closed || before.plays().any(wins) && !took_it && !still_can {
            assert!(after.bar_closed);
            assert!(
                after.you().hp <= before.you().hp || after.charms != before.charms,
                "but for the salts"
            );
        }
    });
}
