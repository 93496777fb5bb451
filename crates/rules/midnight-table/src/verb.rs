//! What a seat is offered to say: a verb, then a seat, then one of a few choices.

use club::Script;
use game_core::{Seat, Seats};

use crate::words::Fact;
use crate::{Reason, Role, Side, Speech, Statement, View};

/// How many facts are offered for one accusation or defence.
const FACTS_OFFERED: usize = 3;

/// A kind of statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Accuse,
    Defend,
    Ask,
    Why,
    AskRole,
    SoDidYou,
    Rally,
    Guard,
    Claim,
    Report,
    Saved,
}

impl Verb {
    pub const ALL: [Self; 11] = [
        Self::Accuse,
        Self::Defend,
        Self::Ask,
        Self::Why,
        Self::AskRole,
        Self::SoDidYou,
        Self::Rally,
        Self::Guard,
        Self::Claim,
        Self::Report,
        Self::Saved,
    ];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Accuse => "accuse",
            Self::Defend => "defend",
            Self::Ask => "ask",
            Self::Why => "why",
            Self::AskRole => "ask-role",
            Self::SoDidYou => "so-did-you",
            Self::Rally => "rally",
            Self::Guard => "guard",
            Self::Claim => "claim",
            Self::Report => "report",
            Self::Saved => "saved",
        }
    }

    pub fn label(self) -> &'static str {
        self.words(0)
    }

    /// What to do after choosing it.
    pub fn instruction(self) -> &'static str {
        self.words(1)
    }

    /// What it does, in a line.
    pub fn explanation(self) -> &'static str {
        self.words(2)
    }

    fn words(self, which: usize) -> &'static str {
        let verbs = Script(include_str!("words/verbs.txt"));
        verbs.wordings(self.id()).nth(which).expect("every verb has three lines")
    }

    /// Whether a seat must be picked for it. A claim is about its speaker.
    pub const fn needs_seat(self) -> bool {
        !matches!(self, Self::Claim)
    }
}

/// One way to end a statement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub statement: Statement,
    /// "Avery voted for Gray, and Gray was Town."
    pub label: String,
    /// For a fact: "Day 1 · nobody has said this yet". Otherwise empty.
    pub note: String,
}

/// What a statement would risk for its speaker. It tells their role, so it is private.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exposure {
    GivesRoleAway,
    Bluff,
    /// The public record would disprove it at once.
    ChangesStory,
}

impl Exposure {
    pub const fn text(self) -> &'static str {
        match self {
            Self::GivesRoleAway => "This gives your role away, to the Mafia too.",
            Self::Bluff => "This is a bluff. A revealed card could disprove it.",
            Self::ChangesStory => "The table will know at once that this can’t be true.",
        }
    }
}

impl View {
    /// The seats that `verb` can be said of now.
    pub fn subjects(&self, verb: Verb) -> Seats {
        let seats = if verb.needs_seat() { self.history.alive() } else { Seats::only(self.seat) };
        seats.iter().filter(|&seat| !self.statements(verb, seat).is_empty()).collect()
    }

    /// The ways to say `verb` of `seat`, the most telling first. The rules take each of them.
    pub fn choices(&self, verb: Verb, seat: Seat) -> Vec<Choice> {
        self.statements(verb, seat)
            .into_iter()
            .map(|statement| self.choice(verb, seat, statement))
            .collect()
    }

    /// What saying `statement` would risk, if anything.
    pub fn exposure(&self, statement: Statement) -> Option<Exposure> {
        let role = statement.claimed()?;
        let mut after = self.history.clone();
        after.record_speech(Speech { day: after.round(), speaker: self.seat, statement });
        if after.disproof(self.seat).is_some() {
            Some(Exposure::ChangesStory)
        } else if self.is_lie(statement) {
            Some(Exposure::Bluff)
        } else {
            (self.history.conduct(self.seat).claim != Some(role)).then_some(Exposure::GivesRoleAway)
        }
    }

    fn statements(&self, verb: Verb, seat: Seat) -> Vec<Statement> {
        let history = &self.history;
        if !history.alive().contains(seat) {
            return Vec::new();
        }
        let argued = |accuses, bare| {
            let mut facts = history.telling_facts(self.seat, seat, accuses);
            facts.retain(|fact| self.may_say(fact.cited_about(seat)));
            facts.sort_by_key(|&fact| history.cited_by(seat, fact).is_some());
            let cited = facts.into_iter().map(|fact| fact.cited_about(seat));
            cited.take(FACTS_OFFERED).chain([bare]).collect()
        };
        let mut statements: Vec<_> = match verb {
            Verb::Accuse => argued(true, Statement::Accuse(seat, None)),
            Verb::Defend => argued(false, Statement::Defend(seat, None)),
            Verb::Ask => vec![Statement::Ask(seat)],
            Verb::Why => vec![Statement::Why(seat)],
            Verb::AskRole => vec![Statement::AskRole(seat)],
            Verb::SoDidYou => {
                let facts = Reason::all_about(seat, history).into_iter();
                facts.map(|fact| Statement::SoDidYou(seat, fact)).collect()
            }
            Verb::Rally => vec![Statement::Rally(seat)],
            Verb::Guard => vec![Statement::Guard(seat)],
            Verb::Claim => {
                let is_new = |&role: &Role| history.conduct(self.seat).claim != Some(role);
                Role::TOWN.into_iter().filter(is_new).map(Statement::Claim).collect()
            }
            Verb::Report => {
                let found_town = self.findings[seat] == Some(Side::Town);
                let sides =
                    if found_town { [Side::Town, Side::Mafia] } else { [Side::Mafia, Side::Town] };
                sides.map(|side| Statement::Report(seat, side)).into()
            }
            Verb::Saved => vec![Statement::Saved(seat)],
        };
        statements.retain(|&statement| self.may_say(statement));
        statements.truncate(FACTS_OFFERED + 1);
        statements
    }

    fn choice(&self, verb: Verb, seat: Seat, statement: Statement) -> Choice {
        let about = |seat| self.viewer().spoken_by(self.seat).about(seat);
        if let Some(reason) = statement.reason() {
            let said = match self.history.cited_by(seat, reason) {
                Some(speaker) => about(speaker).fill("{T} {has} said this"),
                None => "nobody has said this yet".to_owned(),
            };
            let fact = Fact::cited(reason, self.seat, seat, &self.history);
            let label = fact.plainly(self.seat, seat, &self.history);
            let note = format!("{} · {said}", reason.when(seat, &self.history));
            return Choice { statement, label, note };
        }
        let label = match statement {
            Statement::Accuse(..) | Statement::Defend(..) => "No reason".to_owned(),
            Statement::Claim(role) => role.name().to_owned(),
            Statement::Report(_, Side::Mafia) => about(seat).fill("{T} {is} Mafia"),
            Statement::Report(_, Side::Town) => about(seat).fill("{T} {is} not Mafia"),
            _ => verb.label().to_owned(),
        };
        Choice { statement, label, note: String::new() }
    }
}
