//! Dialogs that hold focus.

use std::cell::Cell;

use leptos::context::{provide_context, use_context};
use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::html::Dialog;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{icon_button, notices};
use crate::markup::scoped;
use crate::prelude::*;
use crate::shell::{attention, input};

/// The page itself, or one of the dialogs stacked on it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Layer(u32);

thread_local! {
    static OPEN: ArcRwSignal<Vec<Layer>> = ArcRwSignal::default();
    static OPENED: Cell<u32> = const { Cell::new(0) };
}

impl Layer {
    /// The layer that the calling component is on.
    pub(crate) fn current() -> Self {
        use_context().unwrap_or_default()
    }

    /// Reactive.
    pub(crate) fn is_top(self) -> bool {
        OPEN.with(|open| open.read().last().copied().unwrap_or_default()) == self
    }

    /// A new top layer, which lasts as long as the calling component.
    fn push() -> Self {
        OPENED.set(OPENED.get() + 1);
        let layer = Self(OPENED.get());
        OPEN.with(|open| open.write().push(layer));
        on_cleanup(move || OPEN.with(|open| open.write().retain(|&other| other != layer)));
        layer
    }
}

/// A modal dialog, open for as long as it is mounted. The `dialog.modal` element fills the
/// viewport, centres a `div` of the given class, and scrolls if it must. Focus starts on the
/// element with `autofocus`, and returns afterwards to where it was.
#[derive(Default)]
pub(crate) struct Modal<'a> {
    pub(crate) label: &'a str,
    pub(crate) class: &'a str,
    /// Darkens the page behind.
    pub(crate) dim: bool,
    /// Called on Escape or a click outside. Without it, the dialog can't be dismissed.
    pub(crate) on_close: Option<Callback<()>>,
}

impl Modal<'_> {
    pub(crate) fn show(self, content: impl FnOnce() -> AnyView) -> AnyView {
        scoped(|| {
            provide_context(Layer::push());
            dialog(self, content())
        })
    }
}

fn dialog(Modal { label, class, dim, on_close }: Modal, content: AnyView) -> AnyView {
    let node = NodeRef::<Dialog>::new();
    let open = move || {
        if let Some(dialog) = node.try_get().flatten().filter(|dialog| dialog.is_connected()) {
            dialog.show_modal().expect("a dialog on the page can be shown");
        }
    };
    input::commit();
    effect(open);
    on_cleanup(move || {
        input::commit();
        // Closing, unlike removal, hands the focus back.
        if let Some(dialog) = node.try_get_untracked().flatten() {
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
            class=if dim { "modal modal--dim" } else { "modal" }
            aria-label=label
            on:keydown=on_key
            on:click=on_click
            on:close=on_closed
        >
            <div class=class>{content}</div>
            {notices()}
        </dialog>
    }
}

/// Left alone, Tab leaves a dialog's last control for the browser's own bars.
fn wrap_focus(event: &KeyboardEvent) {
    const STOPS: &str = "a[href], button:enabled, input:enabled:not([type=radio]), input:checked, \
                         select, summary, [tabindex='0']";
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
pub(crate) fn sheet(
    title: &str,
    class: &str,
    close: Callback<()>,
    body: impl FnOnce() -> AnyView,
) -> AnyView {
    attention::cover();
    let modal =
        Modal { label: title, class: &format!("sheet {class}"), dim: true, on_close: Some(close) };
    modal.show(|| (sheet_head(title, close), body()).into_any())
}

fn sheet_head(title: &str, close: Callback<()>) -> AnyView {
    view! {
        <div class="sheet__head">
            <h2>{title}</h2>
            {icon_button("close", "Close", move || close.run(()))}
        </div>
    }
}
