//! Somebody at the page: they see a [`Screen`], and can only press what it offers.

use std::collections::VecDeque;

use game_core::{Game, Level, Match, Seat, Seed};
use mafia_table::model::{Beat, Direction, Notes, RoleCard, Showing, Transcript, Wait};
use midnight_page::model::prompt::prompt;
use midnight_page::model::{Act, Prompt, Screen, Selection, Standard};
use midnight_table::{Event, MidnightTable, Move, Phase, Role, Seen, Setup, View};
use shell_model::Billing;

type Queue = VecDeque<(Seen, View)>;

pub struct Player {
    pub played: Match<MidnightTable>,
    pub view: View,
    pub notes: Notes,
    pub billing: Option<Billing>,
    pub selection: Selection,
    pub transcript: Transcript<Standard>,
    seen: Vec<Seen>,
    unshown: Queue,
    legal: Vec<Move>,
    wait: Wait,
    has_waited_for_next: bool,
}

pub fn setup(players: usize, role: Option<Role>) -> Setup {
    let mut setup = Setup::new(players).unwrap();
    setup.role = role;
    setup
}

/// Every size and role in turn, against Casual seats, with the card turned up.
pub fn tables(count: u64) -> impl Iterator<Item = Player> {
    (0..count).map(|seed| {
        let setup = setup(6 + seed as usize % 5, Some(Role::ALL[seed as usize % 4]));
        let mut player = Player::new(setup, Seed(seed));
        player.notes.card = RoleCard::Shown;
        player
    })
}

fn witness(queue: &mut Queue) -> impl FnMut(&MidnightTable, Event) {
    |game, event| {
        queue.extend(game.witness(Seat::PLAYER, &event).map(|it| (it, game.view(Seat::PLAYER))));
    }
}

impl Player {
    pub fn new(setup: Setup, seed: Seed) -> Self {
        let mut unshown = Queue::new();
        let played = Match::deal(setup, Level::Casual, seed, &mut witness(&mut unshown));
        let mut player = Self {
            view: unshown[0].1.clone(),
            played,
            notes: Notes::default(),
            billing: None,
            selection: Selection::NONE,
            transcript: Transcript::default(),
            seen: Vec::new(),
            unshown,
            legal: Vec::new(),
            wait: Wait::Busy,
            has_waited_for_next: false,
        };
        player.wait();
        player
    }

    pub fn screen(&self) -> Screen<'_> {
        let Self { view, transcript, notes, legal, wait, selection, .. } = self;
        let (wait, selection, billing) = (*wait, *selection, self.billing.as_ref());
        Screen {
            view,
            transcript,
            notes,
            billing,
            legal,
            wait,
            showing: Showing::Nothing,
            selection,
        }
    }

    pub fn prompt(&self) -> Prompt {
        prompt(&self.screen())
    }

    pub fn is_over(&self) -> bool {
        self.view.phase == Phase::Over
    }

    /// The button with this label, if it can be pressed.
    pub fn button(&self, label: &str) -> Option<Act> {
        let Prompt { main, other, voice, menu, .. } = self.prompt();
        let listed = menu.into_iter().map(|(answer, _)| answer);
        let mut all = [main].into_iter().chain(other).chain(voice).chain(listed);
        all.find(|answer| answer.label == label)?.act
    }

    pub fn press(&mut self, label: &str) {
        self.act(self.button(label).unwrap_or_else(|| panic!("no {label} in {:?}", self.prompt())));
    }

    pub fn tap(&mut self, seat: Seat) {
        self.selection = Standard::tap(&self.screen(), seat).expect("the seat can be tapped");
    }

    pub fn tappable(&self) -> Vec<Seat> {
        self.view
            .history
            .seats()
            .iter()
            .filter(|&it| Standard::tap(&self.screen(), it).is_some())
            .collect()
    }

    pub fn act(&mut self, act: Act) {
        match act {
            Act::Select(selection) => return self.selection = selection,
            Act::Proceed => assert_eq!(self.wait, Wait::Held),
            Act::Play(action) => {
                assert!(self.legal.contains(&action), "{action} was offered, but is not legal");
                self.played.play_offered(Seat::PLAYER, action, &mut witness(&mut self.unshown));
            }
            Act::SkipToEnd => return self.skip_to_end(),
            Act::Hurry | Act::TurnCard => unreachable!("only the table does that"),
        }
        self.selection = Selection::NONE;
        self.wait();
    }

    fn skip_to_end(&mut self) {
        while !self.is_over() {
            self.wait();
        }
    }

    /// Does what the screen asks, and says nothing.
    pub fn step(&mut self) {
        if self.view.phase == Phase::Discussion {
            return self.press("Open voting");
        }
        if self.prompt().main.act.is_none() {
            self.tap(*self.tappable().last().expect("a seat to pick"));
        }
        self.act(self.prompt().main.act.expect("a way on"));
    }

    /// Steps until `is_there`, unless the match ends first.
    pub fn until(mut self, is_there: impl Fn(&Self) -> bool) -> Option<Self> {
        while !is_there(&self) {
            if self.is_over() {
                return None;
            }
            self.step();
        }
        Some(self)
    }

    pub fn may_speak(&self) -> bool {
        self.view.phase == Phase::Discussion && self.view.is_alive()
    }

    /// Shows events and lets the others move, until the page would wait for the player.
    fn wait(&mut self) {
        self.legal.clear();
        self.wait = loop {
            if let Some((event, after)) = self.unshown.pop_front() {
                let beats = Standard::beats(&event, &self.view, &after);
                if beats[0] == Beat::Hold && !self.has_waited_for_next {
                    self.has_waited_for_next = true;
                    self.unshown.push_front((event, after));
                    break Wait::Held;
                }
                (self.has_waited_for_next, self.view) = (false, after);
                self.seen.push(event);
                self.transcript.catch_up(&self.seen, self.view.viewer());
                if beats.ends_with(&[Beat::Hold]) {
                    break Wait::Held;
                }
                continue;
            }
            match self.played.game().to_act().first() {
                Some(Seat::PLAYER) => {
                    self.view = self.played.game().view(Seat::PLAYER);
                    self.legal = self.played.game().legal_moves(Seat::PLAYER);
                    break Wait::Move;
                }
                Some(seat) => {
                    let action = self.played.bot_move(seat, Level::Casual);
                    self.played.play_offered(seat, action, &mut witness(&mut self.unshown));
                }
                None => break Wait::Busy,
            }
        };
    }
}
