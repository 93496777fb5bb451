//! Presents each event: its timing, its sound, and what a screen reader hears.

use after_hours::{Attack, LineKind, News, Phase, Seen, Side, Statement, Vote};
use game_core::{Seat, Seats};
use leptos::prelude::*;
use mafia_table::kit::sounds;
use midnight_table::name;
use shell::PendingEvent;
use shell::audio::{self, Tone};
use shell::ui::announce;

use super::AfterHoursPage;
use super::hud::Hud;
use crate::model::Showing;

type Pending = PendingEvent<AfterHoursPage>;

/// Every night takes this long, whoever acts in it and whatever they do.
const NIGHT_MS: u32 = 1500;
const BALLOT_MS: u32 = 200;
const NEWS_MS: u32 = 2200;
const READING_MS_A_LETTER: u32 = 36;

pub(super) async fn show(hud: Hud, pending: Pending) {
    match pending.event {
        Seen::Dealt { players, .. } => {
            land(hud, &pending, &[]);
            sounds::deal(players);
            pending.hold().await;
        }
        Seen::Dawn { dawn, .. } => {
            pending.wait(NIGHT_MS).await;
            let is_quiet =
                matches!(dawn.attack, Attack::None | Attack::Saved) && dawn.shot.is_none();
            land(hud, &pending, if is_quiet { sounds::SAVE } else { sounds::DEATH });
            // The first morning waits for the player's claim instead.
            if pending.after.history.phase != Phase::Claims {
                pending.hold().await;
            }
        }
        Seen::News(news) => show_news(hud, &pending, news).await,
    }
}

async fn show_news(hud: Hud, pending: &Pending, news: News) {
    match news {
        News::NightFell => _ = land(hud, pending, sounds::NIGHTFALL),
        News::Claimed { .. } => pause(hud, pending, sounds::FLIP, NEWS_MS).await,
        News::LastCall => pause(hud, pending, sounds::GAVEL, NEWS_MS).await,
        News::DiscussionOpened { .. } => {
            pause(
                hud,
                pending,
                &[],
                if pending.after.history.is_last_day() { NEWS_MS } else { 500 },
            )
            .await;
        }
        News::Said(said) if matches!(said.statement, Statement::Lean(_)) => {
            pause(hud, pending, sounds::CHIP, 320).await;
        }
        News::Said(said) => speak(hud, pending, said.speaker).await,
        News::Reported { seat, .. } => speak(hud, pending, seat).await,
        News::VotingOpened => _ = land(hud, pending, sounds::GAVEL),
        News::Voted(vote) => {
            count(hud, pending, vote).await;
            land(hud, pending, if vote.out.is_some() { sounds::DEATH } else { sounds::TIE });
            pending.hold().await;
        }
        News::Won { side, roles } => {
            land(hud, pending, &[]);
            for seat in roles.seats_where(|role| role.side() == Side::Mafia) {
                hud.showing.set(Showing::Unmasking(seat, false));
                pending.wait(800).await;
                hud.showing.set(Showing::Unmasking(seat, true));
                pending.wait(if seat == Seat::PLAYER { 1500 } else { 3200 }).await;
            }
            hud.showing.set(Showing::Nothing);
            audio::play(if side == pending.after.hand.role.side() {
                sounds::VICTORY
            } else {
                sounds::DEFEAT
            });
        }
    }
}

async fn pause(hud: Hud, pending: &Pending, sound: &[Tone], ms: u32) {
    land(hud, pending, sound);
    pending.wait(ms).await;
}

async fn speak(hud: Hud, pending: &Pending, speaker: Seat) {
    let letters = land(hud, pending, &[]);
    sounds::murmur(speaker);
    pending
        .wait(if speaker == Seat::PLAYER { 1300 } else { 700 + letters * READING_MS_A_LETTER })
        .await;
}

/// Turns the ballots over one by one.
async fn count(hud: Hud, pending: &Pending, vote: Vote) {
    let mut shown = Seats::NONE;
    for seat in vote.votes.seats() {
        shown = shown.with(seat);
        hud.showing.set(Showing::Count(vote, shown));
        pending.wait(BALLOT_MS).await;
    }
    pending.wait(700).await;
}

/// Shows and announces the event, and returns how many letters there are to read.
fn land(hud: Hud, pending: &Pending, sound: &[Tone]) -> u32 {
    let told = hud.story.read_untracked().lines.len();
    pending.land();
    hud.showing.set(Showing::Nothing);
    audio::play(sound);
    let shows_secrets = untrack(|| hud.ask(|screen| screen.shows_secrets()));
    let story = hud.story.read_untracked();
    let heard =
        story.lines[told..].iter().filter(|line| shows_secrets || line.kind != LineKind::Note);
    let texts = heard.map(|line| {
        line.speaker.map_or_else(|| line.text(), |seat| format!("{}: {}", name(seat), line.text()))
    });
    texts.inspect(|text| announce(text)).map(|text| text.len() as u32).sum()
}
