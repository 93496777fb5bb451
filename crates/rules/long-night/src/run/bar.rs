//! The bar, which opens before each host and sells each thing once.

use crate::numbers::{CARD_PRICE, CHARM_PRICE, HEALING_PRICE, REMOVAL_PRICE, Terms, UPGRADE_PRICE};
use crate::{Charm, Move, NightCard};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ware {
    pub item: Item,
    pub price: u32,
    pub sold: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Card(NightCard),
    Charm(Charm),
    Upgrade,
    Removal,
    Healing,
}

/// The cards come first, so that a card's place here is its place in a move.
pub(super) fn stock(cards: [NightCard; 2], charms: [Charm; 2], terms: &Terms) -> Vec<Ware> {
    let cards = cards.map(|card| (Item::Card(card), CARD_PRICE));
    let charms = charms.map(|charm| (Item::Charm(charm), CHARM_PRICE));
    let services = [
        (Item::Upgrade, UPGRADE_PRICE),
        (Item::Removal, REMOVAL_PRICE),
        (Item::Healing, HEALING_PRICE),
    ];
    let ware = |(item, price)| Ware { item, price: price + terms.markup, sold: false };
    cards.into_iter().chain(charms).chain(services).map(ware).collect()
}

/// The place of the unsold ware that `action` buys.
pub(super) fn bought(wares: &[Ware], action: Move) -> Option<usize> {
    let is_it = |(place, ware): (usize, &Ware)| match (action, ware.item) {
        _ if ware.sold => false,
        (Move::Take { offer, .. }, Item::Card(_)) => offer == place,
        (Move::Charm { charm, .. }, Item::Charm(on_sale)) => charm == on_sale,
        (Move::Upgrade { .. }, Item::Upgrade)
        | (Move::Remove { .. }, Item::Removal)
        | (Move::Heal, Item::Healing) => true,
        _ => false,
    };
    wares.iter().enumerate().position(is_it)
}
