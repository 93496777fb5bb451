//! The full-screen canvas. It knows only what it is handed, and rests when nothing moves.

mod backdrop;
mod brush;
mod figure;
mod gallery;
mod geometry;
mod layout;
mod overlay;
mod painter;
mod visual;

use leptos::html::{Canvas, Div};
use table::Seat;
use web_sys::Element;

pub(super) use self::figure::{Condition, Gesture};
pub(super) use self::geometry::Point;
use self::geometry::point;
use self::layout::{Area, Layout, Spot};
use self::painter::{Animation, Painter};
use self::visual::Cue;
pub(super) use self::visual::{Place, Visual};
use super::looks::Room;
use crate::prelude::*;
use crate::shell::SizeWatch;
use crate::shell::frames::{self, Frames};
use crate::shell::settings;

/// How the camera frames the stage.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shot {
    /// Figures on both sides of the stage.
    Title,
    /// This many figures around the table, inside the stage.
    Table(usize),
}

#[derive(Clone, Copy)]
pub(super) struct Scene {
    pub(super) layout: RwSignal<Layout>,
    /// The element that the layout is fitted to.
    pub(super) stage: NodeRef<Div>,
    canvas: NodeRef<Canvas>,
    painter: StoredValue<Painter, LocalStorage>,
    frames: Frames,
}

impl Scene {
    /// A scene that shows whatever `subject` reactively returns.
    pub(super) fn new(shot: Shot, subject: impl Fn() -> (Room, Vec<Condition>) + 'static) -> Self {
        let (room, conditions) = untrack(&subject);
        let painter = StoredValue::new_local(Painter::new(shot, room, &conditions));
        let frames = frames::animate(move |now| painter.write_value().frame(now, animation()));
        let (layout, stage, canvas) = (RwSignal::default(), NodeRef::new(), NodeRef::new());
        let scene = Self { layout, stage, canvas, painter, frames };
        effect(move || {
            let (room, conditions) = subject();
            // A change of settings may start or stop the ambient motion.
            animation();
            scene.change(|painter| painter.show(room, &conditions));
        });
        scene.follow_size(shot);
        scene
    }

    pub(super) fn view(self) -> AnyView {
        view! { <canvas class="lh-scene" node_ref=self.canvas aria-hidden="true"></canvas> }
    }

    /// Starts an effect that takes `ms` at the normal pace.
    pub(super) fn cue(self, visual: Visual, place: Place, tint: &'static str, ms: u32) {
        if let duration @ 1.. = untrack(settings::pace).scale(ms) {
            let cue = Cue { visual, place, tint, duration: duration.into(), progress: 0.0 };
            self.change(|painter| painter.cue(cue));
        }
    }

    /// Where a card leaves from: the element that holds it, or else the seat's hands.
    pub(super) fn origin(self, seat: Seat, holder: Option<Element>) -> Point {
        let hands = self.layout.read_untracked().spots.get(seat.index()).map(Spot::hands);
        let held = holder.as_ref().map(area_of).map(|area| area.corner + area.size * 0.4);
        held.or(hands).unwrap_or_default()
    }

    pub(super) fn gesture(self, seat: Seat, gesture: Gesture) {
        self.change(|painter| painter.gesture(seat, gesture));
    }

    fn change(self, change: impl FnOnce(&mut Painter)) {
        self.painter.try_update_value(change);
        self.frames.wake();
    }

    fn follow_size(self, shot: Shot) {
        let sizes = SizeWatch::new(move || _ = self.fit(shot));
        effect(move || {
            if let Some((canvas, stage)) = self.canvas.get().zip(self.stage.get()) {
                sizes.watch([&**canvas, &**stage]);
            }
        });
        // Moving to another screen changes the pixel ratio and no size.
        let listener = window_event_listener(leptos::ev::resize, move |_| _ = self.fit(shot));
        on_cleanup(|| listener.remove());
    }

    fn fit(self, shot: Shot) -> Option<()> {
        let canvas = self.canvas.try_get_untracked()??;
        let (screen, stage) = (area_of(&canvas).size, area_of(&*self.stage.get_untracked()?));
        if screen.x * screen.y > 0.0 {
            let layout = match shot {
                Shot::Title => Layout::title(screen, stage),
                Shot::Table(players) => Layout::table(screen, stage, players),
            };
            self.change(|painter| painter.fit(canvas, &layout, window().device_pixel_ratio()));
            self.layout.set(layout);
        }
        Some(())
    }
}

fn animation() -> Animation {
    match settings::pace().scale(1000) {
        0 => Animation::None,
        _ if settings::reduced_motion() => Animation::Fades,
        _ => Animation::Full,
    }
}

fn area_of(element: &Element) -> Area {
    let bounds = element.get_bounding_client_rect();
    Area { corner: point(bounds.x(), bounds.y()), size: point(bounds.width(), bounds.height()) }
}
