//! The notebook's verdicts and a Mafia player's warnings, as sentences.

use game_core::Seat;

use super::facts::night;
use super::names::{Names, capitalised};
use crate::{History, Objection, Supposition, Warning};

impl Warning {
    pub fn sentence(self, teller: Seat, history: &History, names: Names) -> String {
        match self {
            Self::Slip(slip) => format!(
                "This can’t be true. {}",
                slip.sentence(teller, history.round, history, names)
            ),
            Self::Reversal { day } => {
                let earlier =
                    history.report(teller, day).map(|report| report.clause(teller, names));
                format!(
                    "This goes against your own story: {} you said that {}.",
                    night(history, day),
                    earlier.unwrap_or_default()
                )
            }
            Self::Exposed => "With this report, every team that fits has you in it.".to_owned(),
            Self::Clash(clash) => {
                format!("This starts a quarrel. {}", clash.sentence(history, names))
            }
        }
    }
}

impl Objection {
    pub fn sentence(self, names: Names) -> String {
        capitalised(&match self {
            Self::Victim(seat) => format!(
                "the Mafia attacked {}, and they never attack their own.",
                names.object(seat)
            ),
            Self::Caught(seat) => format!(
                "Last Call took {} and went on, so {} Mafia.",
                names.object(seat),
                names.is(seat)
            ),
            Self::WouldBeOver => "the match would already be over.".to_owned(),
            Self::Overclaimed(role) => {
                format!("too many Town seats would be claiming {}.", role.name())
            }
            Self::Unexplained(day) => format!("nothing would explain the news of night {day}."),
        })
    }
}

impl Supposition {
    /// What it takes for the readings to be true: a sentence for each night that needs a forgery.
    pub fn needs(&self, names: Names) -> Vec<String> {
        let need = |&(day, seats): &(u32, _)| {
            format!("It needs a forgery on {} on night {day}.", names.objects(seats, "or"))
        };
        self.forgeries.iter().map(need).collect()
    }
}
