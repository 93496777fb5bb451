//! The notebook's grid.

use after_hours::AfterHours;
use game_core::{Seat, Seats};
use leptos::prelude::*;
use mafia_table::kit::{FaceAt, Hud, icons, seating};
use mafia_table::model::Notes;
use shell::Page;
use shell::ui::{Button, Icon, Sheet};

use super::help::Cards;
use crate::model::AfterHoursTable;
use crate::model::notebook::{self, Cell, Row, Verdict};

#[derive(Clone, Copy)]
struct Marks {
    notes: RwSignal<Notes>,
    /// The report that was tapped: its teller and day.
    opened: RwSignal<Option<(Seat, u32)>>,
    named: Memo<Seats>,
    verdict: Memo<Verdict>,
}

pub(super) fn notebook<P>(hud: Hud<P, AfterHoursTable>, on_close: Callback<()>) -> AnyView
where
    P: Page<Game = AfterHours, Notes = Notes>,
{
    let (view, notes) = (hud.session.view.get_untracked(), hud.session.notes);
    let (rows, disputes) = (notebook::rows(&view), notebook::disputes(&view));
    let (deck, nights) = (view.history.deck, view.history.days.len());
    let (seen, opened) = (StoredValue::new(view), RwSignal::new(None));
    let verdict = Memo::new(move |_| notebook::suppose(&seen.read_value(), notes.read().supposed));
    let named = Memo::new(move |_| {
        let report =
            opened.get().and_then(|(teller, day)| seen.read_value().history.report(teller, day));
        report.map(|report| report.named()).unwrap_or_default()
    });
    let marks = Marks { notes, opened, named, verdict };
    let shown = Memo::new(move |_| match opened.get() {
        Some((teller, day)) => notebook::reading(&seen.read_value(), teller, day),
        None => verdict.get(),
    });
    let dispute = |text| view! { <li><Icon art=icons::ALARM />{text}</li> };
    view! {
        <Sheet title="Notebook" class="ah-sheet" on_close>
            <div class="mt-theme ah-notebook">
                <div class="ah-verdict note" role="status" data-fits=move || shown.read().fits.map(|fits| fits.to_string())>
                    <b>{move || shown.read().headline.clone()}</b>" "
                    <span>{move || shown.read().details.join(" ")}</span>
                </div>
                <table>
                    <thead>
                        <tr>
                            <th scope="col">"Suppose"</th>
                            {(1..=nights).map(|night| view! { <th scope="col">"Night "{night}</th> }).collect_view()}
                        </tr>
                    </thead>
                    <tbody>{rows.into_iter().map(|it| row(it, marks)).collect_view()}</tbody>
                </table>
                {(!disputes.is_empty()).then(|| view! {
                    <h3>"Stories that can’t all be true"</h3>
                    <ul class="ah-disputes">{disputes.into_iter().map(dispute).collect_view()}</ul>
                })}
                <div class="mt-help"><Cards deck /></div>
            </div>
        </Sheet>
    }
    .into_any()
}

fn row(Row { seat, claim, is_out, claim_is_disputed, cells }: Row, marks: Marks) -> impl IntoView {
    let is_supposed = Signal::derive(move || marks.notes.read().supposed.contains(seat));
    let toggle = move || {
        marks.opened.set(None);
        marks.notes.update(|Notes { supposed: seats, .. }| {
            *seats = if seats.contains(seat) { seats.without(seat) } else { seats.with(seat) }
        });
    };
    view! {
        <tr class:out=is_out class:supposed=is_supposed class:named=move || marks.named.read().contains(seat)>
            <th scope="row">
                <Button class="ah-suspect" pressed=is_supposed on_press=toggle>
                    <FaceAt seat />
                    <span>
                        <b>{seating().viewer.name(seat)}</b>" "
                        <small class:ah-dispute=claim_is_disputed>{claim.map(|role| role.name)}</small>
                    </span>
                </Button>
            </th>
            {cells.into_iter().map(|it| cell(seat, it, marks)).collect_view()}
        </tr>
    }
}

fn cell(seat: Seat, Cell { day, report, aside, is_disputed }: Cell, marks: Marks) -> impl IntoView {
    let place = (seat, day);
    let is_broken = move || marks.verdict.read().broken.contains(&place);
    let is_open = Signal::derive(move || marks.opened.get() == Some(place));
    let sign = is_disputed.then(|| view! { <span class="ah-dispute" role="img" aria-label="Disputed"><Icon art=icons::ALARM /></span> });
    let content = match report {
        Some(text) => view! {
            <Button class="ah-cell" pressed=is_open on_press=move || marks.opened.set((!is_open.get_untracked()).then_some(place))>
                <span>{sign}{text}</span>" "
                <small>{move || if is_broken() { "Broken".to_owned() } else { aside.clone() }}</small>
            </Button>
        }
        .into_any(),
        None => view! { <p class="ah-cell">{sign}<small>{aside}</small></p> }.into_any(),
    };
    view! { <td class:broken=is_broken>{content}</td> }
}
