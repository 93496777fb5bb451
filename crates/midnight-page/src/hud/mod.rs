//! The table during a match.
//!
//! `director` presents each event, `prompt` says what the player can do about it, and `controls`
//! does it. The other modules each draw one part of the screen from [`Hud`].

mod action;
mod bar;
mod controls;
mod director;
mod felt;
mod log;
mod prompt;
mod role;
mod seats;
mod voice;
mod votes;

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use leptos::html::Div;
use midnight_table::{Line, Narrator, Phase, Role, View, Vote};
use table::Seat;
use wasm_bindgen::JsCast;
use web_sys::Element;

use self::controls::Act;
use self::voice::Verb;
use super::notes::RoleCard;
use super::{MidnightPage, modals};
use crate::prelude::*;
use crate::shell::{Host, Session, input};

/// The match as the player has seen it, and what they are in the middle of.
#[derive(Clone, Copy)]
struct Hud {
    session: Session<MidnightPage>,
    /// All that has been narrated, oldest first.
    lines: Memo<Vec<Line>>,
    /// The selected seat.
    pick: RwSignal<Option<Seat>>,
    /// What the player has begun to say.
    verb: RwSignal<Option<Verb>>,
    /// While ballots are being turned over, those shown so far.
    counting: RwSignal<Option<Vote>>,
    /// Whether the table is talking, and may be cut short.
    talking: RwSignal<bool>,
    /// What to do as soon as the talk has been cut short.
    queued: RwSignal<Option<Act>>,
}

impl Hud {
    fn new(session: Session<MidnightPage>) -> Self {
        let teller = StoredValue::new((Narrator::default(), 0));
        let lines = Memo::new_owning(move |lines: Option<Vec<Line>>| {
            let (mut lines, seen) = (lines.unwrap_or_default(), session.seen.read());
            let (narrator, told) = &mut *teller.write_value();
            for event in &seen[*told..] {
                lines.extend(narrator.tell(event));
            }
            *told = seen.len();
            (lines, true)
        });
        Self {
            session,
            lines,
            pick: RwSignal::default(),
            verb: RwSignal::default(),
            counting: RwSignal::default(),
            talking: RwSignal::default(),
            queued: RwSignal::default(),
        }
    }

    fn view(self) -> View {
        self.session.view.get()
    }

    fn phase(self) -> Phase {
        self.session.view.read().phase
    }

    fn card(self) -> RoleCard {
        self.session.notes.read().card
    }

    /// Whether the page may hold anything of the player's role.
    fn knows_role(self) -> bool {
        self.phase() != Phase::Reveal || self.card() != RoleCard::Unseen
    }

    /// Whether the match is waiting for the player.
    fn is_ready(self) -> bool {
        self.session.is_held() || !self.session.legal().is_empty()
    }

    /// Whether a press would be taken now, if need be by cutting the talk short.
    fn may_go_on(self) -> bool {
        self.queued.read().is_none() && (self.is_ready() || self.talking.get())
    }

    /// The vote being counted, or else the last one.
    fn latest_vote(self) -> Option<Vote> {
        self.counting.get().or_else(|| self.session.view.read().history.votes().last().copied())
    }

    /// The vote whose chips lie on the table.
    fn open_vote(self) -> Option<Vote> {
        if self.phase() == Phase::Results { self.latest_vote() } else { self.counting.get() }
    }
}

/// Whether the night passes without a move of the player's.
fn sleeps(view: &View) -> bool {
    !view.is_alive() || view.role == Role::Townsperson
}

/// Brings the table, the main button and the newest line back into view when the phase changes.
/// It leaves alone what was never scrolled, since to scroll is to force a layout.
fn scroll_back_on(phase: Memo<Phase>) {
    let scrolled = Rc::new(RefCell::new(Vec::<Element>::new()));
    let noted = Rc::clone(&scrolled);
    let options = EventListenerOptions::run_in_capture_phase();
    let listener = EventListener::new_with_options(&window(), "scroll", options, move |event| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_ours = |element: &Element| element.matches(".mt, .mt-side, .mt-log") == Ok(true);
        let new = target.filter(|target| is_ours(target) && !noted.borrow().contains(target));
        noted.borrow_mut().extend(new);
    });
    StoredValue::new_local(listener);
    let scroll_back =
        move || scrolled.take().iter().for_each(|scroller| scroller.set_scroll_top(0));
    on_change(move || phase.track(), scroll_back);
}

pub(super) fn hud(
    host: Host<MidnightPage>,
    session: Session<MidnightPage>,
    stage: NodeRef<Div>,
) -> AnyView {
    let hud = Hud::new(session);
    let prompt = Memo::new(move |_| prompt::current(hud));
    session.present(async move |beat| director::show(hud, beat).await);
    controls::listen(hud, prompt);
    effect(|| _ = input::focus(".mt-role .primary") || controls::focus_main_button());

    let phase = Memo::new(move |_| hud.phase());
    scroll_back_on(phase);

    let notebook_open = RwSignal::new(false);
    let finished = Memo::new(move |_| session.is_finished());
    let modal = fresh(move || {
        if finished.get() {
            untrack(|| modals::ending(host, &hud.view()))
        } else if notebook_open.get() {
            untrack(|| modals::notebook(session, Callback::new(move |()| notebook_open.set(false))))
        } else {
            ().into_any()
        }
    });
    view! {
        <main class="mt-table" data-phase=move || bar::phase_id(phase.get())>
            {bar::bar(hud, prompt)}
            <div class="mt-stage" node_ref=stage>
                {felt::threads(hud)}
                {felt::centre(hud)}
                {seats::seats(hud)}
                {votes::trays(hud)}
                {felt::bubble(hud)}
            </div>
            <div class="mt-side">
                {role::panel(hud)} {action::panel(hud, prompt)} {log::panel(hud)}
            </div>
            {bar::tools(host, notebook_open)}
        </main>
        {modal}
    }
}
