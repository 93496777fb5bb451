//! A run looked back on, table by table.

use game_core::{Chance, Game, Match, Seat, Seed};

use crate::ai::expert::{self, Trial};
use crate::{Kit, Line, LongNight, Move, Phase, View, Visit, narrate};

/// Imagined tables behind each verdict.
const TRIALS: u32 = 80;
/// A smaller loss of HP is within the noise of those trials.
const CLEAR_LOSS: f32 = 5.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub tables: Vec<TableReview>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableReview {
    pub number: u32,
    pub visit: Visit,
    /// As the player left, with the prizes taken.
    pub kit: Kit,
    pub turns: Vec<TurnReview>,
    /// What was offered and taken afterwards.
    pub prizes: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnReview {
    pub round: u32,
    /// Before the move.
    pub view: View,
    pub action: Move,
    /// The move in words.
    pub said: String,
    /// What followed, up to the next move.
    pub lines: Vec<Line>,
}

/// A turn at which the Expert, seeing no more than the player did, would have done clearly better.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub better: Move,
    /// The mean HP that it cost, over imagined endings of the table. A wager counts as HP too.
    pub cost: u32,
    pub text: String,
}

impl Review {
    pub fn of(played: &Match<LongNight>) -> Self {
        let record = played.record();
        let mut run = LongNight::deal(&record.setup, record.seed, &mut |_, _| {});
        let mut tables = Vec::from_iter(TableReview::begun(&run.state, run.state.kit.clone()));
        for turn in &record.moves {
            let (view, action, mut lines) = (run.view(Seat::PLAYER), turn.action, Vec::new());
            run.play(turn.seat, action, &mut |run, event| {
                lines.extend(narrate(&run.state, &event));
            })
            .expect("a match records only legal moves");
            let Some(visit) = run.state.chronicle.visits.last().cloned() else { continue };
            if let Move::Sit(_) | Move::Bet(_) = action {
                tables.extend(TableReview::begun(&run.state, view.kit));
            } else if let Some(review) = tables.last_mut().filter(|_| action != Move::Hint) {
                (review.visit, review.kit) = (visit, run.state.kit.clone());
                if let (Phase::Playing, Some(table)) = (&view.phase, &view.table) {
                    let (round, said) = (table.round(), view.describe(action));
                    review.turns.push(TurnReview { round, view, action, said, lines });
                } else {
                    review.prizes.extend(lines);
                }
            }
        }
        Self { tables }
    }
}

impl TableReview {
    /// The table that `view` has just sat down at, if there is one.
    fn begun(view: &View, kit: Kit) -> Option<Self> {
        let visit = view.chronicle.visits.last()?.clone();
        Some(Self { number: view.number, visit, kit, turns: vec![], prizes: vec![] })
    }
}

impl TurnReview {
    /// Thinks about as long as a hint does, so ask only for the turns on screen.
    pub fn mistake(&self) -> Option<Mistake> {
        let view = &self.view;
        let better = expert::best(view, &expert::options(view), 100, &mut Chance::new(Seed(0)))?;
        if better == self.action || self.action == Move::GiveUp {
            return None;
        }
        let hp = |action| Trial::new(view, action).mean_hp_and_wager(TRIALS);
        let cost =
            Some(hp(better) - hp(self.action)).filter(|&cost| cost >= CLEAR_LOSS)?.round() as u32;
        let text = format!("{}: about {cost} HP better.", view.describe(better));
        Some(Mistake { better, cost, text })
    }
}
