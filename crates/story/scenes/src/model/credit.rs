//! What a night leaves behind, and what the next one makes of that.

use std::collections::BTreeSet;

use club::{Character, Regard};
use game_core::{Game, Match, Seat};
use shell_model::{Achievement, End, Trophy};
use story::{Chapter, Mornings, Night, Setup, View};

/// The setup of a new night, after others that left these `marks` and had these `ends`, oldest
/// first. The one that it takes the place of still gives up its mornings.
pub fn setup_after(mut marks: BTreeSet<String>, ends: &[End], put_down: Option<&Night>) -> Setup {
    marks.extend(put_down.into_iter().flat_map(Night::marks));
    let again = ends.iter().rfind(|end| matches!(end, End::Won | End::Lost)) == Some(&End::Lost);
    Setup { book: Mornings::from_marks(&marks), again }
}

fn view(played: &Match<Night>) -> View {
    played.game().view(Seat::PLAYER)
}

fn tables_won(view: &View) -> usize {
    view.results.iter().filter(|&&won| won).count()
}

/// "Late Edition · 9 of 12 tables"
pub fn summary(played: &Match<Night>) -> String {
    let view = view(played);
    let ending = view.ending().map_or("Unfinished", |ending| ending.title());
    format!("{ending} · {} of {} tables", tables_won(&view), Chapter::ALL.len())
}

/// The night's three figures, each with what it counts. A friend is one who could carry the night:
/// a suspect who is warm, and is not among the `culprits`.
pub fn tally(view: &View, culprits: [Character; 2]) -> [(String, &'static str); 3] {
    let is_innocent = |who| Chapter::LAST.cast().contains(who) && !culprits.contains(who);
    let warm = view.standings.iter().filter(|standing| standing.regard == Regard::Warm);
    let friends = warm.filter(|standing| is_innocent(&standing.who)).count();
    [
        (format!("{} of {}", view.mornings(), view.guest_book.len()), "mornings"),
        (format!("{} of {}", tables_won(view), Chapter::ALL.len()), "tables won"),
        (friends.to_string(), if friends == 1 { "friend" } else { "friends" }),
    ]
}

pub const ACHIEVEMENTS: &[Achievement<Night>] = &[
    Achievement {
        trophy: Trophy {
            id: "up-all-night",
            name: "Up All Night",
            invitation: "See a night through to its front page.",
            art: "story/objects/lamp",
        },
        is_earned_by: Match::is_over,
    },
    Achievement {
        trophy: Trophy {
            id: "good-company",
            name: "Good Company",
            invitation: "End a night with five of the regulars warm to you.",
            art: "story/objects/warm",
        },
        is_earned_by: |played| played.is_over() && view(played).count(Regard::Warm) >= 5,
    },
    Achievement {
        trophy: Trophy {
            id: "own-conclusions",
            name: "Own Conclusions",
            invitation: "Name the right two from your notebook, and win that chapter.",
            art: "story/objects/notebook",
        },
        is_earned_by: |played| view(played).results.get(Chapter::SOLUTION.index()) == Some(&true),
    },
    Achievement {
        trophy: Trophy {
            id: "full-house",
            name: "Full House",
            invitation: "Fill every page of the guest book, in as many nights as it takes.",
            art: "story/objects/guest-book",
        },
        is_earned_by: |played| view(played).guest_book.iter().all(|page| page.caption.is_some()),
    },
    Achievement {
        trophy: Trophy {
            id: "twelve-strokes",
            name: "Twelve Strokes",
            invitation: "Win all twelve chapters of one night.",
            art: "story/objects/bell",
        },
        is_earned_by: |played| tables_won(&view(played)) == Chapter::ALL.len(),
    },
];
