//! A second canvas for passing effects. It lies above the HUD, so that a card can leave the hand
//! and cross the name plates, and it is on the page only while it has something to show.

use web_sys::HtmlCanvasElement;

use super::brush::Brush;
use super::gallery;
use super::layout::Layout;
use super::visual::Cue;

pub(super) struct Overlay {
    canvas: HtmlCanvasElement,
    pub cues: Vec<Cue>,
}

impl Overlay {
    pub(super) fn new() -> Self {
        let canvas = gallery::new_canvas();
        canvas.set_class_name("lh-overlay");
        _ = canvas.set_attribute("aria-hidden", "true");
        Self { canvas, cues: Vec::new() }
    }

    /// Moves every effect on by `elapsed` milliseconds.
    pub(super) fn advance(&mut self, elapsed: f64) {
        self.cues.retain_mut(|cue| {
            cue.progress += elapsed / cue.duration;
            cue.progress < 1.0
        });
    }

    pub(super) fn draw(
        &self,
        scene: &HtmlCanvasElement,
        layout: &Layout,
        ratio: f64,
        is_calm: bool,
    ) {
        if self.cues.is_empty() {
            return self.canvas.remove();
        }
        let Some(context) = &gallery::context_of(&self.canvas) else { return };
        let (width, height) = (scene.width(), scene.height());
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
            Brush::load_font(context);
        }
        if !self.canvas.is_connected() {
            _ = scene.after_with_node_1(&self.canvas);
        }
        _ = context.reset_transform();
        context.clear_rect(0.0, 0.0, width.into(), height.into());
        let brush = Brush::new(context, ratio);
        self.cues.iter().for_each(|cue| cue.draw(&brush, layout, is_calm));
    }
}

impl Drop for Overlay {
    fn drop(&mut self) {
        self.canvas.set_width(0);
    }
}
