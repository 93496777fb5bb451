//! What a run has come to so far: for its summary, the collection, and rivals' memories.

use game_core::Seat;

use crate::{Cause, Charms, Designs, Event, Fate, Prize, Rival, Scene, Table, Wager};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chronicle {
    /// Every table sat at, in order.
    pub visits: Vec<Visit>,
    /// The player's biggest blow.
    pub biggest_blow: Option<Blow>,
    /// The last blow that the player took.
    pub last_wound: Option<(Option<Rival>, Cause, u32)>,
    /// Streaks that reached five cards.
    pub full_streaks: u32,
    /// Charms that were offered or held.
    pub charms_met: Charms,
    pub charms_held: Charms,
    /// Cards that were offered or held.
    pub cards_met: Designs,
    pub scenes_met: Vec<Scene>,
    pub wagers_won: u32,
    pub hints: u32,
    /// The first hand dealt, as a number by which rivals vary their lines from run to run.
    pub(crate) first_hand: u16,
    memories: [Memory; Rival::ALL.len()],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visit {
    pub prize: Prize,
    pub rivals: Vec<Rival>,
    pub hp_before: u32,
    /// Before any prize heals.
    pub hp_after: u32,
    pub rounds: u32,
    pub won: bool,
    /// The wager that was laid, and whether it paid.
    pub wager: Option<(Wager, bool)>,
    pub biggest_blow: Option<Blow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    pub amount: u32,
    pub cause: Cause,
    pub on: Rival,
    pub table: u32,
}

/// What the player has done to one rival in this run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    /// Tables shared, the present one included.
    pub meetings: u32,
    pub biggest_blow: Option<Blow>,
    /// The blow that last put them out.
    pub finished_by: Option<Blow>,
    /// Their face-down cards that were wrecked or stolen.
    pub wrecked: u32,
}

impl Chronicle {
    pub fn memory(&self, rival: Rival) -> Memory {
        self.memories[rival as usize]
    }

    pub fn rivals_met(&self) -> impl Iterator<Item = Rival> {
        Rival::ALL.into_iter().filter(|&rival| self.memory(rival).meetings > 0)
    }

    pub fn tables_won(&self) -> usize {
        self.visits.iter().filter(|visit| visit.won).count()
    }

    pub(super) fn sit(&mut self, prize: Prize, table: &Table) {
        let rivals: Vec<_> = table.opponents.iter().map(|opponent| opponent.rival).collect();
        for &rival in &rivals {
            self.memories[rival as usize].meetings += 1;
        }
        if self.visits.is_empty() {
            self.first_hand = !table.piles.draw;
        }
        let hp = table.you().hp;
        self.visits.push(Visit {
            prize,
            rivals,
            hp_before: hp,
            hp_after: hp,
            rounds: 1,
            won: false,
            wager: table.bet.map(|bet| (bet.wager, false)),
            biggest_blow: None,
        });
    }

    pub(super) fn win_wager(&mut self) {
        self.wagers_won += 1;
        if let Some((_, paid)) = self.visits.last_mut().and_then(|visit| visit.wager.as_mut()) {
            *paid = true;
        }
    }

    /// Takes in an event of the present table.
    pub(super) fn note(&mut self, table: &Table, event: Event) {
        let number = self.visits.len() as u32;
        let Some(visit) = self.visits.last_mut() else { return };
        (visit.hp_after, visit.rounds, visit.won) = (table.you().hp, table.round, table.is_won());
        match event {
            Event::Hurt { seat: Seat::PLAYER, by, cause, amount, .. } => {
                self.last_wound = Some((by.and_then(|by| table.rival_in(by)), cause, amount));
            }
            Event::Hurt { seat, cause, amount: amount @ 1.., .. } => {
                let on = table.opponent(seat).rival;
                let blow = Blow { amount, cause, on, table: number };
                let memory = &mut self.memories[on as usize];
                for best in
                    [&mut self.biggest_blow, &mut visit.biggest_blow, &mut memory.biggest_blow]
                {
                    *best = best.filter(|best| best.amount >= amount).or(Some(blow));
                }
                if !table.is_living(seat) {
                    memory.finished_by = Some(blow);
                }
            }
            Event::Turned { seat, fate: Fate::Wrecked | Fate::Stolen, .. } => {
                if let Some(rival) = table.rival_in(seat) {
                    self.memories[rival as usize].wrecked += 1;
                }
            }
            Event::StreakCleared => self.full_streaks += 1,
            _ => {}
        }
    }
}
