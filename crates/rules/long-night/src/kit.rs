//! What the player carries from table to table.

use crate::numbers::MAX_HP;
use crate::{Charms, NightCard};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kit {
    pub hp: u32,
    pub max_hp: u32,
    pub chips: u32,
    /// What the umbrella carries to the next table.
    pub shield: u32,
    /// Always sorted between tables.
    pub deck: Vec<NightCard>,
    pub charms: Charms,
}

impl Kit {
    /// At full HP, with no chips.
    pub fn new(deck: Vec<NightCard>, charms: Charms) -> Self {
        Self { hp: MAX_HP, max_hp: MAX_HP, chips: 0, shield: 0, deck, charms }
    }

    pub(crate) fn heal(&mut self, amount: u32) {
        self.hp = (self.hp + amount).min(self.max_hp);
    }
}
