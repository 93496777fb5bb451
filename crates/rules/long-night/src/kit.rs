//! What the player carries from table to table.

use crate::{Charms, NightCard};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kit {
    pub hp: u32,
    /// Always sorted.
    pub deck: Vec<NightCard>,
    pub charms: Charms,
}
