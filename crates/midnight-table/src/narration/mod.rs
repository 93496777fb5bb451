//! Words for what happens, shared by the page and by transcripts.

mod grammar;
mod notes;
mod phrasebook;
mod speech;
mod transcript;

use std::fmt;

use table::Seat;
pub(crate) use transcript::transcript;

use self::grammar::Blanks;
use self::phrasebook::Phrasebook;
use crate::{Death, History, Role, Seen, Setup, Time, Vote, name};

/// One entry of the Table talk log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub kind: LineKind,
    /// Who says it, for [`LineKind::Talk`]. The text doesn't name them.
    pub speaker: Option<Seat>,
    pub text: String,
    pub when: When,
}

impl Line {
    /// The first sentence and the rest: "Finch was voted out." and "Their role was Doctor."
    pub fn headline_and_detail(&self) -> (&str, &str) {
        let (headline, detail) =
            self.text.split_at(self.text.find(". ").map_or(self.text.len(), |end| end + 1));
        (headline, detail.trim_start())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Start,
    Night,
    Death,
    Save,
    /// For the listening seat's eyes only.
    Note,
    Talk,
    /// Who voted for whom, in one line.
    Ballots,
    /// Who was voted out, or that the vote was tied.
    Verdict,
    Win,
}

/// It displays as "Night 2" or "Day 2".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct When {
    pub time: Time,
    pub round: u32,
}

impl fmt::Display for When {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let time = if self.time == Time::Night { "Night" } else { "Day" };
        write!(f, "{time} {}", self.round)
    }
}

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
        let mut lines = Vec::new();
        let mut add = |kind, text| lines.push((kind, text));
        let (mut time, mut speaker) = (Time::Day, None);
        match *event {
            Seen::Dealt { players, .. } => {
                *self = Self { history: History::new(players), ..Self::default() };
                let mafia = Role::Mafia.count(players);
                let are = if mafia == 1 { "is" } else { "are" };
                time = Time::Night;
                add(
                    LineKind::Start,
                    format!(
                        "The match begins. {players} take their seats, and {mafia} {are} Mafia."
                    ),
                );
            }
            Seen::NightFell => {
                if !self.history.votes().is_empty() {
                    self.history.begin_next_round();
                }
                time = Time::Night;
                add(LineKind::Night, format!("Night {} falls on the table.", self.history.round()));
            }
            Seen::Dawn { death, note } => {
                add(if death.is_some() { LineKind::Death } else { LineKind::Save }, dawn(death));
                note.into_iter().for_each(|note| add(LineKind::Note, note.text()));
                self.bury(death, Time::Night);
            }
            Seen::DiscussionOpened | Seen::VotingOpened => {}
            Seen::Said(speech) => {
                speaker = Some(speech.speaker);
                add(LineKind::Talk, speech::word(speech, &self.history, &mut self.phrasebook));
                self.history.record_speech(speech);
            }
            Seen::Voted { vote, death } => {
                add(LineKind::Ballots, ballots(&vote));
                add(LineKind::Verdict, verdict(death));
                self.history.record_vote(vote);
                self.bury(death, Time::Day);
            }
            Seen::Won { side, .. } => {
                add(LineKind::Win, format!("{} wins. {}", side.name(), side.victory()));
            }
        }
        let when = When { time, round: self.history.round() };
        lines.into_iter().map(|(kind, text)| Line { kind, speaker, text, when }).collect()
    }

    fn bury(&mut self, death: Option<Death>, time: Time) {
        if let Some(death) = death {
            self.history.record_death(death, time);
            self.phrasebook.stir(death.seat.index() * Role::ALL.len() + death.role as usize);
        }
    }
}

fn dawn(death: Option<Death>) -> String {
    death.map_or_else(
        || "Nobody died. The Doctor blocked the Mafia’s attack.".to_owned(),
        |death| obituary(death, "killed in the night"),
    )
}

fn verdict(death: Option<Death>) -> String {
    death.map_or_else(
        || "The vote was tied. Nobody was eliminated.".to_owned(),
        |death| obituary(death, "voted out"),
    )
}

fn obituary(Death { seat, role }: Death, how: &str) -> String {
    let (was, their) = if seat == Seat::PLAYER { ("were", "Your") } else { ("was", "Their") };
    format!("{} {was} {how}. {their} role was {}.", name(seat), role.name())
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
