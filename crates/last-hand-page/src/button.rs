//! A button in the game's style.

use crate::prelude::*;

/// It stays focusable while it can't be used.
pub(crate) struct Button {
    class: &'static str,
    content: AnyView,
    /// The name of a button that shows only an icon.
    name: Option<&'static str>,
    is_usable: Box<dyn Fn() -> bool + Send>,
}

impl Button {
    pub(super) fn new(content: impl IntoAny) -> Self {
        Self {
            class: "lh-button",
            content: content.into_any(),
            name: None,
            is_usable: Box::new(|| true),
        }
    }

    pub(super) fn bright(self) -> Self {
        Self { class: "lh-button is-bright", ..self }
    }

    pub(super) fn named(self, name: &'static str) -> Self {
        Self { name: Some(name), ..self }
    }

    pub(super) fn when(self, is_usable: impl Fn() -> bool + Send + 'static) -> Self {
        Self { is_usable: Box::new(is_usable), ..self }
    }

    pub(super) fn on_press(self, press: impl Fn() + 'static) -> AnyView {
        self.build(Box::new(press))
    }

    fn build(self, press: Box<dyn Fn()>) -> AnyView {
        let Self { class, content, name, is_usable } = self;
        view! {
            <button
                type="button"
                class=class
                aria-label=name
                title=name
                aria-disabled=move || (!is_usable()).to_string()
                on:click=move |_| press()
            >
                {content}
            </button>
        }
    }
}
