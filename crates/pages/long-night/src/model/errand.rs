//! The second half of a prize: picking which of one's own cards or charms it applies to.

use club::list;
use long_night::{Card, Charm, Move, NightCard, Phase, Pick, View};

use super::outcome::Outcome;
use super::words;

/// What a prize, or a thing to pick, looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Art {
    Card(NightCard),
    Charm(Charm),
    /// A picture's name under `long-night`.
    Object(&'static str),
}

/// Its picks are places in [`Errand::things`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// To make room for the card at this place in the offer.
    SwapCard(usize, NightCard),
    SwapCharm(Charm),
    Upgrade,
    Remove,
    /// For this option of the back room's, with a sample of the picks that it takes.
    Choose(usize, Pick),
}

/// A way to end an errand with the picks made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finish {
    pub action: Move,
    pub label: String,
    /// The card that it makes, if that is news.
    pub result: Option<NightCard>,
    /// What else follows from it.
    pub detail: String,
}

impl Errand {
    pub fn title(self, view: &View) -> String {
        match self {
            Self::SwapCard(_, card) => format!("Make room for {card}"),
            Self::SwapCharm(charm) => format!("Make room for the {}", charm.name()),
            Self::Upgrade => "Upgrade a card".into(),
            Self::Remove if self.most(view) > 1 => "Remove cards".into(),
            Self::Remove => "Remove a card".into(),
            Self::Choose(option, _) => words::option(view, option).0.into(),
        }
    }

    pub fn instruction(self, view: &View) -> &'static str {
        match self {
            Self::SwapCard(..) => "Choose the card to let go.",
            Self::SwapCharm(_) | Self::Choose(_, Pick::Charm(_)) => "Choose the charm to let go.",
            Self::Upgrade => "Choose a card to see what it can become.",
            Self::Remove if self.most(view) > 1 => "Choose one or two cards.",
            Self::Choose(_, Pick::Type(_)) => "Choose a type to see what happens.",
            Self::Remove | Self::Choose(..) => "Choose one card.",
        }
    }

    /// What is to be had, to weigh against what is held.
    pub fn gain(self, view: &View) -> Option<String> {
        match (self, &view.phase) {
            (Self::SwapCard(_, card), _) => Some(words::card(card)),
            (Self::SwapCharm(charm), _) => Some(charm.text()),
            (Self::Choose(option, _), Phase::BackRoom(met)) => {
                met.options().into_iter().nth(option)
            }
            (Self::Upgrade | Self::Remove | Self::Choose(..), _) => None,
        }
    }

    /// What can be picked from.
    pub fn things(self, view: &View) -> Vec<Art> {
        match self {
            Self::SwapCharm(_) | Self::Choose(_, Pick::Charm(_)) => {
                view.kit.charms.iter().map(Art::Charm).collect()
            }
            Self::Choose(_, Pick::Type(_)) => Card::ALL.map(NightCard::plain).map(Art::Card).into(),
            Self::SwapCard(..) | Self::Upgrade | Self::Remove | Self::Choose(..) => {
                view.kit.deck.iter().copied().map(Art::Card).collect()
            }
        }
    }

    pub fn allows(self, view: &View, place: usize) -> bool {
        !self.moves(view, place, None).is_empty()
    }

    pub fn is_possible(self, view: &View) -> bool {
        (0..self.things(view).len()).any(|place| self.allows(view, place))
    }

    /// Picks or unpicks `place`. One pick too many drops the oldest.
    pub fn toggle(self, view: &View, picks: &mut Vec<usize>, place: usize) {
        if picks.contains(&place) {
            return picks.retain(|&picked| picked != place);
        }
        picks.push(place);
        picks.drain(..picks.len().saturating_sub(self.most(view)));
    }

    fn most(self, view: &View) -> usize {
        let pair = Move::Remove { first: 0, second: Some(1) };
        1 + usize::from(self == Self::Remove && view.vet(pair).is_ok())
    }

    /// The legal moves that it can end in with these picks.
    fn moves(self, view: &View, first: usize, second: Option<usize>) -> Vec<Move> {
        let Some(&thing) = self.things(view).get(first) else { return Vec::new() };
        let choose = |option, pick| vec![Move::Choose { option, pick }];
        let mut moves = match (self, thing) {
            (Self::SwapCard(offer, _), _) => vec![Move::Take { offer, swap: Some(first) }],
            (Self::SwapCharm(charm), Art::Charm(old)) => {
                vec![Move::Charm { charm, swap: Some(old) }]
            }
            (Self::Upgrade, Art::Card(card)) => {
                let upgrades = card.upgrades().iter();
                upgrades.map(|&upgrade| Move::Upgrade { index: first, upgrade }).collect()
            }
            (Self::Remove, _) => vec![Move::Remove { first, second }],
            (Self::Choose(option, _), Art::Charm(old)) => choose(option, Pick::Charm(old)),
            (Self::Choose(option, Pick::Type(_)), _) => {
                choose(option, Pick::Type(Card::ALL[first]))
            }
            (Self::Choose(option, _), _) => choose(option, Pick::Card(first)),
            (Self::SwapCharm(_) | Self::Upgrade, _) => Vec::new(),
        };
        moves.retain(|&action| view.vet(action).is_ok());
        moves
    }

    /// The legal ways to end it: none until something is picked.
    pub fn finishes(self, view: &View, picks: &[usize]) -> Vec<Finish> {
        let (Some(&first), Some(&last)) = (picks.iter().min(), picks.iter().max()) else {
            return Vec::new();
        };
        let moves = self.moves(view, first, (last > first).then_some(last));
        moves
            .into_iter()
            .map(|action| self.finish(view, action, self.things(view)[first]))
            .collect()
    }

    fn finish(self, view: &View, action: Move, picked: Art) -> Finish {
        let Outcome { shifts, gained, lost } = Outcome::of(view, action);
        let (label, result) = match (self, picked, gained.as_slice()) {
            (_, Art::Charm(old), _) => (format!("Let the {} go", old.name()), None),
            (Self::SwapCard(..), Art::Card(old), _) => (format!("Let {old} go"), None),
            (_, _, []) => (format!("Remove {}", list(&lost, "and")), None),
            (Self::Upgrade, _, &[card]) => (card.to_string(), Some(card)),
            (_, _, &[card]) => (format!("Take {card}"), Some(card)),
            _ => (format!("Take {}", list(&gained, "and")), None),
        };
        let mut detail: Vec<_> = shifts.iter().map(ToString::to_string).collect();
        if matches!(self, Self::Choose(..)) && !gained.is_empty() && !lost.is_empty() {
            detail.push(format!("In place of {}", list(&lost, "and")));
        }
        if let (Phase::BackRoom(met), None) = (&view.phase, result) {
            let traded = met.cards.iter().filter(|card| gained.contains(card));
            detail.extend(traded.map(|card| {
                format!("{card}: {}{}", words::keywords(card.keywords()), card.text())
            }));
        }
        if let (Self::SwapCard(..) | Self::Remove, [old]) = (self, lost.as_slice()) {
            detail.push(words::keywords(old.keywords()) + &old.text());
        }
        Finish { action, label, result, detail: detail.join(" · ") }
    }

    /// The picks with which this errand can end in `action`.
    pub fn picks_for(self, view: &View, action: Move) -> Option<Vec<usize>> {
        let second = if let Move::Remove { second, .. } = action { second } else { None };
        let mut places = 0..self.things(view).len();
        let first = places.find(|&first| self.moves(view, first, second).contains(&action))?;
        Some([first].into_iter().chain(second).collect())
    }
}
