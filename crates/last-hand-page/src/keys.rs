//! Playing by keyboard.

use last_hand::HAND_SIZE;
use leptos::prelude::document;
use table::Seat;

use super::choice::Choice;

/// The digits after the cards' own pick the rivals.
pub(crate) fn target_key(seat: Seat) -> usize {
    HAND_SIZE + seat.index()
}

pub(crate) fn on_key(choice: Choice, key: &str) -> bool {
    match (key, key.parse::<usize>()) {
        (_, Ok(digit @ 1..=HAND_SIZE)) => choice.select(digit - 1),
        (_, Ok(digit @ 1..=9)) => choice.aim(Seat::new(digit - HAND_SIZE)),
        ("ArrowLeft", _) => choice
            .select(choice.slot().map_or(HAND_SIZE - 1, |slot| (slot + HAND_SIZE - 1) % HAND_SIZE)),
        ("ArrowRight", _) => choice.select(choice.slot().map_or(0, |slot| (slot + 1) % HAND_SIZE)),
        ("Escape", _) => choice.clear(),
        ("h" | "H", _) => choice.ask_for_hint(),
        ("p" | "P", _) => choice.pass(),
        // On a button, Enter presses that button.
        ("Enter", _) if !is_on_button() => choice.confirm(),
        _ => return false,
    }
    true
}

fn is_on_button() -> bool {
    document().active_element().is_some_and(|element| element.tag_name() == "BUTTON")
}
