//! The scene's state from frame to frame, and the order in which its layers are drawn.

use game_core::Seat;
use last_hand::Card;
use web_sys::HtmlCanvasElement;

use super::backdrop::{self, Backdrop};
use super::figure::{Actor, DISCARDS, Gesture};
use super::{Shot, Subject};
use crate::kit::canvas::brush::{Brush, GLOW, Placing, SPARK};
use crate::kit::canvas::gallery::{self, Client, Order, PLAIN};
use crate::kit::canvas::{Animation, pixel_ratio, playing_card};
use crate::model::geometry::{Area, Point};
use crate::model::layout::Layout;
use crate::model::looks::Room;
use crate::model::palette;

const DECK: &str = "last-hand/props/deck";
/// Breathing and dust need only half of the usual frames.
const AMBIENT_FRAME_MS: f64 = 30.0;

pub(super) struct Painter {
    shot: Shot,
    room: Room,
    actors: Vec<Actor>,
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
    pub(super) fn new(shot: Shot, subject: &Subject) -> Self {
        let figures = subject.figures.iter().enumerate().map(|(index, &it)| Actor::new(it, index));
        Self {
            shot,
            room: subject.room,
            actors: figures.collect(),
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

    pub(super) fn show(&mut self, &Subject { room, ref figures }: &Subject) {
        let mut is_recast = std::mem::replace(&mut self.room, room) != room;
        for (actor, &figure) in self.actors.iter_mut().zip(figures) {
            is_recast |= actor.figure.character != figure.character;
            self.is_stale |= std::mem::replace(&mut actor.figure, figure) != figure;
        }
        if is_recast {
            self.is_stale = true;
            gallery::want(Client::Scene, self.orders());
        }
    }

    pub(super) fn fit(&mut self, canvas: HtmlCanvasElement, screen: Point, stage: Area) -> Layout {
        let layout = match self.shot {
            Shot::Title => Layout::title(screen, stage),
            Shot::Table => Layout::table(screen, stage, self.actors.len()),
        };
        let ratio = pixel_ratio(screen);
        if self.layout != layout || self.ratio != ratio {
            (self.canvas, self.layout, self.ratio) = (Some(canvas), layout.clone(), ratio);
            self.backdrop.reset(layout.screen * ratio);
            self.is_stale = true;
            gallery::want(Client::Scene, self.orders());
        }
        layout
    }

    pub(super) fn gesture(&mut self, seat: Seat, gesture: Gesture) {
        self.actors[seat.index()].begin(gesture);
    }

    /// Draws what is due, and says whether more frames will follow.
    pub(super) fn frame(&mut self, now: f64, animation: Animation) -> bool {
        let step = animation.step(self.last_frame_at, now);
        let is_ambient = animation == Animation::Full;
        let is_moving = self.actors.iter_mut().fold(false, |any, it| it.advance(step) | any);
        let was_loading = std::mem::replace(&mut self.is_loading, gallery::is_working());
        self.is_stale |= is_moving
            || was_loading && !self.is_loading
            || is_ambient && now - self.painted_at >= AMBIENT_FRAME_MS;
        if self.is_stale {
            self.painted_at = now;
            self.is_stale = self.paint(if is_ambient { now / 1000.0 } else { 0.0 }).is_none();
        }
        let goes_on = is_ambient || is_moving || self.is_loading;
        self.last_frame_at = goes_on.then_some(now);
        goes_on
    }

    /// At 0 `seconds`, nothing in the picture moves. Returns none if a picture is still to be made.
    fn paint(&mut self, seconds: f64) -> Option<()> {
        let (canvas, layout, room) = (self.canvas.as_ref()?, &self.layout, self.room);
        let context = gallery::context_of(canvas)?;
        let brush = &Brush::new(&context, self.ratio);
        self.backdrop.draw(brush, canvas, room, layout)?;

        let seated = || self.actors.iter().zip(&layout.spots);
        let rivals = || seated().filter(|(_, spot)| !spot.in_front);
        brush.behind_table(layout, || {
            backdrop::draw_distance(brush, room, layout, seconds);
            rivals().for_each(|(actor, spot)| actor.draw_chair(brush, room, spot));
            for (actor, spot) in rivals() {
                actor.draw(brush, room, spot, "", seconds);
                actor.draw_shield(brush, spot, seconds);
            }
        });
        for (name, &at) in [DECK, DISCARDS].into_iter().zip(layout.piles.iter().flatten()) {
            brush.picture(name, PLAIN, Placing::new(at, layout.prop_scale()));
        }
        rivals().for_each(|(actor, spot)| actor.draw(brush, room, spot, "-arms", seconds));
        for (actor, spot) in seated() {
            actor.draw_belongings(brush, spot, layout.prop_scale(), seconds);
        }
        for (actor, spot) in seated().filter(|(_, spot)| spot.in_front) {
            actor.draw(brush, room, spot, "", seconds);
            actor.draw_shield(brush, spot, seconds);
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
        let order = |name: &str, tint, scale: f64| Order::new(name, tint, scale * ratio);
        let lights = |tint| [GLOW, SPARK].map(|name| order(name, tint, 1.0));
        let poses = |pose| {
            let seated = self.actors.iter().zip(&layout.spots);
            seated.flat_map(move |(actor, spot)| actor.pose_orders(pose, room, spot, ratio))
        };
        let mut orders = Vec::from(Backdrop::orders(room, layout, ratio));
        orders.extend(poses("idle"));
        orders.extend(room.lights().into_iter().flat_map(lights));
        orders.push(order(DECK, PLAIN, layout.prop_scale()));
        for (name, tint) in Actor::furniture(room) {
            orders.push(order(name, tint, layout.scale.max(layout.prop_scale())));
        }
        orders.extend(palette::SIGNALS.map(|tint| order(GLOW, tint, 1.0)));
        orders.extend(["thinking", "blink"].into_iter().flat_map(poses));
        if self.shot == Shot::Table {
            let set_cards = [None, Some(Card::Trap), Some(Card::Reflect)].into_iter();
            orders.extend(
                set_cards.flat_map(|card| playing_card::orders(card, layout.prop_scale() * ratio)),
            );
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
