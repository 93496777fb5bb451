//! The charts of HP and of the player's chance of winning. Each is also a slider over the steps.

use last_hand::{MAX_HP, Mistake, Review, Step, seat_name};
use table::Seat;

use super::percent;
use crate::pieces::text;
use crate::prelude::*;
use crate::shell::Cursor;

pub(super) fn charts(review: &Review, cursor: Cursor) -> AnyView {
    let (steps, seats) = (&review.steps, review.steps[0].seats.seats());

    let chance = curve(steps, &|step| percent(step.chance));
    let area = format!("{chance}V100H0Z");
    let pin = |(rank, &Mistake { step, .. }): (usize, &Mistake)| {
        let (left, bottom) = (across(step - 1, cursor.last), percent(steps[step - 1].chance));
        let style = format!("left:{left};bottom:{bottom}%");
        let number = (rank + 1).to_string();
        view! { <span class="lh-pin" style=style aria-hidden="true">{number}</span> }
    };
    let pins = review.mistakes.iter().enumerate().map(pin).collect::<Vec<_>>().into_any();
    let chance = vec![path("lh-area", area), path("", chance)];

    let line =
        |seat: Seat, shape| path(["", "lh-vega", "lh-morrow", "lh-iris"][seat.index()], shape);
    let hp = |seat| {
        line(seat, curve(steps, &|step| u32::from(step.seats[seat].hp) * 100 / u32::from(MAX_HP)))
    };
    let key = |seat| {
        text(
            "lh-key",
            (drawing("0 0 20 6".into(), vec![line(seat, "M0 3H20".into())]), seat_name(seat)),
        )
    };
    let keys = seats.iter().map(key).collect::<Vec<_>>().into_any();
    let hp = seats.iter().map(hp).collect();
    let charts = vec![
        chart(cursor, "Your chance of winning", "100%".into(), ().into_any(), chance, pins),
        chart(cursor, "HP", MAX_HP.to_string(), keys, hp, ().into_any()),
    ];
    view! { <section class="lh-charts" aria-label="Charts">{charts}</section> }
}

fn chart(
    cursor: Cursor,
    title: &'static str,
    top: String,
    keys: AnyView,
    paths: Vec<AnyView>,
    pins: AnyView,
) -> AnyView {
    let style = move || format!("--cursor:{}", across(cursor.index(), cursor.last));
    view! {
        <figure class="lh-chart">
            <figcaption>{text("lh-label", title)}{keys}</figcaption>
            <div class="lh-plot" data-top=top style=style>
                {drawing(format!("0 0 {} 100", cursor.last.max(1)), paths)}
                {pins}
                <input
                    type="range"
                    aria-label=format!("{title}: move")
                    max=cursor.last.to_string()
                    prop:value=move || cursor.index().to_string()
                    on:input=move |event| cursor.go(event_target_value(&event).parse().unwrap_or(0))
                />
            </div>
        </figure>
    }
}

fn drawing(view_box: String, paths: Vec<AnyView>) -> AnyView {
    view! { <svg viewBox=view_box preserveAspectRatio="none" aria-hidden="true">{paths}</svg> }
}

fn path(class: &'static str, shape: String) -> AnyView {
    view! { <path class=class d=shape /> }
}

/// A path through each step's `height`, from 0 to 100.
fn curve(steps: &[Step], height: &dyn Fn(&Step) -> u32) -> String {
    let corner = |(index, step)| format!(" {index} {}", 100 - height(step).min(100));
    steps.iter().enumerate().map(corner).fold("M".to_owned(), |path, corner| path + &corner)
}

/// How far across a chart the step lies, as a CSS percentage.
fn across(index: usize, last: usize) -> String {
    format!("calc({index}*100%/{})", last.max(1))
}
