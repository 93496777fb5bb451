//! The felt by day: an argument and its replies, or a seat's dossier.

use after_hours::Fact;
use game_core::Seat;
use leptos::prelude::*;
use mafia_table::kit::{Emblem, FaceAt, Spoken, seating};

use super::chit::{chit, pin};
use crate::model::board::{Board, Card, Paper};
use crate::model::chit::Chit;
use crate::model::dossier::Dossier;

pub(super) fn board(
    Board { cards, paper, names, replies }: Board,
    on_pick: Callback<Fact>,
    on_name: Callback<Seat>,
) -> AnyView {
    let card = |(place, Card { fact, seat, source, words }): (usize, Card)| {
        view! {
            <button type="button" class="ah-card" title="Take it back" on:click=move |_| _ = on_pick.try_run(fact)>
                <FaceAt seat /><b>{seating().viewer.name(seat)}</b>" "<small>{source}</small>" "<q>{words}</q>{pin(Some(place + 1))}
            </button>
        }
    };
    let name = |(seat, label, is_named): (Seat, String, bool)| {
        view! { <button type="button" class="button" aria-pressed=is_named.to_string() on:click=move |_| _ = on_name.try_run(seat)>{label}</button> }
    };
    let reply = |Spoken { who, mood, heading, words, .. }| {
        view! { <li data-mood=mood.id()><FaceAt seat=who mood /><p><b class="eyebrow">{heading}</b>" "<q>{words}</q></p></li> }
    };
    view! {
        <section class="ah-board" aria-label="On the felt" tabindex="0">
            <div class="ah-hand">{cards.into_iter().enumerate().map(card).collect_view()}</div>
            {paper.map(sheet)}
            <div class="ah-names">{names.into_iter().map(name).collect_view()}</div>
            <ol class="ah-replies">{replies.into_iter().map(reply).collect_view()}</ol>
        </section>
    }
    .into_any()
}

fn sheet(Paper { title, stamp, steps, rule, conclusion, caveat, named, remark }: Paper) -> AnyView {
    let step = |(place, (line, is_doubted)): (usize, (String, bool))| {
        view! { <li class:doubted=is_doubted>{pin(Some(place + 1))}<span>{line}</span>" "<b>{is_doubted.then_some("Doubted")}</b></li> }
    };
    let (stamp, is_good) = stamp.unwrap_or_default();
    view! {
        <div class="ah-paper" data-side=named.map(|(_, side)| side.id())>
            <header><p class="eyebrow">{title}</p><strong class:good=is_good>{stamp}</strong></header>
            <ol>{steps.into_iter().enumerate().map(step).collect_view()}</ol>
            {rule.map(|rule| view! { <p class="ah-rule">{rule}</p> })}
            {named.map(|_| view! { <p class="ah-so"><b>{conclusion}</b>" "{caveat}</p> })}
            <p role="status">{remark}</p>
        </div>
    }
    .into_any()
}

pub(super) fn dossier(
    Dossier { name, claim, reports, fate, dispute, feeling }: Dossier,
    on_pick: Option<Callback<Fact>>,
) -> AnyView {
    let report = |it: Chit| {
        let night = format!("Night {}", it.day);
        chit(it, night, false, on_pick)
    };
    view! {
        <section class="ah-board" aria-label="Dossier" tabindex="0">
            <div class="ah-dossier plate">
                <p class="ah-claim"><Emblem of=claim /><b>{name}</b>" "{claim.name}</p>
                <div>{reports.into_iter().rev().map(report).collect_view()}</div>
                <p><span class="ah-dispute">{dispute}</span>" "{fate}" "{claim.description}</p>
                {feeling.map(|text| view! { <p>{text}</p> })}
            </div>
        </section>
    }
    .into_any()
}
