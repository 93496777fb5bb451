//! A match's whole state, and the course of a turn.
//!
//! Every seat starts with 100 HP and five cards, and the player moves first. A turn plays one card
//! and draws another into its slot, or passes and draws nothing. A seat at 0 HP is out, and the last
//! one living wins. What the cards do is in [`crate::board`].

use game_core::{Chance, Game, Label, Seat, Seats, Seed};

use crate::board::{Board, Device};
use crate::card::CHAOS_DAMAGE;
use crate::loadout::Pile;
use crate::{
    Card, Event, Face, HAND_SIZE, Hand, Move, PerSeat, Personality, Refusal, Rules, SeatView, Seen,
    Setup, SuddenDeath, View,
};

#[derive(Clone, Debug, PartialEq)]
pub struct LastHand {
    pub(crate) board: Board,
    pub(crate) hands: PerSeat<Hand>,
    /// Seat 0 has one too, for when a bot plays it.
    pub(crate) personalities: PerSeat<Personality>,
    pub(crate) piles: PerSeat<Pile>,
    pub(crate) dice: Chance,
    /// How many cards in a row have changed nobody's HP.
    pub(crate) lull: u8,
    over: bool,
}

impl Game for LastHand {
    const ID: &'static str = "last-hand";
    const TITLE: &'static str = "LAST HAND";

    type Setup = Setup;
    type Move = Move;
    type Refusal = Refusal;
    type Event = Event;
    type Seen = Seen;
    type View = View;

    fn deal(setup: &Setup, seed: Seed, emit: &mut impl FnMut(&Self, Event)) -> Self {
        let game = Self::new(*setup, seed);
        let shields = game.board.devices.map(|_, device| device.shield);
        emit(&game, Event::Dealt { personalities: game.personalities, hands: game.hands, shields });
        game
    }

    #[inline]
    fn seats(&self) -> Seats {
        self.hands.seats()
    }

    #[inline]
    fn to_act(&self) -> Seats {
        self.turn().map_or(Seats::NONE, Seats::only)
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.turn() == Some(seat) {
            let hand = self.hands[seat];
            for slot in 0..HAND_SIZE {
                let targets = self.board.targets(seat).iter();
                let ways = if hand[slot].is_offensive() { usize::MAX } else { 1 };
                moves.extend(targets.take(ways).map(|target| hand.play(slot, Some(target))));
            }
            moves.push(Move::Pass);
        }
        moves
    }

    #[inline]
    fn play(
        &mut self,
        seat: Seat,
        action: Move,
        emit: &mut impl FnMut(&Self, Event),
    ) -> Result<(), Refusal> {
        match self.vet(seat, action)? {
            Some(slot) => self.play_card(slot, action.target(), emit),
            None => emit(self, Event::Passed { seat }),
        }
        self.end_turn(emit);
        Ok(())
    }

    fn view(&self, seat: Seat) -> View {
        View::of(self, seat)
    }

    fn witness(&self, seat: Seat, event: &Event) -> Option<Seen> {
        event.shown(self.board.rules, Some(seat))
    }

    #[inline]
    fn round(&self) -> u32 {
        self.board.round
    }

    #[inline]
    fn winners(&self) -> Seats {
        if self.over { self.board.living } else { Seats::NONE }
    }

    fn labels(&self, seat: Seat) -> impl Iterator<Item = Label> {
        [Label { kind: "personality", name: self.personalities[seat].id() }].into_iter()
    }
}

impl LastHand {
    fn new(setup: Setup, seed: Seed) -> Self {
        // Bots' decisions take the low branches of the seed.
        let stream = |number: usize| Chance::new(seed.branch(u64::MAX - number as u64));
        let mut dice = stream(0);
        let mut personalities = Personality::ALL;
        dice.shuffle(&mut personalities);
        let mut piles = PerSeat::from_fn(setup.players.count(), |seat| Pile {
            cards: setup.loadout(seat).pile,
            chance: stream(1 + seat.index()),
        });
        Self {
            board: Board::new(setup),
            hands: PerSeat::from_fn(setup.players.count(), |seat| piles[seat].deal()),
            personalities: PerSeat::from_fn(setup.players.count(), |seat| {
                personalities[seat.index()]
            }),
            piles,
            dice,
            lull: 0,
            over: false,
        }
    }

    #[inline]
    pub(crate) fn turn(&self) -> Option<Seat> {
        (!self.over).then_some(self.board.turn)
    }

    #[inline]
    fn hp(&self) -> PerSeat<u8> {
        self.board.devices.map(|_, device| device.hp)
    }

    /// The slot that a legal move plays from; none for a pass.
    #[inline]
    fn vet(&self, seat: Seat, action: Move) -> Result<Option<usize>, Refusal> {
        let turn = self.turn().ok_or(Refusal::MatchOver)?;
        if seat != turn {
            return Err(Refusal::OutOfTurn(turn));
        }
        let Move::Play { card, target, .. } = action else { return Ok(None) };
        let slot = self.hands[seat].slot_of(action).ok_or(Refusal::NotInHand)?;
        match target {
            None if card.is_offensive() => Err(Refusal::NeedsTarget(card)),
            Some(_) if !card.is_offensive() => Err(Refusal::TakesNoTarget(card)),
            Some(target) if !self.board.living.without(seat).contains(target) => {
                Err(Refusal::NotALivingRival(target))
            }
            Some(target) if !self.board.targets(seat).contains(target) => {
                Err(Refusal::NotTheAutomaticTarget)
            }
            _ => Ok(Some(slot)),
        }
    }

    #[inline]
    fn play_card(
        &mut self,
        slot: usize,
        target: Option<Seat>,
        emit: &mut impl FnMut(&Self, Event),
    ) {
        let seat = self.board.turn;
        let card = self.hands[seat][slot];
        emit(self, Event::Considered { seat, card });

        let roll = (card == Card::Chaos).then(|| self.roll());
        let effect = self.board.resolve(card, target.unwrap_or(seat), roll.unwrap_or(0));
        self.lull = if effect.changes_hp() { 0 } else { self.lull.saturating_add(1) };
        let drawn = self.piles[seat].draw();
        self.hands[seat].0[slot] = drawn;
        emit(self, Event::Played { seat, card, target, roll, effect, slot, drawn, hp: self.hp() });

        self.eliminate(target.unwrap_or(seat), emit);
        self.eliminate(seat, emit);
    }

    #[inline]
    fn roll(&mut self) -> u8 {
        self.dice.between((*CHAOS_DAMAGE.start()).into(), (*CHAOS_DAMAGE.end()).into()) as u8
    }

    #[inline]
    fn eliminate(&mut self, seat: Seat, emit: &mut impl FnMut(&Self, Event)) {
        if self.board.eliminate(seat) {
            emit(self, Event::Eliminated { seat });
        }
    }

    #[inline]
    fn end_turn(&mut self, emit: &mut impl FnMut(&Self, Event)) {
        let Board { turn: seat, round, rules, .. } = self.board;
        if let Some(lost) = self.board.take_toll() {
            emit(self, Event::Toll { seat, lost, hp: self.hp() });
            self.eliminate(seat, emit);
        }
        if let Some(seat) = self.board.winner() {
            self.over = true;
            return emit(self, Event::Won { seat });
        }
        self.board.next_turn();
        emit(self, Event::Turn { seat: self.board.turn, round: self.board.round });
        let was_imminent = rules.sudden_death(round) == Some(SuddenDeath::In { rounds: 1 });
        if was_imminent && self.board.round > round {
            emit(self, Event::SuddenDeath);
        }
    }
}

impl View {
    fn of(game: &LastHand, seat: Seat) -> Self {
        let Board { rules, devices, grudges, round, .. } = game.board;
        let is_primed = |&owner: &Seat| rules == Rules::Classic && devices[owner].set.is_some();
        Self {
            seat,
            rules,
            hand: game.hands[seat],
            seats: SeatView::all(game, Seats::only(seat)),
            turn: game.turn(),
            round,
            personality: game.personalities[seat],
            grudges,
            primed: devices.seats().iter().filter(is_primed).collect(),
            modifiers: devices.map(|_, device| device.modifiers),
            lull: game.lull,
        }
    }
}

impl SeatView {
    /// Every seat, with the set cards of the `open` seats face up.
    pub(crate) fn all(game: &LastHand, open: Seats) -> PerSeat<Self> {
        game.board.devices.map(|seat, &Device { hp, shield, set, max_hp, habit, .. }| {
            let set = match game.board.rules {
                _ if open.contains(seat) => set.map(Face::Up),
                Rules::Classic => None,
                Rules::Cutthroat => set.map(|_| Face::Down),
            };
            let personality = (seat != Seat::PLAYER).then(|| game.personalities[seat]);
            let alive = game.board.living.contains(seat);
            Self { hp, max_hp, shield, set, alive, personality, habit }
        })
    }
}
