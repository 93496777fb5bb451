//! The one fold of a setup screen, behind which waits all that a plain match doesn't need.

use game_core::{BadOption, Options};
use leptos::prelude::*;

use crate::preferences;

/// It stays as the player last left it, on every setup screen.
#[component]
pub fn MoreOptions(
    /// Each choice inside that isn't the default, in a word or two: "Expert", "Cutthroat".
    #[prop(into)]
    changed: Signal<Vec<String>>,
    children: Children,
) -> impl IntoView {
    let Fold { is_open } = preferences::choices(Fold::NAME);
    let remember = |event| {
        let is_open = event_target::<web_sys::Element>(&event).has_attribute("open");
        preferences::remember_choices(Fold::NAME, &Fold { is_open });
    };
    view! {
        <details class="more-options" open=is_open on:toggle=remember>
            <summary>"More options "<b>{move || changed.get().join(" · ")}</b></summary>
            <div class="more-options__body">{children()}</div>
        </details>
    }
}

#[derive(Clone, Default, PartialEq)]
struct Fold {
    is_open: bool,
}

impl Fold {
    const NAME: &str = "more-options";

    fn spell(is_open: bool) -> &'static str {
        if is_open { "open" } else { "closed" }
    }
}

impl Options for Fold {
    fn set(&mut self, _name: &str, value: &str) -> Result<(), BadOption> {
        self.is_open = BadOption::choose("fold", value, &[false, true], Self::spell)?;
        Ok(())
    }

    fn list(&self) -> Vec<(&'static str, String)> {
        vec![("fold", Self::spell(self.is_open).to_owned())]
    }
}
