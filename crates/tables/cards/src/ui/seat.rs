//! What is shown of a seat, beside its figure.

use last_hand::Amount;
use leptos::prelude::*;

use crate::health::Health;
use crate::layout::Spot;

/// A name, its HP and its bar.
#[derive(Clone, Copy, PartialEq)]
pub struct Plate {
    pub name: &'static str,
    pub health: Health,
    /// What the selected card would leave.
    pub after: Option<Amount>,
    pub is_out: bool,
}

impl Plate {
    pub fn draw(self) -> AnyView {
        let Self { name, health, after, is_out } = self;
        let (class, before, number, unit) = match after {
            _ if is_out => ("lh-plate is-out", "ELIMINATED".into(), String::new(), ""),
            Some(after) => {
                ("lh-plate is-preview", format!("{} ", health.hp), format!("→{after}"), "")
            }
            None => ("lh-plate", String::new(), health.hp.to_string(), " HP"),
        };
        let left = Health { hp: after.map_or(health.hp, |after| after.low), ..health };
        view! {
            <span class=class style=left.style()>
                <strong>{name}</strong>
                <span class="lh-plate-hp"><span>{before}</span><b>{number}</b><i>{unit}</i></span>
                {hp_bar(health, after)}
            </span>
        }
        .into_any()
    }
}

/// The part that `after` puts at stake is striped.
pub fn hp_bar(health: Health, after: Option<Amount>) -> AnyView {
    let at_stake =
        after.map(|it| view! { <span class="lh-bar-change" style=health.change_style(it)></span> });
    view! { <span class="lh-bar" style=health.style()>{at_stake}</span> }.into_any()
}

/// Pins `children` to a figure's chest. In them, `--unit` is one unit of the figure's picture.
pub fn pinned(spot: Option<Spot>, class: &str, children: AnyView) -> AnyView {
    let side =
        spot.map_or("", |spot| ["is-front", "is-left", "is-far", "is-right"][spot.side as usize]);
    let style = spot.map_or("display:none".into(), |Spot { anchor, scale, .. }| {
        format!("left:{:.0}px;top:{:.0}px;--unit:{scale:.3}px", anchor.x, anchor.y)
    });
    view! { <div class=format!("lh-seat {side} {class}") style=style>{children}</div> }.into_any()
}
