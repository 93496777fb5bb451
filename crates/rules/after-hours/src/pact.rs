//! What the Mafia have agreed among themselves. Every member works it out alike.

use game_core::{Chance, Seat, Seats, Seed};

use crate::talk::bearing;
use crate::{
    Demurral, Duty, Form, Hand, History, Phase, Power, Request, Role, Side, WHISPERS_A_NIGHT,
    Whisper,
};

/// The share of matches in which a computer Mafia claims a power that isn't its cover.
const FALSE_CLAIMS: f32 = 0.25;

#[derive(Clone, Copy)]
pub(crate) struct Pact<'a> {
    pub(crate) history: &'a History,
    /// Any member's. A Town seat's makes a pact with nobody in it.
    pub(crate) hand: &'a Hand,
    /// This round's.
    pub(crate) whispers: &'a [Whisper],
}

impl Pact<'_> {
    /// The seats that the player whispers with tonight.
    pub(crate) fn partners(self) -> Seats {
        let (history, team) = (self.history, self.hand.team.seats());
        let is_awake =
            history.phase == Phase::Night && (team & history.present).contains(Seat::PLAYER);
        if is_awake { team.without(Seat::PLAYER) } else { Seats::NONE }
    }

    pub(crate) fn whispers_left(self) -> usize {
        if self.partners().is_empty() { 0 } else { WHISPERS_A_NIGHT - self.whispers.len() }
    }

    /// What `partner` has agreed to this round, the latest first.
    pub(crate) fn promises(self, partner: Seat) -> impl Iterator<Item = Request> {
        let agreed = move |it: &&Whisper| it.partner == partner && it.refused.is_none();
        self.whispers.iter().rev().filter(agreed).map(|whisper| whisper.request)
    }

    pub(crate) fn has_promised(self, partner: Seat, request: Request) -> bool {
        self.promises(partner).any(|promise| promise == request)
    }

    pub(crate) fn target(self, partner: Seat) -> Option<Seat> {
        self.promises(partner).find_map(|promise| match promise {
            Request::Target(seat) => Some(seat),
            _ => None,
        })
    }

    /// The role that `member` has claimed, or means to.
    pub(crate) fn claim(self, member: Seat) -> Role {
        let asked = self.promises(member).find_map(|promise| match promise {
            Request::Claim(role) => Some(role),
            _ => None,
        });
        let bluff = || self.bluff().filter(|&(seat, _)| seat == member).map(|(_, role)| role);
        let claim = self.history.claim(member).or(asked).or_else(bluff);
        claim.or(self.hand.covers[member]).unwrap_or(self.hand.card)
    }

    /// Draws that all the Mafia can foresee and Town can't: one series for each `purpose`.
    pub(crate) fn chance(self, purpose: u64) -> Chance {
        let secrets = self.hand.team.members().flat_map(|(seat, _)| {
            [seat.index() as u64, self.hand.covers[seat].map_or(0, |cover| cover as u64)]
        });
        Chance::new(secrets.fold(Seed(purpose), Seed::branch))
    }

    /// The false claim of this match, if it has one.
    fn bluff(self) -> Option<(Seat, Role)> {
        let mut chance = self.chance(0);
        let is_free =
            |&role: &Role| role != Role::Townsperson && !self.hand.covers.contains(&Some(role));
        let powers: Vec<_> = self.history.deck.roles(Side::Town).filter(is_free).collect();
        let seat = chance.pick_seat(self.hand.team.seats().without(Seat::PLAYER))?;
        let role = *chance.pick(&powers)?;
        chance.happens(FALSE_CLAIMS).then_some((seat, role))
    }

    /// All that the player may ask of `partner` now.
    pub(crate) fn requests(self, partner: Seat) -> Vec<Request> {
        let (history, team) = (self.history, self.hand.team);
        let may_ask = self.partners().contains(partner) && self.whispers_left() > 0;
        let Some(role) = team.role_of(partner).filter(|_| may_ask) else { return Vec::new() };
        let town = if history.present.contains(partner) {
            history.present - team.seats()
        } else {
            Seats::NONE
        };
        let targets = if self.is_attacker(partner) {
            town
        } else {
            Duty::new(history, partner, role, team).targets
        };
        let claims = history.deck.roles(Side::Town).filter(|_| history.claims.is_none());
        let is_new = |&request: &Request| {
            !self.whispers.iter().any(|it| (it.partner, it.request) == (partner, request))
        };
        (targets.iter().map(Request::Target))
            .chain(town.iter().map(Request::Frame))
            .chain([Request::BackMe, Request::CutLoose])
            .chain(claims.map(Request::Claim))
            .filter(is_new)
            .collect()
    }

    pub(crate) fn is_attacker(self, member: Seat) -> bool {
        self.history.attack_is_due()
            && self.hand.team.attacker(self.history.present) == Some(member)
    }

    /// Why `partner` won't do it, if it would slip or contradict another.
    pub(crate) fn demurral(self, partner: Seat, request: Request) -> Option<Demurral> {
        let promised = |clashes: &dyn Fn(Request) -> bool| {
            self.promises(partner).find(|&promise| clashes(promise)).map(Demurral::Promised)
        };
        let others = self.hand.team.seats().without(partner);
        let own =
            |seat, side| self.day_told(partner, seat, side).map(|day| Demurral::OwnReport { day });
        match request {
            Request::Target(_) => self.is_attacker(partner).then_some(Demurral::Attacking),
            Request::Frame(seat)
                if !self.can_report_against(partner, self.claim(partner), seat) =>
            {
                Some(Demurral::NoSuchReport(self.claim(partner)))
            }
            Request::Frame(seat) => promised(&|promise| matches!(promise, Request::Frame(_)))
                .or_else(|| own(seat, Side::Town))
                .or_else(|| {
                    let has_cleared =
                        |&other: &Seat| self.day_told(other, seat, Side::Town).is_some();
                    others.iter().find(has_cleared).map(Demurral::Partner)
                }),
            Request::BackMe => promised(&|promise| promise == Request::CutLoose)
                .or_else(|| own(Seat::PLAYER, Side::Mafia)),
            Request::CutLoose => promised(&|promise| promise == Request::BackMe)
                .or_else(|| own(Seat::PLAYER, Side::Town)),
            Request::Claim(role) => {
                let is_rival =
                    |&other: &Seat| self.claim(other) == role && self.history.deck.count(role) == 1;
                others.iter().find(is_rival).map(Demurral::Partner).or_else(|| {
                    promised(&|promise| matches!(promise, Request::Frame(seat) if !self.can_report_against(partner, role, seat)))
                })
            }
        }
    }

    /// Whether `partner`, claiming `role`, will have a report tomorrow that can tell against `seat`.
    fn can_report_against(self, partner: Seat, role: Role, seat: Seat) -> bool {
        let history = self.history;
        let tells = match role.power() {
            Power::Check | Power::Compare | Power::Count | Power::Witness => true,
            Power::Watch | Power::Follow => history.attack_is_due(),
            _ => false,
        };
        let form = Form::new(history, partner, role, history.present);
        tells && form.is_some_and(|form| form.subjects.contains(seat))
    }

    /// The latest day on which `teller`'s report put `seat` firmly on `side`.
    fn day_told(self, teller: Seat, seat: Seat, side: Side) -> Option<u32> {
        let told = self.history.days.iter().rev().find(|day| {
            let bearing = day.reports[teller].and_then(|report| bearing(day, report, seat));
            bearing.is_some_and(|(on, firmness)| on == side && firmness >= 0.5)
        });
        told.map(|day| day.number)
    }
}
