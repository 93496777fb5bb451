//! Flying cards, impacts and floating numbers, each with its sound. They are drawn on a canvas above
//! the HUD, so that a card can leave the hand and cross the name plates.

mod overlay;
mod visual;

use last_hand::Card;
use leptos::html::Canvas;
use leptos::prelude::*;
use shell::frames::{self, Frames};
use shell::{SizeWatch, audio, settings};
use web_sys::Element;

use self::overlay::Overlay;
use self::visual::Playing;
pub use self::visual::Visual;
use super::canvas::playing_card::tint;
use super::canvas::{Animation, area_on};
use super::sound;
use crate::model::geometry::{Mark, Point};
use crate::model::palette::{self, CRITICAL, HEALTHY, SHIELD_BLUE};

pub const FLIGHT_MS: u32 = 600;
pub const KILLING_FLIGHT_MS: u32 = 1200;
pub const IMPACT_MS: u32 = 520;
const FLOAT_MS: u32 = 1300;

/// Starts effects on its [`EffectsCanvas`]. They follow the pace and reduced motion.
#[derive(Clone, Copy)]
pub struct Effects {
    canvas: NodeRef<Canvas>,
    overlay: StoredValue<Overlay, LocalStorage>,
    frames: Frames,
}

/// It fills the nearest positioned ancestor.
#[component]
pub fn EffectsCanvas(effects: Effects) -> impl IntoView {
    let Effects { canvas, overlay, .. } = effects;
    let sizes = SizeWatch::new(move || {
        if let Some(canvas) = canvas.try_get_untracked().flatten() {
            let size = area_on(&canvas, &canvas).size;
            overlay.try_update_value(|overlay| overlay.fit(canvas, size));
        }
    });
    Effect::new(move || sizes.watch(canvas.get().as_deref().map(|it| &**it)));
    view! { <canvas class="lh-overlay" node_ref=canvas aria-hidden="true"></canvas> }
}

impl Default for Effects {
    fn default() -> Self {
        Self::new()
    }
}

impl Effects {
    pub fn new() -> Self {
        let overlay = StoredValue::new_local(Overlay::default());
        let draw = move |now| overlay.write_value().frame(now, Animation::current());
        Self { canvas: NodeRef::new(), overlay, frames: frames::animate(draw) }
    }

    /// The middle of `element`.
    pub fn mark(self, element: &Element, scale: f64) -> Mark {
        let area = self.canvas.try_get_untracked().flatten().map(|it| area_on(&it, element));
        Mark::new(area.map(|area| area.corner + area.size * 0.5).unwrap_or_default(), scale)
    }

    /// Starts an effect that takes `ms` at the normal pace.
    pub fn show(self, visual: Visual, mark: Mark, tint: &'static str, ms: u32) {
        if let duration @ 1.. = untrack(settings::pace).scale(ms) {
            let effect = Playing { visual, mark, tint, duration: duration.into(), progress: 0.0 };
            self.overlay.try_update_value(|overlay| overlay.effects.push(effect));
            self.frames.wake();
        }
    }

    /// A card flies, face down if it is none.
    pub fn throw(self, from: Point, to: Mark, card: Option<Card>, ms: u32) {
        audio::play(sound::THROW);
        self.show(Visual::Flight(from, card), to, tint(card), ms);
    }

    /// A card with no target flows from where it landed to its owner.
    pub fn absorb(self, middle: Mark, owner: Mark, card: Option<Card>) {
        audio::play(sound::of_card(card));
        self.show(Visual::Ripple, middle, tint(card), 620);
        self.show(Visual::Stream(middle.at), owner, tint(card), 420);
    }

    /// `card` hurts whoever is at `target`.
    pub fn strike(self, target: Mark, card: Card) {
        let (flourish, ms, sound) = match card {
            Card::Attack => (Some(Visual::Lightning), IMPACT_MS, sound::of_card(Some(card))),
            Card::Chaos => (Some(Visual::Ripple), IMPACT_MS, sound::of_card(Some(card))),
            Card::Trap => (Some(Visual::Jaws), 700, sound::SNAP),
            Card::Defense | Card::Repair | Card::Reflect | Card::Steal => {
                (None, 0, sound::of_card(Some(card)))
            }
        };
        audio::play(sound);
        flourish.into_iter().for_each(|it| self.show(it, target, palette::of_card(card), ms));
        self.show(Visual::Impact, target, palette::of_card(card), IMPACT_MS);
    }

    pub fn drain(self, from: Mark, to: Mark) {
        self.strike(from, Card::Steal);
        self.show(Visual::Stream(from.at), to, palette::of_card(Card::Steal), 850);
    }

    pub fn mend(self, mark: Mark) {
        self.show(Visual::Sparkle, mark, palette::of_card(Card::Repair), 1000);
    }

    /// A shield bursts.
    pub fn shatter(self, mark: Mark) {
        audio::play(sound::SHATTER);
        self.show(Visual::Shatter, mark, SHIELD_BLUE, 800);
    }

    pub fn knock_out(self, mark: Mark) {
        audio::play(sound::ELIMINATED);
        self.show(Visual::Ripple, mark, CRITICAL, 900);
    }

    /// A change of HP floats up.
    pub fn number(self, mark: Mark, change: i32) {
        let tint = if change < 0 { CRITICAL } else { HEALTHY };
        self.show(Visual::Number(change), mark, tint, FLOAT_MS);
    }

    pub fn caption(self, mark: Mark, words: impl Into<String>, tint: &'static str) {
        self.show(Visual::Caption(words.into()), mark, tint, FLOAT_MS);
    }
}
