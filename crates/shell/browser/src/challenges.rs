//! Challenges: all that takes a mode's rules, which is turned into plain data for their sheets.

use std::sync::Arc;

use game_core::{Game, Level, Match, Record};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use shell_model::{
    Address, BadChallenge, Challenge, KeptRecord, NewMatch, SaveSlot, Showing, Unfinished,
    called_within, settle, verdict,
};

use crate::page::{PageSave, Setup};
use crate::today::today;
use crate::ui::challenge::{Comparison, Invitation, Sending, Side, Start, Terms};
use crate::ui::{Overlay, review_dialog};
use crate::venue::{Errand, Offer, Ticket};
use crate::{Page, Session, Venue, browser, storage};

/// The player's own finished go at a table.
pub(crate) struct Finished<P: Page> {
    id: String,
    played: Match<P::Game>,
    hints: u16,
    looks: P::Looks,
}

/// A friend's go, which the rules have allowed.
pub(crate) struct Rival<P: Page> {
    challenge: Challenge,
    played: Match<P::Game>,
    showing: Showing,
}

impl<P: Page> Rival<P> {
    /// The one that a sitting answers.
    pub(crate) fn of(save: &PageSave<P>) -> Option<Self> {
        Self::read(save.challenge.as_ref()?, Some(save.played.record())).ok()
    }

    fn read(link: &str, dealt: Option<&Record<P::Game>>) -> Result<Self, BadChallenge> {
        let challenge = Challenge::read(link)?;
        let (contest, dealt) = P::CONTEST.zip(dealt).ok_or(BadChallenge::NoTable)?;
        let played = challenge.replay(dealt)?;
        let showing = (contest.showing)(&played).with_hints(challenge.hints);
        Ok(Self { challenge, played, showing })
    }
}

impl<P: Page> Finished<P> {
    pub(crate) fn of(save: &PageSave<P>) -> Self {
        let (id, played, looks) = (save.id.clone(), save.played.clone(), save.looks.clone());
        Self { id, played, hints: save.hints(), looks }
    }

    /// The first at the table of `dealt`, among those whose records are kept.
    fn first_at(dealt: &Record<P::Game>) -> Option<Self> {
        let kept = storage::with(|store| KeptRecord::dealt_from(store, P::Game::MODE, dealt.seed));
        kept.into_iter().find_map(|KeptRecord { id, document, looks, hints }| {
            let record =
                Record::read(&document).ok().filter(|it| P::address(it) == P::address(dealt))?;
            let played = Match::replay(&record, &mut |_, _| {}).ok().filter(Match::is_over)?;
            Some(Self { id, played, hints, looks: looks.read() })
        })
    }

    fn showing(&self) -> Option<Showing> {
        Some((P::CONTEST?.showing)(&self.played).with_hints(self.hints))
    }

    /// The sheet that sends it: whole, or if not `is_contested` as a plain link.
    pub(crate) fn sending(&self, is_contested: bool) -> Overlay {
        let (record, table) = (self.played.record(), P::address(self.played.record()));
        let result = self.showing().filter(|_| is_contested).map(|showing| {
            (Challenge::of(record, table.clone(), self.id.clone(), self.hints), showing)
        });
        Sending { title: P::Game::TITLE, noun: P::NOUN, table, result }.overlay()
    }

    /// Who did better, in words, and the sheet that sets the two side by side.
    pub(crate) fn against(
        self,
        rival: Rival<P>,
        again: Option<Start>,
    ) -> Option<(String, Overlay)> {
        let (contest, showing) = (P::CONTEST?, self.showing()?);
        let verdict = verdict(showing.against(&rival.showing), &rival.challenge.name);
        let sheet = Overlay::new(move |on_close| {
            let name = rival.challenge.name.clone();
            let sides = [
                self.side(P::Game::TITLE.to_owned(), &self.played, &showing),
                self.side(
                    format!("in {}’s seat", called_within(&name)),
                    &rival.played,
                    &rival.showing,
                ),
            ];
            let parting = contest.parting(self.played.record(), rival.played.record());
            let (ranking, answer, again) = (contest.ranking, self.sending(true), again.clone());
            Comparison { noun: P::NOUN, ranking, name, sides, parting, answer, again }
                .sheet(on_close)
        });
        Some((verdict, sheet))
    }

    fn side(&self, subject: String, played: &Match<P::Game>, showing: &Showing) -> Side {
        let (played, looks) = (played.clone(), self.looks.clone());
        let review =
            move |on_close| review_dialog::<P>(&subject, played.clone(), looks.clone(), on_close);
        Side { showing: showing.clone(), review: Overlay::new(review) }
    }
}

/// The name on the challenge that a sitting answers, and how its sender did.
pub fn challenger<P: Page>(session: Session<P>) -> Option<(String, Showing)> {
    session.with_save(Rival::<P>::of).map(|rival| (rival.challenge.name, rival.showing))
}

/// Says over the setup screen what a link holds. Nothing is dealt until the player asks.
pub(crate) async fn open<P: Page>(venue: Venue<P>, link: String, ticket: Ticket) {
    let mut table = P::table_at(&Address::parse(&link));
    if let Some(table) = &mut table {
        table.setup = P::prepare(table.setup.clone(), table.seed).await;
    }
    if venue.still_wants(ticket) && venue.is_waiting.get_untracked() {
        venue.is_waiting.set(false);
    }
    // A setup screen may be a dialog itself, and has to be made first to lie below.
    TimeoutFuture::new(0).await;
    if venue.still_wants(ticket) {
        venue.show(welcome(venue, link, table.map(as_daily::<P>)));
    }
}

/// A challenge at today's daily is the player's go at that.
fn as_daily<P: Page>(table: NewMatch<Setup<P>>) -> NewMatch<Setup<P>> {
    let today = untrack(today);
    let (setup, seed) = P::daily(today);
    let is_daily =
        table.seed == seed && table.setup == setup && table.opponents == Level::default();
    NewMatch { daily: table.daily.or(is_daily.then_some(today)), ..table }
}

fn welcome<P: Page>(venue: Venue<P>, link: String, table: Option<NewMatch<Setup<P>>>) -> Overlay {
    let dealt = table.as_ref().map(NewMatch::record::<P::Game>);
    let rival = Rival::<P>::read(&link, dealt.as_ref());
    let slot = dealt.as_ref().and_then(slot_with::<P>);
    let is_under_way = slot.is_some();
    let start = table.map(|table| {
        Arc::new(move || match &slot {
            Some(slot) => venue.run(Errand::Reopen(slot.clone())),
            None => venue.request_table(table.clone()),
        }) as Start
    });
    let terms = rival.as_ref().map_err(Clone::clone).map(|rival| Terms {
        name: rival.challenge.name.clone(),
        showing: rival.showing.clone(),
        ranking: P::CONTEST.map_or("", |contest| contest.ranking),
        is_own: storage::with(|store| store.ledger().has_ended(&rival.challenge.sitting)),
    });
    let is_a_friends = terms.as_ref().is_ok_and(|terms| !terms.is_own);
    if let (Ok(rival), Some(dealt)) = (rival, dealt) {
        venue.offer(Offer { table: P::address(&dealt), link });
        if is_a_friends && let Some(sheet) = with_earlier_go(&dealt, rival, start.clone()) {
            return sheet;
        }
    }
    Invitation { title: P::Game::TITLE, noun: P::NOUN, terms, start, is_under_way }.overlay()
}

/// Settles a challenge at a table that the player has finished, as they have when it is an answer.
fn with_earlier_go<P: Page>(
    dealt: &Record<P::Game>,
    rival: Rival<P>,
    again: Option<Start>,
) -> Option<Overlay> {
    let ours = Finished::<P>::first_at(dealt)?;
    let lead = ours.showing()?.against(&rival.showing);
    storage::with(|store| settle(store, P::Game::MODE, &rival.challenge, lead, browser::unix_ms()));
    Some(ours.against(rival, again)?.1)
}

/// The slot of an unfinished sitting at the table of `dealt`.
fn slot_with<P: Page>(dealt: &Record<P::Game>) -> Option<String> {
    storage::with(|store| {
        let alike = Unfinished::all(store, P::Game::MODE)
            .into_iter()
            .filter(|it| it.seed == Some(dealt.seed));
        alike.map(|it| it.slot).find(|slot| {
            let save: Option<PageSave<P>> = SaveSlot::open(store, slot);
            save.is_some_and(|save| P::address(save.played.record()) == P::address(dealt))
        })
    })
}
