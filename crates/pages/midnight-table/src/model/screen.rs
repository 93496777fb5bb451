//! The match as the player has seen it, and what they are in the middle of.

use game_core::Seat;
use midnight_table::{Move, Phase, Verb, View, Vote, Whisper};

use super::Story;
use super::notes::{Notes, RoleCard};

#[derive(Clone, Copy)]
pub struct Screen<'a> {
    pub view: &'a View,
    pub story: &'a Story,
    pub notes: &'a Notes,
    /// Empty unless it is the player's move.
    pub legal: &'a [Move],
    pub turn: Turn,
    pub showing: Showing,
    pub selection: Selection,
}

/// What the match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// For an event to be shown.
    Busy,
    /// For [`Act::Proceed`].
    Held,
    Move,
}

/// The part of an event that is on screen before the next can come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Showing {
    #[default]
    Nothing,
    /// The table is talking, and may be cut short.
    Talk,
    /// The ballots turned over so far.
    Count(Vote),
    /// The count is done, and the card of the seat that goes is still face down.
    Suspense(Vote),
}

/// What the player has chosen but not confirmed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub seat: Option<Seat>,
    pub topic: Option<Topic>,
    /// Which of the ways to put it.
    pub option: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Say(Verb),
    /// The list of the verbs that have no button of their own.
    More,
    Whisper(Plot),
}

/// What the Mafia can agree on at night.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plot {
    Target,
    Story,
    Loyalty,
}

impl Plot {
    pub const ALL: [Self; 3] = [Self::Target, Self::Story, Self::Loyalty];

    pub fn of(whisper: Whisper) -> Self {
        match whisper {
            Whisper::Attack(_) => Self::Target,
            Whisper::Pose(..) | Whisper::LieLow => Self::Story,
            Whisper::StandTogether | Whisper::CutLoose => Self::Loyalty,
        }
    }
}

/// What a press does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Proceed,
    Play(Move),
    Select(Selection),
    SkipToEnd,
}

impl Screen<'_> {
    /// Whether the page may show anything that gives away the player's role.
    pub fn shows_secrets(&self) -> bool {
        self.notes.card == RoleCard::Shown
    }

    /// Whether the player has yet to look at their card, as they must before the first night.
    pub fn must_look(&self) -> bool {
        self.view.phase == Phase::Reveal && self.notes.card == RoleCard::Unseen
    }

    /// Whether a press would be taken now, if need be by cutting the talk short.
    pub fn may_go_on(&self) -> bool {
        self.turn != Turn::Busy || self.showing == Showing::Talk
    }

    pub fn allows(&self, action: Move) -> bool {
        self.legal.contains(&action)
    }

    /// The vote that is being counted, or whose result is on screen.
    pub fn open_vote(&self) -> Option<Vote> {
        match self.showing {
            Showing::Count(vote) | Showing::Suspense(vote) => Some(vote),
            Showing::Nothing | Showing::Talk => self
                .view
                .history
                .votes()
                .last()
                .copied()
                .filter(|_| self.view.phase == Phase::Results),
        }
    }

    /// Whether what seats have declared today still matters.
    pub fn is_debating(&self) -> bool {
        matches!(self.view.phase, Phase::Discussion | Phase::Voting) && self.open_vote().is_none()
    }

    /// The seat whose elimination is the news.
    pub fn fallen(&self) -> Option<Seat> {
        if self.view.phase == Phase::Morning {
            self.view.history.victim()
        } else {
            self.open_vote()?.out
        }
    }

    /// The selection after a tap on `seat`, if it can be tapped.
    pub fn tap(&self, seat: Seat) -> Option<Selection> {
        let picked = Selection { seat: Some(seat), option: 0, ..self.selection };
        let may_name = |verb: Verb| verb.needs_seat() && self.view.subjects(verb).contains(seat);
        let may_tap = match (self.view.phase, self.selection.topic) {
            (Phase::Reveal, _) => !self.must_look() && self.turn == Turn::Held,
            (Phase::Night, Some(Topic::Whisper(Plot::Story | Plot::Loyalty))) => false,
            (Phase::Night, _) => self.allows(Move::Target(seat)),
            (Phase::Discussion, _) if self.turn != Turn::Move => false,
            (Phase::Discussion, Some(Topic::Say(verb))) => may_name(verb),
            (Phase::Discussion, _) => Verb::ALL.into_iter().any(may_name),
            (Phase::Voting, _) => self.allows(Move::Vote(seat)),
            (Phase::Morning | Phase::Results | Phase::Over, _) => false,
        };
        let is_second_tap = self.view.phase == Phase::Reveal && self.selection == picked;
        may_tap.then_some(if is_second_tap { Selection::default() } else { picked })
    }
}
