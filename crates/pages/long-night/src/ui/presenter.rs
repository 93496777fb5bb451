//! How each event plays out in time: what flies, what sounds, and who speaks.

use card_table::palette::{CRITICAL, GOLD, HEALTHY, SHIELD_BLUE};
use card_table::{Effects, Gesture, Visual, sound as shared};
use game_core::Seat;
use leptos::prelude::*;
use long_night::numbers::BIG_BLOW;
use long_night::{
    Card, Cause, Ending, Event, Fate, Keyword, NightCard, Prize, RemarkKind, Table, narrate,
};
use shell::audio::effects::run as sound;
use shell::audio::play;
use shell::music;
use shell::ui::announce;

use super::cards::face;
use super::page::{PendingEvent, Session};
use super::progress;
use super::run::{Highlight, Showing};

const YOU: Seat = Seat::PLAYER;
const FLIGHT_MS: u32 = 420;
const ENTRANCE_MS: u32 = 4200;
/// The share of their time, in percent, that events take after a quick card.
const QUICK_TEMPO: u32 = 55;

#[derive(Clone, Copy)]
pub(super) struct Presenter {
    session: Session,
    showing: Showing,
    effects: Effects,
    tempo: StoredValue<u32>,
}

impl Presenter {
    pub(super) fn new(session: Session, showing: Showing, effects: Effects) -> Self {
        Self { session, showing, effects, tempo: StoredValue::new(100) }
    }

    pub(super) async fn show(self, pending: &PendingEvent) {
        self.keep_time(pending);
        self.lead_in(pending).await;
        pending.land();
        if let Some(line) = narrate(&pending.after, &pending.event) {
            announce(line.to_string());
        }
        let rest = self.timed(self.mark(pending)).max(self.speak(pending));
        pending.wait(rest).await;
        self.showing.highlight(None);
    }

    /// A quick card hurries itself and the card after it.
    fn keep_time(self, pending: &PendingEvent) {
        let is_quick = |slot: usize| {
            let hand = self.session.view.read_untracked().table.as_ref().map(Table::hand);
            hand.and_then(|hand| Some(hand[slot].as_ref()?.keywords.has(Keyword::Quick)))
                == Some(true)
        };
        match pending.event {
            Event::Played { slot, .. } if is_quick(slot) => self.tempo.set_value(QUICK_TEMPO),
            Event::RivalPlayed { .. } | Event::RoundBegan { .. } | Event::Out { .. } => {
                self.tempo.set_value(100);
            }
            _ => {}
        }
    }

    fn timed(self, ms: u32) -> u32 {
        ms * self.tempo.get_value() / 100
    }

    /// What comes before the event changes anything.
    async fn lead_in(self, pending: &PendingEvent) {
        match pending.event {
            Event::Played { slot, card, target, .. } => {
                if self.meets_face_down(target) {
                    music::hold_breath();
                }
                self.showing.remark.set(None);
                self.effects.throw(
                    (YOU, Some(slot)),
                    target,
                    Some(face(card.design)),
                    self.timed(FLIGHT_MS),
                );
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

    /// Whether a card flies at a rival who has one face down, whichever that may be.
    fn meets_face_down(self, target: Option<Seat>) -> bool {
        let rivals = self.session.view.read_untracked().table.as_ref().map(Table::rivals);
        rivals.iter().flatten().any(|it| Some(it.seat) == target && !it.face_down.is_empty())
    }

    /// Shows the event that has landed, and says how long to dwell on it.
    fn mark(self, pending: &PendingEvent) -> u32 {
        let (showing, effects) = (self.showing, self.effects);
        let sounded = |sound, ms| {
            play(sound);
            ms
        };
        match pending.event {
            // A first run has enough to take in.
            Event::Began { .. }
                if pending.after.setup.unlocks > 0 && !pending.after.sets.is_empty() =>
            {
                showing.highlight(Highlight::Sets);
                sounded(shared::DEAL, ENTRANCE_MS)
            }
            Event::BarOpened | Event::BackRoomEntered { .. } => {
                showing.remark.set(None);
                sounded(sound::DOOR, 0)
            }
            Event::Began { .. } | Event::RoutesOffered { .. } => {
                showing.remark.set(None);
                0
            }
            Event::Seated { prize: Prize::Host, .. } if !pending.after.is_single() => {
                showing.highlight(Highlight::Host);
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
            Event::Poisoned { seat, total } => {
                effects.caption(seat, format!("Poison {total}"), HEALTHY);
                sounded(sound::POISON, 350)
            }
            Event::PlaysAgain => {
                play(sound::QUICK);
                self.caption(YOU, "Play again", 0)
            }
            Event::Repeated => self.caption(YOU, "Twice!", 350),
            Event::Copied { card } => self.caption(YOU, format!("{card} again"), 350),
            Event::Grew { card, amount } => {
                self.caption(YOU, format!("{} +{amount}", card.design.name()), 300)
            }
            Event::StepsAdded { steps } => self.caption(YOU, format!("Streak +{steps}"), 250),
            Event::Peeked => self.caption(YOU, "You peek", 250),
            Event::Burnt { card, .. } | Event::Removed { card } => {
                showing.highlight(Highlight::Burning(card));
                sounded(sound::BURN, 750)
            }
            Event::PaidHp { amount } => {
                effects.hurt(YOU, amount);
                sounded(shared::TOLL, 350)
            }
            Event::ShieldSpent { .. } => {
                effects.shatter(YOU);
                250
            }
            Event::MaxHp { change, .. } => {
                self.caption(YOU, format!("{} max HP", signed(change)), 450)
            }
            Event::Chips { change, .. } => {
                play(&sound::chips(change));
                let unit = if change.abs() == 1 { "chip" } else { "chips" };
                self.caption(YOU, format!("{} {unit}", signed(change)), 450)
            }
            Event::TellChanged { seat, .. } => self.caption(seat, "Thinks again", 400),
            Event::Bribed { seat } => self.caption(seat, "Bribed", 400),
            Event::WagerMet { .. } => {
                play(sound::PRIZE);
                self.caption(YOU, "Wager made", 500)
            }
            Event::WagerPaid { .. } => {
                play(sound::FULL_STREAK);
                self.caption(YOU, "Wager won", 600)
            }
            Event::WagerLost { .. } => {
                effects.caption(YOU, "Wager lost", CRITICAL);
                sounded(sound::STREAK_BROKEN, 600)
            }
            Event::Fumbled { seat, card } => {
                effects.stage.gesture(seat, Gesture::Wince);
                self.caption(seat, format!("Drops {}", card.name()), 700)
            }
            Event::BarClosed | Event::LastOrders => {
                let is_first = pending.after.setup.terms().last_orders.is_none();
                play(sound::BELL);
                self.caption(YOU, if is_first { "No more healing" } else { "Last orders" }, 600)
            }
            Event::Out { seat, .. } => {
                effects.knock_out(seat);
                700
            }
            Event::TableWon { .. } => sounded(sound::TABLE_WON, 600),
            Event::CharmTaken { charm, .. } => {
                showing.highlight(Highlight::Charm(charm));
                sounded(sound::PRIZE, 650)
            }
            Event::CardTaken { card, .. } if self.is_new(card) => {
                showing.highlight(Highlight::Card(card));
                sounded(sound::FULL_STREAK, 2600)
            }
            Event::CardTaken { .. } | Event::Upgraded { .. } | Event::Changed { .. } => {
                sounded(sound::PRIZE, 450)
            }
            Event::Ended { ending: Ending::Won } => sounded(shared::VICTORY, 900),
            Event::Ended { ending: Ending::Lost { .. } } => sounded(shared::DEFEAT, 900),
            Event::Ended { ending: Ending::GaveUp }
            | Event::Told { .. }
            | Event::CardsOffered { .. }
            | Event::CharmsOffered { .. }
            | Event::FavoursOffered { .. }
            | Event::Kept { .. }
            | Event::WagerPlaced { .. }
            | Event::Chose { .. }
            | Event::CharmSold { .. }
            | Event::Left
            | Event::Hinted
            | Event::Skipped => 0,
        }
    }

    /// Whether the card just taken is one that no earlier run met, and that this one hasn't had.
    fn is_new(self, card: NightCard) -> bool {
        let is_taken = |event: &&Event| matches!(event, Event::CardTaken { card: it, .. } if it.design == card.design);
        let earlier = untrack(|| progress::collection(self.session.marks_before()));
        !card.design.is_plain()
            && !earlier.has_card(card.design)
            && self.session.seen.read_untracked().iter().filter(is_taken).count() == 1
    }

    /// Lets a rival have their say, and says how long the table must wait for it.
    fn speak(self, pending: &PendingEvent) -> u32 {
        let mut voices = self.session.notes.get_untracked();
        let Some(remark) = voices.hear(&pending.after, &pending.event) else { return 0 };
        self.session.notes.set(voices);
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
            Cause::Card(_) | Cause::Design(_) => match cause.card().unwrap_or(Card::Attack) {
                Card::Steal => effects.drain(seat, by.unwrap_or(seat)),
                card => effects.strike(seat, card),
            },
            Cause::Charm(_) | Cause::Habit => effects.strike(seat, Card::Defense),
            Cause::Poison => {
                play(sound::POISON);
                effects.show(Visual::Sparkle, effects.mark(seat), HEALTHY, 800);
            }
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

fn signed(change: i32) -> String {
    format!("{}{}", if change < 0 { "−" } else { "+" }, change.unsigned_abs())
}
