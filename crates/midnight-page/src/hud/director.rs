//! Presents each event: its timing, its sound, and what a screen reader hears.

use midnight_table::{Line, Seen, Vote, name};
use shell_model::Pace;
use table::Seat;

use super::{Hud, sleeps};
use crate::prelude::*;
use crate::shell::audio::{self, Tone};
use crate::shell::{Beat, announce, settings};
use crate::{MidnightPage, sounds};

/// Every night takes this long, whoever acts in it and whatever they do.
const NIGHT_MS: u32 = 1500;
const CHIP_MS: u32 = 230;
const READING_MS_A_LETTER: u32 = 34;

pub(super) async fn show(hud: Hud, beat: Beat<MidnightPage>) {
    match beat.event {
        Seen::Dealt { players, .. } => {
            land(hud, &beat, &[]);
            sounds::deal(players);
            beat.hold().await;
        }
        Seen::NightFell => {
            land(hud, &beat, sounds::NIGHTFALL);
            if sleeps(&beat.after) {
                beat.hold().await;
            }
        }
        Seen::Dawn { death, .. } => {
            beat.wait(NIGHT_MS).await;
            land(hud, &beat, if death.is_some() { sounds::DEATH } else { sounds::SAVE });
            beat.hold().await;
        }
        Seen::DiscussionOpened => {
            land(hud, &beat, &[]);
            beat.wait(600).await;
        }
        Seen::Said(speech) => {
            let is_own = speech.speaker == Seat::PLAYER;
            let letters = land(hud, &beat, &[]) as u32;
            sounds::murmur(speech.speaker);
            // A double tap can't cut short what it has just set off.
            hud.talking.set(!is_own && untrack(settings::pace) != Pace::Instant);
            beat.wait(if is_own { 1300 } else { 700 + letters * READING_MS_A_LETTER }).await;
        }
        Seen::VotingOpened => {
            let is_watching = !beat.after.is_alive();
            if is_watching {
                beat.hold().await;
            }
            land(hud, &beat, sounds::GAVEL);
            if is_watching {
                beat.hold().await;
            }
        }
        Seen::Voted { vote, death } => {
            count(hud, &beat, vote).await;
            land(hud, &beat, if death.is_some() { sounds::DEATH } else { sounds::TIE });
            beat.hold().await;
        }
        Seen::Won { side, .. } => {
            let has_won = side == beat.after.role.side();
            land(hud, &beat, if has_won { sounds::VICTORY } else { sounds::DEFEAT });
            beat.wait(1700).await;
        }
    }
}

/// Turns the ballots over one by one.
async fn count(hud: Hud, beat: &Beat<MidnightPage>, vote: Vote) {
    hud.pick.set(None);
    if untrack(settings::pace) == Pace::Instant {
        return;
    }
    let mut shown = Vote { out: None, ..vote };
    for seat in vote.ballots.seats() {
        shown.ballots[seat] = None;
    }
    for (seat, ballot) in vote.ballots.entries().filter(|(_, ballot)| ballot.is_some()) {
        shown.ballots[seat] = ballot;
        hud.counting.set(Some(shown));
        audio::play(sounds::CHIP);
        beat.wait(CHIP_MS).await;
    }
    beat.wait(750).await;
}

/// Shows and announces the event, and returns how much there is to read.
fn land(hud: Hud, beat: &Beat<MidnightPage>, sound: &[Tone]) -> usize {
    let told = hud.lines.read_untracked().len();
    beat.land();
    hud.counting.set(None);
    hud.talking.set(false);
    if !matches!(beat.event, Seen::Said(_)) {
        hud.pick.set(None);
        hud.verb.set(None);
    }
    audio::play(sound);
    let mut letters = 0;
    for Line { speaker, text, .. } in &hud.lines.read_untracked()[told..] {
        announce(speaker.map_or_else(|| text.clone(), |seat| format!("{}: {text}", name(seat))));
        letters += text.len();
    }
    letters
}
