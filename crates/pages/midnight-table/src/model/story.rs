//! All that has been narrated so far.

use midnight_table::{Line, LineKind, Narrator, Seen};

use super::display::LogEntry;

#[derive(Default)]
pub struct Story {
    pub narrator: Narrator,
    /// Oldest first, the private ones too.
    pub lines: Vec<Line>,
    /// The public lines, as Table talk has them.
    pub log: Vec<LogEntry>,
    events_told: usize,
}

impl Story {
    /// Narrates the events that it has not had yet.
    pub fn catch_up(&mut self, seen: &[Seen]) {
        for event in &seen[self.events_told..] {
            let lines = self.narrator.tell(event);
            self.log
                .extend(lines.iter().filter(|line| !line.kind.is_private()).map(LogEntry::from));
            self.lines.extend(lines);
        }
        self.events_told = seen.len();
    }

    /// The latest public line of the narrator's own.
    pub fn news(&self) -> Option<&Line> {
        self.lines.iter().rfind(|line| line.speaker.is_none() && !line.kind.is_private())
    }

    /// The lines of this kind since the latest [`Story::news`], oldest first.
    pub fn since_news(&self, kind: LineKind) -> Vec<&Line> {
        let is_aside = |line: &&Line| line.speaker.is_some() || line.kind.is_private();
        let recent = self.lines.iter().rev().take_while(is_aside);
        let mut lines: Vec<_> = recent.filter(|line| line.kind == kind).collect();
        lines.reverse();
        lines
    }

    /// What was said aloud on `day`, in order.
    pub fn argument(&self, day: u32) -> Vec<Line> {
        let said = |line: &&Line| line.kind == LineKind::Talk && line.when.round == day;
        self.lines.iter().filter(said).cloned().collect()
    }
}
