//! A dialog as a value, so that whoever opens it needs none of its code.

use std::sync::Arc;

use leptos::prelude::*;

#[derive(Clone)]
pub(crate) struct Overlay(Arc<dyn Fn(Callback<()>) -> AnyView + Send + Sync>);

impl Overlay {
    /// `draw` is given what closes it.
    pub(crate) fn new(draw: impl Fn(Callback<()>) -> AnyView + Send + Sync + 'static) -> Self {
        Self(Arc::new(draw))
    }

    pub(crate) fn draw(&self, on_close: Callback<()>) -> AnyView {
        self.0(on_close)
    }
}

impl PartialEq for Overlay {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
