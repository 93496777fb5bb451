//! The standard deck's screen, and how to read it.

use club::{Idea, Regard, Viewer};
use game_core::{Seat, Seats};
use mafia_table::display::{LogEntry, icons};
use mafia_table::model::{self as table, Ballots, Gesture, Variant, Wait};
use midnight_table::{
    Line, LineKind, MidnightTable, Move, Narrator, Phase, Seen, Speech, Verb, View, Vote, Whisper,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standard;

pub type Screen<'a> = table::Screen<'a, Standard>;
pub type Selection = table::Selection<Standard>;
pub type Act = table::Act<Standard>;
pub type Answer = table::Answer<Standard>;
pub type Prompt = table::Prompt<Standard>;

impl Variant for Standard {
    type Game = MidnightTable;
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
        kind.is_private()
    }

    fn entry(line: &Line, viewer: Viewer) -> LogEntry {
        let with = |icon| LogEntry::new(line, viewer, icon);
        let at = |when: &str, icon| LogEntry { when: when.into(), ..with(icon) };
        match line.kind {
            LineKind::Start => at("Deal", icons::CARD),
            LineKind::Win => with(icons::CARD),
            LineKind::Night | LineKind::Note | LineKind::Whisper => with(icons::MOON),
            LineKind::Death(_) => at("Morning", icons::SUN),
            LineKind::Save => at("Morning", icons::SHIELD),
            LineKind::Talk { .. } => with(icons::SPEECH),
            LineKind::LastWords => at("Last words", icons::SPEECH),
            LineKind::Ballots => LogEntry::ballots(line, viewer),
            LineKind::Verdict(_) => with(icons::CHIP),
        }
    }

    fn gesture(action: Move) -> Gesture {
        match action {
            Move::Target(_) | Move::Vote(_) => Gesture::FaceDown,
            Move::Whisper(_) => Gesture::Whispered,
            Move::Say(_) | Move::Done => Gesture::Aloud,
        }
    }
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
    Cover,
    Loyalty,
}

impl Plot {
    /// Those on offer. A lesson keeps to the cover story, once whispers have been met at all.
    pub fn offered(lesson: Option<Idea>) -> &'static [Self] {
        match lesson {
            None => &[Self::Target, Self::Cover, Self::Loyalty],
            Some(idea) if idea < Idea::Whispers => &[],
            Some(_) => &[Self::Cover],
        }
    }

    pub fn of(whisper: Whisper) -> Self {
        match whisper {
            Whisper::Attack(_) => Self::Target,
            Whisper::Pose(..) | Whisper::LieLow => Self::Cover,
            Whisper::StandTogether | Whisper::CutLoose => Self::Loyalty,
        }
    }
}

/// The verbs that a table with this lesson has.
pub fn verbs_of(lesson: Option<Idea>) -> &'static [Verb] {
    match lesson {
        None => &Verb::ALL,
        Some(idea) if idea < Idea::Whispers => &[Verb::Accuse, Verb::Defend, Verb::Claim],
        Some(_) => &[Verb::Accuse, Verb::Defend, Verb::Claim, Verb::Report],
    }
}

/// Whether the night passes without a move of the player's.
pub fn sleeps(view: &View) -> bool {
    !view.is_alive() || view.role.night_action().is_none()
}

/// The vote that is being counted, or whose result is on screen.
pub fn open_vote(screen: &Screen) -> Option<Vote> {
    let history = &screen.view.history;
    match screen.count() {
        Some(Ballots { cast, out }) => Some(Vote { day: history.round(), ballots: cast, out }),
        None => history.votes().last().copied().filter(|_| screen.view.phase == Phase::Results),
    }
}

/// Whether what seats have declared today still matters.
pub fn is_debating(screen: &Screen) -> bool {
    matches!(screen.view.phase, Phase::Discussion | Phase::Voting) && screen.count().is_none()
}

/// The seat whose elimination is the news.
pub fn fallen(screen: &Screen) -> Option<Seat> {
    match screen.view.phase {
        Phase::Morning => screen.view.history.victim(),
        _ => open_vote(screen)?.out,
    }
}

/// The statement that is in the bubble.
pub fn speech(screen: &Screen) -> Option<Speech> {
    let is_listening = screen.view.phase == Phase::Discussion && screen.selection.topic.is_none();
    screen.view.history.today().last().copied().filter(|_| is_listening)
}

/// Whether `line` is a public one of the narrator's own.
pub fn is_news(line: &Line) -> bool {
    line.speaker.is_none() && !line.kind.is_private()
}

/// The latest line of a wanted kind that has come since the latest news.
pub fn since_news<'a>(screen: &Screen<'a>, is_wanted: fn(LineKind) -> bool) -> Option<&'a Line> {
    let lines = screen.transcript.lines.iter().rev();
    lines.take_while(|line| !is_news(line)).find(|line| is_wanted(line.kind))
}

pub fn tap(screen: &Screen, seat: Seat) -> Option<Selection> {
    let (view, selection) = (screen.view, screen.selection);
    let picked = Selection { first: Seats::only(seat), option: 0, ..selection };
    let may_name = |verb: Verb| verb.needs_seat() && view.subjects(verb).contains(seat);
    let (is_living, is_move) = (view.history.alive().contains(seat), screen.wait == Wait::Move);
    let may_tap = match (view.phase, selection.topic) {
        (Phase::Reveal, _) => is_living && !screen.must_look() && screen.wait == Wait::Held,
        // Which seats can be tapped would tell the role, and who its allies are.
        (Phase::Night, _) if !screen.shows_secrets() => is_living && is_move,
        (Phase::Night, Some(Topic::Whisper(Plot::Cover | Plot::Loyalty))) => false,
        (Phase::Night, _) => screen.allows(Move::Target(seat)),
        (Phase::Discussion, Some(Topic::Say(verb))) => is_move && may_name(verb),
        (Phase::Discussion, _) => {
            is_move && verbs_of(screen.lesson()).iter().copied().any(may_name)
        }
        (Phase::Voting, _) => screen.allows(Move::Vote(seat)),
        (Phase::Morning | Phase::Results | Phase::Over, _) => false,
    };
    let is_second_tap = view.phase == Phase::Reveal && selection == picked;
    may_tap.then_some(if is_second_tap { Selection::NONE } else { picked })
}
