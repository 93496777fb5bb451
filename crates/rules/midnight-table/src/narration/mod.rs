//! Words for what happens, shared by the page and by transcripts.

mod context;
pub(crate) mod facts;
pub(crate) mod grammar;
mod line;
mod notes;
pub(crate) mod phrasebook;
mod speech;
mod topic;
mod transcript;
mod whispers;

use game_core::{Seat, Seats};
pub use line::{Line, LineKind, Reply, When};
pub(crate) use transcript::transcript;

use self::grammar::Blanks;
use self::phrasebook::Phrasebook;
use self::topic::Topic;
use self::whispers::{Whispered, Whispers};
use crate::{
    Death, History, Note, Role, Seen, Setup, Side, Speech, Statement, Time, Vote, Whisper,
};

/// Turns the player's events into lines. Its words follow from those events alone, so a reloaded
/// match reads the same.
#[derive(Clone, Debug)]
pub struct Narrator {
    history: History,
    phrasebook: Phrasebook,
    whispers: Whispers,
}

impl Default for Narrator {
    fn default() -> Self {
        Self {
            history: History::new(Setup::default().players()),
            phrasebook: Phrasebook::default(),
            whispers: Whispers::default(),
        }
    }
}

impl Narrator {
    /// The lines for the next event. It must be given every event, in order.
    pub fn tell(&mut self, event: &Seen) -> Vec<Line> {
        match *event {
            Seen::Dealt { players, role, allies } => {
                let mafia = if role.side() == Side::Mafia {
                    allies.with(Seat::PLAYER)
                } else {
                    Seats::NONE
                };
                *self = Self {
                    history: History::new(players),
                    whispers: Whispers::among(mafia),
                    ..Self::default()
                };
                self.phrasebook.stir(players);
                let mafia = Role::Mafia.count(players);
                let are = if mafia == 1 { "is" } else { "are" };
                let seating = format!("{players} take their seats, and {mafia} {are} Mafia.");
                vec![self.line(LineKind::Start, "The match begins.", &seating)]
            }
            Seen::NightFell => self.nightfall(),
            Seen::Whispered { seat, whisper } => {
                let heard = self.whispers.hear(seat, whisper, &self.history);
                self.whispered(heard, Time::Night)
            }
            Seen::Dawn { death, note } => self.dawn(death, note),
            Seen::DiscussionOpened => Vec::new(),
            Seen::Said(speech) => vec![self.talk(speech)],
            Seen::VotingOpened => {
                let excuses = self.whispers.excuses(&self.history, true);
                self.whispered(excuses, Time::Day)
            }
            Seen::Voted { vote, death } => {
                self.history.record_vote(vote);
                let mut lines = vec![self.line(LineKind::Ballots, ballots(&vote), "")];
                match death {
                    Some(death) => lines.extend(self.bury(death, Time::Day)),
                    None => lines.push(self.line(
                        LineKind::Verdict,
                        "The vote was tied.",
                        "Nobody was eliminated.",
                    )),
                }
                lines
            }
            Seen::Won { side, .. } => {
                vec![self.line(LineKind::Win, format!("{} wins.", side.name()), side.victory())]
            }
        }
    }

    /// The very sentence that the log would get if the player said `statement` now.
    pub fn preview(&self, statement: Statement) -> String {
        self.clone()
            .talk(Speech { day: self.history.round(), speaker: Seat::PLAYER, statement })
            .text
    }

    /// The same, for a whisper.
    pub fn preview_whisper(&self, whisper: Whisper) -> String {
        self.whispers.clone().hear(Seat::PLAYER, whisper, &self.history).swap_remove(0).text
    }

    fn line(&self, kind: LineKind, headline: impl Into<String>, detail: &str) -> Line {
        let is_night = matches!(kind, LineKind::Start | LineKind::Night);
        let time = if is_night { Time::Night } else { Time::Day };
        Line::new(kind, When { time, round: self.history.round() }, headline.into(), detail)
    }

    fn nightfall(&mut self) -> Vec<Line> {
        if !self.history.votes().is_empty() {
            self.history.begin_next_round();
        }
        let text = format!("Night {} falls on the table.", self.history.round());
        let proposals = self.whispers.proposals(&self.history);
        [vec![self.line(LineKind::Night, text, "")], self.whispered(proposals, Time::Night)]
            .concat()
    }

    fn dawn(&mut self, death: Option<Death>, note: Option<Note>) -> Vec<Line> {
        self.whispers.plan.end_night();
        let mut lines = match death {
            Some(death) => self.bury(death, Time::Night),
            None => {
                self.history.record_save();
                if let Some(Note::Attacked { chosen, .. }) = note {
                    self.whispers.saved = self.whispers.saved.with(chosen);
                }
                vec![self.line(
                    LineKind::Save,
                    "Nobody died.",
                    "The Doctor blocked the Mafia’s attack.",
                )]
            }
        };
        lines.extend(note.map(|note| self.line(LineKind::Note, note.text(), "")));
        if self.history.victor().is_none() {
            let excuses = self.whispers.excuses(&self.history, false);
            lines.extend(self.whispered(excuses, Time::Day));
        }
        lines
    }

    fn talk(&mut self, speech: Speech) -> Line {
        let topic = Topic::of(speech, &self.history);
        let text = speech::word(speech, &topic, &self.history, &mut self.phrasebook);
        self.history.record_speech(speech);
        Line {
            speaker: Some(speech.speaker),
            subject: speech.statement.subject(),
            role: speech.statement.claimed(),
            speech: Some(speech),
            gist: topic.reply.and_then(Reply::gist).map_or_else(|| speech.gist(), str::to_owned),
            reply: topic.reply,
            ..self.line(LineKind::Talk, text, "")
        }
    }

    fn whispered(&self, whispers: Vec<Whispered>, time: Time) -> Vec<Line> {
        let line = |Whispered { speaker, text, gist, about }| Line {
            speaker: Some(speaker),
            subject: Whisper::subject(about),
            gist: str::to_owned(gist),
            when: When { time, round: self.history.round() },
            ..self.line(LineKind::Whisper, text, "")
        };
        whispers.into_iter().map(line).collect()
    }

    /// Records an elimination and announces it. Nobody speaks for the player, so they have no last words.
    fn bury(&mut self, death: Death, time: Time) -> Vec<Line> {
        let Death { seat, role } = death;
        self.phrasebook.stir(seat.index() * Role::ALL.len() + role as usize);
        let (kind, headline) = match time {
            Time::Night => (LineKind::Death, "{T} {was} killed in the night."),
            Time::Day => (LineKind::Verdict, "{T} {was} voted out."),
        };
        let blanks = Blanks { role: role.name(), ..Blanks::about(seat) };
        let mut lines =
            vec![self.line(kind, blanks.fill(headline), &blanks.fill("{their} role was {role}."))];
        if seat != Seat::PLAYER {
            let words = speech::last_words(death, time, &self.history, &mut self.phrasebook);
            let line = self.line(LineKind::LastWords, words, "");
            lines.push(Line { speaker: Some(seat), gist: "Last words".to_owned(), ..line });
        }
        self.history.record_death(death, time);
        lines
            .into_iter()
            .map(|line| Line { subject: Some(seat), role: Some(role), ..line })
            .collect()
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
