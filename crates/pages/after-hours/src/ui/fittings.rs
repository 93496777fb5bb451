//! What After Hours adds to the table: slips, a tally, the board and the open notebook.

use after_hours::{AfterHours, Fact};
use game_core::{Seat, Seats};
use leptos::prelude::*;
use mafia_table::kit::{Fittings, Hud, TallyRow, seating, voters};
use mafia_table::model::Notes;
use shell::Page;
use shell::ui::later;

use super::board::{board, dossier};
use super::chit::pin;
use super::notebook::grid;
use crate::model::desk::{Count, Desk, Slip};
use crate::model::{AfterHoursTable, argument};

pub(super) fn fittings<P: Page<Game = AfterHours, Notes = Notes>>() -> Fittings<P, AfterHoursTable>
{
    Fittings { class: "ah", draw }
}

fn draw<P: Page<Game = AfterHours, Notes = Notes>>(
    hud: Hud<P, AfterHoursTable>,
) -> (AnyView, AnyView) {
    let desk = Memo::new(move |_| hud.ask(Desk::on));
    let on_pick =
        Callback::new(move |fact| hud.pick(untrack(|| hud.ask(|it| argument::toggle(it, fact)))));
    let on_name = Callback::new(move |seat| hud.tap(seat));
    let on_slip = Callback::new(move |(seat, fact)| {
        untrack(|| hud.ask(|it| Desk::tap_slip(it, seat, fact)))
            .into_iter()
            .for_each(|it| hud.pick(it));
    });
    let on_stage = move || {
        let Desk { slips, may_pick, dossier: open, board: laid, count, .. } = desk.get();
        let open = open.map(|it| dossier(it, may_pick.then_some(on_pick)));
        view! {
            <div class="ah-slips" role="group" aria-label="Slips">
                {slips.into_iter().map(|it| slip(it, on_slip)).collect_view()}
            </div>
            {count.map(tally)}
            {open.or_else(|| laid.map(|it| board(it, on_pick, on_name)))}
        }
    };
    let book = move || {
        view! { <section class="ah-book" aria-label="Notebook">{grid(hud, desk, on_pick)}</section> }.into_any()
    };
    (later(move || on_stage.into_any()), later(book))
}

fn slip(
    Slip { seat, role, chit, badge, aside, is_named, is_chosen }: Slip,
    on_press: Callback<(Seat, Option<Fact>)>,
) -> AnyView {
    let (fact, number) = (chit.as_ref().map(|it| it.fact), chit.as_ref().and_then(|it| it.number));
    let glow = chit.as_ref().and_then(|it| it.glow());
    view! {
        <button
            type="button"
            class="ah-slip"
            class:named=is_named
            class:chosen=is_chosen
            style=format!("--seat:{}", seating().place(seat))
            data-glow=glow
            aria-pressed=number.is_some().to_string()
            on:click=move |_| _ = on_press.try_run((seat, fact))
        >
            <b>{seating().viewer.name(seat)}</b>" "
            <small>{chit.as_ref().map(|it| format!("night {}", it.day))}</small>" "
            <em data-tint=role.map(|it| it.tint.id())>{role.map(|it| it.name)}" "<mark>{badge}</mark></em>" "
            <span class:none=fact.is_none()>{chit.map_or(aside, |it| it.text)}</span>
            {pin(number)}
        </button>
    }
    .into_any()
}

fn tally(Count { rows, torn, majority }: Count) -> AnyView {
    let camp = |class: &'static str, name: &str, seats: Seats| {
        view! { <p class=class><b>{format!("{name} {}", seats.len())}</b>{voters(seats)}</p> }
    };
    let row = |(rank, TallyRow { seat, voters, is_leading })| {
        let class = [if is_leading { "leading" } else { "" }, "", "third"][rank];
        camp(class, seating().viewer.name(seat), voters)
    };
    view! {
        <section class="ah-tally plate" aria-label="Leanings">
            {rows.into_iter().enumerate().map(row).collect_view()}
            {(!torn.is_empty()).then(|| camp("torn", "Torn", torn))}
            <small>{majority}</small>
        </section>
    }
    .into_any()
}
