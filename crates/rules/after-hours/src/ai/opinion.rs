//! From odds and today's talk to the seat that a bot means to vote for.

use std::cell::OnceCell;

use club::Regard;
use game_core::{Chance, Level, Seat, Seats, Seed};

use super::odds::{Odds, draw};
use super::{casual, expert};
use crate::{Deduction, Evidence, Link, Reason, Request, Side, Statement, View};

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
    /// The odds on the seat called at which it goes back on that, unless the player argues the case.
    balks: f32,
}

const CASUAL: Temper = Temper { sway: 0.3, whim: 0.9, loyalty: 0.2, distrust: 0.4, balks: 0.22 };
const EXPERT: Temper = Temper { sway: 0.08, whim: 0.12, loyalty: 0.85, distrust: 0.5, balks: 0.0 };
/// How much more a seat weighs for being the one that it has already named.
const COMMITMENT: f32 = 1.1;
/// How many other voices the player's counts for.
const PLAYERS_VOICE: f32 = 2.5;
/// The share of its whims that it keeps when one wrong vote loses.
const WHIM_AT_LAST_CALL: f32 = 0.2;
/// The most that a bot in the player's seat, whose voice carries, makes of the case against a partner.
const PLAYERS_LOYALTY: f32 = 0.5;
/// The force of an accusation or a defence, before any reason.
const BARE_WORD: f32 = 0.2;
/// A seat is torn if its second suspect weighs more than this share of its first.
const TORN: f32 = 2.0 / 3.0;
/// The same, for a seat whose leaning would bring half the table against its first.
const TORN_IN_A_CROWD: f32 = 0.2;
/// What the player's argument multiplies a seat's weight by, or divides it by.
const ARGUED: f32 = 2.0;
/// What a partner makes of the case against a player who has asked to be cut loose.
const CUT_LOOSE: f32 = 3.0;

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
        match self.view.history.favour.regard(self.view.seat) {
            Regard::Warm => true,
            Regard::Cold => false,
            Regard::Even => {
                self.has_promised(Request::BackMe)
                    || (!self.has_promised(Request::CutLoose)
                        && self.odds()[Seat::PLAYER] < self.temper().distrust)
            }
        }
    }

    pub(super) fn has_promised(&self, request: Request) -> bool {
        self.view.pact().has_promised(self.view.seat, request)
    }

    fn temper(&self) -> Temper {
        if self.level == Level::Expert { EXPERT } else { CASUAL }
    }

    /// The player's call, if this seat promised to follow it and can believe it.
    pub(super) fn call_to_follow(&self) -> Option<Seat> {
        let (history, own) = (&self.view.history, self.view.seat);
        let is_backer = self.has_promised(Request::BackMe);
        let call = history
            .leaning(Seat::PLAYER)
            .filter(|_| is_backer || history.trusting().contains(own))?;
        let is_argued =
            self.players_arguments().any(|made| made.statement().accused() == Some(call));
        let least = if is_backer || is_argued { 0.0 } else { self.temper().balks };
        (history.candidates(own).contains(call) && self.odds()[call] > least).then_some(call)
    }

    fn players_arguments(&self) -> impl Iterator<Item = Deduction> {
        let history = &self.view.history;
        let is_heeded = |made: &Deduction| history.is_heeded(made.speech(), self.view.seat);
        history.arguments().filter(|made| made.speaker == Seat::PLAYER).filter(is_heeded)
    }

    pub(super) fn suspect(&self) -> Seat {
        let likeliest = || self.likeliest(self.doubted());
        self.call_to_follow().or_else(likeliest).expect("a voter has a candidate")
    }

    /// The seats that it could bring itself to vote for. A tip narrows these and leaves its odds
    /// alone, so that it presses the case that the table is likeliest to believe.
    fn doubted(&self) -> Seats {
        let (view, history) = (self.view, &self.view.history);
        let innocent = if view.is_mafia() { Seats::NONE } else { history.seats - view.tip };
        let spared = [history.favour.dear_to(view.seat), innocent, history.cleared_by(view.seat)];
        spared.into_iter().fold(history.candidates(view.seat), |seats, spared| {
            if (seats - spared).is_empty() { seats } else { seats - spared }
        })
    }

    fn likeliest(&self, seats: Seats) -> Option<Seat> {
        let cases = seats.iter().map(|seat| (seat, self.case(seat)));
        cases.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(seat, _)| seat)
    }

    /// Its second suspect, while it can't choose. Naming a seat, the player's argument and Last Call
    /// each make it choose.
    pub(super) fn second_thought(&self) -> Option<Seat> {
        let (history, own) = (&self.view.history, self.view.seat);
        let has_chosen = history.is_last_day()
            || history.leaning(own).is_some()
            || self.call_to_follow().is_some()
            || self.players_arguments().next().is_some();
        let first = (!has_chosen).then(|| self.suspect())?;
        let second = self.likeliest(self.doubted().without(first))?;
        let agreeing = history.seats.iter().filter(|&seat| history.leaning(seat) == Some(first));
        let makes_half = (agreeing.count() + 1) * 2 >= history.seats.len();
        let share = if makes_half { TORN_IN_A_CROWD } else { TORN };
        (self.case(second) > share * self.case(first)).then_some(second)
    }

    /// A seat that is still torn draws between its two.
    pub(super) fn ballot(&self, chance: &mut Chance) -> Seat {
        let history = &self.view.history;
        match history.torn(self.view.seat).filter(|_| history.runoff().is_none()) {
            Some(pair) => draw(pair, chance, |seat| self.case(seat)),
            None => self.suspect(),
        }
    }

    /// How likely it holds `link` to fail.
    pub(super) fn doubt(&self, link: Link) -> f32 {
        let odds = self.odds()[link.seat()];
        if link.side() == Side::Town { odds } else { 1.0 - odds }
    }

    /// The link of `made` that it doubts most, other than itself.
    pub(super) fn weakest_link(&self, made: Deduction) -> Option<Link> {
        let links = made.links().into_iter().filter(|link| link.seat() != self.view.seat);
        links.max_by(|&a, &b| self.doubt(a).total_cmp(&self.doubt(b)))
    }

    /// Whether it doubts no link of `made` more than it suspects the seat named.
    pub(super) fn is_moved_by(&self, made: Deduction) -> bool {
        let suspicion = self.odds()[made.argument.seat];
        made.links().into_iter().all(|link| self.doubt(link) <= suspicion)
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
            true if seat == Seat::PLAYER && self.has_promised(Request::BackMe) => 0.0,
            true if seat == Seat::PLAYER && self.has_promised(Request::CutLoose) => CUT_LOOSE,
            true if view.seat == Seat::PLAYER => temper.loyalty.min(PLAYERS_LOYALTY),
            true => temper.loyalty,
            false => 1.0,
        };
        let whimsy = temper.whim * if history.is_last_day() { WHIM_AT_LAST_CALL } else { 1.0 };
        let commitment = if history.leaning(view.seat) == Some(seat) { COMMITMENT } else { 1.0 };
        let pressure = temper.sway * self.pressure(seat);
        let talk = if pressure < 0.0 { 1.0 / (1.0 - pressure) } else { 1.0 + pressure };
        (self.odds()[seat] + 1e-6)
            * loyalty
            * commitment
            * talk
            * self.argued(seat)
            * (1.0 + whimsy * self.whim(seat))
    }

    /// What the player's arguments today make of `seat`'s weight.
    fn argued(&self, seat: Seat) -> f32 {
        let moves_it = |made: &Deduction| {
            made.speaker != self.view.seat && made.argument.seat == seat && self.is_moved_by(*made)
        };
        let factor =
            |made: Deduction| if made.argument.side == Side::Mafia { ARGUED } else { 1.0 / ARGUED };
        self.players_arguments().filter(moves_it).map(factor).product()
    }

    /// How far the talk tells against `seat`. A reason counts once, and a denial takes the edge off.
    fn pressure(&self, seat: Seat) -> f32 {
        let history = &self.view.history;
        let (mut pressure, mut is_argued) = (0.0, false);
        let others = history.talk().iter().filter(|said| said.speaker != self.view.seat);
        for said in others.filter(|&&said| history.is_heeded(said, self.view.seat)) {
            is_argued = said.deduction().map_or(is_argued, |made| made.argument.seat == seat);
            let is_answer = match said.statement {
                Statement::Deny => said.speaker == seat,
                Statement::Challenge(_) => {
                    is_argued && [seat, Seat::PLAYER].contains(&said.speaker)
                }
                _ => false,
            };
            if is_answer && pressure > 0.0 {
                pressure *= if said.speaker == Seat::PLAYER { 0.5 } else { 0.8 };
            }
            let Some((_, side, reason)) =
                said.statement.grounds().filter(|grounds| grounds.0 == seat)
            else {
                continue;
            };
            let fresh =
                reason.filter(|&reason| history.first_to_cite(seat, reason) == Some(said.speaker));
            let force = match said.deduction() {
                Some(made) if !self.is_moved_by(made) => 0.0,
                Some(_) if said.speaker != Seat::PLAYER => BARE_WORD + Evidence::WEIGHT_OF_A_CLASH,
                _ => BARE_WORD + fresh.map_or(0.0, |reason| self.force(seat, reason)),
            };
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
