//! A grid of seats against seats.

use game_core::{BySeat, Seat};
use leptos::prelude::*;
use midnight_table::Role;
use shell::ui::Icon;

use super::people::Badged;
use crate::model::review::{Cell, Grid};
use mafia_table::kit::{icons, seating};

#[component]
pub(super) fn SeatGrid(grid: Grid, roles: BySeat<Role>) -> impl IntoView {
    let header = move |scope: &'static str, who: Seat| {
        view! {
            <th scope=scope>
                <Badged who role=roles[who] />
                <span class="name">{seating().viewer.name(who)}</span>
                <span class="visually-hidden">", "{roles[who].name()}</span>
            </th>
        }
    };
    let cells = |cells: Vec<Cell>| cells.into_iter().map(cell).collect_view();
    let rows =
        grid.rows.into_iter().map(|(who, row)| view! { <tr>{header("row", who)}{cells(row)}</tr> });
    view! {
        <table class="mtr-grid" aria-label=grid.label>
            <tbody>
                <tr>
                    <th scope="col"><span class="visually-hidden">"Seat"</span></th>
                    {grid.columns.iter().map(|who| header("col", who)).collect_view()}
                </tr>
                {rows.collect_view()}
                <tr><th scope="row"><span class="name">{grid.footer.0}</span></th>{cells(grid.footer.1)}</tr>
            </tbody>
        </table>
    }
}

fn cell(cell: Cell) -> AnyView {
    match cell {
        Cell::Empty => view! { <td></td> }.into_any(),
        Cell::Ballot => view! {
            <td style="--heat:70"><Icon art=icons::TICK /><span class="visually-hidden">"Voted"</span></td>
        }
        .into_any(),
        Cell::Number { value, heat, shift } => {
            let shift = shift.map(|by| format!(" {}{}", if by > 0 { '+' } else { '−' }, by.abs()));
            let shift = shift.map(|shift| view! { <span class="shift">{shift}</span> });
            view! { <td style=format!("--heat:{heat}")>{value}{shift}</td> }.into_any()
        }
    }
}
