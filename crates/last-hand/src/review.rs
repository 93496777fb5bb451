//! A match laid open: every turn with all its secrets, and where the player went wrong.

use std::mem;

use table::{Game, Match, Seat};

use crate::ai::expert::Choices;
use crate::ai::forecast::Form;
use crate::ai::position::Position;
use crate::{Event, Hand, Hint, LastHand, Line, Move, PerSeat, SeatView, narrate};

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
    /// From 0 to 1: the chance of winning from here, on what the player could see, for someone who
    /// picks cards as well as the player did over this whole match.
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
        let (mut steps, positions) = retrace(played);
        let mut form = Form::new(played.record().opponents);
        let mut decisions = Vec::new();
        for (index, (position, turn)) in positions.iter().zip(&played.record().moves).enumerate() {
            if turn.seat == Seat::PLAYER {
                let choices = Choices::of(position);
                form.grade(position, &choices, turn.action);
                decisions.push((index, turn.action, choices.best().action));
            }
        }
        for (step, position) in steps.iter_mut().zip(&positions) {
            step.chance = form.chance(position);
        }

        let mut mistakes: Vec<Mistake> = Vec::new();
        for (index, played, best) in decisions {
            let position = &positions[index];
            let worth = |action| position.expect(action, &|after| form.chance(after));
            let cost = worth(best) - worth(played);
            if cost >= Self::SMALLEST_MISTAKE {
                let better = Hint::of(position, best);
                let rank = mistakes.partition_point(|costlier| costlier.cost >= cost);
                mistakes.insert(rank, Mistake { step: index + 1, played, better, cost });
                mistakes.truncate(Self::MOST_MISTAKES);
            }
        }
        Self { steps, mistakes }
    }
}

/// Every step, its chance not yet filled in, and what the player knew at each.
fn retrace(played: &Match<LastHand>) -> (Vec<Step>, Vec<Position>) {
    let (mut steps, mut positions) = (Vec::new(), Vec::<Position>::new());
    let mut lines = Vec::new();
    played.replay_events(&mut |game, event| {
        lines.extend(event.shown(game.board.rules, None).iter().flat_map(narrate));
        if matches!(event, Event::Dealt { .. } | Event::Turn { .. } | Event::Won { .. }) {
            let turn = steps.len().checked_sub(1).map(|index| played.record().moves[index]);
            steps.push(Step {
                round: positions.last().map_or(1, |before| before.board.round),
                played: turn.map(|turn| (turn.seat, turn.action)),
                seats: SeatView::all(game, game.seats()),
                hands: game.hands,
                lines: mem::take(&mut lines),
                chance: 0.0,
            });
            positions.push(Position::of(&game.view(Seat::PLAYER)));
        }
    });
    (steps, positions)
}
