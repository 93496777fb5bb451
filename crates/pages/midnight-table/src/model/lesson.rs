//! What a table with a lesson tells a newcomer: one thing at a time, whatever they have done.
//!
//! A step names a button only as "press" and its label, and only while it can be pressed.

use club::number;
use game_core::{Seat, Seats};
use mafia_table::model::Wait;
use midnight_table::{Move, Phase, Role, Side, Statement, Verb, Whisper};

use super::draft::{Draft, draft};
use super::screen::{Prompt, Screen, Selection, Topic, fallen};

pub fn step(screen: &Screen, prompt: &Prompt) -> String {
    let (view, history) = (screen.view, &screen.view.history);
    if let Some(legend) = screen.regard_legend().filter(|_| screen.must_look()) {
        return format!("{legend} Press Reveal role.");
    }
    if screen.must_look() {
        let mafia = history.living(Side::Mafia);
        let are = if mafia == 1 { "is" } else { "are" };
        return format!(
            "Every seat has a secret card, and {} of them {are} Mafia. Press Reveal role to see yours.",
            number(mafia)
        );
    }
    match view.phase {
        Phase::Over => "That is the match. Every card is turned over.".into(),
        _ if history.victor().is_some() => prompt.press_on("That settles it."),
        _ if !view.is_alive() => prompt.press_on("You are out, but you win if your side does."),
        _ if !screen.shows_secrets() => "Press Reveal role to see what you know.".into(),
        Phase::Reveal => prompt.press_on(&aim(screen)),
        Phase::Night => night(screen, prompt),
        Phase::Morning => prompt.press_on(morning(screen)),
        Phase::Discussion => discussion(screen, prompt),
        Phase::Voting => voting(screen, prompt),
        Phase::Results => prompt.press_on(&result(screen)),
    }
}

fn is_mafia(screen: &Screen) -> bool {
    screen.view.role.side() == Side::Mafia
}

/// A living one.
fn partner(screen: &Screen) -> Option<Seat> {
    (screen.view.allies & screen.view.others()).first()
}

/// The living seats that the player has found to be on `side`.
fn found(screen: &Screen, side: Side) -> Seats {
    screen.view.findings.seats_where(|finding| finding == Some(side)) & screen.view.others()
}

fn aim(screen: &Screen) -> String {
    let role = screen.view.role.with_article();
    match partner(screen) {
        Some(seat) => screen.about(
            seat,
            "You and {t} are the Mafia. Pass for Town until you equal the rest in number.",
        ),
        None if is_mafia(screen) => "You are the Mafia. Pass for Town to the end.".into(),
        None => format!("You are {role}, on Town’s side. Town wins by voting the Mafia out."),
    }
}

fn night(screen: &Screen, prompt: &Prompt) -> String {
    let view = screen.view;
    let is_first = view.history.round() == 1;
    if draft(screen).is_some() {
        return "Choose which of you will pose as what, then press Say it.".into();
    }
    let step = match view.role {
        _ if screen.wait == Wait::Busy => "Everyone with a power uses it now, in secret.",
        Role::Townsperson => return prompt.press_on("You have no power by night."),
        _ if screen.selection.seat().is_some() && prompt.main.act.is_some() => {
            "Press Confirm action, unless you would rather choose another."
        }
        Role::Detective if is_first => {
            "Each night you learn whether one seat is Mafia. Tap a seat that you wonder about."
        }
        Role::Detective => "Another night, another look. Tap a seat that you haven’t checked.",
        Role::Doctor if is_first => {
            "Each night the Mafia attack somebody. Guess who, and you save them. Tap a seat to guard it."
        }
        Role::Doctor => "The Mafia like to silence whoever is on to them. Tap a seat to guard it.",
        Role::Mafia
            if view.whispered.story.is_none() && is_first && prompt.offers("Cover story") =>
        {
            "By night you two can whisper, and nobody else hears. Press Cover story to agree on tomorrow’s lie."
        }
        Role::Mafia if is_first => "Now choose who won’t see morning. Tap a seat to attack it.",
        Role::Mafia => "Whoever could expose you should go first. Tap a seat to attack it.",
    };
    step.into()
}

fn morning(screen: &Screen) -> &'static str {
    match (fallen(screen), screen.view.role) {
        (_, Role::Detective) => "What you found is below. Only you know it, until you tell.",
        (None, Role::Doctor) => "You guessed right, so the seat that you guarded is no Mafia.",
        (None, Role::Mafia) => "The Doctor guarded your target, and may well do so again.",
        (None, _) => "The Doctor guarded the seat that was attacked.",
        (Some(_), Role::Mafia) => "Your victim’s card is shown. Look as shocked as the rest.",
        (Some(_), _) => "The Mafia’s victim is out, and their card is shown.",
    }
}

fn discussion(screen: &Screen, prompt: &Prompt) -> String {
    if let Some(draft) = draft(screen) {
        return drafting(screen, &draft);
    }
    match screen.selection.topic {
        _ if screen.wait != Wait::Move => {
            "Listen to the table. Under each name is the seat that it suspects.".into()
        }
        Some(Topic::Say(verb)) => naming(screen, verb),
        _ if screen.selection != Selection::NONE => match prompt.offers("Accuse") {
            true => "Press Accuse to turn votes on that seat, or press Never mind.".into(),
            false => "Choose what to say of that seat, or press Never mind.".into(),
        },
        _ => {
            let advice = if is_mafia(screen) { scheme } else { deduce };
            let advice = advice(screen, prompt).filter(|_| screen.view.statements_left() > 0);
            let risk = || {
                risk_of_posing(screen).map(|risk| format!("{risk} When ready, press Open voting."))
            };
            advice.or_else(risk).unwrap_or_else(|| {
                "A speech bubble counts those who suspect a seat. When you have had your say, press Open voting."
                    .into()
            })
        }
    }
}

fn drafting(screen: &Screen, draft: &Draft) -> String {
    let role = pose(screen).unwrap_or(screen.view.role);
    match draft.action {
        Move::Say(Statement::Claim(claimed)) if claimed != role && role.is_unique() => {
            let has_it = draft.options.iter().any(|(label, _)| label == role.name());
            let choice = if has_it { role.name() } else { "a role" };
            format!("Choose {choice}, then press Say it.")
        }
        Move::Say(Statement::Accuse(..) | Statement::Defend(..)) if draft.options.len() > 1 => {
            "A reason is always a true fact, and moves more votes. Choose one, then press Say it."
                .into()
        }
        _ => "Your words are on the table, and nobody has heard them yet. Press Say it.".into(),
    }
}

/// With a verb chosen, and no seat yet.
fn naming(screen: &Screen, verb: Verb) -> String {
    let subjects = screen.view.subjects(verb);
    let open = |seat: Option<Seat>| seat.filter(|&seat| subjects.contains(seat));
    let (obvious, purpose) = match verb {
        Verb::Accuse => (found(screen, Side::Mafia).first(), "accuse it"),
        Verb::Defend => (partner(screen).or(wronged(screen)), "speak up for it"),
        _ => (None, "report on it"),
    };
    match (open(obvious), open(partner(screen)).filter(|_| verb == Verb::Accuse)) {
        _ if subjects.is_empty() => "Press Never mind.".into(),
        (Some(seat), _) => screen.about(seat, "Now tap {t}."),
        (None, Some(partner)) => screen.about(
            partner,
            "Tap a seat of Town’s to turn the table on it, or tap {t} to betray your partner.",
        ),
        (None, None) if verb == Verb::Accuse => reminded(screen, "Tap a seat to accuse it."),
        (None, None) => format!("Tap a seat to {purpose}."),
    }
}

fn has_spoken(screen: &Screen) -> bool {
    screen.view.history.today().iter().any(|said| said.speaker == screen.view.seat)
}

/// The living seats that a Town player has found to be Town, or has saved.
fn cleared(screen: &Screen) -> Seats {
    let saved = if is_mafia(screen) { Seats::NONE } else { screen.view.saved };
    found(screen, Side::Town) | (saved & screen.view.others())
}

/// `step`, which asks for a suspect, with those whom the player need not suspect.
fn reminded(screen: &Screen, step: &str) -> String {
    match cleared(screen) {
        seats if seats.is_empty() => step.into(),
        seats => format!("{step} You know that it isn’t {}.", screen.viewer().objects(seats, "or")),
    }
}

/// A seat under suspicion that the player knows to be Town.
fn wronged(screen: &Screen) -> Option<Seat> {
    (cleared(screen) & screen.view.history.leanings().leaders()).first()
}

/// What Town should say now, if anything.
fn deduce(screen: &Screen, prompt: &Prompt) -> Option<String> {
    let (view, history) = (screen.view, &screen.view.history);
    if let Some(seat) = view.unreported_find().filter(|_| prompt.other.is_some()) {
        return Some(prompt.press_on(&screen.about(seat, "Only you know that {t} is Mafia.")));
    }
    let is_in_danger = history.leanings().leaders().contains(view.seat);
    let may_claim = view.role.is_unique() && history.claim(view.seat).is_none();
    match wronged(screen) {
        _ if is_in_danger && may_claim && prompt.offers("Claim") => {
            Some("The table suspects you most. Press Claim, and tell it your role.".into())
        }
        _ if has_spoken(screen) => None,
        Some(seat) if prompt.offers("Defend") => {
            Some(screen.about(seat, "They suspect {t}, who you know is no Mafia. Press Defend."))
        }
        _ => prompt.offers("Accuse").then(|| {
            "Your turn. A hunch is enough to get the table talking, so press Accuse and see who joins in."
                .into()
        }),
    }
}

/// The role that the player has agreed to fake, and has yet to claim.
fn pose(screen: &Screen) -> Option<Role> {
    let view = screen.view;
    let Some(Whisper::Pose(poser, role)) = view.plan().story else { return None };
    (poser == view.seat && view.history.claim(view.seat).is_none()).then_some(role)
}

/// What the Mafia should say now, if anything.
fn scheme(screen: &Screen, prompt: &Prompt) -> Option<String> {
    let (view, history) = (screen.view, &screen.view.history);
    let partner = partner(screen).filter(|_| !has_spoken(screen) && prompt.offers("Defend"));
    let lie = partner.and_then(|it| history.claim(it)).filter(|claim| claim.day == history.round());
    let choice =
        "Press Defend to stand by your partner, or press Accuse to turn traitor and look clean.";
    Some(match (pose(screen), partner, lie) {
        _ if history.leanings().of(view.seat).is_some() || !prompt.offers("Accuse") => return None,
        (Some(Role::Detective), ..) if prompt.offers("Report") => {
            "You agreed to pose as the Detective. Press Report, and say that a Town seat is Mafia."
                .into()
        }
        (Some(Role::Doctor), ..) if prompt.offers("Claim") => {
            "You agreed to pose as the Doctor. Press Claim.".into()
        }
        (_, Some(seat), Some(_)) => format!("{} has told the lie. {choice}", screen.name(seat)),
        (_, Some(seat), None) if history.leanings().leaders().contains(seat) => {
            format!("They are on to {}. {choice}", screen.name(seat))
        }
        _ => "Give the table somebody else to suspect, as Town would. Press Accuse.".into(),
    })
}

/// Which of the Mafia, if any, the card of `seat` would show to have lied.
fn exposed_by(screen: &Screen, seat: Seat) -> Option<Seat> {
    let (view, history) = (screen.view, &screen.view.history);
    let mafia = view.allies.with(view.seat);
    if !is_mafia(screen) || mafia.contains(seat) {
        return None;
    }
    let card = history.fate(seat).map(|fate| fate.role).or(history.claim(seat).map(|it| it.role));
    (mafia & history.alive()).iter().find(|&liar| {
        history.claim(liar).is_some_and(|claim| {
            (claim.role.is_unique() && card == Some(claim.role))
                || claim.reports.iter().any(|it| (it.seat, it.side) == (seat, Side::Mafia))
        })
    })
}

/// `wording` about `seat` and the liar whom its card exposes, if there is one.
fn exposure(screen: &Screen, seat: Seat, wording: &str) -> Option<String> {
    Some(screen.viewer().about(seat).other(exposed_by(screen, seat)?).fill(wording))
}

/// For as long as one of the Mafia poses in a role whose real holder is in.
fn risk_of_posing(screen: &Screen) -> Option<String> {
    let (view, history) = (screen.view, &screen.view.history);
    let mafia = view.allies.with(view.seat) & history.alive();
    let is_shown =
        |role| history.seats().iter().any(|it| history.fate(it).is_some_and(|it| it.role == role));
    let mut claims = mafia.iter().filter(|_| is_mafia(screen)).filter_map(|it| history.claim(it));
    let lie = claims.find(|it| it.role.is_unique() && !is_shown(it.role))?;
    let whose = screen.viewer().possessive(lie.seat);
    Some(format!(
        "If the real {} goes, the card will show, and give away {whose} lie.",
        lie.role.name()
    ))
}

fn voting(screen: &Screen, prompt: &Prompt) -> String {
    let view = screen.view;
    let doubtful = view.others() - cleared(screen);
    let suspect = view.history.leanings().of(view.seat).filter(|&it| doubtful.contains(it));
    let warning =
        |seat| exposure(screen, seat, "If {T} goes, the card will show, and give away {o’s} lie.");
    let mut at_risk = suspect.into_iter().chain(view.history.leanings().leaders());
    match (found(screen, Side::Mafia).first().or(suspect), partner(screen)) {
        _ if screen.wait != Wait::Move => {
            "Every ballot is shown, so everyone learns who voted for whom.".into()
        }
        _ if prompt.main.act.is_some() && screen.selection.seat() == partner(screen) => {
            prompt.press_on("Your partner will see this ballot, and remember it.")
        }
        _ if prompt.main.act.is_some() => {
            let warning =
                screen.selection.seat().and_then(warning).or_else(|| risk_of_posing(screen));
            prompt.press_on(warning.as_deref().unwrap_or("Nobody sees your vote until all are in."))
        }
        _ if let Some(warning) = at_risk.find_map(warning) => {
            format!("{warning} Is it worth it? Tap a seat of Town’s.")
        }
        (Some(seat), Some(partner)) if seat != partner => {
            let blanks = screen.viewer().about(seat).other(partner);
            blanks.fill("Tap {t} to vote as you spoke, or tap {o} to betray your partner.")
        }
        (Some(seat), _) => {
            screen.about(seat, "The most votes put a seat out. Tap {t}, your suspect.")
        }
        (None, _) if is_mafia(screen) => "Tap a seat of Town’s that others suspect too.".into(),
        (None, _) => {
            reminded(screen, "The most votes put a seat out. Tap a seat that you distrust.")
        }
    }
}

fn result(screen: &Screen) -> String {
    let Some(out) = fallen(screen) else { return "A tie puts nobody out.".into() };
    let wording = "{T} is out, but the card shows that {O} lied. Expect the table to turn on {o}.";
    if let Some(news) = exposure(screen, out, wording) {
        return news;
    }
    let side = screen.view.history.fate(out).map(|fate| fate.role.side());
    let wording = match (side, is_mafia(screen)) {
        (Some(Side::Mafia), true) => "{T} is unmasked, and you go on without your partner.",
        (Some(Side::Mafia), false) => "{T} was Mafia. Ask yourself who spoke up for {t}.",
        (_, true) => "{T} is out, and Town is one fewer.",
        (_, false) => "{T} was innocent. Ask yourself who pushed for that vote.",
    };
    screen.about(out, wording)
}
