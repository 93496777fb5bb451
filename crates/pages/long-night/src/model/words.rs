//! The page's own short phrases. What cards, charms and rivals say of themselves is the engine's.

use club::{Script, count, list};
use long_night::numbers::TABLES;
use long_night::{
    Amount, Blow, Card, Edition, Ending, Event, FaceDown, HandCard, Keywords, NightCard, Phase,
    Remark, RivalCard, RivalView, Scene, Setup, StreakFit, Table, Unit, View, Voices,
};

pub const CHARM_PICTURE: &str = "favours/charm";

pub const POISON: &str = "Poison hurts a rival before their every turn.";

pub fn type_name(card: Option<Card>) -> &'static str {
    card.map_or("wild", Card::name)
}

/// `Quick. Burn. `, to go before a card's text.
pub fn keywords(keywords: Keywords) -> String {
    keywords.iter().map(|keyword| format!("{}. ", keyword.name())).collect()
}

/// `Keep: It stays in your hand.`, for each.
pub fn meanings(keywords: Keywords) -> Vec<String> {
    keywords.iter().map(|it| format!("{}: {}", it.name(), it.text())).collect()
}

/// What a card does, and what its keywords mean.
pub fn card(card: NightCard) -> String {
    let mut sentences = [vec![card.text()], meanings(card.keywords())].concat();
    sentences.extend((card.unit() == Unit::Poison).then(|| POISON.into()));
    sentences.join(" ")
}

/// A card's number, and the same with a word where its type doesn't say what it counts.
pub fn number(card: NightCard, number: Amount, unit: Unit) -> (String, String) {
    let plain = |text: String| (text.clone(), text);
    let with = |word| (number.to_string(), format!("{number} {word}"));
    match unit {
        Unit::Nothing => (String::new(), "—".into()),
        Unit::Healing => plain(format!("+{number}")),
        Unit::Poison => with("poison"),
        Unit::Steps => with(if number.high == 1 { "step" } else { "steps" }),
        Unit::Shield if card.card() != Some(Card::Defense) => with("shield"),
        Unit::Shield | Unit::Damage | Unit::Strike => plain(number.to_string()),
    }
}

/// A single table has no charms.
pub fn kit_title(is_single: bool) -> &'static str {
    if is_single { "Your deck" } else { "Deck and charms" }
}

/// What a run begins with.
pub fn deck(Setup { edition, deck, .. }: Setup) -> String {
    match edition {
        Edition::First => deck.text(),
        Edition::Second => format!("{} {}.", deck.text(), count(deck.chips() as usize, "chip")),
    }
}

/// A refusal's words, made to stand alone.
pub fn sentence(words: &str) -> String {
    let (first, rest) = words.split_at_checked(1).unwrap_or(("", words));
    format!("{}{rest}.", first.to_ascii_uppercase())
}

/// The title and the picture of one of the back room's options.
pub fn option(view: &View, option: usize) -> (&'static str, &'static str) {
    let [cards, chips, drink, fire] =
        ["favours/upgrade", "events/purse", "favours/heal", "favours/remove"];
    let Phase::BackRoom(met) = &view.phase else { return ("", cards) };
    let options = match met.scene {
        Scene::CardSharp => [("Pay in blood", cards), ("Pay in chips", chips)],
        Scene::Tailor => [("Have a pocket sewn", cards), ("Have it lined", drink)],
        Scene::ArmWrestle => [("Wrestle for money", chips), ("Wrestle for tips", cards)],
        Scene::NightNurse => [("Take the medicine", drink), ("Give up a vice", fire)],
        Scene::Forger => [("Order a fair copy", cards), ("Take a rough one", cards)],
        Scene::CoatCheck => [("Take the coat", CHARM_PICTURE), ("Try the pockets", chips)],
        Scene::LockIn => [("Finish the bottle", drink), ("Have just the one", drink)],
        Scene::Furnace => [("Feed the fire", fire), ("Hold on", cards)],
        Scene::Pawnbroker => [("Pawn a charm", chips), ("Pawn your years", CHARM_PICTURE)],
        Scene::LoanShark => [("Borrow", chips), ("Buy protection", drink)],
        Scene::PianoMan => [("Ask for the fast one", cards), ("Ask for the lullaby", drink)],
        Scene::FortuneTeller => [("Take her future", cards); 2],
    };
    options[option]
}

/// What the barman says. It differs by room, and with each thing that he has sold there.
pub fn barman(view: &View) -> Option<&'static str> {
    let Phase::Bar(wares) = &view.phase else { return None };
    let sold = wares.iter().filter(|ware| ware.sold).count();
    Script(include_str!("barman.txt")).wordings(view.room().id()).nth(sold)
}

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
    let design = held.card.design;
    let kind =
        if design.is_plain() { String::new() } else { format!(", {}", type_name(design.card())) };
    format!("{}{kind}{upgrade}. {}{} {fit}.", design.name(), keywords(held.keywords), held.text())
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
    let cards = cards.iter().map(|laid| format!("{} {}", laid.design.name(), laid.strike));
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
        (rival.weakened > 0).then(|| format!("Their cards lose {}%, as shown.", rival.weakened)),
        rival.twice.then(|| "Will play the next card twice.".to_owned()),
        rival.rattled.then(|| "Will lose the next card.".to_owned()),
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

/// How many rounds ahead last orders are announced.
pub const NOTICE: u32 = 3;

/// When healing turns to shield, once that is near.
pub fn last_orders(table: &Table) -> Option<String> {
    match table.last_orders()? {
        _ if table.is_last_orders() => Some("Last orders".into()),
        round => (round <= table.round() + NOTICE).then(|| format!("Last orders at {round}")),
    }
}

/// `ATTACK on Gray, table 4`.
pub fn blow(blow: Blow) -> String {
    format!("{} on {}, table {}", blow.cause.name(), blow.on.name(), blow.table)
}

/// `2 hints`. Runs of the first edition were played before hints were counted.
pub fn hints(view: &View) -> Option<String> {
    match view.chronicle.hints {
        0 => (view.setup.edition != Edition::First).then(|| "no hints".into()),
        hints => Some(count(hints as usize, "hint")),
    }
}

/// How a run went, with nothing of its deal.
pub fn result(view: &View) -> String {
    [reach(view)].into_iter().chain(hints(view)).collect::<Vec<_>>().join(", ")
}

/// How far a run got.
pub fn reach(view: &View) -> String {
    if view.ending() == Some(Ending::Won) {
        format!("Saw the dawn with {} HP", view.kit.hp)
    } else {
        format!("Won {} of {TABLES} tables", view.chronicle.tables_won())
    }
}

/// The title and the sentence that end a single table.
pub fn table_verdict(view: &View, ending: Ending) -> (&'static str, String) {
    match ending {
        Ending::Won => ("You win", format!("{} is out of HP.", view.host.name())),
        Ending::Lost { .. } | Ending::GaveUp => ("You lose", ending.text()),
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
