//! The match as the player has seen it, and what they are in the middle of.

use std::fmt::Debug;

use club::{Idea, Line, Regard, Viewer};
use game_core::{Game, Seat, Seats};
use shell_model::Billing;

use super::beat::{Ballots, Showing};
use super::notes::{Notes, RoleCard};
use crate::display::{Feeling, LogEntry};

/// A deck's rules and words, as the table needs them.
pub trait Variant: Copy + Debug + PartialEq + Send + Sync + 'static {
    type Game: Game;
    type Narrator: Default + Send + Sync;
    /// What a line tells of.
    type Kind: Send + Sync;
    /// What the player has begun to say.
    type Topic: Copy + Debug + PartialEq + Send + Sync;

    fn viewer(view: &View<Self>) -> Viewer;

    fn regard(view: &View<Self>, seat: Seat) -> Regard;

    fn tell(narrator: &mut Self::Narrator, event: &Seen<Self>) -> Vec<Line<Self::Kind>>;

    /// Whether such a line gives away the player's role.
    fn is_private(kind: &Self::Kind) -> bool;

    fn entry(line: &Line<Self::Kind>, viewer: Viewer) -> LogEntry;

    fn gesture(action: Move<Self>) -> Gesture;
}

pub(crate) type View<V> = <<V as Variant>::Game as Game>::View;
pub(crate) type Seen<V> = <<V as Variant>::Game as Game>::Seen;
pub(crate) type Move<V> = <<V as Variant>::Game as Game>::Move;

/// How a move is made at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Aloud,
    /// Put down in secret. Its seats stay picked until the outcome shows.
    FaceDown,
    /// Answered at once. Its seat stays picked, so that a target once agreed is one press away.
    Whispered,
}

#[derive(Clone, Copy)]
pub struct Screen<'a, V: Variant> {
    pub view: &'a View<V>,
    pub transcript: &'a Transcript<V>,
    pub notes: &'a Notes,
    /// None unless the table is booked.
    pub billing: Option<&'a Billing>,
    /// Empty unless it is the player's move.
    pub legal: &'a [Move<V>],
    pub wait: Wait,
    pub showing: Showing,
    pub selection: Selection<V>,
}

/// What the match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    /// For an event to be shown.
    Busy,
    /// For [`Act::Proceed`].
    Held,
    Move,
}

/// What the player has chosen but not confirmed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Selection<V: Variant> {
    pub first: Seats,
    /// For a move with two parts, such as a door and its visitors.
    pub second: Seats,
    pub topic: Option<V::Topic>,
    /// Which of the ways to put it.
    pub option: usize,
}

impl<V: Variant> Selection<V> {
    pub const NONE: Self = Self { first: Seats::NONE, second: Seats::NONE, topic: None, option: 0 };

    pub fn seat(self) -> Option<Seat> {
        self.first.first()
    }

    pub fn with_option(self, option: usize) -> Self {
        Self { option, ..self }
    }

    pub fn has(self, seat: Seat) -> bool {
        (self.first | self.second).contains(seat)
    }
}

/// What a press does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act<V: Variant> {
    Select(Selection<V>),
    Play(Move<V>),
    Proceed,
    /// Cuts short what is being shown.
    Hurry,
    TurnCard,
    SkipToEnd,
}

impl<V: Variant> Act<V> {
    pub const CLEAR: Self = Self::Select(Selection::NONE);
}

impl<V: Variant> Screen<'_, V> {
    pub fn viewer(&self) -> Viewer {
        V::viewer(self.view)
    }

    pub fn name(&self, seat: Seat) -> &'static str {
        self.viewer().name(seat)
    }

    /// Fills a wording such as "{T} {was} saved." for `seat`, who may be the player.
    pub fn about(&self, seat: Seat, wording: &str) -> String {
        self.viewer().about(seat).fill(wording)
    }

    pub fn lesson(&self) -> Option<Idea> {
        self.billing?.lesson
    }

    /// Whether the controls that belong to `idea` may show.
    pub fn has_met(&self, idea: Idea) -> bool {
        self.billing.is_none_or(|billing| billing.has_met(idea))
    }

    pub fn feeling(&self, seat: Seat) -> Option<Feeling> {
        let reason = self.billing.map(|billing| billing.remark(seat)).unwrap_or_default();
        Feeling::new(V::regard(self.view, seat), &reason)
    }

    /// For a lesson's first step: what the marks of regard mean, if any seat has one.
    pub fn regard_legend(&self) -> Option<&'static str> {
        let has =
            |regard| Seats::all(Seat::LIMIT).iter().any(|it| V::regard(self.view, it) == regard);
        Some(match [Regard::Warm, Regard::Cold].map(has) {
            [true, true] => {
                "A flame marks a seat that is warm to you, and a snowflake a cold one. The notebook says why."
            }
            [true, false] => "A flame marks a seat that is warm to you. The notebook says why.",
            [false, true] => "A snowflake marks a seat that is cold to you. The notebook says why.",
            [false, false] => return None,
        })
    }

    /// Whether the page may show anything that gives away the player's role.
    pub fn shows_secrets(&self) -> bool {
        self.notes.card == RoleCard::Shown
    }

    /// Whether the player has yet to look at their card, as they must before the first night.
    pub fn must_look(&self) -> bool {
        self.notes.card == RoleCard::Unseen
    }

    /// Whether a press would be taken now, if need be by cutting the talk short.
    pub fn may_go_on(&self) -> bool {
        self.wait != Wait::Busy || self.showing == Showing::Talk
    }

    pub fn allows(&self, action: Move<V>) -> bool {
        self.legal.contains(&action)
    }

    /// The ballots that are being counted.
    pub fn count(&self) -> Option<Ballots> {
        match self.showing {
            Showing::Count(ballots) => Some(ballots),
            Showing::Nothing | Showing::Talk | Showing::Unmasking { .. } => None,
        }
    }
}

/// All that has been narrated so far.
pub struct Transcript<V: Variant> {
    pub narrator: V::Narrator,
    /// Oldest first, the private ones too.
    pub lines: Vec<Line<V::Kind>>,
    /// The public lines, as Table talk has them.
    pub log: Vec<LogEntry>,
    pub last_event: Option<Seen<V>>,
    events_told: usize,
    /// Where the lines of the latest event that had any begin.
    latest: usize,
}

impl<V: Variant> Default for Transcript<V> {
    fn default() -> Self {
        let (narrator, lines, log) = Default::default();
        Self { narrator, lines, log, last_event: None, events_told: 0, latest: 0 }
    }
}

impl<V: Variant> Transcript<V> {
    /// Narrates the events that it has not had yet.
    pub fn catch_up(&mut self, seen: &[Seen<V>], viewer: Viewer) {
        for event in &seen[self.events_told..] {
            let lines = V::tell(&mut self.narrator, event);
            if !lines.is_empty() {
                self.latest = self.lines.len();
            }
            let public = lines.iter().filter(|line| !V::is_private(&line.kind));
            self.log.extend(public.map(|line| V::entry(line, viewer)));
            self.lines.extend(lines);
        }
        (self.events_told, self.last_event) = (seen.len(), seen.last().cloned());
    }

    /// The lines of the latest event that had any.
    pub fn latest(&self) -> &[Line<V::Kind>] {
        &self.lines[self.latest..]
    }
}
