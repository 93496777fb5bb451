//! What a bot says when it has the floor. A few speak, and the rest show their leaning in silence.

use game_core::{Chance, Seat, Seats};

use super::arguing;
use super::opinion::Opinion;
use crate::view::Cue;
use crate::{Deduction, Move, Reason, Request, Side, Speech, Statement};

/// How many accusations open a discussion, and how many seats speak after the player has.
const OPENING_ACCUSATIONS: usize = 3;
const REACTIONS: usize = 2;

pub(super) fn speak(opinion: &Opinion, chance: &mut Chance) -> Move {
    let history = &opinion.view.history;
    let said = match opinion.view.cue {
        None => lead(opinion),
        Some(Cue::Opening) if history.trusting().contains(opinion.view.seat) => None,
        Some(Cue::Opening) => match open(opinion, chance) {
            None if !history.is_last_day() => return Move::Later,
            said => said.or_else(|| show_mind(opinion)),
        },
        Some(Cue::Answer) => answer(opinion),
        Some(Cue::Leaning) => show_mind(opinion),
        Some(Cue::Reaction) => react(opinion),
    };
    said.map_or(Move::Done, Move::Say)
}

/// In the player's seat: accuses its suspect, then argues that case and its own, if it can.
fn lead(opinion: &Opinion) -> Option<Statement> {
    let history = &opinion.view.history;
    match history.leaning(opinion.view.seat) {
        None if history.statements_left() == 0 && !history.awaits_call_from(opinion.view.seat) => {
            None
        }
        None => Some(accusation(opinion)),
        Some(_) if history.statements_left() == 0 => None,
        Some(suspect) => {
            let own = opinion.view.seat;
            let for_itself = || arguing::best(opinion, own, Side::Town);
            arguing::best(opinion, suspect, Side::Mafia)
                .or_else(for_itself)
                .map(Deduction::statement)
        }
    }
}

/// To a question or a charge. An argument is met at its weakest link.
fn answer(opinion: &Opinion) -> Option<Statement> {
    let (own, history) = (opinion.view.seat, &opinion.view.history);
    if history.talk().last()?.statement == Statement::Ask(own) {
        return Some(accusation(opinion));
    }
    let argued = history.last_argument().filter(|made| made.statement().accused() == Some(own));
    let latest = history.talk().iter().rfind(|said| said.statement.accused() == Some(own))?;
    let argued = argued.filter(|made| made.speech() == *latest);
    match argued.and_then(|made| opinion.weakest_link(made)) {
        Some(link) => Some(Statement::Challenge(link.seat())),
        None => (!has_denied_the_same(opinion)).then_some(Statement::Deny),
    }
}

/// Its leaning, or the two that it is torn between, unless that already shows.
fn show_mind(opinion: &Opinion) -> Option<Statement> {
    let (own, history, suspect) = (opinion.view.seat, &opinion.view.history, opinion.suspect());
    match opinion.second_thought() {
        Some(second) if history.torn(own) == Some(Seats::only(suspect).with(second)) => None,
        Some(second) => Some(Statement::Torn(suspect, second)),
        None => (history.leaning(own) != Some(suspect)).then_some(Statement::Lean(suspect)),
    }
}

/// Its suspect, with a reason that nobody has given if it has one.
fn accusation(opinion: &Opinion) -> Statement {
    let suspect = opinion.suspect();
    let any = || opinion.best_reason(suspect, Side::Mafia, |_| true);
    Statement::Accuse(suspect, fresh_reason(opinion, suspect, Side::Mafia).or_else(any))
}

fn fresh_reason(opinion: &Opinion, seat: Seat, side: Side) -> Option<Reason> {
    let history = &opinion.view.history;
    // A clash that has been put one way round is no news the other way round.
    let mirror = |reason| matches!(reason, Reason::Clash { other, day } if history.first_to_cite(other, Reason::Clash { other: seat, day }).is_some());
    opinion.best_reason(seat, side, |reason| {
        history.first_to_cite(seat, reason).is_none() && !mirror(reason)
    })
}

/// What it has to say in the opening round, if anything.
fn open(opinion: &Opinion, chance: &mut Chance) -> Option<Statement> {
    let (view, history) = (opinion.view, &opinion.view.history);
    let accused: Vec<_> =
        history.talk().iter().filter_map(|said| said.statement.accused()).collect();
    let is_defended =
        |seat| history.talk().iter().any(|said| said.statement.defended() == Some(seat));
    if opinion.has_promised(Request::BackMe)
        && accused.contains(&Seat::PLAYER)
        && !is_defended(Seat::PLAYER)
    {
        return Some(Statement::Defend(
            Seat::PLAYER,
            fresh_reason(opinion, Seat::PLAYER, Side::Town),
        ));
    }
    let suspect = opinion.suspect();
    if let Some(&seat) = accused.last()
        && seat != view.seat
        && !history.seats.iter().any(is_defended)
        && chance.happens(0.4)
        && seat != suspect
        && opinion.thinks_well_of(seat)
        && let Some(reason) = fresh_reason(opinion, seat, Side::Town)
    {
        return Some(Statement::Defend(seat, Some(reason)));
    }
    let is_news = !accused.contains(&suspect);
    // The player always hears why the table has turned on them.
    let is_owed = accused.is_empty() || (is_news && suspect == Seat::PLAYER);
    // A torn seat will still raise a new name, but won't second one.
    let seconds = || accused.len() == 1 && opinion.second_thought().is_none();
    let has_room = accused.len() < OPENING_ACCUSATIONS && (is_news || seconds());
    if !is_owed && !has_room {
        return None;
    }
    let argued = arguing::best(opinion, suspect, Side::Mafia).map(Deduction::statement);
    let reason = fresh_reason(opinion, suspect, Side::Mafia);
    argued.or((is_owed || reason.is_some()).then_some(Statement::Accuse(suspect, reason)))
}

/// After the player's argument: one doubter names its weakest link, and one convert says so.
fn weigh_in(opinion: &Opinion, made: Deduction, since: &[Speech]) -> Option<Statement> {
    let (own, history, seat) = (opinion.view.seat, &opinion.view.history, made.argument.seat);
    let heard = || since.iter().filter(|said| said.speaker != seat).map(|said| said.statement);
    let (before, suspect) = (history.leaning(own), opinion.suspect());
    let is_convert = match made.argument.side {
        Side::Mafia => suspect == seat && before != Some(seat),
        Side::Town => suspect != seat && before == Some(seat),
    };
    if is_convert {
        let is_first = !heard().any(|said| said.suspect().is_some() && !said.is_silent());
        let said =
            if suspect == seat { Statement::Agree(seat) } else { Statement::Accuse(suspect, None) };
        return is_first.then_some(said);
    }
    // It can't both speak and show a new leaning.
    let is_doubter = !opinion.is_moved_by(made)
        && before == Some(suspect)
        && (suspect == seat) == (made.argument.side == Side::Town);
    let is_first = !heard().any(|said| matches!(said, Statement::Challenge(_)));
    let link = opinion.weakest_link(made).filter(|_| is_doubter && is_first)?;
    Some(Statement::Challenge(link.seat()))
}

/// After the player has spoken: agrees, objects, holds its ground or changes its mind.
fn react(opinion: &Opinion) -> Option<Statement> {
    let (view, history) = (opinion.view, &opinion.view.history);
    let start = history.talk().iter().rposition(|said| said.speaker == Seat::PLAYER)?;
    let (prompt, since) = (history.talk()[start], &history.talk()[start + 1..]);
    let is_voice =
        |said: &&Speech| !said.statement.is_silent() && said.statement != Statement::Deny;
    let is_said = |statement| since.iter().any(|said| said.statement == statement);
    let may_speak = since.iter().filter(is_voice).count() < REACTIONS
        && since.iter().all(|said| said.speaker != view.seat);
    let (before, suspect) = (history.leaning(view.seat), opinion.suspect());
    let is_waiting =
        history.trusting().contains(view.seat) && history.leaning(Seat::PLAYER).is_none();
    let lean = show_mind(opinion).filter(|_| !is_waiting);

    let topic = match prompt.statement {
        Statement::Deny | Statement::Challenge(_) => Some((Seat::PLAYER, Side::Town)),
        statement => statement.grounds().map(|(seat, side, _)| (seat, side)),
    };
    let Some((seat, side)) = topic.filter(|&(seat, _)| view.others().contains(seat)) else {
        return lean;
    };
    let breaks_its_word =
        side == Side::Mafia && history.trusting().contains(view.seat) && suspect != seat;
    let is_defended = since.iter().any(|said| matches!(said.statement, Statement::Defend(..)));
    let spoken = match (side, suspect == seat) {
        _ if breaks_its_word && !is_defended => {
            Some(Statement::Defend(seat, opinion.best_reason(seat, Side::Town, |_| true)))
        }
        _ if prompt.follows.is_some() => {
            weigh_in(opinion, prompt.deduction()?, since).filter(|_| !is_waiting)
        }
        _ if !may_speak || opinion.second_thought().is_some() => None,
        (Side::Mafia, true) => Some(Statement::Agree(seat)),
        (Side::Mafia, false) if is_defended => None,
        (Side::Mafia, false) if opinion.thinks_well_of(seat) => {
            Some(Statement::Defend(seat, fresh_reason(opinion, seat, Side::Town)))
        }
        (Side::Mafia, false) => before.filter(|&held| held == suspect).map(Statement::Agree),
        (Side::Town, true) => Some(match fresh_reason(opinion, seat, Side::Mafia) {
            Some(reason) => Statement::Accuse(seat, Some(reason)),
            None => Statement::Agree(seat),
        }),
        (Side::Town, false) if before == Some(seat) => Some(accusation(opinion)),
        (Side::Town, false) => {
            (!is_defended && opinion.thinks_well_of(seat)).then_some(Statement::Defend(seat, None))
        }
    };
    // Words that name no suspect would leave a change of mind unshown.
    let shows_mind =
        |said: &Statement| said.suspect().is_some() || lean.is_none() || breaks_its_word;
    spoken.filter(|said| shows_mind(said) && (prompt.follows.is_some() || !is_said(*said))).or(lean)
}

/// Whether it has already answered an accusation on these grounds.
fn has_denied_the_same(opinion: &Opinion) -> bool {
    let Some((charge, earlier)) = opinion.view.history.talk().split_last() else { return false };
    charge.speaker != Seat::PLAYER && earlier.iter().any(|said| said.statement == charge.statement)
}
