//! How each event plays out in time: what flies, what sounds, and when HP changes.

use last_hand::{Card, Effect, Face, Hit, Seen, Sprung};
use table::Seat;

use super::choice::card_element;
use super::palette::{self, CRITICAL, GOLD, HEALTHY, MUTED, SHIELD_BLUE};
use super::scene::{Gesture, Point, Scene, Visual};
use super::{Beat, Session, sound};
use crate::prelude::*;
use crate::shell::audio;

const FLIGHT_MS: u32 = 600;
const IMPACT_MS: u32 = 520;
const FLOAT_MS: u32 = 1300;

/// What the screen shows of the turn in progress, ahead of the session's view.
#[derive(Clone, Copy)]
pub(crate) struct Showing {
    session: Session,
    /// The slot and card that the player has just drawn, while the card they played is in the air.
    pub(super) drawn: RwSignal<Option<(usize, Card)>>,
    /// The seat whose move has begun to show.
    mover: RwSignal<Option<Seat>>,
}

impl Showing {
    pub(super) fn new(session: Session) -> Self {
        Self { session, drawn: RwSignal::default(), mover: RwSignal::default() }
    }

    /// Reactive.
    pub(super) fn is_thinking(self, seat: Seat) -> bool {
        let view = self.session.view.read();
        let is_up = view.turn == Some(seat) && view.seats[seat].alive;
        seat != Seat::PLAYER && is_up && self.mover.get() != Some(seat)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Director {
    pub scene: Scene,
    pub showing: Showing,
}

impl Director {
    pub(super) async fn show(self, beat: &Beat) {
        let rest = match beat.event {
            Seen::Dealt { .. } => {
                audio::play(sound::DEAL);
                0
            }
            Seen::Considered { .. } => {
                beat.wait(550).await;
                audio::play(sound::CONSIDER);
                450
            }
            Seen::Played { seat, card, effect, slot } => {
                self.showing.drawn.set(slot.map(|slot| (slot, beat.after.hand[slot])));
                let from = self.scene.origin(seat, slot.and_then(card_element));
                self.play(beat, seat, from, card, effect).await;
                IMPACT_MS
            }
            Seen::Passed { seat } => {
                audio::play(sound::PASS);
                self.caption(seat, "PASS", MUTED);
                350
            }
            Seen::Toll { seat, lost } => {
                audio::play(sound::TOLL);
                self.hurt(seat, lost);
                self.caption(seat, "SUDDEN DEATH", CRITICAL);
                IMPACT_MS
            }
            Seen::Eliminated { seat } => {
                audio::play(sound::ELIMINATED);
                self.scene.cue(Visual::Ripple, Some(seat), CRITICAL, 900);
                950
            }
            Seen::Turn { seat, .. } => {
                self.showing.mover.set(None);
                if seat == Seat::PLAYER {
                    audio::play(sound::YOUR_TURN);
                }
                0
            }
            Seen::SuddenDeath => {
                audio::play(sound::SUDDEN_DEATH);
                self.scene.cue(Visual::Ripple, None, CRITICAL, 1100);
                self.scene.cue(Visual::Caption("SUDDEN DEATH"), None, CRITICAL, 1800);
                1100
            }
            Seen::Won { seat } => {
                audio::play(if seat == Seat::PLAYER { sound::VICTORY } else { sound::DEFEAT });
                self.scene.cue(Visual::Sparkle, Some(seat), GOLD, 1600);
                900
            }
        };
        beat.land();
        self.showing.drawn.set(None);
        beat.wait(rest).await;
    }

    /// Shows a card up to the moment when it takes effect.
    async fn play(self, beat: &Beat, seat: Seat, from: Point, face: Face, effect: Effect) {
        // Whatever goes face down looks and sounds the same, also to its owner. A rival's Classic
        // TRAP goes that way too: the log is its only tell.
        let is_hidden =
            effect == Effect::SetFaceDown || effect == Effect::Primed && seat != Seat::PLAYER;
        let card = match face {
            Face::Up(card) if !is_hidden => Some(card),
            _ => None,
        };
        let tint = card.map_or(GOLD, palette::of_card);
        let target = match effect {
            Effect::Hit(Hit { target, .. }) | Effect::Drain { target, .. } => Some(target),
            _ => None,
        };
        self.showing.mover.set(Some(seat));
        audio::play(sound::THROW);
        self.scene.gesture(seat, Gesture::Throw);
        self.scene.cue(Visual::Flight(from, card), target, tint, FLIGHT_MS);
        beat.wait(FLIGHT_MS).await;

        if target.is_none() {
            self.scene.cue(Visual::Ripple, None, tint, 620);
            self.scene.cue(Visual::Stream(None), Some(seat), tint, 420);
            beat.wait(220).await;
        }
        match effect {
            Effect::Hit(hit) => {
                if let Some(sprung) = hit.sprung {
                    self.spring(beat, seat, hit.target, sprung).await;
                    if sprung.fatal {
                        return;
                    }
                }
                self.strike(hit, card, tint);
            }
            Effect::Drain { target, taken, healed } => {
                self.scene.cue(Visual::Impact, Some(target), tint, IMPACT_MS);
                self.scene.cue(Visual::Stream(Some(target)), Some(seat), tint, 850);
                self.hurt(target, taken);
                self.heal(seat, healed);
            }
            Effect::Repair { healed } => {
                self.scene.cue(Visual::Sparkle, Some(seat), tint, 1000);
                self.heal(seat, healed);
            }
            Effect::Shield { .. } | Effect::Primed | Effect::SetFaceDown => {}
        }
        audio::play(sound::of_card(card));
    }

    /// A face-down card turns up and strikes back.
    async fn spring(self, beat: &Beat, attacker: Seat, owner: Seat, sprung: Sprung) {
        let tint = palette::of_card(sprung.card);
        audio::play(sound::THROW);
        self.caption(owner, sprung.card.name(), tint);
        let flight = Visual::Flight(self.scene.origin(owner, None), Some(sprung.card));
        self.scene.cue(flight, Some(attacker), tint, FLIGHT_MS);
        beat.wait(FLIGHT_MS).await;
        let is_trap = sprung.card == Card::Trap;
        audio::play(if is_trap { sound::SNAP } else { sound::of_card(Some(sprung.card)) });
        self.scene.cue(Visual::Impact, Some(attacker), tint, IMPACT_MS);
        if is_trap {
            self.scene.cue(Visual::Jaws, Some(attacker), tint, 700);
        }
        self.hurt(attacker, sprung.damage);
    }

    fn strike(self, hit: Hit, card: Option<Card>, tint: &'static str) {
        let place = Some(hit.target);
        let flourish = if card == Some(Card::Chaos) { Visual::Ripple } else { Visual::Lightning };
        self.scene.cue(flourish, place, tint, IMPACT_MS);
        self.scene.cue(Visual::Impact, place, tint, IMPACT_MS);
        if hit.shield_broken {
            audio::play(sound::SHATTER);
            self.scene.cue(Visual::Shatter, place, SHIELD_BLUE, 800);
        }
        if hit.added > 0 {
            audio::play(sound::SNAP);
            self.scene.cue(Visual::Jaws, place, tint, 700);
            self.caption(hit.target, "TRAP", palette::of_card(Card::Trap));
        } else if hit.damage == 0 {
            self.caption(hit.target, "BLOCKED", SHIELD_BLUE);
        }
        self.hurt(hit.target, hit.damage);
    }

    fn hurt(self, seat: Seat, damage: u8) {
        if damage > 0 {
            self.scene.gesture(seat, Gesture::Wince);
            self.scene.cue(Visual::Number(-i16::from(damage)), Some(seat), CRITICAL, FLOAT_MS);
        }
    }

    fn heal(self, seat: Seat, healed: u8) {
        match healed {
            0 => self.caption(seat, "FULL HP", HEALTHY),
            _ => self.scene.cue(Visual::Number(healed.into()), Some(seat), HEALTHY, FLOAT_MS),
        }
    }

    fn caption(self, seat: Seat, words: &'static str, tint: &'static str) {
        self.scene.cue(Visual::Caption(words), Some(seat), tint, FLOAT_MS);
    }
}
