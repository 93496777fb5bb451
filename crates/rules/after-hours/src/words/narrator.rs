//! Turns one seat's events into lines.

use club::{Blanks, Time, Viewer, sentence};
use game_core::{BySeat, Seat, Seats};

use super::script::parts;
use super::speech;
use super::voice::{Utterance, Voices};
use super::whispers;
use super::{Line, LineKind};
use crate::{
    Attack, Dawn, Evidence, Hand, History, News, Plan, Reversal, Role, Seen, Setup, Side, Speech,
    Statement, Vote,
};

/// How many seats that change their minds in silence say why, before the player next speaks.
const EXPLANATIONS: usize = 2;

/// Its words follow from the events alone, so a reloaded match reads the same.
#[derive(Clone, Debug)]
pub struct Narrator {
    viewer: Viewer,
    history: History,
    hand: Option<Hand>,
    voices: Voices,
    hushed: Voices,
    /// How many of [`EXPLANATIONS`] have been given.
    explained: usize,
    lines: Vec<Line>,
}

impl Default for Narrator {
    fn default() -> Self {
        let setup = Setup::default();
        Self {
            viewer: Viewer::PLAYER,
            history: History::new(setup.players(), setup.deck(), setup.company.roster),
            hand: None,
            voices: Voices::default(),
            hushed: Voices::default(),
            explained: 0,
            lines: Vec::new(),
        }
    }
}

impl Narrator {
    /// The lines for the next event. It must be given every event, in order.
    pub fn tell(&mut self, event: &Seen) -> Vec<Line> {
        match *event {
            Seen::Dealt { players, deck, hand, viewer } => {
                let history = History::new(players, deck, viewer.roster);
                let blanks =
                    viewer.blanks().number("players", players).number("mafia", deck.mafia());
                let blanks = blanks.number("day", history.last_day());
                *self = Self { viewer, history, hand: Some(hand), ..Self::default() };
                self.narrate(LineKind::Start, Seats::NONE, "start", blanks);
            }
            Seen::Dawn { dawn, finding, deeds } => {
                self.history.record_dawn(dawn);
                self.dawn(dawn);
                let own = finding.zip(self.viewer.seat);
                let own = own.map(|(report, seat)| sentence(&report.clause(seat, self.viewer)));
                let deeds =
                    deeds.zip(self.hand).map(|(it, hand)| it.sentences(hand.team, self.viewer));
                let note = own.or(deeds);
                let about = finding.map_or(Seats::NONE, |report| report.named());
                self.lines.extend(note.map(|note| Line::new(LineKind::Note, note).about(about)));
            }
            Seen::Whispered(whisper) => {
                self.lines.push(whispers::request(whisper, self.viewer));
                self.whisper(&whispers::answer(whisper, self.viewer));
            }
            Seen::News(news @ News::Said(speech)) => {
                self.speech(speech);
                self.history.record(&news);
            }
            Seen::News(news) => {
                self.history.record(&news);
                self.news(news);
            }
        }
        let dated = |line: Line| {
            let is_night = matches!(
                line.kind,
                LineKind::Start | LineKind::Night | LineKind::Note | LineKind::Whisper
            );
            line.at(if is_night { Time::Night } else { Time::Day }, self.history.round.max(1))
        };
        self.lines.drain(..).map(dated).collect()
    }

    /// The very words that the player's `statement` would have, which must be legal.
    pub fn preview(history: &History, statement: Statement) -> String {
        let viewer = Viewer::at(Seat::PLAYER, history.roster);
        let speech = Evidence::new(history).speech(Seat::PLAYER, statement).expect("it is legal");
        Voices::default().say(&speech::statement(history, speech, viewer), viewer)
    }

    /// A change of mind comes with its cause, and may then be all that a silent seat says.
    fn speech(&mut self, speech: Speech) {
        let (history, viewer, statement) = (&self.history, self.viewer, speech.statement);
        let is_players = speech.speaker == Seat::PLAYER;
        let reversal = Reversal::in_speech(history, speech).filter(|it| match statement {
            _ if is_players => false,
            Statement::Accuse(..) => true,
            Statement::Lean(_) if speech::is_evident(it.cause) => false,
            Statement::Lean(_) => self.explained < EXPLANATIONS || it.dropped == Seat::PLAYER,
            _ => false,
        });
        let utterances = match reversal {
            Some(reversal) => speech::change_of_mind(history, reversal, statement, viewer),
            None if statement.is_silent() => return,
            None => vec![speech::statement(history, speech, viewer)],
        };
        self.explained =
            if is_players { 0 } else { self.explained + usize::from(reversal.is_some()) };
        let words: Vec<_> = utterances.iter().map(|it| self.voices.say(it, viewer)).collect();
        let Some(Utterance { about, gist, .. }) = utterances.into_iter().next_back() else {
            return;
        };
        let line = Line::new(LineKind::Talk(statement), words.join(" "));
        self.lines.push(line.said_by(speech.speaker, gist).about(Seats::only(about)));
    }

    fn news(&mut self, news: News) {
        match news {
            News::NightFell => {
                let topic =
                    if self.history.attack_is_due() { "night-of-attack" } else { "night-of-peace" };
                let blanks = self.viewer.blanks().number("night", self.history.round);
                self.narrate(LineKind::Night, Seats::NONE, topic, blanks);
                self.explained = 0;
                let plans = self.hand.map(|hand| Plan::all(&self.history, &hand, &[]));
                let present = self.history.present;
                for plan in plans.into_iter().flatten().filter(|it| present.contains(it.partner)) {
                    self.whisper(&whispers::plan(plan, self.history.round, self.viewer));
                }
            }
            News::Claimed { claims } => self.claims(&claims),
            News::Reported { seat, report } => {
                let utterance = speech::report(&self.history, seat, report, self.viewer);
                self.voice(LineKind::Report, report.named(), utterance);
            }
            News::LastCall => {
                let caught = self.last_out();
                let topic = if caught.is_some() { "last-call-again" } else { "last-call" };
                self.announce(LineKind::LastCall, caught, topic);
            }
            News::DiscussionOpened { trusting } if self.history.is_last_day() => {
                self.trust(trusting);
            }
            News::DiscussionOpened { .. } | News::Said(_) | News::VotingOpened => {}
            News::Voted(vote) => self.vote(&vote),
            News::Won { side, roles } => self.win(side, &roles),
        }
    }

    /// The seat that Last Call has just taken.
    fn last_out(&self) -> Option<Seat> {
        self.history.today().filter(|_| self.history.is_last_day())?.votes.last()?.out
    }

    fn dawn(&mut self, dawn: Dawn) {
        match dawn.attack {
            Attack::None if dawn.shot.is_some() => {}
            Attack::None => self.announce(LineKind::Quiet, None, "quiet"),
            Attack::Saved => self.announce(LineKind::Save, None, "saved"),
            Attack::Took(seat) => {
                self.announce(LineKind::Loss, Some(seat), "taken");
                self.remark(seat, "attacked", "Is out");
            }
        }
        if dawn.shot.is_some() {
            self.announce(LineKind::Loss, dawn.shot, "was-shot");
        }
    }

    fn claims(&mut self, claims: &BySeat<Role>) {
        claims.iter().for_each(|&role| self.voices.stir(role as usize));
        let entry =
            |(seat, role): (_, Role)| format!("{}: {}.", self.viewer.name(seat), role.name());
        let listed = claims.entries().map(entry).collect::<Vec<_>>().join(" ");
        self.narrate(
            LineKind::Claims,
            Seats::NONE,
            "claims",
            self.viewer.blanks().with("claims", listed),
        );
        let plain = claims.seats_where(|role| role == Role::Townsperson);
        if let Some(seat) = plain.without(Seat::PLAYER).first() {
            self.remark(seat, Role::Townsperson.id(), "Claims Townsperson");
        }
    }

    fn trust(&mut self, trusting: Seats) {
        let topic = match trusting.len() + 1 {
            1 => "none-follow",
            voices if voices == self.history.seats.len() => "all-follow",
            voices if voices * 2 > self.history.seats.len() => "most-follow",
            _ => "few-follow",
        };
        let blanks =
            self.viewer.about(Seat::PLAYER).with("who", self.viewer.subjects(trusting, "and"));
        let reversals = trusting.iter().filter_map(|seat| Reversal::in_trust(&self.history, seat));
        for reversal in reversals.take(EXPLANATIONS).collect::<Vec<_>>() {
            let utterance = speech::reversal(&self.history, reversal, self.viewer);
            self.voice(LineKind::Remark, Seats::only(reversal.dropped), utterance);
        }
        self.narrate(LineKind::LastCall, trusting, topic, blanks);
    }

    fn vote(&mut self, vote: &Vote) {
        let ballots = self.viewer.ballots(|seat| vote.voters_for(seat));
        self.lines.push(Line::new(LineKind::Ballots, ballots));
        let Some(seat) = vote.out else {
            let blanks =
                self.viewer.blanks().with("who", self.viewer.subjects(vote.finalists, "and"));
            return self.narrate(LineKind::Verdict, vote.finalists, "runoff", blanks);
        };
        let is_tie = vote.voters_for(seat).len() * 2 == vote.votes.len();
        if self.history.is_last_day() {
            let topic = if is_tie { "last-out-on-a-tie" } else { "last-out" };
            self.announce(LineKind::Verdict, vote.out, topic);
        } else {
            self.announce(LineKind::Verdict, vote.out, if is_tie { "out-on-a-tie" } else { "out" });
            self.remark(seat, "voted-out", "Is out");
        }
    }

    fn win(&mut self, side: Side, roles: &BySeat<Role>) {
        let mafia = roles.seats_where(|role| role.side() == Side::Mafia);
        let (topic, blanks) = match (side, self.last_out()) {
            (Side::Town, _) => ("town-wins", self.viewer.blanks()),
            (Side::Mafia, Some(seat)) if !mafia.contains(seat) => {
                ("took-town", self.viewer.about(seat).with("role", roles[seat].with_article()))
            }
            (Side::Mafia, _) => ("no-town-left", self.viewer.blanks()),
        };
        self.narrate(LineKind::Win, mafia, topic, blanks);
        for seat in mafia.without(Seat::PLAYER) {
            let gist = format!("Was {}", roles[seat].with_article());
            let confession = Utterance::new(seat, roles[seat].id(), gist);
            self.voice(LineKind::Confession, Seats::only(seat), confession);
        }
    }

    /// Nobody speaks for the player.
    fn remark(&mut self, seat: Seat, topic: &'static str, gist: &str) {
        if seat != Seat::PLAYER {
            self.voice(LineKind::Remark, Seats::only(seat), Utterance::new(seat, topic, gist));
        }
    }

    fn voice(&mut self, kind: LineKind, about: Seats, utterance: Utterance) {
        let line = Line::new(kind, self.voices.say(&utterance, self.viewer));
        self.lines.push(line.said_by(utterance.speaker, utterance.gist).about(about));
    }

    /// Whispers have voices of their own, so that no public wording depends on a secret.
    fn whisper(&mut self, utterance: &Utterance) {
        let line = Line::new(LineKind::Whisper, self.hushed.say(utterance, self.viewer));
        self.lines.push(line.said_by(utterance.speaker, &utterance.gist));
    }

    /// Narrates a topic that names at most one seat, and nothing else.
    fn announce(&mut self, kind: LineKind, seat: Option<Seat>, topic: &str) {
        let blanks = self.viewer.about(seat.unwrap_or_default());
        self.narrate(kind, seat.into_iter().collect(), topic, blanks);
    }

    fn narrate(&mut self, kind: LineKind, about: Seats, topic: &str, blanks: Blanks) {
        let (headline, detail) = parts(topic);
        self.lines.push(blanks.line(kind, headline).detail(blanks.fill(detail)).about(about));
    }
}
