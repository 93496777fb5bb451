//! The shell as functions, for pages that don't use its components yet.

use std::sync::Arc;

use leptos::prelude::*;

pub use crate::ui::{announce, capitalized};
pub use crate::*;

pub type Beat<P> = PendingEvent<P>;
pub type Choose<P> = Arc<dyn Fn(&mut PageChoices<P>) + Send + Sync>;

pub mod prelude {
    pub use leptos::prelude::{
        AnyView, ArcRwSignal, Callable, Callback, Get, GetUntracked, LocalStorage, Memo, NodeRef,
        Notify, Owner, Read, ReadSignal, ReadUntracked, ReadValue, RwSignal, Set, SetValue,
        StoredValue, Track, Trigger, Update, UpdateValue, Write, WriteValue, document,
        event_target, event_target_checked, event_target_value, on_cleanup,
        request_animation_frame, signal, untrack, window, window_event_listener,
    };
    pub use view_macro::view;

    pub use crate::markup::{CollectView, IntoAny, classes, effect, fresh, on_change};
}

pub mod art {
    use leptos::prelude::*;

    pub use crate::art::*;
    use crate::ui::{Icon, Picture};

    pub fn icon(name: &str) -> AnyView {
        view! { <Icon art=name.to_owned() /> }.into_any()
    }

    pub fn image(name: &str, class: &'static str) -> AnyView {
        view! { <Picture art=name.to_owned() class /> }.into_any()
    }
}

#[derive(Default)]
pub struct Modal<'a> {
    pub label: &'a str,
    pub class: &'a str,
    pub dim: bool,
    pub on_close: Option<Callback<()>>,
}

fn children(content: impl FnOnce() -> AnyView + 'static) -> Children {
    let content = StoredValue::new_local(Some(content));
    Box::new(move || content.write_value().take().expect("called once")())
}

impl Modal<'_> {
    pub fn show(self, content: impl FnOnce() -> AnyView + 'static) -> AnyView {
        let (label, class, content) =
            (self.label.to_owned(), self.class.to_owned(), children(content));
        let (dim, on_close) = (self.dim, self.on_close);
        view! { <ui::Modal label class dim nostrip:on_close=on_close>{content()}</ui::Modal> }
            .into_any()
    }
}

pub fn sheet(
    title: &str,
    class: &str,
    on_close: Callback<()>,
    body: impl FnOnce() -> AnyView + 'static,
) -> AnyView {
    let (title, class, body) = (title.to_owned(), class.to_owned(), children(body));
    view! { <ui::Sheet title class on_close>{body()}</ui::Sheet> }.into_any()
}

pub fn radio<P: Page>(
    host: Host<P>,
    group: &'static str,
    class: &'static str,
    face: AnyView,
    choose: Choose<P>,
) -> AnyView {
    view! { <ui::SetupRadio host group class choose=move |choices| choose(choices)>{face}</ui::SetupRadio> }.into_any()
}

pub fn after_match<P: Page>(host: Host<P>) -> AnyView {
    view! { <ui::AfterMatch host /> }.into_any()
}

pub fn setup_extras<P: Page>(host: Host<P>) -> AnyView {
    view! { <ui::SetupExtras host /> }.into_any()
}
