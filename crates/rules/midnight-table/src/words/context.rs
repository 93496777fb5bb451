//! Decides how a statement is to be put, from what has just been said.
//!
//! A topic's wordings may take for granted only what is checked here. That is what keeps a line from
//! answering something that nobody said.

use game_core::Seat;

use super::facts::Fact;
use super::topic::Topic;
use crate::{History, Reason, Remark, Reply, Role, Side, Speech, Statement};

impl Topic {
    /// `history` is the record just before `speech`.
    pub(super) fn of(speech: Speech, history: &History) -> Self {
        let Speech { speaker, statement, .. } = speech;
        let context = Context::new(history, speaker);
        let fact = |seat, reason| Fact::cited(reason, speaker, seat, history);
        match statement {
            Statement::Accuse(_, Some(Reason::Calm)) => Self::new("calm"),
            Statement::Accuse(seat, Some(reason)) => {
                context.charge(seat, reason).with(fact(seat, reason))
            }
            Statement::Accuse(seat, None) => context.suspicion(seat),
            Statement::Defend(seat, Some(reason)) => {
                let topic = Self::new(match seat == speaker {
                    true => "deny-because",
                    false if context.suspects(seat) => "relent-because",
                    false if matches!(reason, Reason::Versus(..)) => "credit",
                    false => "defend-because",
                });
                let answers_a_fact =
                    context.point_about(seat).is_some_and(|(_, point)| point.accuses());
                Self { reply: answers_a_fact.then_some(Reply::Rebuts), ..topic }
                    .with(fact(seat, reason))
            }
            Statement::Defend(seat, None) if seat == speaker => context.denial(),
            Statement::Defend(seat, None) => context.defence(seat),
            Statement::Claim(_) | Statement::Report(..) | Statement::Saved(_) => {
                let reply = context.question().map(|_| Reply::Answers);
                Self { reply, ..context.claim(statement) }
            }
            Statement::Remark(remark) => context.remark(remark),
            Statement::Doubt(_) => Self::new("doubt"),
            Statement::Ask(_) => Self::new("ask"),
            Statement::Why(seat) => Self { other: history.leanings().of(seat), ..Self::new("why") },
            Statement::AskRole(_) => Self::new("ask-role"),
            Statement::SoDidYou(seat, reason) => {
                Self { reply: Some(Reply::TurnsBack), ..Self::new("so-did-you") }
                    .with(fact(seat, reason))
            }
            Statement::Rally(_) => Self::new("rally"),
            Statement::Guard(_) => Self::new("guard"),
        }
    }
}

/// What a speaker has just heard.
struct Context<'a> {
    history: &'a History,
    speaker: Seat,
    /// What has been said since the speaker last spoke.
    heard: &'a [Speech],
}

impl<'a> Context<'a> {
    fn new(history: &'a History, speaker: Seat) -> Self {
        // A computer seat answers within the exchange. The player may hark back to the opening.
        let talk = if speaker == Seat::PLAYER { history.today() } else { history.exchange() };
        let own = talk.iter().rposition(|said| said.speaker == speaker);
        Self { history, speaker, heard: &talk[own.map_or(0, |index| index + 1)..] }
    }

    /// The question that has just been put to the speaker. The player speaks last, and may answer late.
    fn question(&self) -> Option<Speech> {
        let reach = if self.speaker == Seat::PLAYER { self.heard.len() } else { 1 };
        let mut recent = self.heard.iter().rev().take(reach);
        recent.find(|said| said.statement.asked() == Some(self.speaker)).copied()
    }

    /// The latest line, if it is about `seat`. That seat's own denial doesn't change the subject.
    fn last_about(&self, seat: Seat) -> Option<Speech> {
        let is_denial =
            |said: &&Speech| said.speaker == seat && said.statement.defended() == Some(seat);
        let last = self.heard.iter().rev().find(|said| !is_denial(said));
        last.filter(|said| said.statement.subject() == Some(seat)).copied()
    }

    /// The fact that the table is arguing over about `seat`. Words about a fact are never put in the
    /// player's mouth.
    fn point_about(&self, seat: Seat) -> Option<(Speech, Reason)> {
        let is_on_topic =
            |said: &&Speech| said.speaker == seat || said.statement.subject() == Some(seat);
        let points = self.heard.iter().rev().take_while(is_on_topic).filter_map(|&said| {
            let reason = match said.statement {
                Statement::Report(_, Side::Mafia) => Reason::NamedBy(said.speaker),
                Statement::Accuse(_, Some(Reason::Hounds(other)))
                    if other == said.speaker && other != Seat::PLAYER =>
                {
                    return None;
                }
                statement => statement.reason()?,
            };
            (said.statement.subject() == Some(seat)).then_some((said, reason))
        });
        // A charge that was made is the point, whatever its subject has pleaded since.
        points.min_by_key(|(said, _)| said.speaker == seat).filter(|_| self.speaker != Seat::PLAYER)
    }

    /// Whether the speaker stands declared against `seat`.
    fn suspects(&self, seat: Seat) -> bool {
        self.history.leanings().of(self.speaker) == Some(seat)
    }

    /// The call to vote that the table is answering.
    fn rally(&self) -> Option<Speech> {
        let call = self.history.exchange().first().filter(|call| self.heard.contains(call));
        call.filter(|call| matches!(call.statement, Statement::Rally(seat) if seat != self.speaker))
            .copied()
    }

    /// An accusation with a reason.
    fn charge(&self, seat: Seat, reason: Reason) -> Topic {
        let attack = self
            .heard
            .last()
            .filter(|said| said.speaker == seat && said.statement.attacked() == Some(self.speaker));
        let their_deed = attack.and_then(|said| said.statement.reason()?.deed());
        match (self.question(), attack) {
            (Some(asked @ Speech { statement: Statement::Why(_), .. }), _) => {
                Topic::reply("why-because", Reply::Answers, asked)
            }
            (Some(asked @ Speech { statement: Statement::Ask(_), .. }), _) => {
                Topic::reply("answer-because", Reply::Answers, asked)
            }
            (_, Some(&attack)) if their_deed.is_some() && their_deed == reason.deed() => {
                Topic::reply("turn-back", Reply::TurnsBack, attack)
            }
            _ if reason == Reason::Hounds(self.speaker) && self.speaker != Seat::PLAYER => {
                Topic::new("retort")
            }
            _ if matches!(reason, Reason::Lied | Reason::NamedBy(_) | Reason::Rivals(_)) => {
                Topic::new("convinced")
            }
            _ if matches!(reason, Reason::Versus(..)) => Topic::new("discredit"),
            _ => Topic::new("accuse-because"),
        }
    }

    /// An accusation with no reason of its own.
    fn suspicion(&self, seat: Seat) -> Topic {
        match self.question() {
            Some(asked @ Speech { statement: Statement::Why(_), .. }) => {
                return Topic::reply("why-feeling", Reply::Answers, asked);
            }
            Some(asked @ Speech { statement: Statement::Ask(_), .. }) => {
                return Topic::reply("answer", Reply::Answers, asked);
            }
            _ => {}
        }
        if let Some(call) = self.rally() {
            return match call.statement.subject() == Some(seat) {
                true => Topic::reply("join", Reply::Agrees, call),
                false => Topic::reply("decline", Reply::Objects, call),
            };
        }
        let protest = Speech {
            day: self.history.round(),
            speaker: seat,
            statement: Statement::Defend(seat, None),
        };
        if self.heard.last() == Some(&protest) && !self.history.is_under_attack(seat) {
            return Topic::new("protests");
        }
        let accusation = self.last_about(seat).filter(|said| said.statement.accused().is_some());
        match (self.point_about(seat), accusation) {
            (Some((said, point)), _) if !point.accuses() => Topic::reply(
                "unmoved",
                Reply::Rebuts,
                said,
            )
            .with(Fact::rebutted(point, said.speaker, self.history)),
            _ if self.suspects(seat) => Topic::new("insist"),
            (Some((said, point)), _) if self.could_persuade(said, point) => {
                Topic::reply("persuaded", Reply::Concedes, said)
            }
            (_, Some(said)) => Topic::reply("agree", Reply::Agrees, said),
            (_, None) => Topic::new("accuse"),
        }
    }

    /// A report is believed rather than thought over, and no fact persuades a seat that it convicts.
    fn could_persuade(&self, said: Speech, point: Reason) -> bool {
        said.statement.reason().is_some()
            && point != Reason::Calm
            && !point.convicts(self.speaker, self.history)
    }

    fn denial(&self) -> Topic {
        let Some((said, point)) =
            self.point_about(self.speaker).filter(|(_, point)| point.accuses())
        else {
            return Topic::new("deny");
        };
        if let Reason::NamedBy(reporter) = point {
            return Topic::reply("rebut", Reply::Rebuts, said).with(Fact::slandered_by(reporter));
        }
        let is_common = point.deed().is_some() && point.is_common(said.speaker, self.history);
        match Fact::conceded(point).filter(|_| !is_common) {
            Some(admission) => Topic::reply("concede", Reply::Concedes, said).with(admission),
            None => Topic::reply("rebut", Reply::Rebuts, said).with(Fact::rebutted(
                point,
                said.speaker,
                self.history,
            )),
        }
    }

    /// A defence of another, with no reason of its own.
    fn defence(&self, seat: Seat) -> Topic {
        let accusation = self.last_about(seat).filter(|said| said.statement.accused().is_some());
        match (self.point_about(seat), accusation) {
            _ if self.suspects(seat) => Topic::new("relent"),
            (Some((said, point)), _) if point.accuses() => Topic::reply(
                "rebut",
                Reply::Rebuts,
                said,
            )
            .with(Fact::rebutted(point, said.speaker, self.history)),
            (_, Some(said)) if said.statement.reason().is_none() => {
                Topic::reply("object", Reply::Objects, said)
            }
            (Some((said, _)), None) => Topic::reply("reassured", Reply::Concedes, said),
            _ => Topic::new("defend"),
        }
    }

    /// A first claim always names the role, and a rival if there is one.
    fn claim(&self, statement: Statement) -> Topic {
        let (history, conduct) = (self.history, self.history.conduct(self.speaker));
        let is_first = conduct.claim != statement.claimed();
        let role = statement.claimed().filter(|role| role.is_unique() && is_first);
        let rival = role.and_then(|role| (history.claimants(role) & history.alive()).first());
        let is_introduced = !is_first || rival.is_some();
        let name = match statement {
            Statement::Report(seat, Side::Mafia) if rival == Some(seat) => {
                return Topic::new("counter-found");
            }
            Statement::Report(seat, Side::Mafia)
                if !is_first && conduct.reported(Side::Mafia).contains(seat) =>
            {
                "found-still"
            }
            Statement::Report(_, Side::Mafia) if is_introduced => "found-next",
            Statement::Report(_, Side::Mafia) => "found",
            Statement::Report(_, Side::Town) if is_introduced => "clear-next",
            Statement::Report(_, Side::Town) => "clear",
            Statement::Saved(_) if is_introduced => "saved-next",
            Statement::Saved(_) => "saved",
            _ if rival.is_some() => "counter",
            Statement::Claim(Role::Townsperson) => "claim-townsperson",
            _ => "claim",
        };
        Topic { other: rival, ..Topic::new(name) }
    }

    fn remark(&self, remark: Remark) -> Topic {
        let victim = self.history.victim().and_then(|victim| self.history.fate(victim));
        let leaning = self.history.leanings().of(self.speaker);
        let topic = match remark {
            Remark::Death if victim.is_some_and(|fate| fate.role.is_unique()) => Topic::new("loss"),
            Remark::Unsure if leaning.is_some() => {
                Topic { other: leaning, ..Topic::new("withdraw") }
            }
            Remark::Discretion
                if self.history.conduct(self.speaker).claim == Some(Role::Doctor) =>
            {
                Topic::new("discretion-mine")
            }
            _ => Topic::new(remark.id()),
        };
        Topic { reply: self.question().map(|_| Reply::Answers), ..topic }
    }
}
