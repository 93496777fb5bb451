//! Turns one seat's events into lines.

use club::{Phrasebook, Roster, Time, Viewer};
use game_core::{Seat, Seats};

use super::speech;
use super::topic::Topic;
use super::whispers::Whispers;
use crate::{
    Death, History, Line, LineKind, Note, Reply, Role, Seen, Setup, Side, Speech, Statement,
    Whisper,
};

/// Its words follow from the events alone, so a reloaded match reads the same.
#[derive(Clone, Debug)]
pub struct Narrator {
    viewer: Viewer,
    history: History,
    phrasebook: Phrasebook,
    whispers: Whispers,
}

impl Default for Narrator {
    fn default() -> Self {
        Self {
            viewer: Viewer::PLAYER,
            history: History::new(Setup::default().players(), Roster::REGULARS),
            phrasebook: Phrasebook::default(),
            whispers: Whispers::default(),
        }
    }
}

impl Narrator {
    /// The lines for the next event. It must be given every event, in order.
    pub fn tell(&mut self, event: &Seen) -> Vec<Line> {
        let is_night =
            matches!(event, Seen::Dealt { .. } | Seen::NightFell | Seen::Whispered { .. });
        let time = if is_night { Time::Night } else { Time::Day };
        self.lines(event).into_iter().map(|line| line.at(time, self.history.round())).collect()
    }

    /// The very sentence that the log would get if the player said `statement` now.
    pub fn preview(&self, statement: Statement) -> String {
        let speech = Speech { day: self.history.round(), speaker: Seat::PLAYER, statement };
        self.clone().talk(speech).headline
    }

    /// The same, for a whisper.
    pub fn preview_whisper(&self, whisper: Whisper) -> String {
        self.whispers.clone().hear(Seat::PLAYER, whisper, &self.history).swap_remove(0).headline
    }

    fn lines(&mut self, event: &Seen) -> Vec<Line> {
        match *event {
            Seen::Dealt { players, role, allies, viewer } => {
                let own = viewer.seat.filter(|_| role.side() == Side::Mafia);
                *self = Self {
                    viewer,
                    history: History::new(players, viewer.roster),
                    whispers: Whispers::among(allies | own.into_iter().collect(), viewer),
                    phrasebook: Phrasebook::default(),
                };
                self.phrasebook.stir(players);
                let mafia = Role::Mafia.count(players);
                let are = if mafia == 1 { "is" } else { "are" };
                let seating = format!("{players} take their seats, and {mafia} {are} Mafia.");
                vec![Line::new(LineKind::Start, "The match begins.").detail(seating)]
            }
            Seen::NightFell => self.nightfall(),
            Seen::Whispered { seat, whisper } => self.whispers.hear(seat, whisper, &self.history),
            Seen::Dawn { death, note } => self.dawn(death, note),
            Seen::DiscussionOpened => Vec::new(),
            Seen::Said(speech) => vec![self.talk(speech)],
            Seen::VotingOpened => self.whispers.excuses(&self.history, true),
            Seen::Voted { vote, death } => {
                self.history.record_vote(vote);
                let ballots = self.viewer.ballots(|seat| vote.voters_for(seat));
                let tie = Line::new(LineKind::Verdict(None), "The vote was tied.");
                let verdict = match death {
                    Some(death) => self.bury(death, Time::Day),
                    None => vec![tie.detail("Nobody was eliminated.")],
                };
                [vec![Line::new(LineKind::Ballots, ballots)], verdict].concat()
            }
            Seen::Won { side, .. } => {
                let headline = format!("{} wins.", side.name());
                vec![Line::new(LineKind::Win, headline).detail(side.victory())]
            }
        }
    }

    fn nightfall(&mut self) -> Vec<Line> {
        if !self.history.votes().is_empty() {
            self.history.begin_next_round();
        }
        let text = format!("Night {} falls on the table.", self.history.round());
        [vec![Line::new(LineKind::Night, text)], self.whispers.proposals(&self.history)].concat()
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
                let save = Line::new(LineKind::Save, "Nobody died.");
                vec![save.detail("The Doctor blocked the Mafia’s attack.")]
            }
        };
        lines.extend(note.map(|note| Line::new(LineKind::Note, note.text(self.viewer))));
        if self.history.victor().is_none() {
            lines.extend(self.whispers.excuses(&self.history, false));
        }
        lines
    }

    fn talk(&mut self, speech: Speech) -> Line {
        let topic = Topic::of(speech, &self.history);
        let text = speech::word(speech, &topic, self.viewer, &self.history, &mut self.phrasebook);
        self.history.record_speech(speech);
        let gist = topic.reply.and_then(Reply::gist);
        Line::new(LineKind::Talk { speech, reply: topic.reply }, text)
            .said_by(speech.speaker, gist.map_or_else(|| speech.gist(self.viewer), str::to_owned))
            .about(speech.statement.subject().into_iter().collect())
    }

    /// Records an elimination and announces it. Nobody speaks for the player, so they have no last words.
    fn bury(&mut self, death: Death, time: Time) -> Vec<Line> {
        let Death { seat, role } = death;
        self.phrasebook.stir(seat.index() * Role::ALL.len() + role as usize);
        let blanks = self.viewer.about(seat).with("role", role.name());
        let news = match time {
            Time::Night => blanks.line(LineKind::Death(role), "{T} {was} killed in the night."),
            Time::Day => blanks.line(LineKind::Verdict(Some(role)), "{T} {was} voted out."),
        };
        let mut lines = vec![news.detail(blanks.fill("{their} role was {role}."))];
        if seat != Seat::PLAYER {
            let words =
                speech::last_words(death, time, self.viewer, &self.history, &mut self.phrasebook);
            lines.push(Line::new(LineKind::LastWords, words).said_by(seat, "Last words"));
        }
        self.history.record_death(death, time);
        lines.into_iter().map(|line| line.about(Seats::only(seat))).collect()
    }
}
