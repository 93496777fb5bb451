//! What the player's Mafia partners propose, and what they make of a whisper.
//!
//! All of it follows from what the Mafia know together, with no seed, hunch or level. So the
//! narrator can word it without an event, and a partner acts on the very answer that was read out.

use game_core::{Chance, Seat, Seats, Seed};

use super::odds::{draw, times};
use crate::talk::Crew;
use crate::{Plan, Reason, Role, Whisper};

/// The nerve that it takes to fake a claim when asked, and to offer to.
const POSES: f32 = 0.2;
const OFFERS_TO_POSE: f32 = 0.6;
/// What is left of a target's appeal when there is something against it.
const RISKY: f32 = 0.1;

/// Why a partner wants a seat dead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grudge {
    Claims(Role),
    /// It has accused that Mafia.
    Accused(Seat),
    /// A Detective has cleared it, so it will never be voted out.
    Cleared,
    /// Nothing marks it out, so the Doctor won't think of it.
    Unnoticed,
}

/// Why a partner won't do as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Objection {
    /// The target's card would disprove that Mafia's claim.
    Exposes(Seat),
    /// The Doctor has saved the target before, or has been asked to.
    Guarded,
    /// The real holder of the role has been revealed.
    RoleRevealed,
    /// That Mafia has a claim which this one would contradict.
    Contradicts(Seat),
    NoNerve,
    /// That Mafia has been caught lying, and is past saving.
    Caught(Seat),
}

impl Crew<'_> {
    /// The computer seats among the Mafia, if the player is there to hear them.
    pub(crate) fn partners(self) -> Seats {
        let is_heard = self.members.contains(Seat::PLAYER);
        if is_heard { self.members.without(Seat::PLAYER) } else { Seats::NONE }
    }

    /// What the partners propose as night falls: a target each, and on the first night a story.
    /// A partner who has since agreed to another target has that one.
    pub(crate) fn proposals(self) -> Vec<(Seat, Whisper)> {
        let target = |partner| (partner, Whisper::Attack(self.target_of(partner)));
        let story = |partner| match self.nerve(partner) >= OFFERS_TO_POSE {
            true => (partner, Whisper::Pose(partner, Role::Detective)),
            false => (partner, Whisper::StandTogether),
        };
        let storyteller = self.partners().first().filter(|_| self.history.round() == 1);
        self.partners().iter().map(target).chain(storyteller.map(story)).collect()
    }

    pub(crate) fn proposed_target(self, partner: Seat) -> Seat {
        let history = self.history;
        let facts = [partner.index(), history.players(), history.speeches().len()];
        let facts = facts.into_iter().chain(self.members.iter().map(Seat::index));
        let whim = facts.fold(Seed(history.round().into()), |seed, fact| seed.branch(fact as u64));
        draw(history.alive() - self.members, &mut Chance::new(whim), &|seat| {
            let appeal = match self.grudge(seat) {
                Grudge::Claims(_) => 12.0,
                Grudge::Accused(_) | Grudge::Cleared => 3.0,
                Grudge::Unnoticed => 1.0,
            };
            appeal * times(self.risk(seat).is_some(), RISKY)
        })
    }

    pub(crate) fn grudge(self, seat: Seat) -> Grudge {
        let (history, conduct) = (self.history, self.history.conduct(seat));
        let claim = conduct.claim.filter(|role| role.is_unique());
        let clears =
            |other| !self.members.contains(other) && Reason::ClearedBy(other).holds(seat, history);
        (claim.map(Grudge::Claims))
            .or((conduct.accused & self.members).first().map(Grudge::Accused))
            .or(history.seats().iter().any(clears).then_some(Grudge::Cleared))
            .unwrap_or(Grudge::Unnoticed)
    }

    fn risk(self, target: Seat) -> Option<Objection> {
        let history = self.history;
        let poser = (history.rivals(target) & self.members)
            .iter()
            .find(|&poser| history.disproof(poser).is_none());
        let is_watched = self.saved.contains(target) || history.guard_request() == Some(target);
        let is_guarded = is_watched && history.revealed_as(Role::Doctor).is_none();
        poser.map(Objection::Exposes).or(is_guarded.then_some(Objection::Guarded))
    }

    /// What `partner` has against `whisper`, as things stand.
    pub(crate) fn objection(self, partner: Seat, whisper: Whisper) -> Option<Objection> {
        let history = self.history;
        match whisper {
            Whisper::Attack(seat) => {
                self.risk(seat).filter(|_| seat != self.proposed_target(partner))
            }
            Whisper::Pose(_, role) if history.revealed_as(role).is_some() => {
                Some(Objection::RoleRevealed)
            }
            Whisper::Pose(poser, role) => {
                let has_other_story =
                    history.conduct(poser).claim.is_some_and(|old| old.is_unique() && old != role);
                let claimant = (history.claimants(role) & self.members.without(poser)).first();
                let is_timid = poser == partner && self.nerve(poser) < POSES;
                (has_other_story.then_some(poser).or(claimant).map(Objection::Contradicts))
                    .or(is_timid.then_some(Objection::NoNerve))
            }
            Whisper::StandTogether => {
                let mut allies = self.members.without(partner).iter();
                allies.find(|&ally| history.disproof(ally).is_some()).map(Objection::Caught)
            }
            Whisper::LieLow | Whisper::CutLoose => None,
        }
    }

    fn agreed(self, partner: Seat, whisper: Option<Whisper>) -> Option<Whisper> {
        whisper.filter(|&whisper| {
            self.members.contains(partner) && self.objection(partner, whisper).is_none()
        })
    }

    /// Those who answer `whisper`: the partner whom it asks to pose, or else all of them.
    pub(crate) fn hearers(self, whisper: Whisper) -> Seats {
        match whisper {
            Whisper::Pose(poser, _) if poser != Seat::PLAYER => {
                self.partners() & Seats::only(poser)
            }
            _ => self.partners(),
        }
    }

    pub(crate) fn agreed_plan(self) -> Plan {
        let agreed = |whisper: Option<Whisper>| {
            self.hearers(whisper?).iter().find_map(|partner| self.agreed(partner, whisper))
        };
        let Plan { target, story, loyalty, .. } = self.plan;
        Plan { target: agreed(target), story: agreed(story), loyalty: agreed(loyalty), ..self.plan }
    }

    fn nerve(self, seat: Seat) -> f32 {
        self.history.roster[seat].temperament().nerve
    }

    fn target_of(self, partner: Seat) -> Seat {
        let agreed = self.agreed(partner, self.plan.target).and_then(Whisper::subject);
        agreed.unwrap_or_else(|| self.proposed_target(partner))
    }

    /// The target that `partner` has agreed to, or else the one that it has proposed.
    pub(crate) fn promised_target(self, partner: Seat) -> Option<Seat> {
        let is_bound =
            self.partners().contains(partner) || self.agreed(partner, self.plan.target).is_some();
        is_bound.then(|| self.target_of(partner))
    }

    /// The role that `partner` has agreed to fake, and has yet to claim.
    pub(crate) fn promised_pose(self, partner: Seat) -> Option<Role> {
        match self.agreed(partner, self.plan.story)? {
            Whisper::Pose(poser, role) if poser == partner => {
                (self.history.conduct(partner).claim != Some(role)).then_some(role)
            }
            _ => None,
        }
    }

    /// Whether the plan leaves it to each of the Mafia to fake a claim as they see fit.
    pub(crate) fn may_improvise(self) -> bool {
        let names_the_dead =
            |story: Whisper| story.subject().is_some_and(|poser| !self.members.contains(poser));
        self.plan.story.is_none_or(names_the_dead)
    }

    /// The allies that `partner` has agreed to speak up for, and never to vote for.
    pub(crate) fn stands_by(self, partner: Seat) -> Seats {
        match self.agreed(partner, self.plan.loyalty) {
            Some(Whisper::StandTogether) => self.members.without(partner),
            _ => Seats::NONE,
        }
    }

    /// The allies that `partner` has agreed to treat like anyone else.
    pub(crate) fn disowns(self, partner: Seat) -> Seats {
        match self.agreed(partner, self.plan.loyalty) {
            Some(Whisper::CutLoose) => self.members.without(partner),
            _ => Seats::NONE,
        }
    }
}
