//! The short texts of the HUD.

use card_table::palette::{self, GOLD, SHIELD_BLUE};
use last_hand::{Face, Icon, Personality, Rules, SeatView, SuddenDeath, View};

/// How many rounds ahead sudden death counts as near.
pub const WARNING_ROUNDS: u32 = 3;

pub fn turn(view: &View) -> String {
    match view.turn {
        Some(seat) if seat == view.seat => "YOUR TURN".into(),
        Some(rival) => format!("{} IS THINKING", view.viewer().name(rival).to_ascii_uppercase()),
        None => "MATCH OVER".into(),
    }
}

pub fn personality(seat: SeatView) -> &'static str {
    seat.personality.map_or("PLAYER", Personality::name)
}

/// The picture beside a line of the log.
pub fn glyph(icon: Icon) -> &'static str {
    match icon {
        Icon::Card(card) => card.id(),
        Icon::Deal | Icon::FaceDown => "set",
        Icon::Thinking => "thinking",
        Icon::Pass => "pass",
        Icon::SuddenDeath => "sudden-death",
        Icon::Eliminated => "out",
        Icon::Won => "crown",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    pub text: String,
    pub is_near: bool,
    pub is_on: bool,
}

pub fn clock(state: SuddenDeath) -> Clock {
    let (text, is_near, is_on) = match state {
        SuddenDeath::In { rounds } => {
            (format!("Sudden death in {rounds}"), rounds <= WARNING_ROUNDS, false)
        }
        SuddenDeath::On { toll } => (format!("Sudden death: −{toll} HP"), true, true),
    };
    Clock { text, is_near, is_on }
}

/// A seat's shield or set card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chip {
    pub colour: &'static str,
    pub glyph: &'static str,
    /// The part that a small screen leaves to the glyph.
    pub word: String,
    pub rest: String,
}

pub fn chips(seat: SeatView, rules: Rules) -> Vec<Chip> {
    let chip =
        |colour, glyph, word: &str, rest| Chip { colour, glyph, word: format!("{word} "), rest };
    let shield =
        (seat.shield > 0).then(|| chip(SHIELD_BLUE, "defense", "SHIELD", seat.shield.to_string()));
    let set = seat.set.map(|face| match face {
        Face::Down => chip(GOLD, "set", "CARD", "SET".into()),
        Face::Up(card) => {
            chip(palette::of_card(card), card.id(), card.name(), card.text(rules).value)
        }
    });
    shield.into_iter().chain(set).collect()
}
