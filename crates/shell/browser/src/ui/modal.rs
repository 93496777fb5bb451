//! Dialogs that hold focus.

use std::cell::Cell;

use leptos::context::Provider;
use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::html::Dialog;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{IconButton, Layer, Notices};
use crate::{attention, input, router};

thread_local! {
    /// How many dialogs are to open in the next frame.
    static OPENING: Cell<u32> = const { Cell::new(0) };
}

/// A modal dialog, open for as long as it is mounted. The `dialog.modal` element fills the
/// viewport, centres a `div` of the given class, and scrolls if it must. Focus starts on the
/// element with `autofocus`, and if it is dismissed returns to where it was.
#[component]
pub fn Modal(
    #[prop(into)] label: String,
    #[prop(into)] class: String,
    /// Darkens the page behind.
    #[prop(optional)]
    dim: bool,
    /// Called on Escape, on Back or on a click outside. Without it, the dialog can't be dismissed.
    #[prop(optional)]
    on_close: Option<Callback<()>>,
    children: Children,
) -> impl IntoView {
    let layer = Layer::push(on_close);
    if on_close.is_some() {
        router::catch_back();
    }
    let node = NodeRef::<Dialog>::new();
    let open = move || {
        if let Some(dialog) = node.try_get().flatten().filter(|dialog| dialog.is_connected()) {
            dialog.show_modal().expect("a dialog on the page can be shown");
        }
    };
    input::commit();
    // Opening lays out the whole page, so a dialog that comes with a new screen leaves that to the
    // next frame. The last to open lies on top, so any that follows it must wait too.
    if on_close.is_none() || OPENING.get() > 0 {
        OPENING.set(OPENING.get() + 1);
        request_animation_frame(move || {
            OPENING.set(OPENING.get() - 1);
            untrack(open);
        });
    } else {
        Effect::new(open);
    }
    on_cleanup(move || {
        input::commit();
        // Closing, unlike removal, hands the focus back. It also restyles the whole page, in vain
        // for a dialog that can't be dismissed and so leaves with its screen.
        if let Some(dialog) = on_close.and(node.try_get_untracked().flatten()) {
            dialog.close();
        }
    });

    let dismiss = move || on_close.and_then(|close| close.try_run(())).is_some();
    let on_key = move |event: KeyboardEvent| match &*event.key() {
        "Escape" => {
            event.prevent_default();
            dismiss();
        }
        "Tab" => wrap_focus(&event),
        _ => {}
    };
    let on_click = move |event: MouseEvent| {
        if event.target() == node.get_untracked().map(Into::into) {
            dismiss();
        }
    };
    // The system can close any dialog, as with Android's back gesture.
    let on_closed = move |_| {
        if !dismiss() {
            untrack(open);
        }
    };

    view! {
        <dialog
            node_ref=node
            role="dialog"
            class="modal"
            class=("modal--dim", dim)
            aria-label=label
            on:keydown=on_key
            on:click=on_click
            on:close=on_closed
        >
            <Provider value=layer>
                <div class=class>{children()}</div>
                <Notices />
            </Provider>
        </dialog>
    }
}

/// Left alone, Tab leaves a dialog's last control for the browser's own bars.
fn wrap_focus(event: &KeyboardEvent) {
    const STOPS: &str = "a[href], button:enabled, input:enabled:not([type=radio]), input:checked, \
                         select, summary, textarea, [tabindex='0']";
    let Ok(Some(dialog)) = event_target::<HtmlElement>(event).closest("dialog") else { return };
    let Ok(found) = dialog.query_selector_all(STOPS) else { return };
    let stops = (0..found.length()).filter_map(|index| found.get(index)?.dyn_into().ok());
    let mut stops: Vec<HtmlElement> =
        stops.filter(|stop: &HtmlElement| stop.offset_height() > 0).collect();
    if event.shift_key() {
        stops.reverse();
    }
    if let (Some(first), Some(last)) = (stops.first(), stops.last())
        && document().active_element().as_ref() == Some(last)
    {
        event.prevent_default();
        _ = first.focus();
    }
}

/// A dialog in the shell's style, with a title and a close button. The match waits behind it.
#[component]
pub fn Sheet(
    #[prop(into)] title: String,
    #[prop(optional, into)] class: String,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    attention::cover();
    view! {
        <Modal label=title.clone() class=format!("sheet {class}") dim=true on_close>
            <div class="sheet__head">
                <h2>{title}</h2>
                <IconButton icon="icons/close" name="Close" on_press=on_close />
            </div>
            {children()}
        </Modal>
    }
}
