//! The rules, and a finished case laid open.

use cases::{Case, Claim, Mark, Marks, Source, View as AttemptView, words};
use club::Idea;
use leptos::prelude::*;
use mafia_table::kit::Face;
use midnight_table::Mood;
use shell::Billing;

use super::parts::{ClaimTag, StarRow, mark_picture, paragraphs};
use super::reports::Account;
use crate::model::mark_name;

const TRUTH: &str = "Town tell the truth. The Mafia may say anything, even the truth.";
const ROLES: &str = "Town has each role at most once, but for a pair of Partners.";
const VISITS: &str = "A real Detective, Shadow or Lookout visits a seat, and other Town stay home. \
                      A Mafia may visit any one seat, or none.";

const READINGS: &str = "Town read as Town and Mafia as Mafia. But the Godfather reads as Town, and a \
                        real Ex-con as Mafia.";
const PLAIN_READINGS: &str = "Seats read as they are, but a real Ex-con as Mafia.";

/// Those of `rules` that apply, in the words of a case from `source`.
fn points(source: Source, rules: &[(bool, &str)]) -> AnyView {
    let rules = rules.iter().filter(|(applies, _)| *applies);
    let rules = rules.map(|(_, rule)| view! { <li>{words::retold(source, rule)}</li> });
    view! { <ul class="cs-points">{rules.collect_view()}</ul> }.into_any()
}

/// The rules that this case needs, where the screen has room for them.
#[component]
pub(super) fn Rules(case: Case, source: Source) -> impl IntoView {
    let rules = [
        (true, TRUTH),
        (!source.is_hosted(), ROLES),
        (true, words::reading_rule(&case)),
        (case.reports.iter().any(|report| report.is_sighting()), VISITS),
    ];
    view! { <div class="cs-spare"><aside class="plate" aria-label="Rules">{points(source, &rules)}</aside></div> }
}

/// A hosted case has no Godfather or Partners, and leaves out what its player has yet to meet.
#[component]
pub(super) fn Help(source: Source, billing: Billing) -> impl IntoView {
    let is_full = !source.is_hosted();
    let [visits, supposing] = [Idea::Visits, Idea::Supposing].map(|idea| billing.has_met(idea));
    let say = move |text| words::retold(source, text);
    let role = |claim| view! { <dt><ClaimTag claim /></dt><dd>{say(words::role(claim))}</dd> };
    let claims = Claim::ALL.into_iter().filter(|claim| match claim {
        Claim::Partner => is_full,
        Claim::Shadow | Claim::Lookout => visits,
        _ => true,
    });
    let mark = |mark: Mark| {
        view! { <li data-mark=mark.id()><span class="button cs-mark">{mark_picture(mark)}</span>{mark_name(source, mark)}</li> }
    };
    let marks = Mark::ALL.into_iter().filter(|&mark| is_full || mark != Mark::Godfather);
    let rules = [
        (true, TRUTH),
        (is_full, ROLES),
        (is_full, READINGS),
        (!is_full, PLAIN_READINGS),
        (visits, VISITS),
    ];
    let solving = [
        (
            true,
            "Tap the box beside a report to change its mark. With every Mafia marked, press “Name the Mafia”.",
        ),
        (supposing, "Suppose is free: it tries marks, and shows which reports they break."),
        (
            true,
            "You start with three stars. A wrong answer costs one, and so does a hint, which comes in three steps.",
        ),
        (!is_full, "A free hint costs none. Lose the last star, and you lose the case."),
    ];
    let keys = [
        (true, "1 to 8, Up and Down go to a report."),
        (is_full, "T, M and G mark it Town, Mafia or Godfather."),
        (!is_full, "T marks it Town, and M marks it Mafia."),
        (true, "U undoes, and H gives a hint."),
        (supposing, "S supposes or drops, and K keeps."),
    ];
    view! {
        <div class="mt-theme cs cs-help">
            <p>{say("Every seat has claimed a role and made a report. Exactly one answer fits, and reasoning alone finds it.")}</p>
            {points(source, &rules)}
            <h3 class="eyebrow">"Solving"</h3>
            <ul class="cs-legend">{marks.map(mark).collect_view()}</ul>
            {points(source, &solving)}
            <h3 class="eyebrow">"Roles"</h3>
            <dl>{claims.map(role).collect_view()}</dl>
            <h3 class="eyebrow">"Keys"</h3>
            {points(source, &keys)}
        </div>
    }
}

#[component]
pub(super) fn Review(attempt: AttemptView) -> impl IntoView {
    let (case, source) = (attempt.case, attempt.source);
    // Until every seat is heard there is no answer, and only the player's marks to show.
    let (marks, outcome) = if case.unheard.is_empty() {
        let known = case.answer().facts(&case);
        let marks = Marks(attempt.marks.0.map(|seat, _| Mark::known(known, seat)));
        (marks, words::conclusion(&case, case.answer()))
    } else {
        (attempt.marks, words::still_fitting(&case) + ".")
    };
    let say = |text: String| words::retold(source, &text);
    let row = |seat| {
        let mark = marks.0[seat];
        let is_unmasked = marks.team().contains(seat) && case.unheard.is_empty();
        let mood = if is_unmasked { Mood::Unmasked } else { Mood::Idle };
        view! {
            <li class="cs-row" data-mark=mark.id()>
                <span class="cs-report"><Face who=case.roster[seat] mood /><Account case seat source /></span>
                <span class="button cs-mark" role="img" aria-label=mark_name(source, mark)>{mark_picture(mark)}</span>
            </li>
        }
    };
    let steps = words::proof(&case, &case.proof()).into_iter();
    let steps = steps.map(|step| step.into_iter().map(say).collect());
    let result = attempt
        .is_over()
        .then(|| view! { <p><StarRow count=attempt.stars() />" "{words::costs(&attempt)}</p> });
    view! {
        <div class="mt-theme cs cs-review">
            <section>
                <h3>{words::title(attempt.source, attempt.seed)}</h3>
                <p>{say(format!("{} {outcome}", words::briefing(&case)))}</p>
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
