//! The second half of a prize: picking which of one's own cards or charms it applies to.

use club::list;
use long_night::{Charm, Move, NightCard, Phase, Upgrade, View};

/// What a prize, or a thing to pick, looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Art {
    Card(NightCard),
    Charm(Charm),
    /// A picture's name under `favours`.
    Favour(&'static str),
}

/// Its picks are places in [`Errand::things`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// To make room for the card at this place in the offer.
    SwapCard(usize),
    SwapCharm(Charm),
    Upgrade,
    Remove,
}

/// A way to end an errand with the picks made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finish {
    pub action: Move,
    pub label: String,
    /// The card that an upgrade makes.
    pub result: Option<NightCard>,
}

impl Errand {
    pub fn title(self, view: &View) -> String {
        match (self, &view.phase) {
            (Self::SwapCard(offer), Phase::Cards(cards)) => {
                format!("Make room for {}", cards[offer])
            }
            (Self::SwapCard(_), _) => "Make room".into(),
            (Self::SwapCharm(charm), _) => format!("Make room for the {}", charm.name()),
            (Self::Upgrade, _) => "Upgrade a card".into(),
            (Self::Remove, _) => "Remove cards".into(),
        }
    }

    pub fn instruction(self, view: &View) -> &'static str {
        match self {
            Self::SwapCard(_) => "Choose the card to let go.",
            Self::SwapCharm(_) => "Choose the charm to let go.",
            Self::Upgrade => "Choose a card to see its two upgrades.",
            Self::Remove if self.most(view) > 1 => "Choose one or two cards.",
            Self::Remove => "Choose one card.",
        }
    }

    /// What the new card or charm does, to weigh against the old.
    pub fn gain(self, view: &View) -> Option<String> {
        match (self, &view.phase) {
            (Self::SwapCard(offer), Phase::Cards(cards)) => Some(cards[offer].text()),
            (Self::SwapCharm(charm), _) => Some(charm.text()),
            (Self::SwapCard(_) | Self::Upgrade | Self::Remove, _) => None,
        }
    }

    /// What can be picked from.
    pub fn things(self, view: &View) -> Vec<Art> {
        match self {
            Self::SwapCharm(_) => view.kit.charms.iter().map(Art::Charm).collect(),
            Self::SwapCard(_) | Self::Upgrade | Self::Remove => {
                view.kit.deck.iter().copied().map(Art::Card).collect()
            }
        }
    }

    pub fn allows(self, view: &View, place: usize) -> bool {
        !self.finishes(view, &[place]).is_empty()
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

    /// The legal ways to end it: none until something is picked.
    pub fn finishes(self, view: &View, picks: &[usize]) -> Vec<Finish> {
        let (Some(&first), Some(&last)) = (picks.iter().min(), picks.iter().max()) else {
            return Vec::new();
        };
        let (deck, finish) =
            (&view.kit.deck, |action, label| Finish { action, label, result: None });
        let mut finishes: Vec<_> = match self {
            Self::SwapCard(offer) => {
                let action = Move::Take { offer, swap: Some(first) };
                deck.get(first)
                    .map(|old| finish(action, format!("Let {old} go")))
                    .into_iter()
                    .collect()
            }
            Self::SwapCharm(charm) => {
                let swap = view.kit.charms.iter().nth(first);
                let label = swap.map(|old| format!("Let the {} go", old.name()));
                label.map(|label| finish(Move::Charm { charm, swap }, label)).into_iter().collect()
            }
            Self::Upgrade => {
                let upgraded = |upgrade| {
                    let result = deck.get(first)?.with(upgrade);
                    let action = Move::Upgrade { index: first, upgrade };
                    Some(Finish { action, label: result.to_string(), result: Some(result) })
                };
                Upgrade::ALL.into_iter().filter_map(upgraded).collect()
            }
            Self::Remove => {
                let picked = picks.iter().filter_map(|&place| deck.get(place));
                let action = Move::Remove { first, second: (last > first).then_some(last) };
                vec![finish(action, format!("Remove {}", list(picked, "and")))]
            }
        };
        finishes.retain(|finish| view.vet(finish.action).is_ok());
        finishes
    }

    /// The picks with which this errand can end in `action`.
    pub fn picks_for(self, view: &View, action: Move) -> Option<Vec<usize>> {
        let picks = match action {
            Move::Take { swap: Some(index), .. } | Move::Upgrade { index, .. } => vec![index],
            Move::Charm { swap: Some(old), .. } => {
                vec![view.kit.charms.iter().position(|held| held == old)?]
            }
            Move::Remove { first, second } => [first].into_iter().chain(second).collect(),
            _ => return None,
        };
        self.finishes(view, &picks).iter().any(|finish| finish.action == action).then_some(picks)
    }
}
