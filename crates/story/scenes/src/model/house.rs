//! The house between chapters.

use club::{Character, Regard};
use story::{Chapter, Floor, Stage, View};

/// A chapter's place on its floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub chapter: Chapter,
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Won,
    Lost,
    Next,
    Ahead,
}

impl Stop {
    pub fn class(self) -> &'static str {
        match self.progress {
            Progress::Won => "stop",
            Progress::Lost => "stop is-lost",
            Progress::Next => "stop is-next",
            Progress::Ahead => "stop is-ahead",
        }
    }

    /// The witness of a chapter that is over, and the player at the next.
    pub fn face(self) -> Option<Character> {
        match self.progress {
            Progress::Won | Progress::Lost => self.chapter.witness().or(Some(Character::Morrow)),
            Progress::Next => Some(Character::Stranger),
            Progress::Ahead => None,
        }
    }

    /// None until it is over.
    pub fn result(self) -> Option<&'static str> {
        match self.progress {
            Progress::Won => Some("Won"),
            Progress::Lost => Some("Lost"),
            Progress::Next | Progress::Ahead => None,
        }
    }
}

/// The chapters of a floor.
pub fn stops(view: &View, floor: Floor) -> Vec<Stop> {
    let stop = |(index, chapter)| {
        let progress = match view.results.get(index) {
            Some(true) => Progress::Won,
            Some(false) => Progress::Lost,
            None if chapter == view.chapter => Progress::Next,
            None => Progress::Ahead,
        };
        Stop { chapter, progress }
    };
    let all = Chapter::ALL.into_iter().enumerate().map(stop);
    all.filter(|stop| stop.chapter.floor() == floor).collect()
}

/// The way on from the house.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Upcoming {
    pub eyebrow: String,
    pub button: &'static str,
}

impl Upcoming {
    pub fn of(view: &View) -> Self {
        let (when, button) = match view.stage {
            Stage::Landing => ("Next", "Take your seat"),
            Stage::Table { .. } => ("Now", "Back to your seat"),
            _ => ("Now", "Back to the scene"),
        };
        Self { eyebrow: format!("{when} · chapter {}", view.chapter.number()), button }
    }
}

/// Which of the standings to explain first: the strongest feeling, and a cold one before a warm.
pub fn most_telling(view: &View) -> usize {
    let standings = view.standings.iter().enumerate();
    let strongest = standings.max_by_key(|(_, it)| (it.points.abs(), it.points < 0));
    strongest.map_or(0, |(index, _)| index)
}

pub fn regard_count(view: &View) -> String {
    format!("{} warm · {} cold", view.count(Regard::Warm), view.count(Regard::Cold))
}

pub fn pairs_fit(pairs: usize) -> String {
    if pairs == 1 { "1 pair fits".to_owned() } else { format!("{pairs} pairs fit") }
}

/// The class that colours a regard.
pub fn tone(regard: Regard) -> &'static str {
    match regard {
        Regard::Warm => "is-warm",
        Regard::Even => "",
        Regard::Cold => "is-cold",
    }
}
