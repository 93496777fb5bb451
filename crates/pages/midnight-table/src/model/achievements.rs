//! Trophies, each for another way to play.

use game_core::{Game, Level, Match, Seat};
use midnight_table::{MidnightTable, Role, Side, Statement, View};
use shell_model::{Achievement, Trophy};

type Played = Match<MidnightTable>;

const fn row(
    [id, name, invitation, art]: [&'static str; 4],
    is_earned_by: fn(&Played) -> bool,
) -> Achievement<MidnightTable> {
    Achievement { trophy: Trophy { id, name, invitation, art }, is_earned_by }
}

pub const ALL: &[Achievement<MidnightTable>] = &[
    row(
        [
            "case-closed",
            "Open and Shut",
            "Win as the Detective after reporting a Mafia whom you found.",
            "midnight-table/emblems/detective",
        ],
        |played| won_as(played, Role::Detective).is_some_and(|view| reported_a_find(&view)),
    ),
    row(
        [
            "house-call",
            "House Call",
            "As the Doctor, save somebody other than yourself.",
            "midnight-table/emblems/doctor",
        ],
        |played| {
            let view = played.game().view(Seat::PLAYER);
            view.role == Role::Doctor && !view.saved.without(view.seat).is_empty()
        },
    ),
    row(
        [
            "good-nose",
            "A Good Nose",
            "Win as a Townsperson with two or more votes, all cast on Mafia.",
            "midnight-table/emblems/townsperson",
        ],
        |played| won_as(played, Role::Townsperson).is_some_and(|view| never_missed(&view)),
    ),
    row(
        [
            "borrowed-badge",
            "Borrowed Badge",
            "Win as Mafia, alive, after claiming to be the Detective.",
            "midnight-table/portraits/drew-unmasked",
        ],
        |played| {
            won_as(played, Role::Mafia)
                .is_some_and(|view| view.is_alive() && claims(&view, Role::Detective))
        },
    ),
    row(
        [
            "nothing-personal",
            "Nothing Personal",
            "Win as Mafia after helping to vote out a partner.",
            "midnight-table/portraits/blair-unmasked",
        ],
        |played| won_as(played, Role::Mafia).is_some_and(|view| sold_a_partner(&view)),
    ),
    row(
        [
            "receipts",
            "Receipts",
            "On Town’s side, accuse a Mafia with a reason and see them go that day.",
            "midnight-table/portraits/ellis-accusing",
        ],
        |played| argued_one_out(&played.game().view(Seat::PLAYER)),
    ),
    row(
        [
            "lone-wolf",
            "Lone Wolf",
            "Beat Experts as the only Mafia, at six or seven seats.",
            "midnight-table/emblems/mafia",
        ],
        |played| {
            is_expert(played)
                && won_as(played, Role::Mafia).is_some_and(|view| view.allies.is_empty())
        },
    ),
    row(
        [
            "full-house",
            "Full House",
            "Win and survive at a table of ten Experts.",
            "midnight-table/portraits/indigo-talking",
        ],
        |played| {
            let view = played.game().view(Seat::PLAYER);
            is_expert(played) && view.history.players() == 10 && view.is_alive() && has_won(&view)
        },
    ),
];

fn is_expert(played: &Played) -> bool {
    played.record().opponents == Level::Expert
}

fn has_won(view: &View) -> bool {
    view.winner == Some(view.role.side())
}

fn won_as(played: &Played, role: Role) -> Option<View> {
    Some(played.game().view(Seat::PLAYER)).filter(|view| view.role == role && has_won(view))
}

fn is_mafia(view: &View, seat: Seat) -> bool {
    view.roles[seat].is_some_and(|role| role.side() == Side::Mafia)
}

fn claims(view: &View, role: Role) -> bool {
    view.history.claim(view.seat).is_some_and(|claim| claim.role == role)
}

fn reported_a_find(view: &View) -> bool {
    let reports = view.history.claim(view.seat).map(|claim| claim.reports).unwrap_or_default();
    reports.iter().any(|it| it.side == Side::Mafia && view.findings[it.seat] == Some(Side::Mafia))
}

fn never_missed(view: &View) -> bool {
    let ballots = || view.history.votes().iter().filter_map(|vote| vote.ballots[view.seat]);
    ballots().count() >= 2 && ballots().all(|seat| is_mafia(view, seat))
}

fn sold_a_partner(view: &View) -> bool {
    let own = view.history.votes().iter().filter(|vote| vote.ballots[view.seat] == vote.out);
    own.filter_map(|vote| vote.out).any(|seat| view.allies.contains(seat))
}

fn argued_one_out(view: &View) -> bool {
    let went =
        |seat, day| view.history.votes().iter().any(|it| (it.day, it.out) == (day, Some(seat)));
    let mut own = view.history.speeches().iter().filter(|it| it.speaker == view.seat);
    view.role.side() == Side::Town
        && own.any(|said| {
            matches!(said.statement, Statement::Accuse(seat, Some(_)) if is_mafia(view, seat) && went(seat, said.day))
        })
}
