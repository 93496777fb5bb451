//! The room, the table and the figures, on a full-screen canvas. It knows only what it is handed,
//! and rests when nothing moves.

mod backdrop;
mod figure;
mod painter;

use game_core::Seat;
use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use shell::SizeWatch;
use shell::frames::{self, Frames};

pub use self::figure::{Figure, Gesture};
use self::painter::Painter;
use super::canvas::{Animation, area_on};
use crate::model::layout::Layout;
use crate::model::looks::Room;

/// How the camera frames the stage.
#[derive(Clone, Copy, PartialEq)]
pub enum Shot {
    /// Two figures, on both sides of the stage.
    Title,
    /// Two to four figures around the table, inside the stage. The first sits in front.
    Table,
}

/// What a scene shows. The number of figures stays as it was at first.
#[derive(Clone, PartialEq)]
pub struct Subject {
    pub room: Room,
    pub figures: Vec<Figure>,
}

#[derive(Clone, Copy)]
pub struct Scene {
    pub layout: RwSignal<Layout>,
    /// The element that the layout is fitted to.
    pub stage: NodeRef<Div>,
    canvas: NodeRef<Canvas>,
    painter: StoredValue<Painter, LocalStorage>,
    frames: Frames,
}

#[component]
pub fn SceneCanvas(scene: Scene) -> impl IntoView {
    let sizes = SizeWatch::new(move || _ = scene.fit());
    Effect::new(move || {
        if let Some((canvas, stage)) = scene.canvas.get().zip(scene.stage.get()) {
            sizes.watch([&**canvas, &**stage]);
        }
    });
    // Moving to another screen changes the pixel ratio and no size.
    let listener = window_event_listener(leptos::ev::resize, move |_| _ = scene.fit());
    on_cleanup(|| listener.remove());
    view! { <canvas class="lh-scene" node_ref=scene.canvas aria-hidden="true"></canvas> }
}

impl Scene {
    /// A scene that shows whatever `subject` reactively returns.
    pub fn new(shot: Shot, subject: impl Fn() -> Subject + 'static) -> Self {
        let painter = StoredValue::new_local(Painter::new(shot, &untrack(&subject)));
        let draw = move |now| painter.write_value().frame(now, Animation::current());
        let (layout, stage, canvas) = (RwSignal::default(), NodeRef::new(), NodeRef::new());
        let scene = Self { layout, stage, canvas, painter, frames: frames::animate(draw) };
        Effect::new(move || {
            let subject = subject();
            // A change of settings may start or stop the ambient motion.
            Animation::current();
            scene.change(|painter| painter.show(&subject));
        });
        scene
    }

    pub fn gesture(self, seat: Seat, gesture: Gesture) {
        self.change(|painter| painter.gesture(seat, gesture));
    }

    fn change(self, change: impl FnOnce(&mut Painter)) {
        self.painter.try_update_value(change);
        self.frames.wake();
    }

    fn fit(self) -> Option<()> {
        let canvas = self.canvas.try_get_untracked()??;
        let screen = area_on(&canvas, &canvas).size;
        let stage = area_on(&canvas, &*self.stage.get_untracked()?);
        if screen.x * screen.y > 0.0 {
            let layout =
                self.painter.try_update_value(|painter| painter.fit(canvas, screen, stage));
            self.layout.set(layout?);
            self.frames.wake();
        }
        Some(())
    }
}
