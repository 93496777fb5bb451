//! The computer seats.
//!
//! A Casual seat adds up what has been said of each seat, and an Expert weighs every team. Each
//! arrives at [`Odds`], and both choose targets, talk and vote from there. The Mafia work out the
//! odds that a Town seat in their place would, so that their talk gives nothing away.

mod arguing;
mod casual;
mod conversation;
mod expert;
mod forecast;
mod lies;
mod night;
mod odds;
mod opinion;
mod plan;

use game_core::{Bot, Chance, Game, Level, Seat, Seats};

pub use self::forecast::converts;
use self::odds::{Odds, draw};
use self::opinion::Opinion;
pub use self::plan::{Errand, Plan};
use crate::{AfterHours, History, Move, Phase, Statement, View};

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
            _ => {
                let mut moves = self.legal_moves(seat);
                moves.retain(|action| !matches!(action, Move::Whisper(..)));
                *chance.pick(&moves).expect("a seat to act has a move")
            }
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
        Phase::Night if view.pact().partners().contains(view.seat) => {
            let visit = Plan::of(view.pact(), view.seat).and_then(Plan::visit);
            Move::Night { targets: visit.into_iter().collect(), victim: None }
        }
        Phase::Night => night::whisper(&opinion).unwrap_or_else(|| night::choose(&opinion, chance)),
        Phase::Claims => Move::Claim(view.pact().claim(view.seat)),
        Phase::Reports => {
            Move::File(view.finding.unwrap_or_else(|| lies::choose(view, level, chance)))
        }
        Phase::Trust => Move::Trust(opinion.trusts_the_player()),
        Phase::Talk => conversation::speak(&opinion, chance),
        Phase::Vote | Phase::Over => Move::Vote(opinion.ballot(chance)),
    }
}

/// What an Expert who is at no seat makes of the public record.
pub(crate) fn public_odds(history: &History) -> Odds {
    expert::odds(history, Seats::NONE)
}
