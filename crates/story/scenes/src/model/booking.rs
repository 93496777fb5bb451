//! What the story tells the tables that it books.

use game_core::{Game, Match, Seat};
use shell_model::Billing;
use story::{Chapter, Move, Night};

/// How many times the house has dealt, which tells one table from the next.
pub fn deals(played: &Match<Night>) -> usize {
    played.record().moves.iter().filter(|turn| matches!(turn.action, Move::Deal(_))).count()
}

/// The night as it will be at its next deal, if only lines to be read lie between.
pub fn at_next_deal(night: &Night) -> Option<Night> {
    let mut night = night.clone();
    // Whichever of these is behind the night already is refused.
    for action in [Move::GoOn, Move::Skip] {
        _ = night.play(Seat::PLAYER, action, &mut |_, _| {});
    }
    night.rehearsal().is_some().then_some(night)
}

/// One who has finished a night before is taught nothing.
pub fn table_billing(night: &Night, is_veteran: bool) -> Billing {
    let chapter = night.chapter();
    Billing {
        title: format!("{} · {}", chapter.number(), chapter.title()),
        goal: chapter.goal().to_owned(),
        lesson: (!is_veteran).then(|| chapter.idea()),
        remarks: night.remarks(),
    }
}

pub fn notebook_billing(chapter: Chapter, is_veteran: bool) -> Billing {
    Billing {
        title: "Your notebook".to_owned(),
        goal: "Who poisoned Mr Morrow?".to_owned(),
        lesson: (!is_veteran).then(|| chapter.idea()),
        ..Billing::default()
    }
}
