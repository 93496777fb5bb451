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
    let drawing = async { part.await.ok().map(|part| Box::new(|| draw(part)) as Draw) };
    show_when_ready(title, Box::pin(drawing))
}

type Draw = Box<dyn FnOnce() -> AnyView>;

fn show_when_ready(
    title: &'static str,
    mut drawing: LocalBoxFuture<'static, Option<Draw>>,
) -> AnyView {
    let outcome = RwSignal::new_local((&mut drawing).now_or_never());
    if outcome.read_untracked().is_none() {
        spawn_local(async move { _ = outcome.try_set(Some(drawing.await)) });
    }
    let show = move |()| match outcome.try_update_untracked(Option::take).flatten() {
        Some(Some(draw)) => draw(),
        waiting => view! { <Waiting title failed=waiting.is_some() /> }.into_any(),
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
