//! The one button.

use leptos::prelude::*;

use super::Icon;

/// The classes of the button that a screen leads to.
pub const PRIMARY: &str = "button button--primary";
/// The classes of a button that is only words.
pub const QUIET: &str = "button button--quiet";

/// It stays focusable while it can't be used, so that the keyboard never loses its place.
#[component]
pub fn Button(
    #[prop(into, default = "button".into())] class: TextProp,
    /// The name of the art that goes before the label.
    #[prop(optional)]
    icon: Option<&'static str>,
    /// The name and tooltip of a button that shows no words.
    #[prop(optional, into)]
    name: MaybeProp<String>,
    #[prop(optional, into)] disabled: Signal<bool>,
    /// Makes it a toggle.
    #[prop(optional, into)]
    pressed: MaybeProp<bool>,
    #[prop(optional)] autofocus: bool,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=move || class.get()
            aria-label=move || name.get()
            title=move || name.get()
            aria-disabled=move || disabled.get().to_string()
            aria-pressed=move || pressed.get().map(|pressed| pressed.to_string())
            autofocus=autofocus
            on:click=move |_| {
                if disabled.try_get_untracked() == Some(false) {
                    on_press.try_run(());
                }
            }
        >
            {icon.map(|art| view! { <Icon art /> })}
            {children.map(|children| children())}
        </button>
    }
}

/// A round button in the shell's style that shows only an icon.
#[component]
pub fn IconButton(
    icon: &'static str,
    name: &'static str,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! { <Button class="button button--round" icon name=name.to_owned() on_press /> }
}
