//! What holds for any build, at any table, however it is played.

use game_core::Chance;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

use super::*;
use crate::numbers::{MAX_CHARMS, MAX_DECK, MAX_RIVALS, MIN_DECK};
use crate::{Amount, Bet, BetState, Change, Move, Room, Stamp, Unit, Wager};

/// No table outlasts this: by then the tab is more than any turn can heal, twice over.
const LAST_ROUND: u32 = 60;

fn any_card(designs: &'static [Design]) -> impl Strategy<Value = NightCard> + Clone {
    let stamp = prop::option::weighted(0.2, select(&Stamp::ALL[..]));
    (select(designs), 0..3_usize, stamp).prop_map(move |(design, upgrade, stamp)| {
        let card = NightCard::new(design);
        let card = card.upgrades().get(upgrade).map_or(card, |&upgrade| card.with(upgrade));
        let stamp = stamp.filter(|_| designs != Design::PLAIN);
        stamp.and_then(|stamp| card.stamped(stamp)).unwrap_or(card)
    })
}

fn any_table_of(edition: Edition) -> impl Strategy<Value = (Table, u64)> {
    let is_first = edition == Edition::First;
    let card = any_card(if is_first { &Design::PLAIN } else { &Design::ALL });
    // Decks of one card are where numbers run highest and piles run dry.
    let size = MIN_DECK..=MAX_DECK;
    let deck = prop_oneof![
        4 => prop::collection::vec(card.clone(), size.clone()),
        1 => (card, size).prop_map(|(card, size)| vec![card; size]),
    ];
    let charms =
        subsequence(if is_first { &Charm::FIRST[..] } else { &Charm::ALL }, 0..=MAX_CHARMS);
    let known = if is_first { &Rival::ALL[..9] } else { &Rival::ALL };
    let (hosts, regulars): (Vec<_>, Vec<_>) = known.iter().copied().partition(|it| it.is_host());
    let rivals =
        prop_oneof![subsequence(regulars, 1..=MAX_RIVALS).prop_shuffle(), subsequence(hosts, 1)];
    let place = (select(&Room::ALL[..]), select(edition.stakes()));
    let purse = (0..40_u32, prop::option::of(select(&Wager::ALL[..])));
    (deck, charms, rivals, place, purse, any::<u64>()).prop_map(
        move |(deck, charms, rivals, (room, stake), (chips, wager), seed)| {
            let terms = stake.terms(edition);
            let guests: Vec<_> =
                rivals.iter().map(|&rival| Guest::new(rival, room, rivals.len(), terms)).collect();
            let kit = Kit { chips, ..Kit::new(deck, charms.into_iter().collect()) };
            let mut table = Table::new(terms, &kit, &guests, &mut Luck::new(Seed(seed)));
            table.bet = wager.filter(|_| !is_first).map(|wager| Bet::new(wager, room));
            table.open(&mut crate::play::quietly);
            (table, seed)
        },
    )
}

fn any_table() -> impl Strategy<Value = (Table, u64)> {
    prop_oneof![1 => any_table_of(Edition::First), 4 => any_table_of(Edition::Second)]
}

/// Plays random tables out at random, and shows `check` the table before each move, the move, and
/// each of its events with the table after it. An overflow anywhere panics.
fn every_turn(check: impl Fn(&Table, Move, &[(Table, Event)])) {
    let config = ProptestConfig {
        cases: 2000,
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
        let steps = &steps[preview.closes_bar.into()..];
        let quick = steps.iter().any(|(_, event)| *event == Event::PlaysAgain);
        assert!(preview.quick == quick || steps.last().unwrap().0.is_over());
        let after = resolved(before, slot, target, steps);
        for seat in before.targets().chain([YOU]) {
            let within = |span: Amount, value| (span.low..=span.high).contains(&value);
            assert!(within(preview.hp(seat), after.standing(seat).hp), "{seat} in {preview:?}");
            assert!(within(preview.shield(seat), after.standing(seat).shield));
            let is_poisoned = seat != YOU && after.is_living(seat);
            assert!(!is_poisoned || within(preview.poison(seat), after.opponent(seat).poison));
            assert!(within(preview.chips(), after.chips));
        }
        let is_lost = |table: &Table| table.bet.is_some_and(|bet| bet.state == BetState::Lost);
        assert!(preview.loses_wager || is_lost(before) || !is_lost(&after));
        let rolls = before.hand()[slot].as_ref().unwrap().number;
        if rolls.low == rolls.high {
            let is_it = |way: &&crate::Way| {
                steps.iter().map(|(_, event)| event).take(way.low.events.len()).eq(&way.low.events)
            };
            let way = preview.ways.iter().find(is_it).expect("a way has these very events");
            assert_eq!((after.standings, &way.low), (way.low.standings, &way.high));
        }
    });
}

/// The table just after a card has done all that it does at once, found from the real events.
fn resolved(before: &Table, slot: usize, target: Option<Seat>, steps: &[(Table, Event)]) -> Table {
    let rolls = before.worth(slot, |_, _| {}).unwrap().rolls;
    let with_roll = |roll| {
        let (mut table, mut events) = (before.clone(), Vec::new());
        table.bar_closed = steps[0].0.bar_closed;
        table.resolve(slot, target, |_| roll, &mut |_: &Table, event| events.push(event));
        let is_it = steps.iter().map(|(_, event)| event).take(events.len()).eq(&events);
        is_it.then(|| steps[events.len() - 1].0.clone())
    };
    (rolls.low..=rolls.high).rev().find_map(with_roll).expect("some roll gives these events")
}

#[test]
fn a_cards_terms_add_up_to_its_number_and_that_is_what_it_deals() {
    every_turn(|before, action, steps| {
        let Move::Play { slot, .. } = action else { return };
        let held = before.hand()[slot].clone().unwrap();
        let (mut base, mut percent, mut after, mut times) = (Amount::default(), 100, 0, 100);
        for term in &held.terms {
            match term.change {
                Change::Is(span) => base = span,
                Change::Plus(amount) if term.source == crate::Source::Shield => after += amount,
                Change::Plus(amount) => base = base.map(|number| number + amount),
                Change::Percent(points) => percent += points,
                Change::Times(scale) => times = scale,
            }
        }
        let sum = |number| (number * percent as u32 / 100 + after) * times / 100;
        assert_eq!(base.map(sum), held.number);
        for (_, event) in steps {
            if let Event::Hurt { by: Some(YOU), cause, amount, blocked, absorbed, .. } = *event
                && held.unit == Unit::Damage
                && cause == crate::Cause::of(held.copies.unwrap_or(held.card).design)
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
    every_turn(|before, action, steps| {
        let rivals = before.rivals();
        let changed = match action {
            Move::Play { slot, target } => before.masked().preview(slot, target).unwrap().tells,
            _ => Vec::new(),
        };
        for (table, event) in steps {
            let (Event::RivalPlayed { seat, .. } | Event::Fumbled { seat, .. }) = *event else {
                continue;
            };
            let (seen, place) = (&rivals[seat.index() - 1], table.opponent(seat).next);
            if let Some(tell) = changed.iter().find(|tell| tell.seat == seat) {
                let is_fumbled = matches!(event, Event::Fumbled { .. });
                assert!(is_fumbled || tell.cards.iter().any(|it| it.0 == seen.cards[place].card));
                continue;
            }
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
        let printed = |card: NightCard| NightCard { growth: 0, ..card };
        let mut deck: Vec<_> = before.piles.deck.iter().copied().map(printed).collect();
        deck.sort();
        for (table, _) in steps {
            let hand = table.piles.in_hand().map(|(_, card)| card).collect();
            let mut all =
                [hand, table.draw_pile(), table.discard_pile(), table.spent_pile()].concat();
            all.iter_mut().for_each(|card| *card = printed(*card));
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
                Event::PaidHp { amount } => hp[0] -= amount,
                _ => {}
            }
            assert!(table.you().shield <= table.terms.shield_cap);
            assert!(table.opponents.iter().all(|it| it.poison <= table.terms.poison_cap));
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
fn putting_off_a_sure_win_never_pays() {
    every_turn(|before, action, steps| {
        let wins = |(slot, target)| before.preview(slot, target).unwrap().surely_wins();
        let after = &steps.last().unwrap().0;
        let took_it = matches!(action, Move::Play { slot, target } if wins((slot, target)));
        let still_can =
            matches!(action, Move::Pass(_)) && !after.bar_closed && before.free_passes > 0;
        if before.bar_closed || before.plays().any(wins) && !took_it && !still_can {
            assert!(after.bar_closed);
            assert!(
                after.you().hp <= before.you().hp || after.charms != before.charms,
                "but for the salts"
            );
            assert_eq!(after.piles.deck, before.piles.deck);
            assert!(after.shield_carried() <= after.shield_at_closing);
            let is_repaid = |(_, event): &(Table, Event)| {
                matches!(event, Event::Out { rival: Rival::Jules, .. })
            };
            assert!(after.chips <= before.chips || steps.iter().any(is_repaid));
        }
    });
}

#[test]
fn a_round_has_at_most_one_quick_card_and_few_events() {
    every_turn(|before, _, steps| {
        let is_quick = steps.iter().any(|(_, event)| *event == Event::PlaysAgain);
        assert!(!(is_quick && before.quick_spent));
        assert!(steps.len() < 150, "{}", steps.len());
    });
}

#[test]
fn any_choices_between_tables_leave_a_sound_kit_and_read_back() {
    for seed in 0..150 {
        let deck = crate::Deck::ALL[seed as usize % 5];
        let setup = Setup { deck, unlocks: (seed as u32 % 30).min(20), ..Setup::default() };
        let (mut run, chance) = (begin(setup, seed).game().clone(), &mut Chance::new(Seed(seed)));
        while run.state.ending().is_none() {
            // Rivals fall at a touch, so that random choices see the whole night.
            if let Some(table) = run.state.table.as_mut().filter(|table| !table.is_over()) {
                table.standings[1..].iter_mut().for_each(|it| it.hp = it.hp.min(1));
            }
            let before = run.view(YOU);
            let action = *chance.pick(&before.choices()).unwrap();
            assert_eq!(action.to_string().parse(), Ok(action));
            run.play(YOU, action, &mut |_, _| {}).unwrap();
            let kit = &run.state.kit;
            assert!((MIN_DECK..=MAX_DECK).contains(&kit.deck.len()) && kit.hp <= kit.max_hp);
            assert!(kit.charms.len() <= MAX_CHARMS);
            if before.playing().is_none() && before.route(action).is_none() {
                assert_eq!(*kit, before.kit_after(action));
                assert!(kit.hp > 0 && kit.deck.is_sorted());
            }
        }
    }
}
