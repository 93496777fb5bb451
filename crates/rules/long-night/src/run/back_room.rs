//! What a choice in the back room does to a kit.

use crate::content::Deal;
use crate::numbers::{LEAST_MAX_HP, MAX_CHARMS, MAX_DECK, MIN_DECK};
use crate::{Charm, Design, Event, Kit, NightCard, Pick, Refusal, Scene, Upgrade};

/// A scene, with whatever it has on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Encounter {
    pub scene: Scene,
    pub charm: Option<Charm>,
    /// In the order that they are traded.
    pub cards: Vec<NightCard>,
}

impl Encounter {
    pub(super) fn new(scene: Scene, charm: Charm, cards: &[NightCard]) -> Self {
        let has = |deal| scene.row().choices.iter().any(|(_, deals)| deals.contains(&deal));
        let shown = cards.iter().filter(|_| has(Deal::Trade));
        let cards = shown.map(|card| card.with(Upgrade::Bigger)).collect();
        Self { scene, charm: has(Deal::TakeCharm).then_some(charm), cards }
    }

    fn deals(&self, option: usize) -> &'static [Deal] {
        self.scene.row().choices.get(option).map_or(&[], |&(_, deals)| deals)
    }

    /// All that `option` could be applied to, whether or not it would work.
    pub(super) fn candidates(&self, option: usize, kit: &Kit) -> Vec<Pick> {
        let charms = || kit.charms.iter().map(Pick::Charm).collect();
        let candidates = |deal: &Deal| match deal {
            Deal::Stamp(_) | Deal::Grow(_) | Deal::Downgrade | Deal::Copy | Deal::Forge => {
                Some((0..kit.deck.len()).map(Pick::Card).collect())
            }
            Deal::SellType(_) | Deal::UpgradeType | Deal::Trade => {
                Some(NightCard::TYPES.map(Pick::Type).into())
            }
            Deal::SellCharm => Some(charms()),
            Deal::TakeCharm if kit.charms.len() >= MAX_CHARMS => Some(charms()),
            _ => None,
        };
        self.deals(option).iter().find_map(candidates).unwrap_or_else(|| vec![Pick::Nothing])
    }

    pub(super) fn kit_after(&self, option: usize, pick: Pick, kit: &Kit) -> Result<Kit, Refusal> {
        if self.deals(option).is_empty() || !self.candidates(option, kit).contains(&pick) {
            return Err(Refusal::NotOffered);
        }
        let mut after = kit.clone();
        for &deal in self.deals(option) {
            self.strike(deal, pick, &mut after)?;
        }
        after.deck.sort();
        match after.deck.len() {
            ..MIN_DECK => Err(Refusal::DeckTooSmall),
            MIN_DECK..=MAX_DECK => Ok(after),
            _ => Err(Refusal::DeckFull),
        }
    }

    fn strike(&self, deal: Deal, pick: Pick, kit: &mut Kit) -> Result<(), Refusal> {
        match deal {
            Deal::PayHp(price) if price >= kit.hp => return Err(Refusal::TooLittleHp),
            Deal::PayHp(price) => kit.hp -= price,
            Deal::Heal(amount) => kit.heal(amount),
            Deal::MaxHp(change) => {
                let max_hp = kit.max_hp.checked_add_signed(change).filter(|&it| it >= LEAST_MAX_HP);
                kit.max_hp = max_hp.ok_or(Refusal::TooLittleHp)?;
                kit.heal(change.max(0).unsigned_abs());
            }
            Deal::Chips(change) => {
                let too_few = Refusal::TooFewChips(change.unsigned_abs());
                kit.chips = kit.chips.checked_add_signed(change).ok_or(too_few)?;
            }
            Deal::Hangover => kit.deck.push(NightCard::new(Design::Hangover)),
            Deal::TakeCharm | Deal::SellCharm => {
                let kept = kit.charms.iter().filter(|&held| pick != Pick::Charm(held));
                kit.charms = kept.chain(self.charm.filter(|_| deal == Deal::TakeCharm)).collect();
            }
            _ => {
                let before = kit.deck.clone();
                self.change_deck(deal, pick, kit);
                if kit.deck == before {
                    return Err(Refusal::Unsuitable);
                }
            }
        }
        Ok(())
    }

    /// Leaves the deck as it is if the deal doesn't suit what was picked.
    fn change_deck(&self, deal: Deal, pick: Pick, kit: &mut Kit) {
        let deck = &mut kit.deck;
        match (deal, pick) {
            (Deal::Stamp(stamp), Pick::Card(index)) => {
                deck[index] = deck[index].stamped(stamp).unwrap_or(deck[index]);
            }
            (Deal::Grow(growth), Pick::Card(index)) if deck[index].hits() => {
                deck[index].growth += growth;
            }
            (Deal::Downgrade, Pick::Card(index)) if deck[index].is_bigger() => {
                deck[index].upgrade = None;
            }
            (Deal::Copy, Pick::Card(index)) => deck.push(deck[index]),
            (Deal::Forge, Pick::Card(index)) if deck[index].design.set().is_some() => {
                deck.push(NightCard::new(deck[index].design));
            }
            (Deal::SellType(price), Pick::Type(card)) => {
                let sold = deck.extract_if(.., |held| held.card() == Some(card)).count();
                kit.chips += price * sold as u32;
            }
            (Deal::UpgradeType, Pick::Type(card)) => {
                let grows =
                    |held: &NightCard| held.card() == Some(card) && !held.upgrades().is_empty();
                for held in deck.iter_mut().filter(|held| grows(held)) {
                    *held = held.with(Upgrade::Bigger);
                }
            }
            (Deal::Trade, Pick::Type(card)) => {
                let plain = deck.iter_mut().filter(|held| **held == NightCard::plain(card));
                plain.zip(&self.cards).for_each(|(held, &new)| *held = new);
            }
            _ => {}
        }
    }
}

/// The events that tell how one kit became another.
pub(super) fn changes(before: &Kit, after: &Kit) -> Vec<Event> {
    let mut events = Vec::new();
    let mut come = after.deck.clone();
    let mut take =
        |is_it: &dyn Fn(&NightCard) -> bool| Some(come.remove(come.iter().position(is_it)?));
    let gone: Vec<_> =
        before.deck.iter().filter(|&old| take(&|new| new == old).is_none()).collect();
    for &from in gone {
        let to = take(&|new| new.design == from.design);
        events.push(to.map_or(Event::Removed { card: from }, |to| Event::Changed { from, to }));
    }
    events.extend(come.into_iter().map(|card| Event::CardTaken { card, swapped: None }));

    let parted = before.charms.iter().find(|&charm| !after.charms.has(charm));
    events.extend(match after.charms.iter().find(|&charm| !before.charms.has(charm)) {
        Some(charm) => Some(Event::CharmTaken { charm, swapped: parted }),
        None => parted.map(|charm| Event::CharmSold { charm }),
    });
    let change = |read: fn(&Kit) -> u32| {
        Some(read(after) as i32 - read(before) as i32).filter(|&it| it != 0)
    };
    events.extend(
        change(|kit| kit.max_hp).map(|change| Event::MaxHp { change, total: after.max_hp }),
    );
    events.extend(change(|kit| kit.hp).map(|change| match change.unsigned_abs() {
        amount if change > 0 => Event::Healed { seat: game_core::Seat::PLAYER, amount },
        amount => Event::PaidHp { amount },
    }));
    events
        .extend(change(|kit| kit.chips).map(|change| Event::Chips { change, total: after.chips }));
    events
}
