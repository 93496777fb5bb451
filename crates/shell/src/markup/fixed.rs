//! An element's fixed attributes, patched by difference.
//!
//! Leptos patches a list of attributes by removing them all and setting them again, which on a
//! table of ten seats costs more than a frame allows.

use leptos::attr::{Attribute, NextAttribute};
use web_sys::Element;

/// Each name with its text, or with none if a closure of its own sets it.
#[derive(Clone, Default)]
pub(super) struct Fixed(pub(super) Vec<(&'static str, Option<String>)>);

impl Attribute for Fixed {
    const MIN_LENGTH: usize = 0;

    type State = (Element, Self);
    type AsyncOutput = Self;
    type Cloneable = Self;
    type CloneableOwned = Self;

    fn build(self, element: &Element) -> Self::State {
        let mut state = (element.clone(), Self::default());
        self.rebuild(&mut state);
        state
    }

    fn rebuild(self, (element, old): &mut Self::State) {
        for (name, _) in &old.0 {
            if !self.0.iter().any(|(kept, _)| kept == name) {
                _ = element.remove_attribute(name);
            }
        }
        for entry in self.0.iter().filter(|entry| !old.0.contains(entry)) {
            if let (name, Some(text)) = entry {
                _ = element.set_attribute(name, text);
            }
        }
        *old = self;
    }

    fn into_cloneable(self) -> Self {
        self
    }

    fn into_cloneable_owned(self) -> Self {
        self
    }

    // The rest is for rendering on a server, which the page never does.

    fn html_len(&self) -> usize {
        0
    }

    fn to_html(self, _: &mut String, _: &mut String, _: &mut String, _: &mut String) {}

    fn hydrate<const FROM_SERVER: bool>(self, element: &Element) -> Self::State {
        self.build(element)
    }

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }
}

impl NextAttribute for Fixed {
    type Output<Next: Attribute> = (Self, Next);

    fn add_any_attr<Next: Attribute>(self, next: Next) -> (Self, Next) {
        (self, next)
    }
}
