use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use club::Regard;
use game_core::{Game, Level, Match, Seat, Seed};
use shell_model::{End, Place, StoredOptions};
use story::{Backdrop, Chapter, Ending, Floor, Gift, Move, Night, Setup, Stage, View, Voice};

use super::*;

/// Whole nights by a Casual player, as they stand before each move but those at a table or in the
/// notebook, and at the end. Scenes are read line by line.
static NIGHTS: LazyLock<Vec<Vec<Match<Night>>>> = LazyLock::new(|| (1..=3).map(night).collect());

fn night(seed: u64) -> Vec<Match<Night>> {
    let mut played =
        Match::<Night>::deal(Setup::default(), Level::Casual, Seed(seed), &mut |_, _| {});
    let mut steps = Vec::new();
    while let Some(seat) = played.game().to_act().first() {
        let onward = match view(&played).stage {
            Stage::Scene(scene) => scene.onward,
            _ => None,
        };
        let action = onward.unwrap_or_else(|| played.bot_move(seat, Level::Casual));
        if !matches!(action, Move::Table(..) | Move::Note(_)) {
            steps.push(played.clone());
        }
        played.play_offered(seat, action, &mut |_, _| {});
    }
    steps.push(played);
    steps
}

fn view(played: &Match<Night>) -> View {
    played.game().view(Seat::PLAYER)
}

fn scenes(night: &[Match<Night>]) -> impl Iterator<Item = View> {
    night.iter().map(view).filter(|view| matches!(view.stage, Stage::Scene(_)))
}

#[test]
fn every_picture_that_a_night_names_exists() {
    let mut names = BTreeSet::from(Ending::ALL.map(art::ending));
    names.extend(Floor::ALL.map(|floor| art::floor(floor).to_owned()));
    names.extend(art::photograph(Backdrop::DoorDawn).iter().map(ToString::to_string));
    for view in NIGHTS.iter().flat_map(|night| scenes(night)) {
        let Stage::Scene(scene) = &view.stage else { unreachable!() };
        names.extend(art::backdrop(scene.line.backdrop).iter().map(ToString::to_string));
        names.extend(scene.line.prop.map(art::object));
        names.extend(
            scene.choices.iter().filter_map(|it| art::role_card(it.id).or(art::choice(it.id))),
        );
        names.extend(view.guest_book.iter().map(|page| art::keepsake(page.who)));
        if let Voice::Cast(who, mood) = scene.line.voice {
            names.insert(art::portrait(who, mood.id()));
        }
    }
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let exists = |name: &String| {
        let crates = [".", "../../tables/mafia", "../../tables/cards"];
        crates.iter().any(|owner| here.join(format!("{owner}/art/{name}.svg")).is_file())
    };
    assert_eq!(names.iter().find(|name| !exists(name)), None);
}

#[test]
fn stress_changes_no_word_and_each_chapter_has_one_title_card() {
    for night in &*NIGHTS {
        let mut opened = Vec::new();
        for dialogue in scenes(night).filter_map(|view| Dialogue::of(&view)) {
            let words: String = dialogue.words.iter().map(|(words, _)| words.as_str()).collect();
            assert_eq!(words, dialogue.line.text);
            opened.extend(dialogue.opens_chapter.then_some(dialogue.line.chapter));
        }
        assert_eq!(opened, Chapter::ALL);
    }
}

#[test]
fn seven_statements_land_and_narrow_twenty_one_pairs_to_one() {
    for night in &*NIGHTS {
        let jottings: Vec<_> = scenes(night).filter_map(|view| Jotting::of(&view)).collect();
        let mut pairs = 21;
        for (earlier, jotting) in jottings.iter().enumerate() {
            assert_eq!((jotting.heard.len(), jotting.unheard.len()), (earlier + 1, 6 - earlier));
            assert_eq!(jotting.pairs_before, pairs);
            assert!(jotting.pairs < pairs);
            pairs = jotting.pairs;
        }
        assert_eq!((jottings.len(), pairs), (7, 1));
    }
}

#[test]
fn a_morning_shows_its_keepsake_and_a_change_of_regard_shows_once() {
    let (mut mornings, mut changes) = (0, 0);
    for view in NIGHTS.iter().flat_map(|night| scenes(night)) {
        let regards: Vec<_> = view.standings.iter().map(|standing| standing.regard).collect();
        let earned = tokens(&view, &regards);
        if let Some(Gift::Morning(who)) = view.so_far.last().and_then(|line| line.gift) {
            assert_eq!((earned.len(), &earned[0].art), (1, &art::keepsake(who)));
            assert!(!earned[0].text.is_empty());
            mornings += 1;
        } else {
            assert_eq!(earned, []);
        }
        let told = format!("{:?}", tokens(&view, &[Regard::Even; 9]));
        for standing in view.standings.iter().filter(|it| it.regard != Regard::Even) {
            assert!(told.contains(standing.who.name()), "{told}");
            changes += 1;
        }
    }
    assert!(mornings > 0 && changes > 0);
}

#[test]
fn a_change_of_regard_gives_a_reason_that_points_the_same_way() {
    let mut checked = 0;
    for view in NIGHTS.iter().flat_map(|night| scenes(night)) {
        for (index, standing) in view.standings.iter().enumerate() {
            let mut known: Vec<_> = view.standings.iter().map(|it| it.regard).collect();
            if std::mem::take(&mut known[index]) != Regard::Even {
                let told = tokens(&view, &known).pop().unwrap().text;
                let reason = standing.reasons.iter().find(|it| it.text == told).unwrap();
                assert_eq!(reason.points.signum(), standing.points.signum(), "{told}");
                checked += 1;
            }
        }
    }
    assert!(checked > 0);
}

#[test]
fn a_deal_rehearsed_during_a_scene_is_the_one_that_falls_due() {
    for night in &*NIGHTS {
        let mut foreseen = 0;
        for (index, played) in night.iter().enumerate() {
            let Some(ahead) = at_next_deal(played.game()) else { continue };
            let due = night[index..].iter().find(|it| it.game().rehearsal().is_some()).unwrap();
            assert_eq!((ahead.rehearsal(), deals(played)), (due.game().rehearsal(), deals(due)));
            foreseen += usize::from(played.game().rehearsal().is_none());
        }
        assert!(foreseen > 40, "only {foreseen} lines leave time for a rehearsal");
    }
}

#[test]
fn notes_read_back_and_a_place_is_kept_for_its_own_deal_only() {
    let mut notes = Notes::default();
    let place = Place { shown: 9, ..Place::default() };
    notes.is_in_notebook = true;
    notes.keep_place(3, place.clone());
    let notes: Notes = StoredOptions::of(&notes).read();
    assert!(notes.is_in_notebook && !notes.is_in_house);
    assert_eq!((notes.place_at(3), notes.place_at(4)), (place, Place::default()));
}

#[test]
fn a_new_night_keeps_the_book_and_follows_the_last_that_was_finished() {
    let marks = || BTreeSet::from(["morning-iris".to_owned()]);
    assert!(setup_after(marks(), &[End::Won, End::Lost, End::PutDown], None).again);
    assert!(!setup_after(marks(), &[End::Lost, End::Won], None).again);

    let put_down = NIGHTS[0].iter().map(Match::game).find(|night| !night.marks().is_empty());
    assert_eq!(setup_after(marks(), &[], put_down).book.iter().count(), 2);
}

#[test]
fn the_house_shows_each_chapter_as_it_went() {
    let landing =
        NIGHTS[0].iter().map(view).filter(|it| it.stage == Stage::Landing).nth(3).unwrap();
    let all: Vec<_> = Floor::ALL.into_iter().flat_map(|floor| stops(&landing, floor)).collect();
    let won: Vec<_> = all[..4].iter().map(|stop| stop.progress == Progress::Won).collect();
    assert_eq!(won, landing.results);
    assert_eq!(all[4].progress, Progress::Next);
    assert!(all[5..].iter().all(|stop| stop.face().is_none()));
    assert_eq!(Upcoming::of(&landing).eyebrow, "Next · chapter 5");
}

#[test]
fn no_trophy_is_earned_at_the_door_and_one_by_any_ending() {
    let earned = |played| ACHIEVEMENTS.iter().filter(|it| (it.is_earned_by)(played)).count();
    for night in &*NIGHTS {
        assert_eq!(earned(&night[0]), 0);
        assert!(earned(night.last().unwrap()) > 0);
    }
}

#[test]
fn a_night_is_heard_floor_by_floor_and_dawn_comes_only_at_its_end() {
    use band::Piece::{Cafe, Casino, Club, Dawn, House, Space};
    for night in NIGHTS.iter() {
        let pieces = night.iter().map(|played| piece(&view(played)));
        let mut heard: Vec<_> = pieces.filter(|&it| it != Club).collect();
        heard.dedup();
        assert_eq!(heard, [House, Cafe, Casino, Space, Dawn]);
    }
}
