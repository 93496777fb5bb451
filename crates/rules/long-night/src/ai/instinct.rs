//! A quick guess at the best card, with which the Expert plays imagined tables to their end.
//!
//! Each card is played on a copy of the table, and what it leaves is scored in the player's HP, so
//! a new card or charm needs nothing here. It counts tells as a player does, and never peeks.

use game_core::Seat;

use super::outlook::Outlook;
use crate::content::{Bound, Count};
use crate::play::{Luck, quietly};
use crate::{Amount, BetState, Card, Charm, NightCard, Slots, StreakFit, Table};

/// What a point of a rival's HP is worth.
const DAMAGE: f32 = 0.6;
/// The same for a rival other than the one who is best put out first.
const STRAY_DAMAGE: f32 = 0.45;
/// What a point of shield is worth that nothing will test this round.
const SPARE_SHIELD: f32 = 0.5;
/// What each step of a streak is worth.
const STEP: f32 = 4.0;
/// What an ATTACK gives up for each step, up to three, that it could have waited for.
const HASTE: f32 = 3.5;
/// What another card is worth, played at once or played twice.
const EXTRA_CARD: f32 = 22.0;
/// What a chip is worth.
pub(super) const CHIP: f32 = 1.5;
/// The HP that rivals lose in a usual round.
const PACE: f32 = 45.0;
const WIN: f32 = 1000.0;

pub(super) fn play_out(table: &mut Table, luck: &mut Luck) {
    while !table.is_over() {
        let is_poor = |slot| {
            table.piles.held(slot).is_some_and(|held| table.fit(held) == StreakFit::Breaks)
                || table.charms.has(Charm::AceUpSleeve)
                || stale(table).iter().count() >= 3
        };
        match best_play(table) {
            Some((slot, target, score))
                if score >= WIN
                    || table.free_passes == 0
                    || !is_poor(slot)
                    || table.pass_loses_wager() =>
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
        let is_copy = held.suit().is_some_and(|it| std::mem::replace(&mut seen[it as usize], true));
        table.fit(held) == StreakFit::Breaks || is_copy && !doubles
    };
    table.piles.in_hand().filter(is_stale).map(|(slot, _)| slot).collect()
}

/// Whether no earlier slot holds the same card.
pub(super) fn is_first_copy(table: &Table, slot: usize) -> bool {
    let held = table.piles.held(slot);
    held.is_some_and(|it| !it.design.is_plain())
        || (0..slot).all(|earlier| table.piles.held(earlier) != held)
}

pub(super) fn best_play(table: &Table) -> Option<(usize, Option<Seat>, f32)> {
    let sense = Sense::of(table);
    let mut best = None;
    // The weakest rival is the one to aim at, unless something stands before them.
    let is_guarded =
        |seat: Seat| table.face_down[seat.index()].is_some() || table.standing(seat).shield > 0;
    let sole_aim = sense.weakest.filter(|&seat| !is_guarded(seat));
    let is_worth_trying = |&(slot, target): &(usize, Option<Seat>)| {
        target.zip(sole_aim).is_none_or(|(aim, sole)| aim == sole) && is_first_copy(table, slot)
    };
    for (slot, target) in table.plays().filter(is_worth_trying) {
        let score = sense.score(slot, target);
        if best.is_none_or(|(_, _, most)| score > most) {
            best = Some((slot, target, score));
        }
    }
    best
}

struct Sense<'a> {
    table: &'a Table,
    weakest: Option<Seat>,
    /// The rounds that the table is likely to last, from 1 to 4.
    rounds: f32,
    /// From 0 with the table nearly won, to 1 with rounds still to come.
    future: f32,
}

impl<'a> Sense<'a> {
    fn of(table: &'a Table) -> Self {
        let hp = |seat| table.standing(seat).hp;
        let left = table.targets().map(hp).sum::<u32>() as f32;
        Self {
            table,
            weakest: table.targets().min_by_key(|&seat| hp(seat)),
            rounds: (left / PACE).clamp(1.0, 4.0),
            future: (left / 100.0).min(1.0),
        }
    }

    /// The mean, over the ways that the face-down cards could lie.
    fn score(&self, slot: usize, target: Option<Seat>) -> f32 {
        let (mut total, mut ways) = (0.0, 0.0);
        for mut after in self.table.ways(slot, target) {
            let middling = |rolls: Amount| rolls.low.midpoint(rolls.high);
            let is_quick = after.resolve(slot, target, middling, &mut quietly);
            total += self.standing(&after) + if is_quick { EXTRA_CARD * self.future } else { 0.0 };
            ways += 1.0;
        }
        total / ways + self.table.piles.held(slot).map_or(0.0, |it| self.streak(it) * self.future)
    }

    fn standing(&self, after: &Table) -> f32 {
        let salts = after.charms.number(Charm::SmellingSalts);
        let owned = (after.you().hp + 2 * salts) as f32 + after.chips as f32 * CHIP + wager(after);
        if after.is_over() {
            return if after.is_won() { 2.0 * WIN + owned } else { -5.0 * WIN };
        }
        let to_come = after.extra_steps as f32 * STEP
            + after.flask as f32 * DAMAGE * 0.7
            + if after.plays_twice { EXTRA_CARD } else { 0.0 };
        let rivals: f32 = after.targets().map(|seat| self.burden(after, seat)).sum();
        owned + to_come * self.future + self.round_to_come(after) - rivals
    }

    /// What it will cost to put a rival out.
    fn burden(&self, after: &Table, seat: Seat) -> f32 {
        let (rival, opponent) = (after.standing(seat), after.opponent(seat));
        if rival.hp <= opponent.poison {
            return 0.0;
        }
        let hp = (rival.hp as f32 - opponent.poison as f32 * self.rounds).max(0.0);
        let rate = if self.weakest == Some(seat) { DAMAGE } else { STRAY_DAMAGE };
        (hp + rival.shield as f32 * 0.8) * rate + opponent.power as f32 * 0.15
    }

    /// What the rivals' turns will do, and what the shield and the face-down card are worth.
    fn round_to_come(&self, after: &Table) -> f32 {
        let outlook = Outlook::of(after);
        let mut hits = outlook.damage(|threat| threat.card.is_hit());
        let steals = outlook.damage(|threat| !threat.card.is_hit());
        let mut ambush = 0.0;
        if let Some(laid) = after.your_face_down() {
            let (now, caught) = outlook.catch(&laid);
            let later = if laid.lasting { (laid.springs as f32 - now) * 0.7 } else { 0.0 };
            let stops = laid.card == Card::Trap && after.charms.has(Charm::Mousetrap);
            let returned = if laid.returns { caught } else { 0.0 };
            let saved = if stops || laid.returns { caught } else { caught.min(laid.block as f32) };
            let strike = (laid.strike as f32 + laid.poison as f32 * self.rounds) * DAMAGE;
            let fuse = (laid.fuse * laid.springs) as f32 * after.targets().count() as f32 * DAMAGE;
            hits -= now * saved;
            ambush = now * (strike + returned * DAMAGE)
                + (1.0 - now) * fuse
                + later * self.future * (laid.block as f32 + strike);
        }
        let shield = after.you().shield as f32;
        let absorbed = shield.min(hits.max(0.0));
        let batters = |(_, held): (usize, NightCard)| held.face().after.is_some();
        let uses = u32::from(after.piles.in_hand().any(batters))
            + u32::from(after.charms.has(Charm::IronCorset))
            + u32::from(after.charms.has(Charm::Pincushion));
        ambush + absorbed - hits - steals
            + (shield - absorbed) * SPARE_SHIELD * self.future
            + shield * uses as f32 * STRAY_DAMAGE * 0.6
    }

    fn streak(&self, held: NightCard) -> f32 {
        let table = self.table;
        let spent_steps = table.extra_steps as f32 * STEP;
        match table.fit(held) {
            StreakFit::Breaks => spent_steps - STEP * (table.steps() + 1) as f32,
            StreakFit::Completes => spent_steps,
            _ if held.card() == Some(Card::Attack) && !table.charms.has(Charm::TwoHeadedCoin) => {
                -HASTE * 3_u32.saturating_sub(table.steps()) as f32
            }
            _ => 0.0,
        }
    }
}

/// What the wager is worth as it stands.
fn wager(table: &Table) -> f32 {
    let Some(bet) = table.bet else { return 0.0 };
    let row = bet.wager.row();
    let odds = match (bet.state, row.count, row.bound) {
        (BetState::Lost, ..) => 0.0,
        (BetState::Met, ..) => 1.0,
        (_, Count::EarlyStreak, _) => table.streak.len() as f32 / table.round as f32 * 0.6,
        (_, _, Bound::AtLeast) => 0.3,
        (_, _, Bound::AtMost) => 0.9,
    };
    odds * bet.wager.payout(table.charms) as f32 * CHIP
}
