//! What a case is called, and a result to share.

use club::{Script, count, list};
use game_core::{Chance, Seed};

use crate::{Grade, MOST_STARS, Source, View};

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Easy => "Easy",
        Grade::Medium => "Medium",
        Grade::Hard => "Hard",
        Grade::Fiendish => "Fiendish",
    }
}

/// "The Torn Telegram"
pub fn title(source: Source, seed: Seed) -> String {
    match source {
        Source::Casebook(number) => number.title().to_owned(),
        Source::Like(_) => "A Private Matter".to_owned(),
        Source::Murder { .. } => "Seven Statements".to_owned(),
        Source::Endless(_) | Source::Daily(_) => {
            let [adjective, noun] = title_words(source, seed);
            format!("The {adjective} {noun}")
        }
    }
}

/// The adjective and the noun of a title that is not the casebook's.
pub(super) fn title_words(source: Source, seed: Seed) -> [&'static str; 2] {
    let mut chance = Chance::new(Seed(source.seed(seed).0 ^ (source.grade() as u64) << 60));
    ["adjectives", "nouns"].map(|kind| {
        let words: Vec<_> = Script(include_str!("titles.txt")).get(kind).split(", ").collect();
        words[chance.below(words.len() as u32) as usize]
    })
}

/// "Case 12", "25 December" or "Hard"
pub fn heading(source: Source) -> String {
    match source {
        Source::Endless(_) | Source::Like(_) | Source::Murder { .. } => {
            grade(source.grade()).to_owned()
        }
        Source::Casebook(number) => format!("Case {number}"),
        Source::Daily(date) => date.day_and_month(),
    }
}

/// "★★☆"
pub fn stars(count: u32) -> String {
    (0..MOST_STARS).map(|star| if star < count { '★' } else { '☆' }).collect()
}

/// A solved case's result. It tells nothing of the answer.
pub fn share(view: &View) -> String {
    let kind = grade(view.source.grade());
    let which = match view.source {
        Source::Endless(_) | Source::Like(_) | Source::Murder { .. } => kind.to_owned(),
        Source::Casebook(_) => heading(view.source),
        Source::Daily(date) => format!("{date}, {kind}"),
    };
    format!(
        "Nightcap Cases: {} ({which})\n{} {}",
        title(view.source, view.seed),
        stars(view.stars()),
        costs(view)
    )
}

/// "Solved with 1 hint and 2 wrong answers."
pub fn costs(view: &View) -> String {
    let counts = [(view.hints as usize, "hint"), (view.wrong_answers.len(), "wrong answer")];
    let paid =
        counts.into_iter().filter(|&(paid, _)| paid > 0).map(|(paid, noun)| count(paid, noun));
    match list(paid, "and") {
        costs if view.is_lost() => format!("Lost after {costs}."),
        costs if costs.is_empty() => "Solved first time, with no hints.".to_owned(),
        costs => format!("Solved with {costs}."),
    }
}
