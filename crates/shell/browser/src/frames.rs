//! An animation loop that runs only while something moves and someone can see it.

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

use super::attention;
use leptos::prelude::*;

type Draw = Box<dyn FnMut(f64) -> bool>;

/// A handle on a loop, which ends with the component that started it.
#[derive(Clone, Copy)]
pub struct Frames {
    draw: StoredValue<Draw, LocalStorage>,
    is_pending: StoredValue<bool>,
}

/// Calls `draw` with the time on each frame until it returns false, then rests until woken.
pub fn animate(draw: impl FnMut(f64) -> bool + 'static) -> Frames {
    let frames = Frames {
        draw: StoredValue::new_local(Box::new(draw)),
        is_pending: StoredValue::new(false),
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
    pub fn wake(self) {
        // A request is never cancelled: one that outlives the loop finds nothing to draw.
        if self.is_pending.try_update_value(|it| std::mem::replace(it, true)) == Some(false) {
            let frame = Closure::once_into_js(move |now: f64| self.frame(now));
            _ = window().request_animation_frame(frame.unchecked_ref());
        }
    }

    fn frame(self, now: f64) {
        self.is_pending.try_set_value(false);
        untrack(|| {
            let moving = !attention::is_hidden()
                && self.draw.try_update_value(|draw| draw(now)).unwrap_or(false);
            if moving && !attention::is_away() {
                self.wake();
            }
        });
    }
}
