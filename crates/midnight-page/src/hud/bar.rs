//! The status bar, and the tools that are always one tap away.

use midnight_table::{MidnightTable, Phase, Side};
use table::Game;

use super::Hud;
use super::prompt::Prompt;
use crate::prelude::*;
use crate::shell::{Host, art};
use crate::{MidnightPage, cast, widgets};

/// The phase's name for stylesheets, its name for the player, and its icon.
fn words(phase: Phase) -> (&'static str, &'static str, &'static str) {
    match phase {
        Phase::Reveal => ("role-reveal", "Role reveal", "card"),
        Phase::Night => ("night", "Night", "moon"),
        Phase::Morning => ("morning", "Morning", "sun"),
        Phase::Discussion => ("discussion", "Discussion", "speech"),
        Phase::Voting => ("voting", "Voting", "chip"),
        Phase::Results => ("results", "Results", "sun"),
        Phase::Over => ("game-over", "Game over", "card"),
    }
}

pub(super) fn phase_id(phase: Phase) -> &'static str {
    words(phase).0
}

pub(super) fn bar(hud: Hud, prompt: Memo<Prompt>) -> AnyView {
    let contents = move || {
        let view = hud.view();
        let (round, (_, name, icon)) = (view.history.round(), words(view.phase));
        let phase =
            if view.phase == Phase::Night { format!("{name} {round}") } else { name.into() };
        let count = |side: Side| {
            let living = view.history.living(side).to_string();
            view! { <li>{cast::side_emblem(side)} {side.name()} " " <b>{living}</b></li> }
        };
        view! {
            <h1 class="mt-brand">
                {art::image("midnight-table/emblems/moon", "mt-emblem")} {MidnightTable::TITLE}
            </h1>
            {widgets::pill(icon, phase, format!("Round {round}"))}
            <p class="mt-instruction">{prompt.read().instruction.clone()}</p>
            <ul class="mt-counts" aria-label="Alive">{count(Side::Town)} {count(Side::Mafia)}</ul>
        }
    };
    view! { <header class="mt-bar mt-glass">{contents}</header> }
}

pub(super) fn tools(host: Host<MidnightPage>, notebook_open: RwSignal<bool>) -> AnyView {
    let open_notebook = Box::new(move || notebook_open.set(true));
    view! {
        <div class="mt-tools">
            {widgets::tool("midnight-table/icons/notebook", "Notebook", open_notebook)}
            {widgets::tool("icons/help", "How to play", Box::new(move || host.open_help()))}
            {widgets::tool("icons/settings", "Settings", Box::new(move || host.open_settings()))}
            {widgets::tool("midnight-table/icons/menu", "Menu", Box::new(move || host.to_setup()))}
        </div>
    }
}
