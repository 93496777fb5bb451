//! The player's five cards, each with its final number.

use card_table::ui::{Print, Slot, Sticker};
use leptos::prelude::*;
use long_night::{HandCard, StreakFit};

use super::planner::Planner;
use crate::model::{Met, words};
use crate::ui::cards::print;

/// Reactive.
pub(super) fn slot(planner: Planner, index: usize) -> Slot {
    let (held, plan) = (&planner.hand.read()[index], planner.plan.get());
    Slot {
        print: held.as_ref().map(|held| tagged(held, planner.run.met)),
        name: held.as_ref().map_or("No card".into(), words::hand_card),
        is_enabled: held.is_some() && planner.run.is_ready.get(),
        is_picked: plan.holds(index),
        class: if plan.is_passing() { "is-marking" } else { "" },
    }
}

/// A card, with what the streak does for it.
fn tagged(held: &HandCard, met: Met) -> Print {
    let boost = |text| Sticker {
        class: "lh-chip ln-fit",
        icon: Some("long-night/icons/streak".into()),
        text,
    };
    let mut print = print(held.card, Some(held));
    print.stickers.extend(match (held.fit, words::boost(held)) {
        (_, percent) if !met.streak => percent.map(boost),
        (StreakFit::Breaks, _) => Some(Sticker {
            class: "lh-chip ln-fit is-break",
            icon: Some("long-night/icons/broken".into()),
            text: "Break".into(),
        }),
        (_, Some(percent)) => Some(boost(percent)),
        (StreakFit::Extends | StreakFit::Completes, None) => Some(boost("Step".into())),
        (StreakFit::Starts, None) => None,
    });
    let twice = Sticker { class: "lh-chip ln-twice", icon: None, text: "×2".into() };
    print.stickers.extend(held.twice.then_some(twice));
    print
}
