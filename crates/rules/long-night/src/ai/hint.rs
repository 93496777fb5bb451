//! The Expert's advice, with a reason that can be checked on the table.

use game_core::{Chance, Seat, Seed};

use super::expert::{self, Trial};
use super::outlook::Outlook;
use crate::{Amount, Card, Fate, Move, Prize, Rival, StreakFit, Table, Unit, View};

/// How long a hint thinks, in percent of the pilot's time. A choice between tables takes whole tables
/// to judge, so more would hold up the page.
const TURN_EFFORT: usize = 130;
const PRIZE_EFFORT: usize = 60;
/// Imagined tables behind each figure that a hint quotes.
const TRIALS: u32 = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub action: Move,
    pub why: Reason,
    /// The move in words: `Play ATTACK on Casey`.
    pub advice: String,
    /// `why` in words.
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Wins,
    KnocksOut(Rival),
    /// It surely wrecks or steals this face-down card.
    Wrecks(Rival, Card),
    /// The tell shows a card that it catches: surely, or as one of two.
    Catches {
        rival: Rival,
        card: Card,
        surely: bool,
    },
    /// The tell shows a hit that the present shield wouldn't stop.
    Guards {
        rival: Rival,
        card: Card,
        surely: bool,
    },
    Heals(u32),
    Quick,
    /// The least poison that they will have.
    Poisons(Rival, u32),
    /// The percentage of imagined tables at which the wager pays.
    Bets(u32),
    /// The chips afterwards.
    Earns(u32),
    /// The HP that rivals lose, all told, and the card's boost.
    Deals {
        damage: Amount,
        percent: u32,
    },
    /// The streak's length afterwards.
    Builds(usize),
    /// The PASS is free, and exchanges this many cards.
    FreePass(usize),
    /// The mean HP with which imagined tables end.
    Leaves(u32),
    /// The mean HP with which imagined tables on this route end, and what it pays.
    Pays(u32, Prize),
    /// The mean HP that it saves at each imagined table to come.
    Saves(u32),
    /// The HP afterwards.
    Mends(u32),
    /// It brings the player back once.
    Insures,
    /// Imagined tables show no clear gain from anything on offer.
    LittleInIt,
}

/// None once the run is over. The same view always gets the same hint.
pub fn hint(view: &View) -> Option<Hint> {
    let effort = if view.playing().is_some() { TURN_EFFORT } else { PRIZE_EFFORT };
    let action = expert::best(view, &expert::options(view), effort, &mut Chance::new(Seed(0)))?;
    let fact = view.playing().and_then(|table| fact(table, action));
    let why = fact.unwrap_or_else(|| estimate(view, action));
    let reason = match why {
        Reason::Heals(amount) if view.is_single() => format!("It heals {amount}."),
        _ => why.text(),
    };
    Some(Hint { action, why, advice: view.describe(action), reason })
}

fn estimate(view: &View, action: Move) -> Reason {
    let (trial, after) = (Trial::new(view, action), view.kit_after(action));
    let leaves = || trial.mean_hp(TRIALS).round() as u32;
    match action {
        Move::Play { .. } | Move::Pass(_) => Reason::Leaves(leaves()),
        Move::Sit(prize) => Reason::Pays(leaves(), prize),
        Move::Bet(_) => Reason::Bets((trial.wager_odds(TRIALS) * 100.0).round() as u32),
        Move::Heal | Move::Choose { .. } if after.hp > view.kit.hp || action == Move::Heal => {
            Reason::Mends(after.hp)
        }
        Move::Choose { .. } if after.chips > view.kit.chips => Reason::Earns(after.chips),
        Move::Skip => Reason::LittleInIt,
        Move::Charm { charm: crate::Charm::SmellingSalts, .. } => Reason::Insures,
        _ => {
            let without = Trial::new(view, Move::Skip).mean_hp(TRIALS);
            let saved = (trial.mean_hp(TRIALS) - without).round();
            if saved > 0.0 { Reason::Saves(saved as u32) } else { Reason::LittleInIt }
        }
    }
}

fn fact(table: &Table, action: Move) -> Option<Reason> {
    let (slot, target) = match action {
        Move::Play { slot, target } => (slot, target),
        Move::Pass(slots) if table.free_passes > 0 => {
            return Some(Reason::FreePass(slots.iter().count()));
        }
        _ => return None,
    };
    let (worth, preview) = (table.worth(slot, |_, _| {})?, table.preview(slot, target)?);
    let name = |seat: Seat| table.opponent(seat).rival;
    if preview.surely_wins() {
        return Some(Reason::Wins);
    }
    if let Some(seat) = table.targets().find(|&seat| preview.hp(seat).high == 0) {
        return Some(Reason::KnocksOut(name(seat)));
    }
    if let [way] = &preview.ways[..]
        && let [(seat, card, Fate::Wrecked | Fate::Stolen)] = way.meets[..]
    {
        return Some(Reason::Wrecks(name(seat), card));
    }
    let healed = preview.hp(Seat::PLAYER).low.saturating_sub(table.you().hp);
    let mut damage = Amount::default();
    for seat in table.targets() {
        let (hp, left) = (table.standing(seat).hp, preview.hp(seat));
        damage = Amount { low: damage.low + hp - left.high, high: damage.high + hp - left.low };
    }
    let (percent, unit) = (worth.cue.percent, worth.acts.unit());
    let builds = worth.cue.fit == StreakFit::Extends;
    let poisoned =
        table.targets().find(|&seat| preview.poison(seat).low > table.opponent(seat).poison);
    let poisons = poisoned.map(|seat| Reason::Poisons(name(seat), preview.poison(seat).low));
    // A changed tell is no longer the one on show.
    answer(table, slot, unit)
        .filter(|_| preview.tells.is_empty())
        .or(preview.quick.then_some(Reason::Quick))
        .or(poisons.filter(|_| unit != Unit::Damage))
        .or((unit == Unit::Healing && healed > 0).then_some(Reason::Heals(healed)))
        .or((damage.low > 0 && (percent > 100 || !builds))
            .then_some(Reason::Deals { damage, percent }))
        .or(builds.then_some(Reason::Builds(table.streak.len() + 1)))
}

/// The likeliest threat that the card in `slot` is an answer to.
fn answer(table: &Table, slot: usize, unit: Unit) -> Option<Reason> {
    let (Outlook(threats), laid) = (Outlook::of(table), table.would_lay(slot));
    // Whoever attacks first springs or wrecks a face-down card, so it may never meet the others.
    let first = threats.first()?.seat;
    let answered = threats.iter().filter(|threat| {
        let guards = threat.card.is_hit() && threat.amount > table.you().shield as f32;
        let catches = laid.is_some_and(|laid| laid.fuse == 0 && laid.catches(threat.card));
        unit == Unit::Shield && guards || threat.seat == first && catches
    });
    let threat = answered.max_by(|a, b| a.odds.total_cmp(&b.odds))?;
    let (rival, card, surely) =
        (table.opponent(threat.seat).rival, threat.card, threat.odds == 1.0);
    Some(if laid.is_some() {
        Reason::Catches { rival, card, surely }
    } else {
        Reason::Guards { rival, card, surely }
    })
}
