//! A thin layer over Leptos that funnels all views and effects through a few types.
//!
//! Leptos still tracks signals and patches the DOM, but its code is linked once and not once for
//! each use.

mod attribute;
mod builder;
mod child;
mod fixed;
mod reactive;

pub use builder::Builder;
pub use child::{CollectView, IntoAny};
pub use reactive::{Newest, effect, fresh, growing, on_change};

/// A class list: `base`, and each modifier that holds.
pub fn classes(base: &str, modifiers: &[(&str, bool)]) -> String {
    let held = modifiers.iter().filter(|(_, holds)| *holds);
    held.fold(base.to_owned(), |list, (name, _)| list + " " + name)
}
