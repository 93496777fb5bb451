//! The argument that the player is putting together: its facts, and what follows from them.

use after_hours::{Argument, Deduction, Fact, Facts, Light, Move, Reasoner, Side};
use club::Idea;
use game_core::{Seat, Seats};

use super::aims::{self, legal, on_offer};
use super::screen::{Draft, Screen, Selection, Topic, has_the_floor};

/// What the picked facts come to, for the seat that is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upshot {
    Nothing,
    Follows(Deduction),
    /// It follows, but the player may not say it now.
    Barred(Deduction),
    /// Something follows, but not that this seat is on this side.
    DoesNotFollow(Seat, Side),
}

/// It is empty unless an argument has been begun.
pub fn draft(screen: &Screen) -> Draft {
    match screen.selection.topic {
        Some(Topic::Argue(draft)) => draft,
        Some(Topic::Say(_) | Topic::Whisper(..)) | None => Draft::default(),
    }
}

pub fn reasoner<'a>(screen: &Screen<'a>) -> Reasoner<'a> {
    Reasoner::new(&screen.view.history, screen.view.seat)
}

/// Whether facts may be picked now.
pub fn may_argue(screen: &Screen) -> bool {
    let history = &screen.view.history;
    has_the_floor(screen)
        && (history.statements_left() > 0 || history.awaits_call_from(screen.view.seat))
}

pub fn drafting(draft: Draft) -> Selection {
    Selection {
        topic: (draft != Draft::default()).then_some(Topic::Argue(draft)),
        ..Selection::NONE
    }
}

/// Puts `fact` down, or takes it back. One that there is no room for takes another's place.
pub fn toggle(screen: &Screen, fact: Fact) -> Selection {
    let picked = draft(screen).facts;
    if picked.contains(fact) {
        return drafting(Draft { facts: picked.without(fact), ..Draft::default() });
    }
    let in_place_of = picked.iter().filter_map(|other| picked.without(other).with(fact)).last();
    let facts = picked.with(fact).or(in_place_of).unwrap_or(picked);
    let handed_back = (facts.len() > 1).then(|| reasoner(screen).needless(facts)).flatten();
    let facts = handed_back.map_or(facts, |needless| facts.without(needless));
    drafting(Draft { facts, handed_back, supposing: None })
}

/// The seats that, supposed to be on `side`, belong in an argument with the picked reports.
pub fn worth_supposing(screen: &Screen, side: Side) -> Seats {
    let picked = draft(screen).facts.without(Fact::Word);
    let fitting = legal(screen).filter(|it| picked.iter().all(|fact| it.facts.contains(fact)));
    let supposed = |it: Argument| {
        screen.view.history.seats.iter().find(|&seat| it.facts.contains(Fact::Suppose(seat, side)))
    };
    fitting.filter_map(supposed).collect()
}

/// The facts that would take the picked ones further.
pub fn lights(screen: &Screen, reasoner: &Reasoner) -> Vec<(Fact, Light)> {
    let picked = draft(screen).facts;
    let aimed = aims::next_facts(screen, reasoner, picked);
    if !aimed.is_empty() || aims::finished(screen, reasoner, picked).is_some() {
        return aimed.into_iter().map(|fact| (fact, Light::Completes)).collect();
    }
    match screen.lesson() {
        None if picked.is_empty() => openings(screen, reasoner),
        Some(_) if picked.is_empty() => Vec::new(),
        _ if screen.has_met(Idea::Supposing) => reasoner.lights(picked),
        // A dashed fact may lead only to a supposition.
        _ => {
            let is_plain = |&(fact, light): &(Fact, Light)| {
                light == Light::Completes && !matches!(fact, Fact::Suppose(..))
            };
            reasoner.lights(picked).into_iter().filter(is_plain).collect()
        }
    }
}

/// The earlier reports that slips turn back to. None does before the player has picked a fact, or
/// while a report that is on show would do.
pub fn recalled(screen: &Screen, lights: &[(Fact, Light)]) -> Vec<Fact> {
    let picked = draft(screen).facts;
    let teller = |fact: Fact| fact.day().and(fact.teller(screen.view.seat));
    let has_a_free_slip = |fact| picked.iter().all(|it| teller(it) != teller(fact));
    let lit = lights.iter().filter(|it| it.1 == Light::Completes).map(|it| it.0);
    let lit: Vec<_> = lit.filter(|&fact| fact.day().is_some() && has_a_free_slip(fact)).collect();
    let is_needed = !picked.is_empty() && !lit.iter().any(|&fact| aims::is_latest(screen, fact));
    if is_needed { lit } else { Vec::new() }
}

/// Where to begin. Two facts that share a seat make the argument that is easiest to follow, so
/// the others are lit only if there are no such.
fn openings(screen: &Screen, reasoner: &Reasoner) -> Vec<(Fact, Light)> {
    let is_simple = |it: &Argument| {
        let shared = it.facts.iter().map(|fact| seats_in(screen, fact)).reduce(|a, b| a & b);
        it.facts.len() == 2 && shared.is_some_and(|seats| !seats.is_empty())
    };
    let uses_every_report = |it: &Argument| {
        let chain = reasoner.deduce(*it).map(|deduction| reasoner.chain(deduction));
        chain.is_some_and(|chain| chain.steps.iter().all(|step| !step.is_only_trust))
    };
    let mut lit = Vec::new();
    for (light, simple) in [(Light::Completes, true), (Light::Leads, false)] {
        for argument in on_offer(screen).filter(|it| is_simple(it) == simple) {
            let new: Vec<_> = argument
                .facts
                .iter()
                .map(|it| (it, light))
                .filter(|it| !lit.contains(it))
                .collect();
            if !new.is_empty() && uses_every_report(&argument) {
                lit.extend(new);
            }
        }
        if !lit.is_empty() {
            break;
        }
    }
    lit
}

/// The seat that a fact comes from, and those that it names.
fn seats_in(screen: &Screen, fact: Fact) -> Seats {
    match fact {
        Fact::Report { teller, day } => screen
            .view
            .history
            .report(teller, day)
            .map_or(Seats::NONE, |it| it.named())
            .with(teller),
        Fact::Word => Seats::only(screen.view.seat),
        Fact::Suppose(seat, _) => Seats::only(seat),
    }
}

/// All that follows from `facts`, and what comes of the one that is chosen.
pub fn upshot(screen: &Screen, reasoner: &Reasoner, facts: Facts) -> (Vec<Deduction>, Upshot) {
    let all = if facts.len() < 2 { Vec::new() } else { reasoner.follows(facts) };
    let may_say = |it: &Deduction| screen.allows(Move::Say(it.statement()));
    let chosen = match screen.selection.seat() {
        Some(seat) => all.iter().find(|it| it.argument.seat == seat),
        None => {
            let aimed = aims::finished(screen, reasoner, facts);
            let aimed = all.iter().find(|it| Some((it.argument.seat, it.argument.side)) == aimed);
            aimed.or(all.iter().find(|it| may_say(it))).or(all.first())
        }
    };
    let upshot = match (chosen, all.first().zip(screen.selection.seat())) {
        (Some(deduction), _) if may_say(deduction) => Upshot::Follows(*deduction),
        (Some(deduction), _) => Upshot::Barred(*deduction),
        (None, Some((first, seat))) => Upshot::DoesNotFollow(seat, first.argument.side),
        (None, None) => Upshot::Nothing,
    };
    (all, upshot)
}
