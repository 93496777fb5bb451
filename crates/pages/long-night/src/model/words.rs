//! The page's own short phrases. What cards, charms and rivals say of themselves is the engine's.

use club::list;
use long_night::numbers::TABLES;
use long_night::{
    Blow, Ending, Event, FaceDown, HandCard, Remark, RivalCard, RivalView, StreakFit, Table, View,
    Voices,
};

/// `22 +50% (1 streak step) = 33`, unless the card is just its own number.
pub fn sum(held: &HandCard) -> Option<String> {
    let (base, bonuses) = held.terms.split_first().filter(|(_, rest)| !rest.is_empty())?;
    let bonuses: String =
        bonuses.iter().map(|term| format!(" {} ({})", term.change, term.source)).collect();
    Some(format!("{}{bonuses} = {}", base.change, held.number))
}

/// `+50%`, unless the card is played at par.
pub fn boost(held: &HandCard) -> Option<String> {
    match held.percent {
        100 => None,
        more @ 101.. => Some(format!("+{}%", more - 100)),
        less => Some(format!("−{}%", 100 - less)),
    }
}

/// A card in the hand, as it is read out.
pub fn hand_card(held: &HandCard) -> String {
    let upgrade = held.card.upgrade.map(|it| format!(", {}", it.id())).unwrap_or_default();
    let fit = match held.fit {
        StreakFit::Starts => "Starts a streak",
        StreakFit::Extends => "Extends the streak",
        StreakFit::Completes => "Completes the streak",
        StreakFit::Breaks => "Breaks the streak",
    };
    format!("{}{upgrade}. {} {fit}.", held.card.card.name(), held.text())
}

/// What a rival is doing to give their next card away.
pub fn gesture(rival: &RivalView) -> Option<&'static str> {
    rival.gesture.map(|gesture| rival.rival.gestures()[gesture])
}

/// The cards that a rival's next could be.
pub fn candidates(rival: &RivalView) -> impl Iterator<Item = &RivalCard> {
    rival.cards.iter().filter(|card| card.fits)
}

/// `Tugs cap: ATTACK 13 or DEFENSE 12`.
pub fn tell(rival: &RivalView) -> Option<String> {
    let cards = candidates(rival).map(|it| format!("{} {}", it.card.name(), it.number));
    Some(format!("{}: {}", gesture(rival)?, list(cards, "or")))
}

/// `TRAP 17 or REFLECT 10`.
pub fn face_down(cards: &[FaceDown]) -> String {
    let cards = cards.iter().map(|laid| format!("{} {}", laid.card.name(), laid.strike));
    list(cards, "or")
}

/// A sentence for each thing that weighs on a rival or helps them.
pub fn conditions(rival: &RivalView) -> Vec<String> {
    let shield = rival.standing.shield;
    let laid = &rival.face_down;
    let all = [
        (shield > 0).then(|| format!("Shield {shield}: it stops ATTACK and CHAOS, but not STEAL.")),
        (!laid.is_empty()).then(|| format!("Face down: {}.", face_down(laid))),
        (rival.fury > 0).then(|| format!("Their cards gain {}%, as shown.", rival.fury)),
        (rival.poison > 0).then(|| format!("Poisoned: loses {} a turn.", rival.poison)),
        rival.rattled.then(|| "Rattled: will fumble the next card.".to_owned()),
    ];
    all.into_iter().flatten().collect()
}

/// A rival's seat, as it is read out.
pub fn rival(rival: &RivalView) -> String {
    let name = rival.rival.name();
    if rival.standing.hp == 0 {
        return format!("{name}, out.");
    }
    let head = format!("{name}, {} HP.", rival.standing.hp);
    let tell = tell(rival).map(|tell| format!("{tell}."));
    [head].into_iter().chain(tell).chain(conditions(rival)).collect::<Vec<_>>().join(" ")
}

/// What the tab costs next, and whether that is in this round.
pub fn tab(table: &Table) -> (String, bool) {
    match table.next_tab() {
        (round, cost) if round == table.round() => (format!("Tab −{cost} now"), true),
        (round, cost) => (format!("Tab −{cost} in round {round}"), false),
    }
}

/// `ATTACK on Gray, table 4`.
pub fn blow(blow: Blow) -> String {
    format!("{} on {}, table {}", blow.cause.name(), blow.on.name(), blow.table)
}

/// How a run went, with nothing of its deal.
pub fn result(view: &View) -> String {
    if view.ending() == Some(Ending::Won) {
        format!("Saw the dawn with {} HP", view.kit.hp)
    } else {
        format!("Won {} of {TABLES} tables", view.chronicle.tables_won())
    }
}

/// The victor's gloat, or the last host's last word. It follows from the run, so a reload keeps it.
pub fn last_words(view: &View, seen: &[Event]) -> Option<Remark> {
    let event = match view.ending()? {
        Ending::Won => *seen.iter().rfind(|event| matches!(event, Event::Out { .. }))?,
        ending => Event::Ended { ending },
    };
    Voices::default().hear(view, &event)
}
