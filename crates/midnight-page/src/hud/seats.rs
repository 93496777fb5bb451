//! The seat cards.

use midnight_table::{Phase, Role, Side, View, When, name, tagline};
use table::Seat;

use super::{Hud, felt, sleeps, votes};
use crate::cast;
use crate::layout::Spot;
use crate::prelude::*;

pub(super) fn seats(hud: Hud) -> AnyView {
    let all = hud.view().history.seats();
    let cards: Vec<_> = all.iter().map(|seat| move || card(hud, seat)).collect();
    view! { <div class="mt-seats" role="group" aria-label="Seats">{cards}</div> }
}

fn card(hud: Hud, seat: Seat) -> AnyView {
    let view = hud.view();
    let fate = view.history.fate(seat);
    let is_picked = hud.pick.get() == Some(seat);
    let is_ally = hud.knows_role() && view.allies.contains(seat);
    let states = [
        ("you", seat == Seat::PLAYER),
        ("ally", is_ally),
        ("out", fate.is_some()),
        ("fallen", just_fell(hud, &view) == Some(seat)),
        ("speaking", felt::speech(hud).is_some_and(|speech| speech.speaker == seat)),
    ];
    let class = classes("mt-seat mt-placed", &states);
    let place = Spot::of(seat, view.history.players()).style();
    let status = fate.map_or("Alive".into(), |fate| {
        format!("Out · {}", When { time: fate.time, round: fate.round })
    });
    let role = view.roles[seat].filter(|_| fate.is_some() || view.phase == Phase::Over);
    let hint = role.map_or_else(|| hint(hud, &view, seat), |role| role.name().into());
    let is_idle =
        matches!(view.phase, Phase::Reveal | Phase::Morning) && role.is_none() && !is_ally;
    let token = cast::icon(if view.phase == Phase::Night { "sight" } else { "tick" });
    view! {
        <button
            type="button"
            class=class
            style=format!("{place}{}--seat:{}", cast::portrait(seat), seat.index())
            aria-disabled=(!hud.may_pick(seat)).to_string()
            aria-pressed=is_picked.to_string()
            on:click=move |_| hud.choose(seat)
        >
            <span class="mt-skin">
                <span class="mt-portrait"></span>
                <span class="mt-cross"></span>
                <b class="mt-name">{name(seat)}</b>
                <span class="mt-status">{status}</span>
                <span class="mt-hint" data-tint=role.map(Role::id)>{role.map(cast::emblem)} {hint}</span>
                {is_idle.then(|| view! { <span class="mt-tagline">{tagline(seat)}</span> })}
                {badges(seat, is_ally, view.findings[seat].filter(|_| role.is_none()))}
                {role.is_none().then(|| tokens(hud, &view, seat))}
                {votes::counter(hud, seat)}
                <span class="mt-picked">{token}</span>
            </span>
        </button>
    }
}

/// The seat whose elimination is the news on screen.
pub(super) fn just_fell(hud: Hud, view: &View) -> Option<Seat> {
    match view.phase {
        Phase::Morning => view.history.victim(),
        _ => hud.open_vote()?.out,
    }
}

fn badges(seat: Seat, is_ally: bool, finding: Option<Side>) -> AnyView {
    let secret = match finding {
        _ if is_ally => Some(("mafia", "Mafia ally")),
        Some(Side::Mafia) => Some(("mafia", "Mafia")),
        Some(Side::Town) => Some(("cleared", "Not Mafia")),
        None => None,
    };
    let secret = secret.map(|(class, text)| {
        view! { <span class=class>{finding.map(|_| cast::icon("lens"))} {text}</span> }
    });
    view! { <span class="mt-badges"><span>{cast::badge(seat)}</span> {secret}</span> }
}

/// The role that the seat claims, and the player's mark on it.
fn tokens(hud: Hud, view: &View, seat: Seat) -> AnyView {
    let token = |tint: &'static str, label: String, picture: AnyView| {
        view! { <span role="img" data-tint=tint aria-label=label.clone() title=label>{picture}</span> }
    };
    let claim = view.history.claim(seat).map(|claim| claim.role);
    let mark = hud.session.notes.read().mark(seat);
    view! {
        <span class="mt-tokens">
            {claim.map(|role| token(role.id(), format!("Claims {}", role.name()), cast::emblem(role)))}
            {mark.map(|mark| token(mark.id(), format!("Marked {}", mark.id()), cast::icon(mark.icon())))}
        </span>
    }
}

/// What a living seat is doing, or what tapping it would do.
fn hint(hud: Hud, view: &View, seat: Seat) -> String {
    if let Some(target) = hud.open_vote().and_then(|vote| vote.ballots[seat]) {
        return format!("Voted {}", if target == Seat::PLAYER { "you" } else { name(target) });
    }
    let (is_picked, may_pick) = (hud.pick.get() == Some(seat), hud.may_pick(seat));
    let is_you = seat == Seat::PLAYER;
    let hint = match view.phase {
        Phase::Reveal if hud.knows_role() && view.allies.contains(seat) => "On your side",
        Phase::Reveal if is_you => "Your seat",
        Phase::Reveal => "Role hidden",
        Phase::Night if is_picked => "Your target",
        Phase::Night if may_pick => match view.role {
            Role::Detective => "Tap to check",
            Role::Doctor => "Tap to guard",
            _ => "Tap to target",
        },
        Phase::Night if view.allies.contains(seat) => "Hunting",
        Phase::Night if is_you && !sleeps(view) => "Wide awake",
        Phase::Night => "Asleep",
        Phase::Discussion if is_picked => "Selected",
        Phase::Discussion if may_pick && hud.verb.read().is_some() => "Tap to name",
        Phase::Discussion => {
            let said = view.history.today().iter().rfind(|speech| speech.speaker == seat);
            return said.map_or("Listening".into(), |speech| speech.gist());
        }
        Phase::Voting if is_picked => "Your vote",
        Phase::Voting if may_pick => "Tap to vote",
        Phase::Voting => "Deciding",
        Phase::Morning | Phase::Results | Phase::Over => "Awake",
    };
    hint.into()
}
