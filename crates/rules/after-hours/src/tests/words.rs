use club::Character::{Finch, Harper, Indigo, Morrow, Vega};
use club::Roster;
use game_core::{Game, Level, Match, Seat, Seats, Seed, Transcribe};

use super::{matches, setup};
use crate::{AfterHours, Line, LineKind, Narrator, Review, Statement};

#[test]
fn every_line_is_a_whole_sentence_and_the_players_is_as_previewed() {
    for level in [Level::Casual, Level::Expert] {
        let (mut narrator, mut before) = (Narrator::default(), None);
        let played = matches(level, 8, |game, event| {
            for line in game.witness(Seat::PLAYER, &event).iter().flat_map(|it| narrator.tell(it)) {
                let text = line.to_string();
                assert!(
                    text.starts_with(|first: char| !first.is_lowercase())
                        && text.ends_with(['.', '!', '?']),
                    "{text}"
                );
                for slip in [
                    "{",
                    "  ",
                    " .",
                    "ou is Mafia",
                    "ou is Town",
                    "ou is in",
                    "ou is lying",
                    "ou was ",
                    "I is ",
                    "ou says",
                    "ou claims",
                    "I claims",
                    "your.",
                    "ou reads",
                    "ou has ",
                ] {
                    assert!(!text.contains(slip), "{text}");
                }
                if let (LineKind::Talk(statement), Some(Seat::PLAYER)) = (line.kind, line.speaker) {
                    assert_eq!(Narrator::preview(before.as_ref().unwrap(), statement), text);
                }
            }
            before = Some(game.history().clone());
        });
        assert!(
            played
                .iter()
                .map(Review::new)
                .all(|review| review.days.len() == review.history.days.len())
        );
    }
}

/// Each match's spoken lines, in order.
fn talk() -> Vec<Vec<Line>> {
    let (mut narrator, mut talk) = (Narrator::default(), Vec::<Vec<_>>::new());
    for level in [Level::Casual, Level::Expert] {
        matches(level, 6, |game, event| {
            for line in game.witness(Seat::PLAYER, &event).iter().flat_map(|it| narrator.tell(it)) {
                match (line.kind, talk.last_mut()) {
                    (LineKind::Start, _) => talk.push(Vec::new()),
                    (LineKind::Talk(_), Some(lines)) => lines.push(line),
                    _ => {}
                }
            }
        });
    }
    talk
}

#[test]
fn the_talk_rings_true() {
    for lines in talk() {
        for (place, line) in
            lines.iter().enumerate().filter(|(_, it)| it.speaker != Some(Seat::PLAYER))
        {
            let text = &line.headline;
            for seat in Seats::all(Seat::LIMIT).without(Seat::PLAYER) {
                let name = Roster::REGULARS[seat].name();
                let is_called = [format!(", {name}:"), format!(", {name}, but")]
                    .iter()
                    .any(|it| text.contains(it));
                assert!(!is_called, "a fact is told to somebody but the player: {text}");
            }
            assert!(!text.contains("on night 1 ") || line.when.unwrap().round > 1, "{text}");
            if line.kind == LineKind::Talk(Statement::Deny) {
                let is_repeated = lines[..place].iter().any(|earlier| earlier.headline == *text);
                assert!(!is_repeated, "a rebuttal is repeated: {text}");
            }
        }
    }
}

#[test]
fn a_transcript_shows_every_secret() {
    let mut played = Match::<AfterHours>::deal(setup(&[]), Level::Expert, Seed(7), &mut |_, _| {});
    played.play_out(|_| Level::Expert, 4, &mut |_, _| {});
    insta::assert_snapshot!(AfterHours::transcript(&played));
}

#[test]
fn names_follow_the_roster() {
    let mut setup = setup(&[("players", "6")]);
    setup.company.roster = Roster::facing([Indigo, Vega, Harper, Morrow, Finch]);
    let mut played = Match::<AfterHours>::deal(setup, Level::Casual, Seed(7), &mut |_, _| {});
    played.play_out(|_| Level::Casual, 4, &mut |_, _| {});
    let transcript = AfterHours::transcript(&played);
    let seated: Vec<_> =
        transcript.lines().take(6).map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!(seated, ["You", "Indigo", "Vega", "Harper", "Morrow", "Finch"]);
    assert!(transcript.contains("  Vega: “") && !transcript.contains("Avery"));
}
