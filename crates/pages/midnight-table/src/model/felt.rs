//! What shows on the felt between the seats.

use game_core::Seat;
use mafia_table::display::{Feature, Reveal, Spoken, Tally, Thread, ThreadKind};
use midnight_table::{Line, LineKind, Mood, Move, Phase, Role, Speech, Statement};

use super::draft::{Draft, draft};
use super::panels::voices;
use super::screen::{Screen, fallen, open_vote, since_news, sleeps, speech};

pub fn feature(screen: &Screen) -> Feature {
    let (view, round) = (screen.view, screen.view.history.round());
    if let Some(draft) = draft(screen) {
        return Feature::Speaker(rehearsal(screen, draft));
    }
    if let Some(seat) = fallen(screen) {
        return Feature::Unmasking(reveal(screen, seat));
    }
    let latest = |is_wanted| since_news(screen, is_wanted).and_then(|line| spoken(screen, line));
    match view.phase {
        Phase::Reveal => {
            screen.selection.seat().map_or(Feature::Dealt, |it| introduced(screen, it))
        }
        Phase::Night => {
            match latest(|it| it == LineKind::Whisper).filter(|_| screen.shows_secrets()) {
                Some(whisper) => Feature::Speaker(whisper),
                None if sleeps(view) || !screen.shows_secrets() => {
                    Feature::caption(format!("Night {round}"), "The town sleeps.")
                }
                None => Feature::caption(format!("Night {round}"), "The town sleeps. You do not."),
            }
        }
        Phase::Morning => Feature::caption("Nobody died", "The Doctor got there first."),
        Phase::Discussion => match latest(|kind| kind.speech().is_some()) {
            Some(spoken) => Feature::Speaker(spoken),
            None => Feature::caption(format!("Day {round}"), "Someone here is lying."),
        },
        Phase::Voting if screen.count().is_some() => Feature::Ballots { title: "The vote" },
        Phase::Voting if view.history.today().is_empty() => {
            Feature::caption("The vote", "Every ballot is cast blind.")
        }
        Phase::Voting => Feature::Digest(digest(screen)),
        Phase::Results => Feature::Ballots { title: "A tie" },
        Phase::Over => {
            let winner = view.winner.map_or("Nobody", |side| side.name());
            Feature::caption(format!("{winner} wins"), "Cards on the table.")
        }
    }
}

fn introduced(screen: &Screen, seat: Seat) -> Feature {
    let who = screen.viewer().roster[seat];
    let heading = format!("{} · {}", screen.name(seat), who.tagline());
    Feature::Speaker(Spoken::new(seat, heading, who.introduction()))
}

fn spoken(screen: &Screen, line: &Line) -> Option<Spoken> {
    let (who, is_private) = (line.speaker?, line.kind.is_private());
    let heading =
        format!("{} · {}", screen.name(who), if is_private { "Whispers" } else { &line.gist });
    let plain = Spoken { is_private, ..Spoken::new(who, heading, line.to_string()) };
    Some(with_face(screen, plain, line.kind.speech().map(|speech| speech.statement)))
}

/// The player, about to speak.
fn rehearsal(screen: &Screen, draft: Draft) -> Spoken {
    let statement = if let Move::Say(statement) = draft.action { Some(statement) } else { None };
    let heading = if statement.is_some() { "You will say" } else { "You will whisper" };
    let plain = Spoken::new(screen.view.seat, heading, draft.sentence);
    with_face(screen, Spoken { is_private: true, ..plain }, statement)
}

/// With the face that goes with `statement`, turned toward the seat that it attacks.
fn with_face(screen: &Screen, spoken: Spoken, statement: Option<Statement>) -> Spoken {
    let (history, speaker) = (&screen.view.history, spoken.who);
    let speech = statement.map(|statement| Speech { day: history.round(), speaker, statement });
    let mood = speech.map_or(Mood::Talking, |_| history.mood(speaker, speech));
    Spoken { mood, toward: statement.and_then(Statement::attacked), ..spoken }
}

fn reveal(screen: &Screen, who: Seat) -> Reveal {
    let role = screen.view.history.fate(who).map(|fate| fate.role);
    let eyebrow = match open_vote(screen) {
        Some(_) => format!("Voted out, {}", ballots(screen).score()),
        None => "Killed in the night".into(),
    };
    let lead = match role {
        None => "{T} {was}…",
        Some(Role::Mafia) => "{T} {was}",
        Some(Role::Detective | Role::Doctor) => "{T} {was} the",
        Some(Role::Townsperson) => "{T} {was} a",
    };
    let last_words = role.and(since_news(screen, |kind| kind == LineKind::LastWords));
    Reveal {
        who,
        eyebrow,
        lead: screen.about(who, lead),
        role: role.map(Into::into),
        last_words: last_words.map(Line::to_string),
    }
}

/// Every line while they fit on a phone. After that, each speaker's claim or else their last line.
fn digest(screen: &Screen) -> Vec<(Seat, String)> {
    const ROOM: usize = 8;
    let today = screen.view.history.today();
    let is_main = |index: usize| {
        let own = (0..today.len()).filter(|&other| today[other].speaker == today[index].speaker);
        own.max_by_key(|&other| today[other].statement.claimed().is_some()) == Some(index)
    };
    let kept = (0..today.len()).filter(|&index| today.len() <= ROOM || is_main(index));
    kept.map(|index| (today[index].speaker, today[index].gist(screen.viewer()))).collect()
}

pub fn ballots(screen: &Screen) -> Tally {
    open_vote(screen).map(|vote| Tally::new(&vote.ballots)).unwrap_or_default()
}

/// From each voter to their choice, or from each seat to the suspect that it has declared.
pub fn threads(screen: &Screen) -> Vec<Thread> {
    if fallen(screen).is_some() {
        return Vec::new();
    }
    let vouching = speech(screen).and_then(|Speech { speaker: from, statement, .. }| {
        let to = statement.defended().filter(|&seat| seat != from)?;
        Some(Thread { from, to, kind: ThreadKind::For })
    });
    [voices(screen).threads(), ballots(screen).threads(), vouching.into_iter().collect()].concat()
}
