//! The lines of the log.

use club::{Blanks, Roster, Viewer, count, list};
use game_core::Seat;

use crate::{
    Card, Cause, Charm, Design, Ending, Event, Fate, Habit, Item, NightCard, Phase, Rival, Scene,
    Unit, View,
};

pub type Line = club::Line<Icon>;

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
    /// A card of a set.
    Design(Design),
    Poison,
    Burn,
    Chips,
    Wager,
    Bar,
    Scene(Scene),
    Hint,
}

impl From<NightCard> for Icon {
    fn from(card: NightCard) -> Self {
        Cause::of(card.design).into()
    }
}

impl From<Cause> for Icon {
    fn from(cause: Cause) -> Self {
        match cause {
            Cause::Card(card) => Self::Card(card),
            Cause::Charm(charm) => Self::Charm(charm),
            Cause::Tab => Self::Tab,
            Cause::Design(design) => Self::Design(design),
            Cause::Poison => Self::Poison,
            Cause::Habit => Self::Habit,
        }
    }
}

impl View {
    /// The player, among those at the table.
    pub fn viewer(&self) -> Viewer {
        let seated = self.table.iter().flat_map(|table| &table.opponents);
        Viewer::at(Seat::PLAYER, Roster::facing(seated.map(|it| it.rival.character())))
    }
}

/// The line for `event`, given the view just after it. Events that the table shows well enough, or
/// whose effect has a line of its own, have none.
pub fn narrate(view: &View, event: &Event) -> Option<Line> {
    let about = |seat: Seat| view.viewer().about(seat);
    let naming = |seat: Seat, card: Card| about(seat).with("card", card.name());
    let counting = |seat: Seat, number: u32| about(seat).number("n", number);
    let [repair, defense] = [Card::Repair, Card::Defense].map(Icon::Card);
    let laid = view.table.as_ref().and_then(|table| Some(table.your_face_down()?.design));
    Some(match *event {
        Event::Began { stake, deck } => {
            let begins = format!("The night begins: {} deck, stake {}", deck.name(), stake.id());
            match list(view.sets.iter().map(|set| set.name()), "and").as_str() {
                "" => Line::new(Icon::Deal, begins),
                sets => Line::new(Icon::Deal, format!("{begins}, with {sets}")),
            }
        }
        Event::Seated { table, .. } => {
            let rivals =
                list(view.chronicle.visits.last()?.rivals.iter().map(|it| it.name()), "and");
            let room = view.room().name();
            let place =
                if view.is_single() { room.into() } else { format!("Table {table}, {room}") };
            Line::new(Icon::Deal, format!("{place}: you sit with {rivals}"))
        }
        Event::StreakStep { broke: true, .. } => Line::new(Icon::Streak, "You start a new streak"),
        Event::StreakCleared => Line::new(Icon::Streak, "A full streak: the row clears"),
        Event::Passed { exchanged, free } => Line::new(Icon::Pass, passed(exchanged, free)),
        Event::CharmFired { charm } => Line::new(Icon::Charm(charm), fired(charm)?),
        Event::HabitFired { seat } => {
            about(seat).line(Icon::Habit, habit(view.table.as_ref()?.rival_in(seat)?)?)
        }
        Event::Laid { seat: Seat::PLAYER, .. } if laid.is_some_and(|it| !it.is_plain()) => {
            Line::new(Icon::Design(laid?), format!("You set {}", laid?.name()))
        }
        Event::Laid { seat, card: Some(card) } => {
            naming(seat, card).line(Icon::Card(card), "{T} set{s} a {card}")
        }
        Event::Laid { seat, card: None } => {
            about(seat).line(Icon::FaceDown, "{T} set{s} a card face down")
        }
        Event::Turned { seat, card, fate } => {
            let template = match fate {
                Fate::Sprung => "{t’s} {card} springs",
                Fate::Wrecked => "{t’s} {card} is wrecked",
                Fate::Stolen => "{t’s} {card} is stolen",
                Fate::Expired => "{t’s} {card} expires",
                Fate::Replaced => "{t’s} {card} is replaced",
            };
            naming(seat, card).line(Icon::Card(card), template)
        }
        Event::Hurt { seat, by, cause, amount, blocked, absorbed } => {
            [(blocked, "blocked"), (absorbed, "on the shield")]
                .into_iter()
                .filter(|&(number, _)| number > 0)
                .fold(blow(counting(seat, amount).other(by), cause), |line, (number, how)| {
                    line.note(&format!("{number} {how}"))
                })
        }
        Event::Healed { seat, amount } => counting(seat, amount).line(repair, "{T} heal{s} {n}"),
        Event::Played { card, .. } if is_announced(card) => {
            Line::new(card.into(), format!("You play {card}"))
        }
        Event::RivalPlayed { seat, card: Some(Card::Repair) } => {
            about(seat).line(repair, "{T} play{s} REPAIR")
        }
        Event::Shielded { seat, amount } => {
            counting(seat, amount).line(defense, "{T} gain{s} {n} shield")
        }
        Event::ShieldTaken { seat, by, amount } => {
            counting(by, amount).other(seat).line(defense, "{T} take{s} {o’s} {n} shield")
        }
        Event::Poisoned { seat, total } => {
            counting(seat, total).line(Icon::Poison, "{T} {is} poisoned: {n} a turn")
        }
        Event::Fumbled { seat, card } => {
            naming(seat, card).line(Icon::Habit, "{T} drop{s} the {card}")
        }
        Event::BarClosed if view.setup.terms().last_orders.is_some() => {
            Line::new(Icon::Tab, "You pass up a sure win: last orders, and healing gives shield")
        }
        Event::BarClosed => {
            Line::new(Icon::Tab, "You pass up a sure win: no more healing at this table")
        }
        Event::Out { seat, .. } => about(seat).line(Icon::Out, "{T} {is} out"),
        Event::TableWon { .. } if view.is_single() => return None,
        Event::Ended { ending: Ending::Won } if view.is_single() => {
            Line::new(Icon::Won, "You win the table.")
        }
        Event::TableWon { table } => Line::new(Icon::Won, format!("You win table {table}")),
        Event::CardsOffered { cards } => {
            Line::new(Icon::Prize, format!("On offer: {}", list(cards, "or")))
        }
        Event::CharmsOffered { charms } => {
            Line::new(Icon::Prize, format!("On offer: {}", list(charms.map(Charm::name), "or")))
        }
        Event::CardTaken { card, swapped } => {
            Line::new(card.into(), taken(&card.to_string(), swapped.map(|old| old.to_string())))
        }
        Event::CharmTaken { charm, swapped } => {
            let the = |charm: Charm| format!("the {}", charm.name());
            Line::new(Icon::Charm(charm), taken(&the(charm), swapped.map(the)))
        }
        Event::Upgraded { card } => {
            Line::new(card.into(), format!("You upgrade {} to {card}", card.design.name()))
        }
        Event::Removed { card } => Line::new(card.into(), format!("You remove {card}")),
        Event::Skipped => Line::new(Icon::Pass, "You take nothing"),
        Event::Ended { ending } => {
            Line::new(if ending == Ending::Won { Icon::Won } else { Icon::Out }, ending.text())
        }
        Event::PlaysAgain => Line::new(Icon::Streak, "Quick: you play again"),
        Event::Burnt { card, .. } => Line::new(Icon::Burn, format!("{} burns", card.name())),
        Event::Repeated => Line::new(Icon::Streak, "Your card plays twice"),
        Event::Copied { card } => Line::new(card.into(), format!("It repeats {}", card.name())),
        Event::Grew { card, amount } => {
            Line::new(card.into(), format!("{} grows by {amount}", card.name()))
        }
        Event::StepsAdded { steps } => {
            Line::new(Icon::Streak, format!("Your streak gains {}", count(steps as usize, "step")))
        }
        Event::Peeked => Line::new(Icon::FaceDown, "You see their cards"),
        Event::PaidHp { amount } => Line::new(Icon::Tab, format!("You pay {amount} HP")),
        Event::ShieldSpent { amount } => Line::new(defense, format!("You spend {amount} shield")),
        Event::Chips { change, total } => {
            let verb = if change > 0 { "gain" } else { "part with" };
            let chips = count(change.unsigned_abs() as usize, "chip");
            Line::new(Icon::Chips, format!("You {verb} {chips}, and have {total}"))
        }
        Event::TellChanged { seat, .. } => {
            about(seat).line(Icon::Habit, "{T} turn{s} to another card")
        }
        Event::Bribed { seat } => about(seat).line(Icon::Chips, "{T} take{s} the bribe"),
        Event::LastOrders => Line::new(Icon::Tab, "Last orders: healing now gives shield"),
        Event::WagerPlaced { wager } => {
            Line::new(Icon::Wager, format!("You bet on {}.", wager.name()))
                .detail(wager.text(view.room()))
        }
        Event::WagerMet { wager } => Line::new(Icon::Wager, format!("{} comes off", wager.name())),
        Event::WagerLost { wager } => Line::new(Icon::Wager, format!("{} is lost", wager.name())),
        Event::WagerPaid { wager, .. } => {
            Line::new(Icon::Wager, format!("{} pays out", wager.name()))
        }
        Event::BarOpened => Line::new(Icon::Bar, bar(&view.phase)?),
        Event::BackRoomEntered { scene } => {
            Line::new(Icon::Scene(scene), format!("In the back room: {}", scene.name()))
        }
        Event::Changed { from, to } if from.growth != to.growth => {
            Line::new(to.into(), format!("{to} grows by {}", to.growth.abs_diff(from.growth)))
        }
        Event::Changed { from, to } => Line::new(to.into(), format!("{from} becomes {to}")),
        Event::CharmSold { charm } => {
            Line::new(Icon::Charm(charm), format!("You sell the {}", charm.name()))
        }
        Event::MaxHp { total, .. } => Line::new(repair, format!("Your max HP is now {total}")),
        Event::Left => Line::new(Icon::Pass, "You move on"),
        Event::Hinted => Line::new(Icon::Hint, "You take a hint"),
        Event::Kept { .. }
        | Event::Chose { .. }
        | Event::RoutesOffered { .. }
        | Event::RoundBegan { .. }
        | Event::Played { .. }
        | Event::RivalPlayed { .. }
        | Event::StreakStep { .. }
        | Event::Drew { .. }
        | Event::Reshuffled { .. }
        | Event::Told { .. }
        | Event::FavoursOffered { .. } => return None,
    })
}

/// Whether playing `card` needs a line, since what it does won't name it.
fn is_announced(card: NightCard) -> bool {
    let is_named_later = matches!(card.unit(), Unit::Damage | Unit::Strike);
    card.card() == Some(Card::Repair) || !card.design.is_plain() && !is_named_later
}

fn bar(phase: &Phase) -> Option<String> {
    let Phase::Bar(wares) = phase else { return None };
    let goods = wares.iter().filter_map(|ware| match ware.item {
        Item::Card(card) => Some(card.to_string()),
        Item::Charm(charm) => Some(format!("the {}", charm.name())),
        Item::Upgrade | Item::Removal | Item::Healing => None,
    });
    Some(format!("The bar opens, with {}", list(goods, "and")))
}

/// `both` is about whoever is hurt, and then whoever hurt them.
fn blow(both: Blanks, cause: Cause) -> Line {
    let template = match (cause, cause.card()) {
        (Cause::Tab, _) => "The tab costs {t} {n}",
        (Cause::Poison, _) => "Poison costs {t} {n}",
        (Cause::Charm(_), _) | (_, Some(Card::Defense | Card::Repair)) => {
            "{o’s} {cause} costs {t} {n}"
        }
        (_, Some(Card::Trap | Card::Reflect)) => "{o’s} {cause} strikes {t} for {n}",
        (_, Some(Card::Steal)) => "{o’s} {cause} takes {n} from {t}",
        (_, Some(Card::Attack | Card::Chaos) | None) => "{o’s} {cause} hits {t} for {n}",
    };
    both.with("cause", cause.name()).line(cause.into(), template)
}

fn passed(exchanged: usize, free: bool) -> String {
    let price = if free { " for free" } else { "" };
    match exchanged {
        0 => format!("You PASS{price}"),
        _ => format!("You PASS{price}, and exchange {}", count(exchanged, "card")),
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

fn habit(rival: Rival) -> Option<&'static str> {
    match rival.habit() {
        Habit::Nervous => Some("{T} is rattled, and will lose his next card"),
        Habit::Crescendo => Some("{T} loses her rhythm"),
        Habit::Stickler => Some("{T} disapproves of a broken streak"),
        Habit::Ominous => Some("{T} foresaw this"),
        Habit::Encore => Some("{T} take{s} an encore"),
        Habit::Tipped => Some("{T} pocket{s} a chip"),
        Habit::Gossip
        | Habit::Critic
        | Habit::Clockwork
        | Habit::Surly
        | Habit::Plucky
        | Habit::Impatient
        | Habit::Pickpocket
        | Habit::Armoured
        | Habit::Patient
        | Habit::Weightless => None,
    }
}
