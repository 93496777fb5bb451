//! What the rivals say. It follows from what the player has seen, so it gives no secret away.

use club::Character::{Iris, Morrow, Vega};
use game_core::Seat;
use last_hand::{Card, Effect, Hit, Seen, View};

/// At or below this, a rival makes its last stand.
const LAST_STAND_HP: u8 = 25;
/// A hit that is worth a word.
const HARD_HIT: u8 = 20;
/// Passing remarks are made in one round out of this many.
const REMARK_EVERY: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speech {
    pub seat: Seat,
    pub moment: Moment,
    pub words: &'static str,
}

/// What a rival is reacting to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Greeting,
    Hurt,
    Blocked,
    Robbed,
    /// It hits someone who has done it less harm than another, or none.
    Striking,
    /// It hits whoever has hurt it most.
    Grudge,
    Setting,
    /// Its face-down card catches someone.
    Ambush,
    /// It runs into a face-down card.
    Caught,
    /// It runs into a TRAP of someone who has sprung one before.
    CaughtAgain,
    LastStand,
    Out,
    Winning,
}

impl Moment {
    /// Whether it is too common to be spoken of every time.
    fn is_passing(self) -> bool {
        use Moment::{Blocked, Grudge, Hurt, Robbed, Setting, Striking};
        matches!(self, Hurt | Blocked | Robbed | Striking | Grudge | Setting)
    }

    /// The lines of Vega, a curious visitor; of Morrow, a dry old professor; and of Iris, who is
    /// here for the fun.
    fn lines(self) -> [[&'static str; 3]; 3] {
        match self {
            Self::Greeting => [
                [
                    "I crossed nine suns for this.",
                    "Show me how your kind plays.",
                    "Begin. I am observing.",
                ],
                [
                    "Do sit. This won’t take long.",
                    "After you, I insist.",
                    "Let us see your working.",
                ],
                ["Oh good, fresh company.", "Try to last, darling.", "Shall we misbehave?"],
            ],
            Self::Hurt => [
                [
                    "So that is pain. Noted.",
                    "That was my better antenna.",
                    "Is this a greeting here?",
                ],
                [
                    "Crude, but effective.",
                    "Mind the spectacles.",
                    "Hm. I had not allowed for that.",
                ],
                ["This is silk, you brute!", "Oh, you’ll pay for that.", "How very forward."],
            ],
            Self::Blocked => [
                ["Was that the whole attack?", "My shield thanks you.", "A pleasant breeze."],
                ["As calculated.", "Preparation, you see.", "Full marks for effort."],
                ["Not a hair out of place.", "Was that meant for me?", "Do knock harder."],
            ],
            Self::Robbed => [
                ["I was using that.", "Return my vital fluids.", "A parasite. Fascinating."],
                ["Plagiarism.", "I shall want that back.", "Petty theft. Really."],
                ["Hands off, sweetheart.", "Thief! I almost approve.", "You might have asked."],
            ],
            Self::Striking => [
                ["For science.", "Hold still, specimen.", "Does this hurt? Describe it."],
                ["Consider this a lesson.", "A small correction.", "Nothing personal."],
                ["Catch, darling.", "With my compliments.", "Oops. Was that me?"],
            ],
            Self::Grudge => [
                ["My kind forgets nothing.", "I return your gift.", "Equal and opposite."],
                ["I keep accounts, you know.", "With interest.", "You did start this."],
                ["That’s for earlier.", "I never forgive. It’s ageing.", "Remember me?"],
            ],
            Self::Setting => [
                ["Curious? Come and look.", "It is probably harmless.", "An experiment."],
                ["A problem for the reader.", "Do take your time.", "Guess, if you must."],
                ["Turn it over. I dare you.", "A lady has her secrets.", "No peeking."],
            ],
            Self::Ambush => [
                [
                    "The experiment succeeds.",
                    "You touched it. They all do.",
                    "Hypothesis confirmed.",
                ],
                ["A textbook error.", "Always read the footnotes.", "Quite as predicted."],
                ["Surprise, darling!", "Curiosity, my dear.", "I did so hope you would."],
            ],
            Self::Caught => [
                [
                    "It bites. I will remember.",
                    "Deception! How advanced.",
                    "Recording that for later.",
                ],
                [
                    "I shall make a note of that.",
                    "Ah. A trick question.",
                    "So that is your method.",
                ],
                ["Sneaky. I’ll remember.", "So that’s your game.", "Ow! Well played."],
            ],
            Self::CaughtAgain => [
                [
                    "Another TRAP. A pattern.",
                    "TRAPs are your nature, then.",
                    "Again a TRAP. I adapt.",
                ],
                [
                    "TRAP again. I see a trend.",
                    "You do repeat yourself.",
                    "Another TRAP. Duly noted.",
                ],
                ["Another TRAP? I’m on to you.", "You and your TRAPs!", "Fool me twice, darling…"],
            ],
            Self::LastStand => [
                [
                    "I have one heart left.",
                    "My light is not out yet.",
                    "Do not tell the mothership.",
                ],
                ["The proof is not finished.", "Old, yes. Done, no.", "Now I shall have to try."],
                ["I’m best at closing time.", "One more dance.", "Don’t you dare pity me."],
            ],
            Self::Out => [
                ["Tell the stars I tried.", "Signal… fading…", "What an interesting ending."],
                ["I stand corrected.", "Class dismissed.", "An elegant refutation."],
                ["Somebody call my car.", "At least I looked divine.", "Goodnight, darlings."],
            ],
            Self::Winning => [
                ["My report will be brief.", "A charming little game.", "I am the last light."],
                ["Which was to be shown.", "See me after class.", "Experience tells."],
                ["Same time tomorrow?", "Last one dancing, as ever.", "Do come again, darling."],
            ],
        }
    }
}

/// What a rival says once `event` has left the table as `after` shows it.
pub fn speech(event: Seen, after: &View) -> Option<Speech> {
    let may_remark = after.round.is_multiple_of(REMARK_EVERY);
    reactions(event, after).into_iter().find_map(|(seat, moment)| {
        let voice = [Vega, Morrow, Iris].iter().position(|&it| it == after.viewer().roster[seat]);
        let lines = moment.lines()[voice?];
        let is_conscious = after.seats[seat].hp > 0 || moment == Moment::Out;
        // The hand is what sets one match's opening apart from another's.
        let turn = match moment {
            Moment::Greeting => after.hand[0] as usize,
            _ => after.round as usize,
        };
        let speaks = is_conscious && (may_remark || !moment.is_passing());
        speaks.then_some(Speech { seat, moment, words: lines[turn % lines.len()] })
    })
}

/// Who might speak, and of what, the most deserving first.
fn reactions(event: Seen, after: &View) -> Vec<(Seat, Moment)> {
    let last_stand = |seat: Seat, lost: u8| {
        let hp = after.seats[seat].hp;
        (hp <= LAST_STAND_HP && hp + lost > LAST_STAND_HP).then_some((seat, Moment::LastStand))
    };
    match event {
        Seen::Dealt { .. } => vec![(Seat::new(after.seats.len() - 1), Moment::Greeting)],
        Seen::Played { seat, effect, .. } => match effect {
            Effect::Hit(hit) => last_stand(hit.target, hit.lost)
                .into_iter()
                .chain(to_a_hit(seat, hit, after))
                .collect(),
            Effect::Drain { target, taken, .. } => {
                last_stand(target, taken).into_iter().chain([(target, Moment::Robbed)]).collect()
            }
            Effect::SetFaceDown => vec![(seat, Moment::Setting)],
            Effect::Shield { .. } | Effect::Repair { .. } | Effect::Primed => Vec::new(),
        },
        Seen::Toll { seat, lost } => last_stand(seat, lost).into_iter().collect(),
        Seen::Eliminated { seat } => vec![(seat, Moment::Out)],
        Seen::Won { seat } => vec![(seat, Moment::Winning)],
        Seen::Considered { .. } | Seen::Passed { .. } | Seen::Turn { .. } | Seen::SuddenDeath => {
            Vec::new()
        }
    }
}

fn to_a_hit(attacker: Seat, hit: Hit, after: &View) -> Vec<(Seat, Moment)> {
    let Hit { target, lost, .. } = hit;
    let is_grudge = after.enemy_of(attacker) == Some(target);
    match hit.sprung {
        Some(sprung) => {
            let is_again = sprung.card == Card::Trap && after.seats[target].habit.traps > 1;
            let caught = if is_again { Moment::CaughtAgain } else { Moment::Caught };
            vec![(attacker, caught), (target, Moment::Ambush)]
        }
        None if hit.blocked > lost => vec![(target, Moment::Blocked)],
        None if lost < HARD_HIT => Vec::new(),
        None if is_grudge => vec![(attacker, Moment::Grudge), (target, Moment::Hurt)],
        None => vec![(target, Moment::Hurt), (attacker, Moment::Striking)],
    }
}
