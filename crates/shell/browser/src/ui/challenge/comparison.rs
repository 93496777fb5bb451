//! Two goes at one table, side by side.

use std::cmp::Ordering;

use leptos::prelude::*;
use shell_model::{Decision, Showing, called, called_within, verdict};

use super::parts::{Start, button, paragraph, scorecard};
use crate::storage;
use crate::ui::{Overlay, PRIMARY, Sheet, fresh};

pub(crate) struct Comparison {
    pub(crate) noun: &'static str,
    pub(crate) ranking: &'static str,
    /// The friend's.
    pub(crate) name: String,
    /// The player's, and then the friend's.
    pub(crate) sides: [Side; 2],
    pub(crate) parting: Option<[Decision; 2]>,
    pub(crate) answer: Overlay,
    /// Where the player had finished the table before the link came.
    pub(crate) again: Option<Start>,
}

pub(crate) struct Side {
    pub(crate) showing: Showing,
    pub(crate) review: Overlay,
}

impl Comparison {
    pub(crate) fn sheet(self, on_close: Callback<()>) -> AnyView {
        let Self { noun, ranking, name, sides: [ours, theirs], parting, answer, again } = self;
        let lead = ours.showing.against(&theirs.showing);
        let (title, friend) = (verdict(lead, &name), called(&name));
        let above = RwSignal::new(None::<Overlay>);
        let opens = |overlay: Overlay| Callback::new(move |()| above.set(Some(overlay.clone())));
        let card = |who: &str, whose: &str, side: &Side, is_ahead| {
            let review = button("button", format!("Review {whose}"), opens(side.review.clone()));
            scorecard(who, &side.showing, is_ahead, review)
        };
        let cards = vec![
            card("You", "yours", &ours, lead == Ordering::Greater),
            card(friend, "theirs", &theirs, lead == Ordering::Less),
        ];
        let earlier = again
            .is_some()
            .then(|| format!("You had played this {noun} already, and your first go stands. "));
        let body = vec![
            view! { <div class="challenge__pair">{cards}</div> }.into_any(),
            where_they_parted(parting, friend),
            trails([("You", &ours.showing.trail), (friend, &theirs.showing.trail)]),
            paragraph(format!("{}{ranking}{}", earlier.unwrap_or_default(), score_so_far(&name))),
        ];
        let again = again.map(|start| {
            button("button", "Play it again".to_owned(), Callback::new(move |()| start()))
        });
        let answer = button(PRIMARY, "Answer with your own".to_owned(), opens(answer));
        let close_above = Callback::new(move |()| above.set(None));
        view! {
            <Sheet title class="challenge challenge--pair" on_close>
                {body}
                <div class="sheet__actions">{again}{answer}</div>
            </Sheet>
            {fresh(move || above.get(), move |overlay| Some(overlay?.draw(close_above)))}
        }
        .into_any()
    }
}

fn where_they_parted(parting: Option<[Decision; 2]>, friend: &str) -> AnyView {
    let Some([ours, theirs]) = parting else {
        return paragraph("You never parted: you made the same choices.".to_owned());
    };
    let choice = |who: &str, what: String| {
        view! { <p class="plate"><span class="visually-hidden">{format!("{who}: ")}</span>{what}</p> }
    };
    view! {
        <div class="challenge__pair">
            <h3 class="eyebrow">{format!("Where you parted · {}", ours.when)}</h3>
            {vec![choice("You", ours.what), choice(friend, theirs.what)]}
        </div>
    }
    .into_any()
}

/// Each player's HP after each table of a run.
fn trails(trails: [(&str, &Vec<u32>); 2]) -> AnyView {
    let tables = trails[0].1.len().max(trails[1].1.len());
    if tables == 0 {
        return ().into_any();
    }
    let row = |(who, trail): (&str, &Vec<u32>)| {
        let cell =
            |table| view! { <td>{trail.get(table).map_or("–".to_owned(), u32::to_string)}</td> };
        view! { <tr><th scope="row">{who.to_owned()}</th>{(0..tables).map(cell).collect_view()}</tr> }
    };
    view! {
        <table class="challenge__trails">
            <caption class="eyebrow">"HP after each table"</caption>
            <tbody>{Vec::from(trails.map(row))}</tbody>
        </table>
    }
    .into_any()
}

fn score_so_far(name: &str) -> String {
    let scores = storage::with(|store| store.ledger().scores());
    let score = scores.iter().find(|score| score.is_with(name));
    score
        .map(|it| format!(" Against {} so far: {}.", called_within(name), it.text()))
        .unwrap_or_default()
}
