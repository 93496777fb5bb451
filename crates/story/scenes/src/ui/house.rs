//! The house between chapters.

use game_core::Game;
use leptos::prelude::*;
use shell::input;
use shell::ui::{Button, Icon, IconButton, PRIMARY, QUIET, announce, fresh};
use story::{Floor, Keepsake, Move, Night, Stage, Standing, View};

use super::parts::{face, leaf_head, picture, text};
use super::stay::{Open, Stay};
use crate::model::{self, Progress, Stop, Upcoming, art};

pub(super) fn house(stay: Stay) -> AnyView {
    let view = stay.view();
    stay.learn_regards(&view);
    view! {
        <main class="morrow morrow--house">
            <header class="bar">
                <a class="button button--round" href="#/" aria-label="Lobby" title="Lobby"><Icon art="icons/back" /></a>
                <div class="bar__title">
                    <h1 class="gilt">{Night::TITLE}</h1>
                    {text("aside", "It is still midnight.")}
                </div>
                <IconButton icon="midnight-table/icons/menu" name="Menu" on_press=move || stay.sheet.set(Some(Open::Menu)) />
            </header>
            <div class="house__body">
                {vec![building(&view), regard(&view), guest_book(&view), next(stay, &view)]}
            </div>
        </main>
    }
    .into_any()
}

fn building(view: &View) -> AnyView {
    let floors = Floor::ALL.map(|floor| (floor, model::stops(view, floor)));
    let latest = floors.iter().flat_map(|(_, stops)| stops).rfind(|it| it.result().is_some());
    let picked = RwSignal::new(latest.copied());
    let floors = floors.map(|(it, stops)| floor(it, &stops, picked));
    view! {
        <section class="building" aria-label="The house">
            <div class="floors">{Vec::from(floors)}</div>
            <div class="taught" aria-live="polite">{fresh(move || picked.get(), |stop| stop.map(taught))}</div>
        </section>
    }
    .into_any()
}

fn floor(floor: Floor, stops: &[Stop], picked: RwSignal<Option<Stop>>) -> AnyView {
    let is_dark = stops.iter().all(|stop| stop.progress == Progress::Ahead);
    let name = if is_dark && floor == Floor::Space { "?" } else { floor.name() };
    let stops: Vec<_> = stops.iter().map(|&it| stop(it, picked)).collect();
    view! {
        <div class=if is_dark { "floor is-dark" } else { "floor" }>
            {picture("", art::floor(floor))}
            <h2>{name}</h2>
            <ol>{stops}</ol>
        </div>
    }
    .into_any()
}

fn stop(stop: Stop, picked: RwSignal<Option<Stop>>) -> AnyView {
    let (number, title) = (stop.chapter.number(), stop.chapter.title());
    let look = stop.face().map_or_else(|| number.to_string().into_any(), face);
    let mark = match stop.result() {
        Some(result) => {
            let name = format!("Chapter {number}, {title}: {result}");
            let pressed = Signal::derive(move || picked.get() == Some(stop));
            view! { <Button class="stop__mark" name pressed on_press=move || picked.set(Some(stop))>{look}</Button> }
                .into_any()
        }
        None => view! { <span class="stop__mark">{look}</span> }.into_any(),
    };
    let title = (stop.progress != Progress::Ahead).then(|| text("stop__title", title));
    view! { <li class=stop.class()>{mark}{title}</li> }.into_any()
}

/// How a chapter went, and the way to the mode that it taught.
fn taught(stop: Stop) -> AnyView {
    let (chapter, result) = (stop.chapter, stop.result().unwrap_or_default());
    let (label, address) = chapter.leads_to();
    view! {
        <p><b>{format!("{} · {}.", chapter.number(), chapter.title())}</b>{format!(" {result}.")}</p>
        <a class=QUIET href=format!("#/{address}")>{format!("{label} ›")}</a>
    }
    .into_any()
}

fn regard(view: &View) -> AnyView {
    let picked = RwSignal::new(model::most_telling(view));
    let guest = |(index, standing): (usize, &Standing)| {
        let (name, badge) = (standing.verdict.clone(), art::badge(standing.regard));
        let (who, pressed) = (standing.who, Signal::derive(move || picked.get() == index));
        view! {
            <li class=model::tone(standing.regard)>
                <Button class="" name pressed on_press=move || picked.set(index)>
                    {face(who)}{badge.map(|badge| picture("", &badge))}
                </Button>
            </li>
        }
        .into_any()
    };
    let guests: Vec<_> = view.standings.iter().enumerate().map(guest).collect();
    let standings = view.standings.clone();
    view! {
        <section class="regard">
            <header><h2 class="eyebrow">"Regard"</h2>{model::regard_count(view)}</header>
            <ul>{guests}</ul>
            <div aria-live="polite">{fresh(move || picked.get(), move |index| reasons(&standings[index]))}</div>
        </section>
    }
    .into_any()
}

fn reasons(standing: &Standing) -> AnyView {
    let why: String = standing.reasons.iter().flat_map(|reason| [" ", &reason.text]).collect();
    let quote = standing.reasons.iter().rev().find_map(|reason| reason.quote);
    view! {
        <div class=format!("note {}", model::tone(standing.regard))>
            <p><b>{standing.verdict.clone()}</b>{why}</p>
            {quote.map(|quote| text("aside", format!("“{quote}”")))}
            <small>{standing.effect.clone()}</small>
        </div>
    }
    .into_any()
}

fn guest_book(view: &View) -> AnyView {
    let page = |&Keepsake { who, caption }| {
        let keepsake = match caption {
            Some(caption) => {
                let src = shell::art::url(&art::keepsake(who));
                view! { <img src=src alt=caption title=caption /> }.into_any()
            }
            None => text("unknown", "?"),
        };
        view! { <li>{keepsake}{who.name()}</li> }.into_any()
    };
    let pages: Vec<_> = view.guest_book.iter().map(page).collect();
    let count = format!("{} of {} mornings", view.mornings(), pages.len());
    let head = leaf_head("guest-book", "Guest book", count);
    view! { <section class="leaf guest-book">{head}<ul>{pages}</ul></section> }.into_any()
}

fn next(stay: Stay, view: &View) -> AnyView {
    let (Upcoming { eyebrow, button }, chapter) = (Upcoming::of(view), view.chapter);
    let (pairs, is_between) = (model::pairs_fit(view.pairs), view.stage == Stage::Landing);
    let notebook = view.can_note.then(|| {
        view! {
            <Button class="button next__notebook" on_press=move || stay.visit_notebook(true)>
                {picture("", &art::object("notebook"))}
                <span>"Notebook "<small>{pairs}</small></span>
            </Button>
        }
    });
    let go = move || {
        stay.visit_house(false);
        if is_between {
            stay.play(Move::GoOn);
        }
    };
    announce(format!("The house. {eyebrow}: {}.", chapter.title()));
    request_animation_frame(|| _ = input::focus(".next > .button--primary"));
    view! {
        <section class="next">
            <div>{text("eyebrow", eyebrow)}<h2>{chapter.title()}</h2>{text("", chapter.summary())}</div>
            {notebook}
            <Button class=PRIMARY icon="icons/play" on_press=go>{button}</Button>
        </section>
    }
    .into_any()
}
