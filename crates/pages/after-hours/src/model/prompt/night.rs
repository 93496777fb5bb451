//! The player's night.

use after_hours::{Move, Power};
use game_core::Seats;
use mafia_table::display::icons;

use crate::model::screen::{Act, Answer, Prompt, Screen};

pub(super) fn prompt(screen: &Screen) -> Prompt {
    let (view, picked) = (screen.view, screen.selection);
    let (duty, power) = (view.duty(), view.hand.role.power());
    if duty.count == 0 && duty.victims.is_empty() {
        let main = Answer::new("Sleep", Some(Act::Play(Move::SLEEP))).with_icon(icons::MOON);
        return Prompt::new(
            "You have nothing to choose tonight.",
            "Night",
            "Close your eyes",
            main,
        )
        .with_detail(idle(screen));
    }
    let (targets, victim) = if duty.victims.is_empty() {
        (picked.first, None)
    } else {
        (picked.second, picked.first.first())
    };
    let (verb, unused) = verb(power);
    let names = |seats| screen.viewer().objects(seats, "and");

    let is_ready = duty.check(targets, victim).is_ok();
    let wants_victim = victim.is_none() && !duty.victims.is_empty();
    let instruction = match duty.count - targets.len().min(duty.count) {
        _ if wants_victim => "Tap the seat that the Mafia attack.".to_owned(),
        0 => "Confirm, or tap another seat.".to_owned(),
        1 => format!("Tap a seat to {}.", verb.to_lowercase()),
        _ => format!("Tap two seats to {}.", verb.to_lowercase()),
    };
    let title = match (victim.map(Seats::only), targets.is_empty()) {
        _ if wants_victim => "Who is attacked?".to_owned(),
        (Some(victim), true) if duty.count == 0 => format!("Attack {}?", names(victim)),
        (Some(victim), true) => format!("Attack {}, and {}…", names(victim), verb.to_lowercase()),
        (Some(victim), false) => {
            format!("Attack {}, and {} {}?", names(victim), verb.to_lowercase(), names(targets))
        }
        (None, true) => format!("Whom do you {}?", verb.to_lowercase()),
        (None, false) => {
            format!("{verb} {}{}", names(targets), if is_ready { "?" } else { " and…" })
        }
    };
    let label =
        unused.filter(|_| duty.is_optional && targets.is_empty()).unwrap_or("Confirm action");
    let main = Answer::new(label, is_ready.then_some(Act::Play(Move::Night { targets, victim })))
        .with_icon(icons::TICK);
    let mut prompt = Prompt::new(&instruction, "Night", &title, main).with_detail(advice(screen));
    prompt.heading.face = targets.first().or(victim);
    Prompt { other: Answer::clear(screen, "Clear target"), ..prompt }
}

/// What a power does to a seat, and the button that leaves it unused.
pub fn verb(power: Power) -> (&'static str, Option<&'static str>) {
    match power {
        Power::Check => ("Check", None),
        Power::Guard => ("Guard", None),
        Power::Compare => ("Compare", None),
        Power::Watch => ("Watch", None),
        Power::Follow => ("Follow", None),
        Power::Shoot => ("Shoot", Some("Keep the shot")),
        Power::Roam => ("Visit", Some("Stay home")),
        Power::Forge => ("Forge", None),
        Power::Block => ("Block", None),
        Power::Count | Power::Examine | Power::Witness | Power::Vouch | Power::Sleep => {
            ("Choose", None)
        }
    }
}

/// For the Mafia, how tonight's visit bears on tomorrow's story.
fn advice(screen: &Screen) -> String {
    let (view, history) = (screen.view, &screen.view.history);
    if !view.is_mafia() {
        return String::new();
    }
    let story = history.claim(view.seat).unwrap_or(view.hand.card);
    let attacker = view.hand.team.attacker(history.present).filter(|_| history.attack_is_due());
    let carried_out = match attacker {
        Some(seat) if seat != view.seat => {
            format!("{} makes the attack. ", screen.name(seat))
        }
        _ => String::new(),
    };
    let habit = if story.power().visits() { "visits its target" } else { "stays home" };
    format!("{carried_out}A real {} {habit}.", story.name())
}

fn idle(screen: &Screen) -> &'static str {
    let is_first = screen.view.history.round == 1;
    match screen.view.hand.role.power() {
        _ if screen.view.is_mafia() && !is_first => "You carry out the attack.",
        Power::Count => "By morning you will have counted your neighbours.",
        Power::Examine if !is_first => "By morning you will know about the seat just voted out.",
        Power::Examine | Power::Shoot if is_first => "Your work begins on night 2.",
        Power::Witness | Power::Vouch => "You already know all that you will learn.",
        _ => "",
    }
}
