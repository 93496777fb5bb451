//! The colours that the canvas and the HUD share. The HUD gets them as custom properties.

use last_hand::Card;

pub const GOLD: &str = "#e8c474";
pub const SHIELD_BLUE: &str = "#5fc4ff";
pub const MUTED: &str = "#aab6d2";
pub const HEALTHY: &str = "#5ff0b0";
pub const WOUNDED: &str = "#ffc857";
pub const CRITICAL: &str = "#ff5f6a";
/// The colours, beside the cards', in which the scene has lights.
pub const SIGNALS: [&str; 5] = [HEALTHY, WOUNDED, CRITICAL, GOLD, SHIELD_BLUE];

pub fn of_card(card: Card) -> &'static str {
    match card {
        Card::Attack => "#f0482c",
        Card::Defense => "#2f7cf0",
        Card::Repair => "#22b86e",
        Card::Reflect => "#3fc0d4",
        Card::Trap => "#ff6a10",
        Card::Steal => "#8a4cf0",
        Card::Chaos => "#ee3a9c",
    }
}

pub fn tone_style(colour: &str) -> String {
    format!("--tone:{colour}")
}

pub fn card_style(card: Card) -> String {
    tone_style(of_card(card))
}
