//! How each event plays out in time: what flies, what sounds, and when HP changes.

use card_table::palette::{self, CRITICAL, GOLD, MUTED, SHIELD_BLUE};
use card_table::{Effects, Gesture, Visual, sound};
use game_core::Seat;
use last_hand::{Card, Effect, Face, Hit, Seen, Sprung};
use leptos::prelude::*;
use shell::audio;

use super::page::{PendingEvent, Session};
use crate::model::voices::{self, Moment, Speech};

const FLIGHT_MS: u32 = 600;
const KILLING_FLIGHT_MS: u32 = 1200;
/// How long to dwell on a card that has landed.
const IMPACT_MS: u32 = 520;
/// Who throws a card, and for the player from which slot.
type Hands = (Seat, Option<usize>);

/// A blow of this much shakes the table.
const HEAVY_BLOW: u8 = 30;

/// What the screen shows of the turn in progress, beside the session's view.
#[derive(Clone, Copy)]
pub(super) struct Showing {
    session: Session,
    /// The slot and card that the player has just drawn, while the card they played is in the air.
    pub(super) drawn: RwSignal<Option<(usize, Card)>>,
    /// A rival's words stay until the next move.
    pub(super) speech: RwSignal<Option<Speech>>,
    /// The seat whose move has begun to show.
    mover: RwSignal<Option<Seat>>,
}

impl Showing {
    pub(super) fn new(session: Session) -> Self {
        let (drawn, speech, mover) = Default::default();
        Self { session, drawn, speech, mover }
    }

    /// Reactive.
    pub(super) fn is_thinking(self, seat: Seat) -> bool {
        let view = self.session.view.read();
        let is_up = view.turn == Some(seat) && view.seats[seat].alive;
        seat != view.seat && is_up && self.mover.get() != Some(seat)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Presenter {
    pub effects: Effects,
    pub showing: Showing,
}

impl Presenter {
    pub(super) async fn show(self, pending: &PendingEvent) {
        let (effects, player) = (self.effects, pending.after.seat);
        let rest = match pending.event {
            Seen::Dealt { .. } => {
                audio::play(sound::DEAL);
                0
            }
            Seen::Considered { .. } => {
                pending.wait(550).await;
                audio::play(sound::CONSIDER);
                450
            }
            Seen::Played { seat, card, effect, slot } => {
                self.showing.drawn.set(slot.map(|slot| (slot, pending.after.hand[slot])));
                self.showing.mover.set(Some(seat));
                self.play(pending, (seat, slot), card, effect).await;
                self.showing.speech.set(None);
                IMPACT_MS
            }
            Seen::Passed { seat } => {
                self.showing.speech.set(None);
                audio::play(sound::PASS);
                effects.caption(seat, "PASS", MUTED);
                350
            }
            Seen::Toll { seat, lost } => {
                audio::play(sound::TOLL);
                self.hurt(seat, lost);
                effects.caption(seat, "SUDDEN DEATH", CRITICAL);
                IMPACT_MS
            }
            Seen::Eliminated { seat } => {
                effects.knock_out(seat);
                1200
            }
            Seen::Turn { seat, .. } => {
                self.showing.mover.set(None);
                if seat == player {
                    audio::play(sound::YOUR_TURN);
                }
                0
            }
            Seen::SuddenDeath => {
                audio::play(sound::SUDDEN_DEATH);
                effects.show(Visual::Ripple, effects.mark(None), CRITICAL, 1100);
                effects.show(
                    Visual::Caption("SUDDEN DEATH".into()),
                    effects.mark(None),
                    CRITICAL,
                    1800,
                );
                1100
            }
            Seen::Won { seat } => {
                audio::play(if seat == player { sound::VICTORY } else { sound::DEFEAT });
                effects.show(Visual::Sparkle, effects.mark(seat), GOLD, 1600);
                1200
            }
        };
        pending.land();
        self.showing.drawn.set(None);
        voices::speech(pending.event, &pending.after).into_iter().for_each(|it| self.speak(it));
        pending.wait(rest).await;
    }

    /// Shows a card up to the moment when it takes effect.
    async fn play(self, pending: &PendingEvent, from: Hands, face: Face, effect: Effect) {
        let (seat, effects) = (from.0, self.effects);
        // Whatever goes face down looks and sounds the same, also to its owner. A rival's Classic
        // TRAP goes that way too: the log is its only tell.
        let is_hidden =
            effect == Effect::SetFaceDown || effect == Effect::Primed && seat != pending.after.seat;
        let card = face.card().filter(|_| !is_hidden);
        match effect {
            Effect::Hit(hit) => {
                self.throw_at(pending, from, hit.target, card).await;
                if let Some(sprung) = hit.sprung {
                    self.spring(pending, seat, hit.target, sprung).await;
                }
                if let Some(card) = card.filter(|_| !hit.sprung.is_some_and(|it| it.fatal)) {
                    self.strike(hit, card);
                }
            }
            Effect::Drain { target, taken, healed } => {
                self.throw_at(pending, from, target, card).await;
                effects.drain(target, seat);
                self.hurt(target, taken);
                effects.heal(seat, healed.into());
            }
            Effect::Repair { healed } => {
                self.throw_to_middle(pending, from, card).await;
                effects.heal(seat, healed.into());
            }
            Effect::Shield { .. } | Effect::Primed | Effect::SetFaceDown => {
                self.throw_to_middle(pending, from, card).await;
            }
        }
    }

    /// A killing blow flies slowly, with the room dark around its victim.
    async fn throw_at(self, pending: &PendingEvent, from: Hands, target: Seat, card: Option<Card>) {
        let (effects, kills) = (self.effects, pending.after.seats[target].hp == 0);
        let flight = if kills { KILLING_FLIGHT_MS } else { FLIGHT_MS };
        if kills {
            audio::play(sound::DREAD);
            shell::music::hold_breath();
            effects.show(Visual::Spotlight, effects.mark(target), CRITICAL, flight + 1100);
        }
        effects.throw(from, Some(target), card.map(Into::into), flight);
        pending.wait(flight).await;
        if kills {
            effects.blast(target);
        }
    }

    async fn throw_to_middle(self, pending: &PendingEvent, from: Hands, card: Option<Card>) {
        self.effects.throw(from, None, card.map(Into::into), FLIGHT_MS);
        pending.wait(FLIGHT_MS).await;
        self.effects.absorb(from.0, card);
        pending.wait(220).await;
    }

    /// A face-down card turns up and strikes back.
    async fn spring(self, pending: &PendingEvent, attacker: Seat, owner: Seat, sprung: Sprung) {
        self.effects.caption(owner, sprung.card.name(), palette::of_card(sprung.card));
        self.throw_at(pending, (owner, None), attacker, Some(sprung.card)).await;
        self.effects.strike(attacker, sprung.card);
        self.hurt(attacker, sprung.damage);
    }

    fn strike(self, hit: Hit, card: Card) {
        let (effects, target) = (self.effects, hit.target);
        effects.strike(target, card);
        if hit.shield_broken {
            effects.shatter(target);
        }
        if hit.added > 0 {
            effects.strike(target, Card::Trap);
            effects.caption(target, "TRAP", palette::of_card(Card::Trap));
        } else if hit.damage == 0 {
            effects.caption(target, "BLOCKED", SHIELD_BLUE);
        }
        self.hurt(hit.target, hit.damage);
    }

    fn hurt(self, seat: Seat, damage: u8) {
        self.effects.hurt(seat, damage.into());
        if damage >= HEAVY_BLOW {
            self.effects.quake();
        }
    }

    /// A rival that has just been hit is wincing already.
    fn speak(self, speech: Speech) {
        use Moment as M;
        self.showing.speech.set(Some(speech));
        match speech.moment {
            M::Striking | M::Blocked | M::Winning => {
                self.effects.stage.gesture(speech.seat, Gesture::Gloat);
            }
            M::Grudge | M::Greeting => self.effects.stage.gesture(speech.seat, Gesture::Bristle),
            M::Hurt | M::Robbed | M::Caught | M::CaughtAgain | M::LastStand => {}
            M::Setting | M::Ambush | M::Out => {}
        }
    }
}
