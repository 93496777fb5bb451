//! What the player has done outside the rules: turned the role card, and marked seats.

use game_core::{BadOption, Options, Seat};

use super::display::{Tint, icons};

#[derive(Clone, Default, PartialEq)]
pub struct Notes {
    pub card: RoleCard,
    marks: [Option<Mark>; Seat::LIMIT],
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
        self.marks[seat.index()]
    }

    pub fn toggle(&mut self, seat: Seat, mark: Mark) {
        self.marks[seat.index()] = (self.mark(seat) != Some(mark)).then_some(mark);
    }
}

/// `card` is one word. `trusted` and `suspect` list seats, as in `2 5`.
impl Options for Notes {
    fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption> {
        if name == "card" {
            self.card = BadOption::choose("card", value, &RoleCard::ALL, RoleCard::id)?;
            return Ok(());
        }
        let mark = Mark::ALL.into_iter().find(|mark| mark.id() == name);
        let mark = mark.ok_or_else(|| BadOption::unknown(name))?;
        let mut marks = self.marks.map(|old| old.filter(|&old| old != mark));
        for word in value.split_ascii_whitespace() {
            let seat: Seat =
                word.parse().map_err(|_| BadOption::value(mark.id(), value, "a list of seats"))?;
            marks[seat.index()] = Some(mark);
        }
        self.marks = marks;
        Ok(())
    }

    fn list(&self) -> Vec<(&'static str, String)> {
        let mut all = vec![("card", self.card.id().to_owned())];
        for mark in Mark::ALL {
            let marked = (0..Seat::LIMIT).filter(|&index| self.marks[index] == Some(mark));
            let seats: Vec<_> = marked.map(|index| index.to_string()).collect();
            all.push((mark.id(), seats.join(" ")));
        }
        all
    }
}
