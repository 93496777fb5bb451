//! Moves and the reasons for them, as a player would say them.

use club::Viewer;

use crate::card::{REFLECT_BLOCK, TRAP_DAMAGE};
use crate::{Card, Move, Reason};

impl Move {
    /// `ATTACK on Iris`, `REPAIR` or `PASS`.
    pub fn describe(self, viewer: Viewer) -> String {
        let name = self.card().map_or("PASS", |card| card.name());
        match self.target() {
            Some(target) => format!("{name} on {}", viewer.object(target)),
            None => name.to_owned(),
        }
    }
}

impl Reason {
    pub fn text(self, viewer: Viewer) -> String {
        let about = |seat| viewer.about(seat);
        match self {
            Self::Eliminates(target) => about(target).fill("It eliminates {t}."),
            Self::MayEliminate { target, percent } => {
                about(target).number("n", percent).fill("It eliminates {t} about {n}% of the time.")
            }
            Self::OutlastsA(card) => format!("With it, one {} can’t eliminate you.", card.name()),
            Self::UsesTrap(target) => {
                about(target).number("n", TRAP_DAMAGE).fill("{t’s} own trap adds {n} to this hit.")
            }
            Self::SpringsCard(target) => {
                about(target).fill("It clears {t’s} face-down card, at a price.")
            }
            Self::BreaksShield(target) => about(target).fill("It breaks {t’s} shield."),
            Self::Wounds { target, leaves_at_most } => about(target)
                .number("n", leaves_at_most)
                .fill("Nothing blocks it, and it leaves {t} at most {n} HP."),
            Self::SlipsPast(target) => about(target).fill("It slips past {t’s} defences."),
            Self::Drains { target, taken } => {
                about(target).number("n", taken).fill("It takes {n} HP from {t} at no risk.")
            }
            Self::Heals(healed) => format!("It gives you back {healed} HP."),
            Self::Shields(shield) => format!("It blocks {shield} of the next hit on you."),
            Self::Sets(Card::Reflect) => {
                format!("It turns up to {REFLECT_BLOCK} of the next hit back on its sender.")
            }
            Self::Sets(_) => format!("The next rival to hit you takes {TRAP_DAMAGE}."),
            Self::DumpsTrap => format!(
                "It frees a slot in your hand, though the next hit on you gains {TRAP_DAMAGE}."
            ),
            Self::ChangesNothing => "It changes nothing, and draws you a fresh card.".into(),
            Self::EveryCardIsRisky => "Any card you hold could get you eliminated.".into(),
            Self::OutOfTime => "Sudden death will take your last HP, whatever you play.".into(),
        }
    }
}
