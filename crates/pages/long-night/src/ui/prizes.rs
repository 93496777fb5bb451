//! Taking a prize, buying at the bar, and dealing in the back room.

use card_table::palette::tone_style;
use card_table::ui::{live, marked};
use leptos::prelude::*;
use long_night::numbers::{FAVOURS, TABLES};
use long_night::{Move, Phase, View};
use shell::ui::{Button, PRIMARY, fresh};

use super::backdrops::backdrop;
use super::cards::{art, face};
use super::errand::ErrandSheet;
use super::interlude::{Chooser, Interlude};
use super::pieces::coins;
use super::run::Run;
use crate::model::{Art, Offer, Shift, Step, offer_for, offers};

#[component]
pub(super) fn Prizes(run: Run) -> impl IntoView {
    let view = run.session.view.get();
    let offered = StoredValue::new(offers(&view));
    let errand = RwSignal::new(None);
    let follow = move |step| match step {
        Some(Step::Make(action)) => _ = run.play(action),
        Some(Step::Ask(asked)) if run.is_ready.get_untracked() => errand.set(Some(asked)),
        Some(Step::Ask(_)) | None => {}
    };
    let take = move |place: usize| follow(offered.read_value()[place].step);
    let chooser = Chooser::new(offered.read_value().len(), take);
    let advised = move |action| run.view(|view| offer_for(view, action));
    run.on_hint(move |action| chooser.follow(advised(action).map(|(place, _)| place)));

    let chosen = move || chooser.chosen.get().map(|it| offered.read_value()[it].clone());
    let label = move || chosen().map_or("Choose one".into(), |it| it.button);
    let is_busy = Signal::derive(move || !run.is_ready.get());
    let disabled =
        Signal::derive(move || chosen().and_then(|it| it.step).is_none() || is_busy.get());
    let swap = live(
        move || {
            let hinted = run.hint.get().and_then(|hint| advised(hint.action));
            (chosen().and_then(|it| it.swap), hinted.is_some_and(|(_, swaps)| swaps))
        },
        move |(swap, is_advised)| {
            let class = if is_advised { "button is-advised" } else { "button" };
            let button = |swap| view! { <Button class on_press=move || follow(Some(Step::Ask(swap)))>"Replace…"</Button> };
            swap.map(button).into_any()
        },
    );
    let skip = view.describe(Move::Skip);
    let actions = view! {
        <Button class=PRIMARY disabled on_press=move || chooser.confirm()>{label}</Button>
        {swap}
        <Button disabled=is_busy on_press=move || _ = run.play(Move::Skip)>{skip}</Button>
    };
    // A small bar has room for the words of only one ware.
    let read_out = |offer: Offer| {
        view! { <p class="note ln-detail">{marked(&offer.text)}" "<small>{small_print(&offer)}</small></p> }
    };
    let detail = matches!(view.phase, Phase::Bar(_))
        .then(|| live(chosen, move |it| it.map(read_out).into_any()));
    let (class, eyebrow, title) = heading(&view);
    let arch = move |(place, offer)| view! { <Arch offer place chooser /> };
    view! {
        <Interlude run class eyebrow title=title.to_owned() actions=actions.into_any() backdrop=(backdrop(&view), detail).into_any()>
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

/// A screen's class, eyebrow and title.
fn heading(view: &View) -> (&'static str, String, &'static str) {
    let won = format!("Table {} of {TABLES} won", view.number);
    match view.phase {
        Phase::Favours { left } => {
            ("ln-prizes", format!("Favour {} of {FAVOURS}", FAVOURS + 1 - left), "Call in a favour")
        }
        Phase::Charms(_) => ("ln-prizes", won, "Pocket a charm"),
        Phase::Bar(_) => {
            ("ln-bar", format!("{} · Before table {}", view.room().name(), view.number), "The bar")
        }
        Phase::BackRoom(_) => ("ln-back-room", won, "The back room"),
        Phase::Cards(_) | Phase::Routes(_) | Phase::Playing | Phase::Over(_) => {
            ("ln-prizes", won, "Take your winnings")
        }
    }
}

fn small_print(offer: &Offer) -> AnyView {
    let shift = |it: &Shift| {
        let tone = if it.to > it.from { "is-good" } else { "is-warning" };
        view! { <span>{format!("{} {} → ", it.name, it.from)}<em class=tone>{it.to}</em></span> }
    };
    (offer.shifts.iter().map(shift).collect_view(), offer.footnote.clone()).into_any()
}

#[component]
fn Arch(offer: Offer, place: usize, chooser: Chooser) -> impl IntoView {
    let (style, object) = match offer.art {
        Art::Card(card) => (Some(tone_style(face(card.design).tint)), None),
        Art::Charm(_) => (None, None),
        Art::Object(name) => (None, Some(name)),
    };
    let is_open = offer.step.is_some();
    let price = offer.price.map(coins).or(offer.is_sold.then(|| "Sold".into_any()));
    let price = price
        .map(|price| view! { <span class="ln-price" class=("is-dear", !is_open)>{price}</span> });
    let small_print = small_print(&offer);
    let facts = offer
        .shifts
        .iter()
        .map(|it| format!(" {it}."))
        .chain(offer.price.map(|it| format!(" {it} chips.")));
    let name =
        format!("{}. {}{} {}", offer.title, offer.text, facts.collect::<String>(), offer.footnote);
    view! {
        <Button
            class="ln-arch"
            name
            disabled=!is_open && offer.price.is_none()
            pressed=chooser.is_on(place)
            on_press=move || chooser.press(place)
        >
            <span class="ln-rays" style=style data-object=object>{art(offer.art)}</span>
            <span class="ln-terms">
                <span class="eyebrow">{offer.kind}</span>
                <strong>{offer.title}</strong>
                <span>{marked(&offer.text)}</span>
                <small>{small_print}</small>
            </span>
            {price}
        </Button>
    }
}
