//! The score against each friend who has sent a challenge.

use leptos::prelude::*;
use shell::storage;
use shell_model::{Ledger, Score, called};

/// Reactive.
pub(super) fn friends() -> AnyView {
    let scores = storage::ledger(Ledger::scores);
    if scores.is_empty() {
        return ().into_any();
    }
    let row = |Score { name, won, lost, drawn }| {
        let figures = [won, lost, drawn].map(|figure| view! { <td>{figure}</td> });
        view! { <tr><th scope="row">{called(&name).to_owned()}</th>{figures}</tr> }
    };
    view! {
        <section class="friends">
            <h3>"Challenges"</h3>
            <table aria-label="Challenges">
                <tr><td></td>{["Won", "Lost", "Drawn"].map(|text| view! { <th scope="col">{text}</th> })}</tr>
                {scores.into_iter().map(row).collect_view()}
            </table>
        </section>
    }
    .into_any()
}
