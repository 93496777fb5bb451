//! A finished run, table by table and turn by turn.

use club::{count, list};
use game_core::Match;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use long_night::{
    HandCard, LongNight, Mistake, Move, Review, Rival, RivalView, TableReview, TurnReview,
};
use shell::Cursor;
use shell::ui::{Button, fresh};

use super::pieces::{face_of, lines, type_glyph};
use super::sheets;
use crate::model::words;

#[component]
pub(super) fn RunReview(played: Match<LongNight>) -> impl IntoView {
    let tables = Review::of(&played).tables;
    if tables.is_empty() {
        return view! { <p>"This run ended before its first table."</p> }.into_any();
    }
    if played.record().setup.single.is_some() {
        return view! { <div class="lh ln-review lh-prose"><Visit table=tables[0].clone() is_single=true /></div> }.into_any();
    }
    let cursor = Cursor::new(tables.len());
    let tab = |(place, table): (usize, &TableReview)| {
        let (number, visit) = (table.number, table.visit.clone());
        let name = format!("Table {number}: {}, {} HP left", names(&visit.rivals), visit.hp_after);
        view! {
            <Button class="ln-visit" name pressed=Signal::derive(move || cursor.index() == place) on_press=move || cursor.go(place)>
                <span class="ln-column" style=format!("--life:{}", visit.hp_after.min(100))><b>{visit.hp_after}</b></span>
                {visit.rivals.first().copied().map(face_of)}
                {number}
            </Button>
        }
    };
    let tabs = tables.iter().enumerate().map(tab).collect_view();
    view! {
        <div class="lh ln-review lh-prose">
            <h3 class="eyebrow">"Your HP after each table"</h3>
            <div class="ln-visits" role="group" aria-label="Tables">{tabs}</div>
            {fresh(move || cursor.index(), move |place| view! { <Visit table=tables[place].clone() is_single=false /> })}
        </div>
    }
    .into_any()
}

#[component]
fn Visit(table: TableReview, is_single: bool) -> impl IntoView {
    let TableReview { number, visit, kit, turns, prizes } = table;
    let mistakes = RwSignal::new(Vec::new());
    judge(turns.clone(), mistakes);
    let turn = move |(place, turn)| {
        let mistake = Signal::derive(move || mistakes.read().get(place).cloned().flatten());
        view! { <TurnRow turn mistake /> }
    };
    let (heading, prize) = match names(&visit.rivals) {
        names if is_single => (names, String::new()),
        names => (format!("Table {number}: {names}"), format!("{}. ", visit.prize.name())),
    };
    let result = format!(
        "{prize}{} after {}, from {} to {} HP.",
        if visit.won { "Won" } else { "Lost" },
        count(visit.rounds as usize, "round"),
        visit.hp_before,
        visit.hp_after,
    );
    let wager = visit.wager.map(|(it, is_won)| {
        format!(" The wager, {}, was {}.", it.name(), if is_won { "won" } else { "lost" })
    });
    view! {
        <h3>{heading}</h3>
        <p>{result}{wager}</p>
        <ol class="ln-turns">{turns.into_iter().enumerate().map(turn).collect_view()}</ol>
        {(!prizes.is_empty()).then(|| view! { <h3 class="eyebrow">"Afterwards"</h3> })}
        <div>{lines(&prizes)}</div>
        {sheets::kit(&kit, is_single)}
    }
}

/// One turn a task, so that the page stays quick, for as long as the table is on show.
fn judge(turns: Vec<TurnReview>, mistakes: RwSignal<Vec<Option<Mistake>>>) {
    spawn_local(async move {
        for turn in turns {
            TimeoutFuture::new(0).await;
            if mistakes.try_update(|mistakes| mistakes.push(turn.mistake())).is_none() {
                break;
            }
        }
    });
}

#[component]
fn TurnRow(turn: TurnReview, mistake: Signal<Option<Mistake>>) -> impl IntoView {
    let TurnReview { round, view, action, said, lines: told } = turn;
    let table = view.table?;
    let held = |(place, held): (usize, Option<HandCard>)| {
        let is_played = matches!(action, Move::Play { slot, .. } if slot == place);
        held.map(|HandCard { card, number, unit, .. }| {
            view! {
                <span class="lh-chip" class=("is-lit", is_played)>
                    {type_glyph(card.card())}{format!("{card} {}", words::number(card, number, unit).0)}
                </span>
            }
        })
    };
    let rival = |seated: &RivalView| {
        let tell = words::tell(seated)?;
        Some(
            view! { <p>{format!("{}, {} HP. {tell}", seated.rival.name(), seated.standing.hp)}</p> },
        )
    };
    Some(view! {
        <li>
            <div>
                <p class="eyebrow">{format!("Round {round} · {} HP", view.kit.hp)}</p>
                {table.rivals().iter().map(rival).collect_view()}
                <p class="ln-held">{table.hand().into_iter().enumerate().map(held).collect_view()}</p>
            </div>
            <div>
                <strong>{said}</strong>
                {lines(&told)}
                {move || mistake.get().map(|it| view! { <p class="ln-advice">"The Expert’s move · "{it.text}</p> })}
            </div>
        </li>
    })
}

fn names(rivals: &[Rival]) -> String {
    list(rivals.iter().map(|rival| rival.name()), "and")
}
