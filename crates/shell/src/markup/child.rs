//! What may stand inside an element.

use leptos::prelude::{AnyView, IntoAny as Erase};

/// Like Leptos's trait of the same name, but every list and every closure ends up as one type.
pub trait IntoAny {
    fn into_any(self) -> AnyView;
}

pub trait CollectView: IntoIterator<Item: IntoAny> + Sized {
    fn collect_view(self) -> AnyView {
        let mut views = Vec::new();
        for item in self {
            views.push(IntoAny::into_any(item));
        }
        Erase::into_any(views)
    }
}

impl<I: IntoIterator<Item: IntoAny>> CollectView for I {}

impl IntoAny for AnyView {
    fn into_any(self) -> AnyView {
        self
    }
}

impl IntoAny for () {
    fn into_any(self) -> AnyView {
        Erase::into_any(self)
    }
}

impl IntoAny for String {
    fn into_any(self) -> AnyView {
        Erase::into_any(self)
    }
}

impl IntoAny for &str {
    fn into_any(self) -> AnyView {
        Erase::into_any(self.to_owned())
    }
}

impl<T: IntoAny> IntoAny for Option<T> {
    fn into_any(self) -> AnyView {
        self.map_or_else(|| Erase::into_any(()), IntoAny::into_any)
    }
}

impl<T: IntoAny> IntoAny for Vec<T> {
    fn into_any(self) -> AnyView {
        self.collect_view()
    }
}

impl<A: IntoAny, B: IntoAny> IntoAny for (A, B) {
    fn into_any(self) -> AnyView {
        Erase::into_any(vec![IntoAny::into_any(self.0), IntoAny::into_any(self.1)])
    }
}

/// A closure is followed: its elements are patched when the signals that it reads change.
impl<F: FnMut() -> T + Send + 'static, T: IntoAny> IntoAny for F {
    fn into_any(mut self) -> AnyView {
        let build: Box<dyn FnMut() -> AnyView + Send> = Box::new(move || IntoAny::into_any(self()));
        Erase::into_any(build)
    }
}
