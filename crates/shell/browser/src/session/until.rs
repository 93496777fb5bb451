//! Waiting on signals.

use futures::channel::oneshot;
use leptos::prelude::*;

/// Waits for a reactive condition to hold.
pub(super) async fn until(condition: impl Fn() -> bool + 'static) {
    watch_until(Box::new(condition)).await;
}

async fn watch_until(condition: Box<dyn Fn() -> bool>) {
    if untrack(&condition) {
        return;
    }
    let (sender, receiver) = oneshot::channel();
    let mut sender = Some(sender);
    let _watcher = RenderEffect::new(move |_: Option<()>| {
        if condition()
            && let Some(sender) = sender.take()
        {
            _ = sender.send(());
        }
    });
    _ = receiver.await;
}
