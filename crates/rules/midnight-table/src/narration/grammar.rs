//! Fills a template's blanks so that it reads rightly of "I", "you" and "Drew".
//!
//! | blank | becomes |
//! |---|---|
//! | `{T}`, `{t}`, `{t’s}`, `{self}` | the seat in question: I, me, my; you, your, yourself; Drew |
//! | `{O}`, `{o}`, `{o’s}` | the other seat, likewise |
//! | `{name}` | the seat in question, called by name |
//! | `{is}`, `{was}`, `{has}`, `{does}`, `{s}` | a verb or its ending, agreeing with the last subject |
//! | `{their}` | my, your or their, likewise |
//! | `{role}` | "the Doctor" |

use game_core::{Seat, Seats};

use crate::{History, name};

/// Whom a template is about, and who is speaking.
#[derive(Clone, Copy, Debug)]
pub struct Blanks {
    /// None for the narrator.
    pub speaker: Option<Seat>,
    pub seat: Seat,
    pub other: Option<Seat>,
    pub role: &'static str,
}

impl Blanks {
    pub fn about(seat: Seat) -> Self {
        Self { speaker: None, seat, other: None, role: "" }
    }

    /// Every sentence of the result begins with a capital.
    ///
    /// # Panics
    /// If the template has a blank that is not listed above.
    pub fn fill(self, template: &str) -> String {
        self.fill_for(template, true)
    }

    /// As a seat would say it at the table. Once the player is out, they are "the stranger".
    pub(super) fn spoken(self, template: &str, history: &History) -> String {
        self.fill_for(template, history.alive().contains(Seat::PLAYER))
    }

    fn fill_for(self, template: &str, addresses_player: bool) -> String {
        let other = self.other.unwrap_or(self.seat);
        let mut subject = self.seat;
        let mut text = String::new();
        for (index, piece) in template.split(['{', '}']).enumerate() {
            if index % 2 == 0 {
                text.push_str(piece);
                continue;
            }
            let seat = match piece {
                "O" | "o" | "o’s" => other,
                "is" | "was" | "has" | "does" | "s" | "their" => subject,
                _ => self.seat,
            };
            let name = if seat == Seat::PLAYER { "the stranger" } else { name(seat) };
            let possessive = format!("{name}’s");
            let [first, second, third] = match piece {
                "T" | "O" => {
                    subject = seat;
                    ["I", "you", name]
                }
                "t" | "o" => ["me", "you", name],
                "t’s" | "o’s" => ["my", "your", &possessive],
                "self" => ["myself", "yourself", name],
                "name" => [if seat == Seat::PLAYER { "stranger" } else { name }; 3],
                "is" => ["am", "are", "is"],
                "was" => ["was", "were", "was"],
                "has" => ["have", "have", "has"],
                "does" => ["do", "do", "does"],
                "their" => ["my", "your", "their"],
                "s" => ["", "", "s"],
                "role" => [self.role; 3],
                _ => panic!("there is no blank {piece}"),
            };
            text.push_str(match seat {
                _ if Some(seat) == self.speaker => first,
                Seat::PLAYER if addresses_player => second,
                _ => third,
            });
        }
        capitalise_sentences(&text)
    }
}

fn capitalise_sentences(text: &str) -> String {
    let mut begins = true;
    let capitalise = |letter: char| {
        let shown = if begins { letter.to_ascii_uppercase() } else { letter };
        begins = matches!(letter, '.' | '!' | '?') || (begins && letter == ' ');
        shown
    };
    text.chars().map(capitalise).collect()
}

/// "you, Avery and Drew"
pub fn list(seats: Seats) -> String {
    let mut text = String::new();
    for (index, seat) in seats.iter().enumerate() {
        text.push_str(match index {
            0 => "",
            _ if index + 1 == seats.len() => " and ",
            _ => ", ",
        });
        text.push_str(if seat == Seat::PLAYER { "you" } else { name(seat) });
    }
    text
}
