//! A match laid open: every turn with all its secrets, and where the player went wrong.

use std::mem;

use game_core::{Game, Level, Match, Seat};

use crate::ai::expert::Choices;
use crate::ai::forecast;
use crate::ai::position::Position;
use crate::{Effect, Event, Hand, Hint, LastHand, Move, PerSeat, SeatView, Seen};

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
    /// What the card did; none for the deal or a pass.
    pub effect: Option<Effect>,
    /// With every set card face up.
    pub seats: PerSeat<SeatView>,
    pub hands: PerSeat<Hand>,
    /// What happened, with every secret shown.
    pub events: Vec<Seen>,
    /// From 0 to 1: the chance of winning from here, on what the player could see, if the player
    /// plays on as the hint would.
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
    /// The least chance that a move must give up to count as a mistake.
    pub const SMALLEST_MISTAKE: f32 = 0.02;

    pub fn of(played: &Match<LastHand>) -> Self {
        let (steps, positions) = retrace(played);
        let record = played.record();
        let turns = positions.iter().zip(&record.moves).zip(1..);
        let mut mistakes: Vec<_> = turns
            .filter(|((_, turn), _)| turn.seat == Seat::PLAYER)
            .filter_map(|((position, turn), step)| {
                Mistake::find(step, position, turn.action, record.opponents)
            })
            .collect();
        mistakes.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        mistakes.truncate(Self::MOST_MISTAKES);
        Self { steps, mistakes }
    }

    /// The index of the step that moved the player's chance furthest toward how it ended, for good,
    /// or that of a loser's mistake which cost more than that. Luck in the step that ended it doesn't count.
    /// None while the player is still in an unfinished match.
    pub fn turning_point(&self) -> Option<usize> {
        let is_over = |step: &Step| {
            !step.seats[Seat::PLAYER].alive || step.seats.seats_where(|seat| seat.alive).len() == 1
        };
        let last = self.steps.iter().position(is_over)?;
        let has_won = self.steps[last].seats[Seat::PLAYER].alive;
        let progress = |step: usize| self.steps[step].chance * if has_won { 1.0 } else { -1.0 };
        // Only as much of a swing counts as was never given back.
        let swing =
            |step: usize| (step..=last).map(progress).fold(f32::MAX, f32::min) - progress(step - 1);
        let blunder = self.mistakes.first().filter(|_| !has_won).map(|it| (it.step, it.cost));
        let moves = (1..last).map(|step| (step, swing(step))).chain(blunder);
        moves.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(step, _)| step)
    }
}

impl Mistake {
    /// Judges a move by its position alone, so the rest of the match neither excuses nor blames it.
    fn find(step: usize, position: &Position, played: Move, rivals: Level) -> Option<Self> {
        let best = Choices::of(position).best().action;
        let worth = |action| position.expect(action, &|after| forecast::chance(after, rivals));
        let cost = worth(best) - worth(played);
        (cost >= Review::SMALLEST_MISTAKE).then(|| Self {
            step,
            played,
            better: Hint::of(position, best),
            cost,
        })
    }
}

/// Every step, and what the player knew at each.
fn retrace(played: &Match<LastHand>) -> (Vec<Step>, Vec<Position>) {
    let (mut steps, mut positions) = (Vec::new(), Vec::<Position>::new());
    let (mut events, mut effect) = (Vec::new(), None);
    played.replay_events(&mut |game, event| {
        events.extend(event.shown(game.board.rules, None));
        if let Event::Played { effect: done, .. } = event {
            effect = Some(done);
        }
        if matches!(event, Event::Dealt { .. } | Event::Turn { .. } | Event::Won { .. }) {
            let turn = steps.len().checked_sub(1).map(|index| played.record().moves[index]);
            let position = Position::of(&game.view(Seat::PLAYER));
            steps.push(Step {
                round: positions.last().map_or(1, |before| before.board.round),
                played: turn.map(|turn| (turn.seat, turn.action)),
                effect: effect.take(),
                seats: SeatView::all(game, game.seats()),
                hands: game.hands,
                events: mem::take(&mut events),
                chance: forecast::chance(&position, played.record().opponents),
            });
            positions.push(position);
        }
    });
    (steps, positions)
}
