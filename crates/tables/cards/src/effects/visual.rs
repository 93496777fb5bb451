//! Passing effects. Each is drawn from its progress alone, so it plays the same at any pace.

use std::cell::OnceCell;

use last_hand::Card;
use web_sys::HtmlCanvasElement;

use crate::canvas::brush::{Brush, GLOW, Placing, SPARK};
use crate::canvas::gallery::{Order, PLAIN};
use crate::canvas::playing_card;
use crate::face::Face;
use crate::geometry::{Mark, Point, ease_out, point, scatter, swell, unit};
use crate::palette::{self, GOLD};

const JAW: &str = "last-hand/props/jaw";
const WHITE_HOT: &str = "#fff8e0";

#[derive(Clone, PartialEq)]
pub enum Visual {
    /// A card arcs in, face down if it is none.
    Flight(Point, Option<Face>),
    /// A stream of light flows in.
    Stream(Point),
    Impact,
    Lightning,
    /// Rings spread over the felt.
    Ripple,
    Jaws,
    /// A shield bursts.
    Shatter,
    /// Sparks rise.
    Sparkle,
    /// A change of HP floats up.
    Number(i32),
    Caption(String),
    /// The rest of the screen darkens.
    Spotlight,
    /// The canvas has `data-quake` for as long as this lasts, for a stylesheet to shake the table.
    Quake,
}

impl Visual {
    /// The height of its text at a scale of 1, if it has any.
    pub(super) fn line_height(&self) -> f64 {
        match self {
            Self::Number(_) => 58.0,
            Self::Caption(_) => 28.0,
            _ => 0.0,
        }
    }
}

/// An effect in progress.
pub(super) struct Playing {
    pub visual: Visual,
    pub mark: Mark,
    pub tint: &'static str,
    pub duration: f64,
    pub progress: f64,
    pub lettering: OnceCell<HtmlCanvasElement>,
}

/// The pictures that effects use, where a scale of 1 is `density` device pixels.
pub(super) fn orders(more: &[Face], density: f64) -> Vec<Order> {
    let cards =
        Card::ALL.map(Face::from).into_iter().chain(more.iter().copied()).map(Some).chain([None]);
    let tints = Card::ALL.map(palette::of_card).into_iter().chain(palette::SIGNALS);
    let lights = tints.flat_map(|tint| [GLOW, SPARK].map(|name| Order::new(name, tint, density)));
    let faces = cards.flat_map(|card| playing_card::orders(card, density));
    faces.chain(lights).chain([Order::new(JAW, PLAIN, density)]).collect()
}

/// The point `t` of the way along an arc. A level throw bows upward, and a steep one swings wide,
/// around the faces in the middle.
fn arc(from: Point, to: Point, t: f64) -> Point {
    let way = to - from;
    let upward = point(way.y, -way.x) * way.x.signum();
    let bow = if way.x.abs() > 1.5 * way.y.abs() { 0.24 } else { -0.26 };
    from.toward(to, t) + upward * (bow * swell(t))
}

impl Playing {
    /// When `is_calm`, nothing travels: effects only fade in and out where they end.
    pub(super) fn draw(&self, brush: &Brush, screen: Point, is_calm: bool) {
        let Mark { at, floor, scale, facing } = self.mark;
        let size = scale.max(0.5);
        match self.visual {
            Visual::Flight(_, card) if is_calm => {
                let placing = Placing::new(at, size).faded(unit(2.0 * swell(self.progress)));
                playing_card::draw(brush, card, placing, 1.0);
            }
            Visual::Number(change) => {
                let sign = if change > 0 { "+" } else { "−" };
                let text = format!("{sign}{}", change.unsigned_abs());
                // Beside the head, toward the middle of the table, so that the wince shows.
                self.float(brush, &text, at + point(108.0 * facing, -20.0) * size, is_calm);
            }
            Visual::Caption(ref text) => {
                self.float(brush, text, at + point(0.0, 60.0 * size), is_calm);
            }
            Visual::Spotlight => {
                let depth = unit(self.progress * 5.0) * unit(4.0 - 4.0 * self.progress);
                brush.shade_around(at, 150.0 * size, screen, 0.78 * depth);
            }
            Visual::Quake => {}
            _ if is_calm => {
                brush.light(GLOW, self.tint, at, 130.0 * size, swell(self.progress) / 2.0);
            }
            Visual::Flight(from, card) => self.flight(brush, card, from, at, size),
            Visual::Stream(from) => self.stream(brush, from, at, size),
            Visual::Impact => self.impact(brush, at, size),
            Visual::Lightning => self.lightning(brush, at, size),
            Visual::Ripple => self.rings(brush, floor, point(300.0, 104.0) * size, size),
            Visual::Jaws => self.jaws(brush, at, scale),
            Visual::Shatter => self.shatter(brush, at, scale),
            Visual::Sparkle => self.sparkle(brush, at, scale),
        }
    }

    fn flight(&self, brush: &Brush, card: Option<Face>, from: Point, to: Point, size: f64) {
        let t = self.progress * (0.45 + 0.55 * self.progress);
        let behind = |share: f64| arc(from, to, t - share * t.min(0.6));
        brush.add_light(|| {
            for (colour, width, alpha) in [
                (self.tint, 44.0, 0.16),
                (self.tint, 30.0, 0.3),
                (self.tint, 18.0, 0.7),
                (WHITE_HOT, 8.0, 0.9),
            ] {
                brush.shape(colour, &taper(&behind, width * size), alpha);
            }
        });
        for index in 0..16 {
            let [share, angle, spread, weight] = scatter(index);
            let at = behind(share) + Point::around(angle) * ((8.0 + 34.0 * share) * spread * size);
            brush.light(SPARK, self.tint, at, (4.0 + 9.0 * weight) * size, 1.0 - share * share);
        }
        let scale = size * (0.95 - 0.2 * t + 0.4 * swell(t));
        let turn = (t - 0.4) * 0.24 * (to.x - from.x).signum();
        playing_card::draw(brush, card, Placing { turn, ..Placing::new(behind(0.0), scale) }, 1.0);
    }

    fn float(&self, brush: &Brush, text: &str, at: Point, is_calm: bool) {
        let (t, height) = (self.progress, self.visual.line_height() * self.mark.scale.max(0.5));
        let (rise, pop) = if is_calm { (0.0, 0.0) } else { (ease_out(t), swell(t * 5.0)) };
        let placing = Placing::new(at - point(0.0, rise * height * 0.7), 1.0 + 0.35 * pop);
        let lettering = self.lettering.get_or_init(|| brush.lettering(self.tint, text, height));
        brush.stamp(lettering, placing.faded(unit(t * 14.0) * unit(4.0 - 4.0 * t)));
    }

    fn stream(&self, brush: &Brush, from: Point, to: Point, size: f64) {
        for index in 0..22 {
            let [delay, angle, spread, weight] = scatter(index);
            let t = unit((self.progress - delay * 0.45) / 0.55);
            let at = arc(from, to, t) + Point::around(angle) * (30.0 * spread * size * swell(t));
            let name = if index % 3 == 0 { SPARK } else { GLOW };
            brush.light(name, self.tint, at, (12.0 + 16.0 * weight) * size, 2.0 * swell(t));
        }
    }

    fn impact(&self, brush: &Brush, at: Point, size: f64) {
        let (spread, left) = (ease_out(self.progress), 1.0 - self.progress);
        brush.light(GLOW, self.tint, at, (110.0 + 90.0 * spread) * size, left * left);
        brush.light(GLOW, GOLD, at, 150.0 * size * left, 1.6 * left);
        brush.light(SPARK, self.tint, at, 170.0 * size * left * left, 2.0 * left);
        self.rings(brush, at, point(130.0, 130.0) * size, size);
        for index in 0..20 {
            let [angle, speed, ..] = scatter(index);
            let way = Point::around(angle) * ((70.0 + 130.0 * speed) * size);
            let fall = point(0.0, 36.0 * size * self.progress * self.progress);
            let ends = [spread * (1.0 - 0.3 * left), spread].map(|reach| at + way * reach + fall);
            brush.line(
                if index % 2 == 0 { GOLD } else { self.tint },
                &ends,
                3.0 * size * left,
                left * 2.0,
            );
        }
    }

    fn rings(&self, brush: &Brush, at: Point, radii: Point, size: f64) {
        for (delay, colour) in [(0.0, WHITE_HOT), (0.12, self.tint), (0.24, self.tint)] {
            let t = unit((self.progress - delay) / (1.0 - delay));
            let reach = ease_out(t) * (1.0 - delay);
            brush.ring(colour, at, radii * reach, 6.0 * size * (1.0 - t), 1.0 - t);
        }
    }

    fn lightning(&self, brush: &Brush, at: Point, size: f64) {
        let flicker = (self.progress * 4.0) as u32;
        let bolt: [Point; 9] = std::array::from_fn(|step| {
            let jag = if step == 0 { 0.0 } else { scatter(flicker * 9 + step as u32)[0] - 0.5 };
            at + point(jag * 64.0 + step as f64 * 9.0, step as f64 * -34.0) * size
        });
        let left = 1.0 - self.progress;
        brush.add_light(|| {
            for (colour, width, alpha) in
                [(self.tint, 16.0, 0.4), (GOLD, 7.0, 0.8), (WHITE_HOT, 3.0, 2.0)]
            {
                brush.line(colour, &bolt, width * size, alpha * left);
            }
        });
    }

    fn jaws(&self, brush: &Brush, at: Point, size: f64) {
        let closing = unit(self.progress * 4.0);
        let gap = (130.0 - 84.0 * closing * closing) * size;
        for side in [1.0, -1.0] {
            let jaw = Placing::new(at - point(0.0, gap * side), size);
            let alpha = closing * unit(3.0 - 3.0 * self.progress);
            brush.picture(
                JAW,
                PLAIN,
                Placing { scale: point(size, size * side), ..jaw }.faded(alpha),
            );
        }
    }

    fn shatter(&self, brush: &Brush, at: Point, size: f64) {
        let (spread, left) = (ease_out(self.progress), 1.0 - self.progress);
        let radius = (145.0 + 40.0 * spread) * size;
        brush.ring(WHITE_HOT, at, point(radius, radius), 5.0 * size * left, left * left * left);
        for index in 0..34 {
            let [angle, depth, spin, weight] = scatter(index);
            let reach = 90.0 + 55.0 * depth + 90.0 * weight * spread;
            let fall = point(0.0, 110.0 * self.progress * self.progress);
            let middle = at + (Point::around(angle) * reach + fall) * size;
            let turn = spin + self.progress * (spin - 0.5) * 2.0;
            let corner =
                |offset| middle + Point::around(turn + offset) * ((8.0 + 16.0 * depth) * size);
            let colour = if index % 3 == 0 { "#eafaff" } else { self.tint };
            brush.shape(colour, &[0.0, 0.4, 0.58].map(corner), left * 0.9);
        }
    }

    fn sparkle(&self, brush: &Brush, at: Point, size: f64) {
        brush.light(GLOW, self.tint, at, 190.0 * size, 0.55 * swell(self.progress));
        for index in 0..22 {
            let [across, height, delay, weight] = scatter(index);
            let t = unit((self.progress - delay * 0.4) / 0.6);
            let offset = point(220.0 * across - 110.0, 100.0 - 130.0 * height - 110.0 * t);
            brush.light(
                SPARK,
                self.tint,
                at + offset * size,
                (8.0 + 14.0 * weight) * size,
                swell(t),
            );
        }
    }
}

/// The outline of a trail along `path`, `width` across at 0 and a point at 1.
fn taper(path: &dyn Fn(f64) -> Point, width: f64) -> Vec<Point> {
    let edge = |step: i32| {
        let share = 1.0 - f64::from(step.abs()) / 14.0;
        let along = path(share + 0.01) - path(share);
        let across = point(-along.y, along.x) * (1.0 / along.length().max(0.001));
        path(share) + across * (width * f64::from(step) / 28.0)
    };
    (-14..=14).map(edge).collect()
}
