//! A newcomer at a table with a lesson, who does as the guide says and now and then strays.

use after_hours::{Report, Side};
use club::Idea;
use shell_model::Billing;

use super::*;
use crate::model::aims::is_latest;
use crate::model::board::ON_TRUST;
use crate::model::desk::RECALL;
use crate::model::readings;
use crate::model::screen::{Moment, moment};

const LESSONS: [Idea; 3] = [Idea::Arguments, Idea::FalseReport, Idea::Proving];

fn table(lesson: Idea) -> (Setup, Billing) {
    let (players, role, cards) = match lesson {
        Idea::Arguments => (
            6,
            Role::Reporter,
            "reporter,detective,doctor,bartender,witness,ex-con,godfather,fixer",
        ),
        Idea::FalseReport => (
            7,
            Role::Godfather,
            "detective,doctor,reporter,witness,shadow,lookout,coroner,godfather,forger",
        ),
        _ => (
            8,
            Role::Vigilante,
            "detective,doctor,reporter,bartender,witness,shadow,lookout,coroner,vigilante,godfather,forger",
        ),
    };
    let mut setup = setup(players, role);
    setup.set("cards", cards).unwrap();
    setup.tip = lesson == Idea::Proving;
    (setup, Billing { lesson: Some(lesson), ..Billing::default() })
}

fn buttons(screen: &Screen) -> Vec<(String, Option<Act>)> {
    let prompt = prompt(screen);
    let all = [prompt.main].into_iter().chain(prompt.other).chain(prompt.voice);
    all.map(|it| (it.label, it.act)).collect()
}

/// What a tap does on whatever `words` begin with: a face, or a report that is lit on a slip.
fn taps(screen: &Screen, words: &str) -> Vec<Act> {
    let is_named = |seat| {
        let name = if seat == Seat::PLAYER { "your " } else { screen.name(seat) };
        words.starts_with(name) || words.split('.').next().unwrap().contains(&format!(" or {name}"))
    };
    let slips = Desk::on(screen).slips.into_iter();
    let is_report = ["report", "lit report"]
        .iter()
        .any(|it| words.split_once(' ').unwrap_or_default().1.starts_with(it))
        || words.starts_with("your own report");
    let tapped = slips.filter_map(|slip| match is_report {
        true => {
            let chit = slip.chit.filter(|it| it.light == Some(Light::Completes))?;
            let is_meant = words.starts_with("a lit") || is_named(slip.seat);
            Desk::tap_slip(screen, slip.seat, Some(chit.fact)).filter(|_| is_meant)
        }
        false => {
            tap(screen, slip.seat).filter(|_| words.starts_with("a seat") || is_named(slip.seat))
        }
    });
    tapped.map(Act::Select).collect()
}

/// All that the step on `screen` asks for. It fails if that names something that can't be done.
fn asked(screen: &Screen) -> (String, Vec<Act>) {
    let step = AfterHoursTable::tableau(screen).guide.expect("a lesson always has a step");
    assert!(step.chars().count() <= 125, "{step}");
    let mut acts = Vec::new();
    for rest in step.replace("Press ", "press ").split("press ").skip(1) {
        let named = buttons(screen).into_iter().find(|(label, _)| rest.starts_with(label));
        acts.push(named.and_then(|(_, act)| act).unwrap_or_else(|| panic!("no button: {step}")));
    }
    for rest in step.replace("Tap ", "tap ").split("tap ").skip(1) {
        let open = taps(screen, rest);
        assert!(!open.is_empty(), "nothing to tap: {step}");
        acts.extend(open);
    }
    (step, acts)
}

/// All that can be pressed.
fn anything(screen: &Screen) -> Vec<Act> {
    let on_slip = |slip: crate::model::desk::Slip| {
        Desk::tap_slip(screen, slip.seat, slip.chit.map(|it| it.fact))
    };
    let options = (0..prompt(screen).ways.rows.len()).map(|it| screen.selection.with_option(it));
    let picks = Desk::on(screen).slips.into_iter().filter_map(on_slip).chain(options);
    let buttons = buttons(screen).into_iter().filter_map(|(_, act)| act);
    picks.map(Act::Select).chain(buttons).chain(taps(screen, "a seat")).collect()
}

/// What must hold of the slips, the paper, the tally and the answers at any step.
fn check_desk(screen: &Screen) {
    let desk = Desk::on(screen);
    let paper = desk.board.and_then(|board| board.paper).unwrap_or_default();
    for chit in desk.slips.into_iter().filter_map(|slip| slip.chit) {
        let is_explained =
            chit.number.is_some() || (chit.light.is_some() && paper.remark == RECALL);
        assert!(is_latest(screen, chit.fact) || is_explained, "{chit:?}");
    }
    let is_drafted = paper.title == "You will say" && !paper.remark.contains("handed back");
    if is_drafted && paper.steps.iter().any(|(step, _)| step.starts_with("Take ")) {
        assert!([ON_TRUST, RECALL].contains(&&*paper.remark), "{paper:?}");
    }
    assert!(desk.count.is_none_or(|it| !it.rows.is_empty() || !it.torn.is_empty()));
    if let Some(Act::Play(Move::Say(Statement::Challenge(seat)))) = prompt(screen).main.act {
        assert!(screen.view.tip.is_empty() || screen.view.tip.contains(seat));
    }
}

/// Plays a match, straying from the guide at this share of its steps, and returns the steps too.
fn follow(lesson: Idea, seed: u64, straying: f32) -> (Match<AfterHours>, Vec<String>) {
    let ((setup, billing), shown, mut steps) = (table(lesson), notes(RoleCard::Shown), Vec::new());
    let billing = Some(&billing);
    let look = |view: &View, transcript: &Transcript, wait| {
        if wait != Wait::Move {
            asked(&Screen { billing, ..screen(view, transcript, &shown, wait, Selection::NONE) });
        }
    };
    let choose = |view: &View, transcript: &Transcript, legal: &[Move], chance: &mut Chance| {
        let mut selection = Selection::NONE;
        for _ in 0..300 {
            let screen = Screen {
                legal,
                billing,
                ..screen(view, transcript, &shown, Wait::Move, selection)
            };
            if let Some(action) = AfterHoursTable::foregone(&screen) {
                return action;
            }
            let labels: Vec<_> = buttons(&screen).into_iter().map(|(label, _)| label).collect();
            assert!(lesson == Idea::Proving || !labels.contains(&"Suppose".to_owned()));
            check_desk(&screen);
            let (step, acts) = asked(&screen);
            assert!(!acts.is_empty(), "nothing to do: {step}");
            steps.push(step);
            let acts = if chance.happens(straying) { anything(&screen) } else { acts };
            match *chance.pick(&acts).unwrap() {
                Act::Select(next) => selection = next,
                Act::Play(action) => return action,
                act => panic!("{act:?}"),
            }
        }
        panic!("the guide goes in circles: {:#?}", &steps[steps.len() - 6..]);
    };
    (play_by(setup, seed, look, choose), steps)
}

#[test]
fn whatever_the_player_has_done_a_step_names_only_what_can_be_pressed() {
    for seed in 0..12 {
        for lesson in LESSONS {
            follow(lesson, seed, 0.4);
        }
    }
}

#[test]
fn following_each_lesson_makes_arguments_and_never_against_a_seat_known_to_be_a_friend() {
    for lesson in LESSONS {
        let mut argued = 0;
        for seed in 0..12 {
            let game = follow(lesson, seed, 0.0).0.game().clone();
            let said = game.history().days.iter().flat_map(|day| &day.speeches);
            let own: Vec<_> = said
                .filter(|it| it.speaker == Seat::PLAYER)
                .filter_map(|it| it.deduction())
                .collect();
            argued += usize::from(!own.is_empty());
            for accused in own.iter().filter(|it| it.argument.side == Side::Mafia) {
                let is_mafia = game.team().seats().contains(accused.argument.seat);
                assert!(lesson == Idea::Arguments || is_mafia == (lesson == Idea::Proving));
            }
        }
        assert!(argued >= 8, "{lesson:?}: {argued}");
    }
}

#[test]
fn how_to_play_names_only_the_roles_of_the_deck() {
    for lesson in LESSONS {
        let deck = table(lesson).0.deck();
        let text = readings(deck);
        assert!(Role::ALL.into_iter().all(|role| deck.has(role) || !text.contains(role.name())));
        assert!(text.contains("The Godfather reads as Town."), "{text}");
    }
}

#[test]
fn the_last_lesson_argues_only_against_culprits_who_are_in_and_mostly_wins_seats_over() {
    let (mut made, mut moving, mut won, mut presses) = (0, 0, 0, 0);
    for seed in 0..24 {
        let (played, steps) = follow(Idea::Proving, seed, 0.0);
        let (game, history) = (played.game(), played.game().history());
        (won, presses) =
            (won + usize::from(game.winner() == Some(Side::Town)), presses + steps.len());
        for day in &history.days {
            for (place, said) in day.speeches.iter().enumerate() {
                let Some(own) = said.deduction().filter(|it| it.speaker == Seat::PLAYER) else {
                    continue;
                };
                for seat in own.conclusion.seats() {
                    assert!(game.team().seats().contains(seat), "{own:?}");
                    assert!(history.fate(seat).is_none_or(|fate| fate.round >= day.number));
                }
                let mut replies =
                    day.speeches[place + 1..].iter().take_while(|it| it.speaker != Seat::PLAYER);
                made += 1;
                moving += usize::from(
                    replies.any(|it| it.statement.suspect() == Some(own.argument.seat)),
                );
            }
        }
    }
    println!("{moving} of {made} arguments moved a seat; won {won}; {presses} presses");
    assert!(made > 20 && moving * 10 >= made * 9, "{moving} of {made}");
}

#[test]
fn the_first_lesson_explains_a_block_warns_once_of_liars_and_leaves_the_vote_to_the_player() {
    let mut blocks = 0;
    for seed in 0..12 {
        let steps = follow(Idea::Arguments, seed, 0.0).1;
        let count = |words| steps.iter().filter(|step| step.contains(words)).count();
        assert_eq!(count("only as honest as its tellers"), count("It follows").min(1));
        assert_eq!(count("to vote as you spoke"), count("your own call"));

        let ((setup, billing), shown) = (table(Idea::Arguments), notes(RoleCard::Shown));
        play(setup, seed, |view, transcript, wait| {
            let plain = screen(view, transcript, &shown, wait, Selection::NONE);
            let screen = Screen { billing: Some(&billing), ..plain };
            if view.finding == Some(Report::Blocked) && moment(&screen) == Moment::Reports {
                assert!(AfterHoursTable::tableau(&screen).guide.unwrap().contains("The Fixer"));
                blocks += 1;
            }
        });
    }
    assert!(blocks > 0);
}
