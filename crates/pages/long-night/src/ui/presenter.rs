//! How each event plays out in time: what flies, what sounds, and who speaks.

use card_table::palette::{GOLD, SHIELD_BLUE};
use card_table::{Effects, Gesture, sound as shared};
use game_core::Seat;
use leptos::prelude::*;
use long_night::numbers::BIG_BLOW;
use long_night::{Card, Cause, Ending, Event, Fate, Prize, RemarkKind, Voices, narrate};
use shell::audio::play;
use shell::ui::announce;

use super::page::PendingEvent;
use super::run::{Highlight, Showing};
use super::sound;

const YOU: Seat = Seat::PLAYER;
const FLIGHT_MS: u32 = 420;
const ENTRANCE_MS: u32 = 4200;

#[derive(Clone, Copy)]
pub(super) struct Presenter {
    pub showing: Showing,
    pub effects: Effects,
    pub voices: RwSignal<Voices>,
}

impl Presenter {
    pub(super) async fn show(self, pending: &PendingEvent) {
        self.lead_in(pending).await;
        pending.land();
        if let Some(line) = narrate(&pending.after, &pending.event) {
            announce(line.to_string());
        }
        let rest = self.mark(pending).max(self.speak(pending));
        pending.wait(rest).await;
        self.showing.highlight(None);
    }

    /// What comes before the event changes anything.
    async fn lead_in(self, pending: &PendingEvent) {
        match pending.event {
            Event::Played { slot, card, target, .. } => {
                self.showing.remark.set(None);
                self.effects.throw((YOU, Some(slot)), target, Some(card.card.into()), FLIGHT_MS);
            }
            Event::RivalPlayed { seat, card } => {
                self.showing.highlight(Highlight::Thinking(seat));
                pending.wait(260).await;
                self.showing.highlight(None);
                let target = card.is_some_and(Card::is_offensive).then_some(YOU);
                self.effects.throw((seat, None), target, card.map(Into::into), FLIGHT_MS);
            }
            Event::Passed { free: false, .. } => self.showing.remark.set(None),
            // A held breath before a big blow.
            Event::Hurt { amount: BIG_BLOW.., .. } => pending.wait(160).await,
            _ => {}
        }
    }

    /// Shows the event that has landed, and says how long to dwell on it.
    fn mark(self, pending: &PendingEvent) -> u32 {
        let (showing, effects) = (self.showing, self.effects);
        let sounded = |sound, ms| {
            play(sound);
            ms
        };
        match pending.event {
            Event::Began { .. } | Event::RoutesOffered { .. } => {
                showing.remark.set(None);
                0
            }
            Event::Seated { prize: Prize::Host, .. } => {
                showing.highlight(Highlight::Entrance);
                sounded(sound::ENTRANCE, ENTRANCE_MS)
            }
            Event::Seated { .. } => sounded(shared::DEAL, 400),
            Event::RoundBegan { .. } => sounded(shared::YOUR_TURN, 0),
            Event::Played { .. } | Event::RivalPlayed { .. } => FLIGHT_MS,
            Event::StreakStep { broke: true, .. } => sounded(sound::STREAK_BROKEN, 0),
            Event::StreakStep { length, .. } => {
                play(&sound::streak_step(length));
                0
            }
            Event::StreakCleared => {
                showing.highlight(Highlight::Streak);
                sounded(sound::FULL_STREAK, 600)
            }
            Event::Passed { .. } => sounded(shared::PASS, 200),
            Event::Drew { .. } => 60,
            Event::Reshuffled { seat: YOU } => sounded(shared::DEAL, 200),
            Event::Reshuffled { seat } => self.caption(seat, "Shuffles", 250),
            Event::CharmFired { charm } => {
                showing.highlight(Highlight::Charm(charm));
                play(sound::CHARM);
                self.caption(YOU, charm.name(), 280)
            }
            Event::HabitFired { seat } => {
                let rival = pending.after.table.as_ref().and_then(|table| table.rival_in(seat));
                rival.map_or(0, |rival| self.caption(seat, rival.habit_name(), 450))
            }
            Event::Laid { .. } => sounded(shared::of_card(None), 280),
            Event::Turned { seat, card, fate } => self.turn_over(seat, card, fate),
            Event::Hurt { seat, by, cause, amount, blocked, absorbed } => {
                let shield = pending.after.table.as_ref().map(|table| table.standing(seat).shield);
                if absorbed > 0 && shield == Some(0) {
                    effects.shatter(seat);
                }
                self.hurt(seat, by, cause, amount, blocked + absorbed)
            }
            Event::Healed { seat, amount } => {
                play(shared::of_card(Some(Card::Repair)));
                effects.heal(seat, amount);
                350
            }
            Event::Shielded { seat, amount } | Event::ShieldTaken { by: seat, amount, .. } => {
                play(shared::of_card(Some(Card::Defense)));
                effects.caption(seat, format!("+{amount} shield"), SHIELD_BLUE);
                350
            }
            Event::Poisoned { seat, .. } => self.caption(seat, "Poisoned", 250),
            Event::Fumbled { seat, card } => {
                effects.stage.gesture(seat, Gesture::Wince);
                self.caption(seat, format!("Drops {}", card.name()), 700)
            }
            Event::BarClosed => self.caption(YOU, "No more healing", 500),
            Event::Out { seat, .. } => {
                effects.knock_out(seat);
                700
            }
            Event::TableWon { .. } => sounded(sound::TABLE_WON, 600),
            Event::CharmTaken { charm, .. } => {
                showing.highlight(Highlight::Charm(charm));
                sounded(sound::PRIZE, 650)
            }
            Event::CardTaken { .. } | Event::Upgraded { .. } => sounded(sound::PRIZE, 450),
            Event::Removed { .. } => sounded(sound::BURN, 250),
            Event::Ended { ending: Ending::Won } => sounded(shared::VICTORY, 900),
            Event::Ended { ending: Ending::Lost { .. } } => sounded(shared::DEFEAT, 900),
            Event::Ended { ending: Ending::GaveUp }
            | Event::Told { .. }
            | Event::CardsOffered { .. }
            | Event::CharmsOffered { .. }
            | Event::FavoursOffered { .. }
            | Event::Skipped => 0,
        }
    }

    /// Lets a rival have their say, and says how long the table must wait for it.
    fn speak(self, pending: &PendingEvent) -> u32 {
        let mut voices = self.voices.get_untracked();
        let Some(remark) = voices.hear(&pending.after, &pending.event) else { return 0 };
        self.voices.set(voices);
        announce(format!("{}: {}", remark.rival.name(), remark.text));
        let ms = match remark.kind {
            RemarkKind::LastWord if remark.rival.is_host() => 2800,
            RemarkKind::Gloat => 2400,
            RemarkKind::LastWord => 1100,
            // The next rival greets the player as the first round begins.
            _ if matches!(pending.event, Event::Seated { .. }) => 1500,
            RemarkKind::Entrance | RemarkKind::Memory | RemarkKind::Reaction => 0,
        };
        self.showing.remark.set(Some(remark));
        ms
    }

    fn turn_over(self, seat: Seat, card: Card, fate: Fate) -> u32 {
        let name = card.name();
        let (words, sound) = match fate {
            Fate::Sprung => (format!("{name}!"), shared::SNAP),
            Fate::Wrecked => (format!("{name} wrecked"), shared::SHATTER),
            Fate::Stolen => (format!("{name} stolen"), shared::of_card(Some(Card::Steal))),
            Fate::Expired if seat != YOU => (format!("It was {name}"), shared::CONSIDER),
            Fate::Expired | Fate::Replaced => return 0,
        };
        play(sound);
        self.caption(seat, words, 450)
    }

    fn hurt(self, seat: Seat, by: Option<Seat>, cause: Cause, amount: u32, stopped: u32) -> u32 {
        let effects = self.effects;
        match cause {
            Cause::Card(Card::Steal) => effects.drain(seat, by.unwrap_or(seat)),
            Cause::Card(card) => effects.strike(seat, card),
            Cause::Charm(_) => effects.strike(seat, Card::Defense),
            Cause::Tab => {
                play(shared::TOLL);
                effects.caption(seat, "The tab", GOLD);
            }
        }
        effects.hurt(seat, amount);
        match amount {
            0 => effects.caption(seat, format!("Blocked {stopped}"), SHIELD_BLUE),
            BIG_BLOW.. => effects.blast(seat),
            _ => {}
        }
        if amount >= BIG_BLOW { 800 } else { 400 }
    }

    /// Returns `rest`, the time to dwell on it.
    fn caption(self, seat: Seat, words: impl Into<String>, rest: u32) -> u32 {
        self.effects.caption(seat, words, GOLD);
        rest
    }
}
