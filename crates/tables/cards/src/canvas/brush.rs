//! The few strokes that the stage is painted with.

use std::cell::Cell;
use std::f64::consts::TAU;

use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::gallery;
use crate::geometry::{Point, point, unit};
use crate::layout::Layout;

pub(crate) const GLOW: &str = "last-hand/props/glow";
pub(crate) const SPARK: &str = "last-hand/props/spark";
/// The radius of the glow and the spark in their pictures.
const LIGHT_RADIUS: f64 = 32.0;
const FONT_PIXELS: u8 = 48;

/// How a picture is put down.
#[derive(Clone, Copy)]
pub(crate) struct Placing {
    pub at: Point,
    pub scale: Point,
    /// Clockwise, in whole turns.
    pub turn: f64,
    pub alpha: f64,
}

impl Placing {
    pub(crate) fn new(at: Point, scale: f64) -> Self {
        Self { at, scale: point(scale, scale), turn: 0.0, alpha: 1.0 }
    }

    pub(crate) fn faded(self, alpha: f64) -> Self {
        Self { alpha: self.alpha * alpha, ..self }
    }

    /// A placing inside this one, at `offset` in its coordinates.
    pub(crate) fn inner(self, offset: Point, scale: f64) -> Self {
        let (along, x, y) =
            (Point::around(self.turn), offset.x * self.scale.x, offset.y * self.scale.y);
        let at = self.at + along * x + point(-along.y, along.x) * y;
        Self { at, scale: self.scale * scale, ..self }
    }
}

pub(crate) struct Brush<'a> {
    pub context: &'a CanvasRenderingContext2d,
    /// Device pixels for each CSS pixel.
    pub ratio: f64,
    /// Whether a picture was asked for that is still to be made.
    missed: Cell<bool>,
}

impl<'a> Brush<'a> {
    pub(crate) fn new(context: &'a CanvasRenderingContext2d, ratio: f64) -> Self {
        Self { context, ratio, missed: Cell::new(false) }
    }

    pub(crate) fn has_missed_nothing(&self) -> bool {
        !self.missed.get()
    }

    pub(crate) fn picture(&self, name: &str, tint: &str, placing: Placing) {
        if placing.alpha > 0.01 {
            self.place(placing);
            self.missed.set(!gallery::draw(self.context, name, tint) || self.missed.get());
        }
    }

    /// A [`GLOW`] or a [`SPARK`], added to what lies beneath.
    pub(crate) fn light(&self, name: &str, tint: &str, at: Point, radius: f64, alpha: f64) {
        self.add_light(|| {
            self.picture(name, tint, Placing::new(at, radius / LIGHT_RADIUS).faded(alpha));
        });
    }

    pub(crate) fn add_light(&self, paint: impl FnOnce()) {
        _ = self.context.set_global_composite_operation("lighter");
        paint();
        _ = self.context.set_global_composite_operation("source-over");
    }

    pub(crate) fn ring(&self, colour: &str, at: Point, radii: Point, width: f64, alpha: f64) {
        self.begin(alpha);
        self.ellipse(at, radii);
        self.stroke(colour, width);
    }

    pub(crate) fn line(&self, colour: &str, points: &[Point], width: f64, alpha: f64) {
        self.trace(points, alpha);
        self.stroke(colour, width);
    }

    pub(crate) fn shape(&self, colour: &str, points: &[Point], alpha: f64) {
        self.trace(points, alpha);
        self.context.set_fill_style_str(colour);
        self.context.fill();
    }

    /// Outlining text is slow, so it is done once, on a canvas that [`Brush::stamp`] copies.
    pub(crate) fn lettering(&self, colour: &str, text: &str, height: f64) -> HtmlCanvasElement {
        let canvas = gallery::new_canvas();
        let size = point(0.8 * text.chars().count() as f64 + 0.5, 2.2) * height;
        canvas.set_width((size.x * self.ratio) as u32);
        canvas.set_height((size.y * self.ratio) as u32);
        if let Some(context) = &gallery::context_of(&canvas) {
            Brush::new(context, self.ratio).text(colour, text, height, size * 0.5);
        }
        canvas
    }

    /// Draws a canvas of this brush's sharpness around its middle.
    pub(crate) fn stamp(&self, canvas: &HtmlCanvasElement, placing: Placing) {
        self.place(Placing { scale: placing.scale * (1.0 / self.ratio), ..placing });
        let [x, y] = [canvas.width(), canvas.height()].map(|side| f64::from(side) / -2.0);
        _ = self.context.draw_image_with_html_canvas_element(canvas, x, y);
    }

    /// Centred text with a dark outline.
    fn text(&self, colour: &str, text: &str, height: f64, at: Point) {
        let (context, zoom) = (self.context, height / f64::from(FONT_PIXELS));
        self.place(Placing::new(at, zoom));
        context.set_font(&format!("800 {FONT_PIXELS}px Inter,sans-serif"));
        context.set_text_align("center");
        context.set_line_join("round");
        context.set_line_width((2.0 + height / 6.0) / zoom);
        context.set_stroke_style_str("#0a0612");
        _ = context.stroke_text(text, 0.0, 0.0);
        context.set_fill_style_str(colour);
        _ = context.fill_text(text, 0.0, 0.0);
    }

    /// Darkens a screen of this size, but for a soft circle around `at`.
    pub(crate) fn shade_around(&self, at: Point, radius: f64, screen: Point, alpha: f64) {
        self.begin(alpha);
        let shade =
            self.context.create_radial_gradient(at.x, at.y, radius, at.x, at.y, 2.2 * radius);
        if let Ok(shade) = shade {
            _ = shade.add_color_stop(0.0, "#04050d00");
            _ = shade.add_color_stop(1.0, "#04050d");
            self.context.set_fill_style_canvas_gradient(&shade);
            self.context.fill_rect(0.0, 0.0, screen.x, screen.y);
        }
    }

    /// Paints only where the table does not hide it.
    pub(crate) fn behind_table(&self, layout: &Layout, paint: impl FnOnce()) {
        self.context.save();
        self.begin(1.0);
        // The screen is traced against the ellipse's direction, which makes the ellipse a hole.
        self.context.rect(layout.screen.x, 0.0, -layout.screen.x, layout.screen.y);
        self.ellipse(layout.centre, layout.radii);
        self.context.clip();
        paint();
        self.context.restore();
    }

    pub(crate) fn place(&self, Placing { at, scale, turn, alpha }: Placing) {
        let along = Point::around(turn) * self.ratio;
        let (x, y, at) = (along * scale.x, point(-along.y, along.x) * scale.y, at * self.ratio);
        _ = self.context.set_transform(x.x, x.y, y.x, y.y, at.x, at.y);
        self.context.set_global_alpha(unit(alpha));
    }

    fn begin(&self, alpha: f64) {
        self.place(Placing::new(Point::default(), 1.0).faded(alpha));
        self.context.begin_path();
    }

    fn ellipse(&self, at: Point, radii: Point) {
        self.context.move_to(at.x + radii.x, at.y);
        _ = self.context.ellipse(at.x, at.y, radii.x, radii.y, 0.0, 0.0, TAU);
    }

    fn trace(&self, points: &[Point], alpha: f64) {
        self.begin(alpha);
        points.iter().for_each(|point| self.context.line_to(point.x, point.y));
    }

    fn stroke(&self, colour: &str, width: f64) {
        self.context.set_stroke_style_str(colour);
        self.context.set_line_width(width.max(0.1));
        self.context.stroke();
    }
}
