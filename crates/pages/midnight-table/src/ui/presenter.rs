//! Presents each event: its timing, its sound, and what a screen reader hears.

use game_core::Seat;
use leptos::prelude::*;
use midnight_table::{Line, Seen, Vote, name};
use shell::audio::{self, Tone};
use shell::ui::announce;
use shell::{PendingEvent, settings};
use shell_model::Pace;

use super::MidnightPage;
use super::hud::Hud;
use crate::model::pauses::{waits_after, waits_before};
use crate::model::{Selection, Showing};
use mafia_table::kit::sounds;

type Pending = PendingEvent<MidnightPage>;

/// Every night takes this long, whoever acts in it and whatever they do.
const NIGHT_MS: u32 = 1500;
const BALLOT_MS: u32 = 230;
const SUSPENSE_MS: u32 = 1100;
const READING_MS_A_LETTER: u32 = 34;

pub(super) async fn show(hud: Hud, pending: Pending) {
    let event = pending.event;
    if waits_before(&event, &hud.session.view.get_untracked())
        && !hud.is_skipping_to_end.get_value()
    {
        pending.hold().await;
    }
    hud.is_rushed.set(false);
    match event {
        Seen::Dealt { players, .. } => {
            land(hud, &pending, &[]);
            sounds::deal(players);
        }
        Seen::NightFell => _ = land(hud, &pending, sounds::NIGHTFALL),
        Seen::Whispered { .. } => _ = land(hud, &pending, sounds::WHISPER),
        Seen::Dawn { death, .. } => {
            pending.wait(NIGHT_MS).await;
            land(hud, &pending, if death.is_some() { sounds::DEATH } else { sounds::SAVE });
        }
        Seen::DiscussionOpened => {
            land(hud, &pending, &[]);
            pending.wait(600).await;
        }
        Seen::Said(speech) => speak(hud, &pending, speech.speaker).await,
        Seen::VotingOpened => _ = land(hud, &pending, sounds::GAVEL),
        Seen::Voted { vote, death } => {
            count(hud, &pending, vote).await;
            land(hud, &pending, if death.is_some() { sounds::DEATH } else { sounds::TIE });
        }
        Seen::Won { side, .. } => {
            let has_won = side == pending.after.role.side();
            land(hud, &pending, if has_won { sounds::VICTORY } else { sounds::DEFEAT });
            pending.wait(1700).await;
        }
    }
    if waits_after(&event, &pending.after) {
        pending.hold().await;
    }
}

fn is_instant() -> bool {
    untrack(settings::pace) == Pace::Instant
}

async fn speak(hud: Hud, pending: &Pending, speaker: Seat) {
    let letters = land(hud, pending, &[]) as u32;
    sounds::murmur(speaker);
    if speaker == Seat::PLAYER {
        // A second press of "Say it" can't cut short what it has just set off.
        return pending.wait(1300).await;
    }
    if !is_instant() && hud.queued.read_untracked().is_none() {
        hud.showing.set(Showing::Talk);
    }
    pending.wait(700 + letters * READING_MS_A_LETTER).await;
}

/// Turns the ballots over one by one, and lets the seat that goes sweat.
async fn count(hud: Hud, pending: &Pending, vote: Vote) {
    hud.selection.set(Selection::default());
    if is_instant() {
        return;
    }
    let mut shown = Vote { out: None, ballots: vote.ballots.map(|_, _| None), ..vote };
    for (seat, ballot) in vote.ballots.entries().filter(|(_, ballot)| ballot.is_some()) {
        shown.ballots[seat] = ballot;
        hud.showing.set(Showing::Count(shown));
        if !hud.is_rushed.get_untracked() {
            audio::play(sounds::CHIP);
        }
        pending.wait(BALLOT_MS).await;
    }
    pending.wait(650).await;
    if vote.out.is_some() {
        hud.showing.set(Showing::Suspense(vote));
        audio::play(sounds::HEARTBEAT);
        pending.wait(SUSPENSE_MS).await;
    }
}

/// Shows and announces the event, and returns how much there is to read.
fn land(hud: Hud, pending: &Pending, sound: &[Tone]) -> usize {
    let told = hud.story.read_untracked().lines.len();
    pending.land();
    hud.showing.set(Showing::Nothing);
    if !matches!(pending.event, Seen::Said(_)) {
        hud.selection.set(Selection::default());
    }
    audio::play(sound);
    announce_from(hud, told)
}

/// Tells a screen reader the lines after the first `told`, and returns their length.
pub(super) fn announce_from(hud: Hud, told: usize) -> usize {
    let shows_secrets = untrack(|| hud.ask(|screen| screen.shows_secrets()));
    let story = hud.story.read_untracked();
    let heard = story.lines[told..].iter().filter(|line| shows_secrets || !line.kind.is_private());
    let mut letters = 0;
    for Line { speaker, text, .. } in heard {
        announce(speaker.map_or_else(|| text.clone(), |seat| format!("{}: {text}", name(seat))));
        letters += text.len();
    }
    letters
}
