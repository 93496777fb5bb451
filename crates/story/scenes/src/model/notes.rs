//! Where the player is, beyond what the night's moves say.

use game_core::{BadOption, Options};
use shell_model::Place;
use story::{Stage, View};

/// Saved beside the night, so that a reload comes back to the same screen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    /// Whether the player has stepped away from a scene or a table, to look at the house.
    pub is_in_house: bool,
    pub is_in_notebook: bool,
    /// The number of the deal that `place` belongs to.
    deal: usize,
    place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Scene,
    House,
    Notebook,
    Table,
    FrontPage,
}

impl Notes {
    pub fn screen(&self, view: &View) -> Screen {
        match view.stage {
            Stage::Ended(_) => Screen::FrontPage,
            _ if self.is_in_notebook && view.can_note => Screen::Notebook,
            _ if self.is_in_house => Screen::House,
            Stage::Landing => Screen::House,
            Stage::Scene(_) | Stage::Dealing(_) => Screen::Scene,
            Stage::Table { .. } => Screen::Table,
        }
    }

    /// How far the table of this deal has been shown.
    pub fn place_at(&self, deal: usize) -> Place {
        if deal == self.deal { self.place.clone() } else { Place::default() }
    }

    pub fn keep_place(&mut self, deal: usize, place: Place) {
        (self.deal, self.place) = (deal, place);
    }
}

impl Options for Notes {
    fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption> {
        match name {
            "house" => self.is_in_house = value == "true",
            "notebook" => self.is_in_notebook = value == "true",
            "deal" => {
                self.deal =
                    value.parse().map_err(|_| BadOption::value("deal", value, "a number"))?;
            }
            "place" => self.place = Place::read(value),
            _ => return Err(BadOption::unknown(name)),
        }
        Ok(())
    }

    fn list(&self) -> Vec<(&'static str, String)> {
        vec![
            ("house", self.is_in_house.to_string()),
            ("notebook", self.is_in_notebook.to_string()),
            ("deal", self.deal.to_string()),
            ("place", self.place.to_string()),
        ]
    }
}

/// How the player came to the door. It is read from a link, and never stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arrival {
    pub has_knocked: bool,
}

impl Options for Arrival {
    fn set(&mut self, name: &str, _value: &str) -> Result<(), BadOption> {
        if name != "knock" {
            return Err(BadOption::unknown(name));
        }
        self.has_knocked = true;
        Ok(())
    }

    fn list(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }
}
