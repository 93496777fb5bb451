//! How likely the record is under each assignment of roles.
//!
//! Every weight is a ratio to the same conduct from a Townsperson. None is zero, so no lie, however
//! pointless, can leave a seat with no world to believe in. Only certain knowledge rules one out.

use game_core::{BySeat, Seat, Seats};

use crate::ai::odds::times;
use crate::{History, Phase, Reason, Role, Side, View};

/// A claim to a unique role, from its holder and from a Mafia.
const TRUE_CLAIM: f32 = 60.0;
const MAFIA_CLAIM: f32 = 14.0;
/// The real holder lets another's claim pass: for good, and while there is still time to object.
const LETS_CLAIM_PASS: f32 = 0.1;
const YET_TO_OBJECT: f32 = 0.5;
/// A Detective or Doctor claims to be a Townsperson.
const HIDES: f32 = 0.4;
/// A Detective's reports or a Doctor's saves are not all true, or their story has changed.
pub(super) const POWER_LIES: f32 = 0.005;

/// How an act toward another seat weighs if the actor is Mafia, if the other is, and further if
/// both are.
struct Tell {
    actor: f32,
    other: f32,
    both: f32,
}

const VOTES_FOR: Tell = Tell { actor: 1.15, other: 1.0, both: 0.35 };
const ACCUSES: Tell = Tell { actor: 1.08, other: 1.1, both: 0.5 };
const DEFENDS: Tell = Tell { actor: 0.95, other: 0.9, both: 1.7 };
const REPORTS_MAFIA: Tell = Tell { actor: 0.8, other: 1.0, both: 0.3 };
/// A seat that was killed in the night had gone against this one.
const MOTIVE: f32 = 1.1;
/// This seat called on the table to vote for one that turned out to be Town.
const MISLED: f32 = 1.4;

/// A world's weight is the product of `mafia` over its Mafia, `partners` over their pairs,
/// `detective` and `doctor` for those two, and [`POWER_LIES`] for each whose results are false.
pub(super) struct Evidence<'a> {
    pub(super) history: &'a History,
    /// The seats whose accusations count for nothing.
    ignored: Seats,
    /// The seats that are Mafia in every world.
    pub(super) known_mafia: Seats,
    pub(super) mafia: BySeat<f32>,
    pub(super) partners: BySeat<BySeat<f32>>,
    pub(super) detective: BySeat<f32>,
    pub(super) doctor: BySeat<f32>,
}

impl<'a> Evidence<'a> {
    /// What an onlooker could make of the match.
    pub(super) fn public(view: &'a View) -> Self {
        let history = &view.history;
        let ones = BySeat::filled(history.players(), 1.0);
        let mut evidence = Self {
            history,
            ignored: history.favour.ignored_by(view.seat),
            known_mafia: Seats::NONE,
            mafia: ones,
            partners: BySeat::filled(history.players(), ones),
            detective: ones,
            doctor: ones,
        };
        for seat in history.seats() {
            evidence.weigh_conduct(seat);
            evidence.weigh_claim(seat, view.phase);
        }
        for seat in history.seats() {
            history.fate(seat).into_iter().for_each(|fate| evidence.know_role(seat, fate.role));
        }
        evidence
    }

    /// All that the seat knows.
    pub(super) fn private(view: &'a View) -> Self {
        let mut evidence = Self::public(view);
        for (seat, role) in view.roles.entries() {
            role.into_iter().for_each(|role| evidence.know_role(seat, role));
        }
        evidence.known_mafia = evidence.known_mafia | view.found(Side::Mafia);
        for seat in view.found(Side::Town) | view.saved {
            evidence.mafia[seat] = 0.0;
        }
        evidence
    }

    /// What a Mafia seat would know if it were the Town seat that it passes for.
    pub(super) fn feigned(view: &'a View) -> Self {
        let mut evidence = Self::public(view);
        let history = &view.history;
        let pose =
            history.conduct(view.seat).claim.filter(|_| history.disproof(view.seat).is_none());
        evidence.mafia[view.seat] = 0.0;
        if let Some(role) = pose.filter(|role| role.is_unique()) {
            evidence.know_role(view.seat, role);
        }
        evidence
    }

    /// The seats that `accuser` has `accused`, unless it is ignored.
    pub(super) fn heeded(&self, accuser: Seat, accused: Seats) -> Seats {
        if self.ignored.contains(accuser) { Seats::NONE } else { accused }
    }

    fn know_role(&mut self, seat: Seat, role: Role) {
        if role == Role::Mafia {
            self.known_mafia = self.known_mafia.with(seat);
        } else {
            self.mafia[seat] = 0.0;
        }
        for (unique, weights) in
            [(Role::Detective, &mut self.detective), (Role::Doctor, &mut self.doctor)]
        {
            if role == unique {
                weights.fill(0.0);
            }
            weights[seat] = f32::from(role == unique);
        }
    }

    /// Each act counts once for each seat that it is aimed at: doing it again says little more.
    fn weigh_conduct(&mut self, actor: Seat) {
        let history = self.history;
        let conduct = history.conduct(actor);
        let acts: [(Seats, Tell); 4] = [
            (conduct.voted_for, VOTES_FOR),
            (self.heeded(actor, conduct.accused - conduct.all_reported()), ACCUSES),
            (conduct.defended.without(actor), DEFENDS),
            (self.heeded(actor, conduct.reported(Side::Mafia)), REPORTS_MAFIA),
        ];
        for (others, tell) in acts {
            for other in others {
                self.mafia[actor] *= tell.actor;
                self.mafia[other] *= tell.other;
                self.partners[actor][other] *= tell.both;
                self.partners[other][actor] *= tell.both;
            }
        }
        self.mafia[actor] *=
            times(!(conduct.rallied & history.revealed(Side::Town)).is_empty(), MISLED);
        for victim in history.seats() - history.alive() {
            self.mafia[actor] *= times(Reason::Motive(victim).holds(actor, history), MOTIVE);
        }
    }

    fn weigh_claim(&mut self, claimant: Seat, phase: Phase) {
        let history = self.history;
        let conduct = history.conduct(claimant);
        let Some(role) = conduct.claim else { return };
        let weights = match role {
            Role::Detective => &mut self.detective,
            Role::Doctor => &mut self.doctor,
            Role::Townsperson | Role::Mafia => {
                self.detective[claimant] *= HIDES;
                self.doctor[claimant] *= HIDES;
                self.mafia[claimant] *= times(conduct.changed_story, MAFIA_CLAIM);
                return;
            }
        };
        let is_muddled = conduct.changed_story || conduct.reported_too_much;
        weights[claimant] *= TRUE_CLAIM * times(is_muddled, POWER_LIES);
        self.mafia[claimant] *= MAFIA_CLAIM;

        let is_old = |seat| history.conduct(seat).claim_day < history.round();
        let is_settled = phase != Phase::Discussion || history.claimants(role).iter().any(is_old);
        for silent in history.seats() - history.claimants(role) {
            weights[silent] *= if is_settled { LETS_CLAIM_PASS } else { YET_TO_OBJECT };
        }
    }
}
