//! An animation loop that runs only while something moves and someone can see it.

use gloo_render::{AnimationFrame, request_animation_frame};
use leptos::prelude::*;

use super::attention;

type Draw = Box<dyn FnMut(f64) -> bool>;

/// A handle on a loop, which ends with the component that started it.
#[derive(Clone, Copy)]
pub(crate) struct Frames {
    draw: StoredValue<Draw, LocalStorage>,
    pending: StoredValue<Option<AnimationFrame>, LocalStorage>,
}

/// Calls `draw` with the time on each frame until it returns false, then rests until woken.
pub(crate) fn animate(draw: impl FnMut(f64) -> bool + 'static) -> Frames {
    let frames = Frames {
        draw: StoredValue::new_local(Box::new(draw)),
        pending: StoredValue::new_local(None),
    };
    Effect::new(move || {
        if !attention::is_away() {
            frames.wake();
        }
    });
    frames
}

impl Frames {
    /// Asks for a frame. A covered scene gets just the one, and a hidden tab none.
    pub(crate) fn wake(self) {
        self.pending.try_update_value(|pending| {
            pending.get_or_insert_with(|| request_animation_frame(move |now| self.frame(now)));
        });
    }

    fn frame(self, now: f64) {
        self.pending.try_set_value(None);
        untrack(|| {
            let moving = !attention::is_hidden()
                && self.draw.try_update_value(|draw| draw(now)).unwrap_or(false);
            if moving && !attention::is_away() {
                self.wake();
            }
        });
    }
}
