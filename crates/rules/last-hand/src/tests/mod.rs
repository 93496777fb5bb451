//! What the tests share: tables arranged by hand, and positions from real matches.

mod casual;
mod classic;
mod cutthroat;
mod expert;
mod hints;
mod learning;
mod previews;
mod properties;
mod review;
mod secrets;
mod turns;
mod words;

use game_core::{Chance, Game, Level, Match, Seat, Seed};

use crate::board::Device;
use crate::lab::StandIn;
use crate::loadout::{Loadout, Pile};
use crate::{Card, Event, HAND_SIZE, Hand, LastHand, Move, Players, Rules, Setup, narrate, viewer};

const YOU: Seat = Seat::PLAYER;
const VEGA: Seat = Seat::new(1);
const MORROW: Seat = Seat::new(2);
const IRIS: Seat = Seat::new(3);

fn setups() -> impl Iterator<Item = Setup> {
    Rules::ALL.into_iter().flat_map(|rules| Players::ALL.map(|players| Setup { players, rules }))
}

fn deal(setup: Setup, seed: u64) -> Match<LastHand> {
    Match::deal(setup, Level::Casual, Seed(seed), &mut |_, _| {})
}

fn play_out(setup: Setup, seed: u64, level: Level) -> Match<LastHand> {
    let mut played = deal(setup, seed);
    played.play_out(|_| level, 1000, &mut |_, _| {});
    played
}

/// Every state in which a seat is to act, from `matches` Casual matches.
fn positions(setup: Setup, matches: u64) -> Vec<LastHand> {
    let mut positions = Vec::new();
    for seed in 0..matches {
        play_out(setup, seed, Level::Casual).replay_events(&mut |game, event| {
            if let Event::Dealt { .. } | Event::Turn { .. } = event {
                positions.push(game.clone());
            }
        });
    }
    positions
}

/// A table with a seat for each of `hp`, no shields, and the player to move.
fn table(rules: Rules, hp: &[u8]) -> LastHand {
    let setup = Setup { players: Players::ALL[hp.len() - 2], rules };
    let mut game = deal(setup, 0).game().clone();
    for (seat, &hp) in game.seats().iter().zip(hp) {
        game.board.devices[seat] = Device { hp, ..Device::new(Loadout::CLASSIC) };
    }
    game
}

fn classic_pile(seed: u64) -> Pile {
    Pile { cards: Loadout::CLASSIC.pile, chance: Chance::new(Seed(seed)) }
}

fn action(text: &str) -> Move {
    text.parse().unwrap()
}

impl LastHand {
    fn shielded(mut self, seat: Seat, shield: u8) -> Self {
        self.board.devices[seat].shield = shield;
        self
    }

    fn with_set(mut self, seat: Seat, card: Card) -> Self {
        self.board.devices[seat].set = Some(card);
        self
    }

    fn holding(mut self, seat: Seat, cards: [Card; HAND_SIZE]) -> Self {
        self.hands[seat] = Hand(cards);
        self
    }

    fn in_round(mut self, round: u32) -> Self {
        self.board.round = round;
        self
    }

    fn turn_of(mut self, seat: Seat) -> Self {
        self.board.turn = seat;
        self
    }

    /// Makes a move for whoever is to act, first handing them the card if they lack it.
    fn act(&mut self, text: &str) -> Vec<Event> {
        let (seat, action) = (self.board.turn, action(text));
        if let Some(card) = action.card().filter(|card| !self.hands[seat].contains(card)) {
            self.hands[seat].0[0] = card;
        }
        let mut events = Vec::new();
        self.play(seat, action, &mut |_, event| events.push(event)).unwrap();
        events
    }

    /// The player's log of one move.
    fn log_of(mut self, text: &str) -> Vec<String> {
        let events = self.act(text);
        let seen = events.iter().filter_map(|event| self.witness(YOU, event));
        seen.flat_map(|seen| narrate(&seen, viewer(YOU))).map(|line| line.to_string()).collect()
    }

    /// Makes each of `moves` in turn, and checks the HP that they leave.
    #[track_caller]
    fn check(mut self, moves: &[&str], hp: &[u8]) -> Self {
        for text in moves {
            self.act(text);
        }
        assert_eq!(*self.board.devices.map(|_, device| device.hp), *hp);
        self
    }
}

/// The share of matches that `player` wins against Casual rivals.
fn win_rate(player: StandIn, setup: Setup, matches: u64) -> f64 {
    let play = |seed| player.play(setup, Level::Casual, Seed(seed), &mut |_, _| {});
    let wins = (0..matches).map(play).filter(|played| played.game().winners().contains(YOU));
    wins.count() as f64 / matches as f64
}

#[track_caller]
fn check_cutthroat_is_fair(level: Level, matches: u64) {
    for players in Players::ALL {
        let mut shares = vec![0.0; players.count()];
        for seed in 0..matches {
            let played = play_out(Setup { players, rules: Rules::Cutthroat }, seed, level);
            shares[played.game().winners().first().unwrap().index()] += 1.0 / matches as f64;
        }
        let fair = 1.0 / players.count() as f64;
        assert!(shares.iter().all(|share| (share - fair).abs() <= 0.04), "{shares:?}");
    }
}
