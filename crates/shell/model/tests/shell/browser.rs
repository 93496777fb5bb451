//! A stand-in for a browser's storage, which several tabs can share.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use game_core::{Bot, Game, Level, Match, Seat, Seed};
use last_hand::LastHand;
use shell_model::{
    Credit, Daily, Pip, Restored, Save, SaveSlot, Showing, Storage, Store, Unfinished, UtcDay,
    back_up, restore,
};

pub const MODE: &str = LastHand::MODE;
pub const MODES: &[&str] = &[MODE, "long-night", "midnight-table", "after-hours", "cases"];

pub type PlainSave<G> = Save<G, (), ()>;

#[derive(Clone, Default)]
pub struct Browser(Rc<RefCell<Contents>>);

#[derive(Default)]
struct Contents {
    entries: BTreeMap<String, String>,
    /// Refuses new keys, but would let an existing one be replaced or removed.
    full: bool,
}

impl Browser {
    pub fn holding(key: &str, text: &str) -> Self {
        let mut browser = Self::default();
        browser.put(key, Some(text));
        browser
    }

    pub fn set_full(&self, full: bool) {
        self.0.borrow_mut().full = full;
    }

    pub fn entries(&self) -> BTreeMap<String, String> {
        self.0.borrow().entries.clone()
    }

    pub fn tab(&self) -> Store {
        Store::new(self.clone())
    }

    pub fn backup(&self) -> String {
        back_up(&self.tab())
    }

    pub fn restore(&self, file: &str) -> Restored {
        restore(&mut self.tab(), MODES, file).unwrap()
    }

    /// Matches, wins, streak and best streak, in all.
    pub fn totals(&self, mode: &str) -> [u32; 4] {
        let all = self.tab().ledger().totals(mode).into_iter().next();
        all.map_or([0; 4], |it| [it.matches, it.wins, it.streak, it.best_streak])
    }
}

impl Storage for Browser {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().entries.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().entries.get(key).cloned()
    }

    fn put(&mut self, key: &str, text: Option<&str>) -> bool {
        let mut contents = self.0.borrow_mut();
        match text {
            Some(_) if contents.full && !contents.entries.contains_key(key) => return false,
            Some(text) => contents.entries.insert(key.to_owned(), text.to_owned()),
            None => contents.entries.remove(key),
        };
        true
    }
}

pub fn open<G: Game>(tab: &mut Store) -> (SaveSlot, Option<PlainSave<G>>) {
    let save = SaveSlot::open(tab, G::MODE);
    (SaveSlot::claim(tab, G::MODE), save)
}

/// A Casual match, played until `last_round` is over.
pub fn played<G: Bot>(seed: u64, last_round: u32) -> PlainSave<G> {
    let mut played = Match::deal(G::Setup::default(), Level::Casual, Seed(seed), &mut |_, _| {});
    played.play_out(|_| Level::Casual, last_round, &mut |_, _| {});
    Save { shown: 3, how_far: "round 1".to_owned(), ..Save::new(seed.to_string(), played, ()) }
}

/// A whole LAST HAND duel that the player wins or loses, whose id is `id`.
pub fn duel(id: impl ToString, won: bool) -> PlainSave<LastHand> {
    let mut duels = (0..).map(|seed| played::<LastHand>(seed, u32::MAX));
    let duel = duels.find(|it| it.played.game().winners().contains(Seat::PLAYER) == won);
    PlainSave { id: id.to_string(), ..duel.unwrap() }
}

/// As a go at the daily of `day`.
pub fn daily(save: PlainSave<LastHand>, day: u32, begun: u32) -> PlainSave<LastHand> {
    PlainSave { daily: Some(Daily { day: UtcDay(day), begun: UtcDay(begun) }), ..save }
}

pub fn credit<G: Game>(played: &Match<G>) -> Credit {
    let seed = played.record().seed;
    Credit {
        trophies: vec!["played"],
        marks: vec![format!("seed/{seed}")],
        summary: format!("on {seed}"),
        is_practice: false,
        showing: played.is_over().then(|| showing(played)),
    }
}

/// A win beats a loss, and nothing else counts but hints.
pub fn showing<G: Game>(played: &Match<G>) -> Showing {
    let won = played.game().winners().contains(Seat::PLAYER);
    let row = vec![Pip::Good, Pip::of_result(won)];
    Showing { row, score: [won.into(), 0, 0], hints: Some(0), ..Showing::default() }
}

fn slot_of<G: Game>(tab: &Store, save: &PlainSave<G>) -> SaveSlot {
    SaveSlot::claim(tab, &Unfinished::slot(G::MODE, save.daily.map(|daily| daily.day)))
}

pub fn write<G: Game>(tab: &mut Store, save: &PlainSave<G>) {
    slot_of(tab, save).write(tab, save).unwrap();
}

pub fn end<G: Game>(tab: &mut Store, save: &PlainSave<G>, unix_ms: u64) {
    slot_of(tab, save).finish(tab, save, credit, unix_ms).unwrap();
}

/// Plays a match to its end and counts it, as ended at the time `seed`.
pub fn finish<G: Bot>(tab: &mut Store, seed: u64) {
    end(tab, &played::<G>(seed, u32::MAX), seed);
}
