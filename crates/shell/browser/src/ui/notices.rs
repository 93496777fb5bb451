//! Messages for the eye, and announcements for a screen reader.

use std::sync::Arc;

use gloo_timers::callback::Timeout;
use web_sys::Element;

use super::{Button, IconButton, Layer};
use leptos::prelude::*;

/// A message that floats above the page.
#[derive(Clone)]
pub struct Notice {
    text: String,
    kind: Kind,
    offer: Option<(&'static str, Action)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Brief,
    Lasting,
    Warning,
}

type Action = Arc<dyn Fn() + Send + Sync>;

thread_local! {
    static NOTICES: ArcRwSignal<Vec<Notice>> = ArcRwSignal::default();
}

impl Notice {
    /// Good news, which leaves by itself.
    pub fn brief(text: impl Into<String>) -> Self {
        Self { text: text.into(), kind: Kind::Brief, offer: None }
    }

    /// News that stays until it is dismissed or the player moves on to another screen.
    pub fn lasting(text: impl Into<String>) -> Self {
        Self { kind: Kind::Lasting, ..Self::brief(text) }
    }

    /// Trouble, which stays likewise.
    pub fn warning(text: impl Into<String>) -> Self {
        Self { kind: Kind::Warning, ..Self::brief(text) }
    }

    pub fn offering(self, label: &'static str, take: impl Fn() + Send + Sync + 'static) -> Self {
        Self { offer: Some((label, Arc::new(take))), ..self }
    }

    pub fn show(self) {
        const BRIEF_MS: u32 = 4000;
        const MOST: usize = 3;
        if self.kind == Kind::Brief {
            let text = self.text.clone();
            Timeout::new(BRIEF_MS, move || dismiss(&text)).forget();
        }
        dismiss(&self.text);
        NOTICES.with(|notices| {
            let mut notices = notices.write();
            notices.insert(0, self);
            notices.truncate(MOST);
        });
    }

    pub fn dismiss_all() {
        NOTICES.with(|notices| notices.write().clear());
    }
}

#[component]
fn NoticeView(notice: Notice) -> impl IntoView {
    let Notice { text, kind, offer } = notice;
    let offer = offer.map(|(label, take)| {
        view! { <Button icon="icons/download" on_press=move || take()>{label}</Button> }
    });
    view! {
        <div class="note notice" role=if kind == Kind::Warning { "alert" } else { "status" }>
            <p>{text.clone()}</p>
            {offer}
            <IconButton icon="icons/close" name="Dismiss" on_press=move || dismiss(&text) />
        </div>
    }
}

fn dismiss(text: &str) {
    NOTICES.with(|notices| notices.write().retain(|notice| notice.text != text));
}

/// Has a screen reader say `text`, after whatever it is saying.
pub fn announce(text: impl AsRef<str>) {
    speak(text.as_ref());
}

/// Empties the announcer, so that nothing of one match lingers in the page during the next.
pub fn hush() {
    if let Some(region) = announcer() {
        region.set_text_content(None);
    }
}

fn announcer() -> Option<Element> {
    document().query_selector(".announcer").ok()?
}

fn speak(text: &str) -> Option<()> {
    const KEPT: u32 = 6;
    let (region, line) = (announcer()?, document().create_element("p").ok()?);
    line.set_text_content(Some(text));
    region.append_child(&line).ok()?;
    if region.child_element_count() > KEPT {
        region.first_element_child()?.remove();
    }
    Some(())
}

/// The place for notices and announcements. Each layer has one, and only the top layer's is used,
/// since a modal dialog makes all else inert.
#[component]
pub fn Notices() -> impl IntoView {
    let layer = Layer::current();
    view! {
        <Show when=move || layer.is_top()>
            <div class="notices">
                <For each=|| NOTICES.with(Get::get) key=|notice| notice.text.clone() let:notice>
                    <NoticeView notice />
                </For>
            </div>
            <div class="announcer visually-hidden" aria-live="polite"></div>
        </Show>
    }
}
