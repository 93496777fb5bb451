//! A newcomer at a table with a lesson, who does as the guide says and now and then strays.

use club::Idea;
use game_core::{Chance, Options, Seat, Seed};
use mafia_table::model::{Direction, RoleCard};
use midnight_page::model::{Act, Standard};
use midnight_table::{Phase, Role, Statement};
use shell_model::Billing;

use crate::player::{Player, setup};

fn newcomer(lesson: Idea, seed: u64) -> Player {
    let town = [Role::Detective, Role::Doctor][seed as usize % 2];
    let (players, role) = if lesson == Idea::Whispers { (8, Role::Mafia) } else { (6, town) };
    let mut setup = setup(players, Some(role));
    setup.set("cast", "harper,blair,ellis,finch").unwrap();
    if lesson == Idea::Whispers {
        setup.set("mafia", "2").and(setup.set("warm", "1")).and(setup.set("cold", "3")).unwrap();
    }
    let mut player = Player::new(setup, Seed(seed));
    player.billing = Some(Billing { lesson: Some(lesson), ..Billing::default() });
    player
}

fn step(player: &Player) -> String {
    Standard::tableau(&player.screen()).guide.expect("a lesson always has a step")
}

fn buttons(player: &Player) -> Vec<(String, Option<Act>)> {
    let prompt = player.prompt();
    let all = [prompt.main].into_iter().chain(prompt.other).chain(prompt.voice);
    all.map(|it| (it.label, it.act)).chain([("Reveal role".into(), Some(Act::TurnCard))]).collect()
}

fn taps(player: &Player, seats: impl IntoIterator<Item = Seat>) -> Vec<Act> {
    let tap = |seat| Standard::tap(&player.screen(), seat).map(Act::Select);
    seats.into_iter().filter_map(tap).collect()
}

/// All that the words of `step` ask for. It fails if they name something that can't be done.
fn asked(player: &Player, step: &str) -> Vec<Act> {
    let (step, seats) = (step.replace("Press ", "press "), player.view.history.seats());
    let mut acts = Vec::new();
    for rest in step.split("press ").skip(1) {
        let named = buttons(player).into_iter().find(|(label, _)| rest.starts_with(label));
        acts.push(named.and_then(|(_, act)| act).unwrap_or_else(|| panic!("no button: {step}")));
    }
    for rest in step.replace("Tap ", "tap ").split("tap ").skip(1) {
        let is_meant =
            |&it: &Seat| rest.starts_with("a seat") || rest.starts_with(player.screen().name(it));
        let open = taps(player, seats.iter().filter(is_meant));
        assert!(!open.is_empty(), "no seat: {step}");
        acts.extend(open);
    }
    acts
}

/// Plays to the end, straying from the guide at this share of its steps, and returns the steps.
fn follow(player: &mut Player, seed: u64, straying: f32) -> Vec<String> {
    let (mut chance, mut steps) = (Chance::new(Seed(seed)), Vec::new());
    while !player.is_over() {
        let step = step(player);
        assert!(step.chars().count() <= 125 && steps.len() < 600, "{step}");
        let mut acts = asked(player, &step);
        assert!(!acts.is_empty(), "nothing to do: {step}");
        if chance.happens(straying) {
            acts = buttons(player).into_iter().filter_map(|(_, act)| act).collect();
            acts.extend(taps(player, player.view.history.seats()));
            let options = 0..player.prompt().ways.rows.len();
            acts.extend(options.map(|it| Act::Select(player.selection.with_option(it))));
        }
        match *chance.pick(&acts).unwrap() {
            Act::TurnCard if player.notes.card == RoleCard::Shown => {
                player.notes.card = RoleCard::Hidden;
            }
            Act::TurnCard => player.notes.card = RoleCard::Shown,
            act => player.act(act),
        }
        steps.push(step);
    }
    steps
}

#[test]
fn whatever_the_player_has_done_a_step_names_only_what_can_be_pressed() {
    for seed in 0..150 {
        for lesson in [Idea::NightTalkVote, Idea::Whispers] {
            follow(&mut newcomer(lesson, seed), seed, 0.4);
        }
    }
}

#[test]
fn the_first_lesson_has_a_living_player_speak_with_three_verbs_at_most() {
    for seed in 0..100 {
        let mut player = newcomer(Idea::NightTalkVote, seed);
        follow(&mut player, seed, 0.0);
        let (history, own) = (&player.view.history, player.view.seat);
        let has_voted = history.votes().iter().any(|vote| vote.ballots[own].is_some());
        assert_eq!(history.speeches().iter().any(|said| said.speaker == own), has_voted);

        let mut player = newcomer(Idea::NightTalkVote, seed);
        player.notes.card = RoleCard::Shown;
        let Some(player) = player.until(|it| it.may_speak() || !it.view.is_alive()) else {
            continue;
        };
        let verbs: Vec<_> = player.prompt().voice.into_iter().map(|it| it.label).collect();
        assert!(["Accuse", "Defend", "Claim"].map(String::from).starts_with(&verbs), "{verbs:?}");
    }
}

#[test]
fn the_lesson_in_whispers_leads_to_a_lie_that_is_backed_or_betrayed() {
    let (mut backed, mut betrayed) = (0, 0);
    for seed in 0..100 {
        let mut player = newcomer(Idea::Whispers, seed);
        let steps = follow(&mut player, seed, 0.0);
        assert!(steps[2].contains("Press Cover story"), "{steps:?}");
        let own = player.view.history.speeches().iter().find(|it| it.speaker == Seat::PLAYER);
        match own.map(|said| said.statement) {
            Some(Statement::Defend(seat, _)) if player.view.allies.contains(seat) => backed += 1,
            Some(Statement::Accuse(seat, _)) if player.view.allies.contains(seat) => betrayed += 1,
            _ => {}
        }
    }
    assert!(backed > 20 && betrayed > 5, "{backed} {betrayed}");
}

#[test]
fn a_player_who_is_out_at_a_booked_table_is_one_press_from_the_end() {
    let is_out = |it: &Player| !it.view.is_alive() && it.view.history.victor().is_none();
    let sit = |seed| {
        let mut player = newcomer(Idea::NightTalkVote, seed);
        (player.notes.card, player.billing) = (RoleCard::Shown, Some(Billing::default()));
        player.until(is_out)
    };
    let out: Vec<_> = (0..60).filter_map(sit).collect();
    assert!(out.iter().any(|player| player.view.phase == Phase::Results));
    for player in out {
        assert_eq!(player.prompt().main.act, Some(Act::SkipToEnd));
    }
}

#[test]
fn a_seat_shows_that_it_is_warm_or_cold_and_why() {
    let mut setup = setup(6, Some(Role::Doctor));
    setup.set("warm", "2").and(setup.set("cold", "3")).unwrap();
    let mut player = Player::new(setup, Seed(1));
    let remarks = vec![(Seat::new(2), "You saved her.".into())];
    player.billing = Some(Billing { remarks, ..Billing::default() });
    let seats = Standard::tableau(&player.screen()).seats;
    let feelings: Vec<_> =
        seats.iter().filter_map(|it| Some(it.feeling.as_ref()?.text())).collect();
    assert_eq!(
        feelings,
        ["Warm. Never chooses to vote for you. You saved her.", "Cold. Ignores your accusations."]
    );
}

#[test]
fn a_card_that_exposes_the_lie_is_warned_of_and_is_no_good_news() {
    let (mut warned, mut exposed) = (0, 0);
    for seed in 0..100 {
        let mut player = newcomer(Idea::Whispers, seed);
        let steps = follow(&mut player, seed, 0.0);
        let history = &player.view.history;
        let Some(out) = history.votes().first().and_then(|vote| vote.out) else { continue };
        let mafia = player.view.allies.with(Seat::PLAYER);
        let has_posed = history.speeches().iter().any(|said| {
            said.day == 1
                && mafia.contains(said.speaker)
                && said.statement.claimed() == Some(Role::Detective)
        });
        if has_posed && history.fate(out).unwrap().role == Role::Detective {
            let name = player.screen().name(out);
            let news = steps.iter().position(|it| it.starts_with(&format!("{name} is out")));
            let Some(news) = news else { continue };
            assert!(steps[news].contains("lied"), "{}", steps[news]);
            exposed += 1;
            warned += usize::from(steps[..news].iter().any(|it| it.contains("card will show")));
        }
    }
    assert!(exposed > 5 && warned * 10 >= exposed * 8, "{warned} of {exposed}");
}
