//! What nearly every part of the page uses: Leptos's signals, and views from [`crate::markup`].

pub(crate) use leptos::prelude::{
    AnyView, ArcRwSignal, Callable, Callback, Get, GetUntracked, LocalStorage, Memo, NodeRef,
    Notify, Owner, Read, ReadSignal, ReadUntracked, ReadValue, RwSignal, Set, SetValue,
    StoredValue, Track, Trigger, Update, UpdateValue, Write, WriteValue, document, event_target,
    event_target_checked, event_target_value, on_cleanup, request_animation_frame, signal, untrack,
    window, window_event_listener,
};
pub(crate) use view_macro::view;

pub(crate) use crate::markup::{CollectView, IntoAny, classes, effect, fresh, on_change};
