//! The rules, and a finished case laid open.

use cases::{Case, Claim, Mark, View as AttemptView, words};
use leptos::prelude::*;
use mafia_table::kit::Face;
use midnight_table::Mood;

use super::desk::mark_name;
use super::parts::{ClaimTag, StarRow, mark_picture, paragraphs};
use super::reports::Account;

const TRUTH: &str = "Town tell the truth. The Mafia may say anything, even the truth.";
const ROLES: &str = "Town has each role at most once, but for a pair of Partners.";
const VISITS: &str = "A real Detective, Shadow or Lookout visits a seat, and other Town stay home. \
                      A Mafia may visit any one seat, or none.";

/// The rules that this case needs, where the screen has room for them.
#[component]
pub(super) fn Rules(case: Case) -> impl IntoView {
    let visits = case.reports.iter().any(|report| report.is_sighting()).then_some(VISITS);
    let rules = [TRUTH, ROLES, words::reading_rule(&case)].into_iter().chain(visits);
    view! {
        <div class="cs-spare">
            <aside class="plate" aria-label="Rules">
                <ul class="cs-points">{rules.map(|rule| view! { <li>{rule}</li> }).collect_view()}</ul>
            </aside>
        </div>
    }
}

#[component]
pub(super) fn Help() -> impl IntoView {
    let role = |claim| view! { <dt><ClaimTag claim /></dt><dd>{words::role(claim)}</dd> };
    let mark = |mark: Mark| {
        view! { <li data-mark=mark.id()><span class="button cs-mark">{mark_picture(mark)}</span>{mark_name(mark)}</li> }
    };
    view! {
        <div class="mt-theme cs cs-help">
            <p>"Every seat has claimed a role and made a report. Exactly one team of Mafia fits, and reasoning alone finds it."</p>
            <ul class="cs-points">
                <li>{TRUTH}</li>
                <li>{ROLES}</li>
                <li>"Town read as Town and Mafia as Mafia. But the Godfather reads as Town, and a real Ex-con as Mafia."</li>
                <li>{VISITS}</li>
            </ul>
            <h3 class="eyebrow">"Solving"</h3>
            <ul class="cs-legend">{Mark::ALL.map(mark)}</ul>
            <ul class="cs-points">
                <li>"Tap the box beside a report to change its mark. With every Mafia marked, press "<b>"Name the Mafia"</b>"."</li>
                <li><b>"Suppose"</b>" is free: it tries marks, and shows which reports they break."</li>
                <li>"You start with three stars. A wrong answer costs one, and so does a "<b>"Hint"</b>", which comes in three steps."</li>
            </ul>
            <h3 class="eyebrow">"Roles"</h3>
            <dl>{Claim::ALL.map(role)}</dl>
            <h3 class="eyebrow">"Keys"</h3>
            <p>"1 to 8, Up and Down go to a report. T, M and G mark it Town, Mafia or Godfather. U undoes, S supposes or drops, K keeps, and H gives a hint."</p>
        </div>
    }
}

#[component]
pub(super) fn Review(attempt: AttemptView) -> impl IntoView {
    let (case, answer) = (attempt.case, attempt.case.answer());
    let known = answer.facts(&case);
    let row = |seat| {
        let mark = Mark::known(known, seat);
        let mood = if mark == Mark::Town { Mood::Idle } else { Mood::Unmasked };
        view! {
            <li class="cs-row" data-mark=mark.id()>
                <span class="cs-report"><Face who=case.roster[seat] mood /><Account case seat /></span>
                <span class="button cs-mark" role="img" aria-label=mark_name(mark)>{mark_picture(mark)}</span>
            </li>
        }
    };
    let steps = words::proof(&case, &case.proof()).into_iter();
    let result = attempt
        .answer
        .map(|_| view! { <p><StarRow count=attempt.stars() />" "{words::costs(&attempt)}</p> });
    view! {
        <div class="mt-theme cs cs-review">
            <section>
                <h3>{words::title(attempt.source, attempt.seed)}</h3>
                <p>{words::briefing(&case)}" "{words::conclusion(&case, answer)}</p>
                {result}
                <ol class="cs-rows">{case.seats().iter().map(row).collect_view()}</ol>
            </section>
            <section>
                <h3>"The proof"</h3>
                <ol class="cs-points">{steps.map(|step| view! { <li>{paragraphs(step)}</li> }).collect_view()}</ol>
            </section>
        </div>
    }
}
