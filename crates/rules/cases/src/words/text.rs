//! A case, its proof and an attempt as plain text, for a terminal.

use game_core::{Game, Match, Seat, Seed, Transcribe};

use super::{briefing, conclusion, confession, costs, crime, grade, names, proof, reading_rule};
use super::{report, stars, still_fitting, title, whereabouts};
use crate::{Attempt, Case, Move, Source};

/// The case as it is set.
pub fn puzzle(case: &Case, source: Source, seed: Seed) -> String {
    let (kind, seed) = (grade(source.grade()), source.seed(seed));
    let which = match source {
        Source::Endless(_) | Source::Like(_) | Source::Murder { .. } => format!("seed {seed}"),
        Source::Casebook(number) => format!("case {number}"),
        Source::Daily(date) => date.to_string(),
    };
    let mut lines = vec![format!("{} ({kind}, {which})\n", title(source, seed))];
    lines.extend(crime(source, seed).map(|crime| crime + "\n"));
    lines.extend([
        format!("{} Town tell the truth; the Mafia may say anything.", briefing(case)),
        "Town has at most one of each role, or one pair of Partners.".to_owned(),
        reading_rule(case).to_owned(),
    ]);
    if whereabouts(case, Seat::new(0)).is_some() {
        lines
            .push("A Town seat was where its brackets say. A Mafia may have been anywhere.".into());
    }
    lines.push(String::new());
    lines.extend(case.seats().iter().map(|seat| {
        if case.unheard.contains(seat) {
            return format!("{seat}  {:<7} not yet heard", case.name(seat));
        }
        let night = whereabouts(case, seat).map(|night| format!(" ({night})")).unwrap_or_default();
        let (name, claim) = (case.name(seat), case.claim(seat).name());
        format!("{seat}  {name:<7} {claim:<10} “{}”{night}", report(case, seat))
    }));
    lines.join("\n")
}

/// The proof, the answer and any confessions.
pub fn solution(case: &Case, source: Source) -> String {
    if !case.unheard.is_empty() {
        return still_fitting(case) + ".";
    }
    let steps = (1..).zip(proof(case, &case.proof()));
    let mut lines: Vec<_> =
        steps.map(|(n, step)| format!("{n:>2}. {}", step.join("\n    "))).collect();
    let answer = case.answer();
    lines.push(format!("\n{}", conclusion(case, answer)));
    lines.extend(answer.team.iter().filter(|_| !source.is_hosted()).map(|seat| {
        let rank = if answer.godfather == Some(seat) { ", the Godfather" } else { "" };
        format!("{}{rank}: “{}”", case.name(seat), confession(case, answer, seat))
    }));
    lines.join("\n")
}

impl Transcribe for Attempt {
    fn transcript(played: &Match<Self>) -> String {
        let view = played.game().view(Seat::PLAYER);
        let case = &view.case;
        let moves = played.record().moves.iter().map(|turn| match turn.action {
            Move::Mark(seat, mark) => format!("You mark {}: {}.\n", case.name(seat), mark.id()),
            Move::Undo => "You undo.\n".to_owned(),
            Move::Suppose => "You begin a supposition.\n".to_owned(),
            Move::Keep => "You keep the supposition.\n".to_owned(),
            Move::Drop => "You drop the supposition.\n".to_owned(),
            Move::Hint => "You ask for a hint.\n".to_owned(),
            Move::Recall => "You look at a hint again.\n".to_owned(),
            Move::Name(team) => {
                let verdict = if view.wrong_answers.contains(&team) { "wrong" } else { "right" };
                format!("You name {}: {verdict}.\n", names(case, team))
            }
        });
        let ending = match view.is_over() {
            true => format!("{} {}", stars(view.stars()), costs(&view)),
            false => "The case is still open.".to_owned(),
        };
        let puzzle = puzzle(case, view.source, view.seed);
        format!(
            "{puzzle}\n\n{}{ending}\n\n{}",
            moves.collect::<String>(),
            solution(case, view.source)
        )
    }
}
