//! The events shown so far, in words.

use after_hours::{Line, LineKind, Narrator, Seen};
use mafia_table::display::{LogEntry, icons};
use midnight_table::name;

#[derive(Clone, Debug, Default)]
pub struct Story {
    narrator: Narrator,
    told: usize,
    pub last_event: Option<Seen>,
    pub lines: Vec<Line>,
    /// Where the lines of the latest event that had any begin.
    latest: usize,
    /// The public lines.
    pub log: Vec<LogEntry>,
}

impl Story {
    /// Words the events of `seen` that are new.
    pub fn catch_up(&mut self, seen: &[Seen]) {
        for event in &seen[self.told..] {
            let lines = self.narrator.tell(event);
            if !lines.is_empty() {
                self.latest = self.lines.len();
            }
            self.log.extend(lines.iter().filter(|line| line.kind != LineKind::Note).map(entry));
            self.lines.extend(lines);
        }
        (self.told, self.last_event) = (seen.len(), seen.last().copied());
    }

    pub fn latest(&self) -> &[Line] {
        &self.lines[self.latest..]
    }

    /// The first of the latest lines that is of one of `kinds`.
    pub fn latest_of(&self, kinds: &[LineKind]) -> Option<&Line> {
        self.latest().iter().find(|line| kinds.contains(&line.kind))
    }
}

/// Two stories of one match differ only in how far they have got.
impl PartialEq for Story {
    fn eq(&self, other: &Self) -> bool {
        self.told == other.told
    }
}

fn entry(line: &Line) -> LogEntry {
    let icon = match line.kind {
        LineKind::Start | LineKind::Claims => icons::CARD,
        LineKind::Night | LineKind::Note => icons::MOON,
        LineKind::Quiet => icons::SUN,
        LineKind::Save => icons::SHIELD,
        LineKind::Loss => icons::SIGHT,
        LineKind::LastCall => icons::ALARM,
        LineKind::Ballots | LineKind::Verdict | LineKind::Win => icons::CHIP,
        LineKind::Report | LineKind::Talk(_) | LineKind::Remark | LineKind::Confession => {
            icons::SPEECH
        }
    };
    let (lead, text) = match (line.speaker, line.kind) {
        (Some(seat), _) => (name(seat).to_owned(), format!("“{}”", line.headline)),
        (None, LineKind::Ballots) => (String::new(), line.headline.clone()),
        (None, _) => (line.headline.clone(), line.detail.clone()),
    };
    LogEntry { speaker: line.speaker, icon, lead, text, when: line.when.to_string() }
}
