//! The lobby: a door to each game, the record of play, and a way to open a saved match.

mod doors;
mod open_file;
mod pitches;
mod record_of_play;
mod reviewing;
mod set_aside;

use leptos::prelude::*;
use shell::storage;
use shell::ui::{Button, Picture, SettingsPanel, fresh};

use self::doors::Door;
use self::open_file::OpenMatch;
use self::pitches::PITCHES;
use self::record_of_play::RecordOfPlay;
use self::reviewing::Reviewing;
use self::set_aside::SetAsideList;

const QUIET: &str = "shell-button shell-button--quiet";

#[derive(Clone, Copy)]
enum Panel {
    Settings,
    Record,
}

#[component]
pub(crate) fn Lobby() -> impl IntoView {
    let panel = RwSignal::new(None);
    let on_close = Callback::new(move |()| panel.set(None));
    let reviewing = Reviewing::new();
    let stored = Trigger::new();
    storage::on_change_elsewhere(move || stored.notify());

    let doors = PITCHES.iter().map(|pitch| view! { <Door pitch stored /> }).collect_view();
    let show = move |panel: Option<Panel>| {
        panel.map(|panel| match panel {
            Panel::Settings => view! { <SettingsPanel on_close /> }.into_any(),
            Panel::Record => view! { <RecordOfPlay stored reviewing on_close /> }.into_any(),
        })
    };
    view! {
        <main class="lobby">
            <header>
                <h1><Picture art="midnight-table/emblems/moon" class="lobby__moon" />"Nightcap"</h1>
                <p>"One small card room. Two tables. Take a seat."</p>
            </header>
            <div class="lobby__doors">{doors}</div>
            <footer>
                <Button class=QUIET icon="icons/trophy" on_press=move || panel.set(Some(Panel::Record))>
                    "Record of play"
                </Button>
                <OpenMatch reviewing />
                <Button class=QUIET icon="icons/settings" on_press=move || panel.set(Some(Panel::Settings))>
                    "Settings"
                </Button>
            </footer>
            <SetAsideList stored />
        </main>
        {fresh(move || panel.get(), show)}
        {reviewing.dialog()}
    }
}
