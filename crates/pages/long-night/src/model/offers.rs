//! What is on show between tables: prizes, the bar's wares and the back room's deals.

use long_night::numbers::{MAX_CHARMS, MIN_DECK};
use long_night::{
    Charm, Design, Encounter, Item, Move, NightCard, Phase, Pick, Upgrade, View, Ware,
};

use super::errand::{Art, Errand};
use super::outcome::{Outcome, Shift};
use super::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub art: Art,
    pub kind: String,
    pub title: String,
    pub text: String,
    /// What it would mean for this run, or why it can't be had.
    pub footnote: String,
    pub shifts: Vec<Shift>,
    pub button: String,
    /// None if it can't be had.
    pub step: Option<Step>,
    /// The way to take a card in another's place, where there is also room to add it.
    pub swap: Option<Errand>,
    /// At the bar, until it is sold.
    pub price: Option<u32>,
    pub is_sold: bool,
}

/// What taking an offer leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Make(Move),
    Ask(Errand),
}

/// None at a table, or while one is being chosen.
pub fn offers(view: &View) -> Vec<Offer> {
    match &view.phase {
        Phase::Cards(cards) => (0..).zip(cards).map(|(at, &it)| card(view, at, it)).collect(),
        Phase::Charms(charms) => charms.iter().map(|&it| charm(view, it)).collect(),
        Phase::Favours { .. } => vec![upgrade(view), remove(view), heal(view)],
        Phase::Bar(wares) => (0..).zip(wares).map(|(at, it)| ware(view, at, it)).collect(),
        Phase::BackRoom(met) => {
            (0..).zip(met.options()).map(|(at, text)| deal(view, met, at, text)).collect()
        }
        Phase::Routes(_) | Phase::Playing | Phase::Over(_) => Vec::new(),
    }
}

/// Which of [`offers`] leads to `action`, and whether that is by its [`Offer::swap`].
pub fn offer_for(view: &View, action: Move) -> Option<(usize, bool)> {
    let ends_in_it = |errand: Errand| errand.picks_for(view, action).is_some();
    offers(view).iter().enumerate().find_map(|(place, offer)| match offer.step? {
        Step::Make(made) if made == action => Some((place, false)),
        Step::Make(_) => offer.swap.is_some_and(ends_in_it).then_some((place, true)),
        Step::Ask(errand) => ends_in_it(errand).then_some((place, false)),
    })
}

impl Offer {
    fn new(art: Art, kind: &str, title: &str, text: String) -> Self {
        let (footnote, shifts, button, step, swap, price) = Default::default();
        let (kind, title) = (kind.to_owned(), title.to_owned());
        Self { art, kind, title, text, footnote, shifts, button, step, swap, price, is_sold: false }
    }
}

fn make(view: &View, action: Move) -> Option<Step> {
    view.vet(action).is_ok().then_some(Step::Make(action))
}

fn ask(view: &View, errand: Errand) -> Option<Step> {
    errand.is_possible(view).then_some(Step::Ask(errand))
}

fn card(view: &View, offer: usize, card: NightCard) -> Offer {
    let (errand, deck) = (Errand::SwapCard(offer, card), &view.kit.deck);
    let added = make(view, Move::Take { offer, swap: None });
    let step = added.or(ask(view, errand));
    let held = deck.iter().filter(|held| held.card() == card.card()).count();
    let mut footnote = format!("You hold {held} {}", words::type_name(card.card()));
    if step != added {
        footnote += &format!(" · replaces one of your {}", deck.len());
    }
    let kind = match (card.design.set(), card.upgrade) {
        (Some(set), _) => &format!("{} · {}", words::type_name(card.card()), set.name()),
        (None, None) => "New card",
        (None, Some(Upgrade::Bigger)) => "Bigger card",
        (None, Some(Upgrade::Trickier)) => "Trickier card",
    };
    Offer {
        footnote,
        button: format!("Take {card}"),
        step,
        swap: added.and(errand.is_possible(view).then_some(errand)),
        ..Offer::new(Art::Card(card), kind, &card.to_string(), words::card(card))
    }
}

fn charm(view: &View, charm: Charm) -> Offer {
    let held = view.kit.charms.len();
    let kind = charm.set().filter(|_| !view.sets.is_empty());
    let kind = kind.map_or("New charm".into(), |set| format!("Charm · {}", set.name()));
    Offer {
        footnote: match held {
            MAX_CHARMS => format!("Replaces one of your {MAX_CHARMS}"),
            _ => format!("Charm {} of {MAX_CHARMS}", held + 1),
        },
        button: format!("Take the {}", charm.name()),
        step: make(view, Move::Charm { charm, swap: None }).or(ask(view, Errand::SwapCharm(charm))),
        ..Offer::new(Art::Charm(charm), &kind, charm.name(), charm.text())
    }
}

fn upgrade(view: &View) -> Offer {
    let deck = &view.kit.deck;
    let open = deck.iter().filter(|card| !card.upgrades().is_empty()).count();
    let text = "Make one of your cards bigger, or trickier.".into();
    Offer {
        footnote: format!("Still to upgrade: {open} of {}", deck.len()),
        button: "Choose a card to upgrade".into(),
        step: ask(view, Errand::Upgrade),
        ..Offer::new(Art::Object("favours/upgrade"), "Upgrade", "Gild a Card", text)
    }
}

fn remove(view: &View) -> Offer {
    let (title, what, button) = match view.vet(Move::Remove { first: 0, second: Some(1) }) {
        Ok(()) => ("Shed Cards", "up to 2 cards", "Choose cards to remove"),
        Err(_) => ("Shed a Card", "a card", "Choose a card to remove"),
    };
    let text = format!("Remove {what}, and draw your best more often.");
    Offer {
        footnote: format!("You hold {}, and keep at least {MIN_DECK}", view.kit.deck.len()),
        button: button.into(),
        step: ask(view, Errand::Remove),
        ..Offer::new(Art::Object("favours/remove"), "Remove", title, text)
    }
}

fn heal(view: &View) -> Offer {
    let is_hurt = view.kit.hp < view.kit.max_hp;
    let step = make(view, Move::Heal).filter(|_| is_hurt);
    let text = format!("Recover {} HP before the next table.", view.healing());
    Offer {
        footnote: if is_hurt { "" } else { "You are at full HP" }.into(),
        shifts: step.map(|_| Outcome::of(view, Move::Heal).shifts).unwrap_or_default(),
        button: "Drink the nightcap".into(),
        step,
        ..Offer::new(Art::Object("favours/heal"), "Heal", "A Nightcap", text)
    }
}

fn ware(view: &View, place: usize, ware: &Ware) -> Offer {
    let (mut offer, bought) = match ware.item {
        Item::Card(it) => (card(view, place, it), it.to_string()),
        Item::Charm(it) => (charm(view, it), format!("the {}", it.name())),
        Item::Upgrade => (upgrade(view), "an upgrade".into()),
        Item::Removal => (remove(view), "a removal".into()),
        Item::Healing => (heal(view), "a nightcap".into()),
    };
    offer.shifts.retain(|shift| shift.name != Shift::CHIPS);
    offer.price = (!ware.sold).then_some(ware.price);
    offer.button = match ware.price.checked_sub(view.kit.chips) {
        Some(short @ 1..) => format!("{} short", club::count(short as usize, "chip")),
        _ => format!("Buy {bought} for {}", ware.price),
    };
    if ware.sold {
        (offer.is_sold, offer.footnote) = (true, "Sold".into());
    }
    offer
}

fn deal(view: &View, met: &Encounter, option: usize, text: String) -> Offer {
    let (title, picture) = words::option(view, option);
    let picks = view.picks(option);
    let choose = |&pick: &Pick| Move::Choose { option, pick };
    // Only what comes of it whichever is picked.
    let mut outcomes = picks.iter().flatten().map(|pick| Outcome::of(view, choose(pick)).shifts);
    let mut shifts = outcomes.next().unwrap_or_default();
    outcomes.for_each(|others| shifts.retain(|shift| others.contains(shift)));
    let sample = picks.iter().flatten().next().map(|pick| Outcome::of(view, choose(pick)));
    let text = [vec![text], sample.as_ref().map(glosses).unwrap_or_default()].concat().join(" ");
    let charm = met.charm.filter(|_| picture == words::CHARM_PICTURE);
    Offer {
        step: picks.iter().flatten().next().map(|pick| match pick {
            Pick::Nothing => Step::Make(choose(pick)),
            _ => Step::Ask(Errand::Choose(option, *pick)),
        }),
        footnote: picks.err().map(|why| words::sentence(&why.to_string())).unwrap_or_default(),
        shifts,
        button: title.into(),
        ..Offer::new(charm.map_or(Art::Object(picture), Art::Charm), "", title, text)
    }
}

/// What a deal's own words leave unexplained: a Hangover, or a stamp's keywords.
fn glosses(outcome: &Outcome) -> Vec<String> {
    match (outcome.gained.as_slice(), outcome.lost.as_slice()) {
        ([card], []) if card.design == Design::Hangover => vec![format!("{card}: {}", card.text())],
        ([new], [old]) if old.stamp.is_none() => {
            new.stamp.map(|stamp| words::meanings(stamp.keywords())).unwrap_or_default()
        }
        _ => Vec::new(),
    }
}
