//! The middle of the table.

use leptos::prelude::*;
use shell::ui::fresh;

use super::hud::Hud;
use crate::model::felt::{self, Feature};
use crate::model::panels;
use mafia_table::kit::{
    Caption, Centre, Count, DealtCard, Digest, FrontRunners, Speaker, Standing, Unmasking,
};

#[component]
pub(super) fn Felt(hud: Hud, standing: Memo<Option<Standing>>) -> impl IntoView {
    let feature = hud.follow(felt::feature);
    let draw = move |feature| match feature {
        Feature::Dealt => {
            view! { <DealtCard role=hud.follow(panels::role) on_turn=move || hud.turn_card() /> }
                .into_any()
        }
        Feature::Caption { title, aside } => view! { <Caption title aside /> }.into_any(),
        Feature::Speaker(spoken) => view! { <Speaker spoken /> }.into_any(),
        Feature::Digest(lines) => view! { <Digest lines /> }.into_any(),
        Feature::Ballots { title } => view! {
            <div class="mt-board">
                <b>{title}</b>
                <Count tally=hud.follow(felt::ballots) label="Votes" />
            </div>
        }
        .into_any(),
        Feature::Unmasking(reveal) => {
            let turned = reveal.role.is_some();
            view! { <Unmasking reveal turned class:rushed=hud.is_rushed /> }.into_any()
        }
    };
    view! {
        <Centre>
            {fresh(move || feature.get(), draw)}
            <FrontRunners standing />
        </Centre>
    }
}
