//! Fills a template so that it reads rightly of "I", "you" and "Drew".

use std::fmt::Display;
use std::ops::Range;

use game_core::Seat;

use crate::grammar::capitalised;
use crate::line::{Line, Style};
use crate::viewer::Viewer;

/// Whom and what a template is about.
///
/// | blank | becomes |
/// |---|---|
/// | `{T}`, `{t}`, `{t’s}`, `{self}` | the seat in question: I, me, my, myself; you, your, yourself; Drew |
/// | `{O}`, `{o}`, `{o’s}` | the other seat, likewise |
/// | `{name}` | the seat in question, called by name |
/// | `{is}`, `{was}`, `{has}`, `{does}`, `{s}`, `{es}` | a verb or its ending, agreeing with the last subject |
/// | `{their}` | my, your or their, likewise |
/// | any other | what [`Blanks::with`] or [`Blanks::number`] gave it |
///
/// Filling panics on a blank that is none of these.
#[derive(Clone, Debug)]
pub struct Blanks {
    viewer: Viewer,
    seat: Seat,
    other: Seat,
    values: Vec<(&'static str, String, Style)>,
}

impl Viewer {
    /// For a template that is about the viewer, or about no seat.
    pub fn blanks(self) -> Blanks {
        self.about(self.seat.unwrap_or_default())
    }

    pub fn about(self, seat: Seat) -> Blanks {
        Blanks { viewer: self, seat, other: seat, values: Vec::new() }
    }
}

impl Blanks {
    #[must_use]
    pub fn other(self, other: impl Into<Option<Seat>>) -> Self {
        Self { other: other.into().unwrap_or(self.seat), ..self }
    }

    #[must_use]
    pub fn with(mut self, blank: &'static str, words: impl Into<String>) -> Self {
        self.values.push((blank, words.into(), Style::Plain));
        self
    }

    #[must_use]
    pub fn number(mut self, blank: &'static str, number: impl Display) -> Self {
        self.values.push((blank, number.to_string(), Style::Number));
        self
    }

    pub fn is_about_speaker(&self) -> bool {
        self.viewer.speaker == Some(self.seat)
    }

    /// Words that can stand inside a sentence.
    pub fn clause(&self, template: &str) -> String {
        self.marked(template).0
    }

    /// Every sentence of the result begins with a capital.
    pub fn fill(&self, template: &str) -> String {
        capitalised(&self.clause(template))
    }

    /// The same as a headline, with its names and numbers marked.
    pub fn line<Kind>(&self, kind: Kind, template: &str) -> Line<Kind> {
        let (text, marks) = self.marked(template);
        Line { marks, ..Line::new(kind, capitalised(&text)) }
    }

    fn marked(&self, template: &str) -> (String, Vec<(Range<usize>, Style)>) {
        let (mut text, mut marks, mut subject) = (String::new(), Vec::new(), self.seat);
        for (index, piece) in template.split(['{', '}']).enumerate() {
            if index % 2 == 0 {
                text.push_str(piece);
                continue;
            }
            let (words, style) = self.blank(piece, &mut subject);
            if style != Style::Plain {
                marks.push((text.len()..text.len() + words.len(), style));
            }
            text.push_str(&words);
        }
        (text, marks)
    }

    fn blank(&self, blank: &str, subject: &mut Seat) -> (String, Style) {
        let viewer = self.viewer;
        let seat = if matches!(blank, "O" | "o" | "o’s") { self.other } else { self.seat };
        let name = viewer.roster[seat].name();
        let named = |words: &str| (words.to_owned(), Style::Name(seat));
        let agreeing = |forms: [&str; 3]| (viewer.person(*subject, forms).to_owned(), Style::Plain);
        match blank {
            "T" | "O" => {
                *subject = seat;
                named(viewer.subject(seat))
            }
            "t" | "o" => named(viewer.object(seat)),
            "t’s" | "o’s" => named(&viewer.possessive(seat)),
            "self" => named(viewer.person(seat, ["myself", "yourself", name])),
            "name" => named(name.trim_start_matches("the ")),
            "is" => agreeing(["am", "are", "is"]),
            "was" => agreeing(["was", "were", "was"]),
            "has" => agreeing(["have", "have", "has"]),
            "does" => agreeing(["do", "do", "does"]),
            "their" => agreeing(["my", "your", "their"]),
            "s" | "es" => agreeing(["", "", blank]),
            _ => match self.values.iter().rfind(|(name, ..)| *name == blank) {
                Some((_, words, style)) => (words.clone(), *style),
                None => panic!("there is no blank {blank}"),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Character, Roster};

    #[test]
    fn a_verb_agrees_with_the_last_subject() {
        let about = |seat, other| {
            let blanks = Viewer::PLAYER.spoken_by(Seat::new(1)).about(Seat::new(seat));
            blanks.other(Seat::new(other)).fill("{T} trust{s} {o}, and {O} {is} {t’s} pal. {name}?")
        };
        assert_eq!(about(0, 4), "You trust Drew, and Drew is your pal. Stranger?");
        assert_eq!(about(4, 1), "Drew trusts me, and I am Drew’s pal. Drew?");
    }

    #[test]
    fn a_line_marks_its_names_and_numbers() {
        let (you, iris) = (Seat::PLAYER, Seat::new(1));
        let viewer = Viewer::at(you, Roster::facing([Character::Iris])).in_capitals();
        let line = viewer.about(iris).other(you).number("n", 2).line((), "{T} hit{s} {o} for {n}");
        let line = line.note("20 blocked");
        assert_eq!(line.to_string(), "Iris hits YOU for 2 (20 blocked)");
        let marked: Vec<_> = line.spans().into_iter().step_by(2).collect();
        assert_eq!(
            marked,
            [("Iris", Style::Name(iris)), ("YOU", Style::Name(you)), ("2", Style::Number)]
        );
    }
}
