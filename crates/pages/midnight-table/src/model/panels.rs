//! What the bar and the sidebar's panels say.

use game_core::{BySeat, Seat};
use midnight_table::words::list;
use midnight_table::{Claim, Phase, Plan, Side, introduction, name, tagline};

use super::Screen;
use super::display::{LogEntry, RoleLook, Secret, Standing, Status, Tally, Tint, icons};

/// The phase's name for stylesheets, its name for the player, and its icon.
pub const fn phase_words(phase: Phase) -> (&'static str, &'static str, &'static str) {
    match phase {
        Phase::Reveal => ("role-reveal", "Role reveal", icons::CARD),
        Phase::Night => ("night", "Night", icons::MOON),
        Phase::Morning => ("morning", "Morning", icons::SUN),
        Phase::Discussion => ("discussion", "Discussion", icons::SPEECH),
        Phase::Voting => ("voting", "Voting", icons::CHIP),
        Phase::Results => ("results", "Results", icons::SUN),
        Phase::Over => ("game-over", "Game over", icons::CARD),
    }
}

pub fn status(screen: &Screen, instruction: String) -> Status {
    let (view, round) = (screen.view, screen.view.history.round());
    let (_, name, icon) = phase_words(view.phase);
    Status {
        icon,
        phase: if view.phase == Phase::Night { format!("{name} {round}") } else { name.into() },
        aside: format!("Round {round}"),
        instruction,
        counts: Side::ALL.map(|side| (side, view.history.living(side).to_string())).into(),
    }
}

/// None while the card is face down.
pub fn role(screen: &Screen) -> Option<RoleLook> {
    screen.shows_secrets().then(|| screen.view.role.into())
}

pub fn secrets(screen: &Screen) -> Vec<Secret> {
    let view = screen.view;
    let allies = (view.role.side() == Side::Mafia).then(|| {
        let living: Vec<_> = (view.allies & view.history.alive()).iter().map(name).collect();
        Secret {
            term: if living.len() == 1 { "Living ally" } else { "Living allies" },
            text: if living.is_empty() { "None: you work alone".into() } else { living.join(", ") },
            tint: Some(Tint::Mafia),
        }
    });
    let Plan { target, story, loyalty, .. } = view.plan;
    let agreed = [target.filter(|_| view.phase == Phase::Night), story, loyalty];
    let agreed: Vec<_> = agreed.into_iter().flatten().map(|whisper| whisper.label()).collect();
    let plan = (!agreed.is_empty()).then(|| Secret {
        term: "The plan",
        text: agreed.join(" · "),
        tint: None,
    });
    let note = view.note.map(|note| Secret { term: "Private note", text: note.text(), tint: None });
    [allies, plan, note].into_iter().flatten().filter(|_| screen.shows_secrets()).collect()
}

pub fn standing(screen: &Screen) -> Option<Standing> {
    let history = &screen.view.history;
    let leanings = history.leanings();
    let mut front_runners =
        Tally::new(&BySeat::from_fn(history.players(), |seat| leanings.of(seat)));
    front_runners.rows.truncate(2);
    screen.is_debating().then(|| Standing {
        front_runners,
        majority: leanings.majority(),
        voters: history.alive().len(),
        backing: screen.view.is_alive().then(|| history.backing(Seat::PLAYER)),
    })
}

/// Each of the other characters, in a line of their own.
pub fn company(players: usize) -> Vec<LogEntry> {
    let entry = |seat| LogEntry {
        speaker: Some(seat),
        icon: icons::SPEECH,
        lead: format!("{}. {}.", name(seat), tagline(seat)),
        text: format!("“{}”", introduction(seat)),
        when: String::new(),
    };
    game_core::Seats::all(players).without(Seat::PLAYER).iter().map(entry).collect()
}

/// For the notebook: what a claimant has reported, and what casts doubt on the claim.
pub fn claim_in_words(claim: &Claim) -> (String, String) {
    let reports = claim.reports.iter().map(|report| {
        let finding = if report.side == Side::Mafia { "Mafia" } else { "not Mafia" };
        let proof =
            report.correct.map_or("", |correct| if correct { " (true)" } else { " (false)" });
        format!(" {}: {finding}{proof}.", name(report.seat))
    });
    let saves = (!claim.saved.is_empty()).then(|| format!(" Saved {}.", list(claim.saved)));
    let doubt = match claim.disproof {
        Some(disproof) => format!(" A lie: {}", disproof.text()),
        None if claim.rivals.is_empty() => String::new(),
        None => format!(" Also claimed by {}.", list(claim.rivals)),
    };
    (reports.chain(saves).collect(), doubt)
}
