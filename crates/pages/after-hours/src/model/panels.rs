//! The bar, the role panel, how the room stands, and first-time tips.

use after_hours::{Evidence, HOST, Names, Side};
use game_core::Seats;
use mafia_table::display::{RoleLook, Secret, Standing, Status, Tint, icons};
use midnight_table::{Backing, name};
use shell_model::Tip;

use super::{Scene, Screen, Showing, Turn, felt, look};

/// A scene's name for the stylesheets, its name for the player, and its icon.
pub fn scene_words(scene: Scene) -> (&'static str, &'static str, &'static str) {
    match scene {
        Scene::Deal => ("role-reveal", "Role reveal", icons::CARD),
        Scene::Night => ("night", "Night", icons::MOON),
        Scene::Morning => ("morning", "Morning", icons::SUN),
        Scene::Reports => ("discussion", "Reports", icons::NOTEBOOK),
        Scene::LastCall => ("discussion", "Last Call", icons::ALARM),
        Scene::Talk => ("discussion", "Discussion", icons::SPEECH),
        Scene::Vote => ("voting", "Voting", icons::CHIP),
        Scene::Result(_) => ("results", "Results", icons::CHIP),
        Scene::Over => ("game-over", "Game over", icons::CARD),
    }
}

pub fn status(screen: &Screen, instruction: String) -> Status {
    let (history, scene) = (&screen.view.history, screen.scene());
    let (_, phase, icon) = scene_words(scene);
    let phase = match scene {
        Scene::Night => format!("{phase} {}", history.round),
        Scene::Talk | Scene::Vote if history.is_last_day() => "Last Call".to_owned(),
        _ => phase.to_owned(),
    };
    let aside = format!("Day {} of {}", history.round.max(1), history.last_day());
    Status { icon, phase, aside, instruction, counts: vec![(Side::Mafia, at_large(screen))] }
}

/// How many of the Mafia may be in. No card is shown, so it is a range.
fn at_large(screen: &Screen) -> String {
    let history = &screen.view.history;
    if let Some((_, roles)) = history.ending {
        return (roles.seats_where(|role| role.side() == Side::Mafia) & history.present)
            .len()
            .to_string();
    }
    let uncaught = history.deck.mafia() - history.caught().len();
    let unknown = (history.seats - history.present - history.victims() - history.caught()).len();
    // Once play has gone on, each side has a seat in.
    let least = usize::from(!matches!(screen.scene(), Scene::Morning | Scene::Result(_)));
    let (fewest, most) =
        (uncaught.saturating_sub(unknown).max(least), uncaught.min(history.present.len() - least));
    if fewest == most { fewest.to_string() } else { format!("{fewest}–{most}") }
}

pub fn role(screen: &Screen) -> Option<RoleLook> {
    screen.shows_secrets().then(|| look(screen.view.hand.role))
}

pub fn secrets(screen: &Screen) -> Vec<Secret> {
    let (hand, history) = (screen.view.hand, &screen.view.history);
    if !screen.shows_secrets() {
        return Vec::new();
    }
    let mut rows = Vec::new();
    if let Some(known) = hand.knows {
        rows.push(Secret {
            term: "You know",
            text: known.sentence(HOST, Names::TABLE),
            tint: None,
        });
    }
    if screen.view.is_mafia() && history.claims.is_none() {
        rows.push(Secret {
            term: "Your cover",
            text: hand.card.name().to_owned(),
            tint: Some(Tint::Town),
        });
    }
    for (seat, role) in hand.team.members().filter(|&(seat, _)| seat != HOST) {
        let story = history.claim(seat).or(hand.covers[seat]).map_or("", |role| role.name());
        rows.push(Secret {
            term: name(seat),
            text: format!("{}, posing as {story}", role.name()),
            tint: Some(Tint::Mafia),
        });
    }
    rows
}

/// Whom most have declared against, and who has sided with the player.
pub fn standing(screen: &Screen) -> Option<Standing> {
    let history = &screen.view.history;
    let is_open = matches!(screen.scene(), Scene::Talk | Scene::Vote) && history.runoff().is_none();
    if !is_open || screen.showing != Showing::Nothing {
        return None;
    }
    let mut front_runners = felt::tally(screen);
    let against_seat = |seat| front_runners.row(seat).map_or(Seats::NONE, |row| row.voters);
    let (others, against) = (history.seats.without(HOST), against_seat(HOST));
    let with = history.leaning(HOST).map_or(history.trusting(), against_seat) & others;
    let backing = (!(with | against).is_empty()).then_some(Backing {
        with,
        against,
        unsure: others - with - against,
    });
    front_runners.rows.truncate(2);
    let voters = history.seats.len();
    Some(Standing { front_runners, majority: voters / 2 + 1, voters, backing })
}

pub fn tips(screen: &Screen) -> Vec<Tip> {
    let (history, scene) = (&screen.view.history, screen.scene());
    let has_the_floor = scene == Scene::Talk && screen.turn == Turn::Move;
    let tips = [
        (
            "call",
            has_the_floor && history.awaits_call_from(HOST),
            "The seats that look to you will vote as you call. Try your suspects in the notebook first.",
        ),
        (
            "out",
            !screen.view.is_in() && scene != Scene::Over,
            "You are out, but you still talk and vote, and you win with your side.",
        ),
        (
            "clash",
            has_the_floor && !Evidence::new(history).clashes().is_empty(),
            "A red mark means that two stories can’t both be true. One of those seats is Mafia.",
        ),
        (
            "notebook",
            has_the_floor,
            "The notebook has every report. Suppose there who the Mafia are, and see what that breaks.",
        ),
        (
            "readings",
            scene == Scene::Vote,
            "Readings can mislead: the Godfather reads as Town, and the Ex-con and a forged seat as Mafia.",
        ),
    ];
    let applying = tips.into_iter().filter(|&(_, applies, _)| applies);
    applying
        .map(|(id, _, text)| Tip { id: format!("after-hours/{id}"), text: text.to_owned() })
        .collect()
}
