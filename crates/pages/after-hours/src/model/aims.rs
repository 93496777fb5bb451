//! The arguments that the player may make, and those that a lesson leads them to.

use after_hours::{
    Argument, Conclusion, Deduction, Fact, Facts, Link, Move, Reasoner, Side, Statement,
    Supposition, converts,
};
use club::Idea;
use game_core::{Seat, Seats};

use super::screen::{Screen, culprits};

pub(super) fn legal(screen: &Screen) -> impl Iterator<Item = Argument> {
    screen.legal.iter().filter_map(|&action| match action {
        Move::Say(Statement::Argue(it)) => Some(it),
        _ => None,
    })
}

/// The arguments that the player may make without supposing anything.
pub(super) fn on_offer(screen: &Screen) -> impl Iterator<Item = Argument> {
    legal(screen).filter(|it| !it.facts.iter().any(|fact| matches!(fact, Fact::Suppose(..))))
}

/// Whether the next argument would be the first of the lesson that brings them in.
pub(super) fn is_first(screen: &Screen) -> bool {
    let mut said = screen.view.history.days.iter().flat_map(|day| &day.speeches);
    screen.lesson() == Some(Idea::Arguments)
        && !said.any(|it| it.speaker == screen.view.seat && it.follows.is_some())
}

/// The seats that the player, by what they know, would like to see out.
pub(super) fn quarry(screen: &Screen) -> Seats {
    let view = screen.view;
    if view.is_mafia() {
        return view.others() - view.partners();
    }
    if !culprits(screen).is_empty() {
        return culprits(screen) & view.others();
    }
    let fits = |&seat: &Seat| Supposition::new(view, Seats::only(seat)).is_some_and(|it| it.fits());
    view.others().iter().filter(fits).collect()
}

/// Whether `fact` is the report that its teller's slip shows of its own accord.
pub(super) fn is_latest(screen: &Screen, fact: Fact) -> bool {
    let Fact::Report { teller, day } = fact else { return false };
    screen.view.history.story(teller).all(|(other, _)| other <= day)
}

/// Whether one of its reports counts only for who told it.
pub(super) fn takes_on_trust(reasoner: &Reasoner, deduction: Deduction) -> bool {
    reasoner.chain(deduction).steps.iter().any(|step| step.is_only_trust)
}

/// The plainest arguments against the quarry that `picked` can grow into. There are none without
/// a lesson, and the first of all is alone, so that it can be built step by step. With a tip they
/// name nobody but culprits who are in, and each must win a seat over.
fn aims(screen: &Screen, reasoner: &Reasoner, picked: Facts) -> Vec<Argument> {
    if screen.lesson().is_none() {
        return Vec::new();
    }
    let quarry = quarry(screen);
    let is_aim = |it: &Argument| {
        let tellers = it.facts.iter().filter(|fact| fact.day().is_some());
        let tellers: Vec<_> = tellers.filter_map(|fact| fact.teller(screen.view.seat)).collect();
        let seats: Seats = tellers.iter().copied().collect();
        // A slip shows one report at a time, and its latest until something is picked.
        let is_on_slips =
            seats.len() == tellers.len() && it.facts.iter().any(|fact| is_latest(screen, fact));
        let trusts_a_culprit = !(seats & culprits(screen)).without(it.seat).is_empty();
        (it.side == Side::Mafia && quarry.contains(it.seat) && is_on_slips && !trusts_a_culprit)
            && picked.iter().all(|fact| it.facts.contains(fact))
    };
    let history = &screen.view.history;
    let is_doubted = |link: Link| {
        let against = history.seats.iter().filter(|&it| history.leaning(it) == Some(link.seat()));
        against.count() > 1
    };
    let is_tipped = !culprits(screen).is_empty();
    let found = on_offer(screen).filter(is_aim).filter_map(|it| reasoner.deduce(it));
    let found: Vec<_> =
        found.filter(|it| !is_tipped || (it.conclusion.seats() - quarry).is_empty()).collect();
    let moved = if is_tipped { converts(screen.view, &found) } else { Vec::new() };
    let rank = |(place, &it): (usize, &Deduction)| {
        let is_idle = moved.get(place) == Some(&0);
        let flaws = [
            // Without a forecast: one that rests on a seat whom the table suspects moves nobody.
            !is_tipped && it.links().into_iter().any(is_doubted),
            takes_on_trust(reasoner, it),
            !matches!(it.conclusion, Conclusion::Mafia(_)),
            it.argument.facts.iter().any(|fact| fact != Fact::Word && !is_latest(screen, fact)),
        ];
        (!is_idle).then_some(((flaws, it.argument.facts.len()), it.argument))
    };
    let ranked: Vec<_> = found.iter().enumerate().filter_map(rank).collect();
    let least = ranked.iter().map(|&(difficulty, _)| difficulty).min();
    let plainest = ranked.into_iter().filter(|&(difficulty, _)| Some(difficulty) == least);
    plainest.map(|(_, it)| it).take(if is_first(screen) { 1 } else { usize::MAX }).collect()
}

/// The facts that a lesson would have the player pick next. The latest reports come first, then
/// earlier ones, then My word.
pub(super) fn next_facts(screen: &Screen, reasoner: &Reasoner, picked: Facts) -> Vec<Fact> {
    let mut next = Vec::new();
    for aim in aims(screen, reasoner, picked) {
        let missing = || aim.facts.iter().filter(|&fact| !picked.contains(fact));
        let mut reports: Vec<_> = missing().filter(|&fact| fact != Fact::Word).collect();
        if reports.iter().any(|&fact| is_latest(screen, fact)) {
            reports.retain(|&fact| is_latest(screen, fact));
        }
        reports.truncate(if is_first(screen) { 1 } else { Facts::MOST });
        next.extend(if reports.is_empty() { missing().collect() } else { reports });
    }
    next
}

/// What a lesson would have the player conclude from exactly `facts`.
pub(super) fn finished(screen: &Screen, reasoner: &Reasoner, facts: Facts) -> Option<(Seat, Side)> {
    let aim = aims(screen, reasoner, facts).into_iter().find(|it| it.facts.len() == facts.len());
    aim.map(|it| (it.seat, it.side))
}
