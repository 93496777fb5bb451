//! What each key does at the table.

use game_core::Seat;
use last_hand::HAND_SIZE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Select(usize),
    Aim(Seat),
    Clear,
    Hint,
    Pass,
    Confirm,
}

/// The digits after the cards' own pick the rivals.
pub fn target_key(seat: Seat) -> usize {
    HAND_SIZE + seat.index()
}

/// What `key` does while the card in `selected` is lifted.
pub fn command(key: &str, selected: Option<usize>) -> Option<Command> {
    Some(match (key, key.parse::<usize>()) {
        (_, Ok(digit @ 1..=HAND_SIZE)) => Command::Select(digit - 1),
        (_, Ok(digit @ 1..=9)) => Command::Aim(Seat::new(digit - HAND_SIZE)),
        ("ArrowLeft", _) => Command::Select((selected.unwrap_or(0) + HAND_SIZE - 1) % HAND_SIZE),
        ("ArrowRight", _) => Command::Select(selected.map_or(0, |slot| (slot + 1) % HAND_SIZE)),
        ("Escape", _) => Command::Clear,
        ("h" | "H", _) => Command::Hint,
        ("p" | "P", _) => Command::Pass,
        ("Enter", _) => Command::Confirm,
        _ => return None,
    })
}
