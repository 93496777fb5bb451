//! The table in CSS alone, which shows until the canvas has a picture and whenever it has none.

use super::cards::{ACES, BACK};
use crate::prelude::*;
use crate::shell::art;

pub(super) fn table() -> AnyView {
    let discs = ["base", "rail", "felt", "ticks", "ring"]
        .map(|disc| (format!("mt-disc mt-flat-{disc}"), String::new()));
    let cards = [(ACES, 0, -2), (ACES, 3, 2), (ACES, 1, -1), (ACES, 2, 1), (BACK, 0, 0)].map(
        |(sheet, face, turn)| {
            let style = format!("--sheet:url(\"{}\");--face:{face};--turn:{turn}", art::url(sheet));
            ("mt-flat-card".to_owned(), style)
        },
    );
    let part = |(class, style)| view! { <div class=class style=style /> };
    view! { <div class="mt-flat">{discs.into_iter().chain(cards).map(part).collect_view()}</div> }
}
