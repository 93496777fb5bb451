//! What each seat's card says.

use club::When;
use game_core::Seat;
use mafia_table::display::{Badge, Counter, Highlight, Hint, SeatFace, Tally, Tint, Token};
use midnight_table::{Mood, NightAction, Phase, Side, Whisper};

use super::panels::voices;
use super::screen::{Screen, fallen, open_vote, sleeps, speech, tap};

pub fn faces(screen: &Screen) -> Vec<SeatFace> {
    let voices = voices(screen);
    screen.view.history.seats().iter().map(|seat| face(screen, &voices, seat)).collect()
}

fn face(screen: &Screen, voices: &Tally, seat: Seat) -> SeatFace {
    let (view, history) = (screen.view, &screen.view.history);
    let fate = history.fate(seat);
    let role = view.roles[seat].filter(|_| fate.is_some() || view.phase == Phase::Over);
    let is_enabled = tap(screen, seat).is_some();
    let highlight = if fallen(screen) == Some(seat) {
        Some(Highlight::Fallen)
    } else if speech(screen).is_some_and(|speech| speech.speaker == seat) {
        Some(Highlight::Speaking)
    } else {
        is_known_ally(screen, seat).then_some(Highlight::Ally)
    };
    let out = fate.map(|fate| format!("Out · {}", When { time: fate.time, round: fate.round }));
    let plain = SeatFace::new(seat);
    SeatFace {
        mood: mood(screen, seat),
        status: out.unwrap_or(plain.status.clone()),
        hint: role
            .map_or_else(|| hint(screen, voices, seat, is_enabled), |it| Hint::role(it.into())),
        is_out: fate.is_some(),
        is_enabled,
        is_picked: screen.selection.has(seat),
        highlight,
        badge: badge(screen, seat, role.is_some()),
        tokens: if role.is_some() { Vec::new() } else { tokens(screen, seat) },
        feeling: screen.feeling(seat).filter(|_| fate.is_none()),
        votes: votes(screen, seat),
        voices: voices.against(seat).len(),
        ..plain
    }
}

fn is_known_ally(screen: &Screen, seat: Seat) -> bool {
    screen.shows_secrets() && screen.view.allies.contains(seat)
}

/// It follows public events alone.
fn mood(screen: &Screen, seat: Seat) -> Mood {
    let (view, history) = (screen.view, &screen.view.history);
    if view.phase == Phase::Over || history.fate(seat).is_some() {
        let is_mafia = view.roles[seat].is_some_and(|role| role.side() == Side::Mafia);
        return if is_mafia { Mood::Unmasked } else { Mood::Idle };
    }
    let Some(vote) = open_vote(screen) else { return history.mood(seat, speech(screen)) };
    let leader = Tally::new(&vote.ballots).leader();
    let revealed = vote.out.and_then(|out| history.fate(out)).map(|fate| fate.role.side());
    match revealed {
        _ if leader == Some(seat) => Mood::Worried,
        _ if leader.is_none() || vote.ballots[seat] != leader => Mood::Idle,
        None => Mood::Accusing,
        Some(Side::Mafia) => Mood::Talking,
        Some(Side::Town) => Mood::Worried,
    }
}

fn badge(screen: &Screen, seat: Seat, is_revealed: bool) -> Option<Badge> {
    if is_known_ally(screen, seat) {
        return Some(Badge::ALLY);
    }
    Some(match screen.view.findings[seat].filter(|_| screen.shows_secrets() && !is_revealed)? {
        Side::Mafia => Badge { text: "Mafia", tint: Tint::Mafia },
        Side::Town => Badge { text: "Not Mafia", tint: Tint::Trusted },
    })
}

/// The role that the seat claims, and the player's mark on it.
fn tokens(screen: &Screen, seat: Seat) -> Vec<Token> {
    let claim = screen.view.history.claim(seat).map(|claim| Token::claim(claim.role.into()));
    let mark = screen.notes.mark(seat).map(|mark| Token {
        label: format!("Marked {}", mark.id()),
        art: mark.icon().into(),
        tint: mark.tint(),
    });
    claim.into_iter().chain(mark).collect()
}

/// The count stays, with its day, until the next vote, but not at night.
fn votes(screen: &Screen, seat: Seat) -> Option<Counter> {
    let open = open_vote(screen);
    let past = screen.view.history.votes().last().copied();
    let vote = open.or(past).filter(|_| screen.view.phase != Phase::Night)?;
    let counter = Tally::new(&vote.ballots).counter(seat, vote.day)?;
    Some(Counter { is_past: open.is_none(), ..counter })
}

/// What a living seat is doing, or what tapping it would do.
fn hint(screen: &Screen, voices: &Tally, seat: Seat, may_tap: bool) -> Hint {
    if let Some(target) = open_vote(screen).and_then(|vote| vote.ballots[seat]) {
        return Hint::plain(screen.about(target, "Voted {t}"));
    }
    let is_picked = screen.selection.has(seat);
    Hint::plain(match screen.view.phase {
        Phase::Reveal if is_known_ally(screen, seat) => "On your side",
        Phase::Reveal if seat == screen.view.seat => "Your seat",
        Phase::Reveal => "Role hidden",
        Phase::Night if is_picked => "Your target",
        Phase::Night => return night_hint(screen, seat, may_tap),
        Phase::Discussion => match voices.rows.iter().find(|row| row.voters.contains(seat)) {
            Some(row) => {
                let tint = Some(if row.is_leading { Tint::Mafia } else { Tint::Town });
                return Hint {
                    verb: Some("Suspects"),
                    tint,
                    ..Hint::plain(screen.viewer().object(row.seat))
                };
            }
            None => "Undecided",
        },
        Phase::Voting if is_picked => "Your vote",
        Phase::Voting if may_tap => "Tap to vote",
        Phase::Voting => "Deciding",
        Phase::Morning | Phase::Results | Phase::Over => "Awake",
    })
}

fn night_hint(screen: &Screen, seat: Seat, may_tap: bool) -> Hint {
    if !screen.shows_secrets() {
        return Hint::plain("In the dark");
    }
    let proposals = screen.view.proposals();
    if let Some(&(partner, _)) = proposals.iter().find(|(_, it)| *it == Whisper::Attack(seat)) {
        return Hint {
            tint: Some(Tint::Mafia),
            ..Hint::plain(screen.about(partner, "{t’s} pick"))
        };
    }
    Hint::plain(match screen.view.role.night_action().filter(|_| may_tap) {
        Some(NightAction::Investigate) => "Tap to check",
        Some(NightAction::Protect) => "Tap to guard",
        Some(NightAction::Attack) => "Tap to target",
        None if is_known_ally(screen, seat) => "Hunting",
        None if seat == screen.view.seat && !sleeps(screen.view) => "Wide awake",
        None => "Asleep",
    })
}
