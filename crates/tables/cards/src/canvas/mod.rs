//! What the stage and the effects both need to draw on a canvas.

pub(super) mod brush;
pub(super) mod gallery;
pub(super) mod playing_card;

use leptos::prelude::window;
use shell::settings;
use web_sys::Element;

use crate::geometry::{Area, Point, point};

/// Beyond this many device pixels, a sharper canvas is not worth its cost.
const MOST_PIXELS: f64 = 5_200_000.0;
/// After a pause, motion goes on from where it stopped.
const LONGEST_STEP_MS: f64 = 100.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Animation {
    Full,
    Fades,
    None,
}

impl Animation {
    /// What the settings ask for. Reactive.
    pub(super) fn current() -> Self {
        match settings::pace().scale(1000) {
            0 => Self::None,
            _ if settings::reduced_motion() => Self::Fades,
            _ => Self::Full,
        }
    }

    /// The milliseconds by which to move everything on, in a frame at `now`.
    pub(super) fn step(self, last_frame_at: Option<f64>, now: f64) -> f64 {
        match self {
            Self::None => f64::MAX,
            Self::Full | Self::Fades => {
                last_frame_at.map_or(1.0, |then| (now - then).min(LONGEST_STEP_MS))
            }
        }
    }
}

/// Device pixels for each CSS pixel, on a canvas of this size.
pub(super) fn pixel_ratio(size: Point) -> f64 {
    window().device_pixel_ratio().min((MOST_PIXELS / (size.x * size.y)).sqrt())
}

/// Where `element` lies on `canvas`.
pub(super) fn area_on(canvas: &Element, element: &Element) -> Area {
    let [origin, bounds] = [canvas, element].map(Element::get_bounding_client_rect);
    Area {
        corner: point(bounds.x() - origin.x(), bounds.y() - origin.y()),
        size: point(bounds.width(), bounds.height()),
    }
}
