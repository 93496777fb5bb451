//! The end of a night.

use leptos::prelude::*;
use leptos::task::spawn_local;
use shell::audio::effects::story as sounds;
use shell::ui::{Button, Notice, PRIMARY, QUIET, announce};
use shell::{AfterMatch, audio};
use story::{Ending, Stage};

use super::backdrop::backdrop;
use super::front_page::front_page;
use super::parts::{diamonds, picture, text};
use super::press;
use super::stay::Stay;
use crate::model::{self, art};

pub(super) fn ending(stay: Stay) -> AnyView {
    let (venue, view) = (stay.venue, stay.view());
    let Stage::Ended(page) = &view.stage else { return ().into_any() };
    audio::play(sounds::PAGE);
    announce(format!(
        "{}. {} The front page says: {}.",
        page.ending.title(),
        page.blurb,
        page.headline
    ));

    let issue = if stay.is_veteran() { "Another night" } else { "Your first night" };
    let marks = venue.marks();
    let found = Ending::ALL.map(|it| if marks.contains(&it.mark()) { "is-full" } else { "" });
    let figures = model::tally(&view, page.culprits.map(|(who, _)| who))
        .map(|(figure, what)| view! { <div><dt>{what}</dt><dd>{figure}</dd></div> });
    let file_name = format!("nightcap-front-page-{}.png", page.ending.id());
    let keep = move || {
        let file_name = file_name.clone();
        spawn_local(async move {
            if press::keep(&file_name).await.is_err() {
                Notice::warning("This browser would not make a picture of the page.").show();
            }
        });
    };
    let knock = move || {
        audio::play(sounds::KNOCK);
        venue.play_again();
    };
    view! {
        <main class="morrow morrow--ending">
            {backdrop(art::photograph(page.picture))}
            <div class="ending__body">
                {front_page(page, issue)}
                <section class="verdict">
                    {picture("", &art::ending(page.ending))}
                    {text("eyebrow", page.eyebrow)}
                    <h1 class="gilt">{page.ending.title()}</h1>
                    {text("aside", page.blurb)}
                    {diamonds(found.into())}
                    <dl>{Vec::from(figures)}</dl>
                    <Button class=PRIMARY on_press=knock>"Knock again"</Button>
                    <small>"A new night deals the murder anew."</small>
                    <Button icon="icons/download" on_press=keep>"Keep the front page"</Button>
                    <AfterMatch venue />
                    <a class=QUIET href="#/">"Back to the lobby"</a>
                </section>
            </div>
        </main>
    }
    .into_any()
}
