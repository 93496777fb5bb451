//! The score against each friend.

use std::cmp::Ordering;

use super::sitting::Sitting;

/// The challenges that one name has sent, as they came out for the player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Empty for those that came with none.
    pub name: String,
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
}

impl Score {
    pub fn is_with(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// "2 won, 1 lost"
    pub fn text(&self) -> String {
        let counts = [(self.won, "won"), (self.lost, "lost"), (self.drawn, "drawn")];
        let counts = counts.iter().filter(|(count, _)| *count > 0);
        counts.map(|(count, how)| format!("{count} {how}")).collect::<Vec<_>>().join(", ")
    }
}

/// Whether two lines are of one go of a friend's, or of one name at one table.
pub(super) fn is_repeat(one: &Sitting, other: &Sitting) -> bool {
    one.more.sent_from == other.more.sent_from
        || one.id == other.id && one.more.friend.eq_ignore_ascii_case(&other.more.friend)
}

/// Takes challenges oldest first, and gives the name that was met last first.
pub(super) fn add_up(challenges: &[Sitting]) -> Vec<Score> {
    let mut scores: Vec<Score> = Vec::new();
    for (place, challenge) in challenges.iter().enumerate() {
        if challenges[..place].iter().any(|earlier| is_repeat(earlier, challenge)) {
            continue;
        }
        let name = &challenge.more.friend;
        let known = scores.iter().position(|score| score.is_with(name));
        let mut score = known.map(|place| scores.remove(place)).unwrap_or_default();
        score.name.clone_from(name);
        match challenge.more.lead.cmp(&0) {
            Ordering::Greater => score.won += 1,
            Ordering::Less => score.lost += 1,
            Ordering::Equal => score.drawn += 1,
        }
        scores.insert(0, score);
    }
    scores
}
