//! The computer seats.
//!
//! A Casual seat adds up what has been said of each seat, and an Expert weighs every team. Each
//! arrives at [`Odds`], and both choose targets, talk and vote from there. The Mafia work out the
//! odds that a Town seat in their place would, so that their talk gives nothing away.

mod casual;
mod conversation;
mod expert;
mod lies;
mod night;
mod opinion;

use game_core::{Bot, BySeat, Chance, Game, Level, Seat, Seats};

use self::opinion::Opinion;
use crate::{AfterHours, History, Move, Phase, Statement, View};

/// How likely each seat is held to be Mafia, from 0 to 1.
pub(crate) type Odds = BySeat<f32>;

impl Bot for AfterHours {
    type Hunch = ();

    fn hunch(&self, _seat: Seat) {}

    fn random(&self, seat: Seat, chance: &mut Chance) -> Move {
        let history = self.history();
        match history.phase {
            Phase::Talk if history.awaits_call_from(seat) => {
                Move::Say(Statement::Accuse(draw(history.candidates(seat), chance, |_| 1.0), None))
            }
            Phase::Talk => Move::Done,
            _ => *chance.pick(&self.legal_moves(seat)).expect("a seat to act has a move"),
        }
    }

    fn casual(view: &View, _hunch: &(), chance: &mut Chance) -> Move {
        choose(view, Level::Casual, chance)
    }

    fn expert(view: &View, chance: &mut Chance) -> Move {
        choose(view, Level::Expert, chance)
    }
}

fn choose(view: &View, level: Level, chance: &mut Chance) -> Move {
    let opinion = Opinion::new(view, level);
    match view.history.phase {
        Phase::Night => night::choose(&opinion, chance),
        Phase::Claims => Move::Claim(view.hand.card),
        Phase::Reports => {
            Move::File(view.finding.unwrap_or_else(|| lies::choose(view, level, chance)))
        }
        Phase::Trust => Move::Trust(opinion.trusts_the_host()),
        Phase::Talk => conversation::speak(&opinion, chance).map_or(Move::Done, Move::Say),
        Phase::Vote | Phase::Over => Move::Vote(opinion.suspect()),
    }
}

/// What an Expert who is at no seat makes of the public record.
pub(crate) fn public_odds(history: &History) -> Odds {
    expert::odds(history, Seats::NONE)
}

/// One of `seats`, which must not be empty, in proportion to its weight.
fn draw(seats: Seats, chance: &mut Chance, weight: impl Fn(Seat) -> f32) -> Seat {
    let drawn = chance.weighted(seats.iter().map(|seat| (seat, weight(seat))));
    drawn.or_else(|| chance.pick_seat(seats)).expect("a seat to act has a target")
}

/// `count` of `seats`, each drawn in proportion to its weight.
fn draw_several(
    seats: Seats,
    count: usize,
    chance: &mut Chance,
    weight: impl Fn(Seat) -> f32,
) -> Seats {
    (0..count).fold(Seats::NONE, |drawn, _| drawn.with(draw(seats - drawn, chance, &weight)))
}
