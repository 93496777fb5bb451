//! Other ways to play, and whether a finished match was played so.

use after_hours::{AfterHours, Exit, Honesty, Review, Role, Side};
use game_core::{Game, Match, Seat};
use shell_model::{Achievement, Trophy};

type Played = Match<AfterHours>;

pub const ALL: &[Achievement<AfterHours>] = &[
    row(
        "clean-sweep",
        "Clean Sweep",
        "Win as Town with every one of your ballots on the Mafia.",
        "after-hours/emblems/reporter",
        |played| {
            let mut ballots = played.game().history().days.iter().flat_map(|day| &day.votes);
            won_as(played, Side::Town)
                && ballots
                    .all(|vote| played.game().team().seats().contains(vote.votes[Seat::PLAYER]))
        },
    ),
    row(
        "no-hard-feelings",
        "No Hard Feelings",
        "Be voted out as Town, and still win.",
        "after-hours/emblems/ex-con",
        |played| {
            won_as(played, Side::Town)
                && played
                    .game()
                    .history()
                    .fate(Seat::PLAYER)
                    .is_some_and(|fate| fate.exit == Exit::VotedOut)
        },
    ),
    row(
        "honest-crook",
        "Honest Crook",
        "Win as Mafia with two or more reports, none of them false.",
        "after-hours/emblems/forger",
        |played| {
            let review = won_as(played, Side::Mafia).then(|| Review::new(played));
            let reports =
                review.iter().flat_map(|review| &review.days).flat_map(|day| &day.reports);
            let own: Vec<_> = reports.filter(|told| told.teller == Seat::PLAYER).collect();
            own.len() >= 2 && own.iter().all(|told| told.honesty == Honesty::Invented)
        },
    ),
    row(
        "one-bullet",
        "One Bullet",
        "As the Vigilante, shoot one of the Mafia.",
        "after-hours/emblems/vigilante",
        |played| {
            let mut shot = played.game().history().days.iter().filter_map(|day| day.dawn.shot);
            played.game().roles()[Seat::PLAYER] == Role::Vigilante
                && shot.any(|seat| played.game().team().seats().contains(seat))
        },
    ),
];

const fn row(
    id: &'static str,
    name: &'static str,
    invitation: &'static str,
    art: &'static str,
    is_earned_by: fn(&Played) -> bool,
) -> Achievement<AfterHours> {
    Achievement { trophy: Trophy { id, name, invitation, art }, is_earned_by }
}

fn won_as(played: &Played, side: Side) -> bool {
    played.game().winners().contains(Seat::PLAYER) && played.game().winner() == Some(side)
}
