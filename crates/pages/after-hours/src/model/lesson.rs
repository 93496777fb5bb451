//! What a table with a lesson tells a newcomer: one thing at a time, whatever they have done.
//!
//! A step names a button only as "press" and its label, and only while it can be pressed.

use after_hours::{Fact, Form, Power, Report, Role, Side};
use club::Idea;
use game_core::{Seat, Seats};
use mafia_table::model::Wait;

use super::aims::{is_first, next_facts, quarry, takes_on_trust};
use super::argument::{self, Upshot, may_argue};
use super::felt::voices;
use super::screen::{Moment, Prompt, Screen, Selection, Topic, culprits, moment, must_turn_card};

pub(super) fn step(screen: &Screen, prompt: &Prompt) -> String {
    let is_move = screen.wait == Wait::Move;
    match moment(screen) {
        _ if screen.must_look() => {
            format!("{} Press Reveal role.", screen.regard_legend().unwrap_or("First, your card."))
        }
        _ if must_turn_card(screen) => prompt.press_on("This move needs your card."),
        Moment::Deal => prompt.press_on(&aim(screen)),
        Moment::Night if is_move => night(screen, prompt),
        Moment::Night => "Everyone with a power uses it now, in secret.".into(),
        Moment::Morning if is_move => claim(screen, prompt),
        Moment::Morning | Moment::Reports if let Some(block) = block(screen) => prompt.press_on(block),
        Moment::Morning if screen.view.history.round == 1 => {
            "Nobody is attacked on the first night. Now every seat claims a role, and only the Mafia can lie."
                .into()
        }
        Moment::Morning => {
            prompt.press_on("A seat that is out loses its power, but keeps its voice and its vote.")
        }
        Moment::Reports if is_move => report(screen, prompt),
        Moment::Reports => hearing(screen).into(),
        Moment::LastCall => {
            "Last Call: the table votes until the Mafia are all out, or it takes one Town seat.".into()
        }
        Moment::Talk if is_move => talk(screen, prompt),
        Moment::Talk => "The table talks. The tally counts who leans against whom.".into(),
        Moment::Vote if is_move => vote(screen, prompt),
        Moment::Vote => "Every ballot is shown, so everyone learns who voted for whom.".into(),
        Moment::Result(vote) => prompt.press_on(match vote.out {
            None => "Nobody has a majority, so the top two face a second vote.",
            Some(_) if screen.view.history.is_last_day() => "If that seat is Town, the Mafia win.",
            Some(_) => "No card is shown here. If the match goes on, some of the Mafia are still in.",
        }),
        Moment::Over => "That is the match. Every card is turned over.".into(),
    }
}

fn is_mafia(screen: &Screen) -> bool {
    screen.shows_secrets() && screen.view.is_mafia()
}

fn names(screen: &Screen, seats: Seats, last: &str) -> String {
    screen.viewer().objects(seats, last)
}

/// The culprits who are still in.
fn at_large(screen: &Screen) -> Seats {
    culprits(screen) & screen.view.others()
}

fn aim(screen: &Screen) -> String {
    if !culprits(screen).is_empty() {
        let guilty = names(screen, culprits(screen), "and");
        format!("You know that it is {guilty}. The table doesn’t, so you must prove it.")
    } else if is_mafia(screen) {
        "Everyone will report on the night. So will you, and yours will be made up.".into()
    } else {
        "Here everyone has a job, and reports on it each morning. A liar’s story won’t fit.".into()
    }
}

fn night(screen: &Screen, prompt: &Prompt) -> String {
    let (view, picked) = (screen.view, screen.selection);
    let (duty, is_ready) = (view.duty(), prompt.main.act.is_some());
    if let Some(Topic::Whisper(..)) = picked.topic {
        return match is_ready {
            true => "Press Whisper. Your partner will agree, or tell you why not.".into(),
            false => "Tap a seat for that request, or press Never mind.".into(),
        };
    }
    if picked.first.is_empty() && !duty.victims.is_empty() {
        return "Whoever could catch you out should go. Tap a seat to attack it.".into();
    }
    let cover = view.history.claim(view.seat).unwrap_or(view.hand.card);
    match view.hand.role.power() {
        Power::Shoot if duty.count > 0 => shot(screen, prompt),
        _ if is_ready && picked != Selection::NONE && prompt.voice.first().is_some_and(|_| view.whispers.is_empty()) => {
            let tell = &prompt.voice[0].label;
            format!("Press {}, or first press {tell} to ask a favour of your partner.", prompt.main.label)
        }
        _ if is_ready && (picked != Selection::NONE || duty.count == 0) => prompt.press_on(""),
        Power::Roam if cover.power().visits() => format!(
            "You will pose as {}, who goes out at night, and you may be watched. Tap a seat to visit it.",
            cover.with_article()
        ),
        Power::Roam => prompt.press_on(&format!(
            "You will pose as {}, who stays in at night, and you may be watched.",
            cover.with_article()
        )),
        Power::Compare if picked.first.is_empty() && view.history.round > 1 => {
            format!("{} Tap a seat to compare.", misreading(screen))
        }
        Power::Compare if picked.first.is_empty() => {
            "You compare two seats. If they read differently, one of them reads as Mafia. Tap a seat.".into()
        }
        Power::Compare => "Now tap a seat to compare it with.".into(),
        _ => "Tap a seat to use your power on it.".into(),
    }
}

/// Which roles of this deck read as the wrong side.
fn misreading(screen: &Screen) -> &'static str {
    match [Role::Godfather, Role::ExCon].map(|role| screen.view.history.deck.has(role)) {
        [true, true] => {
            "Readings can mislead: the Godfather reads as Town, and the Ex-con as Mafia."
        }
        [true, false] => "Readings can mislead: the Godfather reads as Town.",
        [false, true] => "Readings can mislead: the Ex-con reads as Mafia.",
        [false, false] => "Another night, another pair.",
    }
}

fn shot(screen: &Screen, prompt: &Prompt) -> String {
    let guilty = at_large(screen);
    match screen.selection.seat() {
        Some(seat) if !guilty.is_empty() && !guilty.contains(seat) => {
            screen.about(seat, "You know that {t} is innocent. Press Clear target.")
        }
        Some(_) => prompt.press_on("Hit or miss, you will tell the table in the morning."),
        None if guilty.is_empty() => {
            "You have one shot. Tap a seat to take it, or press Keep the shot.".into()
        }
        None => format!(
            "You have one shot. It drops the Forger, but goes through the Godfather. Tap {}, or press Keep the shot.",
            names(screen, guilty, "or")
        ),
    }
}

fn claim(screen: &Screen, prompt: &Prompt) -> String {
    prompt.press_on(match (is_mafia(screen), &prompt.warning) {
        (false, _) => "Every seat claims its role, for good.",
        (true, None) => {
            "Every seat claims a role, for good. No Town seat holds your cover, so it is safe."
        }
        (true, Some(_)) => {
            "Your cover is the one claim that nobody else will make. This one is a gamble."
        }
    })
}

/// What a block is, on a day when a Town player has met one.
fn block(screen: &Screen) -> Option<&'static str> {
    let view = screen.view;
    if is_mafia(screen) {
        None
    } else if screen.shows_secrets() && view.finding == Some(Report::Blocked) {
        Some(
            "You were blocked, and learned nothing. The Fixer, one of the Mafia, stops one power a night.",
        )
    } else {
        let is_told = view.history.today()?.filed().any(|(_, told)| told == Report::Blocked);
        is_told.then_some("“Was blocked” means that the Fixer, one of the Mafia, stopped that seat’s power for the night.")
    }
}

fn hearing(screen: &Screen) -> &'static str {
    if is_mafia(screen) {
        "Listen well. You report last, and your story must fit all of theirs."
    } else if culprits(screen).is_empty() {
        "Each seat reports on its night, and only the Mafia may lie. Tap a seat to see what its role does."
    } else {
        "The guilty must make their reports up. Listen for what the others can contradict."
    }
}

fn report(screen: &Screen, prompt: &Prompt) -> String {
    let form = Form::owed(&screen.view.history, screen.view.seat);
    let is_begun = !screen.selection.first.is_empty();
    match (prompt.main.act, &prompt.warning) {
        _ if !is_mafia(screen) => prompt.press_on("Town reports only the truth."),
        (None, _) if is_begun => "Now tap a seat to name with it.".into(),
        (None, _) if form.is_some_and(|form| form.power.visits()) => {
            "You have heard theirs. Now invent yours: tap a seat. One that you really visited is safest.".into()
        }
        (None, _) => "You have heard theirs. Now invent yours: tap a seat to report on.".into(),
        (Some(_), Some(_)) if prompt.offers("Clear") => {
            "That doesn’t fit the room, and the warning says why. Press Clear and try another, or press File report anyway."
                .into()
        }
        (Some(_), Some(_)) => {
            "That doesn’t fit the room, and the warning says why. Choose another result, or press File report anyway."
                .into()
        }
        (Some(_), None) => prompt.press_on("Nothing that has been said gives this away."),
    }
}

fn talk(screen: &Screen, prompt: &Prompt) -> String {
    match (screen.selection.topic, screen.selection.seat()) {
        (Some(Topic::Argue(_)), _) => arguing(screen, prompt),
        (Some(_), _) if prompt.offers("Say it") && prompt.ways.rows.len() > 1 => {
            "Choose how to put it, then press Say it.".into()
        }
        (Some(_), _) if prompt.offers("Say it") => "Press Say it, or press Stay quiet.".into(),
        (Some(_), None) => "Tap a seat to speak of it.".into(),
        (_, Some(seat)) if prompt.offers("Accuse") => screen.about(
            seat,
            "This is all that {t} has told. Press Accuse to call for votes, or tap {t} again to close it.",
        ),
        (_, Some(seat)) => {
            format!("This is that seat’s story. Tap {} again to close it.", face(screen, seat))
        }
        _ if screen.view.answers_early() && prompt.offers("Answer") => {
            "You are accused. Press Answer before the others make up their minds.".into()
        }
        _ if screen.view.answers_early() => prompt.press_on("You are accused."),
        _ => floor(screen, prompt),
    }
}

fn face(screen: &Screen, seat: Seat) -> &'static str {
    if seat == screen.view.seat { "your face" } else { screen.name(seat) }
}

/// "Casey’s report", for the first argument, and otherwise any that is lit.
fn which(screen: &Screen, fact: Fact) -> String {
    match fact {
        Fact::Report { teller, .. } if is_first(screen) && teller == screen.view.seat => {
            "your own report".into()
        }
        Fact::Report { teller, .. } if is_first(screen) => screen.about(teller, "{t’s} report"),
        _ => "a lit report".into(),
    }
}

/// With nothing picked.
fn floor(screen: &Screen, prompt: &Prompt) -> String {
    let (view, history) = (screen.view, &screen.view.history);
    let is_awaited = history.awaits_call_from(view.seat);
    let has_called = history.leaning(view.seat).is_some();
    let next = may_argue(screen)
        .then(|| next_facts(screen, &argument::reasoner(screen), Default::default()))
        .and_then(|facts| facts.first().copied());
    let leader = voices(screen).and_then(|tally| tally.leader());
    let is_winning = leader == history.leaning(view.seat);
    let suspects = quarry(screen);
    let is_known = !culprits(screen).is_empty();
    let lead = match screen.lesson() {
        _ if is_awaited => "Those who trust you will vote as you call, if you convince them.",
        _ if is_first(screen) => "Two reports together can show what neither does alone.",
        _ if is_mafia(screen) => "An argument can be sound and still rest on your lie.",
        Some(Idea::Proving) => "Your say-so moves few. An argument moves the table.",
        _ => "Join reports into an argument, as before.",
    };
    match next {
        _ if !is_awaited && !may_argue(screen) => prompt.press_on("You have had your say."),
        Some(fact) if !has_called || is_first(screen) => format!("{lead} Tap {}.", which(screen, fact)),
        Some(_) if is_winning => prompt.press_on("The tally is going your way."),
        Some(_) if is_known => {
            "Another argument would win somebody over. Tap a lit report, or press Open voting.".into()
        }
        Some(_) => {
            "They aren’t with you yet: an argument needs tellers whom they trust. Tap a lit report, or press Open voting."
                .into()
        }
        None if has_called && is_known && !is_winning => {
            prompt.press_on("No other argument would move them today.")
        }
        None if has_called => prompt.press_on("The tally shows how the table leans."),
        None if is_known && !is_awaited && let Some(seat) = leader.filter(|&it| suspects.contains(it)) => {
            prompt.press_on(&screen.about(seat, "The table already leans against {t}, and no argument would add to that."))
        }
        None if is_known && !suspects.is_empty() && !is_awaited => format!(
            "No argument would move them today. Tap {} to accuse, or press Open voting.",
            names(screen, suspects, "or")
        ),
        None if suspects.len() == 1 || (is_known && !suspects.is_empty()) => format!(
            "No argument helps against {} today, but you can still accuse. Tap {0}.",
            names(screen, suspects, "or")
        ),
        None if is_awaited => "Those who trust you will vote as you call. Tap a seat to name it.".into(),
        None => "No argument helps you today. Tap a seat to read its story and accuse it, or press Open voting."
            .into(),
    }
}

/// With facts on the felt.
fn arguing(screen: &Screen, prompt: &Prompt) -> String {
    let (draft, reasoner) = (argument::draft(screen), argument::reasoner(screen));
    if let Some(side) = draft.supposing {
        return format!("Tap a seat to suppose it {}, or press Clear.", side.name());
    }
    let next = next_facts(screen, &reasoner, draft.facts).first().copied();
    // Something else may follow from the first two facts of a longer argument.
    let upshot = argument::upshot(screen, &reasoner, draft.facts).1;
    let is_on_the_way = next.is_some() && screen.selection.seat().is_none();
    match (if is_on_the_way { Upshot::Nothing } else { upshot }, next) {
        (Upshot::Follows(it), _) => {
            let (seat, side) = (it.argument.seat, it.argument.side);
            let is_ours = if is_mafia(screen) {
                screen.view.hand.team.seats().contains(seat)
            } else {
                !culprits(screen).is_empty() && !culprits(screen).contains(seat)
            };
            let bystanders = it.conclusion.seats() - at_large(screen);
            match (side, is_ours) {
                (Side::Town, _) if culprits(screen).contains(seat) => screen
                    .about(seat, "That follows, but it would clear {t}. Press Clear to try another."),
                (Side::Town, true) if !is_mafia(screen) => screen.about(
                    seat,
                    "That clears {t}, but accuses nobody. Press Say it, or press Clear to try another.",
                ),
                (Side::Mafia, true) => screen.about(
                    seat,
                    "That follows, but it would send {t} out. Press Clear to try another.",
                ),
                (Side::Mafia, _) if !at_large(screen).is_empty() && !bystanders.is_empty() => format!(
                    "That follows, but it points at {} as well. Press Clear to try another.",
                    names(screen, bystanders, "and")
                ),
                _ if is_first(screen) => prompt.press_on(
                    "It follows. But an argument is only as honest as its tellers, and one of them may be lying.",
                ),
                _ if takes_on_trust(&reasoner, it) => prompt.press_on(
                    "It follows because only so many seats are left once those tellers are taken for Town.",
                ),
                _ => prompt.press_on(
                    "It follows, as the paper shows. Those who trust its tellers will come round.",
                ),
            }
        }
        (Upshot::Nothing, Some(Fact::Word)) => {
            "One thing is missing: that you are Town yourself. Press My word.".into()
        }
        (Upshot::Nothing, Some(_)) if !at_large(screen).is_empty() => format!(
            "Join another to this, to point at {}. Tap a lit report, and read what follows.",
            names(screen, at_large(screen), "or")
        ),
        (Upshot::Nothing, Some(fact)) if draft.facts.len() == 1 => {
            format!(
                "That is one fact, and an argument needs more. Now tap {}.",
                which(screen, fact)
            )
        }
        (Upshot::Nothing, Some(fact)) => {
            format!("One more will do it. Tap {}.", which(screen, fact))
        }
        (Upshot::DoesNotFollow(..), _) => {
            "That doesn’t follow, and the paper says why. Press Clear to begin again.".into()
        }
        _ => "This leads nowhere that helps you, and it cost nothing. Press Clear to begin again."
            .into(),
    }
}

fn vote(screen: &Screen, prompt: &Prompt) -> String {
    let (view, history) = (screen.view, &screen.view.history);
    let candidates = history.candidates(view.seat);
    let called = history.leaning(view.seat).map_or(Seats::NONE, Seats::only) & candidates;
    let guilty = at_large(screen) & candidates;
    match screen.selection.seat() {
        Some(_) if prompt.main.act.is_some() => {
            prompt.press_on("Nobody sees your vote until all are in.")
        }
        _ if !called.is_empty() && culprits(screen).is_empty() && !is_mafia(screen) => format!(
            "This is your own call, and it may be wrong. Tap {} to vote as you spoke, or tap a seat that you doubt more.",
            names(screen, called, "or")
        ),
        _ if !called.is_empty() && (guilty.is_empty() || !(called & guilty).is_empty()) => {
            format!(
                "A majority puts a seat out. Tap {} to vote as you spoke.",
                names(screen, called, "or")
            )
        }
        _ if !guilty.is_empty() => {
            format!("A majority puts a seat out. Tap {}.", names(screen, guilty, "or"))
        }
        _ if !culprits(screen).is_empty() => {
            "No culprit stands in this vote, but somebody must go. Tap a seat.".into()
        }
        _ if is_mafia(screen) => "A majority puts a seat out. Tap a seat of Town’s.".into(),
        _ => "A majority puts a seat out. Tap a seat whose story you doubt.".into(),
    }
}
