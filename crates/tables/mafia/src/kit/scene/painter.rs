//! Decides, one animation frame at a time, whether the canvas needs any work.

use web_sys::HtmlCanvasElement;

use super::framing::Framing;
use super::gl::Gl;
use super::light::Lighting;
use super::renderer::Renderer;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Paint {
    /// Ask again next frame.
    Working,
    /// The canvas shows what was asked for.
    Shown,
    /// The driver can't draw this scene.
    Failed,
}

/// Does at most one bake or one frame, and neither while the last is unfinished.
pub(super) type Painting = Box<dyn FnMut(&Framing, Lighting) -> Paint>;

/// The way to the 3D table. Nothing else names the renderer, so that a release can keep it in a
/// file that no first screen waits for.
#[derive(Clone, Copy)]
pub struct PainterCode {
    pub(super) start: fn(HtmlCanvasElement, &Gl) -> Option<Painting>,
}

impl PainterCode {
    #[expect(clippy::new_without_default, reason = "a default would look free to call")]
    pub fn new() -> Self {
        Self { start: Painter::start }
    }
}

/// Lasts as long as the canvas's context does.
struct Painter {
    canvas: HtmlCanvasElement,
    renderer: Renderer,
    baked: Option<Framing>,
    /// The light in which the canvas shows the latest bake, once it does.
    shown: Option<Lighting>,
}

impl Painter {
    fn start(canvas: HtmlCanvasElement, gl: &Gl) -> Option<Painting> {
        let mut painter = Self { canvas, renderer: Renderer::new(gl)?, baked: None, shown: None };
        Some(Box::new(move |framing, lighting| {
            painter.paint(framing, lighting).unwrap_or(Paint::Failed)
        }))
    }

    fn paint(&mut self, framing: &Framing, lighting: Lighting) -> Option<Paint> {
        if self.renderer.is_busy() {
            return Some(Paint::Working);
        }
        let is_stale = self.baked.as_ref() != Some(framing);
        match &self.baked {
            // Even a stale bake is shown once, so that the table follows a window being dragged.
            Some(baked) if !is_stale || self.shown.is_none() => {
                if self.shown != Some(lighting) {
                    fit(&self.canvas, baked.pixels());
                    self.renderer.frame(baked, lighting);
                    self.shown = Some(lighting);
                }
                Some(if is_stale { Paint::Working } else { Paint::Shown })
            }
            _ => {
                self.renderer.bake(framing)?;
                (self.baked, self.shown) = (Some(framing.clone()), None);
                Some(Paint::Working)
            }
        }
    }
}

/// Setting a canvas's size reallocates it, even when the size is the same.
fn fit(canvas: &HtmlCanvasElement, size: [i32; 2]) {
    let [width, height] = size.map(i32::unsigned_abs);
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
}
