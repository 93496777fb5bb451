//! The script as a whole: every line can be met, and scenes keep their shape.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::Path;

use game_core::{Chance, Game, Seat, Seed};
use walkdir::WalkDir;

use super::made_up::{MadeUp, possible_deeds};
use crate::night::Phase;
use crate::reading::{Reading, remark_on};
use crate::regard::REGULARS;
use crate::script::{self, Entry, Kind};
use crate::{Chapter, Ending, Flag, FrontPage, Item, Mornings, Move, Setup, Stage, View};
use crate::{Mood, Voice, billing_of};

const NIGHTS: u64 = 400;
const MOST_LINES: usize = 8;

/// All that has been shown, with its voice if it was a line of a scene.
#[derive(Default)]
struct Shown(BTreeSet<(String, String)>);

impl Shown {
    fn words(&mut self, texts: impl IntoIterator<Item = impl ToString>) {
        self.0.extend(texts.into_iter().map(|text| (String::new(), text.to_string())));
    }

    fn view(&mut self, view: &View) {
        self.0.extend(view.so_far.iter().map(|it| (format!("{:?}", it.voice), it.text.clone())));
        self.words(view.guest_book.iter().filter_map(|page| page.caption));
        for standing in &view.standings {
            self.words([&standing.verdict, &standing.effect]);
            self.words(standing.reasons.iter().map(|reason| &reason.text));
            self.words(standing.reasons.iter().filter_map(|reason| reason.quote));
        }
        match &view.stage {
            Stage::Scene(scene) => {
                self.words(scene.choices.iter().flat_map(|it| [it.text, it.detail]));
            }
            Stage::Ended(page) => self.front_page(page),
            _ => {}
        }
    }

    fn front_page(&mut self, page: &FrontPage) {
        let mut texts = vec![page.eyebrow, page.blurb, page.masthead, page.weather, page.price];
        texts.extend([page.edition, page.dateline, page.headline, page.standfirst, page.caption]);
        texts.extend([page.quotes_heading, page.column_heading, page.ending.title()]);
        texts.extend(page.culprits.map(|(_, part)| part));
        texts.extend(page.quotes.iter().flat_map(|quote| [quote.text, quote.label]));
        texts.extend(page.paragraphs.iter().map(String::as_str));
        let items = page.column.iter().map(|&(_, item)| item).chain([page.murder, page.notice]);
        texts.extend(items.flat_map(|Item { heading, text }| [heading, text]));
        assert!(texts.iter().all(|text| !text.is_empty()), "a gap in {page:?}");
        self.words(texts);
    }

    fn has(&self, entry: &Entry) -> bool {
        let voice = match entry.kind {
            Kind::Line(voice) => format!("{voice:?}"),
            _ => String::new(),
        };
        let is_shown = |template| self.0.iter().any(|it| it.0 == voice && fits(template, &it.1));
        entry.text.is_empty() || entry.text.split(" | ").all(is_shown)
    }
}

/// Whether `text` is `template` with its blanks filled.
fn fits(template: &str, text: &str) -> bool {
    let Some((start, rest)) = template.split_once('{') else { return template == text };
    let (_, rest) = rest.split_once('}').expect("a blank is closed");
    let Some(text) = text.strip_prefix(start) else { return false };
    (1..=text.len()).any(|filled| text.get(filled..).is_some_and(|after| fits(rest, after)))
}

/// Reads a whole night, a line at a time, and checks the length of each scene.
fn read_night(seed: u64, shown: &mut Shown) {
    let chance = &mut Chance::new(Seed(seed));
    let book = Mornings::GUESTS.into_iter().filter(|_| chance.happens(0.1)).collect();
    let mut made_up = MadeUp::new(Setup { book, again: chance.happens(0.5) }, seed);
    let (skill, mut scene, mut lines) = (chance.fraction(), None, 0);
    while made_up.night.ending().is_none() {
        let night = &made_up.night;
        let here = match night.phase {
            Phase::Scene(reading) => {
                let unopened = Reading::open(reading.part, &night.memory);
                assert_ne!(reading, unopened, "{:?} has no line", reading.part);
                Some((night.chapter(), reading.part))
            }
            _ => None,
        };
        if here != scene {
            (scene, lines) = (here, usize::from(here.is_some()));
        }
        assert!(lines <= MOST_LINES, "{scene:?} has more than {MOST_LINES} lines");
        let is_reading = night.cue().is_some();
        let liked: Vec<_> = Flag::ALL.into_iter().filter(|_| chance.happens(0.5)).collect();
        match made_up.next_read(&liked) {
            Some(_) if is_reading => made_up.play(Move::Next),
            Some(action @ Move::Choose(_)) => {
                shown.view(&made_up.night.view(Seat::PLAYER));
                made_up.play(action);
            }
            Some(action) => made_up.play(action),
            None => made_up.finish_table_by(chance, skill),
        }
        lines += 1;
    }
    shown.view(&made_up.night.view(Seat::PLAYER));
}

#[test]
fn every_line_is_met_in_some_night_with_no_blank_left_and_no_scene_too_long() {
    let mut shown = Shown::default();
    (0..NIGHTS).for_each(|seed| read_night(seed, &mut shown));
    for chapter in Chapter::ALL {
        shown.words([chapter.title(), chapter.summary(), chapter.goal(), chapter.leads_to().0]);
    }
    for who in [club::Character::Morrow, club::Character::Iris, club::Character::Vega] {
        shown.words(<[_; 2]>::from(billing_of(who)));
    }
    let unfilled = shown.0.iter().find(|(_, text)| text.contains(['{', '}', '|']));
    assert_eq!(unfilled, None);
    let unmet = script::entries().filter(|entry| !shown.has(entry));
    let unmet: Vec<_> = unmet.map(|it| format!("line {}: {}", it.number, it.text)).collect();
    assert!(unmet.is_empty(), "no night reaches these of script.txt:\n{}", unmet.join("\n"));
}

#[test]
fn each_regular_has_a_line_for_every_deed_that_can_be_done_to_them() {
    for chapter in Chapter::ALL {
        for &who in chapter.cast().iter().filter(|who| REGULARS.contains(who)) {
            for &deed in possible_deeds(chapter, who) {
                assert!(remark_on(who, deed).is_some(), "{who:?} says nothing of {deed:?}");
            }
        }
    }
}

#[test]
fn every_face_and_prop_has_its_picture() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let folders = ["story/scenes/art", "tables/mafia/art/midnight-table/portraits"];
    let files = folders.iter().flat_map(|folder| WalkDir::new(crates.join(folder)));
    let pictures: BTreeSet<_> = files.map(|file| file.unwrap().file_name().to_owned()).collect();
    for entry in script::entries() {
        let name = match entry.kind {
            Kind::Line(Voice::Cast(who, Mood::Idle)) => who.id().into(),
            Kind::Line(Voice::Cast(who, mood)) => format!("{}-{}", who.id(), mood.id()),
            Kind::Prop(prop) => prop.into(),
            _ => continue,
        };
        let file = OsString::from(name + ".svg");
        assert!(
            pictures.contains(&file),
            "script.txt, line {}: there is no {file:?}",
            entry.number
        );
    }
}

#[test]
fn the_first_choice_comes_within_a_hundred_words() {
    let mut made_up = MadeUp::new(Setup::default(), 1);
    made_up.play(Move::Skip);
    let words = made_up.night.so_far.iter().flat_map(|line| line.text.split(' ')).count();
    assert!((50..=100).contains(&words), "{words} words");
}

#[test]
fn only_breakfast_says_what_is_in_the_crate() {
    let mut endings = BTreeSet::new();
    for (won, liked) in [(true, Flag::Time), (true, Flag::Stay), (false, Flag::Time)] {
        for last in [true, false] {
            let mut made_up = MadeUp::new(Setup::default(), 3);
            made_up.reach(12, won, &[Flag::Concede]);
            made_up.finish_table(last, &[]);
            made_up.read_on(&[liked]);
            let view = made_up.night.view(Seat::PLAYER);
            let said = view.so_far.iter().filter(|line| line.voice != Voice::You);
            let text = format!("{:?}{:?}", said.map(|it| &it.text).collect::<Vec<_>>(), view.stage);
            let ending = view.ending().unwrap();
            assert_eq!(text.to_lowercase().contains("milk"), ending == Ending::Breakfast);
            endings.insert(ending.id());
        }
    }
    assert_eq!(endings.len(), Ending::ALL.len());
}
