//! What a host may ask of a case besides its puzzle. None of it changes the reports.

use club::{Character, Roster};
use game_core::{BadOption, Seat, Seats};

/// What a case begins with.
pub const MOST_STARS: u32 = 3;

/// The seats of [`Roster::REGULARS`] whose characters can be suspects.
pub(crate) const REGULARS: Seats = Seats::all(Seat::LIMIT).without(Seat::PLAYER);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// Who sits at the table, as seats of [`Roster::REGULARS`]. Empty leaves it to the deal.
    cast: Seats,
    /// How many hints cost no star.
    pub free_hints: u32,
    /// Whether the case is lost with its last star.
    pub is_strict: bool,
}

impl Terms {
    /// The terms of a case that can be lost.
    pub fn strict(cast: &[Character], free_hints: u32) -> Self {
        let cast = cast.iter().filter_map(|&who| Roster::REGULARS.seat_of(who)).collect::<Seats>();
        Self { cast: cast & REGULARS, free_hints: free_hints.min(MOST_STARS), is_strict: true }
    }

    /// The cast in alphabetical order, and then the other regulars.
    pub(crate) fn roster(self) -> Option<Roster> {
        let seats = self.cast.iter().chain(REGULARS);
        (!self.cast.is_empty()).then(|| Roster::seating(seats.map(|seat| Roster::REGULARS[seat])))
    }

    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption> {
        match name {
            "cast" => {
                let regulars: Vec<_> = REGULARS.iter().collect();
                let seat = |name| BadOption::choose("cast", name, &regulars, id);
                self.cast = value.split(',').map(seat).collect::<Result<_, _>>()?;
            }
            "hints" => self.free_hints = up_to(MOST_STARS, "hints", value)?,
            "strict" => {
                let spell = |is_on| if is_on { "on" } else { "off" };
                self.is_strict = BadOption::choose("strict", value, &[true, false], spell)?;
            }
            _ => return Err(BadOption::unknown(name)),
        }
        Ok(())
    }

    /// Those that are set.
    pub(crate) fn list(self) -> impl Iterator<Item = (&'static str, String)> {
        let cast: Vec<_> = self.cast.iter().map(id).collect();
        let options = [
            (!cast.is_empty()).then(|| ("cast", cast.join(","))),
            (self.free_hints > 0).then(|| ("hints", self.free_hints.to_string())),
            self.is_strict.then(|| ("strict", "on".to_owned())),
        ];
        options.into_iter().flatten()
    }
}

fn id(regular: Seat) -> &'static str {
    Roster::REGULARS[regular].id()
}

/// The value of an option that is a whole number.
pub(crate) fn up_to(most: u32, name: &'static str, value: &str) -> Result<u32, BadOption> {
    let number = value.parse().ok().filter(|&number| number <= most);
    number.ok_or_else(|| BadOption::value(name, value, format!("a whole number from 0 to {most}")))
}
