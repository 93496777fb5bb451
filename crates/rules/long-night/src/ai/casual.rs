//! The Casual pilot: a list of sensible rules, of which the first that applies decides.

use game_core::Seat;

use super::instinct;
use super::outlook::{Outlook, risk};
use crate::numbers::{MAX_CHARMS, MAX_HP, STREAK_LENGTH};
use crate::{Card, Charm, Move, NightCard, Phase, Prize, Slots, StreakFit, Table, Upgrade, View};

/// At this HP or less it looks after itself.
const HURT: u32 = MAX_HP * 6 / 10;

/// The charms that it wants, the best first. It takes another only while it has room.
const WANTED: [Charm; 10] = [
    Charm::Horseshoe,
    Charm::Matchbook,
    Charm::Hourglass,
    Charm::PocketWatch,
    Charm::LuckyCherry,
    Charm::IronCorset,
    Charm::SilkGlove,
    Charm::LastWord,
    Charm::Metronome,
    Charm::BrassKnuckles,
];

pub(super) fn choose(view: &View) -> Move {
    view.playing().map_or_else(|| between_tables(view), turn)
}

fn turn(table: &Table) -> Move {
    let play = |(slot, target)| Move::Play { slot, target };
    if let Some(win) = table.sure_wins().next() {
        return play(win);
    }
    let (outlook, you) = (Outlook::of(table), table.you());
    let number = |held| table.worth(held, |_, _| {}).span();
    let extends = |held: NightCard| table.fit(held.card) != StreakFit::Breaks;
    let is_safe = |held: NightCard, target: Option<Seat>| {
        let mut met = table.targets().filter(|&seat| target.is_none_or(|aim| aim == seat));
        held.card.is_offensive() && met.all(|seat| risk(table, seat, held.card).0 == 0.0)
    };
    let finishes =
        |held, seat| number(held).low >= table.standing(seat).hp + table.standing(seat).shield;
    let catches = |held: NightCard| {
        let odds = outlook.catch(&table.as_face_down(held, 0)).0;
        held.lies_face_down() && (odds >= 0.5 || held.is_trickier())
    };
    let heals = |held: NightCard| held.card == Card::Repair && you.hp + number(held).high <= MAX_HP;
    let is_exposed = outlook.damage(|threat| threat.card.is_hit()) > you.shield as f32;

    // Of the plays that a rule allows: the biggest number, on the rival with the least HP.
    let first = |rule: &dyn Fn(NightCard, Option<Seat>) -> bool| {
        let plays =
            table.plays().filter_map(|(slot, aim)| Some((slot, aim, table.piles.held(slot)?)));
        let best = plays.filter(|&(_, aim, held)| rule(held, aim)).max_by_key(|&(_, aim, held)| {
            let span = number(held);
            (span.low + span.high, std::cmp::Reverse(aim.map(|seat| table.standing(seat).hp)))
        });
        best.map(|(slot, target, _)| play((slot, target)))
    };
    let joins = |rule: &dyn Fn(NightCard, Option<Seat>) -> bool| {
        first(&|held, aim| extends(held) && rule(held, aim))
    };
    let is_last_card = table.streak().len() + 1 == STREAK_LENGTH;
    let stale = instinct::stale(table);
    let refresh = (table.free_passes > 0 && stale.iter().count() >= 3).then_some(Move::Pass(stale));
    first(&|held, aim| is_safe(held, aim) && aim.is_some_and(|seat| finishes(held, seat)))
        .or(refresh)
        .or_else(|| joins(&|held, aim| is_last_card && is_safe(held, aim)))
        .or_else(|| joins(&|held, _| held.card == Card::Defense && is_exposed))
        .or_else(|| joins(&|held, _| catches(held)))
        .or_else(|| joins(&|held, _| heals(held)))
        .or_else(|| joins(&|held, aim| is_safe(held, aim) && table.steps() >= 3))
        .or_else(|| joins(&|held, aim| is_safe(held, aim) && held.card != Card::Attack))
        .or_else(|| joins(&|held, _| held.card == Card::Defense))
        .or_else(|| joins(&|held, aim| is_safe(held, aim)))
        .or_else(|| joins(&|held, _| !held.card.is_offensive()))
        .or_else(|| first(&|held, _| catches(held) || heals(held)))
        .or_else(|| first(&|held, aim| is_safe(held, aim)))
        .or_else(|| first(&|held, _| !held.card.is_offensive()))
        .or_else(|| first(&|_, _| true))
        .unwrap_or(Move::Pass(Slots::NONE))
}

fn between_tables(view: &View) -> Move {
    let kit = &view.kit;
    let copies = |card| kit.deck.iter().filter(|held| held.card == card).count() as i32;
    let want = |charm| {
        WANTED.iter().rev().position(|&wanted| wanted == charm).map_or(1, |at| at as i32 + 2)
    };
    let appeal = |action: &Move| match (*action, &view.phase) {
        (Move::Sit(prize), _) => {
            i32::from((prize == Prize::Charm) == (kit.hp > HURT && kit.charms.len() < MAX_CHARMS))
        }
        // An upgraded card, of a type that it has few of, for a plain one that it has many of.
        (Move::Take { offer, swap }, Phase::Cards(cards)) if cards[offer].upgrade.is_some() => {
            let old = swap.map(|index| kit.deck[index]);
            let parting =
                old.map_or(0, |old| if old.upgrade.is_some() { -10 } else { copies(old.card) });
            5 - copies(cards[offer].card) + parting
        }
        (Move::Charm { charm, swap }, _) => 2 * (want(charm) - swap.map_or(0, want)) - 1,
        (Move::Heal, _) if kit.hp <= HURT => 10,
        (Move::Upgrade { index, upgrade: Upgrade::Bigger }, _) => {
            5 - copies(kit.deck[index].card).min(3)
        }
        (Move::Heal, _) => 1,
        (Move::Skip, _) => 0,
        _ => -1,
    };
    view.choices().into_iter().max_by_key(appeal).unwrap_or(Move::GiveUp)
}
