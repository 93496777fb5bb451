//! Moves and the reasons for them, as a player would say them.

use club::{count, list};

use crate::{Move, Phase, Pick, Prize, Reason, View};

impl View {
    /// A legal move in words: `Play ATTACK on Casey`. Another keeps its saved text.
    pub fn describe(&self, action: Move) -> String {
        self.vet(action)
            .ok()
            .and_then(|()| self.spell(action))
            .unwrap_or_else(|| action.to_string())
    }

    fn spell(&self, action: Move) -> Option<String> {
        let deck = &self.kit.deck;
        let instead =
            |old: Option<String>| old.map(|old| format!(" in place of {old}")).unwrap_or_default();
        let words = match action {
            Move::Sit(_) | Move::Bet(_) => {
                let route = self.route(action)?;
                let rivals = list(route.guests.iter().map(|guest| guest.rival.name()), "and");
                match route.wager.filter(|_| matches!(action, Move::Bet(_))) {
                    Some(wager) => format!("Sit with {rivals}, and bet on {}", wager.name()),
                    None => format!("Sit with {rivals}"),
                }
            }
            Move::Choose { option, pick } => {
                let Phase::BackRoom(encounter) = &self.phase else { return None };
                let offer = encounter.options().swap_remove(option);
                let offer = offer.trim_end_matches('.');
                match pick {
                    Pick::Nothing => offer.to_owned(),
                    Pick::Card(index) => format!("{offer} ({})", deck[index]),
                    Pick::Type(card) => format!("{offer} ({})", card.name()),
                    Pick::Charm(charm) => format!("{offer} (giving up the {})", charm.name()),
                }
            }
            Move::Hint => "Take a hint".to_owned(),
            Move::Play { slot, target } => {
                let table = self.playing()?;
                let card = table.piles.held(slot)?;
                match target.and_then(|seat| table.rival_in(seat)) {
                    Some(rival) => format!("Play {card} on {}", rival.name()),
                    None if card.lies_face_down() => format!("Set {card}"),
                    None => format!("Play {card}"),
                }
            }
            Move::Pass(slots) => {
                let piles = &self.playing()?.piles;
                match list(slots.iter().filter_map(|slot| piles.held(slot)), "and").as_str() {
                    "" => "PASS, keeping your hand".to_owned(),
                    cards => format!("PASS, exchanging {cards}"),
                }
            }
            Move::Take { offer, swap } => {
                let card = self.offered_card(offer)?;
                format!("Take {card}{}", instead(swap.map(|old| deck[old].to_string())))
            }
            Move::Charm { charm, swap } => {
                format!(
                    "Take the {}{}",
                    charm.name(),
                    instead(swap.map(|old| format!("the {}", old.name())))
                )
            }
            Move::Upgrade { index, upgrade } => {
                format!("Make {} {}: {}", deck[index], upgrade.id(), deck[index].with(upgrade))
            }
            Move::Remove { first, second } => {
                format!(
                    "Remove {}",
                    list([first].into_iter().chain(second).map(|old| deck[old]), "and")
                )
            }
            Move::Heal => format!("Heal {}", self.healing()),
            Move::Skip => match self.phase {
                Phase::Favours { left: 2.. } => "Skip both favours".to_owned(),
                Phase::Bar(_) | Phase::BackRoom(_) => "Leave".to_owned(),
                _ => "Skip".to_owned(),
            },
            Move::GiveUp => "Give up".to_owned(),
        };
        let price =
            self.price(action).map(|price| format!(", for {}", count(price as usize, "chip")));
        Some(words + &price.unwrap_or_default())
    }
}

impl Reason {
    pub fn text(self) -> String {
        let tell = |rival: crate::Rival, card: crate::Card, surely| {
            format!(
                "{}’s tell {} {}",
                rival.name(),
                if surely { "means" } else { "could mean" },
                card.name()
            )
        };
        match self {
            Self::Wins => "It wins the table.".to_owned(),
            Self::KnocksOut(rival) => format!("It puts {} out.", rival.name()),
            Self::Wrecks(rival, card) => {
                format!(
                    "{}’s face-down card is a {}, and this undoes it.",
                    rival.name(),
                    card.name()
                )
            }
            Self::Catches { rival, card, surely } => {
                format!("{}, which this catches.", tell(rival, card, surely))
            }
            Self::Guards { rival, card, surely } => {
                format!("{}, and you lack the shield for it.", tell(rival, card, surely))
            }
            Self::Heals(amount) => format!("It heals {amount}, and HP carries over."),
            Self::Deals { damage, percent: 100 } => format!("It takes {damage} HP off the table."),
            Self::Deals { damage, percent } => {
                format!("At {percent}%, it takes {damage} HP off the table.")
            }
            Self::Builds(length) => format!("It takes your streak to {length} cards."),
            Self::FreePass(0) => "It is free, and the ace adds a step to your streak.".to_owned(),
            Self::FreePass(_) => "It is free: you keep your streak, and still play.".to_owned(),
            Self::Leaves(hp) => {
                format!("Played out many times, the table leaves you about {hp} HP.")
            }
            Self::Pays(hp, prize) => {
                let pay = match prize {
                    Prize::Favour => "It pays favours",
                    Prize::Charm => "It pays a charm",
                    Prize::Purse => "It pays chips",
                    Prize::BackRoom => "It leads to the back room",
                    Prize::Host => "It is the only way on",
                };
                format!("{pay}. Played out many times, it leaves you about {hp} HP.")
            }
            Self::Saves(hp) => {
                format!("Played out many times, it saves about {hp} HP at each table ahead.")
            }
            Self::Mends(hp) => format!("It takes you to {hp} HP, and HP carries over."),
            Self::Quick => "It is quick: you draw, and play again.".to_owned(),
            Self::Poisons(rival, poison) => {
                format!("{} will lose {poison} before every turn.", rival.name())
            }
            Self::Bets(percent) => {
                format!("Played out many times, the wager comes off in about {percent}% of them.")
            }
            Self::Earns(chips) => format!("It leaves you {chips} chips to spend at the bar."),
            Self::Insures => "It brings you back once from 0 HP.".to_owned(),
            Self::LittleInIt => {
                "Played out many times, it does about as well as anything here.".to_owned()
            }
        }
    }
}
