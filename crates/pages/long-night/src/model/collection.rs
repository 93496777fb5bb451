//! What runs leave behind: the cards, charms and rivals met, and the decks and stakes opened.

use std::collections::BTreeSet;

use long_night::{Charm, Deck, Design, Ending, Rival, Room, Scene, Stake, Unlock, View};

use super::level::Level;

/// What a run has earned so far. The shell keeps these strings for good, so they never change.
pub fn marks(view: &View) -> Vec<String> {
    let chronicle = &view.chronicle;
    let beaten = chronicle.visits.iter().filter(|visit| visit.won).flat_map(|visit| &visit.rivals);
    let mut marks = BTreeSet::new();
    marks.extend(chronicle.charms_met.iter().map(|charm| mark(SEEN, charm.id())));
    marks.extend(chronicle.charms_held.iter().map(|charm| mark(HELD, charm.id())));
    marks.extend(chronicle.cards_met.iter().map(|design| mark(CARD, design.id())));
    marks.extend(chronicle.scenes_met.iter().map(|scene| mark(SCENE, scene.id())));
    marks.extend(chronicle.rivals_met().map(|rival| mark(MET, rival.id())));
    marks.extend(beaten.map(|rival| mark(BEAT, rival.id())));
    marks.extend((view.ending() == Some(Ending::Won)).then(|| mark(WON, view.setup.stake.id())));
    marks.into_iter().collect()
}

const SEEN: &str = "seen";
const HELD: &str = "held";
const CARD: &str = "card";
const SCENE: &str = "scene";
const MET: &str = "met";
const BEAT: &str = "beat";
const WON: &str = "won";

fn mark(kind: &str, id: &str) -> String {
    format!("{kind}/{id}")
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    /// The [`marks`] of every run.
    pub marks: BTreeSet<String>,
    pub level: Level,
}

impl Collection {
    fn has(&self, kind: &str, id: &str) -> bool {
        self.marks.contains(&mark(kind, id))
    }

    pub fn has_card(&self, design: Design) -> bool {
        self.has(CARD, design.id())
    }

    pub fn has_scene(&self, scene: Scene) -> bool {
        self.has(SCENE, scene.id())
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
        let room = match deck {
            Deck::Regular => return None,
            Deck::Brawler => Room::House,
            Deck::Sharper => Room::Casino,
            Deck::Apothecary | Deck::HighRoller => {
                let level = Unlock::Deck(deck).level();
                return (self.level.number() < level).then(|| format!("Level {level}"));
            }
        };
        let is_open = room.hosts().into_iter().any(|host| self.has_beaten(host));
        (!is_open).then(|| format!("Beat the {}", room.name()))
    }

    /// What it takes to open `stake`, unless it is open. A link may have led to a win further up.
    pub fn stake_lock(&self, stake: Stake) -> Option<String> {
        let below = stake.number() - 1;
        let opens = |won: &Stake| won.number() >= below && self.has_won(*won);
        (below > 0 && !Stake::ALL.iter().any(opens)).then(|| format!("Win at stake {below}"))
    }

    /// What the run in `view` opens that this collection hasn't, besides by its level.
    pub fn opened_by(&self, view: &View) -> Vec<String> {
        let mut after = self.clone();
        after.marks.extend(marks(view));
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
