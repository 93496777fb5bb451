use cases::{Attempt, Facts, Mark, Move, Number, Rule, Setup, Source, Terms, View};
use club::Idea;
use game_core::{Game, Seat, Seed};

use super::*;

/// A booked table, and what its player is looking at.
struct Table {
    attempt: Attempt,
    lesson: Option<Lesson>,
    looking: Looking,
}

impl Table {
    fn new(source: Source, idea: Idea, seed: u64) -> Self {
        let setup = Setup::new(source, Terms::strict(&[], 1));
        let attempt = Attempt::deal(&setup, Seed(seed), &mut |_, _| {});
        let lesson = Lesson::new(&attempt.view(Seat::PLAYER).case, idea);
        Self { attempt, lesson, looking: Looking::default() }
    }

    fn view(&self) -> View {
        self.attempt.view(Seat::PLAYER)
    }

    fn note(&self) -> Note {
        let note = Board::new(&self.view(), None, self.looking, &[], self.lesson.as_ref()).note;
        let words = [&note.paragraphs[..], std::slice::from_ref(&note.heading)].concat().join(" ");
        assert!(!words.contains("Mafia") && !words.contains("Town"), "{words}");
        note
    }

    fn cue(&self) -> Option<Cue> {
        self.note().prompt?.cue
    }

    fn play(&mut self, action: Move) {
        self.attempt.play(Seat::PLAYER, action, &mut |_, _| {}).unwrap();
    }

    /// Taps whatever is pointed at, until nothing is.
    fn obey(&mut self) {
        for _ in 0..20 {
            match self.cue() {
                Some(Cue::Report(seat)) if self.looking.report != Some(seat) => {
                    self.looking.report = Some(seat);
                }
                Some(Cue::Mark(seat)) if self.view().marks.0[seat] == Mark::Blank => {
                    let is_left = self.note().prompt.unwrap().text.starts_with("That leaves");
                    self.play(Move::Mark(seat, if is_left { Mark::Mafia } else { Mark::Town }));
                }
                _ => return,
            }
        }
        panic!("the prompts go round in a circle");
    }

    fn mark_the_guilty(&mut self) {
        for seat in self.view().case.answer().team - self.view().shown_marks().team() {
            self.play(Move::Mark(seat, Mark::Mafia));
        }
    }
}

#[test]
fn obeying_the_prompts_works_the_first_step_and_then_leaves_the_player_to_it() {
    let lessons = [(Number::CLOSING_TIME, Idea::Reports), (Number::CROSSED_WIRES, Idea::Visits)];
    for ((number, idea), seed) in lessons.into_iter().cycle().zip(0..120) {
        let mut table = Table::new(Source::Like(number), idea, seed);
        let (case, first) = (table.view().case, table.view().case.proof().swap_remove(0));
        if idea == Idea::Visits && !matches!(first.rule, Rule::CountOut(_)) {
            continue;
        }
        assert!(matches!(table.cue(), Some(Cue::Report(_))), "{seed}");
        table.obey();
        let marks = table.view().marks;
        assert_eq!(
            marks.0.seats_where(|mark| mark == Mark::Town),
            first.finds.unwrap().and(Facts::at_first(&case)).town()
        );
        assert!((marks.team() - case.answer().team).is_empty());
        table.mark_the_guilty();
        assert_eq!(table.cue(), Some(Cue::Name));
    }
}

#[test]
fn a_prompt_does_not_say_whether_an_accusation_is_right() {
    let prompts = [0, 1, 2, 3].map(|seat| {
        let mut table = Table::new(Source::Like(Number::CLOSING_TIME), Idea::Reports, 1);
        table.play(Move::Mark(Seat::new(seat), Mark::Mafia));
        table.note().prompt.unwrap()
    });
    assert!(prompts.iter().all(|prompt| *prompt == prompts[0]));
}

#[test]
fn supposing_is_taught_from_the_button_to_the_answer() {
    let mut table = Table::new(Source::MURDER, Idea::Supposing, 7);
    let case = table.view().case;
    assert_eq!(table.cue(), Some(Cue::Suppose));
    table.play(Move::Suppose);
    assert_eq!(table.cue(), None);
    for seat in (case.seats() - case.answer().team).iter().take(2) {
        table.play(Move::Mark(seat, Mark::Mafia));
    }
    assert_eq!((&*table.note().heading, table.cue()), ("That can’t be", Some(Cue::Suppose)));
    table.play(Move::Drop);
    assert!(table.note().paragraphs[0].contains("its opposite is true"));
    table.play(Move::Suppose);
    table.mark_the_guilty();
    assert_eq!(table.cue(), Some(Cue::Name));
}

#[test]
fn the_notebook_counts_the_pairs_and_tells_nothing_of_the_unheard() {
    let mut table = Table::new(Source::Murder { heard: 0 }, Idea::Reports, 7);
    assert_eq!((&*table.note().heading, table.note().prompt), ("21 pairs still fit", None));
    table.looking.report = Some(Seat::new(4));
    assert_eq!(table.note().heading, "Finch is not yet heard");
    assert!(table.note().subjects.is_empty());
}

#[test]
fn a_free_hint_is_shown_as_free_and_the_last_star_is_warned_of() {
    let mut table = Table::new(Source::Like(Number::CLOSING_TIME), Idea::Reports, 1);
    let case = table.view().case;
    assert_eq!(hint_label(&table.view()), ("Free hint", Price::Free(1)));
    let warns = |table: &Table| table.note().paragraphs.concat().contains("Last star");
    for (seat, is_last) in (case.seats() - case.answer().team).iter().zip([false, true, false]) {
        table.play(Move::Name([seat].into_iter().collect()));
        assert_eq!(warns(&table), is_last);
    }
    assert!(table.view().is_lost() && table.note().prompt.is_none());
    let board = Board::new(&table.view(), None, Looking::default(), &[], None);
    assert!(board.seats.iter().all(|seat| seat.mark == Mark::Blank));
}
