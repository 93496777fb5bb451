//! Casual rivals: a weighted whim, shaped by personality, wounds and grudges.

use game_core::{Chance, Seat};

use crate::board::Board;
use crate::card::{ATTACK_DAMAGE, REPAIR_HEALING, STEAL_DRAIN};
use crate::{Card, HAND_SIZE, Habit, Move, Personality, Rules, View};

/// At or below this, every personality reaches for REPAIR.
const BADLY_HURT: u8 = 35;
/// At or below this, a defensive seat reaches for DEFENSE.
const LOW_HP: u8 = 60;

pub(super) fn choose(view: &View, chance: &mut Chance) -> Move {
    let board = view.board();
    let target = target(view, &board, chance);
    let appeal = |slot: usize| (slot, appeal(view, &board, view.hand[slot], target));
    let slot = chance.weighted((0..HAND_SIZE).map(appeal)).expect("every card has some appeal");
    view.hand.play(slot, Some(target))
}

/// Mostly the weakest rival, but at times whoever has hurt this seat most, or just anyone.
fn target(view: &View, board: &Board, chance: &mut Chance) -> Seat {
    let allowed = board.targets(view.seat);
    let automatic = board.automatic_target(view.seat).expect("a seat that is to act has a rival");
    let tied = allowed.iter().filter(|&rival| view.seats[rival].hp == view.seats[automatic].hp);
    let weakest = match board.rules {
        Rules::Classic => automatic,
        // Always picking on the next seat would make the first blow, and the match, unfair to it.
        Rules::Cutthroat => chance.pick_seat(tied.collect()).unwrap_or(automatic),
    };
    let enemy = board.enemy(view.seat).filter(|&enemy| allowed.contains(enemy));
    let (revenge, whim) = match view.personality {
        Personality::Aggressive => (0.25, 0.0),
        Personality::Defensive => (0.35, 0.0),
        Personality::Tactical => (0.1, 0.0),
        Personality::Risky => (0.15, 0.15),
        Personality::Chaotic => (0.1, 0.35),
    };
    let urges = [(enemy, revenge), (chance.pick_seat(allowed), whim), (None, 1.0 - revenge - whim)];
    chance.weighted(urges).flatten().unwrap_or(weakest)
}

fn appeal(view: &View, board: &Board, card: Card, target: Seat) -> f32 {
    taste(view, card) * sense(board, card, target) * nerve(view, card)
}

/// A stand-off makes the offensive cards ever more tempting.
fn nerve(view: &View, card: Card) -> f32 {
    let rounds = view.impatience();
    if card.is_offensive() { 1.0 + 5.0 * rounds * rounds } else { 1.0 }
}

/// How much the personality likes the card.
fn taste(view: &View, card: Card) -> f32 {
    match view.personality {
        personality if !personality.favours(card) => 1.0,
        Personality::Defensive if view.own().hp <= LOW_HP => 8.0,
        Personality::Defensive | Personality::Aggressive => 3.0,
        Personality::Tactical | Personality::Risky | Personality::Chaotic => 5.0,
    }
}

/// How much anyone would see in the card at a glance.
fn sense(board: &Board, card: Card, target: Seat) -> f32 {
    let (own, rival) = (board.devices[board.turn], board.devices[target]);
    match (card, board.rules) {
        (Card::Repair, _) if own.hp <= BADLY_HURT => 8.0,
        (Card::Repair, _) if own.hp > own.max_hp - REPAIR_HEALING => 0.2,
        (Card::Steal, _) if rival.hp <= STEAL_DRAIN => 6.0,
        (Card::Attack | Card::Chaos, Rules::Cutthroat) if rival.set.is_some() => {
            daring(rival.habit)
        }
        (Card::Attack | Card::Chaos, _) if rival.hp + rival.shield <= ATTACK_DAMAGE => 6.0,
        (Card::Defense, _) | (Card::Reflect, Rules::Classic) if own.shield > 0 => 0.3,
        (Card::Trap, Rules::Classic) => 0.5,
        (Card::Trap | Card::Reflect, Rules::Cutthroat) if own.set.is_some() => 0.6,
        (Card::Trap | Card::Reflect, Rules::Cutthroat) => 2.0,
        (Card::Attack | Card::Chaos | Card::Steal | Card::Repair | Card::Defense, _)
        | (Card::Reflect, Rules::Classic) => 1.0,
    }
}

/// The appeal of hitting a face-down card. Each TRAP that its owner has sprung lowers it, and each
/// REFLECT, which stings less, raises it.
fn daring(habit: Habit) -> f32 {
    let harmless = 1.0 - habit.trap_chance();
    0.52 * harmless * harmless
}
