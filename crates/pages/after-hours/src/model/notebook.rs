//! The notebook: a grid of seats by nights, its clashes, and "Suppose".

use after_hours::{ClashKind, Day, Evidence, Fact, Light, Slip, Supposition, View};
use game_core::{Seat, Seats};
use mafia_table::display::RoleLook;

use super::chit::Chit;
use super::look::look;
use super::screen::{Screen, culprits};

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub seat: Seat,
    pub claim: Option<RoleLook>,
    pub is_out: bool,
    pub is_guilty: bool,
    pub claim_is_disputed: bool,
    /// One for each night so far.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub chit: Option<Chit>,
    /// How the seat went out that night or day, or else whom it first voted for.
    pub aside: String,
    pub is_disputed: bool,
}

/// What supposing some seats to be Mafia comes to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Verdict {
    /// None while nothing is supposed.
    pub fits: Option<bool>,
    pub headline: String,
    pub details: Vec<String>,
    /// Each report that it breaks, by teller and day.
    pub broken: Vec<(Seat, u32)>,
}

pub fn rows(screen: &Screen, lights: &[(Fact, Light)]) -> Vec<Row> {
    let (history, viewer) = (&screen.view.history, screen.viewer());
    let evidence = Evidence::new(history);
    let clashes =
        |seat| evidence.clashes().iter().filter(move |clash| clash.other_than(seat).is_some());
    let is_of_claims = |kind| matches!(kind, ClashKind::Claim(_));
    let cell = |seat: Seat, day: &Day| Cell {
        chit: Chit::all(screen, lights, seat).into_iter().find(|chit| chit.day == day.number),
        aside: match day.votes.first() {
            _ if day.dawn.victim() == Some(seat) => "Attacked".to_owned(),
            _ if day.dawn.shot == Some(seat) => "Shot".to_owned(),
            _ if day.voted_out().contains(seat) => "Voted out".to_owned(),
            Some(vote) => format!("Voted for {}", viewer.object(vote.votes[seat])),
            None => String::new(),
        },
        is_disputed: clashes(seat)
            .any(|clash| clash.day == day.number && !is_of_claims(clash.kind))
            || Slip::all(history).any(|(teller, on, _)| (teller, on) == (seat, day.number)),
    };
    let row = |seat| Row {
        seat,
        claim: history.claim(seat).map(look),
        is_out: !history.present.contains(seat),
        is_guilty: culprits(screen).contains(seat),
        claim_is_disputed: clashes(seat).any(|clash| is_of_claims(clash.kind)),
        cells: history.days.iter().map(|day| cell(seat, day)).collect(),
    };
    history.seats.iter().map(row).collect()
}

/// Each story that can't be true, and each pair that can't both be.
pub fn disputes(view: &View) -> Vec<String> {
    let (history, viewer) = (&view.history, view.viewer());
    let slips =
        Slip::all(history).map(|(teller, day, slip)| slip.sentence(teller, day, history, viewer));
    slips
        .chain(Evidence::new(history).clashes().iter().map(|clash| clash.sentence(history, viewer)))
        .collect()
}

pub fn suppose(view: &View, mafia: Seats) -> Verdict {
    let (size, viewer) = (view.history.deck.mafia(), view.viewer());
    let Some(tried) = (!mafia.is_empty()).then(|| Supposition::new(view, mafia)).flatten() else {
        let (headline, detail) = match mafia.len() {
            0 => (
                "Suppose these are the Mafia…".to_owned(),
                format!("Tap up to {size} names, and see which reports that would break."),
            ),
            _ => (format!("The Mafia are only {size}."), "Tap a name to take it out.".to_owned()),
        };
        return Verdict { headline, details: vec![detail], ..Verdict::default() };
    };
    let (named, added) = (viewer.objects(mafia, "and"), tried.team.seats() - mafia);
    let mut details: Vec<_> =
        tried.objection.map(|objection| objection.sentence(viewer)).into_iter().collect();
    if !tried.broken.is_empty() {
        let with = if added.is_empty() {
            "It".to_owned()
        } else {
            format!("The nearest, with {},", viewer.objects(added, "and"))
        };
        let tellers = tried.broken.iter().map(|&(teller, _)| teller).collect();
        details.push(format!("{with} would make a liar of {}.", viewer.objects(tellers, "and")));
    }
    let headline = match (tried.fits(), added.is_empty()) {
        (true, true) => {
            details = tried.needs(viewer);
            format!("The Mafia could be {named}.")
        }
        (true, false) => {
            details.push(format!("Add {} more to try a whole team.", added.len()));
            format!("Some team with {named} fits.")
        }
        (false, true) => format!("The Mafia can’t be {named}."),
        (false, false) => format!("No team with {named} fits."),
    };
    Verdict { fits: Some(tried.fits()), headline, details, broken: tried.broken }
}
