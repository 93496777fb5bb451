//! The keyboard.

use leptos::prelude::*;
use shell::input;

use crate::keys::{Command, Focus, Row};

/// Offers `obey` the command of each key, which says whether it took it.
pub fn on_command(row: impl Fn() -> Row + 'static, obey: impl Fn(Command) -> bool + 'static) {
    input::on_key(move |key| row().command(key, focus()).is_some_and(&obey));
}

/// Focuses the first match in the next frame, unless the player has gone to a button by then.
/// Doing so at once would lay out a new screen in the task that built it.
pub fn focus_soon(selector: &'static str) {
    request_animation_frame(move || {
        if focus() == Focus::Page {
            input::focus(selector);
        }
    });
}

fn focus() -> Focus {
    match document().active_element().filter(|element| element.tag_name() == "BUTTON") {
        Some(button) if button.matches(".lh-slot") == Ok(true) => Focus::Hand,
        Some(_) => Focus::Button,
        None => Focus::Page,
    }
}
