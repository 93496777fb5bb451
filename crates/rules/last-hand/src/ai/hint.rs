//! The Expert's choice for the player, and a reason that is true of it.

use game_core::Seat;

use super::expert::Choices;
use super::position::Position;
use crate::board::Board;
use crate::card::{ATTACK_DAMAGE, CHAOS_DAMAGE};
use crate::{Card, Effect, Move, Rules, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Always one of the seat's legal moves.
    pub action: Move,
    pub reason: Reason,
}

/// The most telling fact about a move, worked out on the real board. Its text is a short sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Eliminates(Seat),
    MayEliminate {
        target: Seat,
        percent: u8,
    },
    /// The next hit by this card could have eliminated the seat, and now can't.
    OutlastsA(Card),
    UsesTrap(Seat),
    SpringsCard(Seat),
    BreaksShield(Seat),
    Wounds {
        target: Seat,
        leaves_at_most: u8,
    },
    SlipsPast(Seat),
    Drains {
        target: Seat,
        taken: u8,
    },
    Heals(u8),
    Shields(u8),
    Sets(Card),
    DumpsTrap,
    ChangesNothing,
    EveryCardIsRisky,
    /// Sudden death eliminates the seat at the end of this turn, whatever it plays.
    OutOfTime,
}

/// What the Expert would play; none unless it is this seat's turn.
pub fn hint(view: &View) -> Option<Hint> {
    let is_to_act = view.turn == Some(view.seat) && view.own().alive && view.living().len() > 1;
    let position = Position::of(view);
    is_to_act.then(|| Hint::of(&position, Choices::of(&position).best().action))
}

impl Hint {
    pub(crate) fn of(position: &Position, action: Move) -> Self {
        let reason = match action {
            // The best move is sure to be the seat's last only if every move is.
            _ if position.danger(action, position.seat) >= 1.0 => Reason::OutOfTime,
            Move::Pass => Reason::EveryCardIsRisky,
            Move::Play { card, target, .. } => target
                .and_then(|target| finishing(position, action, target))
                .unwrap_or_else(|| effect_of(position, action, card)),
        };
        Self { action, reason }
    }
}

fn finishing(position: &Position, action: Move, target: Seat) -> Option<Reason> {
    match (position.danger(action, target) * 100.0 + 0.5) as u8 {
        0 => None,
        100 => Some(Reason::Eliminates(target)),
        percent => Some(Reason::MayEliminate { target, percent }),
    }
}

fn effect_of(position: &Position, action: Move, card: Card) -> Reason {
    let &Position { seat, board: before, .. } = position;
    let mut after = before;
    let effect = after.resolve(card, action.target().unwrap_or(seat), *CHAOS_DAMAGE.start());
    // What a hit does to its target is reckoned for the least roll and a guess at the set card, so
    // only cards without that doubt can promise safety.
    if !card.is_hit()
        && let Some(threat) = outlasted(position, action)
    {
        return Reason::OutlastsA(threat);
    }
    match effect {
        _ if after == before => Reason::ChangesNothing,
        Effect::Hit(hit) if hit.sprung.is_some() => Reason::SpringsCard(hit.target),
        Effect::Hit(hit) if hit.added > 0 => Reason::UsesTrap(hit.target),
        Effect::Hit(hit) if hit.shield_broken => Reason::BreaksShield(hit.target),
        Effect::Hit(hit) => {
            Reason::Wounds { target: hit.target, leaves_at_most: after.devices[hit.target].hp }
        }
        Effect::Drain { target, taken, .. } => {
            let rival = before.devices[target];
            let is_set = before.rules == Rules::Cutthroat && rival.set.is_some();
            if rival.shield > 0 || is_set {
                Reason::SlipsPast(target)
            } else {
                Reason::Drains { target, taken }
            }
        }
        Effect::Repair { healed } => Reason::Heals(healed),
        Effect::Shield { shield } => Reason::Shields(shield),
        Effect::Primed => Reason::DumpsTrap,
        Effect::SetFaceDown => Reason::Sets(card),
    }
}

/// The hit that `action` takes the seat out of reach of, if there is one.
fn outlasted(position: &Position, action: Move) -> Option<Card> {
    let seat = position.seat;
    let survives = |board: Board, card, damage| {
        board.living.contains(seat)
            && board.rivals(seat).all(|rival| {
                let mut board = Board { turn: rival, ..board };
                board.resolve(card, seat, damage);
                board.devices[seat].hp > 0
            })
    };
    let (without, with) = (position.after(Move::Pass, 0).board, position.after(action, 0).board);
    [(Card::Attack, ATTACK_DAMAGE), (Card::Chaos, *CHAOS_DAMAGE.end())]
        .into_iter()
        .find(|&(card, damage)| !survives(without, card, damage) && survives(with, card, damage))
        .map(|(card, _)| card)
}
