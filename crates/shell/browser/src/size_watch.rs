//! Following the sizes of elements.

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, ResizeObserver};

/// Calls back when a watched element changes size, until it is dropped.
pub struct SizeWatch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl SizeWatch {
    pub fn new(on_change: impl Fn() + 'static) -> Self {
        let callback = Closure::<dyn Fn()>::new(on_change);
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref());
        Self { observer: observer.expect("the callback is a function"), _callback: callback }
    }

    /// Watches these elements in place of any others.
    pub fn watch<'a>(&self, elements: impl IntoIterator<Item = &'a Element>) {
        self.observer.disconnect();
        elements.into_iter().for_each(|element| self.observer.observe(element));
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
