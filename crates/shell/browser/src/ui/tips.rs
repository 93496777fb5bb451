//! A line of help, the first time that something appears.

use leptos::prelude::*;
use shell_model::Tip;

use super::Button;
use crate::preferences;

/// Shows the first of `tips` that the player hasn't had. It counts as given once it is dismissed,
/// or no longer among `tips`. It takes its place in the flow, so that it covers nothing.
#[component]
pub fn Tips(
    /// All that applies now, most urgent first.
    #[prop(into)]
    tips: Signal<Vec<Tip>>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let tip = Memo::new(move |shown: Option<&Option<Tip>>| {
        let tips = tips.read();
        // One on screen stays for as long as it applies, even if a more urgent one comes.
        let same =
            tips.iter().position(|tip| shown.into_iter().flatten().any(|it| it.id == tip.id));
        preferences::with(|preferences| {
            let stays = same.and_then(|index| preferences.next_tip(&tips[index..=index]));
            stays.or_else(|| preferences.next_tip(&tips)).cloned()
        })
    });
    let id = Memo::new(move |_| tip.read().as_ref().map(|tip| tip.id.clone()));
    Effect::watch(move || id.get(), |_, before, _| give(before.cloned().flatten()), false);
    view! {
        <Show when=move || id.read().is_some()>
            <aside class=format!("note tip {class}") aria-label="Tip">
                <p aria-live="polite">{move || tip.get().map(|tip| tip.text)}</p>
                <Button
                    class="button button--quiet tip__close"
                    icon="icons/close"
                    name="Dismiss tip"
                    on_press=move || give(id.get_untracked())
                />
            </aside>
        </Show>
    }
}

fn give(id: Option<String>) {
    if let Some(id) = id {
        preferences::mark_tip_given(&id);
    }
}
