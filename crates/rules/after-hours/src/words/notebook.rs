//! The notebook's verdicts and a Mafia player's warnings, as sentences.

use club::Viewer;
use game_core::Seat;

use super::facts::night;
use super::script::say;
use crate::{History, Objection, Supposition, Warning};

impl Warning {
    pub fn sentence(self, teller: Seat, history: &History, viewer: Viewer) -> String {
        let blanks = viewer.about(teller);
        match self {
            Self::Slip(slip) => {
                let why = slip.sentence(teller, history.round, history, viewer);
                say(&blanks.with("why", why), "warn-of-slip")
            }
            Self::Reversal { day } => {
                let earlier = history.report(teller, day).map(|told| told.clause(teller, viewer));
                let blanks = blanks.with("report", earlier.unwrap_or_default());
                say(&blanks.with("when", night(history, day)), "warn-of-reversal")
            }
            Self::Exposed => say(&blanks, "warn-of-exposure"),
            Self::Clash(clash) => {
                say(&blanks.with("why", clash.sentence(history, viewer)), "warn-of-clash")
            }
        }
    }
}

impl Objection {
    pub fn sentence(self, viewer: Viewer) -> String {
        match self {
            Self::Victim(seat) => say(&viewer.about(seat), "was-a-victim"),
            Self::Caught(seat) => say(&viewer.about(seat), "was-caught"),
            Self::WouldBeOver => say(&viewer.blanks(), "would-be-over"),
            Self::Overclaimed(role) => {
                say(&viewer.blanks().with("role", role.name()), "overclaimed")
            }
            Self::Unexplained(day) => say(&viewer.blanks().number("night", day), "unexplained"),
        }
    }
}

impl Supposition {
    /// What it takes for the readings to be true: a sentence for each night that needs a forgery.
    pub fn needs(&self, viewer: Viewer) -> Vec<String> {
        let need = |&(day, seats): &(u32, _)| {
            let blanks = viewer.blanks().with("whom", viewer.objects(seats, "or"));
            say(&blanks.number("night", day), "needs-forgery")
        };
        self.forgeries.iter().map(need).collect()
    }
}
