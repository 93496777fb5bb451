//! How each event plays out in time: what flies, what sounds, and who speaks.

use game_core::Seat;
use last_hand_page::kit::{Effects, Mark, sound as shared};
use leptos::prelude::*;
use long_night::numbers::BIG_BLOW;
use long_night::{Card, Cause, Ending, Event, Fate, Prize, RemarkKind, narrate, voice};
use shell::audio::play;
use shell::ui::announce;

use super::show::{Float, Moment, Moments};
use super::stage::Pose;
use super::{LongNightPage, sound};

type Pending = shell::PendingEvent<LongNightPage>;

const YOU: Seat = Seat::PLAYER;
const FLIGHT_MS: u32 = 420;
const FLOAT_MS: u32 = 1200;
const ENTRANCE_MS: u32 = 4200;

#[derive(Clone, Copy)]
pub(super) struct Presenter {
    pub moments: Moments,
    pub effects: Effects,
}

impl Presenter {
    pub(super) async fn show(self, pending: &Pending) {
        self.lead_in(pending).await;
        pending.land();
        if let Some(line) = narrate(&pending.after, &pending.event) {
            announce(line.text);
        }
        let rest = self.mark(pending).max(self.speak(pending));
        pending.wait(rest).await;
        if self.moments.entrance.get_untracked() {
            self.moments.entrance.set(false);
        }
    }

    /// What comes before the event changes anything.
    async fn lead_in(self, pending: &Pending) {
        match pending.event {
            Event::Played { slot, card, target, .. } => {
                self.moments.remark.set(None);
                let from = self.at(&format!(".ln-slot:nth-child({})", slot + 1));
                let row = || self.at(".ln-link[data-link=empty]");
                let to = target.map_or_else(row, |seat| self.seat(seat));
                self.effects.throw(from.at, to, Some(card.card), FLIGHT_MS);
            }
            Event::RivalPlayed { seat, card } => {
                self.moments.begin(Moment::Pose(seat, Pose::Thinking), 260);
                pending.wait(260).await;
                self.moments.begin(Moment::Pose(seat, Pose::Throwing), FLIGHT_MS);
                let to = if card.is_some_and(Card::is_offensive) {
                    self.seat(YOU)
                } else {
                    self.at(&format!(".ln-seat:nth-child({}) .ln-plate", seat.index()))
                };
                self.effects.throw(self.seat(seat).at, to, card, FLIGHT_MS);
            }
            Event::Passed { free: false, .. } => self.moments.remark.set(None),
            // A held breath before a big blow.
            Event::Hurt { amount: BIG_BLOW.., .. } => pending.wait(160).await,
            _ => {}
        }
    }

    /// Shows the event that has landed, and says how long to dwell on it.
    fn mark(self, pending: &Pending) -> u32 {
        let (moments, effects) = (self.moments, self.effects);
        let sounded = |sound, ms| {
            play(sound);
            ms
        };
        match pending.event {
            Event::Began { .. } | Event::RoutesOffered { .. } => {
                moments.remark.set(None);
                0
            }
            Event::Seated { prize: Prize::Host, .. } => {
                moments.entrance.set(true);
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
                moments.begin(Moment::Flare, 900);
                sounded(sound::FULL_STREAK, 600)
            }
            Event::Passed { .. } => sounded(shared::PASS, 200),
            Event::Drew { .. } => 60,
            Event::Reshuffled { seat: YOU } => sounded(shared::DEAL, 200),
            Event::Reshuffled { seat } => self.float(seat, Float::Words, "Shuffles", 250),
            Event::CharmFired { charm } => {
                moments.begin(Moment::Jump(charm), 600);
                play(sound::CHARM);
                self.float(YOU, Float::Words, charm.name(), 280)
            }
            Event::HabitFired { seat } => {
                let rival = pending.after.table.as_ref().and_then(|table| table.rival_in(seat));
                rival.map_or(0, |rival| self.float(seat, Float::Words, rival.habit_name(), 450))
            }
            Event::Laid { .. } => sounded(shared::of_card(None), 280),
            Event::Turned { seat, card, fate } => self.turn(seat, card, fate),
            Event::Hurt { seat, by, cause, amount, blocked, absorbed } => {
                let shield = pending.after.table.as_ref().map(|table| table.standing(seat).shield);
                if absorbed > 0 && shield == Some(0) {
                    effects.shatter(self.seat(seat));
                }
                self.hurt(seat, by, cause, amount, blocked + absorbed)
            }
            Event::Healed { seat, amount } => {
                play(shared::of_card(Some(Card::Repair)));
                effects.mend(self.seat(seat));
                self.float(seat, Float::Gain, format!("+{amount}"), 350)
            }
            Event::Shielded { seat, amount } | Event::ShieldTaken { by: seat, amount, .. } => {
                play(shared::of_card(Some(Card::Defense)));
                self.float(seat, Float::Shield, format!("+{amount}"), 350)
            }
            Event::Poisoned { seat, .. } => self.float(seat, Float::Words, "Poisoned", 250),
            Event::Fumbled { seat, card } => {
                moments.begin(Moment::Pose(seat, Pose::Hurt), 700);
                self.float(seat, Float::Words, format!("Drops {}", card.name()), 700)
            }
            Event::BarClosed => self.float(YOU, Float::Words, "No more healing", 500),
            Event::Out { seat, .. } => {
                effects.knock_out(self.seat(seat));
                700
            }
            Event::TableWon { .. } => sounded(sound::TABLE_WON, 600),
            Event::CharmTaken { charm, .. } => {
                moments.begin(Moment::Jump(charm), 600);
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
    fn speak(self, pending: &Pending) -> u32 {
        let Some(remark) = voice(&pending.after, &pending.event) else { return 0 };
        announce(format!("{}: {}", remark.rival.name(), remark.text));
        let ms = match remark.kind {
            RemarkKind::LastWord if remark.rival.is_host() => 2800,
            RemarkKind::Gloat => 2400,
            RemarkKind::LastWord => 1100,
            // The next rival greets the player as the first round begins.
            _ if matches!(pending.event, Event::Seated { .. }) => 1500,
            RemarkKind::Entrance | RemarkKind::Memory | RemarkKind::Reaction => 0,
        };
        self.moments.remark.set(Some(remark));
        ms
    }

    fn turn(self, seat: Seat, card: Card, fate: Fate) -> u32 {
        let name = card.name();
        let (words, sound) = match fate {
            Fate::Sprung => (format!("{name}!"), shared::SNAP),
            Fate::Wrecked => (format!("{name} wrecked"), shared::SHATTER),
            Fate::Stolen => (format!("{name} stolen"), shared::of_card(Some(Card::Steal))),
            Fate::Expired if seat != YOU => (format!("It was {name}"), shared::CONSIDER),
            Fate::Expired | Fate::Replaced => return 0,
        };
        play(sound);
        self.float(seat, Float::Words, words, 450)
    }

    fn hurt(self, seat: Seat, by: Option<Seat>, cause: Cause, amount: u32, stopped: u32) -> u32 {
        match cause {
            Cause::Card(Card::Steal) => {
                self.effects.drain(self.seat(seat), self.seat(by.unwrap_or(seat)));
            }
            Cause::Card(card) => self.effects.strike(self.seat(seat), card),
            Cause::Charm(_) => self.effects.strike(self.seat(seat), Card::Defense),
            Cause::Tab => play(shared::TOLL),
        }
        if amount == 0 {
            return self.float(seat, Float::Shield, format!("Blocked {stopped}"), 400);
        }
        self.moments.begin(Moment::Pose(seat, Pose::Hurt), 650);
        if amount >= BIG_BLOW {
            play(sound::BIG_BLOW);
            self.moments.begin(Moment::Quake, 500);
            return self.float(seat, Float::BigLoss, format!("−{amount}"), 800);
        }
        let words = if cause == Cause::Tab { "Tab " } else { "" };
        self.float(seat, Float::Loss, format!("{words}−{amount}"), 400)
    }

    /// Returns `rest`, the time to dwell on it.
    fn float(self, seat: Seat, kind: Float, text: impl Into<String>, rest: u32) -> u32 {
        self.moments.begin(Moment::Float(seat, kind, text.into()), FLOAT_MS);
        rest
    }

    fn seat(self, seat: Seat) -> Mark {
        self.at(&format!("[data-seat='{}']", seat.index()))
    }

    /// Effects are as large as the rivals are drawn.
    fn at(self, selector: &str) -> Mark {
        const FIGURE_WIDTH: f64 = 280.0;
        let find = |selector| document().query_selector(selector).ok().flatten();
        let width = find(".ln-figure").map_or(FIGURE_WIDTH, |figure| figure.client_width().into());
        find(selector).map(|it| self.effects.mark(&it, width / FIGURE_WIDTH)).unwrap_or_default()
    }
}
