//! A match laid open: every turn with all its secrets, and where the player went wrong.

use table::{Game, Match, Seat};

use crate::ai::position::Position;
use crate::{
    Event, Hand, Hint, LastHand, Line, Move, PerSeat, SeatView, View, hint, narrate, win_chance,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The deal, and then one step for each move.
    pub steps: Vec<Step>,
    /// At most three of the player's moves, the costliest first.
    pub mistakes: Vec<Mistake>,
}

/// The table after the deal or a move.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub round: u32,
    /// Who moved, and how; none for the deal.
    pub played: Option<(Seat, Move)>,
    /// With every set card face up.
    pub seats: PerSeat<SeatView>,
    pub hands: PerSeat<Hand>,
    pub lines: Vec<Line>,
    /// From 0 to 1: the player's chance of winning, on what the player knew.
    pub chance: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// The index of the step that the move made. The hand it was chosen from is one step earlier.
    pub step: usize,
    pub played: Move,
    pub better: Hint,
    /// From 0 to 1: the chance of winning that it gave up, before the luck of roll and draw.
    pub cost: f32,
}

impl Review {
    const MOST_MISTAKES: usize = 3;
    const SMALLEST_MISTAKE: f32 = 0.02;

    pub fn of(played: &Match<LastHand>) -> Self {
        let record = played.record();
        let mut steps = Vec::new();
        let mut views: Vec<View> = Vec::new();
        let mut lines = Vec::new();
        played.recount(&mut |game, event| {
            lines.extend(event.shown(game.board.rules, None).iter().flat_map(narrate));
            if matches!(event, Event::Dealt { .. } | Event::Turn { .. } | Event::Won { .. }) {
                let view = game.view(Seat::PLAYER);
                let turn = steps.len().checked_sub(1).map(|index| record.moves[index]);
                steps.push(Step {
                    round: views.last().map_or(1, |before| before.round),
                    played: turn.map(|turn| (turn.seat, turn.action)),
                    seats: SeatView::all(game, game.seats()),
                    hands: game.hands,
                    lines: std::mem::take(&mut lines),
                    chance: win_chance(&view, record.opponents),
                });
                views.push(view);
            }
        });
        let mistake = |(index, (view, turn)): (usize, (&View, &table::Turn<Move>))| {
            let better = hint(view)?;
            let worth = |action| Position::of(view).expect(action, &Position::hp_share);
            let cost = worth(better.action) - worth(turn.action);
            let mistake = Mistake { step: index + 1, played: turn.action, better, cost };
            (cost >= Self::SMALLEST_MISTAKE).then_some(mistake)
        };
        let mut mistakes: Vec<_> =
            views.iter().zip(&record.moves).enumerate().filter_map(mistake).collect();
        mistakes.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        mistakes.truncate(Self::MOST_MISTAKES);
        Self { steps, mistakes }
    }
}
