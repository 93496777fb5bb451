//! Decorative art. A name is a path under a crate's `art`, without `.svg`.

use leptos::prelude::*;

/// An inline SVG, one em square, that takes the text's colour.
#[component]
pub fn Icon(#[prop(into)] art: TextProp) -> impl IntoView {
    view! { <span class="icon" aria-hidden="true" inner_html=move || crate::art::svg(&art.get())></span> }
}

#[component]
pub fn Picture(
    #[prop(into)] art: TextProp,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! { <img class=class src=move || crate::art::url(&art.get()) alt="" draggable="false" /> }
}
