//! Plays the beats of each event.

use leptos::prelude::*;
use shell::{Page, PendingEvent, music, settings};
use shell_model::Pace;

use super::hud::Hud;
use super::sounds;
use crate::model::{Beat, Cue, Direction, Notes, Selection, Showing};

const READING_MS_A_LETTER: u32 = 34;

/// `has_won` is set as the ending sounds, which may be well after it has landed.
pub(super) async fn show<P, V>(
    hud: Hud<P, V>,
    pending: PendingEvent<P>,
    has_won: StoredValue<Option<bool>>,
) where
    P: Page<Game = V::Game, Notes = Notes>,
    V: Direction,
{
    let beats = V::beats(&pending.event, &hud.session.view.read_untracked(), &pending.after);
    let viewer = V::viewer(&pending.after);
    let is_instant = || untrack(settings::pace) == Pace::Instant;
    let mut letters = 0;
    hud.is_rushed.set(false);
    for beat in beats {
        match beat {
            Beat::Land => {
                let told = hud.transcript.read_untracked().lines.len();
                pending.land();
                hud.showing.set(Showing::Nothing);
                letters = hud.announce_from(told) as u32;
            }
            Beat::Hold if hud.is_skipping_to_end.get_value() => {}
            Beat::Hold => {
                pending.hold().await;
                hud.is_rushed.set(false);
            }
            Beat::Pause(ms) => pending.wait(ms).await,
            Beat::Sound(Cue::Chip | Cue::Heartbeat)
                if is_instant() || hud.is_rushed.get_untracked() => {}
            Beat::Sound(cue) => {
                sounds::play(cue);
                if let Cue::End { has_won: result } = cue {
                    has_won.set_value(Some(result));
                }
            }
            Beat::Speak(_) if letters == 0 => {}
            Beat::Speak(seat) => {
                sounds::murmur(viewer.roster[seat]);
                // A second press of "Say it" can't cut short what it has just set off.
                let is_own = viewer.is_at(seat);
                if !is_own && !is_instant() && hud.queued.read_untracked().is_none() {
                    hud.showing.set(Showing::Talk);
                }
                pending.wait(if is_own { 1300 } else { 700 + letters * READING_MS_A_LETTER }).await;
            }
            Beat::Show(showing) if !is_instant() || showing == Showing::Nothing => {
                hud.showing.set(showing);
                if showing.is_suspense() {
                    music::hold_breath();
                }
            }
            Beat::Show(_) => {}
            Beat::Deselect => hud.selection.set(Selection::NONE),
        }
    }
}
