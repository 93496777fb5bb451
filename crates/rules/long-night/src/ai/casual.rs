//! The Casual pilot: a list of sensible rules, of which the first that applies decides.

use std::cmp::Reverse;

use game_core::Seat;

use super::instinct;
use super::outlook::{Outlook, is_risky};
use crate::numbers::{BAR_HEALING, MAX_CHARMS, MAX_HP};
use crate::{Amount, BetState, Card, Charm, Design, Keyword, Kit, Move, NightCard, Phase, Prize};
use crate::{Room, Slots, StreakFit, Table, Unit, Upgrade, View, Wager};

/// At this HP or less it looks after itself.
const HURT: u32 = MAX_HP * 6 / 10;

/// The charms that it wants, the best first. It takes another only while it has room.
const WANTED: [Charm; 15] = [
    Charm::StartingPistol,
    Charm::RedCarnation,
    Charm::JackInTheBox,
    Charm::Horseshoe,
    Charm::Matchbook,
    Charm::Hourglass,
    Charm::PocketWatch,
    Charm::LuckyCherry,
    Charm::IronCorset,
    Charm::SilkGlove,
    Charm::LastWord,
    Charm::MoneyClip,
    Charm::Pincushion,
    Charm::Metronome,
    Charm::BrassKnuckles,
];

pub(super) fn choose(view: &View) -> Move {
    view.playing().map_or_else(|| between_tables(view), turn)
}

/// A legal play, as the rules of the list see it.
struct Candidate {
    slot: usize,
    target: Option<Seat>,
    card: Option<Card>,
    unit: Unit,
    number: Amount,
    extends: bool,
    is_quick: bool,
    /// It hurts or poisons rivals, and springs nothing.
    is_safe: bool,
    keeps_wager: bool,
}

impl Candidate {
    fn of(table: &Table, slot: usize, target: Option<Seat>) -> Option<Self> {
        let worth = table.worth(slot, |_, _| {})?;
        let (card, unit) = (worth.acts.card(), worth.acts.unit());
        let mut met = table.targets().filter(|&seat| target.is_none_or(|aim| aim == seat));
        let is_betting = table.bet.is_some_and(|bet| bet.state == BetState::Open);
        Some(Self {
            slot,
            target,
            card,
            unit,
            number: worth.span(),
            extends: worth.cue.fit != StreakFit::Breaks,
            is_quick: worth.cue.is_quick,
            is_safe: unit == Unit::Poison
                || unit == Unit::Damage
                    && !met.any(|seat| is_risky(table, seat, card.unwrap_or(Card::Attack))),
            keeps_wager: !is_betting || !table.preview(slot, target)?.loses_wager,
        })
    }
}

fn turn(table: &Table) -> Move {
    let mut plays: Vec<_> =
        table.plays().filter_map(|(slot, aim)| Candidate::of(table, slot, aim)).collect();
    // It plays for its wager until it is in danger.
    if table.you().hp > HURT / 2 && plays.iter().any(|play| play.keeps_wager) {
        plays.retain(|play| play.keeps_wager);
    }
    if let Some(win) = plays.iter().find(|play| table.is_sure_win(play.slot, play.target)) {
        return Move::Play { slot: win.slot, target: win.target };
    }
    let (outlook, you) = (Outlook::of(table), table.you());
    let finishes = |play: &Candidate| {
        let needed = play.target.map(|seat| table.standing(seat).hp + table.standing(seat).shield);
        play.unit == Unit::Damage && needed.is_some_and(|needed| play.number.low >= needed)
    };
    let catches = |play: &Candidate| {
        table.would_lay(play.slot).is_some_and(|laid| {
            let springs = outlook.catch(&laid).0 >= 0.5;
            laid.lasting || laid.design == Design::Bait || springs == (laid.fuse == 0)
        })
    };
    let heals =
        |play: &Candidate| play.unit == Unit::Healing && you.hp + play.number.high <= you.max_hp;
    let is_harmless = |play: &Candidate| !matches!(play.unit, Unit::Damage | Unit::Poison);
    let is_exposed = outlook.damage(|threat| threat.card.is_hit()) > you.shield as f32;

    // Of the plays that a rule allows: the biggest number, on the rival with the least HP.
    let first = |rule: &dyn Fn(&Candidate) -> bool| {
        let best = plays.iter().filter(|play| rule(play)).max_by_key(|play| {
            let hp = play.target.map(|seat| table.standing(seat).hp);
            (play.number.low + play.number.high, Reverse(hp))
        });
        best.map(|play| Move::Play { slot: play.slot, target: play.target })
    };
    let joins = |rule: &dyn Fn(&Candidate) -> bool| first(&|play| play.extends && rule(play));
    let is_last_card = table.streak().len() + 1 == table.streak_length();
    let stale = instinct::stale(table);
    let refreshes = table.free_passes > 0 && stale.iter().count() >= 3 && !table.pass_loses_wager();
    first(&|play| play.is_safe && finishes(play))
        .or(refreshes.then_some(Move::Pass(stale)))
        .or_else(|| joins(&|play| is_last_card && play.is_safe))
        .or_else(|| joins(&|play| play.is_quick && (play.is_safe || is_harmless(play))))
        .or_else(|| joins(&|play| play.unit == Unit::Shield && is_exposed))
        .or_else(|| joins(&catches))
        .or_else(|| joins(&heals))
        .or_else(|| joins(&|play| play.is_safe && table.steps() >= 3))
        .or_else(|| joins(&|play| play.is_safe && play.card != Some(Card::Attack)))
        .or_else(|| joins(&|play| play.unit == Unit::Shield))
        .or_else(|| joins(&|play| play.is_safe))
        .or_else(|| joins(&is_harmless))
        .or_else(|| first(&|play| catches(play) || heals(play)))
        .or_else(|| first(&|play| play.is_safe))
        .or_else(|| first(&is_harmless))
        .or_else(|| first(&|_| true))
        .unwrap_or(Move::Pass(Slots::NONE))
}

fn between_tables(view: &View) -> Move {
    let kit = &view.kit;
    let copies =
        |card: NightCard| kit.deck.iter().filter(|it| it.card() == card.card()).count() as i32;
    let is_at_bar = matches!(view.phase, Phase::Bar(_));
    let route = |prize| match prize {
        Prize::Charm if kit.hp > HURT && kit.charms.len() < MAX_CHARMS => 8,
        Prize::Favour => 6,
        Prize::BackRoom => 4,
        Prize::Purse => 2,
        Prize::Charm | Prize::Host => 0,
    };
    let appeal = |&action: &Move| match action {
        Move::Sit(prize) => route(prize),
        Move::Bet(prize) => {
            let wager = view.route(action).and_then(|route| route.wager);
            route(prize) + if wager.is_some_and(|it| is_fair(view, it)) { 1 } else { -1 }
        }
        // A better card, of a type that it has few of, for a plain one that it has many of.
        Move::Take { offer, swap } => match view.offered_card(offer).filter(|it| !it.is_plain()) {
            Some(card) => {
                let old = swap.map(|index| kit.deck[index]);
                let parting = old.map_or(0, |old| if old.is_plain() { copies(old) } else { -10 });
                let is_spare = view.has_chips()
                    && old.is_some_and(|old| old.card() != card.card() && copies(old) == 1);
                5 - copies(card) + if is_spare { -1 } else { parting }
            }
            None => -1,
        },
        Move::Charm { charm, swap } => {
            let gain = 2 * (want(charm) - swap.map_or(0, want)) - 1;
            if gain > 1 && is_at_bar { gain + 8 } else { gain }
        }
        Move::Heal if kit.hp <= HURT => 10,
        Move::Heal if is_at_bar && kit.hp + BAR_HEALING <= kit.max_hp => 8,
        Move::Upgrade { index, upgrade: Upgrade::Bigger } => 5 - copies(kit.deck[index]).min(3),
        Move::Remove { first, second: None } if kit.deck[first].design == Design::Hangover => 6,
        Move::Choose { .. } => riches(&view.kit_after(action)) - riches(kit),
        Move::Heal if !is_at_bar => 1,
        Move::Skip => 0,
        _ => -1,
    };
    view.choices().into_iter().max_by_key(appeal).unwrap_or(Move::GiveUp)
}

fn want(charm: Charm) -> i32 {
    WANTED.iter().rev().position(|&wanted| wanted == charm).map_or(1, |at| at as i32 + 2)
}

/// The wagers that it tends to win, while a table is cheap to lose HP at.
fn is_fair(view: &View, wager: Wager) -> bool {
    let is_easy =
        matches!(wager, Wager::FiveInARow | Wager::CaughtYou | Wager::OneHandTied | Wager::Raise);
    is_easy && view.room() <= Room::Cafe && view.kit.hp > HURT
}

/// A rough price for a whole kit, in HP.
fn riches(kit: &Kit) -> i32 {
    let card = |card: &NightCard| match card.design {
        Design::Hangover => -15,
        design => {
            let stamp =
                card.stamp.map_or(0, |it| if it.keywords().has(Keyword::Keep) { 5 } else { 12 });
            let marks = i32::from(card.upgrade.is_some()) + i32::from(!design.is_plain());
            10 + 8 * marks + stamp + i32::from(card.growth)
        }
    };
    let cards = kit.deck.iter().map(card).sum::<i32>() - 8 * kit.deck.len() as i32;
    let charms: i32 = kit.charms.iter().map(|charm| 28 + want(charm)).sum();
    (kit.hp + kit.max_hp / 2 + kit.chips * 3 / 2) as i32 + cards + charms
}
