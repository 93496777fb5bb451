//! How to play.

use midnight_table::{Role, STATEMENTS_A_DAY, Side};

use crate::cast;
use crate::prelude::*;

pub(crate) fn help() -> AnyView {
    let power = |role: Role| {
        view! {
            <li data-tint=role.id()>
                {cast::card(Some(role))}
                <p><b class="mt-tinted">{role.name()}</b> {role.description()}</p>
            </li>
        }
    };
    let day = format!(
        "Morning shows who died, and their role. Then the table talks, and you may speak up to \
         {STATEMENTS_A_DAY} times: accuse, defend, ask, claim a role or report an investigation. \
         You may lie, but a lie that comes out will cost you."
    );
    view! {
        <div class="mt-theme mt-help">
            {goals()}
            <h3>"By night"</h3>
            <ul class="mt-powers">{Vec::from(Role::ALL.map(power))}</ul>
            <h3>"By day"</h3>
            <p>{day}</p>
            <p>
                "Everyone alive then votes blind. The highest vote is out, and a tie eliminates \
                 nobody. The notebook keeps every claim and ballot, and your own marks."
            </p>
            <h3>"Keys"</h3>
            <p>"A digit picks that seat: 1 is you, and 0 is Seat 10. Enter confirms and Escape clears."</p>
        </div>
    }
}

/// How each side wins.
pub(super) fn goals() -> AnyView {
    let goal = |side: Side, how: &'static str| {
        view! {
            <li data-tint=side.id()>
                {cast::side_emblem(side)}
                <p><b>{format!("{} wins ", side.name())}</b> {how}</p>
            </li>
        }
    };
    view! {
        <ul class="mt-goals">
            {goal(Side::Town, "by eliminating all Mafia.")}
            {goal(Side::Mafia, "when it equals or outnumbers the remaining town.")}
        </ul>
    }
}
