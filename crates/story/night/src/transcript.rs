//! A night as text: every line that was heard, and each table as its own game tells it.

use game_core::{Game, Match, Transcribe, Turn};

use crate::script::{Voice, billing_of};
use crate::{Line, Move, Night, Table};

impl Transcribe for Night {
    fn transcript(played: &Match<Self>) -> String {
        let record = played.record();
        let mut night = Self::deal(&record.setup, record.seed, &mut |_, _| {});
        let (mut text, mut told) = (Vec::new(), 0);
        for &Turn { seat, action } in &record.moves {
            if let (Some(table), Move::GoOn) = (night.table(), action) {
                tell_lines(&night, &mut told, &mut text);
                text.push(tell_table(table));
            }
            night.play(seat, action, &mut |_, _| {}).expect("a match records only legal moves");
        }
        tell_lines(&night, &mut told, &mut text);
        text.extend(night.table().map(tell_table));
        text.extend(night.ending().map(|ending| format!("\nThe ending: {}.", ending.title())));
        text.join("\n").trim_start().to_owned()
    }
}

/// Adds the lines after the first `told`, with a heading wherever a chapter begins.
fn tell_lines(night: &Night, told: &mut usize, text: &mut Vec<String>) {
    for (index, line) in night.so_far.iter().enumerate().skip(*told) {
        let Line { chapter, voice, text: words, .. } = line;
        if index == 0 || night.so_far[index - 1].chapter != *chapter {
            text.push(format!("\nChapter {}: {}\n", chapter.number(), chapter.title()));
        }
        text.push(match voice {
            Voice::Note | Voice::Paper => words.clone(),
            Voice::You => format!("> {words}"),
            Voice::Cast(who, _) => format!("{}: {words}", billing_of(*who).0),
        });
    }
    *told = night.so_far.len();
}

fn tell_table(table: &Table) -> String {
    let indented = |line| format!("\n    {line}").trim_end_matches(' ').to_owned();
    table.transcript().trim_end().lines().map(indented).collect::<String>() + "\n"
}
