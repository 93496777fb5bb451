//! What shows on the felt between the seats. It all repeats what the log and the seats say, so a
//! screen reader skips it.

use midnight_table::{Phase, Role, Speech, View, name};
use table::Seat;

use super::{Hud, role, seats, sleeps, votes};
use crate::cast;
use crate::layout::Spot;
use crate::prelude::*;

/// The latest statement, until the player turns to one of their own.
pub(super) fn speech(hud: Hud) -> Option<Speech> {
    let is_listening = hud.verb.read().is_none() && hud.pick.read().is_none();
    let latest = hud.session.view.read().history.today().last().copied();
    latest.filter(|_| is_listening && hud.phase() == Phase::Discussion)
}

pub(super) fn bubble(hud: Hud) -> AnyView {
    fresh(move || {
        let bubble = speech(hud).map(|Speech { speaker, .. }| {
            let place = Spot::of(speaker, hud.view().history.players()).style();
            let words = hud.lines.read().last().map(|line| line.text.clone());
            view! {
                <p class="mt-bubble mt-placed" style=place aria-hidden="true">
                    <b>{name(speaker)}</b>
                    {words}
                </p>
            }
        });
        bubble.into_any()
    })
}

/// A thread from each voter to their choice, or from the speaker to whom they speak of.
pub(super) fn threads(hud: Hud) -> AnyView {
    let threads = move || {
        let players = hud.view().history.players();
        let thread = |from, to, class: &'static str| {
            let path = Spot::of(from, players).thread_to(Spot::of(to, players));
            view! { <path class=class d=path /> }
        };
        let mut threads = Vec::new();
        if let Some(vote) = hud.open_vote() {
            for (voter, ballot) in vote.ballots.entries() {
                threads.extend(ballot.map(|to| thread(voter, to, votes::verdict_class(&vote, to))));
            }
        } else if let Some(Speech { speaker, statement, .. }) = speech(hud) {
            let class = statement.accused().and(Some("against"));
            let class = class.or(statement.defended().and(Some("for"))).unwrap_or_default();
            let subject = statement.subject().filter(|&seat| seat != speaker);
            threads.extend(subject.map(|to| thread(speaker, to, class)));
        }
        threads
    };
    view! {
        <svg class="mt-threads" viewBox="-100 -100 200 200" preserveAspectRatio="none" aria-hidden="true">
            {threads}
        </svg>
    }
}

/// The dealt card, and later the phase's caption and the day's talk.
pub(super) fn centre(hud: Hud) -> AnyView {
    let phase = Memo::new(move |_| (hud.phase(), hud.counting.read().is_some()));
    let contents = fresh(move || match phase.get() {
        (Phase::Reveal, _) => view! { <div class="mt-dealt">{role::flip(hud)}</div> },
        (_, true) => ().into_any(),
        (phase, false) => untrack(|| {
            let (title, aside) = caption(hud, &hud.view());
            view! {
                <p class="mt-caption"><b>{title}</b> <i>{aside}</i></p>
                {(phase == Phase::Voting).then(|| digest(hud))}
            }
        }),
    });
    view! { <div class="mt-centre" aria-hidden="true">{contents}</div> }
}

fn caption(hud: Hud, view: &View) -> (String, &'static str) {
    let round = view.history.round();
    if let Some(seat) = seats::just_fell(hud, view) {
        let aside = match view.roles[seat] {
            Some(Role::Mafia) => "One of the Mafia.",
            Some(Role::Detective) => "The town has lost its Detective.",
            Some(Role::Doctor) => "The town has lost its Doctor.",
            _ => "An honest Townsperson.",
        };
        return (
            format!("{} {} out", name(seat), if seat == Seat::PLAYER { "are" } else { "is" }),
            aside,
        );
    }
    match view.phase {
        Phase::Night if sleeps(view) => (format!("Night {round}"), "The town sleeps."),
        Phase::Night => (format!("Night {round}"), "The town sleeps. You do not."),
        Phase::Morning => ("Nobody died".into(), "The Doctor got there first."),
        Phase::Reveal | Phase::Discussion => (format!("Day {round}"), "Someone here is lying."),
        Phase::Voting => ("The vote".into(), "Every ballot is cast blind."),
        Phase::Results => ("A tie".into(), "Everyone keeps their seat."),
        Phase::Over => {
            (format!("{} wins", view.winner.map_or("", |side| side.name())), "Cards on the table.")
        }
    }
}

/// Today's talk in short, for when the log can't show it all.
fn digest(hud: Hud) -> AnyView {
    /// What the log has room for on a phone, and how many letters make a row there.
    const LINES: usize = 4;
    const ROWS: usize = 7;
    const LETTERS: usize = 42;

    let (view, lines) = (hud.view(), hud.lines.read());
    let today = view.history.today();
    let rows: usize =
        lines.iter().rev().take(today.len()).map(|line| line.text.len() / LETTERS + 1).sum();
    let class = if today.len() > LINES || rows > ROWS { "mt-digest long" } else { "mt-digest" };
    let gist = |speech: &Speech| {
        let speaker = speech.speaker;
        view! { <li>{cast::face(speaker)} <b>{name(speaker)}</b> <span>{speech.gist()}</span></li> }
    };
    let style = format!("--rows:{}", today.len().div_ceil(2));
    view! { <ol class=class style=style>{today.iter().map(gist).collect::<Vec<_>>()}</ol> }
}
