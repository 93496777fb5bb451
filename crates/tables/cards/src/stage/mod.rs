//! The room, the table and the figures, on a canvas. It knows only what it is handed,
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
pub use self::painter::{Shot, Subject};
use super::canvas::{Animation, area_on};
use crate::layout::Layout;
use crate::ui::large_type;

#[derive(Clone, Copy)]
pub struct Stage {
    pub layout: RwSignal<Layout>,
    /// The element that the figures are fitted to.
    pub frame: NodeRef<Div>,
    /// The element that the viewer stands in, in a [`Shot::Row`].
    pub corner: NodeRef<Div>,
    canvas: NodeRef<Canvas>,
    painter: StoredValue<Painter, LocalStorage>,
    frames: Frames,
}

/// It fills the nearest positioned ancestor.
#[component]
pub fn StageCanvas(stage: Stage) -> impl IntoView {
    large_type::measure();
    let sizes = SizeWatch::new(move || _ = stage.fit());
    Effect::new(move || {
        let (canvas, parts) = (stage.canvas.get(), [stage.frame.get(), stage.corner.get()]);
        sizes.watch(canvas.iter().map(|it| &***it).chain(parts.iter().flatten().map(|it| &***it)));
    });
    // Moving to another screen changes the pixel ratio and no size.
    let listener = window_event_listener(leptos::ev::resize, move |_| _ = stage.fit());
    on_cleanup(|| listener.remove());
    view! { <canvas class="lh-scene" node_ref=stage.canvas aria-hidden="true"></canvas> }
}

impl Stage {
    /// A stage that shows whatever `subject` reactively returns.
    pub fn new(shot: Shot, subject: impl Fn() -> Subject + 'static) -> Self {
        let painter = StoredValue::new_local(Painter::new(shot));
        let draw = move |now| painter.write_value().frame(now, Animation::current());
        let (layout, frame, corner, canvas) = Default::default();
        let stage = Self { layout, frame, corner, canvas, painter, frames: frames::animate(draw) };
        Effect::new(move || {
            let subject = subject();
            // A change of settings may start or stop the ambient motion.
            Animation::current();
            stage.change(|painter| painter.show(&subject));
        });
        stage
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
        let parts =
            [self.frame, self.corner].map(|it| Some(area_on(&canvas, &*it.get_untracked()?)));
        // A frame may come a moment after its canvas.
        parts[0]?;
        let parts = parts.map(Option::unwrap_or_default);
        if screen.x * screen.y > 0.0 {
            let layout =
                self.painter.try_update_value(|painter| painter.fit(canvas, screen, parts));
            self.layout.set(layout?);
            self.frames.wake();
        }
        Some(())
    }
}
