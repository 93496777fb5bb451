//! The lines of the log.

use std::fmt;

use game_core::Seat;

use super::list;
use crate::{Card, Cause, Charm, Ending, Event, Fate, Habit, Rival, View};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub icon: Icon,
    pub text: String,
}

/// What kind of thing a line tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Deal,
    Card(Card),
    FaceDown,
    Charm(Charm),
    Habit,
    Streak,
    Pass,
    Tab,
    Out,
    Prize,
    Won,
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl From<Cause> for Icon {
    fn from(cause: Cause) -> Self {
        match cause {
            Cause::Card(card) => Self::Card(card),
            Cause::Charm(charm) => Self::Charm(charm),
            Cause::Tab => Self::Tab,
        }
    }
}

/// The player or a rival, as a sentence needs them.
#[derive(Clone, Copy)]
struct Who(Option<Rival>);

impl Who {
    /// `You gain`, or `Casey gains`.
    fn does(self, verb: &str) -> String {
        self.0.map_or_else(|| format!("You {verb}"), |rival| format!("{} {verb}s", rival.name()))
    }

    fn owns(self, you: &str) -> String {
        self.0.map_or_else(|| you.to_owned(), |rival| format!("{}’s", rival.name()))
    }

    fn object(self) -> &'static str {
        self.0.map_or("you", Rival::name)
    }
}

/// The line for `event`, given the view just after it. Events that the table shows well enough, or
/// whose effect has a line of its own, have none.
pub fn narrate(view: &View, event: &Event) -> Option<Line> {
    let who = |seat: Seat| Who(view.table.as_ref().and_then(|table| table.rival_in(seat)));
    let (icon, text) = match *event {
        Event::Began { stake, deck } => {
            (Icon::Deal, format!("The night begins: {} deck, stake {}", deck.name(), stake.id()))
        }
        Event::Seated { table, .. } => {
            let rivals =
                list(view.story.visits.last()?.rivals.iter().map(|rival| rival.name()), "and");
            (Icon::Deal, format!("Table {table}, {}: you sit with {rivals}", view.room().name()))
        }
        Event::StreakStep { broke: true, .. } => {
            (Icon::Streak, "You start a new streak".to_owned())
        }
        Event::StreakCleared => (Icon::Streak, "A full streak: the row clears".to_owned()),
        Event::Passed { exchanged, free } => (Icon::Pass, passed(exchanged, free)),
        Event::CharmFired { charm } => (Icon::Charm(charm), fired(charm)?),
        Event::HabitFired { seat } => (Icon::Habit, habit(who(seat).0?)?),
        Event::Laid { seat, card: Some(card) } => {
            (Icon::Card(card), format!("{} a {}", who(seat).does("set"), card.name()))
        }
        Event::Laid { seat, card: None } => {
            (Icon::FaceDown, format!("{} a card face down", who(seat).does("set")))
        }
        Event::Turned { seat, card, fate } => {
            let fate = match fate {
                Fate::Sprung => "springs",
                Fate::Wrecked => "is wrecked",
                Fate::Stolen => "is stolen",
                Fate::Expired => "expires",
                Fate::Replaced => "is replaced",
            };
            (Icon::Card(card), format!("{} {} {fate}", who(seat).owns("Your"), card.name()))
        }
        Event::Hurt { seat, by, cause, amount, blocked, absorbed } => (
            cause.into(),
            blow(by.map(who), cause, who(seat), amount) + &softened(blocked, absorbed),
        ),
        Event::Healed { seat, amount } => {
            (Icon::Card(Card::Repair), format!("{} {amount}", who(seat).does("heal")))
        }
        Event::Played { card, .. } if card.card == Card::Repair => {
            (Icon::Card(Card::Repair), format!("You play {card}"))
        }
        Event::RivalPlayed { seat, card: Some(Card::Repair) } => {
            (Icon::Card(Card::Repair), format!("{} REPAIR", who(seat).does("play")))
        }
        Event::Shielded { seat, amount } => {
            (Icon::Card(Card::Defense), format!("{} {amount} shield", who(seat).does("gain")))
        }
        Event::ShieldTaken { seat, by, amount } => {
            let text =
                format!("{} {} {amount} shield", who(by).does("take"), who(seat).owns("your"));
            (Icon::Card(Card::Defense), text)
        }
        Event::Poisoned { seat, total } => {
            let text = format!("{} is poisoned: {total} a turn", who(seat).object());
            (Icon::Charm(Charm::PoisonRing), text)
        }
        Event::Fumbled { seat, card } => {
            (Icon::Habit, format!("{} the {}", who(seat).does("drop"), card.name()))
        }
        Event::BarClosed => {
            (Icon::Tab, "You pass up a sure win: no more healing at this table".to_owned())
        }
        Event::Out { rival, .. } => (Icon::Out, format!("{} is out", rival.name())),
        Event::TableWon { table } => (Icon::Won, format!("You win table {table}")),
        Event::CardsOffered { cards } => (Icon::Prize, format!("On offer: {}", list(cards, "or"))),
        Event::CharmsOffered { charms } => {
            (Icon::Prize, format!("On offer: {}", list(charms.map(Charm::name), "or")))
        }
        Event::CardTaken { card, swapped } => {
            (Icon::Card(card.card), taken(&card.to_string(), swapped.map(|old| old.to_string())))
        }
        Event::CharmTaken { charm, swapped } => {
            let the = |charm: Charm| format!("the {}", charm.name());
            (Icon::Charm(charm), taken(&the(charm), swapped.map(the)))
        }
        Event::Upgraded { card } => {
            (Icon::Card(card.card), format!("You upgrade {} to {card}", card.card.name()))
        }
        Event::Removed { card } => (Icon::Card(card.card), format!("You remove {card}")),
        Event::Skipped => (Icon::Pass, "You take nothing".to_owned()),
        Event::Ended { ending } => {
            (if ending == Ending::Won { Icon::Won } else { Icon::Out }, ending.text())
        }
        Event::RoutesOffered { .. }
        | Event::RoundBegan { .. }
        | Event::Played { .. }
        | Event::RivalPlayed { .. }
        | Event::StreakStep { .. }
        | Event::Drew { .. }
        | Event::Reshuffled { .. }
        | Event::Told { .. }
        | Event::FavoursOffered { .. } => return None,
    };
    Some(Line { icon, text })
}

fn blow(by: Option<Who>, cause: Cause, on: Who, amount: u32) -> String {
    let Some(by) = by else { return format!("The tab costs you {amount}") };
    let (what, on) = (format!("{} {}", by.owns("Your"), cause.name()), on.object());
    match cause {
        Cause::Card(Card::Attack | Card::Chaos) => format!("{what} hits {on} for {amount}"),
        Cause::Card(Card::Trap | Card::Reflect) => format!("{what} strikes {on} for {amount}"),
        Cause::Card(Card::Steal) => format!("{what} takes {amount} from {on}"),
        Cause::Card(Card::Defense | Card::Repair) | Cause::Charm(_) | Cause::Tab => {
            format!("{what} costs {on} {amount}")
        }
    }
}

fn softened(blocked: u32, absorbed: u32) -> String {
    match (blocked, absorbed) {
        (0, 0) => String::new(),
        (_, 0) => format!(" ({blocked} blocked)"),
        (0, _) => format!(" ({absorbed} on the shield)"),
        _ => format!(" ({blocked} blocked, {absorbed} on the shield)"),
    }
}

fn passed(exchanged: usize, free: bool) -> String {
    let price = if free { " for free" } else { "" };
    match exchanged {
        0 => format!("You PASS{price}"),
        1 => format!("You PASS{price}, and exchange 1 card"),
        _ => format!("You PASS{price}, and exchange {exchanged} cards"),
    }
}

fn taken(new: &str, old: Option<String>) -> String {
    old.map_or_else(|| format!("You take {new}"), |old| format!("You take {new} in place of {old}"))
}

/// For the charms whose work no other line would name.
fn fired(charm: Charm) -> Option<String> {
    let deeds = [
        (Charm::Mousetrap, "stops the card dead"),
        (Charm::SmellingSalts, "bring you round"),
        (Charm::AceUpSleeve, "adds a step"),
        (Charm::LuckyCherry, "pays out"),
    ];
    let (_, deed) = deeds.into_iter().find(|&(doer, _)| doer == charm)?;
    Some(format!("Your {} {deed}", charm.name()))
}

fn habit(rival: Rival) -> Option<String> {
    let deed = match rival.habit() {
        Habit::Nervous => "is rattled, and will lose his next card",
        Habit::Crescendo => "loses her rhythm",
        Habit::Stickler => "disapproves of a broken streak",
        Habit::Ominous => "foresaw this",
        Habit::Impatient
        | Habit::Pickpocket
        | Habit::Armoured
        | Habit::Patient
        | Habit::Weightless => {
            return None;
        }
    };
    Some(format!("{} {deed}", rival.name()))
}
