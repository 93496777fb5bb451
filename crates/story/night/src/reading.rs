//! A place in a scene, and what the script has next from there.

use club::Character;

use crate::memory::Memory;
use crate::script::{self, Backdrop, Condition, Entry, Kind, Voice};
use crate::{Deed, Ending, Flag, Gift, Line};

/// Which scene of a chapter. Those from the confessions on are the last chapter's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Before,
    /// The offer of a rematch.
    Lost,
    After,
    Confession(Character),
    Bell,
    Dawn,
    Pavement,
    Ending(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Reading {
    pub(crate) part: Part,
    unread: &'static [Entry],
}

/// A line that is next.
pub(crate) struct Cue {
    pub(crate) line: Line,
    /// Its line in the script, if it is a greeting.
    pub(crate) greeting: Option<usize>,
    pub(crate) after: Reading,
}

impl Reading {
    pub(crate) fn open(part: Part, memory: &Memory) -> Self {
        let number = memory.chapter.number();
        let name = match part {
            Part::Before => format!("{number} before"),
            Part::Lost => "lost".to_owned(),
            Part::After => format!("{number} after"),
            Part::Confession(who) => format!("confession {}", who.id()),
            Part::Bell => "the bell".to_owned(),
            Part::Dawn => "dawn".to_owned(),
            Part::Pavement => "the pavement".to_owned(),
            Part::Ending(ending) => format!("ending {}", ending.id()),
        };
        Self { part, unread: script::section(&name) }
    }

    /// The sides of the choice that lies ahead, if one does.
    pub(crate) fn choices(self) -> impl Iterator<Item = (Flag, &'static str)> {
        self.unread.iter().filter_map(|entry| match entry.kind {
            Kind::Choice(flag) => Some((flag, entry.text)),
            _ => None,
        })
    }

    pub(crate) fn past_choice(self) -> Self {
        let last = self.unread.iter().rposition(|entry| matches!(entry.kind, Kind::Choice(_)));
        Self { unread: &self.unread[last.map_or(0, |index| index + 1)..], ..self }
    }

    /// The next line before the choice or the end. `backdrop` is the one that stands.
    pub(crate) fn cue(self, memory: &Memory, mut backdrop: Backdrop) -> Option<Cue> {
        let confessor = match self.part {
            Part::Confession(who) => Some(who),
            _ => None,
        };
        let witness = confessor.or(memory.chapter.witness());
        let (mut prop, mut gift) = (None, None);
        for (index, entry) in self.unread.iter().enumerate() {
            if !memory.allows(entry, confessor.or(entry.speaker())) {
                continue;
            }
            let mut said = None;
            match entry.kind {
                Kind::Choice(_) | Kind::Words(_) => return None,
                Kind::Backdrop(new) => backdrop = new,
                Kind::Prop(name) => prop = Some(name),
                Kind::Statement => gift = witness.map(Gift::Statement),
                Kind::Morning => gift = witness.map(Gift::Morning),
                Kind::Line(_) => said = Some(entry),
                Kind::Deed => said = weightiest_deed(memory),
                Kind::Greeting => said = greeting(memory),
            }
            if let Some(&Entry { kind: Kind::Line(voice), text, number, .. }) = said {
                let line = Line { prop, gift, ..line(memory, voice, text, backdrop) };
                let greeting = (entry.kind == Kind::Greeting).then_some(number);
                let after = Self { unread: &self.unread[index + 1..], ..self };
                return Some(Cue { line, greeting, after });
            }
        }
        None
    }
}

pub(crate) fn line(memory: &Memory, voice: Voice, text: &str, backdrop: Backdrop) -> Line {
    let names = memory.named().into_iter().map(Character::name);
    let blanks: Vec<_> = ["a", "b", "c"].into_iter().zip(names).collect();
    let text = script::fill(text, &blanks);
    Line { chapter: memory.chapter, voice, text, backdrop, prop: None, gift: None }
}

/// What `who` has to say of a deed.
pub(crate) fn remark_on(who: Character, deed: Deed) -> Option<&'static Entry> {
    let fits = |entry: &&Entry| entry.speaker() == Some(who) && entry.needs(Condition::Did(deed));
    script::section("deeds").iter().find(fits)
}

fn weightiest_deed(memory: &Memory) -> Option<&'static Entry> {
    let here = memory.regards.deeds().filter(|&(chapter, ..)| chapter == memory.chapter);
    let (_, who, deed) = here.rev().max_by_key(|(.., deed)| deed.weight())?;
    remark_on(who, deed)
}

/// Of those at the table with a greeting unheard, the one who feels most.
fn greeting(memory: &Memory) -> Option<&'static Entry> {
    let unheard = script::section("greetings").iter().filter_map(|entry| {
        let who = entry.speaker().filter(|who| memory.chapter.cast().contains(who))?;
        let is_due = memory.allows(entry, Some(who)) && !memory.greetings.contains(&entry.number);
        is_due.then(|| (memory.regards.points(who).abs(), entry))
    });
    unheard.max_by_key(|&(feeling, _)| feeling).map(|(_, entry)| entry)
}
