//! The player's turn: what is selected, and what each press and key does.

use game_core::Seat;
use last_hand_page::kit::sound;
use leptos::prelude::*;
use long_night::numbers::MAX_RIVALS;
use long_night::{HAND_SIZE, HandCard, Line, RivalView, Slots, Span, Table};
use shell::{audio, input};

use crate::model::{Plan, Prompt, Selection};
use crate::ui::run::{Run, is_on_button};
use crate::ui::sheets::{Peek, latest_lines};
use crate::ui::stage::Pose;

const LOG_LINES: usize = 5;

#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub run: Run,
    pub table: Memo<Table>,
    pub hand: Memo<[Option<HandCard>; HAND_SIZE]>,
    pub rivals: Memo<Vec<RivalView>>,
    /// The last few lines, latest first.
    pub log: Memo<Vec<Line>>,
    pub plan: RwSignal<Plan>,
    pub prompt: Memo<Prompt>,
}

impl Turn {
    pub(super) fn new(run: Run) -> Self {
        // The view may lose its table a moment before this screen is taken down.
        let table = Memo::new(move |last: Option<&Table>| {
            let table = run.view(|view| view.table.clone()).or_else(|| last.cloned());
            table.expect("this screen opens on a table")
        });
        let plan = RwSignal::<Plan>::default();
        run.on_hint(move |action| {
            plan.write().adopt(action);
            focus_slot(plan.get_untracked().slot().unwrap_or(0));
        });
        Self {
            run,
            table,
            plan,
            log: Memo::new(move |_| latest_lines(run, LOG_LINES)),
            hand: Memo::new(move |_| table.read().hand()),
            rivals: Memo::new(move |_| table.read().rivals()),
            prompt: Memo::new(move |_| Prompt::of(&table.read(), plan.get())),
        }
    }

    /// What the planned move would leave `seat` with. Reactive.
    pub(super) fn hp_after(self, seat: Seat) -> Option<Span> {
        Some(self.prompt.read().preview.as_ref()?.hp(seat))
    }

    /// Reactive.
    pub(super) fn pose(self, seat: Seat) -> Pose {
        let resting = if self.table.read().is_living(seat) { Pose::Idle } else { Pose::Out };
        self.run.moments.pose(seat).unwrap_or(resting)
    }

    fn change(self, change: impl FnOnce(&mut Plan)) {
        if self.run.is_ready.get_untracked() {
            self.run.hint.set(None);
            self.plan.update(change);
        }
    }

    pub(super) fn press_card(self, slot: usize) {
        if self.plan.get_untracked().slot() == Some(slot) {
            self.confirm();
        } else {
            self.touch(slot);
        }
    }

    fn touch(self, slot: usize) {
        if self.hand.read_untracked()[slot].is_some() {
            self.change(|plan| {
                audio::play(sound::SELECT);
                plan.touch(slot);
            });
        }
        focus_slot(slot);
    }

    /// Aims the selected card at them if it could be, and otherwise shows their cards and habit.
    pub(super) fn press_rival(self, seat: Seat) {
        let aimed = self.prompt.read_untracked().target;
        if aimed.is_some_and(|aimed| aimed != seat) && self.table.read_untracked().is_living(seat) {
            self.aim(seat);
        } else {
            self.run.open(Peek::Rival(seat));
        }
    }

    fn aim(self, seat: Seat) {
        audio::play(sound::AIM);
        self.change(|plan| plan.aim = Some(seat));
    }

    /// Begins a PASS, or calls it off.
    pub(super) fn toggle_pass(self) {
        self.change(|plan| {
            let begun = Selection::Exchange(Slots::NONE);
            plan.selection = if plan.is_passing() { Selection::Nothing } else { begun };
        });
    }

    pub(super) fn confirm(self) {
        let action = self.prompt.read_untracked().action;
        if action.is_some_and(|action| self.run.play(action)) {
            self.plan.write().selection = Selection::Nothing;
        }
    }

    pub(super) fn on_key(self, key: &str) -> bool {
        const LAST_SEAT: usize = HAND_SIZE + MAX_RIVALS;
        let plan = self.plan.get();
        match (key, key.parse::<usize>()) {
            (_, Ok(digit @ 1..=HAND_SIZE)) => self.touch(digit - 1),
            (_, Ok(digit @ 1..=LAST_SEAT)) => self.aim(Seat::new(digit - HAND_SIZE)),
            ("ArrowLeft" | "ArrowRight", _) if !plan.is_passing() => {
                self.touch(plan.neighbour(key == "ArrowRight"));
            }
            ("Escape", _) => self.change(|plan| plan.selection = Selection::Nothing),
            ("p" | "P", _) if plan.is_passing() => self.confirm(),
            ("p" | "P", _) => self.toggle_pass(),
            ("Enter", _)
                if !is_on_button() || is_on_hand() && plan.selection != Selection::Nothing =>
            {
                self.confirm();
            }
            _ => return false,
        }
        true
    }
}

pub(super) fn focus_slot(slot: usize) {
    input::focus(&format!(".ln-slot:nth-child({})", slot + 1));
}

fn is_on_hand() -> bool {
    document().active_element().is_some_and(|element| element.matches(".ln-slot") == Ok(true))
}
