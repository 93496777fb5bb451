//! What the band plays, wherever a booked table doesn't say.

use band::Piece;
use story::{Backdrop, Floor, Stage, View};

pub fn piece(view: &View) -> Piece {
    let is_dawn = |backdrop| matches!(backdrop, Backdrop::DoorDawn | Backdrop::DoorMilk);
    match (&view.stage, view.chapter.floor()) {
        (Stage::Ended(_), _) => Piece::Dawn,
        (Stage::Scene(scene), _) if is_dawn(scene.line.backdrop) => Piece::Dawn,
        (Stage::Landing, _) => Piece::Club,
        (_, Floor::House) => Piece::House,
        (_, Floor::Cafe) => Piece::Cafe,
        (_, Floor::Casino) => Piece::Casino,
        (_, Floor::Space) => Piece::Space,
    }
}
