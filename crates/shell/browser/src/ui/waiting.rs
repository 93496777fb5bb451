//! What stands in for a screen or a sheet whose files are on their way.

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Button, QUIET, fresh};

/// Shows what `draw` makes of a part of the site as soon as that is here. Until then, a page
/// with its `title` fills the screen.
pub fn when_loaded<T: 'static, E>(
    title: &'static str,
    part: impl Future<Output = Result<T, E>> + 'static,
    draw: impl FnOnce(T) -> AnyView + 'static,
) -> AnyView {
    let stand_in = move |failed| view! { <Waiting title failed /> }.into_any();
    show_when_ready(drawing(part, draw), Box::new(stand_in))
}

/// As [`when_loaded`], but with only a line of text meanwhile, in what `frame` makes around it.
pub(crate) fn when_loaded_within<T: 'static, E>(
    frame: impl Fn(AnyView) -> AnyView + Send + 'static,
    part: impl Future<Output = Result<T, E>> + 'static,
    draw: impl FnOnce(T) -> AnyView + 'static,
) -> AnyView {
    show_when_ready(drawing(part, draw), Box::new(move |failed| frame(waiting_line(failed))))
}

type Draw = Box<dyn FnOnce() -> AnyView>;
type Drawing = LocalBoxFuture<'static, Option<Draw>>;

fn drawing<T: 'static, E>(
    part: impl Future<Output = Result<T, E>> + 'static,
    draw: impl FnOnce(T) -> AnyView + 'static,
) -> Drawing {
    Box::pin(async { part.await.ok().map(|part| Box::new(|| draw(part)) as Draw) })
}

fn show_when_ready(mut drawing: Drawing, stand_in: Box<dyn Fn(bool) -> AnyView + Send>) -> AnyView {
    let outcome = RwSignal::new_local((&mut drawing).now_or_never());
    if outcome.read_untracked().is_none() {
        spawn_local(async move { _ = outcome.try_set(Some(drawing.await)) });
    }
    let show = move |()| match outcome.try_update_untracked(Option::take).flatten() {
        Some(Some(draw)) => draw(),
        waiting => stand_in(waiting.is_some()),
    };
    fresh(move || outcome.track(), show).into_any()
}

/// It appears only if they take a while, or fail.
#[component]
fn Waiting(title: &'static str, failed: bool) -> impl IntoView {
    view! {
        <main class="boot" class:boot--loading=!failed>
            <h1>{title}</h1>
            <p role=if failed { "alert" } else { "status" }>
                {if failed { not_loaded(title) } else { "Setting the table…".to_owned() }}
            </p>
            {failed.then(|| view! { <button type="button" on:click=|_| reload()>"Try again"</button> })}
            <a class="button button--quiet" href="#/">"Lobby"</a>
        </main>
    }
}

fn waiting_line(failed: bool) -> AnyView {
    if !failed {
        return view! { <p role="status">"One moment…"</p> }.into_any();
    }
    view! {
        <p role="alert">{not_loaded("The rest")}</p>
        <Button class=QUIET on_press=reload>"Try again"</Button>
    }
    .into_any()
}

/// A reload also finds the newer release, if that is why the files are gone.
fn reload() {
    _ = window().location().reload();
}

pub fn not_loaded(title: &str) -> String {
    format!("{title} could not be loaded. Check the connection and try again.")
}
