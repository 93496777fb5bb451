//! The four rooms, the rivals who drift between them, and their hosts.

use club::Character;
use last_hand::Card::{self, Attack, Chaos, Defense, Reflect, Repair, Steal, Trap};
use serde::Serialize;

use super::rows::rows;
use super::vocabulary::{Measure, Ratio, all, each, part};

pub const RIVAL_CARDS: usize = 5;
/// A blow that rattles Finch and Iris.
pub const BIG_BLOW: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Room {
    House,
    Cafe,
    Casino,
    Space,
}

impl Room {
    pub const ALL: [Self; 4] = [Self::House, Self::Cafe, Self::Casino, Self::Space];

    pub const fn id(self) -> &'static str {
        ["house", "cafe", "casino", "space"][self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["House", "Cafe", "Casino", "Space"][self as usize]
    }

    /// The first edition's host, and the one who may stand in.
    pub const fn hosts(self) -> [Rival; 2] {
        match self {
            Self::House => [Rival::Morrow, Rival::Avery],
            Self::Cafe => [Rival::Iris, Rival::Harper],
            Self::Casino => [Rival::Drew, Rival::Ellis],
            Self::Space => [Rival::Vega, Rival::Kepler],
        }
    }

    /// Who sits at its tables in the second edition.
    pub const fn regulars(self) -> &'static [Rival] {
        match self {
            Self::House => &[Rival::Casey, Rival::Finch, Rival::Gray],
            Self::Cafe => &[Rival::Blair, Rival::Indigo, Rival::Jules],
            Self::Casino => &[Rival::Blair, Rival::Casey, Rival::Gray, Rival::Rook],
            Self::Space => &[Rival::Finch, Rival::Indigo, Rival::Jules, Rival::Pip],
        }
    }
}

/// What a habit does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Knack {
    /// Their cards gain this, in percent.
    Gains(Ratio),
    AttackAdds(Ratio),
    /// A big blow costs them their next card.
    Fumbles,
    StealsShield,
    /// Their STEAL takes a chip. Once out, they repay those and this many more.
    StealsChips(u32),
    /// Their face-down card strikes for this percentage if it expires.
    Haunts(u32),
    NeverExpires,
    ShieldOnBreak(u32),
    /// The player's cards start at this percentage, and steps count double.
    Lightens(u32),
    TwiceEvery(u32),
    /// They take this many percent less in odd rounds, and more in even ones.
    Swings(u32),
    /// They answer each hit that they survive.
    Answers(u32),
}

rows! {
    /// The rule that a rival brings to the table: its name, its text with `{n}`, and what it does.
    Habit: (&'static str, &'static str, Knack) {
        Impatient => ("Impatient", "Gains {n}% each round after the first.",
            Knack::Gains(each(10, Measure::RoundsGone))),
        Nervous => ("Nervous", "A blow of {blow} or more costs him his next card.", Knack::Fumbles),
        Pickpocket => ("Pickpocket", "Her STEAL also takes your shield.", Knack::StealsShield),
        Armoured => ("Armoured", "His ATTACK adds his shield.",
            Knack::AttackAdds(all(Measure::TheirShield))),
        Ominous => ("Ominous", "Her face-down card strikes you for {n}% if it expires.",
            Knack::Haunts(50)),
        Stickler => ("Stickler", "Break your streak and he first gains {n} shield.",
            Knack::ShieldOnBreak(10)),
        Crescendo => ("Crescendo",
            "Gains {n}% with each card she plays. A blow of {blow} or more resets it.",
            Knack::Gains(each(20, Measure::TheirMomentum))),
        Patient => ("Patient", "His face-down cards never expire.", Knack::NeverExpires),
        Weightless => ("Weightless", "Your cards start at {n}%, but steps count double.",
            Knack::Lightens(50)),
        Gossip => ("Gossip", "Gains {n}% for each card in your streak.",
            Knack::Gains(each(15, Measure::Streak))),
        Encore => ("Encore", "Every third round, plays the card twice.", Knack::TwiceEvery(3)),
        Critic => ("Critic", "ATTACK adds {part} of your biggest blow here.",
            Knack::AttackAdds(part(4, Measure::BiggestHit))),
        Clockwork => ("Clockwork", "Takes {n}% less in odd rounds, and {n}% more in even ones.",
            Knack::Swings(50)),
        Tipped => ("Tipped", "His STEAL takes a chip. Put him out to get them back, and {n} more.",
            Knack::StealsChips(1)),
        Surly => ("Surly", "Hits back for {n} whenever he is hit.",
            Knack::Answers(4)),
        Plucky => ("Plucky", "Gains {n}% for each rival who is out.",
            Knack::Gains(each(50, Measure::RivalsOut))),
    }
}

pub(crate) struct Row {
    character: Character,
    cards: [Card; RIVAL_CARDS],
    gestures: [&'static str; 3],
    habit: Habit,
    /// Their share of the room's HP, in percent.
    pub(crate) build: u32,
}

const fn rival(
    character: Character,
    build: u32,
    habit: Habit,
    cards: [Card; RIVAL_CARDS],
    gestures: [&'static str; 3],
) -> Row {
    Row { character, cards, gestures, habit, build }
}

rows! {
    Rival: Row {
        Casey => rival(Character::Casey, 80, Habit::Impatient,
            [Attack, Defense, Chaos, Steal, Attack], ["Tugs cap", "Whistles", "Grins"]),
        Finch => rival(Character::Finch, 110, Habit::Nervous,
            [Chaos, Repair, Attack, Trap, Chaos], ["Canary sings", "Mops brow", "Trembles"]),
        Blair => rival(Character::Blair, 110, Habit::Pickpocket,
            [Trap, Reflect, Attack, Steal, Steal], ["Looks down", "Smiles", "Winks"]),
        Gray => rival(Character::Gray, 100, Habit::Armoured,
            [Attack, Defense, Chaos, Defense, Attack], ["Coughs", "Frowns", "Salutes"]),
        Indigo => rival(Character::Indigo, 90, Habit::Ominous,
            [Trap, Reflect, Chaos, Steal, Attack], ["Gazes", "Hums", "Points"]),
        Morrow => rival(Character::Morrow, 100, Habit::Stickler,
            [Attack, Reflect, Chaos, Defense, Attack], ["Strokes beard", "Sips", "Nods"]),
        Iris => rival(Character::Iris, 100, Habit::Crescendo,
            [Chaos, Steal, Attack, Reflect, Chaos], ["Twirls pearls", "Taps", "Laughs"]),
        Drew => rival(Character::Drew, 100, Habit::Patient,
            [Trap, Reflect, Attack, Steal, Attack], ["Riffles", "Smirks", "Snaps"]),
        Vega => rival(Character::Vega, 100, Habit::Weightless,
            [Attack, Trap, Chaos, Reflect, Steal], ["Glows", "Blinks", "Floats"]),
        Avery => rival(Character::Avery, 100, Habit::Gossip,
            [Steal, Reflect, Attack, Chaos, Attack], ["Whispers", "Gasps", "Leans in"]),
        Harper => rival(Character::Harper, 100, Habit::Encore,
            [Attack, Repair, Chaos, Defense, Attack], ["Sways", "Croons", "Belts"]),
        Ellis => rival(Character::Ellis, 100, Habit::Critic,
            [Attack, Defense, Attack, Trap, Steal], ["Scribbles", "Squints", "Underlines"]),
        Kepler => rival(Character::Kepler, 90, Habit::Clockwork,
            [Chaos, Defense, Attack, Reflect, Attack], ["Whirs", "Ticks", "Chimes"]),
        Jules => rival(Character::Jules, 100, Habit::Tipped,
            [Steal, Repair, Attack, Chaos, Steal], ["Polishes", "Bows", "Hovers"]),
        Rook => rival(Character::Rook, 100, Habit::Surly,
            [Attack, Defense, Attack, Reflect, Chaos], ["Looms", "Folds arms", "Growls"]),
        Pip => rival(Character::Pip, 90, Habit::Plucky,
            [Chaos, Defense, Chaos, Trap, Attack], ["Fidgets", "Ducks", "Counts down"]),
    }
}

impl Rival {
    /// The first edition's regulars, who sit in every room.
    pub const REGULARS: [Self; 5] = *Self::ALL.first_chunk().expect("they come first");

    pub fn character(self) -> Character {
        self.row().character
    }

    /// The name in JSON and of their art: `casey`.
    pub fn id(self) -> &'static str {
        self.character().id()
    }

    pub fn name(self) -> &'static str {
        self.character().name()
    }

    /// The room that they host.
    pub fn room(self) -> Option<Room> {
        Room::ALL.into_iter().find(|room| room.hosts().contains(&self))
    }

    pub fn is_host(self) -> bool {
        self.room().is_some()
    }

    /// Their deck, by tell: the card at `index` is announced by gesture `index / 2`.
    pub fn cards(self) -> [Card; RIVAL_CARDS] {
        self.row().cards
    }

    pub fn gestures(self) -> [&'static str; 3] {
        self.row().gestures
    }

    pub fn habit(self) -> Habit {
        self.row().habit
    }

    pub fn habit_name(self) -> &'static str {
        self.habit().row().0
    }

    pub(crate) fn knack(self) -> Knack {
        self.habit().row().2
    }
}
