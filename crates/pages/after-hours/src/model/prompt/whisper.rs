//! A Mafia player's whispers: a partner, a request, perhaps a seat, and "Whisper".

use after_hours::{LineKind, Move, Request};
use game_core::Seat;
use mafia_table::display::{LogEntry, Ways, icons};

use crate::model::screen::{Act, Answer, Prompt, Screen, Selection, Topic};

/// Each partner's latest word tonight.
pub(super) fn heard(screen: &Screen) -> Vec<LogEntry> {
    let tonight =
        || screen.transcript.lines.iter().rev().take_while(|line| line.kind == LineKind::Whisper);
    let latest = |partner| tonight().find(|line| line.speaker == Some(partner));
    let lines = screen.view.partners().iter().filter_map(latest);
    lines.map(|line| LogEntry::new(line, screen.viewer(), icons::MOON)).collect()
}

/// A button for each partner who will listen.
pub(super) fn partners(screen: &Screen) -> Vec<Answer> {
    let listens = |&partner: &Seat| !screen.view.requests(partner).is_empty();
    let button = |partner| {
        let next =
            Selection { topic: Some(Topic::Whisper(partner, None)), option: 0, ..screen.selection };
        Answer::new(format!("Tell {}", screen.name(partner)), Some(Act::Select(next)))
            .with_icon(icons::SPEECH)
    };
    screen.view.partners().iter().filter(listens).map(button).collect()
}

pub(super) fn prompt(screen: &Screen, partner: Seat, seat: Option<Seat>) -> Prompt {
    let requests = screen.view.requests(partner);
    let mut labels: Vec<_> = requests.iter().map(|&it| label(it)).collect();
    labels.dedup();
    labels.sort_by_key(|label| label != FRAME);
    let chosen = labels.get(screen.selection.option);
    let is_meant = |&request: &Request| {
        Some(&label(request)) == chosen && request_seat(request).is_none_or(|it| Some(it) == seat)
    };
    let request = requests.iter().copied().find(is_meant);
    let instruction = match (request, seat) {
        (Some(_), _) => "Whisper it. Only the Mafia hear.",
        (None, Some(_)) => "Not that seat. Tap another.",
        (None, None) => "Choose a request, and tap its seat.",
    };
    let main = Answer::new("Whisper", request.map(|it| Act::Play(Move::Whisper(partner, it))));
    let eyebrow = format!("Whispers · {} left", screen.view.whispers_left());
    let back = Selection { topic: None, option: 0, ..screen.selection };
    let rows = labels.into_iter().map(|label| (label, String::new())).collect();
    let title = format!("A word with {}", screen.name(partner));
    let mut prompt = Prompt::new(instruction, &eyebrow, &title, main.with_icon(icons::SPEECH));
    prompt.heading.face = Some(partner);
    Prompt {
        ways: Ways { label: "Request", rows, is_grid: true },
        sentence: request.map(|it| it.sentence(partner, screen.viewer())),
        other: Some(Answer::new("Never mind", Some(Act::Select(back)))),
        ..prompt
    }
}

const FRAME: &str = "Frame a seat";

fn label(request: Request) -> String {
    match request {
        Request::Frame(_) => FRAME.to_owned(),
        Request::Target(_) => "Go to a seat".to_owned(),
        Request::BackMe => "Back me".to_owned(),
        Request::CutLoose => "Cut me loose".to_owned(),
        Request::Claim(role) => format!("Claim {}", role.name()),
    }
}

fn request_seat(request: Request) -> Option<Seat> {
    match request {
        Request::Frame(seat) | Request::Target(seat) => Some(seat),
        Request::BackMe | Request::CutLoose | Request::Claim(_) => None,
    }
}
