//! The casebook: forty cases in order, which bring in one idea at a time.

use std::fmt;
use std::str::FromStr;

use game_core::{BadOption, Seed};

use crate::Claim::{self, *};
use crate::Grade::{self, *};
use crate::Recipe;
use crate::grade::Claims;

/// A case's place in the casebook, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Number(u8);

struct Page {
    title: &'static str,
    grade: Grade,
    seed: u64,
    lesson: Option<Lesson>,
}

/// A new idea, and the table that is set to show it.
struct Lesson {
    idea: &'static str,
    claims: &'static [Claim],
    mafia: usize,
    godfather: bool,
    /// The clues in its longest Suppose.
    longest: usize,
}

const fn plain(title: &'static str, grade: Grade, seed: u64) -> Page {
    Page { title, grade, seed, lesson: None }
}

/// A case with the given Mafia and Godfather, clues in its longest Suppose, and claims.
const fn lesson(
    title: &'static str,
    grade: Grade,
    seed: u64,
    (mafia, godfather, longest): (usize, bool, usize),
    claims: &'static [Claim],
    idea: &'static str,
) -> Page {
    Page { title, grade, seed, lesson: Some(Lesson { idea, claims, mafia, godfather, longest }) }
}

#[rustfmt::skip]
const PAGES: &[Page] = &[
    lesson("Three’s a Crowd", Easy, 101, (1, false, 1), &[Reporter, Partner, Partner],
        "Town never lie. If one Partner were Mafia, the other would be lying too. Is there room for two?"),
    lesson("A Good Word", Easy, 102, (1, false, 1), &[Detective, Witness, Partner, Partner],
        "To call a Mafia Town is a lie, which makes two Mafia. There is only one, so anyone called Town is."),
    lesson("Closing Time", Easy, 103, (1, false, 0), &[Detective, Reporter, Bartender, Witness],
        "An accusation always points at a Mafia: someone accused, or else the accuser. That clears the rest."),
    lesson("Out on Parole", Easy, 104, (1, false, 0), &[Detective, Reporter, Bartender, ExCon],
        "An Ex-con reads as Mafia even when Town. And mind: the Mafia may tell the truth."),
    lesson("Table for Two", Easy, 105, (2, false, 0), &[Detective, Reporter, Bartender, Witness, ExCon],
        "Two Mafia now. Find two separate groups that each hold one, and everyone else is Town."),
    lesson("Seeing Double", Easy, 106, (2, false, 0), &[Detective, Reporter, Bartender, Bartender, Witness],
        "Town has each role only once. When two claim the same one, at least one of them is Mafia."),
    lesson("Footsteps in the Fog", Easy, 107, (2, false, 0), &[Detective, Reporter, Bartender, Witness, Shadow],
        "A Shadow says where a seat went. If that seat’s own story differs, one of the two is Mafia."),
    plain("The Cloakroom Ticket", Easy, 206),
    plain("A Friend of a Friend", Easy, 202),
    plain("Two Sugars", Easy, 205),
    plain("The Honest Liar", Easy, 204),
    lesson("The Window Opposite", Easy, 108, (2, false, 0), &[Detective, Reporter, Bartender, Witness, ExCon, Lookout],
        "A Lookout lists a seat’s visitors. Check that list against where each seat says that it was."),
    lesson("Crossed Wires", Easy, 109, (2, false, 0), &[Detective, Reporter, Witness, ExCon, Shadow, Lookout],
        "A Shadow and a Lookout who disagree about someone’s night can’t both be Town."),
    plain("Nobody Left the Bar", Easy, 203),
    plain("The Last Round", Easy, 201),
    lesson("Just Suppose", Medium, 110, (2, false, 2), &[Detective, Reporter, Bartender, Witness, ExCon],
        "Stuck? Press Suppose and try a mark. If it leads to a broken report, the opposite is true."),
    plain("The Night Porter", Medium, 302),
    plain("Lipstick on the Glass", Medium, 306),
    plain("A Quiet Street", Medium, 305),
    plain("The Wrong Overcoat", Medium, 303),
    plain("Rain on the Skylight", Medium, 304),
    plain("The Late Edition", Medium, 301),
    plain("A Knock at Three", Medium, 307),
    lesson("Clean Hands", Medium, 111, (2, true, 0), &[Detective, Reporter, Bartender, Witness, Shadow],
        "One Mafia is the Godfather, who reads as Town. A Town reading no longer clears a seat."),
    lesson("Wolf and Lamb", Hard, 112, (2, true, 2), &[Detective, Reporter, Bartender, Witness, ExCon, Shadow],
        "There is only one Godfather. Once you know who, every other Town reading is the truth."),
    plain("Thick as Thieves", Hard, 403),
    plain("Two Witnesses", Hard, 406),
    plain("The Corner Booth", Hard, 402),
    plain("A Wreath with No Card", Hard, 407),
    plain("Above Suspicion", Hard, 401),
    plain("The Pawnbroker’s Clock", Hard, 405),
    plain("Stop the Presses", Hard, 404),
    lesson("A Family Affair", Hard, 113, (3, false, 2), &[Detective, Detective, Reporter, Bartender, Witness, ExCon, Shadow, Lookout],
        "Three Mafia. Find the clashes first: each one uses up a Mafia, and leaves fewer for the rest."),
    plain("Till Death Do Us Part", Fiendish, 503),
    plain("The Long Con", Fiendish, 506),
    plain("Old Cellmates", Fiendish, 507),
    plain("Shadows of Shadows", Fiendish, 505),
    plain("The Hall of Mirrors", Fiendish, 502),
    plain("Every Window Lit", Fiendish, 504),
    plain("One for the Road", Fiendish, 501),
];

impl Number {
    /// The case that brings in the Witness, the Reporter and the Bartender together.
    pub const CLOSING_TIME: Self = Self(3);
    /// The one that sets a Shadow against a Lookout.
    pub const CROSSED_WIRES: Self = Self(13);

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=PAGES.len() as u8).map(Self)
    }

    /// `text` as the value of the option `name`.
    pub(crate) fn read(name: &'static str, text: &str) -> Result<Self, BadOption> {
        let number = text.parse().ok().map(Self).filter(|&number| Self::all().any(|n| n == number));
        let allowed = || format!("a whole number from 1 to {}", PAGES.len());
        number.ok_or_else(|| BadOption::value(name, text, allowed()))
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.0.into())
    }

    pub fn title(self) -> &'static str {
        self.page().title
    }

    pub fn grade(self) -> Grade {
        self.page().grade
    }

    /// The idea that the case brings in, if it does.
    pub fn lesson(self) -> Option<&'static str> {
        self.page().lesson.as_ref().map(|lesson| lesson.idea)
    }

    pub(crate) fn seed(self) -> Seed {
        Seed(self.page().seed)
    }

    pub(crate) fn recipe(self) -> Recipe {
        let Some(Lesson { claims, mafia, godfather, longest, .. }) = self.page().lesson else {
            return self.grade().recipe();
        };
        let supposes = usize::from(longest > 1);
        Recipe {
            seats: claims.len(),
            mafia,
            godfather,
            claims: Claims::These(claims),
            steps: 1..=claims.len(),
            supposes: supposes..=supposes,
            longest,
            length: claims.len() + 1 + 3 * longest.min(1),
        }
    }

    fn page(self) -> &'static Page {
        &PAGES[usize::from(self.0) - 1]
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Number {
    type Err = BadOption;

    fn from_str(text: &str) -> Result<Self, BadOption> {
        Self::read("number", text)
    }
}

impl From<Number> for u8 {
    fn from(number: Number) -> Self {
        number.0
    }
}
