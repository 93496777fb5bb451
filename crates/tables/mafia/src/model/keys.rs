//! What each key does.

use game_core::Seat;

use super::screen::{Act, Screen, Wait};
use super::tableau::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Seat(Seat),
    Confirm,
    Back,
}

impl Key {
    /// For How to play.
    pub const HELP: &str = "A digit picks that seat: 1 is you, and 0 is Seat 10. Enter confirms. \
                            Escape clears, or skips ahead.";

    pub fn named(name: &str) -> Option<Self> {
        match name.as_bytes() {
            b"Enter" => Some(Self::Confirm),
            b"Escape" => Some(Self::Back),
            b"0" => Some(Self::Seat(Seat::new(9))),
            &[digit @ b'1'..=b'9'] => Some(Self::Seat(Seat::new(usize::from(digit - b'1')))),
            _ => None,
        }
    }

    pub fn act<V: Direction>(self, screen: &Screen<V>) -> Option<Act<V>> {
        match self {
            Self::Seat(seat) => V::tap(screen, seat).map(Act::Select),
            Self::Confirm => V::tableau(screen).prompt.main.act,
            Self::Back if screen.wait == Wait::Busy => Some(Act::Hurry),
            Self::Back => Some(Act::CLEAR),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_digit_is_the_seat_with_that_badge() {
        let keys = ["1", "9", "0", "10", "a"].map(Key::named);
        let seat = |index| Some(Key::Seat(Seat::new(index)));
        assert_eq!(keys, [seat(0), seat(8), seat(9), None, None]);
    }
}
