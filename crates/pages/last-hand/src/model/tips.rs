//! A line of advice for the first time that something matters.

use last_hand::{Card, Face, Habit, Rules, SuddenDeath, View};
use shell_model::Tip;

use super::labels;

/// The tips that apply now, the most urgent first. The first round is left to the advice on how to
/// play a card.
pub fn that_matter(view: &View) -> Vec<Tip> {
    let (is_classic, own) = (view.rules == Rules::Classic, view.own());
    let rivals = || view.living().without(view.seat).iter().map(|seat| view.seats[seat]);
    let holds = |card| is_classic && view.hand.contains(&card);
    let toll = format!(
        "From round {}, every turn costs HP, and more each round.",
        SuddenDeath::FIRST_ROUND
    );
    let tips = [
        ("sudden-death", view.sudden_death().is_some_and(|it| labels::clock(it).is_near), &*toll),
        (
            "face-down",
            rivals().any(|rival| rival.set == Some(Face::Down)),
            "A face-down card strikes back at ATTACK and CHAOS. STEAL is safe.",
        ),
        (
            "habit",
            own.habit != Habit::default(),
            "Rivals remember your face-down cards. After a TRAP, they fear the next.",
        ),
        (
            "aiming",
            !is_classic && rivals().count() > 1,
            "You pick your target: select a card, then tap a rival.",
        ),
        (
            "spare-trap",
            holds(Card::Trap) && own.set.is_some(),
            "While one TRAP is primed, playing another costs no more HP.",
        ),
        (
            "classic-trap",
            holds(Card::Trap) && own.set.is_none(),
            "TRAP hurts its owner. To be rid of one, play it while you have HP to spare.",
        ),
        (
            "shield",
            rivals().any(|rival| rival.shield > 0),
            "A shield softens the next ATTACK or CHAOS. STEAL slips past it.",
        ),
        (
            "classic-reflect",
            holds(Card::Reflect),
            "In Classic, REFLECT is a smaller shield. It sends nothing back.",
        ),
    ];
    let applying = tips.into_iter().filter(|&(_, applies, _)| applies && view.round > 1);
    applying.map(|(id, _, text)| Tip::new(format!("last-hand/{id}"), text)).collect()
}
