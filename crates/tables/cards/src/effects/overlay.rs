//! The effects in progress, and the canvas that they are drawn on.

use std::mem::discriminant;

use web_sys::HtmlCanvasElement;

use super::visual::{self, Playing, Visual};
use crate::canvas::brush::Brush;
use crate::canvas::gallery::{self, Client};
use crate::canvas::{Animation, pixel_ratio};
use crate::face::Face;
use crate::geometry::Point;

/// The height of the screen on which a figure has a scale of 1.
const USUAL_HEIGHT: f64 = 900.0;

pub(super) struct Overlay {
    client: Client,
    effects: Vec<Playing>,
    /// The cards that may be thrown, besides the seven.
    faces: Vec<Face>,
    /// None until it is on the page.
    canvas: Option<HtmlCanvasElement>,
    size: Point,
    last_frame_at: Option<f64>,
}

impl Overlay {
    pub(super) fn new() -> Self {
        let (effects, faces, canvas, size, last_frame_at) = Default::default();
        Self { client: Client::new(true), effects, faces, canvas, size, last_frame_at }
    }

    /// Words or a number go a line below any of their kind that have just left the same place.
    pub(super) fn add(&mut self, mut effect: Playing) {
        let is_in_the_way = |other: &&Playing| {
            discriminant(&other.visual) == discriminant(&effect.visual)
                && other.mark.floor == effect.mark.floor
                && other.progress < 0.7
        };
        let lines = self.effects.iter().filter(is_in_the_way).count() as f64;
        effect.mark.at.y += lines * effect.visual.line_height() * effect.mark.scale.max(0.5);
        self.effects.push(effect);
    }

    pub(super) fn fit(&mut self, canvas: HtmlCanvasElement, size: Point) {
        (self.canvas, self.size) = (Some(canvas), size);
        self.order();
    }

    pub(super) fn stock(&mut self, faces: Vec<Face>) {
        self.faces = faces;
        self.order();
    }

    fn order(&self) {
        if self.canvas.is_some() {
            let scale = (self.size.y / USUAL_HEIGHT).max(0.5);
            self.client.want(visual::orders(&self.faces, scale * pixel_ratio(self.size)));
        }
    }

    /// Draws a frame, and says whether more will follow.
    pub(super) fn frame(&mut self, now: f64, animation: Animation) -> bool {
        let step = animation.step(self.last_frame_at, now);
        self.effects.retain_mut(|effect| {
            effect.progress += step / effect.duration;
            effect.progress < 1.0
        });
        self.draw(animation != Animation::Full);
        self.last_frame_at = (!self.effects.is_empty()).then_some(now);
        self.last_frame_at.is_some()
    }

    fn draw(&self, is_calm: bool) -> Option<()> {
        let canvas = self.canvas.as_ref()?;
        let quakes = !is_calm && self.effects.iter().any(|effect| effect.visual == Visual::Quake);
        _ = canvas.toggle_attribute_with_force("data-quake", quakes);
        _ = canvas.toggle_attribute_with_force("data-busy", !self.effects.is_empty());
        self.effects.first()?;

        let (context, ratio) = (&gallery::context_of(canvas)?, pixel_ratio(self.size));
        let [width, height] = [self.size.x, self.size.y].map(|side| (side * ratio).round() as u32);
        if (canvas.width(), canvas.height()) != (width, height) {
            canvas.set_width(width);
            canvas.set_height(height);
        }
        _ = context.reset_transform();
        context.clear_rect(0.0, 0.0, width.into(), height.into());
        let brush = Brush::new(context, ratio);
        self.effects.iter().for_each(|effect| effect.draw(&brush, self.size, is_calm));
        Some(())
    }
}

impl Drop for Overlay {
    /// Gives the pixels back at once: phones limit canvas memory, and collect it late.
    fn drop(&mut self) {
        self.canvas.iter().for_each(|canvas| canvas.set_width(0));
    }
}
