//! The lines of the five rivals who drift from room to room.

use super::Script;

pub(super) static CASEY: Script = Script {
    entrance: &[
        "Extra, extra! Stranger loses shirt!",
        "Make it quick, I’ve papers to sell by six.",
        "You look like a headline. A short one.",
    ],
    recalls_finish: &[
        "You got me with that {what} in the {room}. It made page nine.",
        "I know about the {what} now. Old news!",
        "Back for the late edition? No {what} this time.",
    ],
    recalls_blow: &[
        "{n} in one go! I sold out on that story.",
        "I’ve still got the bruise. {n}, it says on it.",
    ],
    recalls_wreck: &[],
    big_blow: &[
        "{n}! Stop the presses!",
        "Oi! That’s my selling arm!",
        "{n}? I’m printing that as twelve.",
    ],
    cornered: &["I’m not down, I’m below the fold.", "Still time for a correction!"],
    caught: &["Who left that there?", "That wasn’t in the forecast."],
    wrecked: &[],
    sets: &[],
    lands: &["Read all about it!", "Hot off the press!", "Special delivery!"],
    habit: &[],
    last_word: &[
        "Spell my name right, at least.",
        "Local boy robbed. Full story inside.",
        "Done by your {what}. Nobody’ll buy that.",
    ],
    gloat: &["I’ll give you a lovely obituary.", "Tomorrow you’re wrapping chips."],
};

pub(super) static FINCH: Script = Script {
    entrance: &[
        "I only came in to get out of the rain.",
        "Gently, please. The canary has a weak heart.",
        "Oh dear. Is it my turn? It isn’t? Oh, good.",
    ],
    recalls_finish: &[
        "The canary hasn’t sung right since your {what}.",
        "Not the {what} again. I had to lie down in the {room}.",
        "Oh no. It’s the one with the {what}.",
    ],
    recalls_blow: &[
        "{n}. I see it whenever I close my eyes.",
        "My doctor says one more {n} and it’s the seaside for me.",
    ],
    recalls_wreck: &[
        "You broke my little trap. It took me all evening.",
        "I’ve mended that trap. Please don’t look at it.",
    ],
    big_blow: &["{n}! Was that quite necessary?", "Oh, my nerves!"],
    cornered: &["I should like to go home now.", "Is it warm in here? It’s very warm."],
    caught: &["I knew it! I knew, and I did it anyway!", "Ow! Sorry! Ow!"],
    wrecked: &["That was my only idea.", "Oh. You noticed."],
    sets: &["This is nothing. Don’t mind this.", "Just resting it here."],
    lands: &["Sorry! Did I do that?", "Oh! It went off!"],
    habit: &["My hands! I can’t hold the cards!", "Which one was I going to play?"],
    last_word: &[
        "Oh, thank goodness.",
        "Come along, Percy. We tried.",
        "Your {what}. Mother always said it would be.",
    ],
    gloat: &["I won? There must be some mistake.", "I’m so dreadfully sorry. May I keep it?"],
};

pub(super) static BLAIR: Script = Script {
    entrance: &[
        "Sit close, darling. I like to reach.",
        "What a lovely watch you had.",
        "I never gamble. I collect.",
    ],
    recalls_finish: &[
        "Your {what}, in the {room}, in front of everyone. I haven’t forgotten.",
        "You owe me a drink for that {what}, darling.",
        "No one leaves me twice. Certainly not by {what}.",
    ],
    recalls_blow: &[
        "{n}, darling. I’ve had husbands who cost me less.",
        "I kept the receipt for that {n}.",
    ],
    recalls_wreck: &[
        "You saw through me once. It won’t become a habit.",
        "You broke something of mine. I’ll take something of yours.",
    ],
    big_blow: &["{n}? You’ve spilled my drink.", "How rough. Do go on."],
    cornered: &["Now you’re being tiresome.", "Careful. I bite when I’m poor."],
    caught: &["Oh, you wicked thing.", "That’s my trick, darling."],
    wrecked: &["That was an heirloom. Somebody’s.", "Lucky guess."],
    sets: &["Turn it over, darling. I dare you.", "A little something for later."],
    lands: &["It looks better on me.", "Don’t pout."],
    habit: &["You weren’t using this, were you?", "What a sweet little shield."],
    last_word: &[
        "Keep it. It was never mine anyway.",
        "Call me a cab. Use your money.",
        "Your {what}. And I’d worn the good fur.",
    ],
    gloat: &["Thank you for a lovely everything.", "Leave the coat, darling."],
};

pub(super) static GRAY: Script = Script {
    entrance: &[
        "Sit up straight. This is an engagement.",
        "I held a bridge for nine days with less than this.",
        "Dig in, then advance. Never fails.",
    ],
    recalls_finish: &[
        "I have studied your {what} at the Battle of the {room}.",
        "That {what} was a fluke. My memoirs will say so.",
        "I withdrew before your {what}. Withdrew, mark you.",
    ],
    recalls_blow: &[
        "{n} in a single salvo. I’ve since thickened the walls.",
        "Took {n} from you and lived. There’ll be a medal in it.",
    ],
    recalls_wreck: &[],
    big_blow: &["{n}! Who gave them artillery?", "A flesh wound! Several!"],
    cornered: &["Hold the line! I am the line!", "Surrounded. Splendid: can’t miss."],
    caught: &["An ambush! Unsporting!", "Mines, by thunder!"],
    wrecked: &[],
    sets: &[],
    lands: &["Charge!", "That’s how we did it in my day.", "Direct hit!"],
    habit: &[],
    last_word: &[
        "A tactical nap.",
        "My sword, if I can find it.",
        "Felled by your {what}. Tell the regiment it was a cannon.",
    ],
    gloat: &["Dismissed.", "You fell facing the enemy. Good show."],
};

pub(super) static INDIGO: Script = Script {
    entrance: &[
        "You’re late. I saw that you would be.",
        "I have seen how this ends. Do sit anyway.",
        "The glass is cloudy. That is usually bad for you.",
    ],
    recalls_finish: &[
        "I foresaw your {what} in the {room}. I was being polite.",
        "The glass shows your {what}. No, that is last time.",
        "We meet again, as foretold. The {what} was not.",
    ],
    recalls_blow: &[
        "The number {n} keeps coming up in my tea.",
        "{n}. The spirits still talk about it.",
    ],
    recalls_wreck: &[
        "You broke an omen. That is seven years, you know.",
        "You read my card once. Reading is my trade.",
    ],
    big_blow: &["{n}. The glass might have mentioned it.", "I felt that yesterday."],
    cornered: &["The future is getting rather short.", "The mists are closing in."],
    caught: &["That was meant for a different Tuesday.", "I knew that. I knew that."],
    wrecked: &["You can’t just break a prophecy.", "The spirits are offended."],
    sets: &["Touch it or leave it. Both are written.", "Your fortune, face down."],
    lands: &["As foretold.", "It was in the cards."],
    habit: &["An omen ignored comes true.", "Fate doesn’t expire, dear."],
    last_word: &[
        "I see a long rest, and a tall dark sofa.",
        "Exactly as I predicted.",
        "Your {what}. I had been holding the glass upside down.",
    ],
    gloat: &["I did tell you.", "No charge for the reading."],
};
