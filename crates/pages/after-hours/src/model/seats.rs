//! The seat cards: each one's claim, its latest report, and how the room stands toward it.

use after_hours::{Evidence, Exit, History, LineKind, Report, Side, Slip, Statement};
use club::Viewer;
use game_core::{Seat, Seats};
use mafia_table::display::{Badge, Highlight, Hint, SeatFace, Tint, Token, icons};
use mafia_table::model::Showing;
use midnight_table::Mood;

use super::dossier::fate_words;
use super::felt;
use super::look::look;
use super::picker::{inspected, tap};
use super::screen::{Moment, Screen, moment};

/// What a small card's line has room for.
const LETTERS: usize = 13;

pub fn faces(screen: &Screen) -> Vec<SeatFace> {
    let (history, picked) = (&screen.view.history, screen.selection);
    let (named, quarrelling) = (named(screen), quarrelling(history));
    let (voices, ballots) = (felt::voices(screen).unwrap_or_default(), felt::ballots(screen));
    let speaker = felt::line(screen).and_then(|line| line.speaker);
    let face = |seat: Seat| {
        let is_ally = screen.shows_secrets() && screen.view.partners().contains(seat);
        let mut face = SeatFace {
            mood: mood(screen, seat, voices.leader().or(ballots.leader())),
            status: history.claim(seat).map_or("", |role| role.name()).to_owned(),
            hint: history
                .story(seat)
                .next_back()
                .map(|(_, told)| report_hint(told, screen.viewer()))
                .unwrap_or_default(),
            is_out: !history.present.contains(seat),
            is_enabled: tap(screen, seat).is_some(),
            is_picked: picked.has(seat),
            highlight: [
                (named.contains(seat), Highlight::Named),
                (speaker == Some(seat), Highlight::Speaking),
                (is_ally, Highlight::Ally),
            ]
            .into_iter()
            .find_map(|(applies, highlight)| applies.then_some(highlight)),
            badge: is_ally.then_some(Badge::ALLY),
            tokens: tokens(screen, seat, quarrelling.contains(seat)),
            votes: ballots.counter(seat, history.round),
            voices: voices.against(seat).len(),
            ..SeatFace::new(seat)
        };
        if let Some((_, roles)) = history.ending.filter(|_| is_unmasked(screen, seat)) {
            face.status = history
                .claim(seat)
                .filter(|&claim| claim != roles[seat])
                .map_or("Honest", |_| "Lied")
                .to_owned();
            face.hint = Hint::role(look(roles[seat]));
        }
        face
    };
    history.seats.iter().map(face).collect()
}

/// A small card falls back on initials where the names don't fit.
fn report_hint(report: Report, viewer: Viewer) -> Hint {
    let full = report.short(viewer);
    let short = (full.chars().count() > LETTERS).then(|| report.short(viewer.by_initials()));
    Hint { short, ..Hint::plain(full) }
}

/// The seats that the open story, or the report being heard, names.
fn named(screen: &Screen) -> Seats {
    match inspected(screen) {
        Some(seat) => screen
            .view
            .history
            .story(seat)
            .next_back()
            .map_or(Seats::NONE, |(_, told)| told.named()),
        None => felt::line(screen)
            .filter(|line| line.kind == LineKind::Report)
            .map_or(Seats::NONE, |line| line.about),
    }
}

fn quarrelling(history: &History) -> Seats {
    let clashing: Vec<_> = Evidence::new(history)
        .clashes()
        .iter()
        .flat_map(|clash| [clash.teller, clash.other])
        .collect();
    clashing.into_iter().chain(Slip::all(history).map(|(seat, ..)| seat)).collect()
}

/// At the end the cards turn in seat order.
fn is_unmasked(screen: &Screen, seat: Seat) -> bool {
    match screen.showing {
        Showing::Unmasking { seat: now, is_turned } => seat < now || (seat == now && is_turned),
        Showing::Nothing | Showing::Talk | Showing::Count(_) => true,
    }
}

fn mood(screen: &Screen, seat: Seat, leader: Option<Seat>) -> Mood {
    let history = &screen.view.history;
    let is_mafia = history
        .ending
        .is_some_and(|(_, roles)| roles[seat].side() == Side::Mafia && is_unmasked(screen, seat));
    let line = felt::line(screen);
    let is_accused = line.is_some_and(
        |line| matches!(line.kind, LineKind::Talk(Statement::Accuse(target, _)) if target == seat),
    );
    match line.filter(|line| line.speaker == Some(seat)) {
        _ if is_mafia || history.caught().contains(seat) => Mood::Unmasked,
        Some(line) => felt::mood_of(line),
        None if is_accused || leader == Some(seat) => Mood::Worried,
        None => Mood::Idle,
    }
}

fn tokens(screen: &Screen, seat: Seat, is_quarrelling: bool) -> Vec<Token> {
    let history = &screen.view.history;
    let token = |label: String, art: &str, tint| Token { label, art: art.to_owned(), tint };
    let fate = history.fate(seat).map(|fate| match fate.exit {
        Exit::Attacked => token(fate_words(fate), icons::MOON, Tint::Trusted),
        Exit::Shot => token(fate_words(fate), icons::SIGHT, Tint::Town),
        Exit::VotedOut => token(fate_words(fate), icons::CHIP, Tint::Town),
    });
    let claim =
        history.claim(seat).filter(|_| fate.is_none() && moment(screen) != Moment::Over).map(look);
    let claim = claim.map(Token::claim);
    let quarrel =
        is_quarrelling.then(|| token("Its story is disputed".into(), icons::ALARM, Tint::Suspect));
    [fate, claim, quarrel].into_iter().flatten().collect()
}
