//! The Review screen: a match step by step, with every secret shown.

mod account;
mod grid;
mod people;

use leptos::html::Div;
use leptos::prelude::*;
use mafia_table::kit::Seating;
use midnight_table::Review;
use shell::Cursor;
use shell::ui::{Button, PRIMARY, fresh};

use self::account::account;
use self::people::small_table;
use crate::model::review::{Step, heading};

pub(super) fn review_screen(review: Review) -> AnyView {
    provide_context(Seating { viewer: review.viewer(), players: review.roles.len() });
    let steps = StoredValue::new(Step::all(&review));
    let count = steps.read_value().len();
    let (cursor, root) = (Cursor::new(count), NodeRef::<Div>::new());
    let scroll_back = move || {
        if let Some(scroller) = root.get_untracked().and_then(|root| root.parent_element()) {
            scroller.set_scroll_top(0);
        }
    };
    Effect::watch(move || cursor.index(), move |_, _, _| scroll_back(), false);

    let step = move || steps.read_value()[cursor.index()];
    let page = move |step: Step| {
        let (headline, detail) = heading(&review, step);
        view! {
            <div class=format!("mtr-step {}", step.id())>
                {small_table(&review, step)}
                <div class="mtr-account"><h3>{headline}</h3><p>{detail}</p>{account(&review, step)}</div>
            </div>
        }
    };
    let is_at = move |index| Signal::derive(move || cursor.index() == index);
    let stop = move |index: usize| {
        let step = steps.read_value()[index];
        view! {
            <Button
                class=step.id()
                icon=step.icon()
                name=step.title()
                on_press=move || cursor.go(index)
                attr:aria-current=move || (cursor.index() == index).to_string()
            />
        }
    };
    view! {
        <div class="mt-theme mt-review" node_ref=root>
            <div class="mtr-stepper plate">
                <Button icon="icons/back" name="Previous step" disabled=is_at(0) on_press=move || cursor.back() />
                <p role="status">
                    <b>{move || step().title()}</b>" "
                    <span>{move || format!("Step {} of {count}", cursor.index() + 1)}</span>
                </p>
                <div class="mtr-stops" role="group" aria-label="Steps">
                    <For each=move || Step::within_reach(cursor.index(), count) key=|&index| index children=stop />
                </div>
                <Button
                    class=PRIMARY
                    icon="icons/back"
                    name="Next step"
                    disabled=is_at(cursor.last)
                    on_press=move || cursor.forward()
                />
            </div>
            {fresh(step, page)}
        </div>
    }
    .into_any()
}
