//! All that After Hours adds to the table at one moment.

use after_hours::{Fact, Light, Side};
use game_core::{Seat, Seats};
use mafia_table::display::{Badge, RoleLook, TallyRow};

use super::argument::{self, may_argue};
use super::board::{self, Board};
use super::chit::Chit;
use super::dossier::{Dossier, fate_words};
use super::felt::voices;
use super::look::look;
use super::notebook::{self, Row};
use super::picker::{is_picked, tap};
use super::screen::{Moment, Screen, Selection, Topic, culprits, moment};
use super::seats::unmasked_role;

pub(super) const RECALL: &str =
    "Add a lit fact. What fits this one is from an earlier night, so that night is on show.";

#[derive(Clone, Debug, PartialEq)]
pub struct Desk {
    pub rows: Vec<Row>,
    pub slips: Vec<Slip>,
    pub may_pick: bool,
    pub dossier: Option<Dossier>,
    /// A dossier that is open covers it.
    pub board: Option<Board>,
    pub count: Option<Count>,
}

/// What stands beside a face at the long table.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    pub seat: Seat,
    /// The claim, and at the end the role.
    pub role: Option<RoleLook>,
    /// The latest report, unless an earlier one is picked or recalled, which the paper explains.
    pub chit: Option<Chit>,
    /// What the player knows of its side.
    pub badge: Option<&'static str>,
    /// What stands in for a report.
    pub aside: String,
    /// The argument on the felt accuses it.
    pub is_named: bool,
    /// Its face is picked.
    pub is_chosen: bool,
}

/// How the seats lean.
#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    pub rows: Vec<TallyRow>,
    pub torn: Seats,
    /// "6 of 10 avoids a runoff"
    pub majority: String,
}

impl Desk {
    pub fn on(screen: &Screen) -> Self {
        let (lights, mut board) = match screen.selection.topic {
            Some(Topic::Say(_) | Topic::Whisper(..)) => (Vec::new(), None),
            _ if !may_argue(screen) => (Vec::new(), board::talk(screen)),
            topic => {
                let reasoner = argument::reasoner(screen);
                let lights = argument::lights(screen, &reasoner);
                let drafted = topic.map(|_| board::drafted(screen, &reasoner, &lights));
                (lights, drafted.or_else(|| board::talk(screen)))
            }
        };
        let paper = board.as_ref().and_then(|board| board.paper.as_ref());
        let named = paper.and_then(|paper| paper.named);
        let is_naming =
            paper.is_some_and(|it| it.stamp.is_some()) && screen.selection.topic.is_some();
        let mut recalled = argument::recalled(screen, &lights);
        match board.as_mut().and_then(|board| board.paper.as_mut()) {
            // Only a lesson leads on from an argument that already stands.
            Some(paper) if !recalled.is_empty() && (!is_naming || screen.lesson().is_some()) => {
                paper.remark = RECALL.into();
            }
            _ => recalled.clear(),
        }
        let seats = screen.view.history.seats.iter();
        Self {
            rows: notebook::rows(screen, &lights),
            slips: seats
                .map(|seat| {
                    slip(screen, &lights, &recalled, seat, named == Some((seat, Side::Mafia)))
                })
                .collect(),
            may_pick: may_argue(screen),
            dossier: Dossier::on(screen, &lights).filter(|_| !is_naming),
            board,
            count: count(screen),
        }
    }

    /// The selection after a tap on the slip of `seat`, which shows `fact`.
    pub fn tap_slip(screen: &Screen, seat: Seat, fact: Option<Fact>) -> Option<Selection> {
        let wants_a_seat = argument::draft(screen).supposing.is_some()
            || matches!(screen.selection.topic, Some(Topic::Say(_)));
        match fact.filter(|_| may_argue(screen) && !wants_a_seat) {
            Some(fact) => Some(argument::toggle(screen, fact)),
            None => tap(screen, seat),
        }
    }
}

fn slip(
    screen: &Screen,
    lights: &[(Fact, Light)],
    recalled: &[Fact],
    seat: Seat,
    is_named: bool,
) -> Slip {
    let history = &screen.view.history;
    let (claim, is_chosen) = (history.claim(seat), is_picked(screen, seat));
    if let Some(role) = unmasked_role(screen, seat) {
        let aside = claim.filter(|&it| it != role).map(|it| format!("Posed as {}", it.name()));
        return Slip {
            seat,
            role: Some(look(role)),
            chit: None,
            badge: None,
            aside: aside.unwrap_or_default(),
            is_named,
            is_chosen,
        };
    }
    let rank = |chit: &Chit| (chit.number.is_some(), recalled.contains(&chit.fact));
    let is_ally = screen.shows_secrets() && screen.view.partners().contains(seat);
    let aside = match history.fate(seat) {
        Some(fate) => fate_words(fate),
        None if is_ally => "Mafia ally".to_owned(),
        None if claim.is_some() && moment(screen) != Moment::Reports => "Has no report".to_owned(),
        None => String::new(),
    };
    let chit = Chit::all(screen, lights, seat).into_iter().max_by_key(rank);
    let badge = culprits(screen).contains(seat).then_some(Badge::GUILTY.text);
    Slip { seat, role: claim.map(look), chit, badge, aside, is_named, is_chosen }
}

fn count(screen: &Screen) -> Option<Count> {
    let (history, mut rows) = (&screen.view.history, voices(screen)?.rows);
    rows.truncate(3);
    let seats = history.seats.len();
    let torn: Seats = history.seats.iter().filter(|&seat| history.torn(seat).is_some()).collect();
    let majority = format!("{} of {seats} avoids a runoff", seats / 2 + 1);
    (!rows.is_empty() || !torn.is_empty()).then_some(Count { rows, torn, majority })
}
