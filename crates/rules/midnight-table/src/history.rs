//! The public record: all that everyone at the table has seen and heard.

use club::{Favour, Roster, Time};
use game_core::{BySeat, Seat, Seats};

use crate::shared_list::SharedList;
use crate::talk::{Argument, Conduct};
use crate::{Death, Role, Side, Speech, Vote};

/// How many statements the player may make in a day.
pub const STATEMENTS_A_DAY: usize = 3;

/// Deaths, votes and statements so far. It holds no secret.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    pub roster: Roster,
    pub favour: Favour,
    round: u32,
    alive: Seats,
    living_mafia: usize,
    fates: BySeat<Option<Fate>>,
    votes: SharedList<Vote>,
    speeches: SharedList<Speech>,
    conduct: BySeat<Conduct>,
    arguments: BySeat<Argument>,
    /// How many nights have passed with no death.
    saves: usize,
}

/// How a seat left the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fate {
    pub role: Role,
    pub time: Time,
    pub round: u32,
}

impl History {
    #[inline]
    pub(crate) fn new(players: usize, roster: Roster) -> Self {
        Self {
            roster,
            favour: Favour::default(),
            round: 1,
            alive: Seats::all(players),
            living_mafia: Role::Mafia.count(players),
            fates: BySeat::filled(players, None),
            votes: SharedList::EMPTY,
            speeches: SharedList::EMPTY,
            conduct: BySeat::filled(players, Conduct::default()),
            arguments: BySeat::filled(players, Argument::default()),
            saves: 0,
        }
    }

    #[inline]
    pub fn players(&self) -> usize {
        self.fates.len()
    }

    #[inline]
    pub fn seats(&self) -> Seats {
        Seats::all(self.players())
    }

    /// The number of the current night, and of the day that follows it.
    #[inline]
    pub fn round(&self) -> u32 {
        self.round
    }

    #[inline]
    pub fn alive(&self) -> Seats {
        self.alive
    }

    /// How many of `side` are alive, which the revealed roles tell everyone.
    #[inline]
    pub fn living(&self, side: Side) -> usize {
        match side {
            Side::Mafia => self.living_mafia,
            Side::Town => self.alive.len() - self.living_mafia,
        }
    }

    /// The side whose winning condition is met.
    #[inline]
    pub fn victor(&self) -> Option<Side> {
        match self.living(Side::Mafia) {
            0 => Some(Side::Town),
            mafia => (mafia >= self.living(Side::Town)).then_some(Side::Mafia),
        }
    }

    pub fn fate(&self, seat: Seat) -> Option<Fate> {
        self.fates[seat]
    }

    /// The eliminated seats that turned out to be of `side`.
    pub(crate) fn revealed(&self, side: Side) -> Seats {
        self.fates.seats_where(|fate| fate.is_some_and(|fate| fate.role.side() == side))
    }

    /// The eliminated seat that turned out to hold `role`, or the first of them.
    pub(crate) fn revealed_as(&self, role: Role) -> Option<Seat> {
        self.fates.seats_where(|fate| fate.is_some_and(|fate| fate.role == role)).first()
    }

    /// Who died in this round's night. From morning on, none means a save.
    pub fn victim(&self) -> Option<Seat> {
        let tonight = |fate: Fate| fate.time == Time::Night && fate.round == self.round;
        self.fates.seats_where(|fate| fate.is_some_and(tonight)).first()
    }

    /// Every finished vote, oldest first.
    pub fn votes(&self) -> &[Vote] {
        &self.votes
    }

    /// Every statement, oldest first.
    pub fn speeches(&self) -> &[Speech] {
        &self.speeches
    }

    /// This round's statements.
    #[inline]
    pub fn today(&self) -> &[Speech] {
        self.since(self.round)
    }

    /// The statements of `day` and after.
    #[inline]
    pub(crate) fn since(&self, day: u32) -> &[Speech] {
        let recent = self.speeches.iter().rev().take_while(|speech| speech.day >= day).count();
        &self.speeches[self.speeches.len() - recent..]
    }

    /// The vote that eliminated `seat`.
    pub(crate) fn vote_against(&self, seat: Seat) -> Option<&Vote> {
        let fate = self.fate(seat).filter(|fate| fate.time == Time::Day)?;
        self.votes.get(fate.round as usize - 1)
    }

    /// The player's latest statement today with the answers to it, or else the opening lines.
    pub(crate) fn exchange(&self) -> &[Speech] {
        let today = self.today();
        &today[today.iter().rposition(|speech| speech.speaker == Seat::PLAYER).unwrap_or(0)..]
    }

    pub(crate) fn spoken_today(&self, seat: Seat) -> usize {
        self.today().iter().filter(|speech| speech.speaker == seat).count()
    }

    /// Each statement of the player's earns the other seats one more, so that they can answer it.
    pub(crate) fn statements_left(&self, seat: Seat) -> usize {
        let answers = if seat == Seat::PLAYER { 0 } else { self.spoken_today(Seat::PLAYER) };
        STATEMENTS_A_DAY + answers - self.spoken_today(seat)
    }

    pub(crate) fn conduct(&self, seat: Seat) -> &Conduct {
        &self.conduct[seat]
    }

    /// How far the facts cited today tell against `seat`, or below zero for it, to `listener`.
    pub(crate) fn argument(&self, seat: Seat, listener: Seat) -> f32 {
        let heeds_player = !self.favour.ignored_by(listener).contains(Seat::PLAYER);
        self.arguments[seat].balance(self.round, heeds_player)
    }

    pub(crate) fn argument_mut(&mut self, seat: Seat) -> &mut Argument {
        &mut self.arguments[seat]
    }

    pub(crate) fn saves(&self) -> usize {
        self.saves
    }

    #[inline]
    pub(crate) fn record_save(&mut self) {
        self.saves += 1;
    }

    #[inline]
    pub(crate) fn begin_next_round(&mut self) {
        self.round += 1;
    }

    #[inline]
    pub(crate) fn record_death(&mut self, Death { seat, role }: Death, time: Time) {
        self.alive = self.alive.without(seat);
        self.living_mafia -= usize::from(role.side() == Side::Mafia);
        self.fates[seat] = Some(Fate { role, time, round: self.round });
    }

    #[inline]
    pub(crate) fn record_vote(&mut self, vote: Vote) {
        for voter in self.alive {
            if let Some(ballot) = vote.ballots[voter] {
                self.conduct[voter].record_ballot(ballot, vote.day);
            }
        }
        self.votes.push(vote);
    }

    pub(crate) fn record_speech(&mut self, speech: Speech) {
        self.weigh(speech);
        let claimed = speech.statement.claimed().filter(|role| role.is_unique());
        let rival = claimed
            .and_then(|role| (self.claimants(role) & self.alive).without(speech.speaker).first());
        if rival.is_some() && claimed != self.conduct[speech.speaker].claim {
            // A counter-claim throws every argument open again.
            self.arguments.fill(Argument::default());
        }
        self.conduct[speech.speaker].record(speech, rival);
        self.speeches.push(speech);
    }
}
