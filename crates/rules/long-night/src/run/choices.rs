//! Which moves are legal, and what the prizes do to a kit.

use super::bar;
use crate::numbers::{BAR_HEALING, FAVOUR_HEALING, MAX_CHARMS, MAX_DECK, MIN_DECK, OFFERS, WAGER};
use crate::{Charm, Design, Edition, Item, Kit, Move, NightCard, Phase, Pick, Refusal, Route};
use crate::{Slots, Upgrade, View};

fn require(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(refusal) }
}

impl View {
    /// The one legality check.
    pub fn vet(&self, action: Move) -> Result<(), Refusal> {
        let table = || self.playing().ok_or(Refusal::NotNow);
        match (&self.phase, action) {
            (Phase::Over(_), _) => Err(Refusal::RunOver),
            (_, Move::GiveUp) => Ok(()),
            (_, Move::Hint) => require(!self.hinted, Refusal::AlreadyHinted),
            (Phase::Routes(_), Move::Sit(_) | Move::Bet(_)) => {
                let route = self.route(action).ok_or(Refusal::NotOffered)?;
                require(
                    route.wager.is_some() || matches!(action, Move::Sit(_)),
                    Refusal::NotOffered,
                )?;
                self.vet_price(action)
            }
            (_, Move::Play { slot, target }) => table()?.vet_play(slot, target),
            (_, Move::Pass(slots)) => {
                let piles = &table()?.piles;
                require(slots.iter().all(|slot| piles.held(slot).is_some()), Refusal::NoSuchCard)
            }
            (Phase::Routes(_) | Phase::Playing, _) => Err(Refusal::NotNow),
            (_, Move::Skip) => Ok(()),
            (Phase::BackRoom(encounter), Move::Choose { option, pick }) => {
                encounter.kit_after(option, pick, &self.kit).map(drop)
            }
            (Phase::Bar(wares), _) => {
                bar::bought(wares, action).ok_or(Refusal::NotOffered)?;
                require(action != Move::Heal || self.kit.hp < self.kit.max_hp, Refusal::Unhurt)?;
                self.vet_price(action)?;
                self.vet_prize(action)
            }
            (Phase::Cards(_), Move::Take { .. })
            | (Phase::Charms(_), Move::Charm { .. })
            | (Phase::Favours { .. }, Move::Upgrade { .. } | Move::Remove { .. } | Move::Heal) => {
                self.vet_prize(action)
            }
            _ => Err(Refusal::NotNow),
        }
    }

    fn vet_price(&self, action: Move) -> Result<(), Refusal> {
        let price = self.price(action).unwrap_or(0);
        require(price <= self.kit.chips, Refusal::TooFewChips(price))
    }

    /// Whether the kit can take a prize that is won or bought.
    fn vet_prize(&self, action: Move) -> Result<(), Refusal> {
        let Kit { deck, charms, .. } = &self.kit;
        let is_first = self.setup.edition == Edition::First;
        let held = |index: usize| deck.get(index).ok_or(Refusal::NoSuchCard);
        match action {
            Move::Take { offer, swap } => {
                self.offered_card(offer).ok_or(Refusal::NotOffered)?;
                let is_full = deck.len() == MAX_DECK;
                let Some(index) = swap else {
                    return require(
                        !is_full,
                        if is_first { Refusal::CardSwap } else { Refusal::DeckFull },
                    );
                };
                require(is_full || !is_first, Refusal::CardSwap)?;
                require(held(index)?.design != Design::Hangover, Refusal::Hangover)
            }
            Move::Charm { charm, swap } => {
                require(self.offered_charms().contains(&charm), Refusal::NotOffered)?;
                require(swap.is_some() == (charms.len() >= MAX_CHARMS), Refusal::CharmSwap)?;
                require(swap.is_none_or(|old| charms.has(old)), Refusal::CharmSwap)
            }
            Move::Upgrade { index, upgrade } => {
                require(held(index)?.upgrade.is_none(), Refusal::AlreadyUpgraded)?;
                require(held(index)?.upgrades().contains(&upgrade), Refusal::NotOffered)
            }
            Move::Remove { first, second } => {
                require(is_first || second.is_none(), Refusal::OneAtATime)?;
                require(second.is_none_or(|second| first < second), Refusal::OutOfOrder)?;
                held(second.unwrap_or(first))?;
                let removed = 1 + usize::from(second.is_some());
                require(deck.len() >= MIN_DECK + removed, Refusal::DeckTooSmall)
            }
            _ => Ok(()),
        }
    }

    /// The table that a move sits down at.
    pub fn route(&self, action: Move) -> Option<&Route> {
        let (Phase::Routes(routes), Move::Sit(prize) | Move::Bet(prize)) = (&self.phase, action)
        else {
            return None;
        };
        routes.iter().find(|route| route.prize == prize)
    }

    /// The card in this place of a prize or of the bar.
    pub fn offered_card(&self, offer: usize) -> Option<NightCard> {
        match &self.phase {
            Phase::Cards(cards) => cards.get(offer).copied(),
            Phase::Bar(wares) => match wares.get(offer)?.item {
                Item::Card(card) => Some(card),
                _ => None,
            },
            _ => None,
        }
    }

    pub(crate) fn offered_charms(&self) -> Vec<Charm> {
        let on_sale = |item| if let Item::Charm(charm) = item { Some(charm) } else { None };
        match &self.phase {
            Phase::Charms(charms) => charms.to_vec(),
            Phase::Bar(wares) => wares.iter().filter_map(|ware| on_sale(ware.item)).collect(),
            Phase::BackRoom(encounter) => encounter.charm.into_iter().collect(),
            _ => Vec::new(),
        }
    }

    /// The chips that a wager or a purchase at the bar costs.
    pub fn price(&self, action: Move) -> Option<u32> {
        match (&self.phase, action) {
            (Phase::Bar(wares), _) => Some(wares[bar::bought(wares, action)?].price),
            (_, Move::Bet(_)) => Some(WAGER),
            _ => None,
        }
    }

    /// What [`Move::Heal`] would heal here, before the limit of full HP.
    pub fn healing(&self) -> u32 {
        if matches!(self.phase, Phase::Bar(_)) { BAR_HEALING } else { FAVOUR_HEALING }
    }

    /// All that an option of the back room can be applied to, or why it can't be had.
    pub fn picks(&self, option: usize) -> Result<Vec<Pick>, Refusal> {
        let Phase::BackRoom(encounter) = &self.phase else { return Err(Refusal::NotNow) };
        let (mut picks, mut refusal) =
            (encounter.candidates(option, &self.kit), Refusal::Unsuitable);
        picks.retain(|&pick| match self.vet(Move::Choose { option, pick }) {
            Ok(()) => true,
            Err(Refusal::Unsuitable) => false,
            Err(other) => {
                refusal = other;
                false
            }
        });
        if picks.is_empty() { Err(refusal) } else { Ok(picks) }
    }

    /// Every legal move but giving up and noting a hint.
    pub fn choices(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        match &self.phase {
            Phase::Routes(routes) => {
                moves.extend(
                    routes.iter().flat_map(|it| [Move::Sit(it.prize), Move::Bet(it.prize)]),
                );
            }
            Phase::Playing => {
                let plays = self.table.iter().flat_map(|table| table.plays());
                moves.extend(plays.map(|(slot, target)| Move::Play { slot, target }));
                moves.extend(Slots::every_set().map(Move::Pass));
            }
            Phase::BackRoom(encounter) => {
                for option in 0..encounter.scene.row().choices.len() {
                    let picks = encounter.candidates(option, &self.kit);
                    moves.extend(picks.into_iter().map(|pick| Move::Choose { option, pick }));
                }
            }
            Phase::Cards(_) | Phase::Charms(_) | Phase::Favours { .. } | Phase::Bar(_) => {
                moves = self.prize_moves();
            }
            Phase::Over(_) => {}
        }
        moves.extend([Move::Heal, Move::Skip]);
        moves.retain(|&action| self.vet(action).is_ok());
        moves
    }

    fn prize_moves(&self) -> Vec<Move> {
        let places = || 0..self.kit.deck.len();
        let or_none = || places().map(Some).chain([None]);
        let mut moves = Vec::new();
        for offer in 0..OFFERS {
            moves.extend(or_none().map(|swap| Move::Take { offer, swap }));
        }
        for charm in self.offered_charms() {
            let swaps = self.kit.charms.iter().map(Some).chain([None]);
            moves.extend(swaps.map(|swap| Move::Charm { charm, swap }));
        }
        for index in places() {
            moves.extend(Upgrade::ALL.map(|upgrade| Move::Upgrade { index, upgrade }));
            moves.extend(or_none().map(|second| Move::Remove { first: index, second }));
        }
        moves
    }

    /// The kit after a legal choice between tables. Any other move leaves it as it is.
    pub fn kit_after(&self, action: Move) -> Kit {
        let mut kit = self.kit.clone();
        if self.vet(action).is_err() {
            return kit;
        }
        kit.chips -= self.price(action).unwrap_or(0);
        match (action, &self.phase) {
            (Move::Take { offer, swap }, _) => {
                if let Some(index) = swap {
                    kit.deck.remove(index);
                }
                kit.deck.extend(self.offered_card(offer));
            }
            (Move::Charm { charm, swap }, _) => {
                kit.charms = swap.map_or(kit.charms, |old| kit.charms.without(old)).with(charm);
            }
            (Move::Upgrade { index, upgrade }, _) => kit.deck[index].upgrade = Some(upgrade),
            (Move::Remove { first, second }, _) => {
                for index in second.into_iter().chain([first]) {
                    kit.deck.remove(index);
                }
            }
            (Move::Heal, _) => kit.heal(self.healing()),
            (Move::Choose { option, pick }, Phase::BackRoom(encounter)) => {
                kit = encounter.kit_after(option, pick, &kit).unwrap_or(kit);
            }
            _ => {}
        }
        kit.deck.sort();
        kit
    }
}
