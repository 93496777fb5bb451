//! The lobby: a door to each game and to the story, today's dailies, and the record of play.

mod file_picker;
mod record_of_play;
mod restore;
mod reviewing;
mod set_aside;
pub(crate) mod still;
mod today;
mod ways;

use leptos::portal::Portal;
use leptos::prelude::*;
use leptos::task::spawn_local;
use shell::storage::{self, Keep};
use shell::ui::{Button, Notice, QUIET, SettingsPanel, fresh, not_loaded};
use shell_model::Bookmark;

use self::record_of_play::RecordOfPlay;
use self::restore::Restore;
use self::reviewing::Reviewing;
use self::set_aside::SetAsideList;
use self::today::Today;
use crate::backups;
use crate::modes::MODES;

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
    spawn_local(async {
        if backups::upgrade().await.is_err() {
            Notice::warning(not_loaded("Your record of play")).show();
        }
    });

    let lobby = still::show();
    Keep::Tab.with(Bookmark::clear);
    for mode in MODES {
        // The tab may have left an ending or a guided match by loading this page.
        Keep::Tab.with(|tab| tab.remove(mode.id));
        ways::follow(&lobby, mode);
    }
    let live_part = lobby.last_element_child().expect("the lobby ends with room for its live part");
    let show = move |panel: Option<Panel>| {
        panel.map(|panel| match panel {
            Panel::Settings => view! { <SettingsPanel on_close /> }.into_any(),
            Panel::Record => view! { <RecordOfPlay reviewing on_close /> }.into_any(),
        })
    };
    view! {
        <Portal mount=live_part>
            <Today />
            <Footer panel />
            <SetAsideList />
        </Portal>
        {fresh(move || panel.get(), show)}
        {reviewing.dialog()}
    }
}

#[component]
fn Footer(panel: RwSignal<Option<Panel>>) -> impl IntoView {
    // As in an app that has just been added to the Home Screen.
    let restore = move || {
        let is_due = panel.get().is_none() && storage::watch(|store| store.is_empty());
        is_due.then(|| view! { <Restore class=QUIET label="Restore a backup" /> })
    };
    view! {
        <footer>
            <Button class=QUIET icon="icons/trophy" on_press=move || panel.set(Some(Panel::Record))>
                "Record of play"
            </Button>
            <Button class=QUIET icon="icons/settings" on_press=move || panel.set(Some(Panel::Settings))>
                "Settings"
            </Button>
            {restore}
        </footer>
    }
}
