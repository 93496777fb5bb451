//! The text of cards, sums, stakes and prizes, made from the rules' numbers.

use std::fmt;

use club::{count, list, times};

use crate::content::vocabulary::{Effect, Ratio, Rule, Sum, When};
use crate::content::{Count, Knack};
use crate::numbers::{BAR_HEALING, BIG_BLOW, FAVOUR_HEALING, FAVOURS, OFFERS, PURSE};
use crate::{Amount, Bet, BetState, Cause, Change, Charm, Deck, Edition, Encounter, Ending};
use crate::{HandCard, Item, NightCard, Prize, Rival, Room, Setup, Source, Stake, Unlock};
use crate::{Upgrade, Wager};

/// A template, being filled.
struct Text(String);

impl Text {
    fn new(template: &str) -> Self {
        Self(template.to_owned())
    }

    fn with(self, blank: &str, words: impl ToString) -> Self {
        Self(self.0.replace(blank, &words.to_string()))
    }

    fn number(self, number: u32) -> Self {
        self.with("{n}", number).with("{times}", times(number))
    }

    fn ratio(self, ratio: Ratio) -> Self {
        let part = match ratio.per {
            2 => "half".to_owned(),
            3 => "a third".to_owned(),
            4 => "a quarter".to_owned(),
            per => format!("1/{per}"),
        };
        self.with("{r}", ratio.times)
            .with("{cap}", ratio.cap)
            .with("{part}", part)
            .number(ratio.times)
    }

    fn sum(self, sum: Sum) -> Self {
        if let Sum::Of(ratio) = sum { self.ratio(ratio) } else { self.number(sum.figure()) }
    }
}

/// `ATTACK`, `ATTACK+` for the bigger one, or `Battering ATTACK` for the trickier. A stamp follows
/// in brackets.
impl fmt::Display for NightCard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name())?;
        self.stamp.map_or(Ok(()), |stamp| write!(f, " ({})", stamp.name()))
    }
}

impl Charm {
    pub fn text(self) -> String {
        let text = Text::new(self.row().text).sum(self.sum());
        match self.row().rule {
            Rule::On(_, _, [_, second]) => text.with("{m}", second.sum().figure()).0,
            Rule::Percent(When::HpAtMost(hp), _) => text.with("{at}", hp).0,
            _ => text.0,
        }
    }
}

impl Rival {
    pub fn habit_text(self) -> String {
        let text = Text::new(self.habit().row().1).with("{blow}", BIG_BLOW);
        match self.knack() {
            Knack::Gains(ratio) | Knack::AttackAdds(ratio) => text.ratio(ratio).0,
            Knack::StealsChips(number)
            | Knack::Haunts(number)
            | Knack::ShieldOnBreak(number)
            | Knack::Lightens(number)
            | Knack::TwiceEvery(number)
            | Knack::Swings(number)
            | Knack::Answers(number) => text.number(number).0,
            Knack::Fumbles | Knack::StealsShield | Knack::NeverExpires => text.0,
        }
    }
}

impl NightCard {
    /// With its upgrade, and without its stamp.
    pub fn name(self) -> String {
        let name = self.design.name();
        match self.upgrade {
            None => name.to_owned(),
            Some(Upgrade::Bigger) => format!("{name}+"),
            Some(Upgrade::Trickier) => format!("{} {name}", self.trick_name()),
        }
    }

    /// What it does, away from any table. Its keywords are left out.
    pub fn text(self) -> String {
        let (face, number) = (self.face(), self.number());
        let text = Text::new(face.text).with("[", "").with("]", "");
        let text = match face.second() {
            Some(Effect::Take { healing, .. }) => {
                text.with("{m}", healing[self.is_bigger() as usize])
            }
            Some(Effect::Set(snare)) => text.with("{m}", number.high / snare.fuse.unwrap_or(1)),
            Some(Effect::Cost(_, Sum::Of(ratio))) => {
                text.with("{m}", Text::new("{part}").ratio(ratio).0)
            }
            second => text.with("{m}", second.map_or(0, |effect| effect.sum().figure())),
        };
        self.fill(text.with("{shield}", "as much"), number)
    }

    fn fill(self, text: Text, number: Amount) -> String {
        let face = self.face();
        let boost = if number.high > 0 { format!(", at +{number}%") } else { String::new() };
        let mut text = text
            .with("{n}", number)
            .with("{boost}", boost)
            .with("{steps}", count(number.high as usize, "extra step"))
            .with("{poison}", face.snare().map_or(0, |snare| snare.poison));
        if let Some(&Effect::Chips(chips)) = face.effects.last() {
            text = text.with("{chips}", count(chips as usize, "chip"));
        }
        match face.flat.or(face.after) {
            Some(ratio) => text.ratio(ratio).0,
            None => text.0,
        }
    }
}

impl HandCard {
    /// What it would do now.
    pub fn text(&self) -> String {
        let acts = self.copies.unwrap_or(self.card);
        let face = acts.face();
        let mut text = Text(face.text.split(['[', ']']).step_by(2).collect());
        if face.after.is_some() {
            text.0.pop();
            text.0.push_str(", your shield included.");
        }
        if self.is_last_orders {
            text = text.with("Heal {n}", "Gain {n} shield").with("heal {m}", "gain {m} shield");
        }
        if self.is_dry {
            text = text.with(" Gain {chips}.", "");
        }
        let text = text.with("{m}", self.second.unwrap_or(0)).with("{shield}", self.unscaled);
        let text = acts.fill(text, self.number);
        let repeats = self.copies.map(|card| format!("Repeat {}: ", card.name()));
        let twice = if self.twice { " Plays twice." } else { "" };
        format!("{}{text}{twice}", repeats.unwrap_or_default())
    }
}

/// The left side of a line of a sum: `2 streak steps`.
impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Card(card) => card.fmt(f),
            Self::Steps(1) => f.write_str("1 streak step"),
            Self::Steps(steps) => write!(f, "{steps} streak steps"),
            Self::Charm(charm) => f.write_str(charm.name()),
            Self::Host(host) => write!(f, "{}’s rule", host.name()),
            Self::Shield => f.write_str("Your shield"),
            Self::Growth => f.write_str("Growth"),
            Self::Chips => f.write_str("Your chips"),
            Self::Burnt => f.write_str("Cards burnt"),
            Self::BarClosed => f.write_str("Passing up a sure win"),
        }
    }
}

/// The right side of a line of a sum: `22`, `+8` or `+50%`.
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Is(number) => number.fmt(f),
            Self::Plus(amount) => write!(f, "+{amount}"),
            Self::Times(percent) => write!(f, "{percent}% of that"),
            Self::Percent(points @ 0..) => write!(f, "+{points}%"),
            Self::Percent(points) => write!(f, "−{}%", -points),
        }
    }
}

impl Cause {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Card(card) => card.name(),
            Self::Charm(charm) => charm.name(),
            Self::Tab => "the tab",
            Self::Design(design) => design.name(),
            Self::Poison => "poison",
            Self::Habit => "answer",
        }
    }
}

impl Ending {
    /// What ended the run, as a sentence.
    pub fn text(self) -> String {
        match self {
            Self::Won => "You saw the dawn.".to_owned(),
            Self::GaveUp => "You called it a night.".to_owned(),
            Self::Lost { by: None, amount, .. } => {
                format!("The tab took you, at {amount} HP a round.")
            }
            Self::Lost { by: Some(rival), cause, amount } => {
                format!("{}’s {} ended it, for {amount}.", rival.name(), cause.name())
            }
        }
    }
}

impl Stake {
    /// What this stake adds to those below it.
    pub fn text(self, edition: Edition) -> String {
        let terms = self.terms(edition);
        let Some(&lower) = (self as usize).checked_sub(1).and_then(|at| Self::ALL.get(at)) else {
            let (table, host) = (terms.table_healing, terms.host_healing);
            return format!("A win heals {table}, and beating a host {host}.");
        };
        let below = lower.terms(edition);
        let healing = match terms.table_healing {
            0 => "Only beating a host heals you.".to_owned(),
            healing => format!("An ordinary win heals {healing}."),
        };
        let rules = [
            (
                terms.cornered != below.cornered,
                format!("Rivals at a third of their HP or less gain {}%.", terms.cornered),
            ),
            (terms.table_healing != below.table_healing, healing),
            (
                terms.markup != below.markup,
                format!(
                    "Everything at the bar costs {} more.",
                    count(terms.markup as usize, "chip")
                ),
            ),
            (
                terms.host_healing != below.host_healing,
                format!("Beating a host heals only {}.", terms.host_healing),
            ),
            (
                terms.shield_cap != below.shield_cap,
                format!("Your shield stops at {}.", terms.shield_cap),
            ),
            (
                terms.tab_round != below.tab_round,
                format!("The tab starts in round {}.", terms.tab_round),
            ),
            (terms.hp != below.hp, format!("Rivals have {}% more HP.", terms.hp - 100)),
            (
                terms.climb != below.climb,
                format!(
                    "Each room adds {}% to their HP and {}% to their power.",
                    terms.climb.hp, terms.climb.power
                ),
            ),
            (true, format!("Rivals’ power is {}%.", terms.power)),
        ];
        let new = rules.into_iter().filter_map(|(is_new, rule)| is_new.then_some(rule));
        new.collect::<Vec<_>>().join(" ")
    }
}

impl Deck {
    /// Its cards and charm: `3 ATTACK, 2 DEFENSE, REPAIR, …`.
    pub fn text(self) -> String {
        let charm = self.charm().map(|charm| format!(", and the {}", charm.name()));
        format!("{}{}.", list_cards(&self.cards()), charm.unwrap_or_default())
    }
}

/// Sorted cards, with those that are the same counted.
pub(crate) fn list_cards(cards: &[NightCard]) -> String {
    let counted = cards.chunk_by(PartialEq::eq).map(|same| match same.len() {
        1 => same[0].to_string(),
        count => format!("{count} {}", same[0]),
    });
    counted.collect::<Vec<_>>().join(", ")
}

impl Prize {
    pub const fn name(self) -> &'static str {
        ["Favour table", "Charm table", "Host’s table", "Purse table", "Back-room table"]
            [self as usize]
    }

    /// What it pays, besides a card.
    pub fn text(self, setup: Setup) -> String {
        let removed = if setup.edition == Edition::First { "up to two" } else { "one" };
        let prize = match self {
            Self::Favour => format!(
                "{FAVOURS} favours: upgrade a card, remove {removed}, or heal {FAVOUR_HEALING}."
            ),
            Self::Charm | Self::Host => format!("One of {OFFERS} charms."),
            Self::Purse => format!("{PURSE} more chips, to spend at the bar."),
            Self::BackRoom => "A stranger with an offer.".to_owned(),
        };
        match self.healing(setup) {
            0 => prize,
            healing => format!("{prize} Winning heals {healing}."),
        }
    }
}

impl Wager {
    pub fn text(self, room: Room) -> String {
        Text::new(self.row().text).number(self.goal(room)).0
    }

    pub fn odds(self) -> String {
        format!("{} to 1", self.row().odds)
    }
}

impl Bet {
    /// What it asks, and how it stands.
    pub fn text(self) -> String {
        let row = self.wager.row();
        let asks = Text::new(row.text).number(self.goal).0;
        let stands = match (self.state, row.count) {
            (BetState::Lost, _) => "Lost.".to_owned(),
            (BetState::Met, _) => "Done.".to_owned(),
            (_, Count::Attacks | Count::Power | Count::Rounds | Count::EarlyStreak) => return asks,
            (_, Count::BiggestBlow) => format!("Best: {}.", self.progress),
            (_, Count::Springs | Count::HpLost | Count::Types) => {
                format!("{} so far.", self.progress)
            }
        };
        format!("{asks} {stands}")
    }
}

impl Item {
    pub fn text(self) -> String {
        match self {
            Self::Card(card) => card.text(),
            Self::Charm(charm) => charm.text(),
            Self::Upgrade => "Upgrade a card.".to_owned(),
            Self::Removal => "Remove a card.".to_owned(),
            Self::Healing => format!("Heal {BAR_HEALING}."),
        }
    }
}

impl Encounter {
    /// What each of its choices does.
    pub fn options(&self) -> Vec<String> {
        let option = |&(template, deals): &crate::content::Choice| {
            let text = Text::new(template)
                .with("{charm}", self.charm.map_or("", Charm::name))
                .with("{cards}", list(&self.cards, "and"));
            let blanks = ["{0}", "{1}"].into_iter().zip(deals);
            blanks.fold(text, |text, (blank, deal)| text.with(blank, deal.figure())).0
        };
        self.scene.row().choices.iter().map(option).collect()
    }
}

impl Unlock {
    pub fn name(self) -> String {
        match self {
            Self::Wagers(wagers) => count(wagers.len(), "new wager"),
            Self::Scenes(scenes) => count(scenes.len(), "back-room offer"),
            Self::Set(set) => format!("The {} set", set.name()),
            Self::Host(host) => host.name().to_owned(),
            Self::HouseCharms => "New house charms".to_owned(),
            Self::Deck(deck) => format!("The {} deck", deck.name()),
        }
    }

    pub fn text(self) -> String {
        let names: Vec<_> = match self {
            Self::Wagers(wagers) => wagers.iter().map(|wager| wager.name()).collect(),
            Self::Scenes(scenes) => scenes.iter().map(|scene| scene.name()).collect(),
            Self::HouseCharms => {
                let new = &Charm::ALL[Charm::FIRST.len()..];
                new.iter().filter(|charm| charm.set().is_none()).map(|charm| charm.name()).collect()
            }
            Self::Set(set) => return set.text().to_owned(),
            Self::Host(host) => {
                return format!(
                    "A second host for the {} room.",
                    host.room().map_or("", Room::name)
                );
            }
            Self::Deck(deck) => return deck.text(),
        };
        format!("{}.", list(names, "and"))
    }
}
