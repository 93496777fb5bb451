//! The notebook: its grid of seats by nights, and the sheet that holds it with the deck.

use after_hours::{AfterHours, Fact};
use club::Idea;
use game_core::Seat;
use leptos::prelude::*;
use mafia_table::kit::{Badge, FaceAt, Hud, feelings, icons, seating};
use mafia_table::model::Notes;
use shell::Page;
use shell::ui::{Icon, Sheet};

use super::chit::chit;
use super::help::Cards;
use crate::model::desk::Desk;
use crate::model::notebook::{self, Cell, Row, Verdict};
use crate::model::{AfterHoursTable, argument};

pub(super) fn notebook<P>(hud: Hud<P, AfterHoursTable>, on_close: Callback<()>) -> AnyView
where
    P: Page<Game = AfterHours, Notes = Notes>,
{
    let view = hud.session.view.get_untracked();
    let (disputes, deck) = (notebook::disputes(&view), view.history.deck);
    let desk = Memo::new(move |_| hud.ask(Desk::on));
    let on_pick = Callback::new(move |fact| {
        hud.pick(untrack(|| hud.ask(|it| argument::toggle(it, fact))));
        on_close.run(());
    });
    let dispute = |text| view! { <li><Icon art=icons::ALARM />{text}</li> };
    view! {
        <Sheet title="Notebook" class="ah-sheet" on_close>
            <div class="mt-theme ah-notebook">
                <div class="ah-book">{grid(hud, desk, on_pick)}</div>
                {(!disputes.is_empty()).then(|| view! {
                    <h3>"Stories that can’t all be true"</h3>
                    <ul class="ah-disputes">{disputes.into_iter().map(dispute).collect_view()}</ul>
                })}
                {untrack(|| hud.ask(feelings))}
                <div class="mt-help"><Cards deck /></div>
            </div>
        </Sheet>
    }
    .into_any()
}

/// A report is picked for an argument, and a name is tried as one of the Mafia.
pub(super) fn grid<P>(
    hud: Hud<P, AfterHoursTable>,
    desk: Memo<Desk>,
    on_pick: Callback<Fact>,
) -> AnyView
where
    P: Page<Game = AfterHours, Notes = Notes>,
{
    let (view, notes) = (hud.session.view, hud.session.notes);
    let trial = Memo::new(move |_| {
        let supposed = notes.read().supposed;
        (supposed, notebook::suppose(&view.read(), supposed))
    });
    let rows = Memo::new(move |_| desk.with(|it| (it.rows.clone(), it.may_pick)));
    let on_try = Callback::new(move |seat| {
        let seats = &mut notes.write().supposed;
        *seats = if seats.contains(seat) { seats.without(seat) } else { seats.with(seat) };
    });
    let on_try = untrack(|| hud.ask(|it| it.has_met(Idea::Supposing))).then_some(on_try);
    let draw = move || {
        let ((rows, may_pick), (supposed, Verdict { fits, headline, details, broken })) =
            (rows.get(), trial.get());
        let nights = rows.first().map_or(0, |row| row.cells.len());
        let row = |it: Row| {
            let is_supposed = supposed.contains(it.seat);
            row(it, is_supposed, &broken, may_pick.then_some(on_pick), on_try)
        };
        view! {
            <div class="ah-verdict note" class:idle=supposed.is_empty() hidden=on_try.is_none() role="status" data-fits=fits.map(|fits| fits.to_string())>
                <b>{headline}</b>" "<span>{details.join(" ")}</span>
            </div>
            <table>
                <thead>
                    <tr>
                        <th scope="col">"Notebook"</th>
                        {(1..=nights.max(1)).map(|night| view! { <th scope="col">"Night "{night}</th> }).collect_view()}
                    </tr>
                </thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        }
    };
    draw.into_any()
}

fn row(
    Row { seat, claim, is_out, is_guilty, claim_is_disputed, cells }: Row,
    is_supposed: bool,
    broken: &[(Seat, u32)],
    on_pick: Option<Callback<Fact>>,
    on_try: Option<Callback<Seat>>,
) -> AnyView {
    let cell = |Cell { chit: report, aside, is_disputed }| {
        let is_broken = report.as_ref().is_some_and(|it| broken.contains(&(seat, it.day)));
        let content = match report {
            Some(it) => {
                chit(it, if is_broken { "Broken".into() } else { aside }, is_disputed, on_pick)
            }
            None => view! { <small>{aside}</small> }.into_any(),
        };
        view! { <td class:broken=is_broken>{content}</td> }
    };
    view! {
        <tr class:out=is_out>
            <th scope="row">
                <button type="button" class="ah-suspect" title=on_try.map(|_| "Try as Mafia") disabled=on_try.is_none() aria-pressed=is_supposed.to_string() on:click=move |_| _ = on_try.map(|it| it.try_run(seat))>
                    <FaceAt seat />
                    <span>
                        <b>{seating().viewer.name(seat)}</b>" "
                        <mark>{is_guilty.then_some(Badge::GUILTY.text)}</mark>" "
                        <small class:ah-dispute=claim_is_disputed>{claim.map(|role| role.name)}</small>
                    </span>
                </button>
            </th>
            {cells.into_iter().map(cell).collect_view()}
        </tr>
    }
    .into_any()
}
