//! What stands in for a screen whose files are on their way.

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::fresh;

/// Shows what `draw` makes of a part of the site as soon as that is here.
pub fn when_loaded<T: 'static, E>(
    title: &'static str,
    part: impl Future<Output = Result<T, E>> + 'static,
    draw: impl FnOnce(T) -> AnyView + 'static,
) -> AnyView {
    let stand_in = |title, failed| view! { <Waiting title failed /> }.into_any();
    show_when_ready(title, drawing(part, draw), stand_in)
}

/// As [`when_loaded`], for a corner of a screen that works without it.
pub(crate) fn once_loaded<T: 'static, E>(
    title: &'static str,
    part: impl Future<Output = Result<T, E>> + 'static,
    draw: impl FnOnce(T) -> AnyView + 'static,
) -> AnyView {
    let stand_in = |title, failed: bool| {
        failed.then(|| view! { <p class="shared" role="alert">{not_loaded(title)}</p> }).into_any()
    };
    show_when_ready(title, drawing(part, draw), stand_in)
}

type Draw = Box<dyn FnOnce() -> AnyView>;
type Drawing = LocalBoxFuture<'static, Option<Draw>>;

fn drawing<T: 'static, E>(
    part: impl Future<Output = Result<T, E>> + 'static,
    draw: impl FnOnce(T) -> AnyView + 'static,
) -> Drawing {
    Box::pin(async { part.await.ok().map(|part| Box::new(|| draw(part)) as Draw) })
}

fn show_when_ready(
    title: &'static str,
    mut drawing: Drawing,
    stand_in: fn(&'static str, bool) -> AnyView,
) -> AnyView {
    let outcome = RwSignal::new_local((&mut drawing).now_or_never());
    if outcome.read_untracked().is_none() {
        spawn_local(async move { _ = outcome.try_set(Some(drawing.await)) });
    }
    let show = move |()| match outcome.try_update_untracked(Option::take).flatten() {
        Some(Some(draw)) => draw(),
        waiting => stand_in(title, waiting.is_some()),
    };
    fresh(move || outcome.track(), show).into_any()
}

/// It appears only if they take a while, or fail.
#[component]
fn Waiting(title: &'static str, failed: bool) -> impl IntoView {
    // A reload also finds the newer release, if that is why the files are gone.
    let reload = |_| _ = window().location().reload();
    view! {
        <main class="boot" class:boot--loading=!failed>
            <h1>{title}</h1>
            <p role=if failed { "alert" } else { "status" }>
                {if failed { not_loaded(title) } else { "Setting the table…".to_owned() }}
            </p>
            {failed.then(|| view! { <button type="button" on:click=reload>"Try again"</button> })}
            <a class="button button--quiet" href="#/">"Lobby"</a>
        </main>
    }
}

pub fn not_loaded(title: &str) -> String {
    format!("{title} could not be loaded. Check the connection and try again.")
}
