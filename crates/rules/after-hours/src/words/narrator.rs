//! Turns the player's events into lines.

use game_core::{BySeat, Seat, Seats};
use midnight_table::words::Phrasebook;
use midnight_table::{Time, When, name};

use super::names::{Names, capitalised};
use super::speech::Utterance;
use super::{Line, LineKind};
use crate::{
    Attack, Dawn, HOST, History, News, Role, Seen, Setup, Side, Speech, Statement, Team, Vote,
};

const NAMES: Names = Names::TABLE;

/// Its words follow from the events alone, so a reloaded match reads the same.
#[derive(Clone, Debug)]
pub struct Narrator {
    history: History,
    team: Team,
    phrasebook: Phrasebook,
    lines: Vec<Line>,
}

impl Default for Narrator {
    fn default() -> Self {
        let setup = Setup::default();
        let history = History::new(setup.players(), setup.deck());
        Self {
            history,
            team: Team::default(),
            phrasebook: Phrasebook::default(),
            lines: Vec::new(),
        }
    }
}

impl Narrator {
    /// The lines for the next event. It must be given every event, in order.
    pub fn tell(&mut self, event: &Seen) -> Vec<Line> {
        match *event {
            Seen::Dealt { players, deck, hand } => {
                *self = Self {
                    history: History::new(players, deck),
                    team: hand.team,
                    ..Self::default()
                };
                let detail = format!(
                    "{players} seats, {} of them Mafia. Last Call is on day {}.",
                    deck.mafia(),
                    self.history.last_day()
                );
                self.narrate(LineKind::Start, Seats::NONE, "The doors are locked.", &detail);
            }
            Seen::Dawn { dawn, finding, deeds } => {
                self.history.record_dawn(dawn);
                self.dawn(dawn);
                let own = finding.map(|report| format!("{}.", report.clause(Seat::PLAYER, NAMES)));
                if let Some(note) = own.or(deeds.map(|deeds| deeds.sentences(self.team, NAMES))) {
                    self.narrate(
                        LineKind::Note,
                        finding.map_or(Seats::NONE, |report| report.named()),
                        &note,
                        "",
                    );
                }
            }
            Seen::News(News::Said(speech)) => {
                if !matches!(speech.statement, Statement::Lean(_)) {
                    let utterance = Utterance::speech(&self.history, speech);
                    self.voice(
                        LineKind::Talk(speech.statement),
                        Seats::only(utterance.seat),
                        utterance,
                    );
                }
                self.history.record(&News::Said(speech));
            }
            Seen::News(news) => {
                self.history.record(&news);
                self.news(news);
            }
        }
        std::mem::take(&mut self.lines)
    }

    /// The very words that the player's `statement` would have, which must be legal.
    pub fn preview(history: &History, statement: Statement) -> String {
        Utterance::speech(history, Speech { speaker: Seat::PLAYER, statement })
            .words(&mut Phrasebook::default())
    }

    fn news(&mut self, news: News) {
        match news {
            News::NightFell => {
                let detail = if self.history.attack_is_due() {
                    "The Mafia will attack."
                } else {
                    "There will be no attack."
                };
                self.narrate(
                    LineKind::Night,
                    Seats::NONE,
                    &format!("Night {} falls.", self.history.round),
                    detail,
                );
            }
            News::Claimed { claims } => self.claims(&claims),
            News::Reported { seat, report } => {
                self.voice(
                    LineKind::Report,
                    report.named(),
                    Utterance::report(&self.history, seat, report),
                );
            }
            News::LastCall if self.history.caught().is_empty() => {
                let detail = "The table votes until the last Mafia is out. One Town seat, and the Mafia win.";
                self.narrate(LineKind::LastCall, Seats::NONE, "Last Call.", detail);
            }
            News::LastCall => {
                let caught =
                    self.history.today().and_then(|day| day.votes.last()?.out).unwrap_or(HOST);
                let headline = format!("{} Mafia.", NAMES.was(caught));
                self.narrate(
                    LineKind::LastCall,
                    Seats::only(caught),
                    &headline,
                    "But not the last of them. Last Call goes on.",
                );
            }
            News::DiscussionOpened { trusting } if self.history.is_last_day() => {
                self.trust(trusting);
            }
            News::DiscussionOpened { .. } | News::Said(_) | News::VotingOpened => {}
            News::Voted(vote) => self.vote(&vote),
            News::Won { side, roles } => self.win(side, &roles),
        }
    }

    fn dawn(&mut self, dawn: Dawn) {
        match dawn.attack {
            Attack::None if dawn.shot.is_some() => {}
            Attack::None => {
                self.narrate(LineKind::Quiet, Seats::NONE, "A quiet night.", "Nobody is out.");
            }
            Attack::Saved => self.narrate(
                LineKind::Save,
                Seats::NONE,
                "The attack failed.",
                "The Doctor was there first.",
            ),
            Attack::Took(seat) => {
                let headline = format!("{} attacked in the night.", NAMES.was(seat));
                let detail = format!(
                    "So {} Town, and out, but still with a voice and a vote.",
                    NAMES.is(seat)
                );
                self.narrate(LineKind::Loss, Seats::only(seat), &headline, &detail);
                self.remark(seat, "attacked", "Is out");
            }
        }
        if let Some(seat) = dawn.shot {
            let detail = format!("{} read as Mafia to the Vigilante.", NAMES.subject(seat));
            self.narrate(
                LineKind::Loss,
                Seats::only(seat),
                &format!("{} shot.", NAMES.was(seat)),
                &detail,
            );
        }
    }

    fn claims(&mut self, claims: &BySeat<Role>) {
        claims.iter().for_each(|&role| self.phrasebook.stir(role as usize));
        let listed: Vec<_> = claims
            .entries()
            .map(|(seat, role)| format!("{}: {}.", name(seat), role.name()))
            .collect();
        self.narrate(LineKind::Claims, Seats::NONE, "Every seat claims a role.", &listed.join(" "));
        if let Some(seat) =
            claims.seats_where(|role| role == Role::Townsperson).without(Seat::PLAYER).first()
        {
            self.remark(seat, Role::Townsperson.id(), "Claims Townsperson");
        }
    }

    fn trust(&mut self, trusting: Seats) {
        let others = self.history.seats.without(HOST);
        let (headline, detail) = match trusting {
            _ if trusting.is_empty() => {
                ("Nobody will follow you.", "Each seat votes its own mind.".to_owned())
            }
            _ if trusting == others => (
                "The whole table looks to you.",
                "They will vote for the seat that you accuse.".to_owned(),
            ),
            _ => (
                if (trusting.len() + 1) * 2 > self.history.seats.len() {
                    "The table looks to you."
                } else {
                    "Few will follow you."
                },
                format!(
                    "{} will vote for the seat that you accuse.",
                    NAMES.subjects(trusting, "and")
                ),
            ),
        };
        self.narrate(LineKind::LastCall, trusting, headline, &detail);
    }

    fn vote(&mut self, vote: &Vote) {
        let mut tally: Vec<_> =
            self.history.seats.iter().map(|seat| (seat, vote.voters_for(seat))).collect();
        tally.retain(|(_, voters)| !voters.is_empty());
        tally.sort_by_key(|(_, voters)| std::cmp::Reverse(voters.len()));
        let ballots = tally.iter().map(|&(seat, voters)| {
            format!("{} voted for {}.", NAMES.subjects(voters, "and"), NAMES.object(seat))
        });
        self.narrate(LineKind::Ballots, Seats::NONE, &ballots.collect::<Vec<_>>().join(" "), "");

        let Some(seat) = vote.out else {
            let detail = format!("{} go to a runoff.", NAMES.subjects(vote.finalists, "and"));
            return self.narrate(LineKind::Verdict, vote.finalists, "No majority.", &detail);
        };
        let is_tie = vote.voters_for(seat).len() * 2 == vote.votes.len();
        let tie = if is_tie {
            "The runoff was tied, so it went by the first ballot, and then by chance. "
        } else {
            ""
        };
        let card = if self.history.is_last_day() { "" } else { "No card is shown until the end." };
        self.narrate(
            LineKind::Verdict,
            Seats::only(seat),
            &format!("{} voted out.", NAMES.was(seat)),
            format!("{tie}{card}").trim_end(),
        );
        if !self.history.is_last_day() {
            self.remark(seat, "voted-out", "Is out");
        }
    }

    fn win(&mut self, side: Side, roles: &BySeat<Role>) {
        let mafia = roles.seats_where(|role| role.side() == Side::Mafia);
        let last_out = self
            .history
            .today()
            .and_then(|day| day.votes.last()?.out)
            .filter(|_| self.history.is_last_day());
        let (headline, detail) = match (side, last_out) {
            (Side::Town, _) => ("Town wins.", "Every one of the Mafia is out.".to_owned()),
            (Side::Mafia, Some(seat)) if !mafia.contains(seat) => (
                "The Mafia win.",
                format!("Last Call took {}, {}.", NAMES.object(seat), roles[seat].with_article()),
            ),
            (Side::Mafia, _) => ("The Mafia win.", "No Town seat is left in.".to_owned()),
        };
        self.narrate(LineKind::Win, mafia, headline, &detail);
        for seat in mafia.without(Seat::PLAYER) {
            let gist = format!("Was {}", roles[seat].with_article());
            self.voice(
                LineKind::Confession,
                Seats::only(seat),
                Utterance::remark(seat, roles[seat].id(), &gist),
            );
        }
    }

    /// Nobody speaks for the player.
    fn remark(&mut self, seat: Seat, topic: &'static str, gist: &str) {
        if seat != Seat::PLAYER {
            self.voice(LineKind::Remark, Seats::only(seat), Utterance::remark(seat, topic, gist));
        }
    }

    fn voice(&mut self, kind: LineKind, about: Seats, utterance: Utterance) {
        let (when, headline) = (self.when(kind), utterance.words(&mut self.phrasebook));
        let Utterance { speaker, gist, .. } = utterance;
        self.lines.push(Line {
            kind,
            when,
            speaker: Some(speaker),
            gist,
            headline,
            detail: String::new(),
            about,
        });
    }

    fn narrate(&mut self, kind: LineKind, about: Seats, headline: &str, detail: &str) {
        let (when, headline, detail) =
            (self.when(kind), capitalised(headline), capitalised(detail));
        self.lines.push(Line {
            kind,
            when,
            speaker: None,
            gist: String::new(),
            headline,
            detail,
            about,
        });
    }

    fn when(&self, kind: LineKind) -> When {
        let is_night = matches!(kind, LineKind::Start | LineKind::Night | LineKind::Note);
        When {
            time: if is_night { Time::Night } else { Time::Day },
            round: self.history.round.max(1),
        }
    }
}
