//! The sounds of the card table.

use last_hand::Card;
pub use shell::audio::effects::Sound;
pub use shell::audio::effects::cards::*;

/// A card taking effect, or with none a card laid face down.
pub fn of_card(card: Option<Card>) -> Sound {
    card.map_or(FACE_DOWN, |card| match card {
        Card::Attack => ATTACK,
        Card::Defense => DEFENSE,
        Card::Repair => REPAIR,
        Card::Reflect => REFLECT,
        Card::Trap => TRAP,
        Card::Steal => STEAL,
        Card::Chaos => CHAOS,
    })
}
