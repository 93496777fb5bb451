//! How to play.

use club::Idea;
use leptos::prelude::*;
use mafia_table::kit::{Goals, Marquee, RoleList};
use mafia_table::model::Key;
use midnight_table::{Role, STATEMENTS_A_DAY, Verb};

use crate::model::Plot;
use crate::model::screen::verbs_of;

pub(super) fn help(lesson: Option<Idea>) -> AnyView {
    let whispers = match Plot::offered(lesson) {
        [] => None,
        [Plot::Cover] => Some("Mafia partners may whisper first, to agree on a cover story."),
        _ => Some(
            "Mafia partners may whisper first: about the target, a cover story, and whether to stand by each other.",
        ),
    };
    let verb = |verb: &Verb| view! { <dt>{verb.label()}</dt><dd>{verb.explanation()}</dd> };
    view! {
        <div class="mt-theme mt-help">
            <Goals marquee=Marquee::STANDARD />
            <h3>"By night"</h3>
            <RoleList roles=Role::ALL.map(|role| (role.into(), 1)).into() />
            {whispers.map(|text| view! { <p>{text}</p> })}
            <h3>"By day"</h3>
            <p>
                "Morning shows who died, and their role. Then the table talks, and you may speak up to "
                {STATEMENTS_A_DAY}
                " times. You may lie about roles, but a reason is always a true fact."
            </p>
            <dl>{verbs_of(lesson).iter().map(verb).collect_view()}</dl>
            <p>
                "Each card shows whom that seat says it suspects, and a speech bubble how many suspect it. \
                 Everyone alive then votes blind, and may break their word. The highest vote is out, and a \
                 tie eliminates nobody. The notebook keeps every claim and ballot, and your own marks."
            </p>
            <h3>"Keys"</h3>
            <p>{Key::HELP}</p>
        </div>
    }
    .into_any()
}
