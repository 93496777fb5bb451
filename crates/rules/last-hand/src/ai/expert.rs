//! Expert rivals: try every move on the real board, and let a trained network judge the outcomes.

use std::sync::LazyLock;

use game_core::{Chance, Seats};

use super::features::judge;
use super::network::Network;
use super::position::Position;
use crate::{Card, Move, Personality, Rules, View};

/// Moves within this fraction of the best one's odds are near enough for personality to decide.
const NEARLY_EQUAL: f32 = 0.08;
/// The fraction of the best move's odds that an Expert gives up to strike, for each round of a
/// stand-off.
const NERVE: f32 = 0.3;

static NETWORKS: LazyLock<[Network; 2]> = LazyLock::new(|| {
    [
        Network::load(include_bytes!("../../weights/expert-classic.bin")),
        Network::load(include_bytes!("../../weights/expert-cutthroat.bin")),
    ]
});

/// A move, and the chance of winning after it.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub action: Move,
    pub worth: f32,
}

/// The moves that an Expert would think about, each with its worth. There is always one.
pub(crate) struct Choices(pub Vec<Choice>);

pub(super) fn choose(view: &View, chance: &mut Chance) -> Move {
    let position = Position::of(view);
    let choices = Choices::of(&position);
    let preferred = in_character(&choices, view.personality, chance);
    let chosen = with_nerve(&choices, preferred, view.impatience());
    // A fixed habit of choosing between rivals who look the same would favour some seats.
    let looks = |action: Move| {
        (action.card(), action.target().map(|target| position.board.devices[target]))
    };
    let alike = choices.0.iter().filter(|choice| looks(choice.action) == looks(chosen));
    chance.weighted(alike.map(|choice| (choice.action, 1.0))).unwrap_or(chosen)
}

/// The best move, unless the personality prefers one that is nearly as good.
fn in_character(choices: &Choices, personality: Personality, chance: &mut Chance) -> Move {
    let best = choices.best();
    let near = choices.within(NEARLY_EQUAL);
    let is_favoured = |card| personality.favours(card);
    let favoured = near.clone().filter(|choice| choice.action.card().is_some_and(is_favoured));
    let whim = || match personality {
        Personality::Chaotic => chance.weighted(near.map(|&choice| (choice, 1.0))),
        _ => None,
    };
    best_of(favoured).or_else(whim).unwrap_or(best).action
}

/// The longer a stand-off lasts, the more an Expert will give up to be the one who ends it.
fn with_nerve(choices: &Choices, preferred: Move, impatience: f32) -> Move {
    let is_strike = |action: Move| action.target().is_some();
    if is_strike(preferred) || impatience < 1.0 {
        return preferred;
    }
    let affordable = choices.within(NERVE * impatience);
    best_of(affordable.filter(|choice| is_strike(choice.action))).map_or(preferred, |it| it.action)
}

/// What the shipped network makes of `action`.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn worth(position: &Position, action: Move) -> f32 {
    worth_by(&NETWORKS[position.board.rules as usize], position, action)
}

fn worth_by(network: &Network, position: &Position, action: Move) -> f32 {
    position.expect(action, &|after| judge(network, after, [0.0; 2]))
}

impl Choices {
    pub(crate) fn of(position: &Position) -> Self {
        Self::by(&NETWORKS[position.board.rules as usize], position)
    }

    pub(crate) fn by(network: &Network, position: &Position) -> Self {
        let rate = |action| Choice { action, worth: worth_by(network, position, action) };
        Self(candidates(position).into_iter().map(rate).collect())
    }

    pub(crate) fn best(&self) -> Choice {
        best_of(self.0.iter()).expect("a hand is never empty")
    }

    /// The moves whose odds are within about this fraction of the best one's.
    fn within(&self, fraction: f32) -> impl Iterator<Item = &Choice> + Clone {
        let best = self.best().worth;
        let floor = best - fraction * best * (1.0 - best);
        self.0.iter().filter(move |choice| choice.worth >= floor)
    }
}

fn best_of<'a>(choices: impl Iterator<Item = &'a Choice>) -> Option<Choice> {
    choices.copied().reduce(|best, next| if next.worth > best.worth { next } else { best })
}

fn candidates(position: &Position) -> Vec<Move> {
    let &Position { seat, ref board, held } = position;
    let targets = match board.rules {
        Rules::Classic => board.automatic_target(seat).map_or(Seats::NONE, Seats::only),
        Rules::Cutthroat => board.targets(seat),
    };
    let mut moves = Vec::new();
    for card in Card::ALL.into_iter().filter(|&card| held[card as usize] > 0) {
        let play = |target| Move::Play { card, copy: 0, target };
        if card.is_offensive() {
            moves.extend(targets.iter().map(Some).map(play));
        } else {
            moves.push(play(None));
        }
    }
    // Experts that pass freely stall, so one passes only when every card could be its last.
    let is_risky = |&action: &Move| position.danger(action, seat) > 0.0;
    if moves.iter().all(is_risky) && !is_risky(&Move::Pass) {
        moves.push(Move::Pass);
    }
    moves
}
