//! The rules.
//!
//! Every seat draws a Town card. For Town it is their role, and for the Mafia a cover. Each round
//! is a night, a report from each seat that owes one, talk and a vote. Town must tell the truth.
//! A seat that is out loses its power but keeps its voice and vote, and no card is shown until the
//! end. Town wins when every Mafia is out. On the last day, Last Call, the table votes until that
//! happens or it takes a Town seat, and then the Mafia win.

mod day;
pub(crate) mod deal;
mod duty;
mod legality;
mod night;

pub use duty::Duty;
use game_core::{BySeat, Chance, Game, Label, Match, Seat, Seats, Seed};
pub(crate) use night::Facts;

use crate::{
    Deeds, Event, Hand, History, Move, News, Night, Phase, Refusal, Report, Role, Seen, Setup,
    Side, Team, View, words,
};

/// The seat that reports last, closes each discussion, and is looked to at Last Call.
pub const HOST: Seat = Seat::PLAYER;
/// How often the host may speak before each vote.
pub const STATEMENTS_A_TALK: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct AfterHours {
    history: History,
    roles: BySeat<Role>,
    cards: BySeat<Role>,
    team: Team,
    /// What the Witness and the Ex-con start knowing.
    knows: BySeat<Option<Report>>,
    last_night: Option<Night>,
    /// Moves made together, until all are in.
    sealed: BySeat<Option<Move>>,
    /// The seats waiting to report or speak, the next one last. In talk, the host follows them.
    floor: Vec<(Seat, Turn)>,
    chance: Chance,
}

/// Why a seat has the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    /// In its place in the round of the table.
    Opening,
    /// It has just been accused or asked.
    Answer,
    /// The host has spoken.
    Reaction,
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

impl Game for AfterHours {
    const ID: &'static str = "midnight-table";
    const TITLE: &'static str = "Midnight Table: After Hours";
    const MODE: &'static str = "after-hours";

    type Setup = Setup;
    type Move = Move;
    type Refusal = Refusal;
    type Event = Event;
    type Seen = Seen;
    type View = View;

    fn deal(setup: &Setup, seed: Seed, emit: &mut impl FnMut(&Self, Event)) -> Self {
        let mut game = deal::deal(*setup, Chance::new(seed));
        emit(&game, Event::Dealt { roles: game.roles, cards: game.cards });
        game.announce(News::NightFell, emit);
        game
    }

    fn seats(&self) -> Seats {
        self.history.seats
    }

    fn to_act(&self) -> Seats {
        let unsealed = self.sealed.seats_where(|action| action.is_none());
        match self.history.phase {
            // Even a seat with nothing to do moves, so that a night's length tells nothing.
            Phase::Night => unsealed & self.history.present,
            Phase::Claims | Phase::Vote => unsealed,
            Phase::Trust => unsealed.without(HOST),
            Phase::Reports | Phase::Talk => {
                Seats::only(self.floor.last().map_or(HOST, |&(seat, _)| seat))
            }
            Phase::Over => Seats::NONE,
        }
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        if self.to_act().contains(seat) { self.moves_of(seat) } else { Vec::new() }
    }

    fn play(
        &mut self,
        seat: Seat,
        action: Move,
        emit: &mut impl FnMut(&Self, Event),
    ) -> Result<(), Refusal> {
        self.check(seat, action)?;
        match action {
            Move::File(report) => self.file(seat, report, emit),
            Move::Say(statement) => self.say(seat, statement, emit),
            Move::Done => self.yield_floor(emit),
            Move::Night { .. } | Move::Claim(_) | Move::Trust(_) | Move::Vote(_) => {
                match (self.seal(seat, action), action) {
                    (None, _) => {}
                    (Some(moves), Move::Night { .. }) => self.end_night(&moves, emit),
                    (Some(moves), Move::Claim(_)) => self.show_claims(&moves, emit),
                    (Some(moves), Move::Trust(_)) => {
                        let trusting = moves.seats_where(|made| made == Some(Move::Trust(true)));
                        self.open_talk(trusting, emit);
                    }
                    (Some(moves), _) => self.count_votes(&moves, emit),
                }
            }
        }
        Ok(())
    }

    fn view(&self, seat: Seat) -> View {
        View {
            seat,
            hand: self.hand(seat),
            history: self.history.clone(),
            finding: self.finding(seat),
            deeds: self.deeds(seat),
            turn: self.floor.last().filter(|&&(next, _)| next == seat).map(|&(_, turn)| turn),
        }
    }

    fn witness(&self, seat: Seat, event: &Event) -> Option<Seen> {
        Some(match *event {
            Event::Dealt { .. } => Seen::Dealt {
                players: self.history.seats.len(),
                deck: self.history.deck,
                hand: self.hand(seat),
            },
            Event::Night(night) => Seen::Dawn {
                dawn: night.dawn,
                finding: self.finding(seat),
                deeds: self.deeds(seat),
            },
            Event::News(news) => Seen::News(news),
        })
    }

    fn round(&self) -> u32 {
        self.history.round.max(1)
    }

    fn winners(&self) -> Seats {
        self.roles.seats_where(|role| Some(role.side()) == self.winner())
    }

    fn labels(&self, seat: Seat) -> impl Iterator<Item = Label> {
        let role = self.roles[seat];
        [Label { kind: "side", name: role.side().id() }, Label { kind: "role", name: role.id() }]
            .into_iter()
    }

    fn is_action(action: Move) -> bool {
        action != Move::Done && action != Move::SLEEP
    }

    fn transcript(played: &Match<Self>) -> String {
        words::transcript(played)
    }
}
