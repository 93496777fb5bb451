//! The scene's state from frame to frame, and the order in which its layers are drawn.

use table::Seat;
use web_sys::HtmlCanvasElement;

use super::Shot;
use super::backdrop::{self, Backdrop};
use super::brush::{Brush, GLOW, Placing, SPARK};
use super::figure::{Condition, DISCARDS, Figure, Gesture};
use super::gallery::{self, Order, PLAIN};
use super::geometry::{Point, point};
use super::layout::Layout;
use super::overlay::Overlay;
use super::visual::{self, Cue};
use crate::looks::Room;
use crate::palette;

const DECK: &str = "props/deck";
/// Beyond this many device pixels, a sharper canvas is not worth its cost.
const MOST_PIXELS: f64 = 5_200_000.0;
/// Breathing and dust need only half of the usual frames.
const AMBIENT_FRAME_MS: f64 = 30.0;
/// After a pause, motion goes on from where it stopped.
const LONGEST_STEP_MS: f64 = 100.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Animation {
    Full,
    Fades,
    None,
}

pub(super) struct Painter {
    shot: Shot,
    room: Room,
    figures: Vec<Figure>,
    overlay: Overlay,
    /// None until the canvas is on the page.
    canvas: Option<HtmlCanvasElement>,
    layout: Layout,
    ratio: f64,
    backdrop: Backdrop,
    /// None while the scene rests.
    last_frame_at: Option<f64>,
    painted_at: f64,
    /// The canvas doesn't show the present state.
    is_stale: bool,
    is_loading: bool,
}

impl Painter {
    pub(super) fn new(shot: Shot, room: Room, conditions: &[Condition]) -> Self {
        let figures = conditions.iter().enumerate().map(|(index, &it)| Figure::new(it, index));
        Self {
            shot,
            room,
            figures: figures.collect(),
            overlay: Overlay::new(),
            canvas: None,
            layout: Layout::default(),
            ratio: 1.0,
            backdrop: Backdrop::new(),
            last_frame_at: None,
            painted_at: 0.0,
            is_stale: true,
            is_loading: false,
        }
    }

    pub(super) fn show(&mut self, room: Room, conditions: &[Condition]) {
        let mut is_recast = std::mem::replace(&mut self.room, room) != room;
        for (figure, &condition) in self.figures.iter_mut().zip(conditions) {
            is_recast |= figure.condition.character != condition.character;
            self.is_stale |= std::mem::replace(&mut figure.condition, condition) != condition;
        }
        if is_recast {
            self.is_stale = true;
            gallery::want(self.orders());
        }
    }

    pub(super) fn fit(&mut self, canvas: HtmlCanvasElement, layout: &Layout, device_ratio: f64) {
        let ratio = device_ratio.min((MOST_PIXELS / (layout.screen.x * layout.screen.y)).sqrt());
        if self.layout != *layout || self.ratio != ratio {
            (self.canvas, self.layout, self.ratio) = (Some(canvas), layout.clone(), ratio);
            self.backdrop.reset(layout.screen * ratio);
            self.is_stale = true;
            gallery::want(self.orders());
        }
    }

    pub(super) fn cue(&mut self, cue: Cue) {
        self.overlay.cues.push(cue);
    }

    pub(super) fn gesture(&mut self, seat: Seat, gesture: Gesture) {
        self.figures[seat.index()].begin(gesture);
    }

    /// Draws what is due, and says whether more frames will follow.
    pub(super) fn frame(&mut self, now: f64, animation: Animation) -> bool {
        let elapsed = self.last_frame_at.map_or(1.0, |then| (now - then).min(LONGEST_STEP_MS));
        let step = if animation == Animation::None { f64::MAX } else { elapsed };
        let is_ambient = animation == Animation::Full;
        let is_moving = self.figures.iter_mut().fold(false, |any, it| it.advance(step) | any);
        let was_loading = std::mem::replace(&mut self.is_loading, gallery::is_working());
        self.is_stale |= is_moving
            || was_loading && !self.is_loading
            || is_ambient && now - self.painted_at >= AMBIENT_FRAME_MS;
        if self.is_stale {
            self.painted_at = now;
            self.is_stale = self.paint(if is_ambient { now / 1000.0 } else { 0.0 }).is_none();
        }
        self.overlay.advance(step);
        if let Some(canvas) = &self.canvas {
            self.overlay.draw(canvas, &self.layout, self.ratio, !is_ambient);
        }
        let goes_on = is_ambient || is_moving || self.is_loading || !self.overlay.cues.is_empty();
        self.last_frame_at = goes_on.then_some(now);
        goes_on
    }

    /// At 0 `seconds`, nothing in the picture moves. Returns none if a picture is still to be made.
    fn paint(&mut self, seconds: f64) -> Option<()> {
        let (canvas, layout, room) = (self.canvas.as_ref()?, &self.layout, self.room);
        let context = gallery::context_of(canvas)?;
        let brush = &Brush::new(&context, self.ratio);
        self.backdrop.draw(brush, canvas, room, layout)?;

        let seated = || self.figures.iter().zip(&layout.spots);
        let rivals = || seated().filter(|(_, spot)| !spot.in_front);
        brush.behind_table(layout, || {
            backdrop::draw_distance(brush, room, layout, seconds);
            rivals().for_each(|(figure, spot)| figure.draw_chair(brush, room, spot));
            for (figure, spot) in rivals() {
                figure.draw(brush, room, spot, "", seconds);
                figure.draw_shield(brush, spot, seconds);
            }
        });
        for (name, &at) in [DECK, DISCARDS].into_iter().zip(layout.piles.iter().flatten()) {
            brush.picture(name, PLAIN, Placing::new(at, layout.prop_scale()));
        }
        rivals().for_each(|(figure, spot)| figure.draw(brush, room, spot, "-arms", seconds));
        for (figure, spot) in seated() {
            figure.draw_belongings(brush, spot, layout.prop_scale(), seconds);
        }
        for (figure, spot) in seated().filter(|(_, spot)| spot.in_front) {
            figure.draw(brush, room, spot, "", seconds);
            figure.draw_shield(brush, spot, seconds);
        }
        backdrop::draw_dust(brush, room, layout, seconds);

        // The canvas fades in once it has all that it shows.
        brush
            .has_missed_nothing()
            .then(|| _ = canvas.toggle_attribute_with_force("data-ready", true))
    }

    /// Every picture that this scene may show, those of its first frame first.
    fn orders(&self) -> Vec<Order> {
        let (room, layout, ratio) = (self.room, &self.layout, self.ratio);
        let order = |name: &str, tint, scale: f64| Order {
            name: name.into(),
            tint,
            density: point(scale, scale) * ratio,
        };
        let lights = |tint| [GLOW, SPARK].map(|name| order(name, tint, 1.0));
        let poses = |pose| {
            let seated = self.figures.iter().zip(&layout.spots);
            seated.flat_map(move |(figure, spot)| figure.pose_orders(pose, room, spot, ratio))
        };
        let mut orders = Vec::from(Backdrop::orders(room, layout, ratio));
        orders.extend(poses("idle"));
        orders.extend(room.lights().into_iter().flat_map(lights));
        orders.push(order(DECK, PLAIN, layout.prop_scale()));
        for (name, tint) in Figure::furniture(room) {
            orders.push(order(name, tint, layout.scale.max(layout.prop_scale())));
        }
        orders.extend(palette::SIGNALS.map(|tint| order(GLOW, tint, 1.0)));
        orders.extend(["thinking", "blink"].into_iter().flat_map(poses));
        if self.shot != Shot::Title {
            let size = layout.scale.max(0.5);
            orders.extend(
                visual::pictures()
                    .iter()
                    .map(|(name, tint, scale)| order(name, tint, scale * size)),
            );
            let cards = last_hand::Card::ALL.map(palette::of_card);
            orders.extend(cards.into_iter().chain(palette::SIGNALS).flat_map(lights));
            orders.extend(["hurt", "out"].into_iter().flat_map(poses));
        }
        orders
    }
}

impl Drop for Painter {
    /// Gives the pixels back at once: phones limit canvas memory, and collect it late.
    fn drop(&mut self) {
        self.backdrop.reset(Point::default());
        self.canvas.iter().for_each(|canvas| canvas.set_width(0));
    }
}
