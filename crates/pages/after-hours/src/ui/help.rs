//! How to play.

use after_hours::{Deck, History, Role, STATEMENTS_A_TALK, Setup, Side};
use leptos::prelude::*;
use mafia_table::kit::Card;

use crate::model::{Verb, look};

#[component]
pub(super) fn Help(setup: Setup) -> impl IntoView {
    let verb = |verb: Verb| view! { <dt>{verb.words().0}</dt><dd>{verb.words().2}</dd> };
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
                <dd>"Each seat says what its role learned. You go last."</dd>
                <dt>"Talk"</dt>
                <dd>"You may speak "{STATEMENTS_A_TALK}" times. A reason is always a public fact."</dd>
                <dt>"Vote"</dt>
                <dd>"A majority puts a seat out, or else a runoff does. Out seats keep their voice and vote, and no card is shown."</dd>
                <dt>"Last Call"</dt>
                <dd>
                    "On day "{History::last_day_for(setup.players())}" the table votes until the last Mafia is out, and Town wins, \
                     or it takes a Town seat, and the Mafia win. Seats that trust you vote as you call."
                </dd>
            </dl>
            <h3>"Readings and visits"</h3>
            <p>
                "The Detective, Reporter, Bartender and Vigilante learn only how a seat reads. The Godfather reads as Town; \
                 the other Mafia, the Ex-con and a forged seat read as Mafia. The Detective, Doctor, Lookout, Shadow, Vigilante \
                 and Mafia visit their targets, and everyone else stays home. One of the Mafia makes the attack, and does \
                 nothing else. A victim does nothing that night."
            </p>
            <Cards deck=setup.deck() />
            <h3>"Your say"</h3>
            <dl>{Verb::ALL.map(verb)}</dl>
            <h3>"Keys"</h3>
            <p>"A digit picks that seat: 1 is you, and 0 is Seat 10. Enter confirms, and Escape clears."</p>
        </div>
    }
}

/// Each role of `deck`, with its sentence.
#[component]
pub(super) fn Cards(deck: Deck) -> impl IntoView {
    let card = move |role: Role| {
        let (count, role) = (deck.count(role), look(role));
        view! {
            <li data-tint=role.tint.id()>
                <Card role=Some(role) />
                <p><b class="mt-tinted">{role.name}{(count > 1).then(|| format!(" × {count}"))}</b>{role.description}</p>
            </li>
        }
    };
    view! {
        <h3>"The deck"</h3>
        <ul class="mt-powers">{deck.roles(Side::Mafia).chain(deck.roles(Side::Town)).map(card).collect_view()}</ul>
    }
}
