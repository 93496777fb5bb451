//! The Expert pilot. It tries each option on imagined tables, with the secrets and the dice made up
//! afresh each time, and keeps the one that leaves it the most HP.

use game_core::{Chance, Seat, Seed};

use super::{instinct, race};
use crate::numbers::{self, MAX_CHARMS, MAX_HP, TABLES};
use crate::play::{Luck, quietly};
use crate::run::offers;
use crate::{Charm, Guest, Kit, Move, Phase, Prize, Slots, Table, View};

/// Imagined tables in each heat, for a turn and for a choice between tables.
const TURN_TRIALS: usize = 56;
const PRIZE_TRIALS: usize = 128;
/// What being alive is worth, beyond the HP left.
const SURVIVAL: f32 = 60.0;
/// What a free PASS is worth for later, in HP. Imagined tables use theirs less well than it does.
const PASS_IN_HAND: f32 = 1.5;
/// A kit is tried on one of this many tables to come.
const HORIZON: u32 = 5;
/// HP enough that a kit on trial outlasts any table, so that its whole cost shows.
const DEEP_POCKETS: u32 = 2000;

/// The legal moves worth trying, with those that come to the same thing left out.
pub(crate) fn options(view: &View) -> Vec<Move> {
    if let Some(table) = view.playing() {
        return turn_options(table);
    }
    let deck = &view.kit.deck;
    let copies = |index: usize| deck.iter().filter(|held| held.card == deck[index].card).count();
    // The plain cards, those of the commonest type last.
    let mut spare: Vec<_> =
        (0..deck.len()).filter(|&index| deck[index].upgrade.is_none()).collect();
    spare.sort_by_key(|&index| copies(index));
    let is_spare = |index: usize| spare.contains(&index) || spare.is_empty();
    let is_promising = |action: &Move| match (*action, &view.phase) {
        (Move::Take { offer, swap: Some(old) }, Phase::Cards(cards)) => {
            is_spare(old) && (deck[old].card == cards[offer].card || copies(old) > 1)
        }
        (Move::Remove { first, second: None }, _) => is_spare(first),
        (Move::Remove { first, second: Some(second) }, _) => {
            let has_commonest = spare.last().is_some_and(|last| [first, second].contains(last));
            is_spare(first) && is_spare(second) && has_commonest
        }
        (Move::Skip, Phase::Favours { .. }) => false,
        _ => true,
    };
    let mut kits = Vec::new();
    let is_new = |action: &Move| {
        let kit = view.kit_after(*action);
        let is_new = matches!(action, Move::Sit(_)) || !kits.contains(&kit);
        kits.push(kit);
        is_new
    };
    // Reversed, so that skipping stands for any choice that changes nothing.
    view.choices().into_iter().rev().filter(is_promising).filter(is_new).collect()
}

fn turn_options(table: &Table) -> Vec<Move> {
    // Nothing heals after a sure win is passed up, so one that costs no HP can't be bettered.
    let hp_after = |&(slot, target): &(usize, _)| {
        table.preview(slot, target).map_or(0, |preview| preview.hp(Seat::PLAYER).low)
    };
    let win = table.sure_wins().max_by_key(hp_after).filter(|win| hp_after(win) >= table.you().hp);
    if let Some((slot, target)) = win {
        return vec![Move::Play { slot, target }];
    }
    let piles = &table.piles;
    let is_first = |slot| (0..slot).all(|earlier| piles.held(earlier) != piles.held(slot));
    let plays = table.plays().filter(|&(slot, _)| is_first(slot));
    let mut options: Vec<_> = plays.map(|(slot, target)| Move::Play { slot, target }).collect();
    let held = || piles.in_hand().map(|(slot, _)| slot);
    let mut passes = vec![instinct::stale(table)];
    if table.free_passes > 0 {
        let best = instinct::best_play(table).map(|(slot, ..)| slot);
        passes.extend([
            held().filter(|&slot| Some(slot) != best).collect(),
            held().collect::<Slots>(),
        ]);
    }
    let is_idle = |slots| {
        slots == Slots::NONE && table.free_passes > 0 && !table.charms.has(Charm::AceUpSleeve)
    };
    for pass in passes.into_iter().filter(|&slots| !is_idle(slots)).map(Move::Pass) {
        if !options.contains(&pass) {
            options.push(pass);
        }
    }
    options
}

/// The best of `options`, thinking `effort` times as long as the pilot does.
pub(crate) fn best(
    view: &View,
    options: &[Move],
    effort: usize,
    chance: &mut Chance,
) -> Option<Move> {
    let trials: Vec<_> = options.iter().map(|&action| Trial::new(view, action)).collect();
    let budget = if view.playing().is_some() { TURN_TRIALS } else { PRIZE_TRIALS } * effort;
    let winner =
        race::winner(options.len(), budget, chance, |option, seed| trials[option].score(seed));
    winner.map(|option| options[option])
}

/// One option, ready to be tried many times.
pub(crate) enum Trial<'a> {
    Turn { view: &'a View, table: Box<Table>, action: Move },
    Route { view: &'a View, guests: &'a [Guest], prize: Prize },
    Kit { view: &'a View, kit: Kit },
}

impl<'a> Trial<'a> {
    pub(crate) fn new(view: &'a View, action: Move) -> Self {
        if let Some(table) = view.playing() {
            let mut table = Box::new(table.clone());
            table.bar_closed |= table.move_would_close_bar(action);
            return Self::Turn { view, table, action };
        }
        if let Phase::Routes(routes) = &view.phase
            && let Some(route) = routes.iter().find(|route| Move::Sit(route.prize) == action)
        {
            return Self::Route { view, guests: &route.guests, prize: route.prize };
        }
        Self::Kit { view, kit: view.kit_after(action) }
    }

    /// One imagined table, played to its end.
    fn table(&self, seed: Seed) -> Table {
        let luck = &mut Luck::new(seed);
        let mut table = match self {
            Self::Turn { table, action, .. } => {
                let mut table = Table::clone(table);
                table.suppose(|| luck.tells.below(2) == 1);
                if let Move::Play { slot, target } = *action {
                    table.play_on(slot, target, luck, &mut quietly);
                } else if let Move::Pass(slots) = *action {
                    table.pass_on(slots, luck, &mut quietly);
                }
                table
            }
            Self::Route { view, guests, .. } => {
                Table::new(view.setup.stake, &view.kit, guests, luck)
            }
            Self::Kit { view, kit } => {
                let (stake, ahead) = (view.setup.stake, 1 + luck.tells.below(HORIZON));
                let routes = offers::routes(seed, (view.number + ahead).min(TABLES), stake);
                let route = &routes[luck.tells.below(routes.len() as u32) as usize];
                let mut table = Table::new(stake, kit, &route.guests, luck);
                table.standings[0].hp = DEEP_POCKETS;
                table.standings[0].max_hp = DEEP_POCKETS + MAX_HP / 5;
                table
            }
        };
        instinct::play_out(&mut table, luck);
        table
    }

    fn score(&self, seed: Seed) -> f32 {
        let table = self.table(seed);
        match self {
            Self::Turn { view, table: start, action } => {
                let prize = view.chronicle.visits.last().map_or(Prize::Host, |visit| visit.prize);
                let spends_pass = matches!(action, Move::Pass(_)) && start.free_passes == 1;
                standing(&table, prize) - if spends_pass { PASS_IN_HAND } else { 0.0 }
            }
            Self::Route { view, prize, .. } => standing(&table, *prize) + prize_value(view, *prize),
            Self::Kit { view, kit } => {
                // HP in hand is worth more the less there is, and a better deck pays at every table.
                let (hp, missing) = (reserve(kit.hp, kit.charms), (MAX_HP - kit.hp) as f32);
                (table.you().hp as f32 - DEEP_POCKETS as f32) * tables_left(view) + 0.5 * hp
                    - missing * missing / 50.0
                    + 1.5 * reserve(0, kit.charms)
            }
        }
    }

    /// The mean HP with which the table ends, over `trials` of them.
    pub(crate) fn mean_hp(&self, trials: u32) -> f32 {
        let ends = (0..trials).map(|trial| self.table(Seed(trial.into())));
        ends.map(|table| table.you().hp).sum::<u32>() as f32 / trials as f32
    }
}

fn reserve(hp: u32, charms: crate::Charms) -> f32 {
    (hp + charms.number(Charm::SmellingSalts)) as f32
}

/// How good a finished table is. A loss is the better for having come close.
fn standing(table: &Table, prize: Prize) -> f32 {
    if table.is_won() {
        // HP that the prize would have restored anyway counts for little.
        let hp = table.you().hp;
        let healed = (hp + prize.healing(table.stake)).min(MAX_HP);
        return SURVIVAL + reserve(healed, table.charms) + 0.2 * hp as f32;
    }
    -(table.targets().map(|seat| table.standing(seat).hp).sum::<u32>() as f32) / 10.0
}

/// How many more tables a better kit is counted for.
fn tables_left(view: &View) -> f32 {
    (TABLES - view.number).min(HORIZON + 1) as f32
}

/// What a route's prize is worth, in HP.
fn prize_value(view: &View, prize: Prize) -> f32 {
    let has_room = view.kit.charms.len() < MAX_CHARMS;
    match prize {
        Prize::Favour => {
            (3.0 * tables_left(view)).max((numbers::FAVOURS * numbers::FAVOUR_HEALING) as f32 * 0.7)
        }
        Prize::Charm | Prize::Host => tables_left(view) * if has_room { 5.5 } else { 2.0 },
    }
}
