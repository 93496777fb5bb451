//! One seat on the stage: its character, chair, device, cards and shield.

use last_hand::Face;

use crate::canvas::brush::{Brush, GLOW, Placing};
use crate::canvas::gallery::{self, Order, PLAIN};
use crate::canvas::playing_card;
use crate::cast::Likeness;
use crate::geometry::{Point, cycle, ease_out, point, swell, unit, wave};
use crate::health::Health;
use crate::layout::Spot;
use crate::palette::{CRITICAL, HEALTHY, SHIELD_BLUE, WOUNDED};
use crate::room::Room;

const SHIELD: &str = "last-hand/props/shield";
const DEVICE: &str = "last-hand/props/device";
const DEAD_DEVICE: &str = "last-hand/props/device-out";
pub(super) const DISCARDS: &str = "last-hand/props/discards";
const EMPTY_CHAIR: &str = "last-hand/chair-out";

/// All that the stage is told about a seat.
#[derive(Clone, Copy, PartialEq)]
pub struct Figure {
    pub likeness: Likeness,
    pub health: Health,
    pub is_alive: bool,
    pub is_shielded: bool,
    pub set: Option<Face>,
    pub is_thinking: bool,
}

/// A short movement of the whole body.
#[derive(Clone, Copy, PartialEq)]
pub enum Gesture {
    Throw,
    Wince,
    /// Shakes with laughter.
    Gloat,
    /// Rises out of the chair.
    Bristle,
}

impl Figure {
    /// A figure that is only there to be looked at.
    pub fn posing(likeness: Likeness) -> Self {
        Self::new(likeness, Health { hp: 1, max: 1 })
    }

    /// A living figure with nothing in front of it.
    pub fn new(likeness: Likeness, health: Health) -> Self {
        Self { likeness, health, is_alive: true, is_shielded: false, set: None, is_thinking: false }
    }
}

/// A figure in motion.
pub(super) struct Actor {
    pub figure: Figure,
    /// The gesture in progress, and how much of it is done.
    gesture: Option<(Gesture, f64)>,
    /// These follow the figure smoothly, from 0 to 1.
    slump: f64,
    bubble: f64,
    /// Keeps the figures from breathing and blinking in step.
    rhythm: f64,
}

impl Actor {
    pub(super) fn new(figure: Figure, index: usize) -> Self {
        let rhythm = index as f64 * 0.37;
        let mut actor = Self { figure, gesture: None, slump: 0.0, bubble: 0.0, rhythm };
        actor.advance(f64::MAX);
        actor
    }

    pub(super) fn begin(&mut self, gesture: Gesture) {
        self.gesture = Some((gesture, 0.0));
    }

    /// Moves on by `elapsed` milliseconds, and says whether anything changed.
    pub(super) fn advance(&mut self, elapsed: f64) -> bool {
        let before = (self.gesture, self.slump, self.bubble);
        let follow = |value: f64, rises: bool, time: f64| {
            unit(value + if rises { elapsed / time } else { -elapsed / time })
        };
        self.slump = follow(self.slump, !self.figure.is_alive, 800.0);
        let bubble_time = if self.figure.is_shielded { 420.0 } else { 90.0 };
        self.bubble = follow(self.bubble, self.figure.is_shielded, bubble_time);
        self.gesture = self.gesture.map(|(gesture, done)| (gesture, done + elapsed / 700.0));
        self.gesture.take_if(|(_, done)| *done >= 1.0);
        before != (self.gesture, self.slump, self.bubble)
    }

    /// The pictures of one pose: the body and, behind the table, the arms that lie on it.
    pub(super) fn pose_orders(
        &self,
        pose: &str,
        room: Room,
        spot: &Spot,
        ratio: f64,
    ) -> Vec<Order> {
        let (tint, density) = (room.lights()[0], point(spot.scale, spot.scale) * ratio);
        let mut names = vec![self.picture(pose, "")];
        if !spot.is_in_front() && pose != "blink" {
            names.push(self.picture(pose, "-arms"));
        }
        names.into_iter().map(|name| Order { name, tint, density }).collect()
    }

    /// What it may need besides its poses, once play has begun.
    pub(super) const IN_PLAY: [(&str, &str); 2] = [(SHIELD, SHIELD_BLUE), (EMPTY_CHAIR, PLAIN)];
    /// What may lie before it at a table with devices, besides a set card.
    pub(super) const PROPS: [(&str, &str); 5] = [
        (DEVICE, HEALTHY),
        (DISCARDS, PLAIN),
        (DEVICE, WOUNDED),
        (DEVICE, CRITICAL),
        (DEAD_DEVICE, PLAIN),
    ];

    fn picture(&self, pose: &str, part: &str) -> String {
        self.figure.likeness.picture(&format!("{pose}{part}"))
    }

    fn pose(&self, seconds: f64) -> &'static str {
        match self.gesture {
            Some((Gesture::Wince, _)) => "hurt",
            _ if self.figure.health.hp == 0 => "hurt",
            _ if self.figure.is_thinking => "thinking",
            _ if cycle(seconds / (3.7 + self.rhythm) + self.rhythm + 0.1) < 0.035 => "blink",
            _ => "idle",
        }
    }

    pub(super) fn draw_chair(&self, brush: &Brush, room: Room, spot: &Spot) {
        let placing = Placing::new(spot.anchor, spot.scale);
        if self.slump < 1.0 {
            brush.picture(room.chair(), PLAIN, placing);
        }
        brush.picture(EMPTY_CHAIR, PLAIN, placing.faded(self.slump));
    }

    /// Draws the body, or with `part` "-arms" the arms. At 0 `seconds` the figure is still.
    pub(super) fn draw(&self, brush: &Brush, room: Room, spot: &Spot, part: &str, seconds: f64) {
        let mut placing = Placing::new(spot.anchor, spot.scale);
        placing.scale.x *= spot.facing();
        if seconds > 0.0 {
            self.sway(&mut placing, spot, if part.is_empty() { 1.0 } else { 0.3 }, seconds);
        }
        let tint = room.lights()[0];
        let mut alive = self.picture(self.pose(seconds), part);
        if gallery::density(&alive, tint).is_none() {
            alive = self.picture("idle", part);
        }
        brush.picture(&alive, tint, placing.faded(2.0 - 2.0 * self.slump));
        if self.slump > 0.0 {
            brush.picture(&self.picture("out", part), tint, placing.faded(unit(2.0 * self.slump)));
        }
    }

    fn sway(&self, placing: &mut Placing, spot: &Spot, strength: f64, seconds: f64) {
        let alive = strength * (1.0 - self.slump);
        let is_panting = self.figure.health.colour() == CRITICAL;
        let (depth, period) = if is_panting { (0.016, 1.3) } else { (0.011, 4.0) };
        placing.scale.y *= 1.0 + depth * alive * wave(seconds / period + self.rhythm);
        placing.at.y += 9.0 * spot.scale * strength * swell(self.slump);
        let (shift, turn) = match self.gesture {
            Some((Gesture::Throw, t)) => {
                (point(0.0, -9.0 * swell(t * 1.6)), 0.008 * swell(t * 1.6))
            }
            Some((Gesture::Wince, t)) => {
                let force = 1.0 - ease_out(t);
                (point(9.0 * force * wave(t * 5.0), 5.0 * force), -0.014 * force)
            }
            Some((Gesture::Gloat, t)) => {
                (point(0.0, -8.0 * swell(t) * wave(t * 2.0).abs()), -0.006 * swell(t))
            }
            Some((Gesture::Bristle, t)) => (point(0.0, -16.0 * unit(2.0 * swell(t))), 0.0),
            None => (Point::default(), 0.0),
        };
        placing.at = placing.at + shift * (spot.scale * strength);
        placing.turn = turn * spot.facing() * strength;
    }

    /// The device, whose heartbeat quickens as its lights go out, and the cards beside it.
    pub(super) fn draw_belongings(&self, brush: &Brush, spot: &Spot, scale: f64, seconds: f64) {
        let (Figure { health, set, .. }, Some([device, cards])) = (self.figure, spot.props) else {
            return;
        };
        let device = Placing { turn: -0.008 * spot.facing(), ..Placing::new(device, scale) };
        if health.hp == 0 {
            brush.picture(DEAD_DEVICE, PLAIN, device);
            return brush.picture(
                DISCARDS,
                PLAIN,
                Placing::new(cards, scale).faded(self.slump * 0.8),
            );
        }
        let (colour, life) = (health.colour(), f64::from(health.percent()) / 100.0);
        let on_device = |x, y| device.inner(point(x, y), 1.0).at;
        let beat = cycle(seconds * (1.5 - life) + self.rhythm);
        brush.picture(DEVICE, colour, device);
        brush.light(GLOW, colour, on_device(27.0, -3.0), 34.0 * scale, 1.0 - 0.6 * beat);
        brush.light(GLOW, colour, on_device(40.0 * beat - 32.0, -2.0), 11.0 * scale, swell(beat));
        for lamp in 0..8 {
            let (x, is_lit) = (f64::from(lamp) * 8.0 - 31.0, f64::from(lamp) < life * 8.0);
            let ends = [on_device(x, 20.0), on_device(x + 5.5, 20.0)];
            brush.line(colour, &ends, 2.6 * scale, if is_lit { 1.0 } else { 0.16 });
        }
        if let Some(face) = set {
            let placing =
                Placing { turn: 0.014 * spot.facing(), ..Placing::new(cards, 1.2 * scale) };
            playing_card::draw(
                brush,
                face.card().map(Into::into),
                placing,
                0.45 + 0.15 * wave(seconds / 2.0),
            );
        }
    }

    pub(super) fn draw_shield(&self, brush: &Brush, spot: &Spot, seconds: f64) {
        let grown = 0.6 + 0.4 * ease_out(self.bubble) + 0.08 * swell(self.bubble);
        let size = if seconds > 0.0 { grown } else { 1.0 };
        let placing = Placing::new(spot.at(0.0, -108.0), spot.scale * size * 1.04);
        let shimmer = 0.88 + 0.12 * wave(seconds / 3.0 + self.rhythm);
        brush.picture(SHIELD, SHIELD_BLUE, placing.faded(self.bubble * shimmer));
    }
}
