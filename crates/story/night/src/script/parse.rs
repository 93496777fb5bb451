//! Reads the script's text, or says which line is wrong and why.

use club::Character::{
    self, Avery, Blair, Casey, Drew, Ellis, Finch, Gray, Harper, Indigo, Iris, Morrow, Vega,
};

use super::condition::Condition;
use super::entry::{Entry, Kind};
use super::staging::{Backdrop, Mood, Voice};
use crate::Flag;

const SPEAKERS: [Character; 12] =
    [Morrow, Iris, Vega, Avery, Blair, Casey, Drew, Ellis, Finch, Gray, Harper, Indigo];
const PROPS: [&str; 6] = ["bell", "crate", "envelope", "glass", "lamp", "notebook"];
const BLANKS: [&str; 9] = ["a", "b", "c", "name", "He", "him", "his", "n", "quote"];

#[derive(Debug)]
pub(super) struct Section {
    pub(super) name: &'static str,
    pub(super) entries: Vec<Entry>,
}

/// What is wrong, and the piece of the line that is.
type Fault = (&'static str, &'static str);

pub(super) fn sections(text: &'static str) -> Result<Vec<Section>, String> {
    let mut sections = Vec::new();
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        add(&mut sections, number, line)
            .map_err(|(fault, piece)| format!("line {number}: {fault} “{piece}”"))?;
    }
    Ok(sections)
}

fn add(sections: &mut Vec<Section>, number: usize, line: &'static str) -> Result<(), Fault> {
    if let Some(name) = line.strip_prefix("== ") {
        if sections.iter().any(|section| section.name == name) {
            return Err(("there is already a section", name));
        }
        sections.push(Section { name, entries: Vec::new() });
    } else if !line.is_empty() && !line.starts_with('#') {
        let section = sections.last_mut().ok_or(("no section has begun before", line))?;
        section.entries.push(entry(number, line, section.name.starts_with("words "))?);
    }
    Ok(())
}

fn entry(number: usize, line: &'static str, is_words: bool) -> Result<Entry, Fault> {
    let (head, text) = match line.split_once(": ") {
        None if line.starts_with('@') => (line, ""),
        None => return Err(("a colon and a space must come before the words in", line)),
        Some(parts) => parts,
    };
    let (head, conditions) = match head.split_once(" [") {
        None => (head, ""),
        Some((head, rest)) => (head, rest.strip_suffix(']').ok_or(("a ] must end", rest))?),
    };
    let mut blanks = text.split(['{', '}']).skip(1).step_by(2);
    if let Some(blank) = blanks.find(|blank| !BLANKS.contains(blank)) {
        return Err(("there is no blank", blank));
    }
    let kind = if is_words { Kind::Words(head) } else { kind(head)? };
    let conditions = conditions.split_whitespace().map(condition).collect::<Result<_, _>>()?;
    Ok(Entry { number, kind, conditions, text })
}

fn condition(word: &'static str) -> Result<(Condition, bool), Fault> {
    let name = word.trim_start_matches('!');
    Ok((Condition::named(name).ok_or(("there is no condition", name))?, name == word))
}

fn kind(head: &'static str) -> Result<Kind, Fault> {
    let (first, second) = head.split_once(' ').unwrap_or((head, ""));
    Ok(match (first, second) {
        ("note", "") => Kind::Line(Voice::Note),
        ("paper", "") => Kind::Line(Voice::Paper),
        (">", _) => Kind::Choice(Flag::named(second).ok_or(("there is no choice", second))?),
        ("@deed", "") => Kind::Deed,
        ("@greeting", "") => Kind::Greeting,
        ("@statement", "") => Kind::Statement,
        ("@morning", "") => Kind::Morning,
        ("@prop", _) if PROPS.contains(&second) => Kind::Prop(second),
        ("@backdrop", _) => {
            let backdrop = Backdrop::ALL.into_iter().find(|backdrop| backdrop.id() == second);
            Kind::Backdrop(backdrop.ok_or(("there is no backdrop", second))?)
        }
        _ if first.starts_with('@') => return Err(("there is no direction", head)),
        _ => {
            let who = SPEAKERS.into_iter().find(|who| who.id() == first);
            let who = who.ok_or(("there is no speaker", first))?;
            let mood = Mood::of(who).iter().find(|mood| mood.id() == second);
            Kind::Line(Voice::Cast(who, *mood.ok_or(("there is no portrait of", head))?))
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_is_named_with_its_line() {
        for (text, message) in [
            ("note: Rain.", "line 1: no section has begun before “note: Rain.”"),
            ("== a\n\n== a", "line 3: there is already a section “a”"),
            ("== a\nmorow idle: Hello.", "line 2: there is no speaker “morow”"),
            ("== a\nmorrow talking: Hello.", "line 2: there is no portrait of “morrow talking”"),
            ("== a\n# Why.\nnote [!wun]: Rain.", "line 3: there is no condition “wun”"),
            ("== a\nnote [won: Rain.", "line 2: a ] must end “won”"),
            ("== a\nnote: {d} did.", "line 2: there is no blank “d”"),
            ("== a\n> maybe: Perhaps.", "line 2: there is no choice “maybe”"),
            ("== a\n@backdrop attic", "line 2: there is no backdrop “attic”"),
            ("== a\n@prop gun", "line 2: there is no direction “@prop gun”"),
            ("== a\nRain.", "line 2: a colon and a space must come before the words in “Rain.”"),
        ] {
            assert_eq!(sections(text).unwrap_err(), message);
        }
    }
}
