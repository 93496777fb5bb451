//! The night: the attack, the protection and the investigation resolve together.

use table::{Seat, Seats};

use super::{Emit, MidnightTable, Phase, most_picked};
use crate::{BySeat, Event, Night, Time};

impl MidnightTable {
    #[inline]
    pub(super) fn begin_night(&mut self, emit: &mut impl Emit) {
        self.phase = Phase::Night;
        self.to_act = self.mafia.with(self.detective).with(self.doctor) & self.history.alive();
        emit(self, Event::NightFell);
    }

    #[inline]
    pub(super) fn target(&mut self, seat: Seat, target: Seat, emit: &mut impl Emit) {
        if self.seal(seat, target) {
            self.resolve_night(emit);
        }
    }

    fn resolve_night(&mut self, emit: &mut impl Emit) {
        let picks = self.unseal();
        let kill = self.choose_victim(&picks);
        let (protect, investigate) = (picks[self.doctor], picks[self.detective]);
        let died = (protect != Some(kill)).then_some(kill);
        match died {
            Some(seat) => self.history.record_death(self.death(seat), Time::Night),
            None => {
                for witness in self.mafia.with(self.doctor) & self.history.alive() {
                    self.saved[witness] = self.saved[witness].with(kill);
                }
            }
        }
        if let Some(seat) = investigate.filter(|_| died != Some(self.detective)) {
            self.investigated = self.investigated.with(seat);
        }

        let night = Night { kill, protect, investigate, died, picks };
        self.last_night = Some(night);
        self.phase = Phase::Morning;
        emit(self, Event::Night(night));
        if !self.end_if_won(emit) {
            self.open_discussion(died, emit);
        }
    }

    /// The Mafia's most picked target. The player's pick breaks a tie, or else chance does.
    #[inline]
    fn choose_victim(&mut self, picks: &BySeat<Option<Seat>>) -> Seat {
        let mut tied = most_picked(picks, self.mafia);
        if self.mafia.contains(Seat::PLAYER)
            && let Some(pick) = picks[Seat::PLAYER].filter(|&pick| tied.contains(pick))
        {
            tied = Seats::only(pick);
        }
        self.chance.pick_seat(tied).expect("a night has a living Mafia")
    }
}
