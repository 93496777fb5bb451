//! The Expert pilot. It tries each option on imagined tables, with the secrets and the dice made up
//! afresh each time, and keeps the one that leaves it the most HP.

use game_core::{Chance, Seat, Seed};

use super::instinct::{self, CHIP};
use super::race;
use crate::numbers::{FAVOUR_HEALING, FAVOURS, MAX_CHARMS, MAX_DECK, MAX_HP, PURSE, TABLES};
use crate::play::{Luck, quietly};
use crate::run::Dealer;
use crate::{BetState, Charm, Design, Kit, Move, NightCard, Phase, Prize, Slots, Table, View};

/// Imagined tables in each heat, for a turn and for a choice between tables.
const TURN_TRIALS: usize = 56;
const PRIZE_TRIALS: usize = 128;
/// What being alive is worth, beyond the HP left.
const SURVIVAL: f32 = 60.0;
/// What a free PASS is worth for later, in HP. Imagined tables use theirs less well than it does.
const PASS_IN_HAND: f32 = 1.5;
/// A kit is tried on one of this many tables to come.
const HORIZON: u32 = 5;
const TRIAL_HP: u32 = 80;
/// What a point of shield is worth at the next table.
const CARRIED_SHIELD: f32 = 0.7;
/// What each point of HP that a rival has left adds to the cost of a table lost on trial.
const UNFINISHED: f32 = 0.6;

/// The legal moves worth trying, with those that come to the same thing left out.
pub(crate) fn options(view: &View) -> Vec<Move> {
    if let Some(table) = view.playing() {
        let mut options = turn_options(table);
        // A table that grants no free PASS is for one who hasn't met the move.
        if view.setup.single.is_some_and(|single| single.free_passes == 0) {
            options.retain(|option| !matches!(option, Move::Pass(_)));
        }
        return options;
    }
    let deck = &view.kit.deck;
    let copies = |index: usize| deck.iter().filter(|it| it.card() == deck[index].card()).count();
    // The plain cards, those of the commonest type last, and after them any hangover.
    let is_hangover = |index: usize| deck[index].design == Design::Hangover;
    let mut spare: Vec<_> =
        (0..deck.len()).filter(|&index| deck[index].is_plain() || is_hangover(index)).collect();
    spare.sort_by_key(|&index| (is_hangover(index), copies(index)));
    let is_spare = |index: usize| spare.contains(&index) || spare.is_empty();
    let commonest =
        spare.iter().rev().find(|&&index| !is_hangover(index)).map(|&index| deck[index]);
    let is_promising = |action: &Move| match (*action, &view.phase) {
        (Move::Take { offer, swap: Some(old) }, _) => {
            let is_like = view.offered_card(offer).map(NightCard::card) == Some(deck[old].card());
            let must_swap = commonest.is_none() && deck.len() == MAX_DECK;
            is_like && deck[old].upgrade.is_none() || commonest == Some(deck[old]) || must_swap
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
        let is_new = view.route(*action).is_some() || !kits.contains(&kit);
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
    let keeps_wager = |&(slot, target): &(usize, _)| {
        table.preview(slot, target).is_some_and(|preview| !preview.loses_wager)
    };
    if let Some((slot, target)) = win.filter(keeps_wager) {
        return vec![Move::Play { slot, target }];
    }
    let piles = &table.piles;
    let plays = table.plays().filter(|&(slot, _)| instinct::is_first_copy(table, slot));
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

/// The best of `options`, thinking for `effort` percent of the time that the pilot does.
pub(crate) fn best(
    view: &View,
    options: &[Move],
    effort: usize,
    chance: &mut Chance,
) -> Option<Move> {
    let trials: Vec<_> = options.iter().map(|&action| Trial::new(view, action)).collect();
    let budget = if view.playing().is_some() { TURN_TRIALS } else { PRIZE_TRIALS } * effort / 100;
    let winner =
        race::winner(options.len(), budget, chance, |option, seed| trials[option].score(seed));
    winner.map(|option| options[option])
}

/// One option, ready to be tried many times.
pub(crate) enum Trial<'a> {
    Turn { view: &'a View, table: Box<Table>, action: Move },
    Route { view: &'a View, action: Move, prize: Prize },
    Kit { view: &'a View, kit: Kit },
}

impl<'a> Trial<'a> {
    pub(crate) fn new(view: &'a View, action: Move) -> Self {
        if let Some(table) = view.playing() {
            let mut table = Box::new(table.clone());
            if table.move_would_close_bar(action) {
                table.close_bar(&mut quietly);
            }
            return Self::Turn { view, table, action };
        }
        if let Some(route) = view.route(action) {
            return Self::Route { view, action, prize: route.prize };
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
            Self::Route { view, action, .. } => {
                let (_, mut table) = view.lay_table(*action, luck).expect("the route is on offer");
                table.open(&mut quietly);
                table
            }
            Self::Kit { view, kit } => {
                let first = TABLES + 1 - tables_left(view);
                let number = (first + luck.tells.below(HORIZON)).min(TABLES);
                let routes = Dealer { seed, setup: view.setup }.routes(number, &[], &kit.deck);
                let route = &routes[luck.tells.below(routes.len() as u32) as usize];
                let mut table = Table::new(view.setup.terms(), kit, &route.guests, luck);
                // Every kit sits down as hurt, and the salts are counted apart: they work only once.
                (table.standings[0].hp, table.standings[0].max_hp) = (TRIAL_HP, MAX_HP);
                table.charms = table.charms.without(Charm::SmellingSalts);
                table.open(&mut quietly);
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
                standing(view, &table, prize) - if spends_pass { PASS_IN_HAND } else { 0.0 }
            }
            Self::Route { view, prize, .. } => {
                standing(view, &table, *prize) + prize_value(view, *prize)
            }
            Self::Kit { view, kit } => {
                let earned = (table.chips as f32 - kit.chips as f32) * chip_value(view)
                    + table.shield_carried() as f32 * CARRIED_SHIELD;
                // A better deck pays at every table.
                (self.hp_left(&table) + earned) * horizon(view) + holdings(view, kit)
            }
        }
    }

    /// For a kit on trial it goes below 0, so that the whole cost of a lost table shows.
    fn hp_left(&self, table: &Table) -> f32 {
        let is_kit = matches!(self, Self::Kit { .. });
        table.you().hp as f32 - if is_kit { rivals_hp(table) * UNFINISHED } else { 0.0 }
    }

    fn mean(&self, trials: u32, read: impl Fn(&Table) -> f32) -> f32 {
        (0..trials).map(|trial| read(&self.table(Seed(trial.into())))).sum::<f32>() / trials as f32
    }

    /// The mean HP with which the table ends, over `trials` of them.
    pub(crate) fn mean_hp(&self, trials: u32) -> f32 {
        self.mean(trials, |table| self.hp_left(table))
    }

    /// The same, with a wager that pays counted as HP.
    pub(crate) fn mean_hp_and_wager(&self, trials: u32) -> f32 {
        self.mean(trials, |table| self.hp_left(table) + payout(table) as f32 * CHIP)
    }

    /// The share of `trials` in which the wager pays.
    pub(crate) fn wager_odds(&self, trials: u32) -> f32 {
        self.mean(trials, |table| f32::from(payout(table) > 0))
    }
}

fn rivals_hp(table: &Table) -> f32 {
    table.targets().map(|seat| table.standing(seat).hp).sum::<u32>() as f32
}

fn payout(table: &Table) -> u32 {
    let won = table.bet.filter(|bet| bet.state == BetState::Met && table.is_won());
    won.map_or(0, |bet| bet.wager.payout(table.charms))
}

/// How good a finished table is. A loss is the better for having come close.
fn standing(view: &View, table: &Table, prize: Prize) -> f32 {
    if !table.is_won() {
        return -rivals_hp(table) / 10.0;
    }
    // HP that the prize would have restored anyway counts for little.
    let you = table.you();
    let healed = (you.hp + prize.healing(view.setup)).min(you.max_hp);
    let chips = (table.chips + payout(table)) as f32 - view.kit.chips as f32;
    let growth: u16 = table.piles.deck.iter().map(|card| card.growth).sum();
    SURVIVAL
        + (healed + table.charms.number(Charm::SmellingSalts)) as f32
        + 0.2 * you.hp as f32
        + chips * chip_value(view)
        + table.shield_carried() as f32 * CARRIED_SHIELD
        + f32::from(growth) * 0.1 * horizon(view)
}

/// What a kit has that no imagined table shows.
fn holdings(view: &View, kit: &Kit) -> f32 {
    // HP in hand is worth more the less there is.
    let lacking = MAX_HP.saturating_sub(kit.hp) as f32;
    let notches = kit.deck.iter().filter(|card| card.design == Design::Notch).count() as f32;
    let per_table = 0.1 * kit.max_hp as f32
        + notches
        + if kit.charms.has(Charm::BookiesPencil) { 4.0 * chip_value(view) } else { 0.0 };
    0.5 * kit.hp as f32 - lacking * lacking / 50.0
        + 2.0 * kit.charms.number(Charm::SmellingSalts) as f32
        + kit.chips as f32 * chip_value(view)
        + per_table * horizon(view)
}

/// The tables still to be sat at. The bar comes before the table whose number it has.
fn tables_left(view: &View) -> u32 {
    TABLES - view.number + u32::from(matches!(view.phase, Phase::Bar(_)))
}

/// How many more tables a better kit is counted for.
fn horizon(view: &View) -> f32 {
    tables_left(view).min(HORIZON + 1) as f32
}

/// Nothing is sold after the last bar.
fn chip_value(view: &View) -> f32 {
    if view.is_last_table() { 0.0 } else { CHIP }
}

/// What a route's prize is worth, in HP.
fn prize_value(view: &View, prize: Prize) -> f32 {
    let has_room = view.kit.charms.len() < MAX_CHARMS;
    match prize {
        Prize::Favour => (3.0 * horizon(view)).max((FAVOURS * FAVOUR_HEALING) as f32 * 0.7),
        Prize::Charm | Prize::Host => horizon(view) * if has_room { 5.5 } else { 2.0 },
        Prize::Purse => PURSE as f32 * 2.0,
        Prize::BackRoom => 10.0 + 2.0 * horizon(view),
    }
}
