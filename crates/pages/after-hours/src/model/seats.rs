//! The seat cards: each one's claim, its latest report, and how the room stands toward it.

use after_hours::{
    Evidence, Exit, Fate, HOST, History, LineKind, Names, Report, Side, Slip, Statement,
};
use game_core::{Seat, Seats};
use mafia_table::display::{Badge, Counter, Highlight, Hint, SeatFace, Tally, Tint, Token, icons};
use midnight_table::{Mood, name};

use super::{Scene, Screen, Showing, felt, look};

/// What a small card's line has room for.
const LETTERS: usize = 13;

pub fn faces(screen: &Screen) -> Vec<SeatFace> {
    let (history, picked) = (&screen.view.history, screen.selection);
    let (tally, named, quarrelling) = (felt::tally(screen), named(screen), quarrelling(history));
    let speaker = felt::line(screen).and_then(|line| line.speaker);
    let face = |seat: Seat| {
        let is_ally = screen.shows_secrets() && screen.view.partners().contains(seat);
        let mut face = SeatFace {
            mood: mood(screen, seat, &tally),
            status: history.claim(seat).map_or("", |role| role.name()).to_owned(),
            hint: history
                .story(seat)
                .next_back()
                .map(|(_, told)| Hint::plain(short(told, screen.is_small)))
                .unwrap_or_default(),
            is_out: !history.present.contains(seat),
            is_enabled: screen.tap(seat).is_some(),
            is_picked: (picked.first | picked.second).contains(seat),
            highlight: [
                (named.contains(seat), Highlight::Named),
                (speaker == Some(seat), Highlight::Speaking),
                (is_ally, Highlight::Ally),
            ]
            .into_iter()
            .find_map(|(applies, highlight)| applies.then_some(highlight)),
            badge: is_ally.then_some(Badge { text: "Mafia ally", tint: Tint::Mafia }),
            tokens: tokens(screen, seat, quarrelling.contains(seat)),
            ..SeatFace::new(seat, history.seats.len())
        };
        face.voices = tally.row(seat).map(|row| {
            let label = format!(
                "Against {}: {}",
                Names::TABLE.object(seat),
                Names::TABLE.subjects(row.voters, "and")
            );
            Counter {
                count: row.voters.len(),
                label,
                day: None,
                is_leading: row.is_leading,
                is_past: false,
            }
        });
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

/// A report as it fits on a card. A small one falls back on the initials, which all differ.
pub(super) fn short(report: Report, is_small: bool) -> String {
    let full = report.short(Names::TABLE);
    let initial = |seat| if seat == HOST { name(seat) } else { &name(seat)[..1] };
    if is_small && full.chars().count() > LETTERS {
        report.short(Names { name: initial, ..Names::TABLE })
    } else {
        full
    }
}

/// The seats that the open story, or the report being heard, names.
fn named(screen: &Screen) -> Seats {
    match screen.inspected() {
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
        Showing::Unmasking(now, is_turned) => seat < now || (seat == now && is_turned),
        Showing::Nothing | Showing::Count(..) => true,
    }
}

fn mood(screen: &Screen, seat: Seat, tally: &Tally) -> Mood {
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
        None if is_accused || tally.leader().is_some_and(|row| row.seat == seat) => Mood::Worried,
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
        history.claim(seat).filter(|_| fate.is_none() && screen.scene() != Scene::Over).map(look);
    let claim = claim.map(|role| token(format!("Claims {}", role.name), &role.emblem(), role.tint));
    let quarrel =
        is_quarrelling.then(|| token("Its story is disputed".into(), icons::ALARM, Tint::Suspect));
    [fate, claim, quarrel].into_iter().flatten().collect()
}

pub fn fate_words(Fate { round, exit }: Fate) -> String {
    match exit {
        Exit::Attacked => format!("Attacked on night {round}"),
        Exit::Shot => format!("Shot on night {round}"),
        Exit::VotedOut => format!("Voted out on day {round}"),
    }
}
