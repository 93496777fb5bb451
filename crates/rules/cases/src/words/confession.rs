//! What the Mafia say when they are unmasked.

use game_core::Seat;

use crate::{Answer, Case, Report};

/// One character's confessions. `{role}` is the role that they claimed.
struct Voice {
    caught: [&'static str; 4],
    godfather: [&'static str; 2],
}

/// Avery to Indigo.
#[rustfmt::skip]
const VOICES: [Voice; 9] = [
    Voice {
        caught: [
            "Me, a real {role}? Darling, I only said it to see how far it would travel.",
            "Oh, very well. But when you tell this story, do say that I looked divine.",
            "Every whisper in this town came through me. I suppose one had to come back.",
            "How thrilling to be the scandal for once. Do spell my name properly.",
        ],
        godfather: [
            "Who did you think ran this town, darling? The one who knows everything.",
            "All those secrets, and nobody asked what I did with them. I built an empire.",
        ],
    },
    Voice {
        caught: [
            "{role}. It was a good dress while it fitted.",
            "So now you’ve seen both eyes. Was it worth it, sugar?",
            "I’d say I’m sorry. You’d only catch me at that, too.",
            "One mistake in ten years. And you had to be looking.",
        ],
        godfather: [
            "I don’t work for the boss, sugar. Look closer.",
            "Clean hands, clean gloves. I had people for the rest.",
        ],
    },
    Voice {
        caught: [
            "Okay, okay! I ain’t no {role}! I read about one once!",
            "Extra, extra! Local kid framed! …No? Worth a shot.",
            "How’d you think I got tomorrow’s news? I was makin’ it!",
            "Aw, nuts. Front page at last, and I can’t even sell it.",
        ],
        godfather: [
            "A kid on every corner, and they all report to me! Some paper route, huh?",
            "Nobody looks twice at the newsie. That’s how I got the whole town!",
        ],
    },
    Voice {
        caught: [
            "I played the {role} as well as it can be played. You simply counted the cards.",
            "Ah. Called at last. May I at least finish my drink?",
            "A gentleman knows when to fold. I had hoped never to be one.",
            "Five aces was ambitious, I grant you.",
        ],
        godfather: [
            "I never cheat the house, friend. I am the house.",
            "I dealt every hand at this table. How galling to lose with my own deck.",
        ],
    },
    Voice {
        caught: [
            "The {role} was a clerical fiction. Please strike it from the minutes.",
            "Your arithmetic is correct. I checked it twice, in hope.",
            "There is a second set of books. I am rather proud of them.",
            "I see. I carried the lie, and forgot to carry the one.",
        ],
        godfather: [
            "Follow any dollar in this town, and it ends at my desk.",
            "Sole proprietor, since you ask. It is all in the small print.",
        ],
    },
    Voice {
        caught: [
            "I practised being the {role} all night. The bird said it was convincing.",
            "Oh, thank goodness. The suspense was far worse than the crime.",
            "It was the bird’s idea. I only drove.",
            "Oh dear. Will someone feed him while I’m away? He likes revenge. And millet.",
        ],
        godfather: [
            "You may stop looking so kindly. The tremble was the best disguise I ever had.",
            "Nobody fears a nervous soul with a bird. It’s been terribly useful.",
        ],
    },
    Voice {
        caught: [
            "{role}, my foot. Knew that cover wouldn’t last a morning.",
            "Hmph. Three wars, and I’m taken by a civilian with a pencil.",
            "Name and rank is all you’ll get. The rank is Mafia.",
            "Outflanked. Decent work. Don’t let it go to your head.",
        ],
        godfather: [
            "Somebody had to put some discipline into crime. I gave the orders.",
            "Outlived four bosses. How did you think that came about?",
        ],
    },
    Voice {
        caught: [
            "{role} was never my key, honey. I just sang it as written.",
            "One wrong note, and you heard it. You’ve got a good ear.",
            "They always said I’d sing one day. Get comfortable.",
            "That’s my last number, folks. Tip the band.",
        ],
        godfather: [
            "The whole town dances, honey. Didn’t you wonder who calls the tune?",
            "It’s my club, my band and my mob. I only sing for love.",
        ],
    },
    Voice {
        caught: [
            "The {role} was only a card that I drew. I drew it from my sleeve.",
            "I foresaw this, of course. I had hoped to be a fraud.",
            "It is easy to foretell a death, when one has arranged it.",
            "The Hanged Man, three nights running. I thought it meant you.",
        ],
        godfather: [
            "I never read the future. I gave it its orders.",
            "Every fate in this town was written. You have found the hand.",
        ],
    },
];

/// What a Mafia says on being named. It is the same each time that the case is solved.
pub fn confession(case: &Case, answer: Answer, seat: Seat) -> String {
    let voice = &VOICES[case.character(seat).index() - 1];
    let lines = if answer.godfather == Some(seat) { &voice.godfather[..] } else { &voice.caught };
    let named = case.reports.iter().copied().flat_map(Report::named);
    let turn = named.map(Seat::index).sum::<usize>() + seat.index();
    lines[turn % lines.len()].replace("{role}", case.claim(seat).name())
}
