//! The kinds of reasoning that a proof may use.

use game_core::{Seat, Seats};

use crate::{Case, Clash, Clue, Facts, Part};

/// One piece of reasoning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub rule: Rule,
    /// What it takes from earlier steps.
    pub given: Facts,
    /// What it shows. None at the contradiction that ends a Suppose.
    pub finds: Option<Facts>,
}

impl Step {
    /// The seats whose claims and reports it uses.
    pub fn speakers(&self) -> Seats {
        self.rule.clues().into_iter().fold(Seats::NONE, |seats, clue| seats | clue.speakers())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    /// The seat is Town, so its report is true.
    Trust(Seat),
    /// The seat's report can't be true, so it is Mafia.
    Catch(Seat),
    /// One of the two is Town, so the other is Mafia.
    Clash(Clash),
    Count(Count),
    /// Separate groups each hold a Mafia and use them all up, so everyone else is Town.
    CountOut(Vec<Group>),
    /// Assuming something of one seat leads by `steps` to a contradiction. Never nested.
    Suppose {
        assumed: Facts,
        steps: Vec<Step>,
    },
}

/// What follows from the number of Mafia alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// Every Mafia is known, so the rest are Town.
    MafiaFound,
    /// Only just enough seats are left to be the Mafia.
    MafiaLeft,
    /// The Godfather is known, so nobody else is.
    GodfatherFound,
    /// Only one seat is left to be the Godfather.
    GodfatherLeft,
}

/// Seats that hold a Mafia, since `clue` fails if all are Town.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub clue: Clue,
    pub seats: Seats,
}

impl Rule {
    /// What is known once the rule has been used on `facts`. None if they contradict it.
    pub(super) fn apply(&self, case: &Case, facts: Facts) -> Option<Facts> {
        match *self {
            Self::Trust(seat) if facts.town().contains(seat) => {
                facts.believing(case, case.reports[seat])
            }
            Self::Catch(seat) if facts.believing(case, case.reports[seat]).is_none() => {
                facts.with(Seats::only(seat), Part::MAFIA).if_possible()
            }
            Self::Trust(_) | Self::Catch(_) => Some(facts),
            Self::Clash(clash) => match Clue::Clash(clash).speakers() - facts.town() {
                Seats::NONE => None,
                left if left.len() == 1 => Some(facts.with(left, Part::MAFIA)),
                _ => Some(facts),
            },
            Self::Count(count) => count.apply(case, facts),
            Self::CountOut(ref groups) => count_out(case, facts, groups),
            Self::Suppose { assumed, .. } => Some(facts.and(assumed.opposite())),
        }
    }

    /// The clues that it uses, each once.
    pub fn clues(&self) -> Vec<Clue> {
        match self {
            Self::Trust(seat) | Self::Catch(seat) => vec![Clue::Report(*seat)],
            Self::Clash(clash) => vec![Clue::Clash(*clash)],
            Self::Count(_) => Vec::new(),
            Self::CountOut(groups) => groups.iter().map(|group| group.clue).collect(),
            Self::Suppose { steps, .. } => {
                let mut clues = Vec::new();
                for clue in steps.iter().flat_map(|step| step.rule.clues()) {
                    if !clues.contains(&clue) {
                        clues.push(clue);
                    }
                }
                clues
            }
        }
    }
}

impl Count {
    pub(super) const ALL: [Self; 4] =
        [Self::MafiaFound, Self::MafiaLeft, Self::GodfatherFound, Self::GodfatherLeft];

    fn apply(self, case: &Case, facts: Facts) -> Option<Facts> {
        let all = case.seats();
        let godfathers = usize::from(case.godfather);
        let (seats, wanted) = match self {
            Self::MafiaFound => (facts.mafia(), case.mafia),
            Self::MafiaLeft => (all - facts.town(), case.mafia),
            Self::GodfatherFound => (facts.godfather(), godfathers),
            Self::GodfatherLeft => (all - facts.not(Part::Godfather), godfathers),
        };
        match self {
            Self::MafiaFound | Self::GodfatherFound if seats.len() > wanted => None,
            Self::MafiaLeft | Self::GodfatherLeft if seats.len() < wanted => None,
            _ if seats.len() != wanted => Some(facts),
            Self::MafiaFound => Some(facts.with(all - seats, &[Part::Town])),
            Self::MafiaLeft => Some(facts.with(seats, Part::MAFIA)),
            Self::GodfatherFound => Some(facts.with(all - seats, &[Part::Town, Part::Goon])),
            Self::GodfatherLeft => Some(facts.with(seats, &[Part::Godfather])),
        }
    }
}

impl Group {
    pub(super) fn holds(self, case: &Case, facts: Facts) -> bool {
        let all_town = facts.with(self.seats, &[Part::Town]);
        (self.clue.speakers() - all_town.town()).is_empty()
            && match self.clue {
                Clue::Report(seat) => all_town.believing(case, case.reports[seat]).is_none(),
                Clue::Clash(_) => true,
            }
    }
}

/// The groups share no seat with each other, or with the Mafia already known.
fn count_out(case: &Case, facts: Facts, groups: &[Group]) -> Option<Facts> {
    let found = facts.mafia().len() + groups.len();
    if found < case.mafia || !groups.iter().all(|group| group.holds(case, facts)) {
        return Some(facts);
    }
    let suspects = groups.iter().fold(facts.mafia(), |seats, group| seats | group.seats);
    (found == case.mafia).then(|| facts.with(case.seats() - suspects, &[Part::Town]))
}
