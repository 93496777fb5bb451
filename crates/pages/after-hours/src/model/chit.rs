//! A report as something to pick, wherever it shows: in the notebook, on a slip or in a dossier.

use after_hours::{Fact, Light};
use game_core::Seat;

use super::argument::draft;
use super::screen::Screen;

#[derive(Clone, Debug, PartialEq)]
pub struct Chit {
    pub fact: Fact,
    pub day: u32,
    pub text: String,
    /// Its place among the picked facts, from 1.
    pub number: Option<usize>,
    pub light: Option<Light>,
}

impl Chit {
    /// One for each report that `teller` has filed, oldest first.
    pub fn all(screen: &Screen, lights: &[(Fact, Light)], teller: Seat) -> Vec<Self> {
        let picked = draft(screen).facts;
        let chit = |(day, report): (u32, after_hours::Report)| {
            let fact = Fact::Report { teller, day };
            let light = lights.iter().find(|(lit, _)| *lit == fact).map(|&(_, light)| light);
            Self {
                fact,
                day,
                text: report.short(teller, screen.viewer()),
                number: picked.iter().position(|it| it == fact).map(|place| place + 1),
                light,
            }
        };
        screen.view.history.story(teller).map(chit).collect()
    }

    /// Its light's name for stylesheets.
    pub fn glow(&self) -> Option<&'static str> {
        self.light.map(|light| if light == Light::Completes { "bright" } else { "faint" })
    }
}
