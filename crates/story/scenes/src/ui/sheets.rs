//! The menu, the night so far, and how to play.

use club::Character;
use leptos::html::Div;
use leptos::prelude::*;
use shell::ui::{Button, Icon, Sheet};
use shell_model::Deal;
use story::{Line, Stage, View, Voice};

use super::front_page::front_page;
use super::parts::{face, text};
use super::stay::{Open, Stay};
use crate::model::Screen;

pub(super) fn sheet(stay: Stay, open: Open) -> AnyView {
    let (title, class, body) = match open {
        Open::Menu => ("Menu", "sheet--story sheet--narrow", menu(stay)),
        Open::SoFar => ("So far", "sheet--story", at_its_end(so_far(&stay.view().so_far))),
    };
    view! { <Sheet title class on_close=move || stay.sheet.set(None)>{body}</Sheet> }.into_any()
}

fn menu(stay: Stay) -> AnyView {
    let item = |icon, label: &'static str, act: fn(Stay)| {
        let on_press = move || {
            stay.sheet.set(None);
            act(stay);
        };
        view! { <Button icon on_press>{label}</Button> }.into_any()
    };
    let (view, mut items) = (stay.view(), Vec::new());
    if stay.session.notes.read_untracked().screen(&view) == Screen::Scene {
        items.push(item("midnight-table/icons/moon", "The house", |it| it.visit_house(true)));
    }
    if view.can_note {
        items.push(item("midnight-table/icons/notebook", "Notebook", |it| it.visit_notebook(true)));
    }
    items.extend([
        item("midnight-table/icons/speech", "So far", |it| it.sheet.set(Some(Open::SoFar))),
        item("icons/help", "How to play", |it| it.venue.open_help()),
        item("icons/settings", "Settings", |it| it.venue.open_settings()),
        item("icons/deal", "Start anew", |it| it.venue.request(Deal::Fresh)),
    ]);
    view! {
        <div class="menu">{items}<a class="button" href="#/"><Icon art="icons/back" />"Lobby"</a></div>
        <p>"Your night is saved at every line."</p>
    }
    .into_any()
}

/// A sheet's body, scrolled to the bottom once the sheet is open.
fn at_its_end(body: AnyView) -> AnyView {
    let node = NodeRef::<Div>::new();
    request_animation_frame(move || {
        if let Some(body) = node.try_get_untracked().flatten() {
            body.set_scroll_top(body.scroll_height());
        }
    });
    view! { <div class="sheet__body" tabindex="0" node_ref=node>{body}</div> }.into_any()
}

/// The front page, if the night has one, above all that was said.
pub(super) fn review(view: &View) -> AnyView {
    let page = match &view.stage {
        Stage::Ended(page) => Some(front_page(page, "Back number")),
        _ => None,
    };
    page.into_iter().chain([so_far(&view.so_far)]).collect::<Vec<_>>().into_any()
}

fn so_far(lines: &[Line]) -> AnyView {
    let mut shown = Vec::new();
    for lines in lines.chunk_by(|one, next| one.chapter == next.chapter) {
        let title = format!("{} · {}", lines[0].chapter.number(), lines[0].chapter.title());
        shown.push(view! { <h3 class="eyebrow">{title}</h3> }.into_any());
        shown.extend(lines.iter().map(said));
    }
    view! { <div class="so-far">{shown}</div> }.into_any()
}

fn said(line: &Line) -> AnyView {
    let (who, name) = match line.voice {
        Voice::Cast(who, _) => (who, story::billing_of(who).0),
        Voice::You => (Character::Stranger, "You"),
        Voice::Note | Voice::Paper => return text("said", line.text.clone()),
    };
    view! { <div class="said" data-voice=who.id()>{face(who)}<p><b>{name}" "</b>{line.text.clone()}</p></div> }
        .into_any()
}

pub(super) fn help() -> AnyView {
    const POINTS: [(&str, &str); 6] = [
        ("Twelve chapters.", "Each is a short scene and one real table, which teaches one idea."),
        (
            "Scenes.",
            "Tap anywhere, or press Enter or Space, to go on. Skip stops at a choice, and So far has every line.",
        ),
        (
            "The notebook.",
            "Every table buys one answer, won or lost. Two of seven guests did it, and only those two may lie.",
        ),
        (
            "The guest book.",
            "A win also earns a guest’s confidence. The book keeps those from night to night.",
        ),
        (
            "Regard.",
            "The guests remember what you do at their tables. A warm one won’t vote for you, and a cold one won’t listen.",
        ),
        (
            "Stop when you like.",
            "The night is saved at every line and move. Each new one has its own guilty pair.",
        ),
    ];
    let points = POINTS.map(|(lead, rest)| view! { <li><b>{lead}</b>" "{rest}</li> });
    view! { <ul class="story-help">{Vec::from(points)}</ul> }.into_any()
}
