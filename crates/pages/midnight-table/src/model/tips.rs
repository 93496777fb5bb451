//! A line of help for each thing, which is shown the first time that it appears.

use midnight_table::{NightAction, Phase, STATEMENTS_A_DAY};
use shell_model::Tip;

use super::screen::{Screen, Selection, is_debating};

/// All that applies now, most urgent first. A tip about the role goes with the card.
pub fn tips(screen: &Screen) -> Vec<Tip> {
    let (view, history) = (screen.view, &screen.view.history);
    let is_night = view.phase == Phase::Night && view.is_alive() && screen.shows_secrets();
    let acts = |action| is_night && view.role.night_action() == action;
    let is_talk = view.phase == Phase::Discussion && screen.selection == Selection::NONE;
    let claims = if is_talk { history.claims() } else { Vec::new() };
    let voice =
        format!("You may speak {STATEMENTS_A_DAY} times a day. A true reason moves more votes.");
    let all = [
        (
            !view.is_alive() && view.phase != Phase::Over,
            "out",
            "You are out, but you still win if your side does.",
        ),
        (
            is_night && !view.whispers().is_empty(),
            "whispers",
            "Whisper to agree on a plan, or just pick a target.",
        ),
        (acts(Some(NightAction::Attack)), "mafia", "By day, talk and vote as if you were Town."),
        (
            acts(Some(NightAction::Investigate)),
            "detective",
            "Only you see the result, in the morning.",
        ),
        (
            acts(Some(NightAction::Protect)),
            "doctor",
            "A seat that has claimed Detective is a likely target.",
        ),
        (acts(None), "townsperson", "Your power is your vote. Watch who accuses whom."),
        (
            claims.iter().any(|it| !it.rivals.is_empty()),
            "rivals",
            "Two seats claim one role, so one of them is lying.",
        ),
        (is_talk && view.is_alive(), "voice", &voice),
        (
            !claims.is_empty(),
            "claim",
            "An emblem on a seat is the role that it claims, truly or not.",
        ),
        (
            view.phase == Phase::Voting
                && is_debating(screen)
                && !history.leanings().accused().is_empty(),
            "leanings",
            "A speech bubble counts who spoke against a seat. Ballots may differ.",
        ),
        (
            view.phase == Phase::Results && view.is_alive(),
            "notebook",
            "The notebook keeps every claim and ballot.",
        ),
    ];
    let due = all.into_iter().filter(|&(applies, ..)| applies);
    due.map(|(_, id, text)| Tip::new(format!("midnight-table/{id}"), text)).collect()
}
