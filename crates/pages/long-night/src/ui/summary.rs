//! The end of a run: what ended it, its high points and the build.

use card_table::ui::{Finale, marked};
use club::count;
use leptos::prelude::*;
use long_night::numbers::{LEVELS, TABLES};
use long_night::{Charm, Ending, Kit, Unlock};
use shell::ui::later;
use shell_model::Go;

use super::cards::{spread, unlock_medal};
use super::night::night;
use super::pieces::{charm_medal, face_of, icon};
use super::progress;
use super::run::Run;
use crate::model::{Level, words};

#[component]
pub(super) fn Summary(run: Run, ending: Ending) -> impl IntoView {
    let (venue, view) = (run.venue, run.session.view.get());
    let (chronicle, setup) = (&view.chronicle, view.setup);
    let (title, verdict) = match ending {
        Ending::Won => (
            "You saw the dawn",
            format!("Every host is beaten, and you have {} HP to spare.", view.kit.hp),
        ),
        Ending::Lost { .. } => ("The night is over", ending.text()),
        Ending::GaveUp => ("An early night", ending.text()),
    };
    let remark = words::last_words(&view, &run.session.seen.read()).map(|remark| {
        view! { <p class="lh-entry">{face_of(remark.rival)}<q>{remark.text}</q></p> }
    });
    let rounds: u32 = chronicle.visits.iter().map(|visit| visit.rounds).sum();
    let (at, won, blow) = (view.number, chronicle.tables_won(), chronicle.biggest_blow);
    let tally = [
        ("Tables", format!("{won}/{TABLES}"), count(rounds as usize, "round")),
        (
            "Biggest blow",
            blow.map_or(0, |it| it.amount).to_string(),
            blow.map(words::blow).unwrap_or_default(),
        ),
        ("Full streaks", chronicle.full_streaks.to_string(), "five in a row".into()),
    ];
    let before = progress::collection(run.session.marks_before());
    let rose = view.earns_level() && run.session.go() != Go::Practice;
    let standing = standing(before.level, if rose { before.level.before() } else { before.level });
    let facts = [
        Some(format!("{} deck · Stake {}", setup.deck.name(), setup.stake.number())),
        (chronicle.wagers_won > 0)
            .then(|| format!("{} won", count(chronicle.wagers_won as usize, "wager"))),
        words::hints(&view),
    ];
    let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let news = |news| view! { <li class="lh-chip">{icon("tick")}{news}</li> };
    let opened = before.opened_by(&view).into_iter().map(news).collect_view();
    let (is_won, kit) = (ending == Ending::Won, view.kit.clone());
    view! {
        <div class="ln-dusk" class:is-dawn=is_won node_ref=run.stage.frame></div>
        <Finale venue class="ln-summary" is_won title verdict tally buttons=["Another night", "Main menu"]>
            {remark}
            <ul class="ln-news">{opened}</ul>
            {standing}
            {night(at, won, true)}
            <p class="eyebrow">{facts}</p>
            {later(move || build(&kit))}
        </Finale>
    }
}

/// What the run has opened, and what comes next.
fn standing(level: Level, before: Level) -> AnyView {
    let entry = |class: &'static str, eyebrow: String, unlock: Unlock| {
        view! {
            <li class=class>
                {unlock_medal(unlock)}
                <span><span class="eyebrow">{eyebrow}</span><strong>{unlock.name()}</strong><small>{marked(&unlock.text())}</small></span>
            </li>
        }
    };
    let opened = level
        .opened_since(before)
        .map(|it| entry("is-opened", format!("Level {} of {LEVELS} opens", level.number()), it));
    let next = level.next().map(|(unlock, runs)| {
        let times = if runs == 1 { String::new() } else { format!(" {}", club::times(runs)) };
        entry("", format!("Next unlock: reach the Cafe{times}"), unlock)
    });
    view! { <ul class="ln-unlocks">{opened}{next}</ul> }.into_any()
}

fn build(kit: &Kit) -> AnyView {
    let charm =
        |charm: Charm| view! { <li title=charm.text()>{charm_medal(charm)}{charm.name()}</li> };
    view! { <ul class="ln-news">{kit.charms.iter().map(charm).collect_view()}</ul>{spread(&kit.deck)} }.into_any()
}
