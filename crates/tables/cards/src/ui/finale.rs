//! The modal that ends a match or a run.

use leptos::prelude::*;
use shell::ui::{Button, GoOn, Modal, PRIMARY};
use shell::{AfterMatch, Page, Venue};

use super::pieces::portrait;
use crate::cast::Likeness;

#[component]
pub fn Finale<P: Page>(
    venue: Venue<P>,
    #[prop(optional)] class: &'static str,
    is_won: bool,
    /// Whose face is above the title. The table that they won stays behind, dimmed.
    #[prop(optional)]
    winner: Option<Likeness>,
    title: &'static str,
    verdict: String,
    /// Each figure's name, its value and a remark on it.
    tally: [(&'static str, String, String); 3],
    /// The words of the buttons that play again and that leave.
    buttons: [&'static str; 2],
    /// Whether Enter plays again at once.
    #[prop(optional)]
    is_eager: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let figure = |(name, value, remark): (&'static str, String, String)| {
        view! { <li><b>{value}</b>" "<span class="eyebrow">{name}</span>" "<small>{remark}</small></li> }
    };
    let review = move |noun: &str| {
        let label = format!("Review {noun}");
        view! { <Button on_press=move || venue.open_review()>{label}</Button> }
    };
    let ways_on = if venue.is_booked() {
        view! { <GoOn venue />{review("table")} }.into_any()
    } else {
        view! {
            <Button class=PRIMARY autofocus=is_eager on_press=move || venue.play_again()>{buttons[0]}</Button>
            {review(P::NOUN)}
            <Button on_press=move || venue.to_setup()>{buttons[1]}</Button>
        }
        .into_any()
    };
    view! {
        <Modal label=title class=format!("lh plate lh-finale {class} {}", if is_won { "" } else { "is-lost" }) dim=winner.is_some()>
            {winner.map(|it| view! { <span class="lh-medal">{portrait(it, false)}</span> })}
            <h2 class="lh-gilded" tabindex="-1" autofocus=!is_eager && !venue.is_booked()>{title}</h2>
            <p class="lh-verdict">{verdict}</p>
            <div class="lh-recap" tabindex="0">{children.map(|children| children())}<ul class="lh-tally">{tally.map(figure)}</ul></div>
            <div class="lh-again">{ways_on}</div>
            <AfterMatch venue review=false />
        </Modal>
    }
}
