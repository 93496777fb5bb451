//! The three prizes on show after a table.

use long_night::numbers::{FAVOUR_HEALING, MAX_CHARMS, MAX_DECK, MAX_HP, MIN_DECK};
use long_night::{Charm, Move, NightCard, Phase, Upgrade, View};

use super::{Art, Errand};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub art: Art,
    pub kind: &'static str,
    pub title: String,
    pub text: String,
    /// What it would mean for this run, or why it can't be had.
    pub footnote: String,
    pub button: String,
    /// None if it can't be had.
    pub step: Option<Step>,
}

/// What taking an offer leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Make(Move),
    Ask(Errand),
}

/// None but in a phase of prizes.
pub fn offers(view: &View) -> Vec<Offer> {
    match view.phase {
        Phase::Cards(cards) => (0..).zip(cards).map(|(at, it)| card(view, at, it)).collect(),
        Phase::Charms(charms) => charms.map(|it| charm(view, it)).into(),
        Phase::Favours { .. } => vec![upgrade(view), remove(view), heal(view)],
        Phase::Routes(_) | Phase::Playing | Phase::Over(_) => Vec::new(),
    }
}

/// Which of [`offers`] leads to `action`.
pub fn offer_for(view: &View, action: Move) -> Option<usize> {
    offers(view).iter().position(|offer| match offer.step {
        Some(Step::Make(made)) => made == action,
        Some(Step::Ask(errand)) => errand.picks_for(view, action).is_some(),
        None => false,
    })
}

fn make_or_ask(view: &View, action: Move, errand: Errand) -> Step {
    if view.vet(action).is_ok() { Step::Make(action) } else { Step::Ask(errand) }
}

fn card(view: &View, offer: usize, card: NightCard) -> Offer {
    let step = make_or_ask(view, Move::Take { offer, swap: None }, Errand::SwapCard(offer));
    let held = view.kit.deck.iter().filter(|held| held.card == card.card).count();
    let held = format!("You hold {held} {}", card.card.name());
    Offer {
        art: Art::Card(card),
        kind: match card.upgrade {
            None => "New card",
            Some(Upgrade::Bigger) => "Bigger card",
            Some(Upgrade::Trickier) => "Trickier card",
        },
        title: card.to_string(),
        text: card.text(),
        footnote: match step {
            Step::Make(_) => held,
            Step::Ask(_) => format!("{held} · replaces one of your {MAX_DECK}"),
        },
        button: format!("Take {card}"),
        step: Some(step),
    }
}

fn charm(view: &View, charm: Charm) -> Offer {
    let step = make_or_ask(view, Move::Charm { charm, swap: None }, Errand::SwapCharm(charm));
    Offer {
        art: Art::Charm(charm),
        kind: "New charm",
        title: charm.name().to_owned(),
        text: charm.text(),
        footnote: match step {
            Step::Make(_) => format!("Charm {} of {MAX_CHARMS}", view.kit.charms.len() + 1),
            Step::Ask(_) => format!("Replaces one of your {MAX_CHARMS}"),
        },
        button: format!("Take the {}", charm.name()),
        step: Some(step),
    }
}

fn upgrade(view: &View) -> Offer {
    let plain = view.kit.deck.iter().filter(|card| card.upgrade.is_none()).count();
    Offer {
        art: Art::Favour("upgrade"),
        kind: "Upgrade",
        title: "Gild a Card".into(),
        text: "Make one of your cards bigger, or trickier.".into(),
        footnote: format!("Plain cards: {plain} of {}", view.kit.deck.len()),
        button: "Choose a card to upgrade".into(),
        step: (plain > 0).then_some(Step::Ask(Errand::Upgrade)),
    }
}

fn remove(view: &View) -> Offer {
    let possible = view.vet(Move::Remove { first: 0, second: None }).is_ok();
    Offer {
        art: Art::Favour("remove"),
        kind: "Remove",
        title: "Burn Cards".into(),
        text: "Remove up to 2 cards, and draw your best more often.".into(),
        footnote: format!("You hold {}, and keep at least {MIN_DECK}", view.kit.deck.len()),
        button: "Choose cards to remove".into(),
        step: possible.then_some(Step::Ask(Errand::Remove)),
    }
}

fn heal(view: &View) -> Offer {
    let (before, after) = (view.kit.hp, view.kit_after(Move::Heal).hp);
    Offer {
        art: Art::Favour("heal"),
        kind: "Heal",
        title: "A Nightcap".into(),
        text: format!("Recover {FAVOUR_HEALING} HP before the next table."),
        footnote: if before == MAX_HP {
            "You are at full HP".into()
        } else {
            format!("From {before} to {after} HP")
        },
        button: "Drink the nightcap".into(),
        step: (before < MAX_HP).then_some(Step::Make(Move::Heal)),
    }
}
