//! All that one seat may know of the state.

use game_core::{Seat, Seats};

use crate::board::{Board, Device};
use crate::loadout::Modifiers;
use crate::{Card, Face, Habit, Hand, PerSeat, Personality, Rules, SuddenDeath};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// Whose view this is.
    pub seat: Seat,
    pub rules: Rules,
    pub hand: Hand,
    pub seats: PerSeat<SeatView>,
    /// Whose turn it is; none once the match is won.
    pub turn: Option<Seat>,
    pub round: u32,
    /// How this seat leans when a bot plays it.
    pub(crate) personality: Personality,
    /// For each seat, the damage that each other has done to it, as the log has told.
    pub(crate) grudges: PerSeat<PerSeat<u16>>,
    /// Seats with a Classic TRAP. The table doesn't show a rival's, but the log has told of it.
    pub(crate) primed: Seats,
    pub(crate) modifiers: PerSeat<Modifiers>,
    /// How many cards in a row have changed nobody's HP.
    pub(crate) lull: u8,
}

/// What the table shows of one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatView {
    pub hp: u8,
    pub max_hp: u8,
    pub shield: u8,
    /// The TRAP or REFLECT in front of the seat. A rival's Classic TRAP doesn't show at all.
    pub set: Option<Face>,
    /// Turns false with [`crate::Seen::Eliminated`], one event after HP reaches 0.
    pub alive: bool,
    /// None for the player.
    pub personality: Option<Personality>,
    pub habit: Habit,
}

impl View {
    /// What the table shows of the seat whose view this is.
    pub fn own(&self) -> SeatView {
        self.seats[self.seat]
    }

    pub fn living(&self) -> Seats {
        self.seats.seats().iter().filter(|&seat| self.seats[seat].alive).collect()
    }

    /// The rival with the least HP; on a tie, the next in turn order.
    pub fn automatic_target(&self) -> Option<Seat> {
        self.board().automatic_target(self.seat)
    }

    /// The living seat that has hurt `seat` most, if any has.
    pub fn enemy_of(&self, seat: Seat) -> Option<Seat> {
        self.board().enemy(seat)
    }

    pub fn sudden_death(&self) -> Option<SuddenDeath> {
        self.rules.sudden_death(self.round)
    }

    pub fn winner(&self) -> Option<Seat> {
        self.living().first().filter(|_| self.turn.is_none())
    }

    /// How much a bot wants to break a stand-off: under Cutthroat rules, the rounds for which no
    /// card has changed anyone's HP.
    pub(crate) fn impatience(&self) -> f32 {
        match self.rules {
            Rules::Classic => 0.0,
            Rules::Cutthroat => f32::from(self.lull) / self.living().len() as f32,
        }
    }

    /// The board as far as this seat knows it, with a TRAP standing in for each face-down card.
    pub(crate) fn board(&self) -> Board {
        let devices = self.seats.map(|seat, &SeatView { hp, max_hp, shield, set, habit, .. }| {
            let set = match set {
                Some(Face::Up(card)) => Some(card),
                Some(Face::Down) => Some(Card::Trap),
                None => self.primed.contains(seat).then_some(Card::Trap),
            };
            Device { hp, shield, set, max_hp, modifiers: self.modifiers[seat], habit }
        });
        let turn = self.turn.unwrap_or(self.seat);
        let &Self { rules, grudges, round, .. } = self;
        Board { rules, devices, grudges, living: self.living(), turn, round }
    }
}
