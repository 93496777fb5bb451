//! The standard deck at the table: its screen put together, and the staging of each event.

use game_core::Seat;
use mafia_table::display::Outcome;
use mafia_table::model::{Ballots, Beat, Cue, Direction, Tableau};
use midnight_table::{Phase, Seen, View};

use super::screen::{Screen, Selection, Standard, sleeps, tap};
use super::{ending, felt, lesson, panels, prompt, seats, tips};

impl Direction for Standard {
    fn tableau(screen: &Screen) -> Tableau<Self> {
        let prompt = prompt::prompt(screen);
        let guide = screen.lesson().map(|_| lesson::step(screen, &prompt));
        Tableau {
            banner: panels::banner(screen),
            seats: seats::faces(screen),
            threads: felt::threads(screen),
            feature: felt::feature(screen),
            ballots: felt::ballots(screen),
            role: screen.shows_secrets().then(|| screen.view.role.into()),
            secrets: panels::secrets(screen),
            prompt: prompt.cued_by(guide.as_deref()),
            guide,
            standing: panels::standing(screen),
            tips: tips::tips(screen),
        }
    }

    fn tap(screen: &Screen, seat: Seat) -> Option<Selection> {
        tap(screen, seat)
    }

    fn beats(event: &Seen, before: &View, after: &View) -> Vec<Beat> {
        use Beat::{Deselect, Land, Pause, Sound, Speak};
        let beats = match *event {
            Seen::Dealt { players, .. } => vec![Land, Sound(Cue::Deal(players))],
            Seen::NightFell => vec![Land, Sound(Cue::Nightfall)],
            Seen::Whispered { .. } => vec![Land, Sound(Cue::Whisper)],
            Seen::Dawn { death, .. } => {
                vec![Beat::NIGHT, Land, Deselect, Sound(death.map_or(Cue::Save, |_| Cue::Death))]
            }
            Seen::DiscussionOpened => vec![Land, Pause(600)],
            Seen::Said(speech) => vec![Land, Speak(speech.speaker)],
            Seen::VotingOpened => vec![Land, Deselect, Sound(Cue::Gavel)],
            Seen::Voted { vote, .. } => Beat::count(Ballots { cast: vote.ballots, out: vote.out }),
            Seen::Won { side, .. } => {
                vec![Land, Sound(Cue::End { has_won: side == after.role.side() }), Pause(1700)]
            }
        };
        let hold = |does: bool| does.then_some(Beat::Hold).into_iter();
        hold(holds_before(event, before))
            .chain(beats)
            .chain(hold(holds_after(event, after)))
            .collect()
    }

    fn outcome(screen: &Screen) -> Option<Outcome> {
        ending::outcome(screen.view, screen.billing.is_none())
    }
}

/// Only a spectator is asked before an event shows.
fn holds_before(event: &Seen, view: &View) -> bool {
    match event {
        Seen::VotingOpened | Seen::Voted { .. } => !view.is_alive(),
        Seen::NightFell | Seen::Won { .. } => view.phase == Phase::Results && !has_voted(view),
        _ => false,
    }
}

fn holds_after(event: &Seen, view: &View) -> bool {
    match event {
        Seen::Dealt { .. } | Seen::Dawn { .. } => true,
        Seen::NightFell => sleeps(view),
        Seen::Voted { .. } => has_voted(view),
        _ => false,
    }
}

fn has_voted(view: &View) -> bool {
    view.history.votes().last().is_some_and(|vote| vote.ballots[view.seat].is_some())
}
