//! A match's turning point, in a sentence.

use club::{Blanks, Roster, Viewer};
use game_core::Seat;

use crate::{Card, Effect, Move, Review, Step};

/// A match in which the chance fell below this was in doubt.
const NEVER_IN_DOUBT: f32 = 0.7;

impl Review {
    /// `It turned in round 7, when Vega’s ATTACK hit you for 22.` None until the match is decided
    /// for the player.
    pub fn turning_point_text(&self, roster: Roster) -> Option<String> {
        let step = &self.steps[self.turning_point()?];
        let lowest = self.steps.iter().map(|step| step.chance).fold(1.0, f32::min);
        let trails = |it: &Step| it.seats.iter().any(|seat| seat.hp > it.seats[Seat::PLAYER].hp);
        if lowest >= NEVER_IN_DOUBT && !self.steps.iter().any(trails) {
            let percent = (lowest * 100.0).floor();
            return Some(format!(
                "You never trailed, and your chance never fell below {percent}%."
            ));
        }
        let (seat, action) = step.played?;
        let deed = deed(Viewer::at(Seat::PLAYER, roster).about(seat), action, step.effect);
        Some(format!("It turned in round {}, when {deed}.", step.round))
    }
}

fn deed(mover: Blanks, action: Move, effect: Option<Effect>) -> String {
    let Some((card, effect)) = action.card().map(Card::name).zip(effect) else {
        return mover.clause("{T} passed");
    };
    let mut blanks = mover.other(action.target()).with("card", card);
    let (template, number) = match effect {
        Effect::Hit(hit) => {
            let template = if let Some(sprung) = hit.sprung {
                blanks = blanks.with("sprung", sprung.card.name());
                "{t’s} {card} ran into {o’s} face-down {sprung}"
            } else if hit.added > 0 {
                "{t’s} {card} set off {o’s} own TRAP, for {n} in all"
            } else if hit.lost == hit.damage && hit.blocked > hit.damage {
                "{t’s} {card} broke {o’s} shield"
            } else {
                "{t’s} {card} hit {o} for {n}"
            };
            (template, hit.damage)
        }
        Effect::Drain { taken, .. } => ("{T} stole {n} HP from {o}", taken),
        Effect::Shield { shield } => ("{T} stood behind a shield of {n}", shield),
        Effect::Repair { healed: 0 } => ("{T} spent a REPAIR at full HP", 0),
        Effect::Repair { healed } => ("{T} repaired {n} HP", healed),
        Effect::Primed => ("{T} primed a TRAP, which hurts its owner", 0),
        Effect::SetFaceDown => ("{T} set a {card} face down", 0),
    };
    blanks.number("n", number).clause(template)
}
