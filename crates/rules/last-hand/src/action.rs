//! Moves, their saved text, and the reasons for refusing one.

use std::fmt;
use std::str::FromStr;

use game_core::Seat;

use crate::{Card, HAND_SIZE, Hand};

/// One turn's decision. Its text is `pass`, `repair`, `attack 2` (on seat 2), or `2nd attack 2` for
/// the second ATTACK from the left of the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Play {
        card: Card,
        /// How many of the same card lie to its left, so that the draw fills the very slot chosen.
        copy: u8,
        target: Option<Seat>,
    },
    Pass,
}

impl Move {
    #[inline]
    pub const fn card(self) -> Option<Card> {
        match self {
            Self::Play { card, .. } => Some(card),
            Self::Pass => None,
        }
    }

    #[inline]
    pub const fn target(self) -> Option<Seat> {
        match self {
            Self::Play { target, .. } => target,
            Self::Pass => None,
        }
    }
}

const COPIES: [&str; HAND_SIZE] = ["1st", "2nd", "3rd", "4th", "5th"];

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self::Play { card, copy, target } = *self else { return f.write_str("pass") };
        if let Some(ordinal) = COPIES.get(usize::from(copy)).filter(|_| copy > 0) {
            write!(f, "{ordinal} ")?;
        }
        f.write_str(card.id())?;
        target.map_or(Ok(()), |target| write!(f, " {target}"))
    }
}

/// Why a text is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMove {
    #[error("it must be “pass” or name a card, as “repair” and “attack 1” do")]
    Card,
    #[error("only a seat’s number may follow the card")]
    Target,
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Self, BadMove> {
        if text == "pass" {
            return Ok(Self::Pass);
        }
        let (first, rest) = first_word(text);
        let copy = COPIES.iter().position(|&ordinal| ordinal == first);
        let (name, rest) = if copy.is_some() { first_word(rest) } else { (first, rest) };
        let card = Card::ALL.into_iter().find(|card| card.id() == name).ok_or(BadMove::Card)?;
        let target = match rest {
            "" => None,
            seat => Some(seat.parse().map_err(|_| BadMove::Target)?),
        };
        Ok(Self::Play { card, copy: copy.unwrap_or(0) as u8, target })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

/// Why the rules don't allow a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the match is over")]
    MatchOver,
    #[error("it is seat {0}’s turn")]
    OutOfTurn(Seat),
    #[error("that card is not in the hand")]
    NotInHand,
    #[error("{} needs a target", .0.name())]
    NeedsTarget(Card),
    #[error("{} takes no target", .0.name())]
    TakesNoTarget(Card),
    #[error("seat {0} is not a living rival")]
    NotALivingRival(Seat),
    #[error("under Classic rules the player’s target is the rival with the least HP")]
    NotTheAutomaticTarget,
}

impl Hand {
    /// The slot whose card `action` plays; none for a pass, or a card that isn't held.
    #[inline]
    pub fn slot_of(&self, action: Move) -> Option<usize> {
        let Move::Play { card, copy, .. } = action else { return None };
        let mut slots = self.slots_with(card);
        for _ in 0..copy {
            slots &= slots.wrapping_sub(1);
        }
        (slots != 0).then(|| slots.trailing_zeros() as usize)
    }

    /// The move that plays the card in `slot`, on `target` if it is offensive.
    #[inline]
    pub fn play(&self, slot: usize, target: Option<Seat>) -> Move {
        let card = self.0[slot];
        let copy = self.0[..slot].iter().filter(|&&earlier| earlier == card).count() as u8;
        Move::Play { card, copy, target: target.filter(|_| card.is_offensive()) }
    }

    /// A bit for each slot that holds `card`, found without a branch to mispredict.
    #[inline]
    fn slots_with(&self, card: Card) -> u8 {
        self.0.iter().rev().fold(0, |slots, &held| slots << 1 | u8::from(held == card))
    }
}
