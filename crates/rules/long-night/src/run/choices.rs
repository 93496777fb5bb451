//! Which moves are legal, and what the prizes do to a kit.

use crate::numbers::{FAVOUR_HEALING, MAX_CHARMS, MAX_DECK, MAX_HP, MIN_DECK, OFFERS};
use crate::{Kit, Move, Phase, Refusal, Slots, Upgrade, View};

fn require(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(refusal) }
}

impl View {
    /// The one legality check.
    pub fn vet(&self, action: Move) -> Result<(), Refusal> {
        let Kit { deck, charms, .. } = &self.kit;
        let table = || self.playing().ok_or(Refusal::NotNow);
        match (&self.phase, action) {
            (Phase::Over(_), _) => Err(Refusal::RunOver),
            (_, Move::GiveUp)
            | (Phase::Cards(_) | Phase::Charms(_) | Phase::Favours { .. }, Move::Skip)
            | (Phase::Favours { .. }, Move::Heal) => Ok(()),
            (Phase::Routes(routes), Move::Sit(prize)) => {
                require(routes.iter().any(|route| route.prize == prize), Refusal::NotOffered)
            }
            (_, Move::Play { slot, target }) => table()?.vet_play(slot, target),
            (_, Move::Pass(slots)) => {
                let piles = &table()?.piles;
                require(slots.iter().all(|slot| piles.held(slot).is_some()), Refusal::NoSuchCard)
            }
            (Phase::Cards(_), Move::Take { offer, swap }) => {
                require(offer < OFFERS, Refusal::NotOffered)?;
                require(swap.is_some() == (deck.len() == MAX_DECK), Refusal::CardSwap)?;
                require(swap.is_none_or(|index| index < deck.len()), Refusal::NoSuchCard)
            }
            (Phase::Charms(offered), Move::Charm { charm, swap }) => {
                require(offered.contains(&charm), Refusal::NotOffered)?;
                require(swap.is_some() == (charms.len() >= MAX_CHARMS), Refusal::CharmSwap)?;
                require(swap.is_none_or(|old| charms.has(old)), Refusal::CharmSwap)
            }
            (Phase::Favours { .. }, Move::Upgrade { index, .. }) => {
                let card = deck.get(index).ok_or(Refusal::NoSuchCard)?;
                require(card.upgrade.is_none(), Refusal::AlreadyUpgraded)
            }
            (Phase::Favours { .. }, Move::Remove { first, second }) => {
                require(second.is_none_or(|second| first < second), Refusal::OutOfOrder)?;
                require(second.unwrap_or(first) < deck.len(), Refusal::NoSuchCard)?;
                let removed = 1 + usize::from(second.is_some());
                require(deck.len() >= MIN_DECK + removed, Refusal::DeckTooSmall)
            }
            _ => Err(Refusal::NotNow),
        }
    }

    /// Every legal move but giving up.
    pub fn choices(&self) -> Vec<Move> {
        let places = || 0..self.kit.deck.len();
        let or_none = || places().map(Some).chain([None]);
        let mut moves = Vec::new();
        match &self.phase {
            Phase::Routes(routes) => moves.extend(routes.iter().map(|way| Move::Sit(way.prize))),
            Phase::Playing => {
                let plays = self.table.iter().flat_map(|table| table.plays());
                moves.extend(plays.map(|(slot, target)| Move::Play { slot, target }));
                moves.extend(Slots::every_set().map(Move::Pass));
            }
            Phase::Cards(_) => {
                for offer in 0..OFFERS {
                    moves.extend(or_none().map(|swap| Move::Take { offer, swap }));
                }
            }
            Phase::Charms(offered) => {
                for &charm in offered {
                    let swaps = self.kit.charms.iter().map(Some).chain([None]);
                    moves.extend(swaps.map(|swap| Move::Charm { charm, swap }));
                }
            }
            Phase::Favours { .. } => {
                for index in places() {
                    moves.extend(Upgrade::ALL.map(|upgrade| Move::Upgrade { index, upgrade }));
                    moves.extend(or_none().map(|second| Move::Remove { first: index, second }));
                }
            }
            Phase::Over(_) => {}
        }
        moves.extend([Move::Heal, Move::Skip]);
        moves.retain(|&action| self.vet(action).is_ok());
        moves
    }

    /// The kit after a legal choice of prize. Any other move leaves it as it is.
    pub fn kit_after(&self, action: Move) -> Kit {
        let mut kit = self.kit.clone();
        if self.vet(action).is_err() {
            return kit;
        }
        match action {
            Move::Take { offer, swap } => {
                if let Some(index) = swap {
                    kit.deck.remove(index);
                }
                if let Phase::Cards(offered) = self.phase {
                    kit.deck.push(offered[offer]);
                }
            }
            Move::Charm { charm, swap } => {
                kit.charms = swap.map_or(kit.charms, |old| kit.charms.without(old)).with(charm);
            }
            Move::Upgrade { index, upgrade } => kit.deck[index].upgrade = Some(upgrade),
            Move::Remove { first, second } => {
                for index in second.into_iter().chain([first]) {
                    kit.deck.remove(index);
                }
            }
            Move::Heal => kit.hp = (kit.hp + FAVOUR_HEALING).min(MAX_HP),
            Move::Sit(_) | Move::Play { .. } | Move::Pass(_) | Move::Skip | Move::GiveUp => {}
        }
        kit.deck.sort();
        kit
    }
}
