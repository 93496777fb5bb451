//! Steps as sentences. Each names the facts that it starts from, and then what it finds.

use club::number;
use game_core::{Seat, Seats};

use super::grammar::{all_mafia, clause, names};
use super::report::{assertion, clash, ex_con_note};
use crate::{Answer, Case, Clue, Count, Facts, Group, Rule, Step};

/// Each step's paragraphs: one, or several for a Suppose or a count of groups.
pub fn proof(case: &Case, steps: &[Step]) -> Vec<Vec<String>> {
    explain(case, steps, Facts::default())
}

/// "The Mafia are Avery and Drew."
pub fn conclusion(case: &Case, answer: Answer) -> String {
    format!("The Mafia {} {}.", if case.mafia > 1 { "are" } else { "is" }, names(case, answer.team))
}

fn explain(case: &Case, steps: &[Step], mut known: Facts) -> Vec<Vec<String>> {
    let explained = steps.iter().map(|step| {
        known = known.and(step.given);
        let mut paragraphs = paragraphs(case, step, known);
        let finds = step.finds.unwrap_or_default();
        let last = paragraphs.pop();
        paragraphs.push(join([last, completion(case, known, finds)]));
        known = known.and(finds);
        paragraphs
    });
    explained.collect()
}

/// Where something `new` and something `known` show together that a seat is Town or the Godfather.
fn completion(case: &Case, known: Facts, new: Facts) -> Option<String> {
    let whole = known.and(new);
    let settled = |facts: Facts| facts.town() | facts.godfather();
    let seats = settled(whole) - settled(known) - settled(new);
    let [half, whole] = [known, whole].map(|facts| clause(case, facts.about(seats)));
    (!seats.is_empty()).then(|| format!("Since {half}, {whole}."))
}

fn paragraphs(case: &Case, step: &Step, known: Facts) -> Vec<String> {
    let given = clause(case, step.given);
    let finds = step.finds.map(|finds| clause(case, finds));
    match (&step.rule, finds) {
        (&Rule::Trust(seat), finds) => vec![trust(case, seat, step.given, finds)],
        (&Rule::Catch(seat), _) => {
            let says = format!("{} says that {}.", case.name(seat), assertion(case, seat));
            let but = (!step.given.is_empty()).then(|| format!("But {given}."));
            let verdict = format!("So {} is lying, and is Mafia.", case.name(seat));
            vec![join([Some(says), ex_con_note(case, seat), but, Some(verdict)])]
        }
        (&Rule::Clash(pair), Some(finds)) => {
            vec![format!("{} {given}, so {finds}.", clash(case, pair))]
        }
        (&Rule::Clash(pair), None) => {
            vec![format!("{} Yet both would be Town.", clash(case, pair))]
        }
        (&Rule::Count(count), finds) => vec![counting(case, count, &given, finds)],
        (Rule::CountOut(groups), finds) => count_out(case, groups, step.given, finds),
        (Rule::Suppose { assumed, steps }, finds) => {
            let opening = format!("Suppose that {}.", clause(case, *assumed));
            let mut paragraphs =
                vec![join([Some(opening), completion(case, step.given, *assumed)])];
            paragraphs.extend(explain(case, steps, known.and(*assumed)).into_iter().flatten());
            paragraphs.extend(finds.map(|finds| format!("That can’t be, so {finds}.")));
            paragraphs
        }
    }
}

fn trust(case: &Case, seat: Seat, given: Facts, finds: Option<String>) -> String {
    let assertion = assertion(case, seat);
    let opening = format!("{} is Town, so it is true that {assertion}.", case.name(seat));
    let others = Some(given.about(case.seats().without(seat))).filter(|facts| !facts.is_empty());
    let ending = match (others.map(|facts| clause(case, facts)), finds) {
        (Some(others), Some(finds)) => Some(format!("{others}, so {finds}.")),
        (Some(others), None) => Some(format!("Yet {others}.")),
        (None, Some(finds)) => (finds != assertion).then(|| format!("So {finds}.")),
        (None, None) => None,
    };
    join([Some(opening), ex_con_note(case, seat), ending])
}

fn counting(case: &Case, count: Count, given: &str, finds: Option<String>) -> String {
    let mafia = number(case.mafia);
    match (count, finds) {
        (Count::MafiaFound, Some(finds)) => {
            format!("{given}. That is {}, so {finds}.", all_mafia(case))
        }
        (Count::MafiaFound, None) => format!("{given}. That is too many."),
        (Count::MafiaLeft, Some(finds)) => {
            format!("{given}. That leaves just {mafia} for the Mafia, so {finds}.")
        }
        (Count::MafiaLeft, None) => format!("{given}. That leaves too few to be the Mafia."),
        (Count::GodfatherFound, Some(finds)) => format!("{given}. There is only one, so {finds}."),
        (Count::GodfatherFound, None) => format!("{given}. But there is only one."),
        (Count::GodfatherLeft, Some(finds)) => format!("{given}. Someone must be, so {finds}."),
        (Count::GodfatherLeft, None) => format!("{given}. That leaves nobody to be the Godfather."),
    }
}

fn count_out(case: &Case, groups: &[Group], given: Facts, finds: Option<String>) -> Vec<String> {
    let known = (!given.is_empty()).then(|| format!("Recall that {}.", clause(case, given)));
    let ending = match finds {
        Some(finds) => format!("That accounts for {}, so {finds}.", all_mafia(case)),
        None => format!("That makes {} Mafia, which is too many.", number(case.mafia + 1)),
    };
    let groups = groups.iter().map(|&group| holds_mafia(case, group));
    known.into_iter().chain(groups).chain([ending]).collect()
}

fn holds_mafia(case: &Case, Group { clue, seats }: Group) -> String {
    let any = |seats: Seats| case.viewer().subjects(seats, "or");
    match clue {
        Clue::Clash(pair) => format!("{} So {} is Mafia.", clash(case, pair), any(seats)),
        Clue::Report(seat) => {
            let (name, others) = (case.name(seat), any(seats.without(seat)));
            let says = format!("{name} says that {}.", assertion(case, seat));
            let verdict = if seats.contains(seat) {
                format!("So either {name} is lying, or {others} is Mafia.")
            } else {
                format!("So {others} is Mafia.")
            };
            join([Some(says), ex_con_note(case, seat), Some(verdict)])
        }
    }
}

pub(super) fn join(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
