//! What the player sees in place of a frozen table.
//!
//! After a panic no Rust can be trusted to run, so the notice is plain DOM and its button calls
//! the browser directly.

use gloo_events::EventListener;
use js_sys::{Function, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ErrorEvent, Event, HtmlDialogElement, HtmlElement, console};

const NOTICE: &str = "<div class='sheet sheet--narrow'><h2>Something went wrong</h2>\
    <p>Nightcap has stopped. Every move is saved as it is made, so a reload comes back to your match.</p>\
    <button class='button button--primary' autofocus>Reload</button></div>";

pub fn install() {
    std::panic::set_hook(Box::new(|panic| {
        console::error_1(&panic.to_string().into());
        show();
    }));
    if let Some(window) = web_sys::window() {
        EventListener::new(&window, "error", on_error).forget();
    }
}

/// An exception that unwinds through Rust stops it as surely as a panic does. Scripts that a
/// browser injects fail under the page's own address, so only the release's files count.
fn on_error(event: &Event) {
    let Some(event) = event.dyn_ref::<ErrorEvent>() else { return };
    let stack = Reflect::get(&event.error(), &"stack".into()).ok().and_then(|it| it.as_string());
    let places = format!("{} {}", event.filename(), stack.unwrap_or_default());
    if event.error().is_object() && release_folder().is_some_and(|it| places.contains(&it)) {
        show();
    }
}

fn release_folder() -> Option<String> {
    let boot = web_sys::window()?.document()?.query_selector("script[data-offline]").ok()??;
    let address = Reflect::get(&boot, &"src".into()).ok()?.as_string()?;
    Some(address[..=address.rfind('/')?].to_owned())
}

pub(super) fn has_happened() -> bool {
    web_sys::window().and_then(|window| window.document()?.get_element_by_id("crash")).is_some()
}

fn show() -> Option<()> {
    let window = web_sys::window()?;
    let document = window.document()?;
    if has_happened() {
        return None;
    }
    let dialog: HtmlDialogElement = document.create_element("dialog").ok()?.unchecked_into();
    dialog.set_id("crash");
    dialog.set_class_name("modal modal--dim");
    dialog.set_attribute("aria-label", "Something went wrong").ok()?;
    dialog.set_inner_html(NOTICE);

    let location: JsValue = window.location().into();
    let reload: Function = Reflect::get(&location, &"reload".into()).ok()?.unchecked_into();
    let button: HtmlElement = dialog.query_selector("button").ok()??.unchecked_into();
    button.set_onclick(Some(reload.bind0(&location).unchecked_ref()));

    // Escape or a back gesture would leave only the frozen table.
    let show_again: Function = Reflect::get(&dialog, &"showModal".into()).ok()?.unchecked_into();
    dialog.set_onclose(Some(show_again.bind0(&dialog).unchecked_ref()));

    document.body()?.append_child(&dialog).ok()?;
    dialog.show_modal().ok()
}
