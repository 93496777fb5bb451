//! How an argument gets from its facts to its conclusion.

use game_core::{Seat, Seats};

use super::worlds::{Lineups, Worlds};
use crate::{Attack, Conclusion, Deduction, Fact, Facts, Report, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    pub steps: Vec<Step>,
    /// What joins the facts, where what each says of sides is not enough.
    pub rule: Option<Rule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub fact: Fact,
    /// All that matters of this report is that its teller is Town.
    pub is_only_trust: bool,
    /// What has newly come to light of a seat that matters. None on the last step.
    pub so: Option<Conclusion>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// This seat was guarded, so its reading was no forgery.
    Guarded(Seat),
    OneForgery,
    /// Where seats were seen leaves no forgery to explain a reading.
    ForgerSeen,
    OneBlock,
    /// Whoever blocked a seat had to visit it.
    FixerSeen,
    /// The attacker went to the seat that was saved or taken.
    Attacker,
    /// Nobody is in two places, and Town go where they say.
    Visits,
    /// Each of the Mafia's roles is held once.
    Roles,
    /// There are only so many Mafia.
    Headcount,
}

impl Worlds<'_> {
    pub(super) fn chain(&self, deduction: Deduction) -> Chain {
        let facts = deduction.argument.facts;
        let (mut told, mut steps) = (Facts::default(), Vec::new());
        for fact in facts.iter() {
            // What follows from merely trusting the teller is not the report's doing.
            let trusted = fact.teller(self.speaker).map_or(!0, |it| self.putting(it, Side::Town));
            let before = self.fitting(told) & trusted;
            told = told.with(fact).unwrap_or(told);
            let to_come = facts.iter().skip(told.len()).flat_map(|later| self.named_by(later));
            let matter = to_come.collect::<Seats>().with(deduction.argument.seat);
            let granted = told.tellers(self.speaker).seats();
            let is_news = fact.day().is_some() && told != facts;
            let so = self.news(before, self.fitting(told), matter - granted).filter(|_| is_news);
            steps.push(Step { fact, is_only_trust: self.is_only_trust(deduction, fact), so });
        }
        Chain { steps, rule: self.rule(deduction) }
    }

    pub(super) fn is_only_trust(&self, deduction: Deduction, fact: Fact) -> bool {
        let Fact::Report { teller, .. } = fact else { return false };
        let rest = self.fitting(deduction.argument.facts.without(fact));
        rest & self.putting(teller, Side::Town) & self.against(deduction.conclusion) == 0
    }

    /// The side of one of `seats`, if `after` settles it and `before` did not.
    fn news(&self, before: Lineups, after: Lineups, seats: Seats) -> Option<Conclusion> {
        let mut sides = seats.iter().flat_map(|it| [Conclusion::Mafia(it), Conclusion::Town(it)]);
        sides.find(|&side| after & self.against(side) == 0 && before & self.against(side) != 0)
    }

    fn report(&self, fact: Fact) -> Option<Report> {
        self.history.report(fact.teller(self.speaker)?, fact.day()?)
    }

    fn named_by(&self, fact: Fact) -> Seats {
        match fact {
            Fact::Report { teller, .. } => {
                self.report(fact).map_or(Seats::NONE, Report::named).with(teller)
            }
            Fact::Word => Seats::only(self.speaker),
            Fact::Suppose(seat, _) => Seats::only(seat),
        }
    }

    fn rule(&self, Deduction { argument, conclusion, .. }: Deduction) -> Option<Rule> {
        let (facts, against) = (argument.facts, self.against(conclusion));
        let named: Seats = facts.iter().flat_map(|fact| self.named_by(fact)).collect();
        if !(conclusion.seats() - named).is_empty() {
            Some(Rule::Headcount)
        } else if self.fitting_apart(facts) & against != 0 {
            self.rule_of_one_night(facts)
        } else {
            (self.fitting_by_sides(facts) & against != 0).then_some(Rule::Roles)
        }
    }

    fn rule_of_one_night(&self, facts: Facts) -> Option<Rule> {
        let of_day = |day| facts.iter().filter(move |fact| fact.day() == Some(day));
        let day = facts.iter().filter_map(Fact::day).find(|&day| of_day(day).count() > 1)?;
        let dawn = self.history.day(day)?.dawn;
        let reports = || of_day(day).filter_map(|fact| self.report(fact));
        let read: Seats = reports()
            .filter(|it| it.is_reading())
            .flat_map(Report::about)
            .chain(dawn.shot)
            .collect();
        let guarded =
            reports().find(|it| matches!(it, Report::Guarded { .. })).and_then(Report::visit);
        let is_sighting =
            |it: &Report| matches!(it, Report::Watched { .. } | Report::Followed { .. });
        let seen: Seats = reports().filter(is_sighting).flat_map(Report::named).collect();
        let tellers: Seats = of_day(day).filter_map(|fact| fact.teller(self.speaker)).collect();
        let blocks = reports().filter(|&it| it == Report::Blocked).count();
        Some(match guarded {
            Some(seat) if read.contains(seat) => Rule::Guarded(seat),
            _ if blocks > 1 => Rule::OneBlock,
            _ if seen.is_empty() && !read.is_empty() => Rule::OneForgery,
            Some(_) if dawn.attack == Attack::Saved => Rule::Attacker,
            _ if blocks == 1 => Rule::FixerSeen,
            _ if !read.is_empty() && (seen & tellers).is_empty() => Rule::ForgerSeen,
            _ => Rule::Visits,
        })
    }
}
