//! What comes with a line: a statement landing in the notebook, a keepsake, a change of regard.

use club::Regard;
use leptos::prelude::*;
use shell::audio;
use shell::audio::effects::story as sounds;
use shell::ui::announce;
use story::{Heard, View};

use super::parts::{diamonds, face, leaf_head, picture, text};
use crate::model::{self, Jotting, Token, art};

/// Draws it, and tells the ear too. `known` are the regards that were last shown.
pub(super) fn earnings(view: &View, known: &[Regard]) -> AnyView {
    let mut shown = Vec::from_iter(Jotting::of(view).map(jotter));
    shown.extend(model::tokens(view, known).into_iter().map(token));
    if shown.is_empty() {
        let prop = view.so_far.last().and_then(|line| line.prop);
        return prop.map(|prop| picture("prop", &art::object(prop))).into_any();
    }
    view! { <div class="earnings">{shown}</div> }.into_any()
}

fn jotter(jotting: Jotting) -> AnyView {
    audio::play(sounds::PAGE);
    announce(jotting.spoken());
    let head = leaf_head("notebook", "Your notebook", jotting.count());
    let Jotting { heard, unheard, pairs_before, pairs } = jotting;
    let statements: Vec<_> = heard.into_iter().map(statement).collect();
    let unheard = (!unheard.is_empty()).then(|| {
        let faces: Vec<_> = unheard.into_iter().map(face).collect();
        view! { <div class="unheard" aria-hidden="true">{faces}"not yet heard"</div> }
    });
    let diamond = |pair| match pair {
        _ if pair < pairs => "is-full",
        _ if pair < pairs_before => "is-struck",
        _ => "",
    };
    view! {
        <section class="leaf jotter">
            {head}
            <ul>{statements}</ul>
            {unheard}
            <p class="pairs">
                <s aria-hidden="true">{pairs_before.to_string()}</s>
                <b>{pairs.to_string()}</b>
                {if pairs == 1 { " pair still fits" } else { " pairs still fit" }}
            </p>
            {diamonds((0..Jotting::all_pairs()).map(diamond).collect())}
        </section>
    }
    .into_any()
}

fn statement(Heard { who, claim, gist, .. }: Heard) -> AnyView {
    view! {
        <li class="statement">
            {face(who)}
            <div>
                <h3>{who.name()}<small>" claims "<b>{claim}</b></small></h3>
                {text("", format!("“{gist}”"))}
            </div>
        </li>
    }
    .into_any()
}

fn token(Token { class, art, heading, text: words }: Token) -> AnyView {
    audio::play(sounds::TOKEN);
    announce(format!("{heading} {words}"));
    view! { <section class=class>{picture("", &art)}<div><h2>{heading}</h2>{text("", words)}</div></section> }
        .into_any()
}
