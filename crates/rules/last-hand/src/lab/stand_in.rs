//! Ways of playing seat 0 that stand in for people.

use game_core::{Game, Level, Match, Seat, Seed};

use crate::{Card, Event, LastHand, Move, Setup};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StandIn {
    Bot(Level),
    /// Plays ATTACK, CHAOS or STEAL on the automatic target whenever it can, and otherwise as
    /// Casual does.
    Attacker,
    /// Never plays a card.
    Passer,
    /// An Expert that makes this share of its moves at random.
    Distracted(f32),
}

impl StandIn {
    /// Where a match is given up as stalled.
    pub const LAST_ROUND: u32 = 300;

    /// Plays a whole match in seat 0.
    pub fn play(
        self,
        setup: Setup,
        rivals: Level,
        seed: Seed,
        emit: &mut impl FnMut(&LastHand, Event),
    ) -> Match<LastHand> {
        let mut played = Match::<LastHand>::deal(setup, rivals, seed, emit);
        while let Some(seat) = played.game().to_act().first()
            && played.game().round() <= Self::LAST_ROUND
        {
            let player = if seat == Seat::PLAYER { self } else { Self::Bot(rivals) };
            let action = player.choose(&played, seat);
            played.play(seat, action, emit).expect("stand-ins make legal moves");
        }
        played
    }

    pub(super) fn choose(self, played: &Match<LastHand>, seat: Seat) -> Move {
        match self {
            Self::Bot(level) => played.bot_move(seat, level),
            Self::Attacker => {
                let view = played.game().view(seat);
                let mut weapons = [Card::Attack, Card::Chaos, Card::Steal].into_iter();
                match weapons.find(|card| view.hand.contains(card)) {
                    Some(card) => Move::Play { card, copy: 0, target: view.automatic_target() },
                    None => played.bot_move(seat, Level::Casual),
                }
            }
            Self::Passer => Move::Pass,
            Self::Distracted(share) => {
                let mut chance = played.decision_chance(seat);
                let slips = chance.happens(share);
                let slip = chance.pick(&played.game().legal_moves(seat)).copied();
                slip.filter(|_| slips).unwrap_or_else(|| played.bot_move(seat, Level::Expert))
            }
        }
    }
}
