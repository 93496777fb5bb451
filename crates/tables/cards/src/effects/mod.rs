//! Flying cards, impacts and floating numbers, each with its sound. They are drawn on a canvas above
//! the HUD, so that a card can leave the hand and cross the name plates.

mod overlay;
mod visual;

use game_core::Seat;
use last_hand::Card;
use leptos::html::Canvas;
use leptos::prelude::*;
use shell::frames::{self, Frames};
use shell::{SizeWatch, audio, settings};

use self::overlay::Overlay;
use self::visual::Playing;
pub use self::visual::Visual;
use super::canvas::playing_card::tint;
use super::canvas::{Animation, area_on};
use super::sound;
use crate::face::Face;
use crate::geometry::Mark;
use crate::palette::{self, CRITICAL, GOLD, HEALTHY, SHIELD_BLUE};
use crate::stage::{Gesture, Stage};
use crate::ui::slot_middle;

const IMPACT_MS: u32 = 520;
const FLOAT_MS: u32 = 1300;

/// Starts effects on its [`EffectsCanvas`], at its stage's seats. They follow the pace and reduced motion.
#[derive(Clone, Copy)]
pub struct Effects {
    pub stage: Stage,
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

impl Effects {
    pub fn new(stage: Stage) -> Self {
        let overlay = StoredValue::new_local(Overlay::new());
        let draw = move |now| overlay.write_value().frame(now, Animation::current());
        Self { stage, canvas: NodeRef::new(), overlay, frames: frames::animate(draw) }
    }

    /// Where effects on a seat happen, or with none those in the middle of the table.
    pub fn mark(self, seat: impl Into<Option<Seat>>) -> Mark {
        let layout = self.stage.layout.read_untracked();
        seat.into().map_or(layout.middle(), |seat| layout.mark(seat))
    }

    /// Starts an effect that takes `ms` at the normal pace.
    pub fn show(self, visual: Visual, mark: Mark, tint: &'static str, ms: u32) {
        if let duration @ 1.. = untrack(settings::pace).scale(ms) {
            let (duration, (progress, lettering)) = (duration.into(), Default::default());
            let effect = Playing { visual, mark, tint, duration, progress, lettering };
            self.overlay.try_update_value(|overlay| overlay.add(effect));
            self.frames.wake();
        }
    }

    /// Gets ready to throw these cards, besides the seven.
    pub fn stock(self, faces: Vec<Face>) {
        self.overlay.try_update_value(|overlay| overlay.stock(faces));
    }

    /// A card flies from its slot in the hand, or else from the seat's hands, to its target or the
    /// middle of the table. It is face down if it is none.
    pub fn throw(
        self,
        (seat, slot): (Seat, Option<usize>),
        target: Option<Seat>,
        card: Option<Face>,
        ms: u32,
    ) {
        let held = slot.map(slot_middle);
        let hands =
            self.stage.layout.read_untracked().spots.get(seat.index()).map(|it| it.at(28.0, -36.0));
        let flight = Visual::Flight(held.or(hands).unwrap_or_default(), card);
        audio::play(sound::THROW);
        self.stage.gesture(seat, Gesture::Throw);
        self.show(flight, self.mark(target), tint(card), ms);
    }

    /// A card with no target flows from the middle of the table to its owner.
    pub fn absorb(self, owner: Seat, card: Option<Card>) {
        audio::play(sound::of_card(card));
        let tint = tint(card.map(Face::from));
        self.show(Visual::Ripple, self.mark(None), tint, 620);
        self.show(Visual::Stream(self.mark(None).at), self.mark(owner), tint, 420);
    }

    pub fn strike(self, target: Seat, card: Card) {
        let (mark, tint) = (self.mark(target), palette::of_card(card));
        audio::play(if card == Card::Trap { sound::SNAP } else { sound::of_card(Some(card)) });
        match card {
            Card::Attack => self.show(Visual::Lightning, mark, tint, IMPACT_MS),
            Card::Chaos => self.show(Visual::Ripple, mark, tint, IMPACT_MS),
            Card::Trap => self.show(Visual::Jaws, mark, tint, 700),
            Card::Defense | Card::Repair | Card::Reflect | Card::Steal => {}
        }
        self.show(Visual::Impact, mark, tint, IMPACT_MS);
    }

    pub fn drain(self, from: Seat, to: Seat) {
        self.strike(from, Card::Steal);
        self.show(
            Visual::Stream(self.mark(from).at),
            self.mark(to),
            palette::of_card(Card::Steal),
            850,
        );
    }

    /// The figure winces, and its loss floats up.
    pub fn hurt(self, seat: Seat, damage: u32) {
        if damage > 0 {
            self.stage.gesture(seat, Gesture::Wince);
            self.show(Visual::Number(-damage.cast_signed()), self.mark(seat), CRITICAL, FLOAT_MS);
        }
    }

    pub fn heal(self, seat: Seat, healed: u32) {
        let mark = self.mark(seat);
        self.show(Visual::Sparkle, mark, palette::of_card(Card::Repair), 1000);
        match healed {
            0 => self.caption(seat, "FULL HP", HEALTHY),
            _ => self.show(Visual::Number(healed.cast_signed()), mark, HEALTHY, FLOAT_MS),
        }
    }

    /// The table shakes.
    pub fn quake(self) {
        self.show(Visual::Quake, self.mark(None), CRITICAL, IMPACT_MS);
    }

    /// A blow that is out of the ordinary lands on `seat`.
    pub fn blast(self, seat: Seat) {
        let mark = self.mark(seat);
        audio::play(sound::BLAST);
        self.quake();
        self.show(Visual::Impact, Mark { scale: 2.0 * mark.scale, ..mark }, GOLD, 900);
    }

    /// A shield bursts.
    pub fn shatter(self, seat: Seat) {
        audio::play(sound::SHATTER);
        self.show(Visual::Shatter, self.mark(seat), SHIELD_BLUE, 800);
    }

    pub fn knock_out(self, seat: Seat) {
        audio::play(sound::ELIMINATED);
        self.show(Visual::Ripple, self.mark(seat), CRITICAL, 900);
    }

    pub fn caption(self, seat: Seat, words: impl Into<String>, tint: &'static str) {
        self.show(Visual::Caption(words.into()), self.mark(seat), tint, FLOAT_MS);
    }
}
