//! The guided first match: a Classic duel on the real rules, which asks for one card at a time.

use game_core::Seed;
use last_hand::{Card, Face, Seen, Setup, View};

/// A deal in which a player who follows the lessons meets every card, and wins.
pub fn table() -> (Setup, Seed) {
    (Setup::default(), Seed(459))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The card that it asks for; none if it asks for the hint.
    pub card: Option<Card>,
    pub text: &'static str,
}

/// Where a lesson is true and its card is worth playing.
type Occasion = fn(&View) -> bool;

const LESSONS: [(Card, Occasion, &str); 7] = [
    (
        Card::Attack,
        |_| true,
        "Bring Vega to 0 HP to win. Pick ATTACK, then pick it again to play it.",
    ),
    (
        Card::Steal,
        |view| view.automatic_target().is_some_and(|rival| view.seats[rival].shield > 0),
        "Vega’s shield would soften a hit. Play STEAL: it slips past, and heals you.",
    ),
    (
        Card::Defense,
        |view| view.own().shield == 0,
        "Now guard yourself. Play DEFENSE: its shield lasts until you are next hit.",
    ),
    (
        Card::Trap,
        |view| view.own().hp > view.own().max_hp / 4 * 3,
        "TRAP hurts its owner, and clogs your hand. Play it now, while you have HP to spare.",
    ),
    (
        Card::Repair,
        |view| view.own().hp <= view.own().max_hp / 4 * 3,
        "You are hurt. Pick REPAIR: your plate shows the result before you play it.",
    ),
    (Card::Chaos, |_| true, "Play CHAOS. It is a gamble: Vega’s plate shows the range."),
    (
        Card::Reflect,
        |view| view.own().shield == 0,
        "Play REFLECT. In Classic it is simply a smaller shield.",
    ),
];

/// The first lesson that fits now and whose card the player has yet to play. So a player who strays
/// is picked up wherever they are.
pub fn lesson(view: &View, seen: &[Seen]) -> Lesson {
    let has_played = |card| {
        let is_it = |seen: &Seen| matches!(*seen, Seen::Played { seat, card: face, .. } if seat == view.seat && face == Face::Up(card));
        seen.iter().any(is_it)
    };
    let mut to_come = LESSONS.into_iter().filter(|&(card, ..)| !has_played(card)).peekable();
    let text = match to_come.peek() {
        Some(_) => "Your choice. If in doubt, press the bulb for a hint.",
        None => "That is all seven cards. Now finish Vega! The bulb gives a hint.",
    };
    let fitting = to_come.find(|(card, occasion, _)| view.hand.contains(card) && occasion(view));
    fitting.map_or(Lesson { card: None, text }, |(card, _, text)| Lesson { card: Some(card), text })
}
