//! What a case is called, and a result to share.

use game_core::{Chance, Seed};

use super::grammar::list;
use crate::{Grade, MOST_STARS, Source, View};

const ADJECTIVES: [&str; 24] = [
    "Borrowed",
    "Broken",
    "Cold",
    "Counterfeit",
    "Crimson",
    "Crooked",
    "Empty",
    "Forgotten",
    "Gilded",
    "Hollow",
    "Last",
    "Locked",
    "Marked",
    "Midnight",
    "Missing",
    "Pawned",
    "Scorched",
    "Second",
    "Silent",
    "Silver",
    "Stolen",
    "Torn",
    "Unclaimed",
    "Velvet",
];
const NOUNS: [&str; 24] = [
    "Alibi",
    "Briefcase",
    "Cigar Box",
    "Cufflink",
    "Decanter",
    "Diary",
    "Envelope",
    "Glove",
    "Hatbox",
    "Invitation",
    "Key",
    "Ledger",
    "Locket",
    "Matchbook",
    "Overcoat",
    "Photograph",
    "Piano",
    "Pocket Watch",
    "Receipt",
    "Safe",
    "Telegram",
    "Ticket",
    "Trumpet",
    "Umbrella",
];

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
    if let Source::Casebook(number) = source {
        return number.title().to_owned();
    }
    let mut chance = Chance::new(Seed(source.seed(seed).0 ^ (source.grade() as u64) << 60));
    let [adjective, noun] = [ADJECTIVES, NOUNS].map(|words| words[chance.below(24) as usize]);
    format!("The {adjective} {noun}")
}

/// "Case 12", "25 December" or "Hard"
pub fn heading(source: Source) -> String {
    match source {
        Source::Endless(kind) => grade(kind).to_owned(),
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
        Source::Endless(_) => kind.to_owned(),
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
    let paid = counts.into_iter().filter(|&(count, _)| count > 0);
    let paid =
        paid.map(|(count, noun)| format!("{count} {noun}{}", if count > 1 { "s" } else { "" }));
    match list(paid, "and") {
        costs if costs.is_empty() => "Solved first time, with no hints.".to_owned(),
        costs => format!("Solved with {costs}."),
    }
}
