//! How to play.

use leptos::prelude::*;
use midnight_table::{Role, STATEMENTS_A_DAY, Verb};

use mafia_table::kit::{Card, Goals, RoleLook};

#[component]
pub(super) fn Help() -> impl IntoView {
    let power = |role: RoleLook| {
        view! {
            <li data-tint=role.tint.id()>
                <Card role=Some(role) />
                <p><b class="mt-tinted">{role.name}</b>{role.description}</p>
            </li>
        }
    };
    let verb = |verb: Verb| view! { <dt>{verb.label()}</dt><dd>{verb.explanation()}</dd> };
    view! {
        <div class="mt-theme mt-help">
            <Goals />
            <h3>"By night"</h3>
            <ul class="mt-powers">{Role::ALL.map(RoleLook::from).map(power)}</ul>
            <p>"Mafia partners may whisper first: about the target, a cover story, and whether to stand by each other."</p>
            <h3>"By day"</h3>
            <p>
                "Morning shows who died, and their role. Then the table talks, and you may speak up to "
                {STATEMENTS_A_DAY}
                " times. You may lie about roles, but a reason is always a true fact."
            </p>
            <dl>{Verb::ALL.map(verb)}</dl>
            <p>
                "Each card shows whom that seat says it suspects, and a round number how many suspect it. \
                 Everyone alive then votes blind, and may break their word. The highest vote is out, and a \
                 tie eliminates nobody. The notebook keeps every claim and ballot, and your own marks."
            </p>
            <h3>"Keys"</h3>
            <p>"A digit picks that seat: 1 is you, and 0 is Seat 10. Enter confirms. Escape clears, or skips a count."</p>
        </div>
    }
}
