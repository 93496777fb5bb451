//! A match in play: a game's state, kept in step with its record.

use crate::{Bot, Chance, Game, Level, LoadError, Record, Seat, Seed, Turn};

/// Takes each event, with the state just after it.
pub type Listener<'a, G> = dyn FnMut(&G, <G as Game>::Event) + 'a;

/// A game whose matches can be told in words.
pub trait Transcribe: Game {
    /// The match so far as readable lines, with every secret shown.
    fn transcript(played: &Match<Self>) -> String;
}

/// A game's state and the record that leads to it. Every move in the record was legal.
///
/// Most methods take a [`Listener`], so that the page holds one copy of the rules. Those that play
/// bots are generic, so that a simulation pays nothing for events that it ignores.
#[derive(Clone, Debug, PartialEq)]
pub struct Match<G: Game> {
    game: G,
    record: Record<G>,
    /// Moves made by each seat, which number its decisions.
    decisions: [u32; Seat::LIMIT],
}

impl<G: Game> Match<G> {
    /// Room for a typical match, so that recording a move seldom allocates.
    const USUAL_MOVES: usize = 128;

    pub fn deal(setup: G::Setup, opponents: Level, seed: Seed, mut emit: &mut Listener<G>) -> Self {
        Self {
            game: G::deal(&setup, seed, &mut emit),
            record: Record { setup, opponents, seed, moves: Vec::with_capacity(Self::USUAL_MOVES) },
            decisions: [0; Seat::LIMIT],
        }
    }

    /// Plays a record's moves again. No bot is asked, so retuning one can't break a save.
    pub fn replay(record: &Record<G>, emit: &mut Listener<G>) -> Result<Self, LoadError> {
        let mut played = Self::deal(record.setup.clone(), record.opponents, record.seed, emit);
        for (index, &Turn { seat, action }) in record.moves.iter().enumerate() {
            played.play(seat, action, emit).map_err(|refusal| LoadError::BadMove {
                number: index + 1,
                cause: format!("seat {seat} can’t play “{action}”: {refusal}"),
            })?;
        }
        Ok(played)
    }

    /// Emits every event so far again, each with the state after it.
    pub fn replay_events(&self, emit: &mut Listener<G>) {
        Self::replay(&self.record, emit).expect("a match records only legal moves");
    }

    /// Makes and records a move, or refuses it and changes nothing.
    pub fn play(
        &mut self,
        seat: Seat,
        action: G::Move,
        mut emit: &mut Listener<G>,
    ) -> Result<(), G::Refusal> {
        self.apply(seat, action, &mut emit)
    }

    /// Makes a move that the rules offered or a bot chose.
    ///
    /// # Panics
    /// If it is refused all the same.
    pub fn play_offered(&mut self, seat: Seat, action: G::Move, emit: &mut Listener<G>) {
        assert!(
            self.play(seat, action, emit).is_ok(),
            "the rules refused a move that they had offered"
        );
    }

    #[inline]
    fn apply(
        &mut self,
        seat: Seat,
        action: G::Move,
        emit: &mut impl FnMut(&G, G::Event),
    ) -> Result<(), G::Refusal> {
        self.game.play(seat, action, emit)?;
        self.record.moves.push(Turn { seat, action });
        self.decisions[seat.index()] += 1;
        Ok(())
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    pub fn is_over(&self) -> bool {
        self.game.to_act().is_empty()
    }

    /// Has a bot in `seat` of a fresh deal choose differently for each `take`, so that one deal
    /// can be tried many times. Take 0 is the usual one. No record keeps it.
    pub fn retake(&mut self, seat: Seat, take: u16) {
        self.decisions[seat.index()] = u32::from(take) << 16;
    }

    /// The generator for `seat`'s next decision. It follows from the seed, the seat and the
    /// decision's number, so asking again or reloading gives the same choice.
    #[inline]
    pub fn decision_chance(&self, seat: Seat) -> Chance {
        let decision = u64::from(self.decisions[seat.index()]) << 8 | seat.index() as u64;
        Chance::new(self.record.seed.branch(decision))
    }
}

impl<G: Bot> Match<G> {
    /// What a bot of `level` would do in `seat`, which must be to act.
    #[inline]
    pub fn bot_move(&self, seat: Seat, level: Level) -> G::Move {
        let (game, chance) = (&self.game, &mut self.decision_chance(seat));
        match level {
            Level::Random => game.random(seat, chance),
            Level::Casual => G::casual(&game.view(seat), &game.hunch(seat), chance),
            Level::Expert => G::expert(&game.view(seat), chance),
        }
    }

    /// Lets a bot of `level` move for `seat`, which must be to act, and returns its move.
    #[inline]
    pub fn play_bot(
        &mut self,
        seat: Seat,
        level: Level,
        emit: &mut impl FnMut(&G, G::Event),
    ) -> G::Move {
        let action = self.bot_move(seat, level);
        if let Err(refusal) = self.apply(seat, action, emit) {
            panic!("a bot in seat {seat} chose “{action}”: {refusal}");
        }
        action
    }

    /// Lets the opponents move until it is the player's turn, or the match ends.
    pub fn play_opponents(&mut self) {
        while let Some(seat) = self.game.to_act().first().filter(|&seat| seat != Seat::PLAYER) {
            self.play_offered(seat, self.bot_move(seat, self.record.opponents), &mut |_, _| {});
        }
    }

    /// Lets bots play every seat until the match ends, or `last_round` does.
    pub fn play_out(
        &mut self,
        level_of: impl Fn(Seat) -> Level,
        last_round: u32,
        emit: &mut impl FnMut(&G, G::Event),
    ) {
        while let Some(seat) = self.game.to_act().first()
            && self.game.round() <= last_round
        {
            self.play_bot(seat, level_of(seat), emit);
        }
    }
}
