//! The screen of After Hours, and how to read it.

use after_hours::{
    AfterHours, Fact, Facts, Line, LineKind, Move, Narrator, News, Phase, Seen, Side, View, Vote,
};
use club::{Regard, Viewer};
use game_core::{Seat, Seats};
use mafia_table::display::{LogEntry, icons};
use mafia_table::model::{self as table, Gesture, Variant, Wait};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AfterHoursTable;

pub type Screen<'a> = table::Screen<'a, AfterHoursTable>;
pub type Selection = table::Selection<AfterHoursTable>;
pub type Act = table::Act<AfterHoursTable>;
pub type Answer = table::Answer<AfterHoursTable>;
pub type Prompt = table::Prompt<AfterHoursTable>;

impl Variant for AfterHoursTable {
    type Game = AfterHours;
    type Narrator = Narrator;
    type Kind = LineKind;
    type Topic = Topic;

    fn viewer(view: &View) -> Viewer {
        view.viewer()
    }

    fn regard(view: &View, seat: Seat) -> Regard {
        view.history.favour.regard(seat)
    }

    fn tell(narrator: &mut Narrator, event: &Seen) -> Vec<Line> {
        narrator.tell(event)
    }

    fn is_private(kind: &LineKind) -> bool {
        matches!(kind, LineKind::Note | LineKind::Whisper)
    }

    fn entry(line: &Line, viewer: Viewer) -> LogEntry {
        let icon = match line.kind {
            LineKind::Ballots => return LogEntry::ballots(line, viewer),
            LineKind::Start | LineKind::Claims => icons::CARD,
            LineKind::Night | LineKind::Note | LineKind::Whisper => icons::MOON,
            LineKind::Quiet => icons::SUN,
            LineKind::Save => icons::SHIELD,
            LineKind::Loss => icons::SIGHT,
            LineKind::LastCall => icons::ALARM,
            LineKind::Verdict | LineKind::Win => icons::CHIP,
            LineKind::Report | LineKind::Talk(_) | LineKind::Remark | LineKind::Confession => {
                icons::SPEECH
            }
        };
        LogEntry::new(line, viewer, icon)
    }

    fn gesture(action: Move) -> Gesture {
        match action {
            Move::Night { .. } | Move::Vote(_) => Gesture::FaceDown,
            Move::Whisper(..) => Gesture::Whispered,
            _ => Gesture::Aloud,
        }
    }
}

/// What the player has begun to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Say(Verb),
    Argue(Draft),
    /// To a partner, and about a seat once one is tapped.
    Whisper(Seat, Option<Seat>),
}

/// An argument in the making.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub facts: Facts,
    /// The next seat that is tapped is supposed to be on this side.
    pub supposing: Option<Side>,
    /// The fact that has just proved needless.
    pub handed_back: Option<Fact>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Accuse,
    Defend,
    Ask,
    Answer,
}

/// The part of a round that is on screen, which may lag behind the rules' phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Deal,
    Night,
    Morning,
    Reports,
    LastCall,
    Talk,
    Vote,
    Result(Vote),
    Over,
}

pub fn moment(screen: &Screen) -> Moment {
    match (screen.transcript.last_event, screen.view.history.phase) {
        (None | Some(Seen::Dealt { .. }), _) => Moment::Deal,
        (Some(Seen::Dawn { .. }), Phase::Reports) if screen.wait == Wait::Move => Moment::Reports,
        (Some(Seen::Dawn { .. }), _) => Moment::Morning,
        (Some(Seen::News(News::Voted(_))), _) if screen.count().is_some() => Moment::Vote,
        (Some(Seen::News(News::Voted(vote))), _) => Moment::Result(vote),
        (_, Phase::Night) => Moment::Night,
        (_, Phase::Claims | Phase::Reports) => Moment::Reports,
        (_, Phase::Trust) => Moment::LastCall,
        (_, Phase::Talk) => Moment::Talk,
        (_, Phase::Vote) => Moment::Vote,
        (_, Phase::Over) => Moment::Over,
    }
}

/// The Mafia's seats, for a Town player who was tipped off. Like the role, they can be hidden.
pub fn culprits(screen: &Screen) -> Seats {
    if screen.shows_secrets() && !screen.view.is_mafia() { screen.view.tip } else { Seats::NONE }
}

pub fn has_the_floor(screen: &Screen) -> bool {
    moment(screen) == Moment::Talk && screen.wait == Wait::Move
}

/// Whether the move that is awaited would show the player's role, which is face down.
pub fn must_turn_card(screen: &Screen) -> bool {
    let is_private = matches!(moment(screen), Moment::Night | Moment::Morning | Moment::Reports);
    screen.wait == Wait::Move && is_private && !screen.shows_secrets()
}

/// The first line of this kind that the latest event gave.
pub fn latest<'a>(screen: &Screen<'a>, kind: LineKind) -> Option<&'a Line> {
    screen.transcript.latest().iter().find(|line| line.kind == kind)
}
