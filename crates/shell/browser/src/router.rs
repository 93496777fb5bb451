//! The page's address, and the Back button, which closes a dialog before it leaves a screen.
//!
//! The first dialog on a screen adds a spare entry to the browser's history, for Back to use up.
//! A dialog that is closed in another way leaves that entry behind, since taking it out can't be
//! done at once and would race with what the player does next. Back then goes on past it.

use std::cell::{Cell, RefCell};

use gloo_events::EventListener;
use js_sys::Math;
use leptos::prelude::*;
use shell_model::Address;
use wasm_bindgen::JsValue;
use web_sys::History;

use crate::input;
use crate::ui::Layer;

thread_local! {
    static ADDRESS: ArcRwSignal<Address> = ArcRwSignal::new(Address::parse(&fragment()));
    /// The fragment of the screen that is showing.
    static SHOWING: RefCell<String> = RefCell::new(fragment());
    /// The state of the history's current entry. A spare one has the negative of its screen's.
    static MARK: Cell<Option<f64>> = Cell::new(mark());
    /// What Back does, once no dialog is left to close, in place of leaving the address.
    static ON_BACK: Cell<Option<Callback<()>>> = const { Cell::new(None) };
}

/// The address as of the last navigation. Starting a match doesn't change it.
pub fn follow() -> Signal<Address> {
    SHOWING.with(|_| MARK.get());
    EventListener::new(&window(), "popstate", |_| on_entry_change()).forget();
    EventListener::new(&window(), "hashchange", |_| on_entry_change()).forget();
    ADDRESS.with(|address| address.clone().into())
}

fn on_entry_change() {
    let (left, entered) = (MARK.replace(mark()), mark());
    if left.is_some_and(|spare| spare < 0.0 && entered == Some(-spare)) {
        go_back_from_spare_entry();
    } else if SHOWING.replace(fragment()) != fragment() {
        navigated();
    }
}

fn go_back_from_spare_entry() {
    // Starting a match may have changed the address since the spare entry was added.
    rewrite(&SHOWING.with_borrow(String::clone));
    match (Layer::close_top(), ON_BACK.get()) {
        (None, None) => with_history(History::back),
        (None, Some(on_back)) => _ = on_back.try_run(()),
        (Some(0), None) => {}
        // Browsers skip an entry that was added with no gesture, so the spare one is used again.
        (Some(_), _) => with_history(History::forward),
    }
}

/// Gives Back something else to do than leave the address, or takes that away.
pub(crate) fn set_on_back(on_back: Option<Callback<()>>) {
    ON_BACK.set(on_back);
    if on_back.is_some() {
        catch_back();
    }
}

/// Makes the next Back close a dialog.
pub(crate) fn catch_back() {
    if MARK.get().is_none_or(|mark| mark > 0.0) {
        let mark = 1.0 + Math::random();
        with_history(|history| {
            history.replace_state(&mark.into(), "")?;
            history.push_state(&(-mark).into(), "")?;
            MARK.set(Some(-mark));
            Ok(())
        });
    }
}

fn navigated() {
    input::commit();
    ADDRESS.with(|address| address.set(SHOWING.with_borrow(|showing| Address::parse(showing))));
}

/// Shows the screen at `fragment` in place of this one, without adding to the history.
pub fn switch_to(fragment: &str) {
    rewrite(fragment);
    navigated();
}

/// Takes the parameters out of the address, so that a reload doesn't deal again.
pub(crate) fn settle(place: &str) {
    rewrite(&format!("#/{place}"));
}

fn rewrite(fragment: &str) {
    SHOWING.set(fragment.to_owned());
    let state = MARK.get().map_or(JsValue::NULL, JsValue::from);
    with_history(|history| history.replace_state_with_url(&state, "", Some(fragment)));
}

/// A sandboxed frame may refuse, and no match depends on it.
fn with_history(work: impl FnOnce(&History) -> Result<(), JsValue>) {
    _ = window().history().and_then(|history| work(&history));
}

fn mark() -> Option<f64> {
    window().history().and_then(|history| history.state()).ok()?.as_f64()
}

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// A link to share. An export may name its public address, for hosts that serve it from another.
pub fn absolute(fragment: &str) -> String {
    let canonical = document().query_selector("link[rel=canonical]").ok().flatten();
    let public = canonical.and_then(|link| link.get_attribute("href"));
    let here = public.or_else(|| window().location().href().ok()).unwrap_or_default();
    format!("{}{fragment}", here.split(['?', '#']).next().unwrap_or_default())
}
