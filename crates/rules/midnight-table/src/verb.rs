//! What a seat is offered to say: a verb, then a seat, then one of a few choices.

use game_core::{Seat, Seats};

use crate::narration::facts::Fact;
use crate::narration::grammar::Blanks;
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

struct Words {
    id: &'static str,
    label: &'static str,
    instruction: &'static str,
    explanation: &'static str,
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

    const fn words(self) -> Words {
        match self {
            Self::Accuse => Words {
                id: "accuse",
                label: "Accuse",
                instruction: "Tap the seat that you accuse.",
                explanation: "Draws votes to a seat. A fact that nobody has cited draws more.",
            },
            Self::Defend => Words {
                id: "defend",
                label: "Defend",
                instruction: "Tap the seat that you defend.",
                explanation: "Turns votes away from a seat, or from you. A fact turns more.",
            },
            Self::Ask => Words {
                id: "ask",
                label: "Ask",
                instruction: "Tap a seat to ask whom it suspects.",
                explanation: "Makes a seat say whom it suspects.",
            },
            Self::Why => Words {
                id: "why",
                label: "Why?",
                instruction: "Tap a seat to ask for its reason.",
                explanation: "Asks an accuser for a reason. With none, the accusation counts for less.",
            },
            Self::AskRole => Words {
                id: "ask-role",
                label: "Claim your role",
                instruction: "Tap the seat that must claim a role.",
                explanation: "A seat with two voices against it must answer. The Mafia are listening too.",
            },
            Self::SoDidYou => Words {
                id: "so-did-you",
                label: "So did you",
                instruction: "Tap an accuser who did the same.",
                explanation: "Shows that an accuser did likewise, and halves the case that it made.",
            },
            Self::Rally => Words {
                id: "rally",
                label: "Vote with me",
                instruction: "Tap the seat that you want voted out.",
                explanation: "Makes the table say yes or no. If that seat is Town, you take the blame.",
            },
            Self::Guard => Words {
                id: "guard",
                label: "Doctor, guard",
                instruction: "Tap the seat that the Doctor should guard.",
                explanation: "The Doctor will likely do it tonight, and the Mafia will likely look elsewhere.",
            },
            Self::Claim => Words {
                id: "claim",
                label: "Claim",
                instruction: "Claim a role, truly or not.",
                explanation: "A believed power is safe from votes by day, and a target by night.",
            },
            Self::Report => Words {
                id: "report",
                label: "Report",
                instruction: "Report an investigation, true or false.",
                explanation: "Says that you are the Detective, and what you found.",
            },
            Self::Saved => Words {
                id: "saved",
                label: "I saved",
                instruction: "Tap the seat that you say you saved.",
                explanation: "Says that you are the Doctor, and clears the seat that was attacked.",
            },
        }
    }

    pub const fn id(self) -> &'static str {
        self.words().id
    }

    pub const fn label(self) -> &'static str {
        self.words().label
    }

    /// What to do after choosing it.
    pub const fn instruction(self) -> &'static str {
        self.words().instruction
    }

    /// What it does, in a line.
    pub const fn explanation(self) -> &'static str {
        self.words().explanation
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
                vec![Statement::Report(seat, Side::Mafia), Statement::Report(seat, Side::Town)]
            }
            Verb::Saved => vec![Statement::Saved(seat)],
        };
        statements.retain(|&statement| self.may_say(statement));
        statements.truncate(FACTS_OFFERED + 1);
        statements
    }

    fn choice(&self, verb: Verb, seat: Seat, statement: Statement) -> Choice {
        let about = |seat| Blanks { speaker: Some(self.seat), ..Blanks::about(seat) };
        if let Some(reason) = statement.reason() {
            let said = match self.history.cited_by(seat, reason) {
                Some(speaker) => about(speaker).fill("{T} {has} said this"),
                None => "nobody has said this yet".to_owned(),
            };
            return Choice {
                statement,
                label: Fact::cited(reason, self.seat, seat, &self.history).plainly(
                    self.seat,
                    seat,
                    &self.history,
                ),
                note: format!("{} · {said}", reason.when(seat, &self.history)),
            };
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
