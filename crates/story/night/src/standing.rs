//! A regular's regard in words.

use club::Character::{self, Avery, Blair, Harper, Indigo};
use club::Regard;

use crate::reading::remark_on;
use crate::regard::{Cause, Recollection, Regards};
use crate::script::{fill, fixed, halves};

/// What one regular thinks of the player, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub who: Character,
    pub regard: Regard,
    pub points: i8,
    /// "Blair is cold."
    pub verdict: String,
    /// "She will ignore your accusations."
    pub effect: String,
    /// Oldest first.
    pub reasons: Vec<Reason>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    pub points: i8,
    /// "You betrayed her in chapter 5."
    pub text: String,
    /// What they have to say of it, without quotation marks.
    pub quote: Option<&'static str>,
}

impl Standing {
    pub(crate) fn new(who: Character, regards: &Regards) -> Self {
        let regard = regards.of(who);
        let key = match regard {
            Regard::Warm => "warm",
            Regard::Even => "even",
            Regard::Cold => "cold",
        };
        let (verdict, effect) = halves(fixed("regard", key));
        Self {
            who,
            regard,
            points: regards.points(who),
            verdict: about(who, verdict, ""),
            effect: about(who, effect, ""),
            reasons: regards.held_by(who).map(Reason::new).collect(),
        }
    }

    /// The reason that does most to make them warm or cold, if they are.
    pub fn chief_reason(&self) -> Option<&Reason> {
        let reasons = self.reasons.iter().filter(|_| self.regard != Regard::Even);
        reasons.max_by_key(|reason| reason.points * self.points.signum())
    }
}

impl Reason {
    fn new(&Recollection { who, chapter, cause }: &Recollection) -> Self {
        let (text, quote) = halves(fixed("reasons", cause.id()));
        let quote = match cause {
            Cause::Did(deed) => remark_on(who, deed).map(|entry| entry.text),
            _ => Some(quote).filter(|quote| !quote.is_empty()),
        };
        Self {
            points: cause.points(),
            text: about(who, text, &chapter.number().to_string()),
            quote,
        }
    }
}

fn about(who: Character, text: &str, chapter: &str) -> String {
    let [he, him, his] = match who {
        Avery | Blair | Harper | Indigo => ["She", "her", "her"],
        _ => ["He", "him", "his"],
    };
    fill(text, &[("name", who.name()), ("He", he), ("him", him), ("his", his), ("n", chapter)])
}
