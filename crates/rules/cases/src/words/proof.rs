//! Steps as sentences. Each names the facts that it starts from, and then what it finds.

use club::number;
use game_core::{Seat, Seats};

use super::grammar::{all_mafia, clause, names};
use super::report::{assertion, clash, ex_con_note};
use crate::{Answer, Case, Clue, Count, Facts, Group, Rule, Step};

/// Each step's paragraphs: one, or several for a Suppose or a count of groups.
pub fn proof(case: &Case, steps: &[Step]) -> Vec<Vec<String>> {
    explain(case, steps, Facts::default(), None)
}

/// "The Mafia are Avery and Drew."
pub fn conclusion(case: &Case, answer: Answer) -> String {
    format!("The Mafia {} {}.", if case.mafia > 1 { "are" } else { "is" }, names(case, answer.team))
}

/// A step of the proof itself is read alone. Those of a Suppose are read together, and so don't
/// restate what has `just` been said.
fn explain(
    case: &Case,
    steps: &[Step],
    mut known: Facts,
    mut just: Option<Facts>,
) -> Vec<Vec<String>> {
    let explained = steps.iter().map(|step| {
        known = known.and(step.given);
        let mut paragraphs = paragraphs(case, step, known, just.unwrap_or_default());
        let finds = step.finds.unwrap_or_default();
        let last = paragraphs.pop();
        paragraphs.push(join([last, completion(case, known, finds)]));
        just = just.map(|_| told(known, finds));
        known = known.and(finds);
        paragraphs
    });
    explained.collect()
}

/// The seats that something `new` and something `known` show together to be Town or the Godfather.
fn completed(known: Facts, new: Facts) -> Seats {
    let settled = |facts: Facts| facts.town() | facts.godfather();
    settled(known.and(new)) - settled(known) - settled(new)
}

/// All that is said in telling something `new`.
fn told(known: Facts, new: Facts) -> Facts {
    new.and(known.about(completed(known, new)))
}

fn completion(case: &Case, known: Facts, new: Facts) -> Option<String> {
    let seats = completed(known, new);
    let [half, whole] = [known, known.and(new)].map(|facts| clause(case, facts.about(seats)));
    (!seats.is_empty()).then(|| format!("Since {half}, {whole}."))
}

/// What `given` says of the seats of which it says more than has `just` been said.
fn unsaid(given: Facts, just: Facts) -> Facts {
    given.about(given.beyond(just).seats())
}

fn paragraphs(case: &Case, step: &Step, known: Facts, just: Facts) -> Vec<String> {
    let given = (!unsaid(step.given, just).is_empty()).then(|| clause(case, step.given));
    let finds = step.finds.map(|finds| clause(case, finds));
    match (&step.rule, finds) {
        (&Rule::Trust(seat), finds) => vec![trust(case, seat, step.given, just, finds)],
        (&Rule::Catch(seat), _) => {
            let says = format!("{} says that {}.", case.name(seat), assertion(case, seat));
            let but = given.map(|given| format!("But {given}."));
            let verdict = format!("So {} is lying, and is Mafia.", case.name(seat));
            vec![join([Some(says), ex_con_note(case, seat), but, Some(verdict)])]
        }
        (&Rule::Clash(pair), Some(finds)) => {
            let so = given.map_or("So".to_owned(), |given| format!("{given}, so"));
            vec![format!("{} {so} {finds}.", clash(case, pair))]
        }
        (&Rule::Clash(pair), None) => {
            vec![format!("{} Yet both would be Town.", clash(case, pair))]
        }
        (&Rule::Count(count), finds) => {
            vec![join([given.map(|given| given + "."), Some(counting(case, count, finds))])]
        }
        (Rule::CountOut(groups), finds) => count_out(case, groups, step.given, just, finds),
        (Rule::Suppose { assumed, steps }, finds) => {
            let opening = format!("Suppose that {}.", clause(case, *assumed));
            let mut paragraphs =
                vec![join([Some(opening), completion(case, step.given, *assumed)])];
            let just = Some(told(step.given, *assumed));
            paragraphs.extend(explain(case, steps, known.and(*assumed), just).concat());
            paragraphs.extend(finds.map(|finds| format!("That can’t be, so {finds}.")));
            paragraphs
        }
    }
}

fn trust(case: &Case, seat: Seat, given: Facts, just: Facts, finds: Option<String>) -> String {
    let (name, assertion) = (case.name(seat), assertion(case, seat));
    let opening = match just.and(Facts::at_first(case)).town().contains(seat) {
        true => format!("Then {name} tells the truth: {assertion}."),
        false => format!("{name} is Town, so it is true that {assertion}."),
    };
    let others = Some(given.about(case.seats().without(seat))).filter(|facts| !facts.is_empty());
    let ending = match (others.map(|facts| clause(case, facts)), finds) {
        (Some(others), Some(finds)) => Some(format!("{others}, so {finds}.")),
        (Some(others), None) => Some(format!("Yet {others}.")),
        (None, Some(finds)) => {
            (finds != assertion.replace(" both", "")).then(|| format!("So {finds}."))
        }
        (None, None) => None,
    };
    join([Some(opening), ex_con_note(case, seat), ending])
}

fn counting(case: &Case, count: Count, finds: Option<String>) -> String {
    let mafia = number(case.mafia);
    match (count, finds) {
        (Count::MafiaFound, Some(finds)) => format!("That is {}, so {finds}.", all_mafia(case)),
        (Count::MafiaFound, None) => "That is too many Mafia.".to_owned(),
        (Count::MafiaLeft, Some(finds)) => {
            format!("That leaves just {mafia} for the Mafia, so {finds}.")
        }
        (Count::MafiaLeft, None) => "That leaves too few to be the Mafia.".to_owned(),
        (Count::GodfatherFound, Some(finds)) => format!("There is only one, so {finds}."),
        (Count::GodfatherFound, None) => "But there is only one.".to_owned(),
        (Count::GodfatherLeft, Some(finds)) => {
            format!("Someone must be the Godfather, so {finds}.")
        }
        (Count::GodfatherLeft, None) => "That leaves nobody to be the Godfather.".to_owned(),
    }
}

/// The Mafia already found are counted at the end, and recalled first only if a report names them.
fn count_out(
    case: &Case,
    groups: &[Group],
    given: Facts,
    just: Facts,
    finds: Option<String>,
) -> Vec<String> {
    let named = groups.iter().flat_map(|group| match group.clue {
        Clue::Report(seat) => case.reports[seat].named(),
        Clue::Clash(_) => Seats::NONE,
    });
    let recalled = unsaid(given, just).about((case.seats() - given.mafia()) | named.collect());
    let known = (!recalled.is_empty()).then(|| format!("We know that {}.", clause(case, recalled)));
    let that = match given.mafia() {
        found if found.is_empty() => "That".to_owned(),
        found => format!("With {}, that", names(case, found)),
    };
    let ending = match finds {
        Some(finds) => format!("{that} accounts for {}, so {finds}.", all_mafia(case)),
        None => format!("{that} makes {} Mafia, which is too many.", number(case.mafia + 1)),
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
