//! What runs leave behind: the charms and rivals met, and the decks and stakes opened.

use std::collections::BTreeSet;

use long_night::{Charm, Deck, Ending, Rival, Stake, View};

/// What a run has earned so far. The shell keeps these strings for good, so they never change.
pub fn marks(view: &View) -> Vec<String> {
    let chronicle = &view.chronicle;
    let beaten = chronicle.visits.iter().filter(|visit| visit.won).flat_map(|visit| &visit.rivals);
    let mut marks = BTreeSet::new();
    marks.extend(chronicle.charms_met.iter().map(|charm| mark(SEEN, charm.id())));
    marks.extend(chronicle.charms_held.iter().map(|charm| mark(HELD, charm.id())));
    marks.extend(chronicle.rivals_met().map(|rival| mark(MET, rival.id())));
    marks.extend(beaten.map(|rival| mark(BEAT, rival.id())));
    marks.extend((view.ending() == Some(Ending::Won)).then(|| mark(WON, view.setup.stake.id())));
    marks.into_iter().collect()
}

const SEEN: &str = "seen";
const HELD: &str = "held";
const MET: &str = "met";
const BEAT: &str = "beat";
const WON: &str = "won";

fn mark(kind: &str, id: &str) -> String {
    format!("{kind}/{id}")
}

/// The [`marks`] of every run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection(BTreeSet<String>);

impl FromIterator<String> for Collection {
    fn from_iter<I: IntoIterator<Item = String>>(marks: I) -> Self {
        Self(marks.into_iter().collect())
    }
}

impl Collection {
    fn has(&self, kind: &str, id: &str) -> bool {
        self.0.contains(&mark(kind, id))
    }

    pub fn has_seen(&self, charm: Charm) -> bool {
        self.has(SEEN, charm.id())
    }

    pub fn has_held(&self, charm: Charm) -> bool {
        self.has(HELD, charm.id())
    }

    pub fn has_met(&self, rival: Rival) -> bool {
        self.has(MET, rival.id())
    }

    pub fn has_beaten(&self, rival: Rival) -> bool {
        self.has(BEAT, rival.id())
    }

    pub fn has_won(&self, stake: Stake) -> bool {
        self.has(WON, stake.id())
    }

    /// What it takes to open `deck`, unless it is open.
    pub fn deck_lock(&self, deck: Deck) -> Option<String> {
        let keeper = match deck {
            Deck::Regular => return None,
            Deck::Brawler => Rival::Morrow,
            Deck::Sharper => Rival::Drew,
        };
        (!self.has_beaten(keeper)).then(|| format!("Beat {}", keeper.name()))
    }

    /// What it takes to open `stake`, unless it is open. A link may have led to a win further up.
    pub fn stake_lock(&self, stake: Stake) -> Option<String> {
        let below = stake.number() - 1;
        let opens = |won: &Stake| won.number() >= below && self.has_won(*won);
        (below > 0 && !Stake::ALL.iter().any(opens)).then(|| format!("Win at stake {below}"))
    }

    /// What the run in `view` opens that this collection hasn't.
    pub fn opened_by(&self, view: &View) -> Vec<String> {
        let after: Self = self.0.iter().cloned().chain(marks(view)).collect();
        let decks = Deck::ALL
            .into_iter()
            .filter(|&deck| self.deck_lock(deck).is_some() && after.deck_lock(deck).is_none())
            .map(|deck| format!("The {} deck is open.", deck.name()));
        let stake = Stake::ALL
            .into_iter()
            .rfind(|&stake| self.stake_lock(stake).is_some() && after.stake_lock(stake).is_none())
            .map(|stake| format!("Stake {}, {}, is open.", stake.number(), stake.name()));
        decks.chain(stake).collect()
    }
}
