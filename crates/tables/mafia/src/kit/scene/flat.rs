//! The table in CSS alone, which shows until the canvas has a picture and whenever it has none.

use leptos::prelude::*;
use shell::art;

use super::cards::{ACES, BACK};

#[component]
pub(super) fn FlatTable() -> impl IntoView {
    let discs = ["base", "rail", "felt", "ticks", "ring"]
        .map(|disc| view! { <div class=format!("mt-disc mt-flat-{disc}") /> });
    let cards = [(ACES, 0, -2), (ACES, 3, 2), (ACES, 1, -1), (ACES, 2, 1), (BACK, 0, 0)].map(
        |(sheet, face, turn)| {
            let style = format!("--sheet:url(\"{}\");--face:{face};--turn:{turn}", art::url(sheet));
            view! { <div class="mt-flat-card" style=style /> }
        },
    );
    view! { <div class="mt-flat">{discs}{cards}</div> }
}
