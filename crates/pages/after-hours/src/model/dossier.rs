//! What a tap on a seat opens: all that it has told the table.

use after_hours::{Evidence, Exit, Fate};
use game_core::Seats;
use mafia_table::display::RoleLook;

use super::look::look;
use super::picker::inspected;
use super::screen::Screen;

#[derive(Clone, Debug, PartialEq)]
pub struct Dossier {
    pub name: &'static str,
    pub claim: RoleLook,
    /// Each report, after its night's number.
    pub reports: Vec<(u32, String)>,
    pub fate: Option<String>,
    /// The seats whose stories clash with it, as a sentence.
    pub dispute: Option<String>,
}

impl Dossier {
    /// The one that is open.
    pub fn on(screen: &Screen) -> Option<Self> {
        let who = inspected(screen).filter(|_| screen.selection.topic.is_none())?;
        let history = &screen.view.history;
        let rivals: Seats = Evidence::new(history)
            .clashes()
            .iter()
            .filter_map(|clash| clash.other_than(who))
            .collect();
        Some(Self {
            name: screen.name(who),
            claim: look(history.claim(who)?),
            reports: history
                .story(who)
                .map(|(day, told)| (day, told.sentence(who, screen.viewer())))
                .collect(),
            fate: history.fate(who).map(|fate| {
                fate_words(fate) + if fate.exit == Exit::Attacked { ", so Town." } else { "." }
            }),
            dispute: (!rivals.is_empty())
                .then(|| format!("Clashes with {}.", screen.viewer().objects(rivals, "and"))),
        })
    }

    /// For a screen reader.
    pub fn text(&self) -> String {
        let reports = self.reports.iter().map(|(night, text)| format!("Night {night}: {text}"));
        let lines: Vec<_> = reports.chain(self.fate.clone()).chain(self.dispute.clone()).collect();
        format!(
            "{}: {}. {} {}",
            self.name,
            self.claim.name,
            self.claim.description,
            lines.join(" ")
        )
    }
}

pub fn fate_words(Fate { round, exit }: Fate) -> String {
    match exit {
        Exit::Attacked => format!("Attacked on night {round}"),
        Exit::Shot => format!("Shot on night {round}"),
        Exit::VotedOut => format!("Voted out on day {round}"),
    }
}
