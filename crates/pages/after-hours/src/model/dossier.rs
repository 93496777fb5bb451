//! What a tap on a seat opens: all that it has told the table.

use after_hours::{Evidence, Exit, Fact, Fate, Light};
use game_core::Seats;
use mafia_table::display::RoleLook;

use super::chit::Chit;
use super::look::look;
use super::picker::inspected;
use super::screen::{Screen, Topic};

#[derive(Clone, Debug, PartialEq)]
pub struct Dossier {
    pub name: &'static str,
    pub claim: RoleLook,
    /// Oldest first.
    pub reports: Vec<Chit>,
    pub fate: Option<String>,
    /// The seats whose stories clash with it, as a sentence.
    pub dispute: Option<String>,
    /// That it is warm or cold, and why.
    pub feeling: Option<String>,
}

impl Dossier {
    /// The one that is open.
    pub fn on(screen: &Screen, lights: &[(Fact, Light)]) -> Option<Self> {
        let who = inspected(screen)
            .filter(|_| matches!(screen.selection.topic, None | Some(Topic::Argue(_))))?;
        let history = &screen.view.history;
        let rivals: Seats = Evidence::new(history)
            .clashes()
            .iter()
            .filter_map(|clash| clash.other_than(who))
            .collect();
        Some(Self {
            name: screen.name(who),
            claim: look(history.claim(who)?),
            reports: Chit::all(screen, lights, who),
            fate: history.fate(who).map(|fate| {
                fate_words(fate) + if fate.exit == Exit::Attacked { ", so Town." } else { "." }
            }),
            feeling: screen.feeling(who).map(|feeling| feeling.text()),
            dispute: (!rivals.is_empty())
                .then(|| format!("Clashes with {}.", screen.viewer().objects(rivals, "and"))),
        })
    }

    /// For a screen reader.
    pub fn text(&self) -> String {
        let reports = self.reports.iter().map(|it| format!("Night {}: {}.", it.day, it.text));
        let rest = [&self.fate, &self.dispute, &self.feeling].into_iter().flatten().cloned();
        let lines: Vec<_> = reports.chain(rest).collect();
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
