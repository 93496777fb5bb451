//! The stage's state from frame to frame, and the order in which its layers are drawn.

use game_core::Seat;
use last_hand::Card;
use web_sys::HtmlCanvasElement;

use super::backdrop::{self, Backdrop};
use super::figure::{Actor, DISCARDS, Figure, Gesture};
use crate::canvas::brush::{Brush, GLOW, Placing, SPARK};
use crate::canvas::gallery::{self, Client, Order, PLAIN};
use crate::canvas::{Animation, pixel_ratio, playing_card};
use crate::geometry::{Area, Point};
use crate::layout::{Layout, Spot};
use crate::palette;
use crate::room::Room;

const DECK: &str = "last-hand/props/deck";
/// In a frame of fewer pixels, faces would be too small to know.
const LOWEST_POSTER: f64 = 56.0;
/// Breathing and dust need only half of the usual frames.
const AMBIENT_FRAME_MS: f64 = 30.0;

/// How the camera frames the figures.
#[derive(Clone, Copy, PartialEq)]
pub enum Shot {
    /// Two of them, on both sides of the frame.
    Title,
    /// Side by side behind a table, where nothing is played.
    Poster,
    /// Two to four around a table, with this seat in front.
    Table(Seat),
    /// Side by side behind a table, but for this seat, which stands in the stage's corner.
    Row(Seat),
}

/// What a stage shows. With nobody behind it, there is no table.
#[derive(Clone, PartialEq)]
pub struct Subject {
    pub room: Room,
    /// By seat.
    pub figures: Vec<Figure>,
}

pub(super) struct Painter {
    client: Client,
    shot: Shot,
    room: Room,
    actors: Vec<Actor>,
    /// None until the canvas is on the page.
    canvas: Option<HtmlCanvasElement>,
    layout: Layout,
    ratio: f64,
    backdrop: Backdrop,
    /// None while the stage rests.
    last_frame_at: Option<f64>,
    painted_at: f64,
    /// The canvas doesn't show the present state.
    is_stale: bool,
    is_loading: bool,
}

impl Painter {
    pub(super) fn new(shot: Shot) -> Self {
        Self {
            client: Client::new(false),
            shot,
            room: Room::default(),
            actors: Vec::new(),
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
        let cast = self.actors.iter().map(|actor| actor.figure.likeness);
        if self.room != room || cast.ne(figures.iter().map(|figure| figure.likeness)) {
            self.actors = figures.iter().enumerate().map(|(at, &it)| Actor::new(it, at)).collect();
            (self.room, self.is_stale) = (room, true);
            self.order();
        }
        for (actor, &figure) in self.actors.iter_mut().zip(figures) {
            self.is_stale |= std::mem::replace(&mut actor.figure, figure) != figure;
        }
    }

    pub(super) fn fit(
        &mut self,
        canvas: HtmlCanvasElement,
        screen: Point,
        [frame, corner]: [Area; 2],
    ) -> Layout {
        let layout = match (self.shot, self.actors.len()) {
            (_, 0) => Layout::empty(screen),
            (Shot::Row(viewer), 1) => Layout::empty(screen).with_viewer(viewer, corner),
            (Shot::Title, _) => Layout::title(screen, frame),
            (Shot::Poster, _) if frame.size.y < LOWEST_POSTER => Layout::empty(screen),
            (Shot::Poster, count) => Layout::row(screen, frame, count),
            (Shot::Table(viewer), count) => Layout::table(screen, frame, count, viewer),
            (Shot::Row(viewer), count) => {
                Layout::row(screen, frame, count - 1).with_viewer(viewer, corner)
            }
        };
        let ratio = pixel_ratio(screen);
        if self.layout != layout || self.ratio != ratio {
            (self.canvas, self.layout, self.ratio) = (Some(canvas), layout.clone(), ratio);
            self.backdrop.reset(layout.screen * ratio);
            self.is_stale = true;
            self.order();
        }
        layout
    }

    pub(super) fn gesture(&mut self, seat: Seat, gesture: Gesture) {
        if let Some(actor) = self.actors.get_mut(seat.index()) {
            actor.begin(gesture);
        }
    }

    /// Draws what is due, and says whether more frames will follow.
    pub(super) fn frame(&mut self, now: f64, animation: Animation) -> bool {
        let step = animation.step(self.last_frame_at, now);
        let is_ambient = animation == Animation::Full && self.layout.felt().is_some();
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

        let seated = || self.seated();
        let rivals = || seated().filter(|(_, spot)| !spot.is_in_front());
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
        for (actor, spot) in seated().filter(|(_, spot)| spot.is_in_front()) {
            actor.draw(brush, room, spot, "", seconds);
            actor.draw_shield(brush, spot, seconds);
        }
        backdrop::draw_dust(brush, room, layout, seconds);

        // The canvas fades in once it has all that it shows.
        brush
            .has_missed_nothing()
            .then(|| _ = canvas.toggle_attribute_with_force("data-ready", true))
    }

    /// The figures that there is room for.
    fn seated(&self) -> impl Iterator<Item = (&Actor, &Spot)> {
        self.actors.iter().zip(&self.layout.spots).filter(|(_, spot)| spot.scale > 0.0)
    }

    /// Asks for every picture that this stage may show, those of its first frame first.
    fn order(&self) {
        let (room, layout, ratio) = (self.room, &self.layout, self.ratio);
        if self.canvas.is_none() {
            return;
        }
        let light = |name, tint| Order::new(name, tint, ratio);
        let prop =
            |(name, tint)| Order::new(name, tint, layout.scale.max(layout.prop_scale()) * ratio);
        let poses = |pose| {
            self.seated().flat_map(move |(actor, spot)| actor.pose_orders(pose, room, spot, ratio))
        };

        let mut orders = Backdrop::orders(room, layout, ratio);
        orders.extend(poses("idle").chain([prop((room.chair(), PLAIN))]));
        orders.extend(
            room.lights().into_iter().flat_map(|tint| [light(GLOW, tint), light(SPARK, tint)]),
        );
        if layout.spots.iter().any(|spot| spot.props.is_some()) {
            orders.extend(Actor::PROPS.into_iter().chain([(DECK, PLAIN)]).map(prop));
            orders.extend(palette::SIGNALS.map(|tint| light(GLOW, tint)));
        }
        orders.extend(poses("blink"));
        if self.shot != Shot::Poster {
            orders.extend(poses("thinking"));
        }
        if let Shot::Table(_) | Shot::Row(_) = self.shot {
            let set_card = |card: Option<Card>| {
                playing_card::orders(card.map(Into::into), layout.prop_scale() * ratio)
            };
            orders.extend(Actor::IN_PLAY.map(prop));
            orders.extend(
                [None, Some(Card::Trap), Some(Card::Reflect)].into_iter().flat_map(set_card),
            );
            orders.extend(["hurt", "out"].into_iter().flat_map(poses));
        }
        self.client.want(orders);
    }
}

impl Drop for Painter {
    /// Gives the pixels back at once: phones limit canvas memory, and collect it late.
    fn drop(&mut self) {
        self.backdrop.reset(Point::default());
        self.canvas.iter().for_each(|canvas| canvas.set_width(0));
    }
}
