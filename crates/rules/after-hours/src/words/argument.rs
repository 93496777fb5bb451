//! An argument as a short chain: a line for each fact, the rule that joins them, and what follows.

use std::fmt;

use club::{Viewer, list, number, sentence};
use game_core::{Seat, Seats};

use super::facts::night;
use super::script::clause;
use crate::{
    Attack, Conclusion, Deduction, Fact, History, Link, Reasoner, Report, Rule, Side, Step,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ArgumentText {
    /// Each fact, with its sentence.
    pub steps: Vec<(Fact, String)>,
    /// The rule's sentence, unless the last step holds it.
    pub rule: Option<String>,
    /// "So Ellis is Mafia"
    pub conclusion: String,
    /// "if Casey and I are honest". It may be empty.
    pub caveat: String,
}

impl ArgumentText {
    pub fn new(
        reasoner: &Reasoner,
        history: &History,
        deduction: Deduction,
        viewer: Viewer,
    ) -> Self {
        let (chain, viewer) = (reasoner.chain(deduction), viewer.spoken_by(deduction.speaker));
        let is_dated = deduction.argument.facts.iter().any(|fact| match fact {
            Fact::Report { teller, day } => {
                day != history.round && !is_timeless(history.report(teller, day))
            }
            Fact::Word | Fact::Suppose(..) => false,
        });
        let is_a_lie = matches!(deduction.conclusion, Conclusion::Liar(_));
        let extend = |step: String, topic, follows: String| {
            clause(&viewer.blanks().with("step", step).with("follows", follows), topic)
        };
        let (mut rule, mut steps, mut last_day) = (chain.rule, Vec::new(), None);
        let mut turns_on_deeds = false;
        for (place, &Step { fact, is_only_trust, so }) in chain.steps.iter().enumerate() {
            let mut step = fact.clause(history, viewer);
            match (fact, fact.report(history)) {
                (Fact::Report { teller, .. }, _) if is_only_trust => {
                    step = clause(&viewer.about(teller), "step-trusted");
                }
                (Fact::Word, _) if is_a_lie && place > 0 => {
                    step = clause(&viewer.about(deduction.speaker), "step-word-against");
                }
                (Fact::Report { day, .. }, report @ Some(told)) if !is_timeless(report) => {
                    if is_dated && last_day.replace(day) != Some(day) {
                        let blanks = viewer.blanks().with("when", night(history, day));
                        step = clause(&blanks.with("step", step), "step-dated");
                    }
                    turns_on_deeds |=
                        !told.is_reading() && !matches!(told, Report::Examined { .. });
                    let is_last = place + 1 == chain.steps.len();
                    step = match (told, so, rule) {
                        (Report::Guarded { seat }, _, Some(Rule::Guarded(one)))
                            if is_last && one == seat =>
                        {
                            rule = None;
                            extend(step, "step-so", clause(&viewer.blanks(), "no-forgery"))
                        }
                        (Report::Examined { .. }, ..) => step,
                        (_, Some(known), _) => extend(
                            step,
                            if is_a_lie { "step-would" } else { "step-so" },
                            known.clause(viewer),
                        ),
                        (Report::Followed { to: None, .. }, _, Some(Rule::Roles)) => {
                            extend(step, "step-at-home", String::new())
                        }
                        (Report::Blocked, _, Some(Rule::Roles)) => {
                            extend(step, "step-blocked", String::new())
                        }
                        _ => step,
                    };
                }
                _ => {}
            }
            steps.push((fact, sentence(&step)));
        }
        let follows = deduction.conclusion.clause(viewer);
        Self {
            steps,
            rule: rule.map(|rule| sentence(&rule_clause(rule, turns_on_deeds, history, viewer))),
            conclusion: clause(&viewer.blanks().with("follows", follows), "so"),
            caveat: caveat(deduction, viewer),
        }
    }
}

impl fmt::Display for ArgumentText {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for line in self.steps.iter().map(|(_, line)| line).chain(&self.rule) {
            write!(f, "{line} ")?;
        }
        let comma = if self.caveat.is_empty() { "" } else { ", " };
        write!(f, "{}{comma}{}.", self.conclusion, self.caveat)
    }
}

/// What a Witness or an Ex-con knows belongs to no night.
fn is_timeless(report: Option<Report>) -> bool {
    matches!(report, Some(Report::Witnessed { .. } | Report::Vouched { .. }))
}

impl Fact {
    fn report(self, history: &History) -> Option<Report> {
        let Self::Report { teller, day } = self else { return None };
        history.report(teller, day)
    }

    /// As `viewer`'s speaker would put it, alone.
    pub fn sentence(self, history: &History, viewer: Viewer) -> String {
        sentence(&self.clause(history, viewer))
    }

    fn clause(self, history: &History, viewer: Viewer) -> String {
        let (teller, day) = match self {
            Self::Report { teller, day } => (teller, day),
            Self::Word => {
                return clause(&viewer.about(viewer.speaker.unwrap_or_default()), "step-word");
            }
            Self::Suppose(seat, side) => {
                return clause(&viewer.about(seat).with("side", side.name()), "step-supposed");
            }
        };
        let report = history.report(teller, day).expect("a fact's report was filed");
        let was_saved = history.day(day).is_some_and(|day| day.dawn.attack == Attack::Saved);
        let topic = match report {
            Report::Checked { .. }
            | Report::Compared { .. }
            | Report::Counted { .. }
            | Report::Examined { .. } => "step-found",
            Report::Watched { .. } | Report::Followed { .. } => "step-saw",
            Report::Witnessed { .. } | Report::Vouched { .. } => "step-knows",
            Report::Guarded { .. } if was_saved => "step-saved",
            Report::Guarded { .. } | Report::Shot { .. } | Report::Waited | Report::Blocked => {
                "step-did"
            }
        };
        clause(&viewer.about(teller).with("report", report.clause(teller, viewer)), topic)
    }
}

impl Conclusion {
    pub(super) fn clause(self, viewer: Viewer) -> String {
        let is_side =
            |seat, side: Side| clause(&viewer.about(seat).with("side", side.name()), "is-side");
        let among = |seats: Seats, topic| {
            let others = seats - viewer.speaker.into_iter().collect();
            let first = others.first().or(seats.first()).unwrap_or_default();
            let blanks = viewer.about(first).other(seats.without(first).first());
            let blanks = blanks.with("who", viewer.subjects(seats, "or"));
            clause(&blanks.with("whom", viewer.objects(seats, "and")), topic)
        };
        let is_a_name = |seat: Seat| viewer.person(seat, [false, false, true]);
        match self {
            Self::Mafia(seat) => is_side(seat, Side::Mafia),
            Self::Town(seat) => is_side(seat, Side::Town),
            Self::Either(seats) if seats.iter().all(is_a_name) => among(seats, "either"),
            Self::Either(seats) => among(seats, "either-of-us"),
            Self::Liar(tellers) if tellers.seats().len() == 1 => among(tellers.seats(), "lies"),
            Self::Liar(tellers) if tellers.seats().len() == 2 => {
                among(tellers.seats(), "either-lies")
            }
            Self::Liar(tellers) => among(tellers.seats(), "one-lies"),
        }
    }
}

fn rule_clause(rule: Rule, turns_on_deeds: bool, history: &History, viewer: Viewer) -> String {
    let topic = match rule {
        Rule::Guarded(seat) => return clause(&viewer.about(seat), "rule-guarded"),
        Rule::OneForgery => "rule-one-forgery",
        Rule::ForgerSeen => "rule-forger-seen",
        Rule::OneBlock => "rule-one-block",
        Rule::FixerSeen => "rule-fixer-seen",
        Rule::Attacker => "rule-attacker",
        Rule::Visits => "rule-visits",
        Rule::Roles if turns_on_deeds => "rule-one-of-each",
        Rule::Roles => "rule-roles",
        Rule::Headcount => "rule-headcount",
    };
    clause(&viewer.blanks().with("mafia", number(history.deck.mafia())), topic)
}

/// Whom it rests on, and the seat that is named where the conclusion leaves a choice.
fn caveat(deduction: Deduction, viewer: Viewer) -> String {
    let (mut tellers, mut conditions) = (Seats::NONE, Vec::new());
    for link in deduction.links() {
        match link {
            Link::Teller(seat) => tellers = tellers.with(seat),
            Link::Supposed(seat, side) => {
                conditions.push(clause(
                    &viewer.about(seat).with("side", side.name()),
                    "rests-on-a-guess",
                ));
            }
            Link::Other(_) => {}
        }
    }
    let (is_a_choice, liars) = match deduction.conclusion {
        Conclusion::Mafia(_) | Conclusion::Town(_) => (false, Seats::NONE),
        Conclusion::Either(_) => (true, Seats::NONE),
        Conclusion::Liar(liars) => (liars.seats().len() > 1, liars.seats()),
    };
    let tellers = tellers - liars;
    if let Some(first) = tellers.first() {
        let topic = if tellers.len() == 1 { "rests-on-one" } else { "rests-on-many" };
        conditions.insert(
            0,
            clause(&viewer.about(first).with("who", viewer.subjects(tellers, "and")), topic),
        );
    }
    let conditions = (!conditions.is_empty()).then(|| list(conditions, "and"));
    let choice = is_a_choice.then(|| clause(&viewer.about(deduction.argument.seat), "names"));
    conditions.into_iter().chain(choice).collect::<Vec<_>>().join(", ")
}
