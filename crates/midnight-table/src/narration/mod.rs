//! Words for what happens, shared by the page and by transcripts.

pub(crate) mod grammar;
mod line;
mod notes;
pub(crate) mod phrasebook;
mod speech;
mod transcript;

pub use line::{Line, LineKind, Reply, When};
use table::Seat;
pub(crate) use transcript::transcript;

use self::grammar::Blanks;
use self::phrasebook::Phrasebook;
use crate::{Death, History, Role, Seen, Setup, Time, Vote};

/// Turns the player's events into lines. Its words follow from those events alone, so a reloaded
/// match reads the same.
#[derive(Clone, Debug)]
pub struct Narrator {
    history: History,
    phrasebook: Phrasebook,
}

impl Default for Narrator {
    fn default() -> Self {
        Self {
            history: History::new(Setup::default().players()),
            phrasebook: Phrasebook::default(),
        }
    }
}

impl Narrator {
    /// The lines for the next event. It must be given every event, in order.
    pub fn tell(&mut self, event: &Seen) -> Vec<Line> {
        match *event {
            Seen::Dealt { players, .. } => {
                *self = Self { history: History::new(players), ..Self::default() };
                let mafia = Role::Mafia.count(players);
                let are = if mafia == 1 { "is" } else { "are" };
                let seating = format!("{players} take their seats, and {mafia} {are} Mafia.");
                vec![self.line(LineKind::Start, "The match begins.", &seating)]
            }
            Seen::NightFell => {
                if !self.history.votes().is_empty() {
                    self.history.begin_next_round();
                }
                let text = format!("Night {} falls on the table.", self.history.round());
                vec![self.line(LineKind::Night, text, "")]
            }
            Seen::Dawn { death, note } => {
                let mut lines = vec![match death {
                    Some(death) => self.bury(death, Time::Night),
                    None => self.line(
                        LineKind::Save,
                        "Nobody died.",
                        "The Doctor blocked the Mafia’s attack.",
                    ),
                }];
                lines.extend(note.map(|note| self.line(LineKind::Note, note.text(), "")));
                lines
            }
            Seen::DiscussionOpened | Seen::VotingOpened => Vec::new(),
            Seen::Said(speech) => {
                let text = speech::word(speech, &self.history, &mut self.phrasebook);
                self.history.record_speech(speech);
                vec![Line {
                    speaker: Some(speech.speaker),
                    subject: speech.statement.subject(),
                    role: speech.statement.claimed(),
                    speech: Some(speech),
                    gist: speech.gist(),
                    ..self.line(LineKind::Talk, text, "")
                }]
            }
            Seen::Voted { vote, death } => {
                self.history.record_vote(vote);
                let verdict = match death {
                    Some(death) => self.bury(death, Time::Day),
                    None => {
                        self.line(LineKind::Verdict, "The vote was tied.", "Nobody was eliminated.")
                    }
                };
                vec![self.line(LineKind::Ballots, ballots(&vote), ""), verdict]
            }
            Seen::Won { side, .. } => {
                vec![self.line(LineKind::Win, format!("{} wins.", side.name()), side.victory())]
            }
        }
    }

    fn line(&self, kind: LineKind, headline: impl Into<String>, detail: &str) -> Line {
        let is_night = matches!(kind, LineKind::Start | LineKind::Night);
        let time = if is_night { Time::Night } else { Time::Day };
        Line::new(kind, When { time, round: self.history.round() }, headline.into(), detail)
    }

    /// Records an elimination, and announces it.
    fn bury(&mut self, death: Death, time: Time) -> Line {
        let Death { seat, role } = death;
        self.history.record_death(death, time);
        self.phrasebook.stir(seat.index() * Role::ALL.len() + role as usize);
        let (kind, headline) = match time {
            Time::Night => (LineKind::Death, "{T} {was} killed in the night."),
            Time::Day => (LineKind::Verdict, "{T} {was} voted out."),
        };
        let blanks = Blanks { role: role.name(), ..Blanks::about(seat) };
        let line = self.line(kind, blanks.fill(headline), &blanks.fill("{their} role was {role}."));
        Line { subject: Some(seat), role: Some(role), ..line }
    }
}

/// "Avery and Drew voted for Blair. Blair voted for you.", from the most votes down.
fn ballots(vote: &Vote) -> String {
    let mut sentences = Vec::new();
    for count in (1..Seat::LIMIT).rev() {
        for (seat, _) in vote.ballots.entries().filter(|&(s, _)| vote.voters_for(s).len() == count)
        {
            let voters = grammar::list(vote.voters_for(seat));
            sentences.push(Blanks::about(seat).fill(&format!("{voters} voted for {{t}}.")));
        }
    }
    sentences.join(" ")
}
