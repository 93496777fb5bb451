//! What each key does, wherever there is a row of cards or prizes to pick from.

use game_core::Seat;
use last_hand::HAND_SIZE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Select(usize),
    Aim(Seat),
    Confirm,
    Clear,
    Pass,
    Hint,
    Deck,
    Menu,
    Hurry,
}

/// What there is to pick from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub count: usize,
    pub selected: Option<usize>,
    /// Several cards are being marked for a PASS.
    pub is_marking: bool,
}

/// What has the keyboard's focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Page,
    Hand,
    Button,
}

/// The digits after the cards' own pick the rivals.
pub fn aiming_key(seat: Seat) -> usize {
    HAND_SIZE + seat.index()
}

impl Row {
    pub fn hand(selected: Option<usize>) -> Self {
        Self { count: HAND_SIZE, selected, is_marking: false }
    }

    pub fn command(self, key: &str, focus: Focus) -> Option<Command> {
        let Self { count, selected, is_marking } = self;
        let can_step = count > 0 && !is_marking;
        Some(match (key, key.parse::<usize>()) {
            (_, Ok(digit)) if (1..=count).contains(&digit) => Command::Select(digit - 1),
            (_, Ok(digit @ ..=9)) if digit > HAND_SIZE => {
                Command::Aim(Seat::new(digit - HAND_SIZE))
            }
            ("ArrowLeft", _) if can_step => {
                Command::Select((selected.unwrap_or(0) + count - 1) % count)
            }
            ("ArrowRight", _) if can_step => {
                Command::Select(selected.map_or(0, |at| (at + 1) % count))
            }
            // On a button, Enter presses that button, but it would only unmark a marked card.
            ("Enter", _) if focus == Focus::Page || focus == Focus::Hand && is_marking => {
                Command::Confirm
            }
            ("p" | "P", _) if is_marking => Command::Confirm,
            ("p" | "P", _) => Command::Pass,
            ("Escape", _) => Command::Clear,
            ("h" | "H", _) => Command::Hint,
            ("d" | "D", _) => Command::Deck,
            ("m" | "M", _) => Command::Menu,
            (" ", _) => Command::Hurry,
            _ => return None,
        })
    }
}
