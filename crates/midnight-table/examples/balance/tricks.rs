//! What a fixed habit of speech is worth to seat 0, at eight seats.
//!
//! Seat 0 says only what its habit dictates, and otherwise plays at the table's level.

use midnight_table::{Move, Phase, Role, Setup, Side, Statement, View};
use table::Level::{Casual, Expert};
use table::{Chance, Game, Level, Match, Seat, Seed};

use crate::{Rate, ignore};

/// What to say today, given a living seat that is no ally.
type Habit = fn(&View, Seat) -> Option<Statement>;

const HABITS: [(Role, &str, Habit); 13] = [
    (Role::Mafia, "says nothing", |_, _| None),
    (Role::Mafia, "claims Detective on day 1", |view, _| {
        on_day_1(view, Statement::Claim(Role::Detective))
    }),
    (Role::Mafia, "clears a seat on day 1", |view, seat| {
        on_day_1(view, Statement::Report(seat, Side::Town))
    }),
    (Role::Mafia, "frames a seat on day 1", |view, seat| {
        on_day_1(view, Statement::Report(seat, Side::Mafia))
    }),
    (Role::Mafia, "claims Doctor on day 1", |view, _| {
        on_day_1(view, Statement::Claim(Role::Doctor))
    }),
    (Role::Mafia, "frames a seat on the last day", |view, seat| {
        let history = &view.history;
        let is_last = history.living(Side::Town) <= history.living(Side::Mafia) + 2;
        let has_detective = !view.roles.contains(&Some(Role::Detective));
        (is_last && has_detective).then_some(Statement::Report(seat, Side::Mafia))
    }),
    (Role::Mafia, "claims Doctor when accused", |view, _| {
        let is_unclaimed = view.history.claim(view.seat).is_none();
        accusers(view).next().filter(|_| is_unclaimed).map(|_| Statement::Claim(Role::Doctor))
    }),
    (Role::Mafia, "accuses a seat every day", |_, seat| Some(Statement::Accuse(seat, None))),
    (Role::Detective, "says nothing", |_, _| None),
    (Role::Detective, "reports each Mafia found", |view, _| {
        view.unreported_find().map(|seat| Statement::Report(seat, Side::Mafia))
    }),
    (Role::Townsperson, "says nothing", |_, _| None),
    (Role::Townsperson, "denies an accusation", |view, _| {
        accusers(view).next().map(|_| Statement::Defend(view.seat, None))
    }),
    (Role::Townsperson, "accuses the accuser", |view, _| {
        accusers(view).next().map(|seat| Statement::Accuse(seat, None))
    }),
];

fn accusers(view: &View) -> impl Iterator<Item = Seat> {
    let today = view.history.today().iter();
    today.filter(|said| said.statement.accused() == Some(view.seat)).map(|said| said.speaker)
}

fn on_day_1(view: &View, statement: Statement) -> Option<Statement> {
    (view.history.round() == 1).then_some(statement)
}

fn speak(view: &View, habit: Habit, chance: &mut Chance) -> Option<Statement> {
    let has_spoken = view.history.today().iter().any(|said| said.speaker == view.seat);
    habit(view, chance.pick_seat(view.others() - view.allies)?).filter(|_| !has_spoken)
}

/// How often seat 0 wins, how often a seat that it accuses is voted out that day, and how often it is
/// voted out itself on a day when it is accused.
fn measure(role: Role, habit: Habit, level: Level, matches: u64) -> [Rate; 3] {
    let [mut wins, mut convictions, mut convicted] = [Rate::default(); 3];
    let mut setup = Setup::default();
    setup.role = Some(role);
    for seed in 0..matches {
        let mut played = Match::deal(setup, level, Seed(seed), &mut ignore);
        while let Some(seat) = played.game().to_act().first() {
            if seat == Seat::PLAYER && played.game().phase() == Phase::Discussion {
                let said =
                    speak(&played.game().view(seat), habit, &mut played.decision_chance(seat));
                let action = said.map_or(Move::Done, Move::Say);
                played.play(seat, action, &mut ignore).expect("a habit keeps to the rules");
            } else {
                played.play_bot(seat, level, &mut ignore);
            }
        }
        wins.add(played.game().winners().contains(Seat::PLAYER));
        let history = played.game().history();
        for vote in history.votes() {
            let day = history.speeches().iter().filter(|said| said.day == vote.day);
            let mut charges =
                day.filter_map(|said| Some((said.speaker, said.statement.accused()?)));
            if let Some((_, accused)) = charges.clone().find(|&(by, _)| by == Seat::PLAYER) {
                convictions.add(vote.out == Some(accused));
            }
            if charges.any(|(_, accused)| accused == Seat::PLAYER) {
                convicted.add(vote.out == Some(Seat::PLAYER));
            }
        }
    }
    [wins, convictions, convicted]
}

pub(crate) fn report(matches: u64) {
    for level in [Casual, Expert] {
        println!("\nSeat 0 against {:31}wins  its target out  out when accused", level.id());
        for (role, name, habit) in HABITS {
            let [wins, convictions, convicted] = measure(role, habit, level, matches);
            println!(
                "{:12}{name:32}{wins}          {convictions}            {convicted}",
                role.name()
            );
        }
    }
}
