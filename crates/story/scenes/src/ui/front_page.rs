//! The newspaper that ends a night.

use leptos::prelude::*;
use story::{FrontPage, Item, Quote};

use super::parts::{face, picture, text};
use crate::model::art;

/// The longest headline that fits on one line in the largest type.
const BANNER: usize = 9;

/// `issue` is the right-hand end of the dateline.
pub(super) fn front_page(page: &FrontPage, issue: &'static str) -> AnyView {
    let dateline = [page.edition, page.dateline, issue].map(|words| text("small-caps", words));
    let headline = if page.headline.len() > BANNER { "is-long" } else { "" };
    view! {
        <article class="front-page">
            <div class="front-page__sheet">
                <div class="front-page__masthead">
                    {text("standfirst", page.weather)}<h2>{page.masthead}</h2>{text("standfirst", page.price)}
                </div>
                <div class="front-page__dateline">{Vec::from(dateline)}</div>
                <div class="front-page__lead">
                    <h3 class=headline>{page.headline}</h3>
                    {text("standfirst", page.standfirst)}
                </div>
                <div class="front-page__columns">{vec![crime(page), middle(page), news(page)]}</div>
            </div>
        </article>
    }
    .into_any()
}

fn crime(page: &FrontPage) -> AnyView {
    let culprits = page.culprits.map(|(who, part)| {
        let portrait = picture("", &art::portrait(who, "unmasked"));
        view! { <li>{portrait}<b>{who.name()}</b>" "<i class="standfirst">{part}</i></li> }
    });
    let paragraphs: Vec<_> = page.paragraphs.iter().map(|words| text("", words)).collect();
    view! {
        <section class="front-page__crime">
            <h4>{page.murder.heading}</h4>
            {text("standfirst", page.murder.text)}
            <ul>{Vec::from(culprits)}</ul>
            {paragraphs}
            <div class="front-page__notice">{text("", page.notice.heading)}{text("standfirst", page.notice.text)}</div>
        </section>
    }
    .into_any()
}

fn middle(page: &FrontPage) -> AnyView {
    let layers: Vec<_> = art::photograph(page.picture).iter().map(|it| picture("", it)).collect();
    let quote = |Quote { who, text: words, label }: &Quote| {
        item(
            face(*who),
            [
                text("standfirst", format!("“{words}”")),
                text("small-caps", format!("{}, {label}", who.name())),
            ],
        )
    };
    let quotes: Vec<_> = page.quotes.iter().map(quote).collect();
    let quotes =
        (!quotes.is_empty()).then(|| view! { <h4>{page.quotes_heading}</h4><ul>{quotes}</ul> });
    view! {
        <section class="front-page__middle">
            <div class="front-page__photograph">{layers}</div>
            {text("standfirst", page.caption)}
            {quotes}
        </section>
    }
    .into_any()
}

fn news(page: &FrontPage) -> AnyView {
    let story = |&(who, Item { heading, text: words })| {
        item(
            picture("", &art::keepsake(who)),
            [text("front-page__heading", heading), text("", words)],
        )
    };
    let stories: Vec<_> = page.column.iter().map(story).collect();
    view! { <section class="front-page__news"><h4>{page.column_heading}</h4><ul>{stories}</ul></section> }
        .into_any()
}

fn item(picture: AnyView, lines: [AnyView; 2]) -> AnyView {
    view! { <li class="front-page__item">{picture}<div>{Vec::from(lines)}</div></li> }.into_any()
}
