//! Controls that both the setup screen and the table use.

use super::cast;
use crate::prelude::*;
use crate::shell::art;

/// A round button that shows only the icon at `art`.
pub(crate) fn tool(art: &str, label: &'static str, press: Box<dyn Fn()>) -> AnyView {
    view! {
        <button type="button" class="mt-tool" aria-label=label title=label on:click=move |_| press()>
            {art::icon(art)}
        </button>
    }
}

/// The phase pill.
pub(crate) fn pill(picture: &str, phase: String, aside: String) -> AnyView {
    view! { <p class="mt-pill">{cast::icon(picture)} <b>{phase}</b> " " <small>{aside}</small></p> }
}
