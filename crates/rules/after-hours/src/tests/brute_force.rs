//! A second solver, written from the cards' text: it tries every team and every visit of a night.

use game_core::{BySeat, Seat, Seats};

use crate::{Attack, Day, Fact, Facts, History, Report, Role, Side};

type Visits = BySeat<Option<Seat>>;

/// Each set of seats that could be the Mafia, given `facts` and no other report.
pub(super) fn possible_mafia(history: &History, speaker: Seat, facts: Facts) -> Vec<Seats> {
    let claims = history.claims.unwrap();
    let mut castings = vec![claims];
    for role in history.deck.roles(Side::Mafia) {
        let cast = |roles: BySeat<Role>| {
            let free = roles.seats_where(|held| held.side() == Side::Town).iter();
            free.map(move |seat| roles.map(|at, &held| if at == seat { role } else { held }))
        };
        castings = castings.into_iter().flat_map(cast).collect();
    }
    let mut found = Vec::new();
    for roles in castings {
        let mafia = roles.seats_where(|role| role.side() == Side::Mafia);
        let is_granted = |fact| match fact {
            Fact::Report { teller, .. } => !mafia.contains(teller),
            Fact::Word => !mafia.contains(speaker),
            Fact::Suppose(seat, side) => roles[seat].side() == side,
        };
        let is_dealt = |&role: &Role| {
            roles.iter().filter(|&&held| held == role).count() <= history.deck.count(role)
        };
        let could_pass = |day: &Day| {
            let is_picked =
                |&(teller, _): &_| facts.contains(Fact::Report { teller, day: day.number });
            Night { day, roles, mafia, told: day.filed().filter(is_picked).collect() }.is_possible()
        };
        if !found.contains(&mafia)
            && facts.iter().all(is_granted)
            && roles.iter().all(is_dealt)
            && (history.victims() & mafia).is_empty()
            && (history.caught() - mafia).is_empty()
            && !(history.present & mafia).is_empty()
            && !(history.present - mafia).is_empty()
            && history.days.iter().all(could_pass)
        {
            found.push(mafia);
        }
    }
    found
}

struct Night<'a> {
    day: &'a Day,
    roles: BySeat<Role>,
    mafia: Seats,
    told: Vec<(Seat, Report)>,
}

impl Night<'_> {
    fn is_possible(&self) -> bool {
        let home = BySeat::filled(self.roles.len(), None);
        let awake = self.day.at_nightfall;
        // The Fixer goes first, since a block keeps its target home.
        let mut order: Vec<_> = awake.iter().filter(|_| awake.len() > 2).collect();
        order.sort_by_key(|&seat| (self.roles[seat] != Role::Fixer, !self.mafia.contains(seat)));
        self.search(&order, home)
    }

    fn holder(&self, role: Role) -> Option<Seat> {
        self.day.at_nightfall.iter().find(|&seat| self.roles[seat] == role)
    }

    fn attacker(&self) -> Option<Seat> {
        let first = Role::MAFIA.into_iter().find_map(|role| self.holder(role));
        first.filter(|_| self.day.dawn.attack != Attack::None)
    }

    /// Where the holder of `role` used its power.
    fn target(&self, role: Role, visits: &Visits) -> Option<Seat> {
        visits[self.holder(role).filter(|&seat| Some(seat) != self.attacker())?]
    }

    fn search(&self, rest: &[Seat], mut visits: Visits) -> bool {
        let Some((&seat, rest)) = rest.split_first() else { return self.agrees(&visits) };
        let (others, victim) = (self.day.at_nightfall.without(seat), self.day.dawn.victim());
        let (out, may_stay) = match self.roles[seat] {
            _ if Some(seat) == self.attacker() => (others - self.mafia, false),
            _ if [victim, self.target(Role::Fixer, &visits)].contains(&Some(seat)) => {
                (Seats::NONE, true)
            }
            Role::Forger | Role::Fixer => (others - self.mafia, false),
            Role::Godfather => (others, true),
            Role::Vigilante if self.day.number > 1 => (others, true),
            Role::Detective | Role::Doctor | Role::Lookout | Role::Shadow => (others, false),
            _ => (Seats::NONE, true),
        };
        // These change nothing by going, so any one visit that agrees with the sightings will do.
        let only_looks = [Role::Detective, Role::Lookout, Role::Shadow, Role::Godfather]
            .contains(&self.roles[seat]);
        let most = if only_looks && Some(seat) != self.attacker() { 1 } else { usize::MAX };
        let ways = out.iter().map(Some).chain(may_stay.then_some(None));
        ways.filter(|&visit| self.may_go(seat, visit)).take(most).any(|visit| {
            visits[seat] = visit;
            self.search(rest, visits)
        })
    }

    /// What was told of where `seat` went.
    fn may_go(&self, seat: Seat, visit: Option<Seat>) -> bool {
        let victim = self.day.dawn.victim().filter(|_| Some(seat) == self.attacker());
        victim.is_none_or(|victim| visit == Some(victim))
            && self.told.iter().all(|&(teller, report)| match report {
                _ if teller == seat => report.visit() == visit,
                Report::Followed { seat: followed, to } => followed != seat || to == visit,
                Report::Watched { seat: door, visitors } => {
                    visitors.contains(seat) == (visit == Some(door))
                }
                _ => true,
            })
    }

    fn agrees(&self, visits: &Visits) -> bool {
        let (guarded, blocked) =
            (self.target(Role::Doctor, visits), self.target(Role::Fixer, visits));
        let forged = self.target(Role::Forger, visits).filter(|&seat| Some(seat) != guarded);
        let reads_mafia = |seat: Seat| {
            forged == Some(seat)
                || [Role::Forger, Role::Fixer, Role::ExCon].contains(&self.roles[seat])
        };
        let attack = match self.attacker().and_then(|seat| visits[seat]) {
            None => Attack::None,
            Some(seat) if Some(seat) == guarded => Attack::Saved,
            Some(seat) => Attack::Took(seat),
        };
        let shot = self.target(Role::Vigilante, visits).filter(|&seat| reads_mafia(seat));
        let is_true = |&(teller, report): &(Seat, Report)| {
            let reading = report.about().iter().filter(|&seat| reads_mafia(seat)).count();
            match report {
                Report::Witnessed { seats } => !(seats & self.mafia).is_empty(),
                Report::Vouched { seat } => !self.mafia.contains(seat),
                Report::Waited => true,
                Report::Blocked => blocked == Some(teller),
                _ if blocked == Some(teller) => false,
                Report::Checked { reads, .. } => (reading == 1) == (reads == Side::Mafia),
                Report::Compared { same, .. } => same == (reading != 1),
                Report::Counted { mafia, .. } => reading == usize::from(mafia),
                Report::Examined { seat, side } => self.roles[seat].side() == side,
                Report::Shot { hit, .. } => hit == (reading == 1),
                Report::Guarded { .. } | Report::Watched { .. } | Report::Followed { .. } => true,
            }
        };
        (attack, shot) == (self.day.dawn.attack, self.day.dawn.shot)
            && self.told.iter().all(is_true)
    }
}
