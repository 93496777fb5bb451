//! The report that one of the Mafia files.

use game_core::{BySeat, Chance, Level, Seat, Seats};

use super::expert::{self, World};
use super::odds::{draw, draw_several};
use crate::logic::Testimony;
use crate::rules::Truth;
use crate::talk::bearing;
use crate::{Day, Form, Power, Report, Request, Side, Slip, View};

/// How many reports an Expert compares, and against how many guesses at those still to come.
const DRAFTS: usize = 14;
const GUESSES: usize = 2;
/// An Expert picks freely among reports whose danger is within this of the least.
const NEAR_ENOUGH: f32 = 0.06;
/// How often it thinks of feigning a block, and how often it sees nobody stir though a sighting
/// would be safer. Doing either always, or never, would be a tell.
const EXPERT_WEIGHS_A_BLOCK: f32 = 0.5;
const EXPERT_SEES_NOTHING: f32 = 0.25;
/// How often a Casual seat tells of the visit that it really made, and gives a true result.
const CASUAL_OWNS_ITS_VISIT: f32 = 0.6;
const CASUAL_TELLS_THE_TRUTH: f32 = 0.55;
/// How often it makes do with having seen nobody stir. True watchers pick livelier seats.
const CASUAL_SEES_NOTHING: f32 = 0.5;
/// How often a Casual seat says that it was blocked, if nobody has yet.
const CASUAL_FEIGNS_A_BLOCK: f32 = 0.12;
/// How often a false Vigilante tells of a miss, on an early night and on the last. A true one seldom
/// shoots before the last.
const FEIGNS_A_SHOT: [f32; 2] = [0.25, 0.6];

struct Liar<'a> {
    view: &'a View,
    today: &'a Day,
    form: Form,
}

pub(super) fn choose(view: &View, level: Level, chance: &mut Chance) -> Report {
    let owed = view.history.today().zip(Form::owed(&view.history, view.seat));
    let (today, form) = owed.expect("a seat to report owes a report");
    let liar = Liar { view, today, form };
    let chosen = liar.promised(chance).or_else(|| match level {
        _ if form.power == Power::Shoot && !liar.feigns_a_shot(chance) => Some(Report::Waited),
        Level::Expert => liar.safest(chance),
        Level::Casual | Level::Random => liar.offhand(chance),
    });
    // Every story may be a slip, as for a false Vigilante on the night of a real shot.
    chosen.unwrap_or_else(|| form.reports()[0])
}

impl Liar<'_> {
    /// The most telling report that keeps a promise to the player, if its role allows one.
    fn promised(&self, chance: &mut Chance) -> Option<Report> {
        let view = self.view;
        let aims = view.pact().promises(view.seat).filter_map(|promise| match promise {
            Request::Frame(seat) => Some((seat, Side::Mafia)),
            Request::CutLoose => Some((Seat::PLAYER, Side::Mafia)),
            Request::BackMe => Some((Seat::PLAYER, Side::Town)),
            Request::Target(_) | Request::Claim(_) => None,
        });
        let aims = aims.filter(|&(seat, _)| view.history.present.contains(seat));
        // A frame is the more exact request, so it comes first.
        let (seat, side) = aims.min_by_key(|&(seat, _)| seat == Seat::PLAYER)?;
        let mut reports = self.form.reports();
        chance.shuffle(&mut reports);
        let telling = reports.into_iter().filter_map(|report| {
            let (on, firmness) = bearing(self.today, report, seat)?;
            let drags_in = (report.named() & view.partners()).without(seat).len() as f32;
            (on == side && self.could_be_true(report)).then_some((report, firmness - drags_in))
        });
        telling.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(report, _)| report)
    }

    fn feigns_a_shot(&self, chance: &mut Chance) -> bool {
        chance.happens(FEIGNS_A_SHOT[usize::from(self.view.history.is_last_day())])
    }

    fn offhand(&self, chance: &mut Chance) -> Option<Report> {
        let may_feign = self.form.accepts(Report::Blocked)
            && self.could_be_true(Report::Blocked)
            && !self.today.reports.contains(&Some(Report::Blocked));
        if may_feign && chance.happens(CASUAL_FEIGNS_A_BLOCK) {
            return Some(Report::Blocked);
        }
        let (facts, _) = self.guess(chance);
        let draft = |_| {
            let own = self.own_visit().filter(|_| chance.happens(CASUAL_OWNS_ITS_VISIT));
            let about = own.unwrap_or_else(|| self.any_subjects(chance));
            match self.form.power {
                Power::Watch | Power::Follow => {
                    let told = self.hushed(facts.finding(self.form, about)?);
                    (!sees_nothing(&told) || chance.happens(CASUAL_SEES_NOTHING)).then_some(told)
                }
                _ if chance.happens(CASUAL_TELLS_THE_TRUTH) => facts.finding(self.form, about),
                // As the days go by, a true Coroner mostly finds Mafia.
                Power::Examine if chance.happens(0.5) => {
                    about.first().map(|seat| Report::Examined { seat, side: Side::Mafia })
                }
                _ => chance.pick(&self.form.results(about)).copied(),
            }
        };
        (0..DRAFTS).filter_map(draft).find(|&report| self.could_be_true(report))
    }

    /// The draft that leaves the team least suspected, once the rest have reported.
    fn safest(&self, chance: &mut Chance) -> Option<Report> {
        let history = &self.view.history;
        let guesses: Vec<_> = (0..GUESSES).map(|_| self.guess(chance)).collect();
        let drafts = self.drafts(&guesses[0].0, chance);
        let testimonies = Testimony::all(history);
        let earlier = expert::worlds(history, &testimonies[..testimonies.len() - 1]);
        let mut dangers = vec![0.0; drafts.len()];
        let is_last = self.today.pending().len() == 1;
        let guesses = &guesses[..if is_last { 1 } else { GUESSES }];
        for (_, testimony) in guesses {
            let open: Vec<_> =
                earlier.iter().filter(|(team, _)| testimony.explain(*team).is_some()).collect();
            for (danger, &draft) in dangers.iter_mut().zip(&drafts) {
                let testimony = testimony.with(self.view.seat, Some(draft));
                let weigh = |&&(team, weight): &&World| {
                    Some((team, weight * expert::likelihood(history, &testimony, team)?))
                };
                *danger +=
                    self.danger(open.iter().filter_map(weigh).collect()) / guesses.len() as f32;
            }
        }
        let least = dangers.iter().copied().fold(f32::MAX, f32::min);
        chance.weighted(
            drafts
                .into_iter()
                .zip(dangers)
                .map(|(draft, danger)| (draft, least + NEAR_ENOUGH - danger)),
        )
    }

    /// How badly `worlds` expose the team: its least and its mean suspicion, and the chance of its
    /// being named exactly.
    fn danger(&self, mut worlds: Vec<World>) -> f32 {
        let (history, mafia) = (&self.view.history, self.view.hand.team.seats());
        // An innocent seat that is blamed knows better, and says so.
        for (team, weight) in &mut worlds {
            *weight /= (1 << (team.seats() - mafia).len()) as f32;
        }
        let total: f32 = worlds.iter().map(|(_, weight)| weight).sum();
        if total <= 0.0 {
            return 3.0;
        }
        let odds = expert::marginals(history.seats.len(), &worlds);
        let exact: f32 =
            worlds.iter().filter(|(team, _)| team.seats() == mafia).map(|(_, weight)| weight).sum();
        let at_large = mafia & history.present;
        let least = at_large.iter().map(|seat| odds[seat]).fold(1.0, f32::min);
        let mean = at_large.iter().map(|seat| odds[seat]).sum::<f32>() / at_large.len() as f32;
        least + mean + exact / total
    }

    fn drafts(&self, facts: &Truth, chance: &mut Chance) -> Vec<Report> {
        let mut drafts = self.form.excuses();
        drafts.retain(|&excuse| excuse != Report::Blocked || chance.happens(EXPERT_WEIGHS_A_BLOCK));
        for attempt in 0..DRAFTS {
            let own = self.own_visit().filter(|_| attempt == 0);
            let about = own.unwrap_or_else(|| self.any_subjects(chance));
            let mut results = self.form.results(about);
            if let (Power::Watch | Power::Follow, Some(truth)) =
                (self.form.power, facts.finding(self.form, about))
            {
                results.retain(|&report| report.named().len() <= truth.named().len() + 1);
                let invented = chance.pick(&results).copied();
                results =
                    [truth].into_iter().chain(invented).map(|told| self.hushed(told)).collect();
            }
            for report in results {
                if !drafts.contains(&report) {
                    drafts.push(report);
                }
            }
        }
        drafts.retain(|&report| self.could_be_true(report));
        if drafts.iter().any(sees_nothing) && chance.happens(EXPERT_SEES_NOTHING) {
            drafts.retain(sees_nothing);
        }
        drafts.truncate(DRAFTS);
        drafts
    }

    /// What happened last night and what Town will report of it, with a guess at each choice that
    /// is not yet known.
    fn guess(&self, chance: &mut Chance) -> (Truth, Testimony) {
        let (view, history, team) = (self.view, &self.view.history, self.view.hand.team);
        let claims = history.claims.expect("claims come before reports");
        let roles = claims.map(|seat, &claim| team.role_of(seat).unwrap_or(claim));
        let mut visits =
            view.deeds.map_or(BySeat::filled(claims.len(), None), |deeds| deeds.visits);
        let attacker = view.deeds.and_then(|deeds| deeds.attacker);
        let target_of = |power| {
            team.user_of(power).filter(|&seat| Some(seat) != attacker).and_then(|seat| visits[seat])
        };
        let (forged, blocked) = (target_of(Power::Forge), target_of(Power::Block));

        let mut plans = Vec::new();
        for seat in self.today.owing - team.seats() {
            let Some(form) =
                Form::owed(history, seat).filter(|_| self.today.reports[seat].is_none())
            else {
                visits[seat] = self.today.reports[seat].and_then(Report::visit);
                continue;
            };
            let about = match form.power {
                // What these did is tied to the dawn's news, so they stay unknown.
                Power::Guard | Power::Shoot => continue,
                Power::Witness => {
                    let culprit = draw(team.seats(), chance, |_| 1.0);
                    draw_several(form.subjects.without(culprit), 2, chance, |_| 1.0).with(culprit)
                }
                Power::Vouch => draw_several(form.subjects - team.seats(), 1, chance, |_| 1.0),
                _ if blocked == Some(seat) => Seats::NONE,
                _ => draw_several(form.subjects, form.count, chance, |_| 1.0),
            };
            visits[seat] = about.first().filter(|_| form.power.visits());
            plans.push((form, about));
        }
        let guarded = (history.claimants(|role| role.power() == Power::Guard) - team.seats())
            .first()
            .and_then(|seat| visits[seat]);
        let facts = Truth::new(&roles, forged.filter(|&seat| Some(seat) != guarded), visits);
        let testimony = plans.into_iter().fold(
            Testimony::new(history, self.today),
            |testimony, (form, about)| {
                testimony
                    .with(form.teller, Some(facts.finding(form, about).unwrap_or(Report::Blocked)))
            },
        );
        (facts, testimony)
    }

    /// `report` with each partner's visit as that partner tells it, or is likely to.
    fn hushed(&self, report: Report) -> Report {
        let partners = self.view.partners();
        let testimony = Testimony::new(&self.view.history, self.today);
        let told =
            |seat: Seat| testimony.account(seat).unwrap_or_else(|| self.view.deeds?.visits[seat]);
        match report {
            Report::Followed { seat, .. } if partners.contains(seat) => {
                Report::Followed { seat, to: told(seat) }
            }
            Report::Watched { seat, visitors } => {
                let claimed =
                    partners.iter().filter(|&partner| told(partner) == Some(seat)).collect();
                Report::Watched { seat, visitors: (visitors - partners) | claimed }
            }
            other => other,
        }
    }

    /// The seat that it really visited, if its claimed role visits.
    fn own_visit(&self) -> Option<Seats> {
        self.view.deeds?.visits[self.view.seat]
            .filter(|_| self.form.power.visits())
            .map(Seats::only)
    }

    fn any_subjects(&self, chance: &mut Chance) -> Seats {
        draw_several(self.form.subjects, self.form.count, chance, |_| 1.0)
    }

    fn could_be_true(&self, report: Report) -> bool {
        let history = &self.view.history;
        let found = |told| matches!(told, Report::Examined { side: Side::Mafia, .. });
        let finds = history.story(self.view.seat).filter(|&(_, told)| found(told)).count();
        let ends_the_match = found(report) && finds + 1 >= history.deck.mafia();
        !ends_the_match && Slip::find(history, self.view.seat, self.today, report).is_none()
    }
}

/// Whether it is a Lookout's or a Shadow's report of nobody stirring.
fn sees_nothing(report: &Report) -> bool {
    matches!(report, Report::Watched { .. } | Report::Followed { .. })
        && report.named() == report.about()
}
