//! The middle of the table.

use leptos::prelude::*;
use mafia_table::kit::{
    Caption, Centre, Count, DealtCard, Emblem, FrontRunners, Speaker, Standing, Unmasking,
};
use midnight_table::name;
use shell::ui::fresh;

use super::hud::Hud;
use crate::model::felt::{self, Feature, SeatStory};
use crate::model::panels;
use crate::model::prompt::Prompt;

#[component]
pub(super) fn Felt(
    hud: Hud,
    prompt: Memo<Prompt>,
    standing: Memo<Option<Standing>>,
) -> impl IntoView {
    let feature = Memo::new(move |_| {
        let prompt = prompt.get();
        hud.ask(|screen| felt::feature(screen, &prompt))
    });
    let (role, tally, turned) =
        (hud.follow(panels::role), hud.follow(felt::tally), hud.follow(felt::is_turned));
    let draw = move |feature| match feature {
        Feature::Dealt => view! { <DealtCard role on_turn=move || hud.turn_card() /> }.into_any(),
        Feature::Caption { title, aside } => view! { <Caption title aside /> }.into_any(),
        Feature::Speaker(spoken) => view! { <Speaker spoken /> }.into_any(),
        Feature::Story(story) => view! { <Story story /> }.into_any(),
        Feature::Ballots => {
            view! { <div class="mt-board"><b>"The votes"</b><Count tally label="Votes" /></div> }
                .into_any()
        }
        Feature::Unmasking(reveal) => view! { <Unmasking reveal turned /> }.into_any(),
    };
    view! { <Centre>{fresh(move || feature.get(), draw)}<FrontRunners standing /></Centre> }
}

#[component]
fn Story(story: SeatStory) -> impl IntoView {
    let SeatStory { who, claim, reports, fate, dispute } = story;
    let report =
        |(night, text): (u32, String)| view! { <li><b>"N"{night}</b><span>{text}</span></li> };
    view! {
        <div class="ah-story" tabindex="-1">
            <p class="ah-claim"><Emblem of=claim /><b>{name(who)}</b>" "{claim.name}</p>
            <ol>{reports.into_iter().rev().map(report).collect_view()}</ol>
            {dispute.map(|text| view! { <p class="ah-dispute">{text}</p> })}
            {fate.map(|text| view! { <p>{text}</p> })}
            <p class="ah-card-text">{claim.description}</p>
        </div>
    }
}
