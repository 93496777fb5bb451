//! The small pieces, and the turns of phrase, that every step is made of.

use midnight_table::{Review, Role, name};
use table::{Seat, Seats};

use crate::cast;
use crate::prelude::*;

pub(super) fn block(class: &str, children: Vec<AnyView>) -> AnyView {
    styled(class, "", String::new(), children)
}

/// A block that takes its colour from the role or side named `tint`.
pub(super) fn styled(class: &str, tint: &str, style: String, children: Vec<AnyView>) -> AnyView {
    let (class, tint) = (class.to_owned(), tint.to_owned());
    view! { <div class=class data-tint=tint style=style>{children}</div> }
}

pub(super) fn text(class: &str, words: &str) -> AnyView {
    view! { <span class=class.to_owned()>{words.to_owned()}</span> }
}

/// Words for a screen reader alone.
pub(super) fn spoken(words: &str) -> AnyView {
    text("visually-hidden", words)
}

pub(super) fn heading(headline: &str, detail: &str) -> AnyView {
    view! {
        <h3>{headline.to_owned()}</h3>
        <p>{detail.to_owned()}</p>
    }
}

/// A seat's face, ringed in its role's colour and badged with its emblem.
pub(super) fn unmasked(review: &Review, seat: Seat) -> AnyView {
    let role = review.roles[seat];
    let children = vec![cast::face(seat), cast::emblem(role)];
    styled("mtr-badged", role.id(), String::new(), children)
}

/// A seat's face, name and role.
pub(super) fn person(review: &Review, seat: Seat) -> AnyView {
    let role = review.roles[seat];
    let words = vec![text("name", name(seat)), " ".into_any(), text("role", role.name())];
    let children = vec![unmasked(review, seat), block("words", words)];
    styled("mtr-person", role.id(), String::new(), children)
}

pub(super) fn holders(review: &Review, role: Role) -> Seats {
    review.roles.seats_where(|dealt| dealt == role)
}

/// "You, Avery and Drew"
pub(super) fn names(seats: Seats) -> String {
    let mut list = String::new();
    for (index, seat) in seats.iter().enumerate() {
        if index > 0 {
            list += if index + 1 == seats.len() { " and " } else { ", " };
        }
        list += name(seat);
    }
    list
}

/// The name as it stands inside a sentence.
pub(super) fn whom(seat: Seat) -> &'static str {
    if seat == Seat::PLAYER { "you" } else { name(seat) }
}

/// "You were the Doctor."
pub(super) fn was(seat: Seat, what: &str) -> String {
    format!("{} {} {what}.", name(seat), if seat == Seat::PLAYER { "were" } else { "was" })
}

/// "No lies", "1 lie", "3 lies"
pub(super) fn lies(count: usize) -> String {
    match count {
        0 => "No lies".to_owned(),
        1 => "1 lie".to_owned(),
        _ => format!("{count} lies"),
    }
}
