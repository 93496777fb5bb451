//! What the bar and the sidebar's panels say.

use club::Viewer;
use game_core::BySeat;
use mafia_table::display::{Banner, Secret, Standing, Tally, Tint};
use midnight_table::{Claim, Phase, Plan, Side};

use super::screen::{Screen, is_debating};

pub fn banner(screen: &Screen) -> Banner {
    let history = &screen.view.history;
    let counts = Side::ALL.map(|side| (side, history.living(side).to_string()));
    Banner::new(screen.view.phase, history.round(), counts.into())
}

pub fn secrets(screen: &Screen) -> Vec<Secret> {
    let (view, viewer) = (screen.view, screen.viewer());
    let allies = (view.role.side() == Side::Mafia).then(|| {
        let living: Vec<_> =
            (view.allies & view.history.alive()).iter().map(|it| viewer.name(it)).collect();
        Secret {
            term: if living.len() == 1 { "Living ally" } else { "Living allies" },
            text: if living.is_empty() { "None: you work alone".into() } else { living.join(", ") },
            tint: Some(Tint::Mafia),
        }
    });
    let Plan { target, story, loyalty, .. } = view.plan();
    let agreed = [target.filter(|_| view.phase == Phase::Night), story, loyalty];
    let agreed: Vec<_> =
        agreed.into_iter().flatten().map(|whisper| whisper.label(viewer)).collect();
    let plan = (!agreed.is_empty()).then(|| Secret {
        term: "The plan",
        text: agreed.join(" · "),
        tint: None,
    });
    let note =
        view.note.map(|note| Secret { term: "Private note", text: note.text(viewer), tint: None });
    [allies, plan, note].into_iter().flatten().filter(|_| screen.shows_secrets()).collect()
}

/// Whom each seat has declared against, for as long as that matters.
pub fn voices(screen: &Screen) -> Tally {
    let (leanings, players) = (screen.view.history.leanings(), screen.view.history.players());
    Tally::new(&BySeat::from_fn(players, |seat| leanings.of(seat).filter(|_| is_debating(screen))))
}

pub fn standing(screen: &Screen) -> Option<Standing> {
    let view = screen.view;
    let backing = || view.is_alive().then(|| view.history.backing(view.seat));
    is_debating(screen).then(|| Standing { voices: voices(screen), backing: backing() })
}

/// For the notebook: what a claimant has reported, and what casts doubt on the claim.
pub fn claim_in_words(claim: &Claim, viewer: Viewer) -> (String, String) {
    let reports = claim.reports.iter().map(|report| {
        let finding = if report.side == Side::Mafia { "Mafia" } else { "not Mafia" };
        let proof =
            report.correct.map_or("", |correct| if correct { " (true)" } else { " (false)" });
        format!(" {}: {finding}{proof}.", viewer.name(report.seat))
    });
    let saves = (!claim.saved.is_empty())
        .then(|| format!(" Saved {}.", viewer.objects(claim.saved, "and")));
    let doubt = match claim.disproof {
        Some(disproof) => format!(" A lie: {}", disproof.text(viewer)),
        None if claim.rivals.is_empty() => String::new(),
        None => format!(" Also claimed by {}.", viewer.objects(claim.rivals, "and")),
    };
    (reports.chain(saves).collect(), doubt)
}
