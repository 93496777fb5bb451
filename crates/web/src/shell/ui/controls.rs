//! Buttons in the shell's style.

use crate::prelude::*;
use crate::shell::art;

/// `class` is added to `shell-button`, and `icon` names a file in `art/icons`.
pub(crate) fn button(
    class: &str,
    icon: &str,
    label: impl Into<String>,
    press: impl Fn() + 'static,
) -> AnyView {
    boxed_button(class, icon, Some(label.into()), None, Box::new(press))
}

/// A round button whose label is for assistive technology and the tooltip.
pub(crate) fn icon_button(icon: &str, label: &'static str, press: impl Fn() + 'static) -> AnyView {
    boxed_button("shell-button--round", icon, None, Some(label), Box::new(press))
}

fn boxed_button(
    class: &str,
    icon: &str,
    text: Option<String>,
    name: Option<&'static str>,
    press: Box<dyn Fn()>,
) -> AnyView {
    let class = format!("shell-button {class}");
    view! {
        <button type="button" class=class aria-label=name title=name on:click=move |_| press()>
            {art::icon(&format!("icons/{icon}"))}
            {text}
        </button>
    }
}

/// An id such as `expert` as a label.
pub(crate) fn capitalized(id: &str) -> String {
    let mut label = id.to_owned();
    if let Some(first) = label.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    label
}
