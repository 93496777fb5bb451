//! An argument with what follows from it, and what it rests on.

use game_core::Seat;

use crate::{Argument, Conclusion, Fact, History, Side, Speech, Statement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub speaker: Seat,
    pub argument: Argument,
    pub conclusion: Conclusion,
}

/// Something that a listener must grant before an argument tells about the seat that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// This seat is honest.
    Teller(Seat),
    Supposed(Seat, Side),
    /// It is not the other name in an "or".
    Other(Seat),
}

impl Link {
    pub fn seat(self) -> Seat {
        match self {
            Self::Teller(seat) | Self::Supposed(seat, _) | Self::Other(seat) => seat,
        }
    }

    /// The side that its seat must be on.
    pub fn side(self) -> Side {
        match self {
            Self::Teller(_) | Self::Other(_) => Side::Town,
            Self::Supposed(_, side) => side,
        }
    }
}

impl Deduction {
    pub fn links(self) -> Vec<Link> {
        let Argument { seat, facts, .. } = self.argument;
        let tellers = facts.tellers(self.speaker).iter().map(Link::Teller);
        let supposed = facts.iter().filter_map(|fact| match fact {
            Fact::Suppose(seat, side) => Some(Link::Supposed(seat, side)),
            Fact::Report { .. } | Fact::Word => None,
        });
        let other = match self.conclusion {
            Conclusion::Either(pair) => pair.without(seat).first().map(Link::Other),
            Conclusion::Mafia(_) | Conclusion::Town(_) | Conclusion::Liar(_) => None,
        };
        tellers.chain(supposed).chain(other).filter(|link| link.seat() != seat).collect()
    }

    pub fn statement(self) -> Statement {
        Statement::Argue(self.argument)
    }

    pub fn speech(self) -> Speech {
        Speech { follows: Some(self.conclusion), ..Speech::new(self.speaker, self.statement()) }
    }

    /// Whether it draws the same conclusion as `other`, about the same seat.
    pub fn repeats(self, other: Self) -> bool {
        (self.conclusion, self.argument.seat) == (other.conclusion, other.argument.seat)
    }
}

impl Speech {
    pub fn deduction(self) -> Option<Deduction> {
        let Statement::Argue(argument) = self.statement else { return None };
        Some(Deduction { speaker: self.speaker, argument, conclusion: self.follows? })
    }
}

impl History {
    /// Each argument made today.
    pub fn arguments(&self) -> impl Iterator<Item = Deduction> {
        self.today().into_iter().flat_map(|day| &day.speeches).filter_map(|said| said.deduction())
    }

    /// The latest argument made toward the coming vote.
    pub fn last_argument(&self) -> Option<Deduction> {
        self.talk().iter().rev().find_map(|said| said.deduction())
    }
}
