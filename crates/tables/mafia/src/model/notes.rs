//! What the player has done outside the rules: turned the role card, and marked seats.

use game_core::{BadOption, Options, Seat, Seats};

use crate::display::{Tint, icons};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    pub card: RoleCard,
    /// The seats that the notebook supposes to be Mafia.
    pub supposed: Seats,
    trusted: Seats,
    suspect: Seats,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum RoleCard {
    /// Never turned over, so nothing of the role may be in the page.
    #[default]
    Unseen,
    Shown,
    Hidden,
}

impl RoleCard {
    const ALL: [Self; 3] = [Self::Unseen, Self::Shown, Self::Hidden];

    fn id(self) -> &'static str {
        match self {
            Self::Unseen => "unseen",
            Self::Shown => "shown",
            Self::Hidden => "hidden",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Trusted,
    Suspect,
}

impl Mark {
    pub const ALL: [Self; 2] = [Self::Trusted, Self::Suspect];

    pub fn id(self) -> &'static str {
        if self == Self::Trusted { "trusted" } else { "suspect" }
    }

    pub fn icon(self) -> &'static str {
        if self == Self::Trusted { icons::SHIELD } else { icons::ALARM }
    }

    pub fn tint(self) -> Tint {
        if self == Self::Trusted { Tint::Trusted } else { Tint::Suspect }
    }
}

impl Notes {
    pub fn mark(&self, seat: Seat) -> Option<Mark> {
        let marked = |seats: Seats, mark| seats.contains(seat).then_some(mark);
        marked(self.trusted, Mark::Trusted).or(marked(self.suspect, Mark::Suspect))
    }

    pub fn toggle(&mut self, seat: Seat, mark: Mark) {
        let next = (self.mark(seat) != Some(mark)).then_some(mark);
        let put = |seats: Seats, mark| match next == Some(mark) {
            true => seats.with(seat),
            false => seats.without(seat),
        };
        self.trusted = put(self.trusted, Mark::Trusted);
        self.suspect = put(self.suspect, Mark::Suspect);
    }
}

/// `card` is one word. `trusted`, `suspect` and `supposed` list seats, as in `2 5`.
impl Options for Notes {
    fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption> {
        let seats = |name| {
            let seats: Result<_, _> =
                value.split_ascii_whitespace().map(str::parse::<Seat>).collect();
            seats.map_err(|_| BadOption::value(name, value, "a list of seats"))
        };
        match name {
            "card" => self.card = BadOption::choose("card", value, &RoleCard::ALL, RoleCard::id)?,
            "trusted" => self.trusted = seats("trusted")?,
            "suspect" => self.suspect = seats("suspect")?,
            "supposed" => self.supposed = seats("supposed")?,
            _ => return Err(BadOption::unknown(name)),
        }
        Ok(())
    }

    fn list(&self) -> Vec<(&'static str, String)> {
        let spell = |seats: Seats| {
            seats.iter().map(|seat| seat.index().to_string()).collect::<Vec<_>>().join(" ")
        };
        vec![
            ("card", self.card.id().to_owned()),
            ("trusted", spell(self.trusted)),
            ("suspect", spell(self.suspect)),
            ("supposed", spell(self.supposed)),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_come_back_from_their_saved_form() {
        let supposed = Seats::only(Seat::new(2)).with(Seat::new(9));
        let mut notes = Notes { card: RoleCard::Hidden, supposed, ..Notes::default() };
        notes.toggle(Seat::new(3), Mark::Trusted);
        notes.toggle(Seat::new(3), Mark::Suspect);
        let mut read = Notes::default();
        for (name, value) in notes.list() {
            read.set(name, &value).unwrap();
        }
        assert_eq!((read.mark(Seat::new(3)), &read), (Some(Mark::Suspect), &notes));
    }
}
