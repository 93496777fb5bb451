//! The rules.
//!
//! Every seat draws a Town card. For Town it is their role, and for the Mafia a cover. Each round
//! is a night, a report from each seat that owes one, talk and a vote. Town must tell the truth.
//! A seat that is out loses its power but keeps its voice and vote, and no card is shown until the
//! end. Town wins when every Mafia is out. On the last day, Last Call, the table votes until that
//! happens or it takes a Town seat, and then the Mafia win.
//!
//! [`Seat::PLAYER`] reports last, closes each discussion, and is looked to at Last Call.

mod day;
pub(crate) mod deal;
mod duty;
mod game;
mod legality;
mod night;
mod truth;

pub use duty::Duty;
use game_core::{BySeat, Chance, Game, Seat};
pub(crate) use truth::Truth;

use crate::pact::Pact;
use crate::view::Cue;
use crate::{Deeds, Event, Hand, History, Move, News, Night, Report, Role, Side, Team, Whisper};

#[derive(Clone, Debug, PartialEq)]
pub struct AfterHours {
    history: History,
    roles: BySeat<Role>,
    cards: BySeat<Role>,
    team: Team,
    /// The player knows the team's seats.
    is_tipped: bool,
    /// What the Witness and the Ex-con start knowing.
    knows: BySeat<Option<Report>>,
    last_night: Option<Night>,
    /// This round's.
    whispers: Vec<Whisper>,
    /// Moves made together, until all are in.
    sealed: BySeat<Option<Move>>,
    /// The seats waiting to report or speak, the next one last. In talk, the player follows them.
    floor: Vec<(Seat, Cue)>,
    chance: Chance,
}

impl AfterHours {
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Every seat's role: a secret.
    pub fn roles(&self) -> &BySeat<Role> {
        &self.roles
    }

    /// Who the Mafia are: a secret.
    pub fn team(&self) -> Team {
        self.team
    }

    pub fn winner(&self) -> Option<Side> {
        self.history.ending.map(|(side, _)| side)
    }

    fn hand(&self, seat: Seat) -> Hand {
        let team = if self.is_mafia(seat) { self.team } else { Team::default() };
        let covers = self.cards.map(|other, &card| team.seats().contains(other).then_some(card));
        Hand {
            role: self.roles[seat],
            card: self.cards[seat],
            knows: self.knows[seat],
            team,
            covers,
        }
    }

    /// Asks something of the Mafia's pact, as the player knows it.
    fn with_pact<T>(&self, ask: impl FnOnce(Pact) -> T) -> T {
        ask(Pact {
            history: &self.history,
            hand: &self.hand(Seat::PLAYER),
            whispers: &self.whispers,
        })
    }

    /// Why `seat` has the floor, if it has been given it.
    fn cue(&self, seat: Seat) -> Option<Cue> {
        self.floor.last().filter(|&&(next, _)| next == seat).map(|&(_, cue)| cue)
    }

    fn is_mafia(&self, seat: Seat) -> bool {
        self.team.seats().contains(seat)
    }

    fn finding(&self, seat: Seat) -> Option<Report> {
        self.last_night?.findings[seat]
    }

    fn deeds(&self, seat: Seat) -> Option<Deeds> {
        let night = self.last_night.filter(|_| self.is_mafia(seat))?;
        let visits = night.visits.map(|visitor, to| to.filter(|_| self.is_mafia(visitor)));
        Some(Deeds { attacker: night.attacker, visits })
    }

    pub(crate) fn announce(&mut self, news: News, emit: &mut impl FnMut(&Self, Event)) {
        self.history.record(&news);
        if news == News::NightFell {
            self.whispers.clear();
        }
        emit(self, Event::News(news));
    }

    /// Keeps `action` until the last of its kind is in, and then gives them all.
    fn seal(&mut self, seat: Seat, action: Move) -> Option<BySeat<Option<Move>>> {
        self.sealed[seat] = Some(action);
        let empty = BySeat::filled(self.history.seats.len(), None);
        self.to_act().is_empty().then(|| std::mem::replace(&mut self.sealed, empty))
    }

    /// Ends the match if a side is gone, and says whether it did.
    fn end_if_decided(&mut self, emit: &mut impl FnMut(&Self, Event)) -> bool {
        let (present, mafia) = (self.history.present, self.team.seats());
        let last_call = self.history.day(self.history.last_day());
        let took_town = last_call.is_some_and(|day| !(day.voted_out() - mafia).is_empty());
        let side = if (present & mafia).is_empty() {
            Side::Town
        } else if took_town || (present - mafia).is_empty() {
            Side::Mafia
        } else {
            return false;
        };
        self.announce(News::Won { side, roles: self.roles }, emit);
        true
    }
}
