//! A quick guess at the best card, with which the Expert plays imagined tables to their end.
//!
//! Each play is scored in the player's HP. It counts tells as a player does, and never peeks.

use game_core::Seat;

use super::outlook::{Outlook, risk};
use crate::numbers::{self, SPIKES};
use crate::play::{Luck, quietly};
use crate::{Card, Charm, NightCard, Slots, StreakFit, Table};

/// What a point of a rival's HP is worth.
const DAMAGE: f32 = 0.6;
/// The same for a rival other than the one who is best put out first.
const STRAY_DAMAGE: f32 = 0.45;
/// What a point of shield is worth that nothing will test this round.
const SPARE_SHIELD: f32 = 0.5;
/// What each step of a broken streak was worth.
const STEP: f32 = 4.0;
/// What a hit gives up for each step that it could have waited for.
const HASTE: f32 = 3.5;
const WIN: f32 = 1000.0;

pub(super) fn play_out(table: &mut Table, luck: &mut Luck) {
    while !table.is_over() {
        let is_poor = |slot| {
            let breaks = |held: NightCard| table.fit(held.card) == StreakFit::Breaks;
            table.piles.held(slot).is_some_and(breaks)
                || table.charms.has(Charm::AceUpSleeve)
                || stale(table).iter().count() >= 3
        };
        match best_play(table) {
            Some((slot, target, score))
                if score >= WIN || table.free_passes == 0 || !is_poor(slot) =>
            {
                table.play_on(slot, target, luck, &mut quietly);
            }
            _ => table.pass_on(stale(table), luck, &mut quietly),
        }
    }
}

/// The cards that can't join this streak: its types, and all but the first of any other.
pub(super) fn stale(table: &Table) -> Slots {
    let mut seen = [false; Card::ALL.len()];
    let doubles = table.charms.has(Charm::TwoHeadedCoin);
    let is_stale = |&(_, held): &(usize, NightCard)| {
        let is_copy = std::mem::replace(&mut seen[held.card as usize], true);
        table.fit(held.card) == StreakFit::Breaks || is_copy && !doubles
    };
    table.piles.in_hand().filter(is_stale).map(|(slot, _)| slot).collect()
}

pub(super) fn best_play(table: &Table) -> Option<(usize, Option<Seat>, f32)> {
    let sense = Sense::of(table);
    let mut best = None;
    for (slot, held) in table.piles.in_hand() {
        let (target, score) = sense.score(held);
        if best.is_none_or(|(_, _, most)| score > most) {
            best = Some((slot, target, score));
        }
    }
    best
}

struct Sense<'a> {
    table: &'a Table,
    outlook: Outlook,
    rivals: f32,
    /// The rival with the least HP for their power.
    weakest: Option<Seat>,
    /// From 0 with the table nearly won, to 1 with rounds still to come.
    future: f32,
}

impl<'a> Sense<'a> {
    fn of(table: &'a Table) -> Self {
        let hp = |seat| table.standing(seat).hp;
        let left: u32 = table.targets().map(hp).sum();
        Self {
            table,
            outlook: Outlook::of(table),
            rivals: table.targets().count() as f32,
            weakest: table.targets().min_by_key(|&seat| hp(seat)),
            future: (left as f32 / 100.0).min(1.0),
        }
    }

    fn score(&self, held: NightCard) -> (Option<Seat>, f32) {
        let table = self.table;
        let worth = table.worth(held, |_, _| {});
        let span = worth.span();
        let (you, number) = (table.you(), span.mean());
        let healed = |amount: u32| {
            if table.bar_closed { 0.0 } else { amount.min(you.max_hp - you.hp) as f32 }
        };
        let mut target = None;
        let direct = match held.card {
            Card::Attack | Card::Chaos | Card::Steal => {
                let blows = table.targets().map(|seat| (seat, self.blow(held, span, seat)));
                let value = if held.needs_target() {
                    let best = blows.max_by(|a, b| a.1.total_cmp(&b.1));
                    target = best.map(|(seat, _)| seat);
                    best.map_or(0.0, |(_, value)| value)
                } else {
                    blows.map(|(_, value)| value).sum()
                };
                let poison = table.charms.number(Charm::PoisonRing) as f32 * 3.0 * self.future;
                let steals = held.card == Card::Steal;
                value
                    + if steals { healed(table.steal_healing(held)) + poison * DAMAGE } else { 0.0 }
            }
            Card::Defense => {
                let spikes = if held.is_trickier() { worth.boosted(SPIKES) as f32 } else { 0.0 };
                self.shield(number) + spikes * self.rivals * DAMAGE
            }
            Card::Repair => {
                healed(span.high) + table.charms.number(Charm::HipFlask) as f32 * DAMAGE
            }
            Card::Trap | Card::Reflect => self.ambush(held, span.high),
        };
        (target, direct + self.streak(held.card) * self.future)
    }

    fn blow(&self, held: NightCard, span: crate::Amount, seat: Seat) -> f32 {
        let (table, card) = (self.table, held.card);
        let rival = table.standing(seat);
        let is_sly = card == Card::Steal && held.is_trickier();
        let (odds, strike, block) = if is_sly { (0.0, 0.0, 0.0) } else { risk(table, seat, card) };
        let has_key = table.charms.has(Charm::SkeletonKey);
        let shield = if card.is_hit() && !has_key { rival.shield as f32 } else { 0.0 };
        let needed = rival.hp.saturating_sub(table.charms.number(Charm::CigarCutter)).max(1) as f32;
        let margin = span.high as f32 + 1.0 - needed - shield - odds * block;
        let rolls = (span.high - span.low + 1) as f32;
        let finishes = margin.max(0.0).min(rolls) / rolls;

        let dealt = (span.mean() - odds * block).min(rival.hp as f32 + shield);
        let rate = if self.weakest == Some(seat) { DAMAGE } else { STRAY_DAMAGE };
        let spared = if self.rivals == 1.0 && finishes == 1.0 {
            2.0 * WIN
        } else {
            let to_come = table.opponent(seat).power as f32 * 0.15;
            self.outlook.damage(|threat| threat.seat == seat) + to_come
        };
        let fatal = if strike >= table.you().hp as f32 { 3.0 * WIN } else { 0.0 };
        let looted = if has_key { rival.shield as f32 } else { 0.0 };
        dealt * rate + finishes * spared + looted - odds * (strike + fatal)
    }

    fn shield(&self, amount: f32) -> f32 {
        let table = self.table;
        let hits = self.outlook.damage(|threat| threat.card.is_hit());
        let needed = (hits - table.you().shield as f32).max(0.0).min(amount);
        let batters = |held: NightCard| held.card == Card::Attack && held.is_trickier();
        let uses = u32::from(table.piles.in_hand().any(|(_, held)| batters(held)))
            + u32::from(table.charms.has(Charm::IronCorset));
        needed
            + (amount - needed) * SPARE_SHIELD * self.future
            + amount * uses as f32 * STRAY_DAMAGE
    }

    fn ambush(&self, held: NightCard, number: u32) -> f32 {
        let table = self.table;
        let value = |laid: crate::FaceDown| {
            let (now, caught) = self.outlook.catch(&laid);
            let later = if laid.lasting { (laid.springs as f32 - now) * 0.7 } else { 0.0 };
            let stops = laid.card == Card::Trap && table.charms.has(Charm::Mousetrap);
            let saved = if stops { caught } else { caught.min(laid.block as f32) };
            let strike = laid.strike as f32 * DAMAGE;
            now * (saved + strike) + later * self.future * (laid.block as f32 + strike)
        };
        let cat = table.charms.number(Charm::BlackCat) as f32 * self.rivals * DAMAGE;
        value(table.as_face_down(held, number)) - table.your_face_down().map_or(0.0, value) + cat
    }

    fn streak(&self, card: Card) -> f32 {
        let table = self.table;
        let length = table.streak.len() as u32;
        if table.fit(card) == StreakFit::Breaks {
            return -STEP * (table.steps() + 1) as f32;
        }
        let early = numbers::THIRD.saturating_sub(length) as f32;
        let waits = card == Card::Attack && !table.charms.has(Charm::TwoHeadedCoin);
        if waits { -HASTE * early } else { 0.0 }
    }
}
