//! How a finished match is told: what became of the player, and the moment on which it turned.

use club::{Time, When};
use game_core::Seat;
use mafia_table::display::{Outcome, Tally, Unmasked};
use midnight_table::{Role, Side, Speech, Statement, View, Vote};

/// `has_watched` is false where a player who is out goes straight to the end.
pub fn outcome(view: &View, has_watched: bool) -> Option<Outcome> {
    let unmasked = |(seat, role): (Seat, Option<Role>)| {
        Some(Unmasked { seat, role: role?.into(), is_out: view.history.fate(seat).is_some() })
    };
    Some(Outcome {
        winner: view.winner?,
        reason: view.winner?.victory().into(),
        role: view.role.into(),
        fate: fate(view, has_watched),
        postscript: turning_point(view),
        seats: view.roles.entries().filter_map(unmasked).collect(),
    })
}

pub fn fate(view: &View, has_watched: bool) -> String {
    let history = &view.history;
    let Some(fate) = history.fate(view.seat) else { return "You survived.".into() };
    let was_voted_on = history.votes().last().is_some_and(|vote| vote.day == fate.round);
    let ended_it = fate.round == history.round() && (fate.time == Time::Day || !was_voted_on);
    let sequel = match (ended_it, has_watched) {
        (true, _) => "and that ended the match",
        (false, true) => "but watched the rest play out",
        (false, false) => "and the rest played on",
    };
    format!("You were eliminated on {}, {sequel}.", When { time: fate.time, round: fate.round })
}

/// The most telling of the things that are true of this match.
pub fn turning_point(view: &View) -> String {
    let tellings: &[fn(&View) -> Option<String>] = match view.winner {
        Some(Side::Town) => &[own_downfall, own_call, report_that_told, last_unmasking],
        Some(Side::Mafia) => &[report_that_told, own_lie, narrow_escape, own_goal],
        None => &[],
    };
    let told = tellings.iter().find_map(|telling| telling(view));
    told.unwrap_or_else(|| "The table never agreed on a name, and the nights did the rest.".into())
}

fn is_mafia(view: &View, seat: Seat) -> bool {
    view.roles[seat].is_some_and(|role| role.side() == Side::Mafia)
}

/// The votes that put out a seat of the losing side, latest first, each with that seat.
fn losses(view: &View) -> impl Iterator<Item = (&Vote, Seat)> {
    let verdicts = view.history.votes().iter().rev().filter_map(|vote| Some((vote, vote.out?)));
    verdicts.filter(|&(_, out)| is_mafia(view, out) == (view.winner == Some(Side::Town)))
}

fn said_on(view: &View, day: u32) -> impl Iterator<Item = &Speech> {
    view.history.speeches().iter().filter(move |speech| speech.day == day)
}

/// The power that the player claimed and did not have.
fn false_claim(view: &View) -> Option<Role> {
    let claim = view.history.claim(view.seat)?;
    (claim.role != view.role && claim.role.is_unique()).then_some(claim.role)
}

/// How many votes `seat` drew fewer than the most that any other did.
fn distance(vote: &Vote, seat: Seat) -> isize {
    let drawn = |seat| vote.voters_for(seat).len() as isize;
    vote.ballots.seats().without(seat).iter().map(drawn).max().unwrap_or(0) - drawn(seat)
}

fn own_downfall(view: &View) -> Option<String> {
    let (vote, _) = losses(view).find(|&(_, out)| out == view.seat)?;
    let (day, score) = (vote.day, Tally::new(&vote.ballots).score());
    Some(match (false_claim(view), distance(vote, view.seat)) {
        (Some(_), -1) => format!("Your lie fell one vote short on day {day}."),
        (Some(role), _) => {
            format!("Posing as {} didn’t save you: {score} on day {day}.", role.with_article())
        }
        (None, -1) => format!("One vote unmasked you on day {day}."),
        (None, _) => format!("The table saw through you on day {day}, {score}."),
    })
}

fn own_call(view: &View) -> Option<String> {
    losses(view).find_map(|(vote, out)| {
        let first =
            view.history.speeches().iter().find(|it| it.statement.accused() == Some(out))?;
        let wording = format!(
            "You were the first to name {{t}}, and on day {} the table followed.",
            vote.day
        );
        (first.speaker == view.seat).then(|| view.viewer().about(out).fill(&wording))
    })
}

fn report_that_told(view: &View) -> Option<String> {
    losses(view).find_map(|(vote, out)| {
        let is_winners = |seat| is_mafia(view, seat) != is_mafia(view, out);
        let names_it = |it: &&Speech| it.statement == Statement::Report(out, Side::Mafia);
        let speaker =
            said_on(view, vote.day).filter(names_it).find(|it| is_winners(it.speaker))?.speaker;
        let wording = if is_mafia(view, out) {
            format!("{{T}} reported {{o}} as Mafia on day {}, and the table believed it.", vote.day)
        } else {
            format!("{{T}} posed as the Detective on day {}, and sent {{o}} out.", vote.day)
        };
        Some(view.viewer().about(speaker).other(out).fill(&wording))
    })
}

fn last_unmasking(view: &View) -> Option<String> {
    let (vote, out) = losses(view).next()?;
    let score = Tally::new(&vote.ballots).score();
    Some(
        view.viewer()
            .about(out)
            .fill(&format!("The table cornered {{t}} on day {}, {score}.", vote.day)),
    )
}

fn own_lie(view: &View) -> Option<String> {
    let role = false_claim(view).filter(|_| view.is_alive() && is_mafia(view, view.seat))?;
    Some(format!("You posed as {}, and kept your seat to the end.", role.with_article()))
}

fn narrow_escape(view: &View) -> Option<String> {
    view.history.votes().iter().rev().find_map(|vote| {
        let mafia = vote.ballots.seats().iter().filter(|&seat| is_mafia(view, seat));
        let accused =
            mafia.filter(|&seat| !vote.voters_for(seat).is_empty() && vote.out != Some(seat));
        let seat = accused.min_by_key(|&seat| distance(vote, seat))?;
        let how = ["on a tie", "by one vote"].get(usize::try_from(distance(vote, seat)).ok()?)?;
        Some(
            view.viewer()
                .about(seat)
                .fill(&format!("{{T}} slipped away {how} on day {}.", vote.day)),
        )
    })
}

fn own_goal(view: &View) -> Option<String> {
    let is_power = |&(_, out): &(&Vote, Seat)| view.roles[out].is_some_and(Role::is_unique);
    let (vote, out) = losses(view).find(is_power).or_else(|| losses(view).next())?;
    let role = view.roles[out]?.with_article();
    Some(
        view.viewer()
            .about(out)
            .fill(&format!("On day {} the town voted out {{t}}, {role}.", vote.day)),
    )
}
