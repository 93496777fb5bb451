//! The argument that the player is putting together: its facts, and what follows from them.

use after_hours::{Deduction, Fact, Facts, Light, Move, Reasoner, Side};
use game_core::{Seat, Seats};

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

/// The facts that would take the picked ones further. With none picked, those that make a pair,
/// and brightly where the two share a seat, since such an argument is the easiest to follow.
pub fn lights(screen: &Screen, reasoner: &Reasoner) -> Vec<(Fact, Light)> {
    let picked = draft(screen).facts;
    if !picked.is_empty() {
        return reasoner.lights(picked);
    }
    let mut facts = reasoner.facts();
    facts.retain(|fact| !matches!(fact, Fact::Suppose(..)));
    let is_worth_saying = |it: &Deduction| {
        screen.allows(Move::Say(it.statement()))
            && reasoner.chain(*it).steps.iter().all(|step| !step.is_only_trust)
    };
    let light = |&one: &Fact| {
        let argues = |&&other: &&Fact| {
            let pair = picked.with(one).and_then(|facts| facts.with(other));
            pair.is_some_and(|pair| reasoner.follows(pair).iter().any(is_worth_saying))
        };
        let touches = |&other: &Fact| !(seats_in(screen, one) & seats_in(screen, other)).is_empty();
        let is_plain = facts.iter().filter(argues).map(touches).max()?;
        Some((one, if is_plain { Light::Completes } else { Light::Leads }))
    };
    facts.iter().filter_map(light).collect()
}

/// The seat that a fact comes from, and those that it names.
fn seats_in(screen: &Screen, fact: Fact) -> Seats {
    match fact {
        Fact::Report { teller, day } => {
            screen.view.history.report(teller, day).map_or(Seats::NONE, |it| it.named()).with(teller)
        }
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
        None => all.iter().find(|it| may_say(it)).or(all.first()),
    };
    let upshot = match (chosen, all.first().zip(screen.selection.seat())) {
        (Some(deduction), _) if may_say(deduction) => Upshot::Follows(*deduction),
        (Some(deduction), _) => Upshot::Barred(*deduction),
        (None, Some((first, seat))) => Upshot::DoesNotFollow(seat, first.argument.side),
        (None, None) => Upshot::Nothing,
    };
    (all, upshot)
}
