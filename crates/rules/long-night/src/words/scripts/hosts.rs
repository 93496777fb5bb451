//! The hosts' lines. They meet the player once, so what they recall is hearsay.

use super::Script;

pub(super) static MORROW: Script = Script {
    entrance: &[
        "Welcome to my house. We do things in order here.",
        "Wipe your feet, mind your streak, and we shall get along.",
        "Many start the night at this table. Rather fewer leave it.",
    ],
    recalls_finish: &[],
    recalls_blow: &[
        "I heard what you did to {who}. {n}, under my roof.",
        "{who} tells me to watch for your {what}. We shall see.",
    ],
    recalls_wreck: &[],
    big_blow: &["{n}. That rattled the good china.", "Hm. Somebody taught you."],
    cornered: &["The fire is getting low.", "It is years since I had to sit up."],
    caught: &["In my own chair, too.", "Neatly laid."],
    wrecked: &["That was my grandfather’s.", "You counted. Good."],
    sets: &["An old house has its creaks.", "Mind the step."],
    lands: &["House rules.", "That is for the carpet."],
    habit: &["Untidy.", "One does not repeat oneself.", "Begin again, and properly."],
    last_word: &[
        "Take the lamp. The Cafe is still open, and Iris never sleeps.",
        "Well played. Go on, the night is younger than I am.",
        "That {what} was properly done. You may tell Iris I said so.",
    ],
    gloat: &["The spare room is made up. Try again tomorrow.", "Early to bed, then."],
};

pub(super) static IRIS: Script = Script {
    entrance: &[
        "You’re just in time. I start softly, and I don’t stay that way.",
        "A new face! Somebody strike up the band.",
        "Morrow let you out? Then let’s have some noise.",
    ],
    recalls_finish: &[],
    recalls_blow: &[
        "{n} on poor {who}! They’re singing about it at the bar.",
        "So you’re the {what} everyone’s humming. {who} sends regards.",
    ],
    recalls_wreck: &[],
    big_blow: &["{n}! Now that’s percussion!", "Ooh, you do know the tune."],
    cornered: &["Last verse, and it’s the loud one.", "Don’t you dare clap yet."],
    caught: &["Off the beat, you devil!", "Who wrote that in?"],
    wrecked: &["There goes my mirror ball.", "Heckler."],
    sets: &["A little rest in the music.", "Wait for it…"],
    lands: &["Louder!", "And the chorus!", "Feel that in the back row?"],
    habit: &["You made me lose my place!", "From the top, then. Ugh."],
    last_word: &[
        "Oh, bravo. Go and ruin Drew, he could do with it.",
        "That’s my last number. A tip for the road: never trust a croupier.",
        "Brought down by your {what}. What a finish!",
    ],
    gloat: &[
        "And that, my love, is the big finish.",
        "Goodnight! You’ve been a wonderful audience.",
    ],
};

pub(super) static DREW: Script = Script {
    entrance: &[
        "The Aurelia thanks you for your custom. In advance.",
        "I’m in no hurry, friend. Neither are my cards.",
        "Three rooms in and still upright. Let’s fix that.",
    ],
    recalls_finish: &[],
    recalls_blow: &[
        "{n} on {who}. My people upstairs watched it twice.",
        "I’ve had your {what} looked into. {who} was very helpful.",
    ],
    recalls_wreck: &[],
    big_blow: &["{n}. I’ll need to see those sleeves.", "That’s over the table limit."],
    cornered: &["Somebody lock the doors.", "The house always wins. Always. Eventually."],
    caught: &["Cute. I invented that.", "Who’s dealing here?"],
    wrecked: &["Counting cards is frowned upon.", "That was a brand-new deck."],
    sets: &["It’ll keep.", "Take your time. It isn’t going anywhere."],
    lands: &["House edge.", "Nothing personal. It’s arithmetic."],
    habit: &[],
    last_word: &[
        "Take the gold lift, all the way up. Don’t say I sent you.",
        "Keep it. It never liked me anyway.",
        "Broke by your {what}. Vega’s going to love you.",
    ],
    gloat: &["Do come again. Bring more.", "The house thanks you."],
};

pub(super) static VEGA: Script = Script {
    entrance: &[
        "Everything weighs less up here. Your cards. Your chances.",
        "I have watched your whole night from this window. It was very small.",
        "One table left between you and the sunrise. I have seen nine million.",
    ],
    recalls_finish: &[],
    recalls_blow: &[
        "{n}, on {who}. I saw the flash from orbit.",
        "Your {what} impressed {who}. {who} has never seen a star die.",
    ],
    recalls_wreck: &[],
    big_blow: &["{n}. Oh. So that is what it is like.", "You have found some gravity."],
    cornered: &["Is that the sun? It is early.", "My orbit is decaying. How interesting."],
    caught: &["A small, sharp planet.", "I did not observe that."],
    wrecked: &["That took an age to form.", "You see in the dark."],
    sets: &["Dark matter.", "Some things are there without shining."],
    lands: &["Drift.", "You are mostly empty space.", "Fall. There is no down."],
    habit: &[],
    last_word: &[
        "Look, there it comes. I had forgotten it was gold. Good morning.",
        "The night is yours. Put it somewhere safe.",
        "Your {what}, and then the dawn. I would not have missed it.",
    ],
    gloat: &["So near the morning. Sleep now.", "The night is long. That is all it is."],
};
