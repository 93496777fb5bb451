//! The seat cards: each one's claim and leaning, and how the room stands toward it.

use after_hours::{Evidence, Exit, History, LineKind, Role, Side, Slip, Statement};
use game_core::{Seat, Seats};
use mafia_table::display::{Badge, Highlight, Hint, SeatFace, Tint, Token, icons};
use mafia_table::model::Showing;
use midnight_table::Mood;

use super::argument;
use super::dossier::fate_words;
use super::felt;
use super::look::look;
use super::picker::{inspected, is_picked, may_tap};
use super::screen::{Screen, culprits};

pub fn faces(screen: &Screen) -> Vec<SeatFace> {
    let history = &screen.view.history;
    let (named, quarrelling) = (named(screen), quarrelling(history));
    let (voices, ballots) = (felt::voices(screen).unwrap_or_default(), felt::ballots(screen));
    let speaker = felt::line(screen).and_then(|line| line.speaker);
    let face = |seat: Seat| {
        let badge = badge(screen, seat);
        let mut face = SeatFace {
            mood: mood(screen, seat, voices.leader().or(ballots.leader())),
            status: history.claim(seat).map_or("", |role| role.name()).to_owned(),
            hint: Hint::plain(leaning(screen, seat).unwrap_or_default()),
            is_out: !history.present.contains(seat),
            is_enabled: may_tap(screen, seat),
            is_picked: is_picked(screen, seat),
            highlight: [
                (named.contains(seat), Highlight::Named),
                (speaker == Some(seat), Highlight::Speaking),
                (badge.is_some(), Highlight::Ally),
            ]
            .into_iter()
            .find_map(|(applies, highlight)| applies.then_some(highlight)),
            badge,
            feeling: screen.feeling(seat),
            tokens: tokens(screen, seat, quarrelling.contains(seat)),
            votes: ballots.counter(seat, history.round),
            voices: voices.against(seat).len(),
            ..SeatFace::new(seat)
        };
        if let Some(role) = unmasked_role(screen, seat) {
            face.status = history
                .claim(seat)
                .filter(|&claim| claim != role)
                .map_or("Honest", |_| "Lied")
                .to_owned();
            face.hint = Hint::role(look(role));
        }
        face
    };
    history.seats.iter().map(face).collect()
}

/// What the player knows of a seat's side.
pub(super) fn badge(screen: &Screen, seat: Seat) -> Option<Badge> {
    let is_ally = screen.shows_secrets() && screen.view.partners().contains(seat);
    is_ally.then_some(Badge::ALLY).or(culprits(screen).contains(seat).then_some(Badge::GUILTY))
}

/// "Leans to Finch", or of a seat that is torn, "Finch or Ellis?"
fn leaning(screen: &Screen, seat: Seat) -> Option<String> {
    let (history, viewer) =
        felt::voices(screen).map(|_| (&screen.view.history, screen.viewer()))?;
    let torn = history.torn(seat).map(|pair| club::capitalised(&viewer.objects(pair, "or")) + "?");
    torn.or_else(|| Some(viewer.about(seat).other(history.leaning(seat)?).fill("Lean{s} to {o}")))
}

/// The seats that the open story or the report being heard names, or that are worth supposing.
fn named(screen: &Screen) -> Seats {
    if let Some(side) = argument::draft(screen).supposing {
        return argument::worth_supposing(screen, side);
    }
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
pub(super) fn unmasked_role(screen: &Screen, seat: Seat) -> Option<Role> {
    let is_turned = match screen.showing {
        Showing::Unmasking { seat: now, is_turned } => seat < now || (seat == now && is_turned),
        Showing::Nothing | Showing::Talk | Showing::Count(_) => true,
    };
    screen.view.history.ending.filter(|_| is_turned).map(|(_, roles)| roles[seat])
}

fn mood(screen: &Screen, seat: Seat, leader: Option<Seat>) -> Mood {
    let history = &screen.view.history;
    let is_mafia = unmasked_role(screen, seat).is_some_and(|role| role.side() == Side::Mafia);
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
    let quarrel =
        is_quarrelling.then(|| token("Its story is disputed".into(), icons::ALARM, Tint::Suspect));
    [fate, quarrel].into_iter().flatten().collect()
}
