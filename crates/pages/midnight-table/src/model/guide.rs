//! The guided match: a Detective's two days, on the real rules, one step at a time.

use game_core::{Seat, Seed};
use mafia_table::model::Wait;
use midnight_table::{Move, Phase, Role, Setup, Side, Statement, Verb};

use super::draft::draft;
use super::screen::{Screen, Selection, Topic};

const SEED: Seed = Seed(384);
/// The Mafia of that deal, in the order in which the guide points at them.
pub const SUSPECTS: [Seat; 2] = [Seat::new(4), Seat::new(6)];

pub fn table() -> (Setup, Seed) {
    let mut setup = Setup::default();
    setup.role = Some(Role::Detective);
    (setup, SEED)
}

/// The one thing to do now. It holds whatever the player has done so far.
pub fn step(screen: &Screen) -> String {
    let view = screen.view;
    if screen.must_look() {
        return "Two of these eight are Mafia. Press Reveal role to see your part.".into();
    }
    match view.phase {
        Phase::Over => "That is the whole game. Your next deal is a secret one.".into(),
        _ if view.history.victor().is_some() => "That settles it. Press Continue.".into(),
        _ if !view.is_alive() => "You are out, but you win if Town does. Watch on, or skip.".into(),
        _ if !screen.shows_secrets() => "Press Reveal role to see what you know.".into(),
        Phase::Reveal => "You are the Detective, on Town’s side. Press Begin night.".into(),
        Phase::Night => night(screen),
        Phase::Morning => "Only you see what you found. Press Continue.".into(),
        Phase::Discussion => discussion(screen),
        Phase::Voting => voting(screen),
        Phase::Results => "Whoever is voted out shows their card. Press Next night.".into(),
    }
}

/// A living Mafia that the player has found.
fn found(screen: &Screen) -> Option<Seat> {
    screen.view.others().iter().find(|&seat| screen.view.findings[seat] == Some(Side::Mafia))
}

fn night(screen: &Screen) -> String {
    let view = screen.view;
    let is_new = |&seat: &Seat| view.others().contains(seat) && view.findings[seat].is_none();
    match (screen.selection.seat(), SUSPECTS.into_iter().find(is_new)) {
        (Some(_), _) if screen.wait == Wait::Move => "Press Confirm action.".into(),
        (Some(_), _) => "While you look, the Mafia choose a victim.".into(),
        (None, Some(seat)) => {
            format!("Each night you check one seat. Try {0}: tap {0}.", screen.name(seat))
        }
        (None, None) => "Tap any seat to check it.".into(),
    }
}

fn discussion(screen: &Screen) -> String {
    let view = screen.view;
    if let Some(draft) = draft(screen) {
        return match draft.action {
            Move::Say(Statement::Accuse(..)) if draft.options.len() > 1 => {
                "Pick a reason, then press Say it."
            }
            _ => "Your words are on the table. Press Say it.",
        }
        .into();
    }
    if screen.wait != Wait::Move {
        return "Listen. Each card shows whom that seat suspects.".into();
    }
    let has_accused = (view.history.today().iter())
        .any(|it| it.speaker == view.seat && matches!(it.statement, Statement::Accuse(..)));
    let to_accuse =
        found(screen).filter(|&it| !has_accused && view.subjects(Verb::Accuse).contains(it));
    match (screen.selection.topic, view.unreported_find(), to_accuse) {
        (Some(Topic::Say(Verb::Accuse)), _, Some(seat)) => {
            format!("Now tap {}.", screen.name(seat))
        }
        _ if screen.selection != Selection::NONE => {
            "Finish your statement, or press Never mind.".into()
        }
        (_, Some(seat), _) => {
            format!("{} is Mafia! Press the bright button to tell the table.", screen.name(seat))
        }
        (_, None, Some(_)) => "Now back it up with a fact. Press Accuse.".into(),
        (_, None, None) => "The numbers count who suspects whom. Press Open voting.".into(),
    }
}

fn voting(screen: &Screen) -> String {
    match (screen.selection.seat(), found(screen)) {
        _ if screen.wait != Wait::Move => "Everyone votes blind, and the most votes goes.".into(),
        (Some(_), _) => "Press Lock vote.".into(),
        (None, Some(seat)) => format!("Tap {} to vote them out.", screen.name(seat)),
        (None, None) => "Tap the seat that you trust least.".into(),
    }
}
