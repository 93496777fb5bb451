//! LAST HAND's page: a canvas scene under an HTML HUD.

mod board;
mod card;
mod choice;
mod controls;
mod director;
mod hand;
mod help;
mod log;
mod looks;
mod palette;
mod review;
mod scene;
mod screen;
mod seats;
mod setup;
mod sound;
mod victory;

use last_hand::{LastHand, Setup};
use leptos::prelude::*;
use table::Match;

use self::looks::Looks;
use crate::shell::{self, Page, art};

pub(crate) struct LastHandPage;

type Host = shell::Host<LastHandPage>;
type Session = shell::Session<LastHandPage>;
type Beat = shell::Beat<LastHandPage>;

impl Page for LastHandPage {
    type Game = LastHand;
    type Looks = Looks;
    type Notes = ();

    fn screen(host: Host) -> AnyView {
        shell::fresh(move || {
            let session = host.session();
            untrack(|| {
                session.map_or_else(|| setup::setup(host), |session| screen::table(host, session))
            })
        })
    }

    fn review(played: Match<LastHand>, looks: Looks) -> AnyView {
        review::review(&played, looks)
    }

    fn how_to_play(setup: Setup) -> AnyView {
        help::help(setup.rules)
    }
}

/// A decorative picture from `art/last-hand`.
fn picture(name: &str, class: &'static str) -> AnyView {
    art::image(&format!("last-hand/{name}"), class)
}

fn icon(name: &str) -> AnyView {
    picture(&format!("icons/{name}"), "lh-icon")
}

/// A round crop of a character's face.
fn portrait(character: &str, is_alive: bool) -> AnyView {
    let pose = if is_alive { "idle" } else { "out" };
    text("lh-portrait", picture(&format!("cast/{character}-{pose}"), ""))
}

fn star() -> AnyView {
    text("lh-star", ())
}

/// A `span`. Like its neighbours, it spares the page a copy of the view code at each use.
fn text(class: &'static str, content: impl IntoAny) -> AnyView {
    fn span(class: &'static str, content: AnyView) -> AnyView {
        view! { <span class=class>{content}</span> }.into_any()
    }
    span(class, content.into_any())
}

fn bold(content: impl Into<String>) -> AnyView {
    view! { <b>{content.into()}</b> }.into_any()
}

fn small(content: impl Into<String>) -> AnyView {
    view! { <small>{content.into()}</small> }.into_any()
}

/// A view that follows the signals it reads. All share one type, and so one copy of the machinery.
fn live(build: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let build: Box<dyn Fn() -> AnyView + Send> = Box::new(build);
    build.into_any()
}

/// The same, for an attribute.
fn live_text(build: impl Fn() -> String + Send + 'static) -> Box<dyn Fn() -> String + Send> {
    Box::new(build)
}

/// A class list: `base`, and each modifier that holds.
fn classes(base: &str, modifiers: &[(&str, bool)]) -> String {
    let held = modifiers.iter().filter(|(_, holds)| *holds);
    held.fold(base.to_owned(), |list, (name, _)| list + " " + name)
}
