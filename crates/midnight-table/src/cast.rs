//! Who sits where. A character keeps their seat and temperament whatever role they are dealt.

use table::Seat;

pub(crate) struct Character {
    name: &'static str,
    tagline: &'static str,
    /// Lines by topic, in the form that `narration::phrasebook` reads.
    pub(crate) voice: &'static str,
    /// How readily they speak up unasked, from 0 to 1.
    pub(crate) chatter: f32,
    /// How readily they accuse and bluff, from 0 to 1. The timid defend and urge caution.
    pub(crate) nerve: f32,
}

macro_rules! character {
    ($name:literal, $tagline:literal, $voice:literal, chatter $chatter:literal, nerve $nerve:literal) => {
        Character {
            name: $name,
            tagline: $tagline,
            voice: include_str!(concat!("narration/voices/", $voice, ".txt")),
            chatter: $chatter,
            nerve: $nerve,
        }
    };
}

static CAST: [Character; Seat::LIMIT] = [
    character!("You", "The stranger in the hat", "you", chatter 0.5, nerve 0.5),
    character!("Avery", "Hears every whisper", "avery", chatter 0.8, nerve 0.6),
    character!("Blair", "Never shows both eyes", "blair", chatter 0.4, nerve 0.7),
    character!("Casey", "Sells tomorrow’s news", "casey", chatter 0.8, nerve 0.9),
    character!("Drew", "Too smooth by half", "drew", chatter 0.6, nerve 0.7),
    character!("Ellis", "Keeps the receipts", "ellis", chatter 0.6, nerve 0.3),
    character!("Finch", "The bird saw everything", "finch", chatter 0.5, nerve 0.1),
    character!("Gray", "Has outlived worse", "gray", chatter 0.5, nerve 0.4),
    character!("Harper", "Sings, but never talks", "harper", chatter 0.4, nerve 0.3),
    character!("Indigo", "Knew you would come", "indigo", chatter 0.6, nerve 0.6),
];

pub(crate) fn character(seat: Seat) -> &'static Character {
    &CAST[seat.index()]
}

/// "You" for the player's seat, then "Avery" to "Indigo".
pub fn name(seat: Seat) -> &'static str {
    character(seat).name
}

/// A few words that introduce the seat's character.
pub fn tagline(seat: Seat) -> &'static str {
    character(seat).tagline
}
