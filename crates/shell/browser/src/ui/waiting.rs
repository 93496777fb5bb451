//! What stands in for a screen whose files are on their way.

use leptos::prelude::*;

/// It appears only if they take a while, or fail.
#[component]
pub fn Waiting(title: &'static str, failed: bool) -> impl IntoView {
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
