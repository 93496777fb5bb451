//! A report that can be picked.

use after_hours::Fact;
use leptos::prelude::*;
use mafia_table::kit::icons;
use shell::ui::Icon;

use crate::model::chit::Chit;

/// `on_pick` is none while facts can't be picked.
pub(super) fn chit(
    chit: Chit,
    aside: String,
    is_disputed: bool,
    on_pick: Option<Callback<Fact>>,
) -> AnyView {
    let (fact, glow) = (chit.fact, chit.glow());
    let sign = is_disputed.then(|| view! { <span class="ah-dispute" role="img" aria-label="Disputed"><Icon art=icons::ALARM /></span> });
    view! {
        <button
            type="button"
            class="ah-chit"
            data-glow=glow
            aria-description=glow.map(|_| "Lit")
            aria-disabled=on_pick.is_none().to_string()
            aria-pressed=chit.number.is_some().to_string()
            on:click=move |_| _ = on_pick.map(|it| it.try_run(fact))
        >
            <span>{sign}{chit.text}</span>" "<small>{aside}</small>{pin(chit.number)}
        </button>
    }
    .into_any()
}

/// A fact's place in the argument.
pub(super) fn pin(number: Option<usize>) -> AnyView {
    number.map(|number| view! { <i class="ah-pin" aria-hidden="true">{number}</i> }).into_any()
}
