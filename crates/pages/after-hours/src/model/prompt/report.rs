//! The player's claim and reports: a lie to compose for the Mafia. Town's file themselves.

use after_hours::{Form, LineKind, Move, Power, Report, Role, Side, Warning};
use mafia_table::display::{Finding, Tint, Ways, icons};

use crate::model::look::look;
use crate::model::screen::{Act, Answer, Prompt, Screen};

/// The player's own news of last night.
pub(super) fn note(screen: &Screen) -> Option<Finding> {
    let lines = screen.transcript.lines.iter().rev();
    let mut today = lines.take_while(|line| line.kind != LineKind::Night);
    let text =
        today.find(|it| it.kind == LineKind::Note && screen.shows_secrets())?.headline.clone();
    Some(Finding { emblem: look(screen.view.hand.role), tint: Tint::Detective, text })
}

pub(super) fn claim(screen: &Screen) -> Prompt {
    let (hand, deck) = (screen.view.hand, screen.view.history.deck);
    let others = deck.roles(Side::Town).filter(|&role| role != hand.card);
    let roles: Vec<_> = [hand.card].into_iter().chain(others).collect();
    let role = roles.get(screen.selection.option).copied().unwrap_or(hand.card);
    let main = Answer::new(format!("Claim {}", role.name()), Some(Act::Play(Move::Claim(role))))
        .with_icon(icons::CARD);
    let prompt = Prompt::new(
        "Every seat claims a role, for good.",
        "Morning",
        "Show the table a card",
        main,
    );
    let is_shared = |role| deck.count(role) > 1;
    let holder = |role: Role| {
        hand.covers.seats_where(|cover| cover == Some(role)).without(screen.view.seat).first()
    };
    let row = |&role: &Role| {
        (role.name().to_owned(), if role == hand.card { "Your cover" } else { "" }.to_owned())
    };
    let warning = match holder(role) {
        _ if role == hand.card || is_shared(role) => None,
        Some(partner) => {
            Some(format!("{} will claim it too, as their cover.", screen.name(partner)))
        }
        None => Some("A Town seat may hold it, and then one of you is a proven liar.".to_owned()),
    };
    let ways =
        Ways { label: "Role to claim", rows: roles.iter().map(row).collect(), is_grid: true };
    Prompt { ways, warning, ..prompt.with_detail(role.description()) }
}

pub(super) fn prompt(screen: &Screen) -> Prompt {
    let (view, history) = (screen.view, &screen.view.history);
    let file = |report: Option<Report>| {
        Answer::new("File report", report.map(|it| Act::Play(Move::File(it))))
            .with_icon(icons::NOTEBOOK)
    };
    let sentence = |report: Report| report.sentence(view.seat, screen.viewer());
    let Some(form) = Form::owed(history, view.seat).filter(|_| view.is_mafia()) else {
        let prompt = Prompt::new(
            "Tell the table what you learned.",
            "Your report",
            "The table turns to you",
            file(view.finding),
        );
        return Prompt { sentence: view.finding.map(sentence), ..prompt };
    };

    let told = stories(screen, form);
    let is_composing = told.is_empty();
    let reports: Vec<_> = told
        .into_iter()
        .map(Some)
        .chain(is_composing.then_some(None))
        .chain(form.excuses().into_iter().map(Some))
        .collect();
    let report = reports.get(screen.selection.option).copied().flatten();
    let row = |report: &Option<Report>| {
        (report.map_or("Name seats".to_owned(), |it| label(screen, it, form)), String::new())
    };
    let claim = history.claim(view.seat).map_or("", Role::name);
    let prompt = Prompt::new(
        instruction(screen, form, is_composing),
        "Your report",
        &format!("Report as {claim}"),
        file(report),
    );
    Prompt {
        finding: note(screen),
        ways: Ways {
            label: "What you report",
            rows: reports.iter().map(row).collect(),
            is_grid: true,
        },
        sentence: report.map(sentence),
        warning: report
            .and_then(|it| Warning::find(history, view.seat, it))
            .map(|it| it.sentence(view.seat, history, screen.viewer())),
        other: form.fixed_subjects().map_or_else(|| Answer::clear(screen, "Clear"), |_| None),
        ..prompt
    }
}

/// The reports that are about the seats picked.
fn stories(screen: &Screen, form: Form) -> Vec<Report> {
    let about = form.fixed_subjects().unwrap_or(screen.selection.first);
    let mut reports = form.results(about);
    reports.retain(|report| report.named() - about == screen.selection.second);
    reports
}

/// A report's result alone, since its seats are lit on the table.
fn label(screen: &Screen, report: Report, form: Form) -> String {
    match report {
        Report::Checked { reads: side, .. } | Report::Examined { side, .. } => {
            side.name().to_owned()
        }
        Report::Compared { same, .. } => if same { "The same" } else { "Different" }.to_owned(),
        Report::Counted { mafia, .. } => format!("{mafia} of {}", form.count),
        Report::Shot { hit, .. } => if hit { "Hit" } else { "Missed" }.to_owned(),
        Report::Guarded { .. } | Report::Witnessed { .. } | Report::Vouched { .. } => {
            report.short(screen.view.seat, screen.viewer())
        }
        Report::Watched { .. } | Report::Followed { .. } | Report::Waited | Report::Blocked => {
            report.short(screen.view.seat, screen.viewer())
        }
    }
}

fn instruction(screen: &Screen, form: Form, is_composing: bool) -> &'static str {
    match (form.power, form.count.saturating_sub(screen.selection.first.len())) {
        (Power::Watch, _) if !is_composing => "Tap any visitors that you “saw”.",
        (Power::Follow, _) if !is_composing => "Tap where they “went”, if anywhere.",
        _ if !is_composing => "Choose what you “found”, and file it.",
        (Power::Watch, _) => "Tap the seat that you “watched”.",
        (Power::Follow, _) => "Tap the seat that you “followed”.",
        (_, 3) => "Tap three seats to name.",
        (_, 2) => "Tap two seats to name.",
        _ => "Tap a seat to name.",
    }
}
