//! The charts of HP and of the player's chance of winning. Each is also a slider over the steps.

use card_table::Health;
use club::Viewer;
use game_core::{Level, Seat};
use last_hand::{MAX_HP, Review};
use leptos::prelude::*;
use shell::Cursor;

use crate::model::review::{across, assumption, curve, percent, step_before};

#[component]
pub(super) fn Charts(
    review: StoredValue<Review>,
    viewer: Viewer,
    rivals: Level,
    cursor: Cursor,
) -> impl IntoView {
    let Review { steps, mistakes } = &*review.read_value();
    let seats = steps[0].seats.seats();

    let chance = curve(steps, |step| percent(step.chance));
    let chance_lines = vec![("lh-area", format!("{chance}V100H0Z")), ("", chance)];
    let pins = mistakes.iter().map(step_before).zip(1..).map(|(index, rank): (usize, u32)| {
        let (left, bottom) = (across(index, cursor.last), percent(steps[index].chance));
        let style = format!("left:{left};bottom:{bottom}%");
        view! { <span class="lh-pin" style=style aria-hidden="true">{rank}</span> }
    });
    let pins = pins.collect_view();

    let class_of = |seat: Seat| ["", "lh-seat-1", "lh-seat-2", "lh-seat-3"][seat.index()];
    let hp = |seat| (class_of(seat), curve(steps, |step| Health::from(step.seats[seat]).percent()));
    let hp_lines = seats.iter().map(hp).collect();
    let key = |seat| {
        view! {
            <span class="lh-key">
                <Drawing view_box="0 0 20 6".into() lines=vec![(class_of(seat), "M0 3H20".into())] />
                {viewer.name(seat)}
            </span>
        }
    };
    view! {
        <section class="plate lh-charts" aria-label="Charts">
            <figure class="lh-chart">
                <figcaption>
                    <span class="eyebrow">"Your chance of winning"</span>
                    <small>{assumption(rivals)}</small>
                </figcaption>
                <Plot name="Your chance of winning" top="100%".into() lines=chance_lines cursor>{pins}</Plot>
            </figure>
            <figure class="lh-chart">
                <figcaption><span class="eyebrow">"HP"</span>{seats.iter().map(key).collect_view()}</figcaption>
                <Plot name="HP" top=MAX_HP.to_string() lines=hp_lines cursor />
            </figure>
        </section>
    }
}

/// A path's class and shape.
type Curve = (&'static str, String);

#[component]
fn Plot(
    name: &'static str,
    /// The value at the top edge.
    top: String,
    lines: Vec<Curve>,
    cursor: Cursor,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="lh-plot" data-top=top style=move || format!("--cursor:{}", across(cursor.index(), cursor.last))>
            <Drawing view_box=format!("0 0 {} 100", cursor.last.max(1)) lines />
            {children.map(|children| children())}
            <input
                type="range"
                aria-label=format!("{name}: move")
                max=cursor.last
                prop:value=move || cursor.index().to_string()
                on:input=move |event| cursor.go(event_target_value(&event).parse().unwrap_or(0))
            />
        </div>
    }
}

#[component]
fn Drawing(view_box: String, lines: Vec<Curve>) -> impl IntoView {
    view! {
        <svg viewBox=view_box preserveAspectRatio="none" aria-hidden="true">
            {lines.into_iter().map(|(class, shape)| view! { <path class=class d=shape /> }).collect_view()}
        </svg>
    }
}
