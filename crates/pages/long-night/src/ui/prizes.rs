//! Taking a card, a charm or a favour.

use card_table::palette::card_style;
use card_table::ui::marked;
use leptos::prelude::*;
use long_night::numbers::{FAVOURS, TABLES};
use long_night::{Move, Phase};
use shell::ui::{Button, PRIMARY, fresh};

use super::cards::art;
use super::errand::ErrandSheet;
use super::interlude::{Chooser, Interlude};
use super::run::Run;
use crate::model::{Art, Offer, Step, offer_for, offers};

#[component]
pub(super) fn Prizes(run: Run) -> impl IntoView {
    let view = run.session.view.get();
    let offered = StoredValue::new(offers(&view));
    let errand = RwSignal::new(None);
    let step = move |place: usize| offered.read_value()[place].step;
    let chooser = Chooser::new(offered.read_value().len(), move |place| match step(place) {
        Some(Step::Make(action)) => _ = run.play(action),
        Some(Step::Ask(asked)) if run.is_ready.get_untracked() => errand.set(Some(asked)),
        Some(Step::Ask(_)) | None => {}
    });
    run.on_hint(move |action| chooser.follow(run.view(|view| offer_for(view, action))));

    let label = move || {
        chooser
            .chosen
            .get()
            .map_or("Choose one".into(), |it| offered.read_value()[it].button.clone())
    };
    let is_busy = Signal::derive(move || !run.is_ready.get());
    let disabled =
        Signal::derive(move || chooser.chosen.get().and_then(step).is_none() || is_busy.get());
    let skip = view.describe(Move::Skip);
    let actions = view! {
        <Button class=PRIMARY disabled on_press=move || chooser.confirm()>{label}</Button>
        <Button disabled=is_busy on_press=move || _ = run.play(Move::Skip)>{skip}</Button>
    };
    let won = format!("Table {} of {TABLES} won", view.number);
    let (eyebrow, title) = match view.phase {
        Phase::Favours { left } => {
            (format!("Favour {} of {FAVOURS}", FAVOURS + 1 - left), "Call in a favour")
        }
        Phase::Charms(_) => (won, "Pocket a charm"),
        Phase::Cards(_) | Phase::Routes(_) | Phase::Playing | Phase::Over(_) => {
            (won, "Take your winnings")
        }
    };
    let arch = move |(place, offer)| view! { <Arch offer place chooser /> };
    view! {
        <Interlude run class="ln-prizes" eyebrow title=title.to_owned() actions=actions.into_any()>
            {offered.get_value().into_iter().enumerate().map(arch).collect_view()}
        </Interlude>
        {fresh(
            move || errand.get(),
            move |asked| {
                let on_close = Callback::new(move |()| errand.set(None));
                asked.map(|errand| view! { <ErrandSheet run errand on_close /> })
            },
        )}
    }
}

#[component]
fn Arch(offer: Offer, place: usize, chooser: Chooser) -> impl IntoView {
    let (style, favour) = match offer.art {
        Art::Card(card) => (Some(card_style(card.card)), None),
        Art::Charm(_) => (None, None),
        Art::Favour(name) => (None, Some(name)),
    };
    view! {
        <Button
            class="ln-arch"
            name=format!("{}. {} {}", offer.title, offer.text, offer.footnote)
            disabled=offer.step.is_none()
            pressed=chooser.is_on(place)
            on_press=move || chooser.press(place)
        >
            <span class="ln-rays" style=style data-favour=favour>{art(offer.art)}</span>
            <span class="ln-terms">
                <span class="eyebrow">{offer.kind}</span>
                <strong>{offer.title}</strong>
                <span>{marked(&offer.text)}</span>
                <small>{offer.footnote}</small>
            </span>
        </Button>
    }
}
