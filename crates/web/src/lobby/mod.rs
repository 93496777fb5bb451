//! The lobby: a door to each game, the record of play, and a way to open a saved match.

mod doors;
mod open_file;
pub(crate) mod pitches;
mod record_of_play;

use shell_model::{Profile, SetAside, StoredOptions};
use table::{Document, LoadError};

use crate::prelude::*;
use crate::shell::{Notice, Review, art, button, settings_panel, storage};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Panel {
    Settings,
    Record,
}

/// The match that is open for review, if any.
#[derive(Clone, Copy)]
struct Reviewing(RwSignal<Option<Review>>);

impl Reviewing {
    /// Opens the review of `document`, or tells the player why `name` can't be opened.
    fn open(self, name: &str, document: Result<Document, LoadError>, looks: &StoredOptions) {
        let review = document.and_then(|document| {
            let game = crate::game(document.game()).ok_or_else(|| document.unknown_game())?;
            (game.review)(&document, looks)
        });
        match review {
            Ok(review) => {
                Notice::dismiss_all();
                _ = self.0.try_set(Some(review));
            }
            Err(cause) => Notice::warning(format!("{name} can’t be opened: {cause}.")).show(),
        }
    }

    fn dialog(self) -> AnyView {
        let close = Callback::new(move |()| self.0.set(None));
        fresh(move || self.0.read().as_ref().map(|review| untrack(|| review(close))).into_any())
    }
}

pub(crate) fn lobby() -> AnyView {
    let panel = RwSignal::new(None);
    let close = Callback::new(move |()| panel.set(None));
    let reviewing = Reviewing(RwSignal::new(None));
    let stored = Trigger::new();
    storage::on_change_elsewhere(move || stored.notify());

    let doors = crate::GAMES.iter().map(|game| doors::door(game, stored)).collect_view();
    let open_panel = move || match panel.get() {
        Some(Panel::Settings) => settings_panel(close),
        Some(Panel::Record) => {
            record_of_play::dialog(storage::with(Profile::load).history, reviewing, close)
        }
        None => ().into_any(),
    };
    view! {
        <main class="lobby">
            <header>
                <h1>{art::image("midnight-table/emblems/moon", "lobby__moon")}"Nightcap"</h1>
                <p>"One small card room. Two tables. Take a seat."</p>
            </header>
            <div class="lobby__doors">{doors}</div>
            <footer>
                {button("shell-button--quiet", "trophy", "Record of play", move || panel.set(Some(Panel::Record)))}
                {open_file::picker(reviewing)}
                {button("shell-button--quiet", "settings", "Settings", move || panel.set(Some(Panel::Settings)))}
            </footer>
            {move || {
                stored.track();
                storage::with(|vault| vault.set_aside()).into_iter().map(|item| set_aside(item, stored)).collect_view()
            }}
        </main>
        {fresh(open_panel)}
        {reviewing.dialog()}
    }
}

fn set_aside(item: SetAside, stored: Trigger) -> AnyView {
    let (text, kept) = (storage::describe(&item), item.clone());
    let discard = move || {
        storage::with(|vault| vault.discard(&item));
        stored.notify();
    };
    view! {
        <section class="notice lobby__set-aside" aria-label="Set aside">
            <p>{text}</p>
            {button("", "download", "Download", move || storage::download(&kept))}
            {button("shell-button--quiet", "close", "Discard", discard)}
        </section>
    }
}
