//! A card on a canvas: in the air, or set on the felt.

use super::brush::{Brush, GLOW, Placing};
use super::gallery::{Order, PLAIN};
use crate::face::Face;
use crate::geometry::point;
use crate::palette::GOLD;

const FRAME: &str = "last-hand/cards/frame";
const BACK: &str = "last-hand/cards/back";

/// A card's colour, or with none that of a card's back.
pub(crate) fn tint(card: Option<Face>) -> &'static str {
    card.map_or(GOLD, |face| face.tint)
}

/// The pictures that [`draw`] needs for `card`, where a scale of 1 is `density` device pixels.
pub(crate) fn orders(card: Option<Face>, density: f64) -> Vec<Order> {
    let glow = Order::new(GLOW, tint(card), density);
    match card {
        None => vec![glow, Order::new(BACK, PLAIN, 2.4 * density)],
        Some(face) => vec![
            glow,
            Order::new(&face.picture(), PLAIN, 0.4 * density),
            Order::new(FRAME, tint(card), 1.4 * density),
        ],
    }
}

/// Draws `card`, or with none a card's back, in a glow of this strength.
pub(crate) fn draw(brush: &Brush, card: Option<Face>, placing: Placing, glow: f64) {
    brush.light(GLOW, tint(card), placing.at, 120.0 * placing.scale.x, glow * placing.alpha);
    if let Some(face) = card {
        brush.picture(&face.picture(), PLAIN, placing.inner(point(0.0, -14.0), 0.26));
        brush.picture(FRAME, tint(card), placing);
    } else {
        brush.picture(BACK, PLAIN, placing.inner(point(0.0, 42.0), 1.7));
    }
}
