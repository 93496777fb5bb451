//! A Casual seat's odds. It takes one tale at a time, and asks of each seat in it whether the
//! tale is likelier with that seat as Mafia. It never asks whether its suspects could be a team or
//! where the Forger was, so a steady lie or a forgery fools it.

use game_core::{BySeat, Seat, Seats};

use super::odds::Odds;
use crate::form::subsets;
use crate::{Attack, Day, Deduction, Evidence, History, Link, Report, Role, Side, Slip};

/// Added to every chance, so that no one tale settles anything.
const VAGUENESS: f32 = 0.05;
/// How often it goes over the tales, each time with the odds so far.
const PASSES: usize = 2;
/// How often it takes one of the Mafia, and a Town seat, to read as Mafia.
const MAFIA_READ_SO: f32 = 0.6;
const TOWN_READ_SO: f32 = 0.08;
/// How often it takes one of the Mafia to give any one result.
const LIES_SO: f32 = 0.55;

/// Something said, which bears on a few seats.
#[derive(Clone, Copy, PartialEq)]
enum Tale {
    Report(Seat, Report),
    /// One of these seats is lying.
    Quarrel(Seats),
    /// The teller saw the attacker among these.
    AtTheDoor(Seat, Seats),
    /// The teller saved this seat from the Mafia.
    Saved(Seat, Seat),
    /// Somebody has shown that these can't all be Town while the second lot are all Mafia.
    Argued(Seats, Seats),
}

pub(super) fn odds(evidence: &Evidence, own: Seat) -> Odds {
    let history = evidence.history();
    let (caught, tales) = (history.caught(), tales(evidence, own));
    let open = history.seats - history.victims().with(own) - history.cleared_by(own) - caught;
    let unknown = (history.deck.mafia() - caught.len()) as f32;
    let shares = |suspicion: BySeat<f32>| {
        let total: f32 = open.iter().map(|seat| suspicion[seat]).sum();
        suspicion.map(|seat, &own| match open.contains(seat) {
            true => own * unknown / (total + own * (unknown - 1.0)),
            false => f32::from(caught.contains(seat)),
        })
    };
    let even = BySeat::filled(history.seats.len(), 1.0);
    (0..PASSES).fold(shares(even), |odds, _| {
        let mut suspicion = even;
        for &tale in &tales {
            for seat in tale.seats() & open {
                let given = |is_mafia| {
                    let mut odds = odds;
                    odds[seat] = is_mafia;
                    VAGUENESS + tale.chance(history, &odds)
                };
                suspicion[seat] *= given(1.0) / given(0.0);
            }
        }
        shares(suspicion)
    })
}

fn tales(evidence: &Evidence, listener: Seat) -> Vec<Tale> {
    let history = evidence.history();
    let clashes =
        evidence.clashes().iter().map(|clash| Seats::only(clash.teller).with(clash.other));
    let slips = Slip::all(history).map(|(teller, ..)| Seats::only(teller));
    let reports = history
        .days
        .iter()
        .flat_map(|day| day.filed().filter_map(move |(teller, told)| Tale::of(day, teller, told)));
    let mut tales: Vec<_> = clashes.chain(slips).map(Tale::Quarrel).chain(reports).collect();
    let speeches = history.days.iter().flat_map(|day| &day.speeches);
    let heeded = speeches.filter(|&&said| history.is_heeded(said, listener));
    for tale in heeded.filter_map(|said| said.deduction()).map(Tale::argued) {
        if !tales.contains(&tale) {
            tales.push(tale);
        }
    }
    tales
}

impl Tale {
    fn of(day: &Day, teller: Seat, report: Report) -> Option<Self> {
        let victim = day.dawn.victim();
        match report {
            Report::Watched { seat, visitors } => {
                (Some(seat) == victim).then_some(Self::AtTheDoor(teller, visitors))
            }
            Report::Followed { seat, to } => {
                (to.is_some() && to == victim).then_some(Self::AtTheDoor(teller, Seats::only(seat)))
            }
            Report::Guarded { seat } => {
                (day.dawn.attack == Attack::Saved).then_some(Self::Saved(teller, seat))
            }
            Report::Waited | Report::Blocked => None,
            Report::Checked { .. }
            | Report::Compared { .. }
            | Report::Counted { .. }
            | Report::Shot { .. }
            | Report::Witnessed { .. }
            | Report::Vouched { .. }
            | Report::Examined { .. } => Some(Self::Report(teller, report)),
        }
    }

    fn argued(made: Deduction) -> Self {
        let granted = |side| {
            made.links()
                .into_iter()
                .filter(move |it| it.side() == side)
                .map(Link::seat)
                .collect::<Seats>()
        };
        let (town, mafia) = (granted(Side::Town), granted(Side::Mafia));
        match made.argument.side {
            Side::Mafia => Self::Argued(town.with(made.argument.seat), mafia),
            Side::Town => Self::Argued(town, mafia.with(made.argument.seat)),
        }
    }

    fn seats(self) -> Seats {
        match self {
            Self::Report(teller, report) => report.about().with(teller),
            Self::Quarrel(seats) => seats,
            Self::Argued(town, mafia) => town | mafia,
            Self::AtTheDoor(teller, seats) => seats.with(teller),
            Self::Saved(teller, seat) => Seats::only(teller).with(seat),
        }
    }

    /// How likely it was to be told, if each seat were Mafia by its own `odds`.
    fn chance(self, history: &History, odds: &Odds) -> f32 {
        let any_mafia =
            |seats: Seats| 1.0 - seats.iter().map(|seat| 1.0 - odds[seat]).product::<f32>();
        let (teller, truth) = match self {
            Self::Quarrel(seats) => return any_mafia(seats),
            Self::Argued(town, mafia) => {
                let all_mafia: f32 = mafia.iter().map(|seat| odds[seat]).product();
                return 1.0 - (1.0 - any_mafia(town)) * all_mafia;
            }
            Self::Saved(teller, seat) => return 1.0 - any_mafia(Seats::only(teller).with(seat)),
            Self::AtTheDoor(teller, seats) | Self::Report(teller, Report::Witnessed { seats }) => {
                (teller, any_mafia(seats))
            }
            Self::Report(teller, Report::Examined { seat, side: Side::Mafia }) => {
                (teller, odds[seat])
            }
            Self::Report(teller, Report::Examined { seat, .. } | Report::Vouched { seat }) => {
                (teller, 1.0 - odds[seat])
            }
            Self::Report(teller, reading) => (teller, chance_of_reading(history, odds, reading)),
        };
        odds[teller] * LIES_SO + (1.0 - odds[teller]) * truth
    }
}

fn chance_of_reading(history: &History, odds: &Odds, report: Report) -> f32 {
    let reads_as_mafia = |seat: Seat| {
        let if_town = if history.claim(seat).map(Role::reads) == Some(Side::Mafia) {
            1.0
        } else {
            TOWN_READ_SO
        };
        odds[seat] * MAFIA_READ_SO + (1.0 - odds[seat]) * if_town
    };
    let chance = |reading: Seats| {
        let each = report.about().iter().map(|seat| {
            if reading.contains(seat) { reads_as_mafia(seat) } else { 1.0 - reads_as_mafia(seat) }
        });
        each.product::<f32>()
    };
    subsets(report.about())
        .into_iter()
        .filter(|&reading| report.read_with(reading) == report)
        .map(chance)
        .sum()
}
