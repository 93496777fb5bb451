//! The rules, read literally, with none of the solver's code: every team, every Godfather, and
//! every place that each Mafia could have gone.

use cases::{Answer, Case, Claim, Report};
use game_core::{Seat, Seats};

pub fn every_answer(case: &Case) -> Vec<Answer> {
    let mut answers = Vec::new();
    for bits in (0..1_u32 << case.reports.len()).filter(|b| b.count_ones() as usize == case.mafia) {
        let team: Seats = case.seats().iter().filter(|s| bits >> s.index() & 1 == 1).collect();
        if case.godfather {
            answers.extend(team.iter().map(|seat| Answer { team, godfather: Some(seat) }));
        } else {
            answers.push(Answer { team, godfather: None });
        }
    }
    answers
}

/// Whether `answer` fits the claims and reports of the seats in `heard`.
pub fn fits(case: &Case, answer: Answer, heard: Seats) -> bool {
    fits_despite(case, answer, heard, Seats::NONE)
}

/// The same, where those in `excused` need not have told the truth.
pub fn fits_despite(case: &Case, answer: Answer, heard: Seats, excused: Seats) -> bool {
    let town = heard - answer.team;
    let is_doubled = |seat: Seat| {
        let alike = town.iter().filter(|&other| case.claim(other) == case.claim(seat)).count();
        alike > if case.claim(seat) == Claim::Partner { 2 } else { 1 }
    };
    let mut night = Night { case, answer, truthful: town - excused, visits: [None; Seat::LIMIT] };
    for seat in case.seats() - answer.team {
        if let Report::Detective { target, .. }
        | Report::Shadow { target, .. }
        | Report::Lookout { target, .. } = case.reports[seat]
        {
            night.visits[seat.index()] = Some(target);
        }
    }
    night.all_true(false) && !town.iter().any(is_doubled) && night.could_have_gone(answer.team)
}

struct Night<'a> {
    case: &'a Case,
    answer: Answer,
    truthful: Seats,
    visits: [Option<Seat>; Seat::LIMIT],
}

impl Night<'_> {
    fn could_have_gone(&mut self, unplaced: Seats) -> bool {
        let Some(seat) = unplaced.first() else { return self.all_true(true) };
        let others = self.case.seats().without(seat).iter().map(Some);
        [None].into_iter().chain(others).any(|visit| {
            self.visits[seat.index()] = visit;
            self.could_have_gone(unplaced.without(seat))
        })
    }

    fn all_true(&self, of_visits: bool) -> bool {
        let is_of_visits = |seat| matches!(self.case.claim(seat), Claim::Shadow | Claim::Lookout);
        self.truthful.iter().all(|seat| is_of_visits(seat) != of_visits || self.is_true(seat))
    }

    fn reads_as_mafia(&self, seat: Seat) -> bool {
        if self.answer.team.contains(seat) {
            self.answer.godfather != Some(seat)
        } else {
            self.case.claim(seat) == Claim::ExCon
        }
    }

    fn is_true(&self, seat: Seat) -> bool {
        let seats = self.case.reports.len();
        match self.case.reports[seat] {
            Report::Detective { target, reads_mafia } => self.reads_as_mafia(target) == reads_mafia,
            Report::Reporter { pair: [a, b], same } => {
                (self.reads_as_mafia(a) == self.reads_as_mafia(b)) == same
            }
            Report::Bartender { reading_mafia, .. } => {
                let beside = [1, seats - 1].map(|step| Seat::new((seat.index() + step) % seats));
                beside.iter().filter(|&&s| self.reads_as_mafia(s)).count()
                    == usize::from(reading_mafia)
            }
            Report::Witness { suspects } => !(suspects & self.answer.team).is_empty(),
            Report::ExCon { cleared: seat } | Report::Partner { partner: seat } => {
                !self.answer.team.contains(seat)
            }
            Report::Shadow { target, went_to } => self.visits[target.index()] == went_to,
            Report::Lookout { target, visitors } => {
                let others = self.case.seats().without(seat).iter();
                visitors == others.filter(|s| self.visits[s.index()] == Some(target)).collect()
            }
        }
    }
}
