//! What shows on the felt between the seats.

use game_core::{BySeat, Seat};
use midnight_table::{
    Line, LineKind, Mood, Move, Phase, Speech, Statement, introduction, name, tagline,
};

use super::display::{Reveal, Spoken, Spot, Tally, Thread, ThreadKind};
use super::draft::{Draft, draft};
use super::pauses::sleeps;
use super::seats::is_sole_leader;
use super::{Screen, Showing, about};

#[derive(Clone, Debug, PartialEq)]
pub enum Feature {
    /// The player's card.
    Dealt,
    Caption {
        title: String,
        aside: &'static str,
    },
    Speaker(Spoken),
    /// Today's talk in short: each speaker, and what they did.
    Digest(Vec<(Seat, String)>),
    /// The ballots, which [`ballots`] counts.
    Ballots {
        title: &'static str,
    },
    Unmasking(Reveal),
}

pub fn feature(screen: &Screen) -> Feature {
    let (view, round) = (screen.view, screen.view.history.round());
    if let Some(draft) = draft(screen) {
        return Feature::Speaker(rehearsal(screen, draft));
    }
    if let Some(seat) = screen.fallen() {
        return Feature::Unmasking(reveal(screen, seat));
    }
    let caption = |title: String, aside| Feature::Caption { title, aside };
    let latest = |kind| screen.story.since_news(kind).pop().and_then(|line| spoken(screen, line));
    match view.phase {
        Phase::Reveal => screen.selection.seat.map_or(Feature::Dealt, introduced),
        Phase::Night => match latest(LineKind::Whisper).filter(|_| screen.shows_secrets()) {
            Some(whisper) => Feature::Speaker(whisper),
            None if sleeps(view) || !screen.shows_secrets() => {
                caption(format!("Night {round}"), "The town sleeps.")
            }
            None => caption(format!("Night {round}"), "The town sleeps. You do not."),
        },
        Phase::Morning => caption("Nobody died".into(), "The Doctor got there first."),
        Phase::Discussion => latest(LineKind::Talk).map_or_else(
            || caption(format!("Day {round}"), "Someone here is lying."),
            Feature::Speaker,
        ),
        Phase::Voting if matches!(screen.showing, Showing::Count(_)) => {
            Feature::Ballots { title: "The vote" }
        }
        Phase::Voting if view.history.today().is_empty() => {
            caption("The vote".into(), "Every ballot is cast blind.")
        }
        Phase::Voting => Feature::Digest(digest(screen)),
        Phase::Results => Feature::Ballots { title: "A tie" },
        Phase::Over => {
            let winner = view.winner.map_or("Nobody", |side| side.name());
            caption(format!("{winner} wins"), "Cards on the table.")
        }
    }
}

/// The statement that is in the bubble.
pub(super) fn speech(screen: &Screen) -> Option<Speech> {
    let is_listening = screen.view.phase == Phase::Discussion && screen.selection.topic.is_none();
    screen.view.history.today().last().copied().filter(|_| is_listening)
}

fn introduced(who: Seat) -> Feature {
    Feature::Speaker(Spoken {
        who,
        mood: Mood::Talking,
        heading: format!("{} · {}", name(who), tagline(who)),
        words: introduction(who).into(),
        faces_left: false,
        is_private: false,
    })
}

fn spoken(screen: &Screen, line: &Line) -> Option<Spoken> {
    let who = line.speaker?;
    let is_private = line.kind.is_private();
    let heading = format!("{} · {}", name(who), if is_private { "Whispers" } else { &line.gist });
    let plain = in_words(screen, who, line.speech.map(|speech| speech.statement));
    Some(Spoken { heading, words: line.text.clone(), is_private, ..plain })
}

/// The player, about to speak.
fn rehearsal(screen: &Screen, draft: Draft) -> Spoken {
    let statement = if let Move::Say(statement) = draft.action { Some(statement) } else { None };
    let heading = if statement.is_some() { "You will say" } else { "You will whisper" }.into();
    let plain = in_words(screen, Seat::PLAYER, statement);
    Spoken { heading, words: draft.sentence, is_private: true, ..plain }
}

/// A speaker with the face that goes with `statement`, turned toward the seat that it attacks.
fn in_words(screen: &Screen, who: Seat, statement: Option<Statement>) -> Spoken {
    let history = &screen.view.history;
    let speech =
        statement.map(|statement| Speech { day: history.round(), speaker: who, statement });
    let spot = |seat| Spot::of(seat, history.players());
    let attacked = statement.and_then(Statement::attacked);
    Spoken {
        who,
        mood: speech.map_or(Mood::Talking, |_| history.mood(who, speech)),
        heading: String::new(),
        words: String::new(),
        faces_left: attacked.is_some_and(|seat| spot(seat).is_left_of(spot(Seat::PLAYER))),
        is_private: false,
    }
}

fn reveal(screen: &Screen, who: Seat) -> Reveal {
    let role = screen.view.history.fate(who).map(|fate| fate.role);
    let eyebrow = screen.open_vote().map_or("Killed in the night".into(), |vote| {
        format!("Voted out, {}", score(&Tally::new(&vote.ballots)))
    });
    let article = role.and_then(|role| role.with_article().strip_suffix(role.name()));
    let last_words = screen.story.since_news(LineKind::LastWords).pop().filter(|_| role.is_some());
    Reveal {
        who,
        eyebrow,
        lead: about(who, "{T} {was}")
            + &article.map_or("…".into(), |article| format!(" {article}")),
        role: role.map(Into::into),
        last_words: last_words.map(|line| line.text.clone()),
    }
}

/// The two highest counts: "5 to 2".
pub(super) fn score(tally: &Tally) -> String {
    let [first, second] = [0, 1].map(|rank| tally.rows.get(rank).map_or(0, |row| row.voters.len()));
    format!("{first} to {second}")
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
    kept.map(|index| (today[index].speaker, today[index].gist())).collect()
}

pub fn ballots(screen: &Screen) -> Tally {
    let none = BySeat::filled(screen.view.history.players(), None);
    Tally::new(&screen.open_vote().map_or(none, |vote| vote.ballots))
}

/// From each voter to their choice, or from each seat to the suspect that it has declared.
pub fn threads(screen: &Screen) -> Vec<Thread> {
    let kind = |is_leading| if is_leading { ThreadKind::Leading } else { ThreadKind::Against };
    if screen.is_debating() {
        let leanings = screen.view.history.leanings();
        let declared = screen.view.history.alive().iter().filter_map(|seat| {
            let suspect = leanings.of(seat)?;
            Some(Thread::new(seat, suspect, kind(is_sole_leader(&leanings, suspect))))
        });
        let vouching = speech(screen).and_then(|Speech { speaker, statement, .. }| {
            let friend = statement.defended().filter(|&seat| seat != speaker)?;
            Some(Thread::new(speaker, friend, ThreadKind::For))
        });
        return declared.chain(vouching).collect();
    }
    let rows = ballots(screen).rows.into_iter().filter(|_| screen.fallen().is_none());
    rows.flat_map(|row| {
        row.voters.iter().map(move |it| Thread::new(it, row.seat, kind(row.is_leading)))
    })
    .collect()
}
