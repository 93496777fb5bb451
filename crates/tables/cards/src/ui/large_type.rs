//! A browser's minimum font size enlarges text but no box around it, and CSS can't ask about it.

use std::sync::Once;

use leptos::prelude::*;

/// The layouts have room for their smallest text to grow to this many pixels.
const ROOM_FOR: i32 = 12;

/// Marks the page with `data-large-type` if small text comes out larger than the layouts allow.
pub(crate) fn measure() {
    static MEASURED: Once = Once::new();
    MEASURED.call_once(|| request_animation_frame(|| _ = probe()));
}

fn probe() -> Option<()> {
    let (root, probe) = (document().document_element()?, document().create_element("div").ok()?);
    probe.set_class_name("lh-probe");
    root.append_child(&probe).ok()?;
    let is_large = probe.client_height() > ROOM_FOR;
    probe.remove();
    root.toggle_attribute_with_force("data-large-type", is_large).ok().map(drop)
}
