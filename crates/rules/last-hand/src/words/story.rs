//! A match's turning point, in a sentence.

use game_core::Seat;

use crate::{Card, Effect, Move, Review, Sprung, seat_name};

/// A match in which the chance never fell below this had no turning point to speak of.
const NEVER_IN_DOUBT: f32 = 0.7;

impl Review {
    /// `It turned in round 7, when Vega’s ATTACK hit you for 22.` None until the match is decided
    /// for the player.
    pub fn story(&self) -> Option<String> {
        let step = &self.steps[self.turning_point()?];
        let lowest = self.steps.iter().map(|step| step.chance).fold(1.0, f32::min);
        if lowest >= NEVER_IN_DOUBT {
            let percent = (lowest * 100.0).floor();
            return Some(format!("You led all the way: your chance never fell below {percent}%."));
        }
        let (seat, action) = step.played?;
        Some(format!(
            "It turned in round {}, when {}.",
            step.round,
            deed(seat, action, step.effect)
        ))
    }
}

fn deed(seat: Seat, action: Move, effect: Option<Effect>) -> String {
    let (who, whose) = (name(seat), possessive(seat));
    let Some((card, effect)) = action.card().map(Card::name).zip(effect) else {
        return format!("{who} passed");
    };
    match effect {
        Effect::Hit(hit) => {
            let (target, targets) = (name(hit.target), possessive(hit.target));
            match hit.sprung {
                Some(Sprung { card: sprung, .. }) => {
                    format!("{whose} {card} ran into {targets} face-down {}", sprung.name())
                }
                None if hit.added > 0 => {
                    format!("{whose} {card} set off {targets} own TRAP, for {} in all", hit.damage)
                }
                None if hit.lost == hit.damage && hit.blocked > hit.damage => {
                    format!("{whose} {card} broke {targets} shield")
                }
                None => format!("{whose} {card} hit {target} for {}", hit.damage),
            }
        }
        Effect::Drain { target, taken, .. } => {
            format!("{who} stole {taken} HP from {}", name(target))
        }
        Effect::Shield { shield } => format!("{who} stood behind a shield of {shield}"),
        Effect::Repair { healed: 0 } => format!("{who} spent a REPAIR at full HP"),
        Effect::Repair { healed } => format!("{who} repaired {healed} HP"),
        Effect::Primed => format!("{who} primed a TRAP, which hurts its owner"),
        Effect::SetFaceDown => format!("{who} set a {card} face down"),
    }
}

fn name(seat: Seat) -> &'static str {
    if seat == Seat::PLAYER { "you" } else { seat_name(seat) }
}

fn possessive(seat: Seat) -> String {
    if seat == Seat::PLAYER { "your".to_owned() } else { format!("{}’s", seat_name(seat)) }
}
