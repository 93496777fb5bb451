//! Dealing and reopening matches: all that a [`Venue`] needs the rules for.

use game_core::{Game, Match};
use leptos::prelude::*;
use shell_model::{Bookmark, Daily, Go, NewMatch, Save, SaveSlot, Unfinished};

use crate::page::{PageSave, Setup, credit};
use crate::session::Keeper;
use crate::storage::{self, Keep};
use crate::today::today;
use crate::ui::Notice;
use crate::venue::{Errand, Ticket};
use crate::{Page, Session, Venue, browser, persistence, settings};

/// Does all that [`shell_model::is_behind`] finds.
pub(crate) fn catch_up<P: Page>() {
    if storage::with(|store| shell_model::is_behind(store, P::Game::MODE)) {
        storage::with(|store| {
            shell_model::tidy_saves::<P::Game, P::Looks, P::Notes>(store, P::how_far);
            shell_model::credit_old_matches(store, credit::<P>);
        });
        storage::notify();
    }
}

pub(crate) async fn run<P: Page>(venue: Venue<P>, errand: Errand<Setup<P>>, ticket: Ticket) {
    catch_up::<P>();
    let mode = P::Game::MODE;
    let resume = || {
        let today = untrack(today);
        let unfinished = storage::with(|store| Unfinished::to_resume(store, mode, today));
        unfinished.is_some_and(|it| reopen(venue, Keep::Browser, &it.slot))
    };
    let is_seated = match errand {
        Errand::Return(slot) => {
            reopen(venue, Keep::Tab, mode) || reopen(venue, Keep::Browser, &slot) || resume()
        }
        Errand::Resume => resume(),
        Errand::Reopen(slot) => reopen(venue, Keep::Browser, &slot),
        Errand::Begin(table) => return begin(venue, table, ticket).await,
    };
    if !is_seated {
        venue.to_setup();
    }
}

async fn begin<P: Page>(venue: Venue<P>, table: NewMatch<Setup<P>>, ticket: Ticket) {
    let NewMatch { setup, opponents, seed, daily, guided } = table;
    let slot = Unfinished::slot(P::Game::MODE, daily);
    if daily.is_some() && reopen(venue, Keep::Browser, &slot) {
        return;
    }
    let begun = untrack(today);
    let setup = P::prepare(setup, seed).await;
    if !venue.still_wants(ticket) {
        return;
    }
    let chosen_looks = || venue.choices.get_untracked().looks;
    let id = format!("{:013x}", browser::random_seed().0 >> 12);
    let looks = untrack(|| venue.session()).map_or_else(chosen_looks, Session::looks);
    let save = Save {
        daily: daily.map(|day| Daily { day, begun }),
        guided,
        // Leaving a table clears this, so it reaches only a link's match and its "Play again".
        pace: untrack(settings::link_pace),
        ..Save::new(id, Match::deal(setup, opponents, seed, &mut |_, _| {}), looks)
    };
    if guided {
        return seat(venue, Keep::Tab, &slot, save);
    }
    let now = browser::unix_ms();
    storage::with(|store| {
        shell_model::make_way::<_, P::Looks, P::Notes>(store, daily, P::play_on, credit::<P>, now);
    });
    seat(venue, Keep::Browser, &slot, save);
    persistence::secure();
}

fn reopen<P: Page>(venue: Venue<P>, keep: Keep, slot: &str) -> bool {
    let save = keep.with(|store| SaveSlot::open(store, slot));
    save.map(|save| seat(venue, keep, slot, save)).is_some()
}

fn seat<P: Page>(venue: Venue<P>, keep: Keep, slot: &str, mut save: PageSave<P>) {
    if !save.guided
        && let Some(offer) = venue.take_offer()
        && offer.table == P::address(save.played.record())
    {
        save.challenge = Some(offer.link);
    }
    Keep::Tab.with(|tab| Bookmark::set(tab, slot));
    venue.seat(save.guided, || {
        settings::set_link_pace(save.pace);
        let session = Session::open(Keeper::claim(keep, slot), save);
        if keep == Keep::Browser && untrack(|| session.go()) == Go::Practice {
            Notice::brief("This go is practice: it won’t be counted.").show();
        }
        session
    });
}
