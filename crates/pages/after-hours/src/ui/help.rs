//! How to play.

use after_hours::{Deck, History, STATEMENTS_A_TALK, Setup, Side, WHISPERS_A_NIGHT};
use club::Idea;
use leptos::prelude::*;
use mafia_table::kit::RoleList;
use mafia_table::model::Key;
use shell::Billing;

use crate::model::{Verb, look, readings};

pub(super) fn help(setup: Setup, billing: &Billing) -> AnyView {
    let assumption = match billing.has_met(Idea::Supposing) {
        true => "One fact may be My word, that you are Town, or a supposition. ",
        false => "One fact may be My word, that you are Town. ",
    };
    let has_partners =
        setup.deck().mafia() > 1 && setup.role.is_none_or(|it| it.side() == Side::Mafia);
    let whispers = has_partners.then(|| view! {
        <h3>"Whispers"</h3>
        <p>
            "As Mafia you hear your partners’ plans at nightfall, and may whisper "{WHISPERS_A_NIGHT}" requests: to go to a seat, \
             frame one, back your story, claim a role or turn on you. A partner refuses what would give you away."
        </p>
    });
    let verb = |verb: &Verb| view! { <dt>{verb.words().0}</dt><dd>{verb.words().2}</dd> };
    view! {
        <div class="mt-theme mt-help">
            <p>
                "Every seat claims a role and reports on its nights. "
                <b>"Town must tell the truth, and the Mafia may say anything."</b>
                " Each of the Mafia holds a cover: a Town card that nobody else has drawn."
            </p>
            <h3>"A round"</h3>
            <dl>
                <dt>"Night"</dt>
                <dd>"Powers act. From night 2, while five or more are in, the Mafia attack a Town seat."</dd>
                <dt>"Reports"</dt>
                <dd>"Each seat says what its role learned. You go last, and as Town your report files itself."</dd>
                <dt>"Talk"</dt>
                <dd>"You may speak "{STATEMENTS_A_TALK}" times. A reason is always a public fact."</dd>
                <dt>"Vote"</dt>
                <dd>"A majority puts a seat out, or else a runoff does. Out seats keep their voice and vote, and no card is shown."</dd>
                <dt>"Last Call"</dt>
                <dd>
                    "On day "{History::last_day_for(setup.players())}" the table votes until the last Mafia is out, and Town wins, \
                     or it takes a Town seat, and the Mafia win. Seats that trust you vote as you call, if they can believe it: \
                     an argument settles their doubts. The Mafia also win on any day when no Town is in."
                </dd>
            </dl>
            <h3>"Readings"</h3>
            <p>{readings(setup.deck())}</p>
            <Cards deck=setup.deck() />
            <h3>"Your say"</h3>
            <p>
                "To make an "<b>"argument"</b>", pick two or three reports. Those that would complete one light up, \
                 and you see what follows before you say it. "
                {assumption}
                "It moves every seat that trusts its weakest link more than the seat that you name, and makes a torn seat choose. \
                 Or tap a face, and speak with a single reason:"
            </p>
            <dl>{Verb::offered(billing.lesson).iter().map(verb).collect_view()}</dl>
            {whispers}
            <h3>"Keys"</h3>
            <p>{Key::HELP}" Tab reaches each report, and Enter picks it."</p>
        </div>
    }
    .into_any()
}

/// Each role of `deck`, with its sentence.
#[component]
pub(super) fn Cards(deck: Deck) -> impl IntoView {
    let roles = deck.roles(Side::Mafia).chain(deck.roles(Side::Town));
    view! { <h3>"The deck"</h3><RoleList roles=roles.map(|role| (look(role), deck.count(role))).collect() /> }
}
