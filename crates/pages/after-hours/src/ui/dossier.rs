//! A seat's dossier, in the middle of the table.

use leptos::prelude::*;
use mafia_table::kit::Emblem;

use crate::model::Screen;
use crate::model::dossier::Dossier;

pub(super) fn dossier(screen: &Screen) -> AnyView {
    Dossier::on(screen).map(draw).into_any()
}

fn draw(Dossier { name, claim, reports, fate, dispute }: Dossier) -> impl IntoView {
    let report =
        |(night, text): (u32, String)| view! { <li><b>"N"{night}</b><span>{text}</span></li> };
    view! {
        <div class="ah-dossier mt-board" tabindex="-1">
            <p class="ah-claim"><Emblem of=claim /><b>{name}</b>" "{claim.name}</p>
            <ol>{reports.into_iter().rev().map(report).collect_view()}</ol>
            {dispute.map(|text| view! { <p class="ah-dispute">{text}</p> })}
            {fate.map(|text| view! { <p>{text}</p> })}
            <p class="ah-card-text">{claim.description}</p>
        </div>
    }
}
