//! From odds and today's talk to the seat that a bot means to vote for.

use std::cell::OnceCell;

use game_core::{Chance, Level, Seat, Seats, Seed};

use super::odds::Odds;
use super::{casual, expert};
use crate::{Evidence, Reason, Side, Statement, View};

/// How a level's odds are bent before it votes.
struct Temper {
    /// How far a trusted speaker's best reason moves it.
    sway: f32,
    /// How far its own likes and dislikes do.
    whim: f32,
    /// What one of the Mafia makes of the case against a partner.
    loyalty: f32,
    /// The odds on the player at which it will no longer follow them at Last Call.
    distrust: f32,
}

const CASUAL: Temper = Temper { sway: 0.3, whim: 0.9, loyalty: 0.5, distrust: 0.4 };
const EXPERT: Temper = Temper { sway: 0.08, whim: 0.12, loyalty: 0.85, distrust: 0.5 };
/// How much more a seat weighs for being the one that it has already named.
const COMMITMENT: f32 = 1.1;
/// How many other voices the player's counts for.
const PLAYERS_VOICE: f32 = 5.0;

pub(super) struct Opinion<'a> {
    pub(super) view: &'a View,
    pub(super) level: Level,
    pub(super) evidence: Evidence<'a>,
    odds: OnceCell<Odds>,
}

impl<'a> Opinion<'a> {
    pub(super) fn new(view: &'a View, level: Level) -> Self {
        Self { view, level, evidence: Evidence::new(&view.history), odds: OnceCell::new() }
    }

    pub(super) fn odds(&self) -> &Odds {
        self.odds.get_or_init(|| match self.level {
            Level::Expert => expert::odds(&self.view.history, Seats::only(self.view.seat)),
            Level::Casual | Level::Random => casual::odds(&self.evidence, self.view.seat),
        })
    }

    pub(super) fn trusts_the_player(&self) -> bool {
        self.odds()[Seat::PLAYER] < self.temper().distrust
    }

    fn temper(&self) -> Temper {
        if self.level == Level::Expert { EXPERT } else { CASUAL }
    }

    /// The player's call at Last Call, if this seat promised to follow it and it could be right.
    pub(super) fn call_to_follow(&self) -> Option<Seat> {
        let (history, own) = (&self.view.history, self.view.seat);
        let call = history.leaning(Seat::PLAYER).filter(|_| history.trusting().contains(own))?;
        (history.candidates(own).contains(call) && self.odds()[call] > 0.0).then_some(call)
    }

    pub(super) fn suspect(&self) -> Seat {
        let (history, own) = (&self.view.history, self.view.seat);
        let doubted = history.candidates(own) - history.cleared_by(own);
        let candidates = if doubted.is_empty() { history.candidates(own) } else { doubted }.iter();
        let likeliest =
            || candidates.map(|seat| (seat, self.case(seat))).max_by(|a, b| a.1.total_cmp(&b.1));
        self.call_to_follow().or_else(|| Some(likeliest()?.0)).expect("a voter has a candidate")
    }

    /// Whether it holds `seat` less likely to be Mafia than most who are in.
    pub(super) fn thinks_well_of(&self, seat: Seat) -> bool {
        let (odds, others) = (self.odds(), self.view.others());
        odds[seat] * others.len() as f32
            <= 0.7 * others.iter().map(|other| odds[other]).sum::<f32>()
    }

    /// Its most telling reason to put `seat` on `side`, among those that pass `is_usable`.
    pub(super) fn best_reason(
        &self,
        seat: Seat,
        side: Side,
        is_usable: impl Fn(Reason) -> bool,
    ) -> Option<Reason> {
        let counts =
            self.level == Level::Expert && self.evidence.supports(seat, side, Reason::Teams);
        let reasons =
            self.evidence.reasons(seat, side).into_iter().chain(counts.then_some(Reason::Teams));
        let forces = reasons
            .filter(|&reason| is_usable(reason))
            .map(|reason| (reason, self.force(seat, reason)));
        forces
            .filter(|&(_, force)| force > 0.1)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(reason, _)| reason)
    }

    fn force(&self, seat: Seat, reason: Reason) -> f32 {
        let doubt = reason
            .source()
            .filter(|&source| source != self.view.seat)
            .map_or(0.0, |source| self.odds()[source]);
        self.evidence.weight(seat, reason) * (1.0 - doubt)
    }

    /// How much it wants `seat` out.
    fn case(&self, seat: Seat) -> f32 {
        let (view, history) = (self.view, &self.view.history);
        let temper = self.temper();
        let loyalty = match view.partners().contains(seat) {
            true if view.seat == Seat::PLAYER && history.is_last_day() => 0.0,
            true => temper.loyalty,
            false => 1.0,
        };
        let commitment = if history.leaning(view.seat) == Some(seat) { COMMITMENT } else { 1.0 };
        let pressure = temper.sway * self.pressure(seat);
        let talk = if pressure < 0.0 { 1.0 / (1.0 - pressure) } else { 1.0 + pressure };
        (self.odds()[seat] + 1e-6)
            * loyalty
            * commitment
            * talk
            * (1.0 + temper.whim * self.whim(seat))
    }

    /// How far the talk tells against `seat`. A reason counts once, and a denial takes the edge off.
    fn pressure(&self, seat: Seat) -> f32 {
        let history = &self.view.history;
        let mut pressure = 0.0;
        for said in history.talk().iter().filter(|said| said.speaker != self.view.seat) {
            if said.speaker == seat && said.statement == Statement::Deny && pressure > 0.0 {
                pressure *= if seat == Seat::PLAYER { 0.5 } else { 0.8 };
            }
            let Some((_, side, reason)) =
                said.statement.grounds().filter(|grounds| grounds.0 == seat)
            else {
                continue;
            };
            let fresh =
                reason.filter(|&reason| history.first_to_cite(seat, reason) == Some(said.speaker));
            let force = 0.2 + fresh.map_or(0.0, |reason| self.force(seat, reason));
            let voice = if said.speaker == Seat::PLAYER { PLAYERS_VOICE } else { 1.0 }
                * (1.0 - self.odds()[said.speaker]);
            pressure += force * if side == Side::Mafia { voice } else { -voice };
        }
        pressure
    }

    /// From 0 to 1, and the same all match, so that a seat doesn't turn round for no reason.
    fn whim(&self, seat: Seat) -> f32 {
        let claims = self.view.history.claims.iter().flat_map(|claims| claims.to_vec());
        let table = claims.fold(Seed(0), |seed, role| seed.branch(role as u64));
        Chance::new(table.branch((self.view.seat.index() * Seat::LIMIT + seat.index()) as u64))
            .fraction()
    }
}
