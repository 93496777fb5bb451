//! The chance of winning, allowing for who is playing.
//!
//! The Expert's own network only ranks moves, and learned against a mix of rivals. This one is told
//! the rivals' level.

use std::sync::LazyLock;

use game_core::Level;

use super::features::judge;
use super::network::Network;
use super::position::Position;
use crate::View;

static NETWORKS: LazyLock<[Network; 2]> = LazyLock::new(|| {
    [
        Network::load(include_bytes!("../../weights/forecast-classic.bin")),
        Network::load(include_bytes!("../../weights/forecast-cutthroat.bin")),
    ]
});

/// The chance, from 0 to 1, that the seat wins against `rivals` if it plays on as an Expert would.
pub fn win_chance(view: &View, rivals: Level) -> f32 {
    chance(&Position::of(view), rivals)
}

pub(crate) fn chance(position: &Position, rivals: Level) -> f32 {
    judge(&NETWORKS[position.board.rules as usize], position, context(rivals, 0.0))
}

/// What the network is told about who is playing. A seat's `looseness` is 0 if it always makes the
/// best move, and 1 if always the worst.
pub(crate) fn context(rivals: Level, looseness: f32) -> [f32; 2] {
    [u8::from(rivals == Level::Expert).into(), 2.0 * looseness]
}
