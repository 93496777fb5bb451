//! The colours that the canvas and the HUD share. The HUD gets them as custom properties.

use last_hand::{Card, MAX_HP};

pub(crate) const GOLD: &str = "#e8c474";
pub(crate) const SHIELD_BLUE: &str = "#5fc4ff";
pub(crate) const MUTED: &str = "#aab6d2";
pub(crate) const HEALTHY: &str = "#5ff0b0";
pub(crate) const WOUNDED: &str = "#ffc857";
pub(crate) const CRITICAL: &str = "#ff5f6a";
/// The colours, beside the cards', in which the scene has lights.
pub(crate) const SIGNALS: [&str; 5] = [HEALTHY, WOUNDED, CRITICAL, GOLD, SHIELD_BLUE];

pub(crate) fn of_card(card: Card) -> &'static str {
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

pub(crate) fn of_hp(hp: u8) -> &'static str {
    match hp {
        61.. => HEALTHY,
        31.. => WOUNDED,
        _ => CRITICAL,
    }
}

/// The style that an HP bar, and whatever else shows health, reads.
pub(crate) fn health_style(hp: u8) -> String {
    format!("--health:{};--life:{}%", of_hp(hp), u32::from(hp) * 100 / u32::from(MAX_HP))
}

pub(crate) fn tone_style(colour: &str) -> String {
    format!("--tone:{colour}")
}
