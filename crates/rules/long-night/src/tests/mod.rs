//! Tests named as rules, on tables laid out by hand.

mod between;
mod cards;
mod charms;
mod habits;
mod pilots;
mod properties;
mod runs;
mod sets;
mod single;
mod wagers;
mod words;

use game_core::{Game, Level, Match, Seat, Seed};

use crate::play::{Luck, YOU};
use crate::{
    Card, Charm, Design, Edition, Event, Guest, HAND_SIZE, HandCard, Kit, LongNight, NightCard,
    Rival, Setup, Slots, Stake, Table, Upgrade, View,
};

const FIRST: Seat = Seat::new(1);
const SECOND: Seat = Seat::new(2);
const RIVAL_HP: u32 = 500;

impl From<Card> for NightCard {
    fn from(card: Card) -> Self {
        Self::plain(card)
    }
}

impl From<Design> for NightCard {
    fn from(design: Design) -> Self {
        Self::new(design)
    }
}

fn bigger(card: impl Into<NightCard>) -> NightCard {
    card.into().with(Upgrade::Bigger)
}

fn trickier(card: Card) -> NightCard {
    NightCard::plain(card).with(Upgrade::Trickier)
}

/// A table of rivals at full power, at which any card can be conjured into either side's hand.
struct Bench {
    table: Table,
    luck: Luck,
    events: Vec<Event>,
}

impl Bench {
    fn new(rivals: &[Rival], charms: &[Charm]) -> Self {
        let guests: Vec<_> =
            rivals.iter().map(|&rival| Guest { rival, hp: RIVAL_HP, power: 100 }).collect();
        let kit = Kit::new(crate::Deck::Regular.cards(), charms.iter().copied().collect());
        let (terms, mut luck) = (Setup::FIRST.terms(), Luck::new(Seed(1)));
        Self { table: Table::new(terms, &kit, &guests, &mut luck), luck, events: Vec::new() }
    }

    /// Under the second edition's rules.
    fn second(rivals: &[Rival], charms: &[Charm]) -> Self {
        let mut bench = Self::new(rivals, charms);
        bench.table.terms = Stake::One.terms(Edition::Second);
        bench
    }

    /// Against Drew, whose habit touches only his own face-down cards.
    fn with(charms: &[Charm]) -> Self {
        Self::new(&[Rival::Drew], charms)
    }

    fn hp(&mut self, seat: Seat, hp: u32) -> &mut Self {
        self.table.standings[seat.index()].hp = hp;
        self
    }

    fn hold(&mut self, card: impl Into<NightCard>) -> HandCard {
        let piles = &mut self.table.piles;
        piles.deck[usize::from(piles.hand[0].unwrap())] = card.into();
        self.table.hand()[0].clone().unwrap()
    }

    fn number(&mut self, card: impl Into<NightCard>) -> u32 {
        self.hold(card).number.high
    }

    /// Plays a card on the first rival, with CHAOS's highest roll, and stops before the draw.
    fn play(&mut self, card: impl Into<NightCard>) -> &mut Self {
        let target = self.hold(card).needs_target.then_some(FIRST);
        let (piles, events) = (self.table.piles.clone(), &mut self.events);
        self.table
            .resolve(0, target, |rolls| rolls.high, &mut |_: &Table, event| events.push(event));
        self.table.piles = piles;
        self
    }

    /// Plays a card by the whole rules, with the rest of the round.
    fn turn(&mut self, card: impl Into<NightCard>) -> &mut Self {
        let target = self.hold(card).needs_target.then_some(FIRST);
        let events = &mut self.events;
        self.table.play(0, target, &mut self.luck, &mut |_: &Table, event| events.push(event));
        self
    }

    fn pass(&mut self, slots: &[usize]) -> &mut Self {
        let (slots, events) = (slots.iter().copied().collect::<Slots>(), &mut self.events);
        self.table.pass(slots, &mut self.luck, &mut |_: &Table, event| events.push(event));
        self
    }

    /// Makes `card` the first rival's next, from a fresh shuffle.
    fn announce(&mut self, card: Card) -> &mut Self {
        let opponent = self.table.opponent_mut(FIRST);
        opponent.next = opponent.rival.cards().iter().position(|&own| own == card).unwrap();
        opponent.played = 0;
        self
    }

    /// Ends the round with the first rival playing `card`.
    fn answer(&mut self, card: Card) -> &mut Self {
        self.table.free_passes = 0;
        self.announce(card).pass(&[])
    }

    fn streak(&mut self, cards: &[Card]) -> &mut Self {
        self.table.streak = cards.iter().copied().map(Some).collect();
        self
    }

    fn yours(&self) -> u32 {
        self.table.you().hp
    }

    /// What the rival in `seat` has lost.
    fn lost(&self, seat: Seat) -> u32 {
        RIVAL_HP - self.table.standing(seat).hp
    }

    fn shield(&self, seat: Seat) -> u32 {
        self.table.standing(seat).shield
    }

    fn in_hand(&self) -> usize {
        (0..HAND_SIZE).filter_map(|slot| self.table.piles.held(slot)).count()
    }
}

fn begin(setup: Setup, seed: u64) -> Match<LongNight> {
    Match::deal(setup, Level::Casual, Seed(seed), &mut |_, _| {})
}

fn finished(setup: Setup, level: Level, seed: u64) -> Match<LongNight> {
    let mut played = begin(setup, seed);
    played.play_out(|_| level, u32::MAX, &mut |_, _| {});
    played
}

/// The view before each choice of a Casual run.
fn views(setup: Setup, seed: u64) -> Vec<View> {
    let (mut played, mut views) = (begin(setup, seed), Vec::new());
    while !played.is_over() {
        views.push(played.game().view(YOU));
        played.play_bot(YOU, Level::Casual, &mut |_, _| {});
    }
    views
}

fn vet(view: &View, text: &str) -> Result<(), crate::Refusal> {
    view.vet(text.parse().unwrap())
}
