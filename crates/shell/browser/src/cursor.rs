//! Stepping through a review.

use super::input;
use leptos::prelude::*;

/// Which of a review's steps is on show. The arrow keys, Home and End move it.
#[derive(Clone, Copy)]
pub struct Cursor {
    index: RwSignal<usize>,
    pub last: usize,
}

impl Cursor {
    pub fn new(steps: usize) -> Self {
        let cursor = Self { index: RwSignal::new(0), last: steps - 1 };
        input::on_key(move |key| {
            match key {
                "ArrowLeft" => cursor.back(),
                "ArrowRight" => cursor.forward(),
                "Home" => cursor.go(0),
                "End" => cursor.go(cursor.last),
                _ => return false,
            }
            true
        });
        cursor
    }

    /// Reactive.
    pub fn index(self) -> usize {
        self.index.get()
    }

    pub fn go(self, index: usize) {
        self.index.set(index.min(self.last));
    }

    pub fn back(self) {
        self.go(self.index.get_untracked().saturating_sub(1));
    }

    pub fn forward(self) {
        self.go(self.index.get_untracked() + 1);
    }
}
