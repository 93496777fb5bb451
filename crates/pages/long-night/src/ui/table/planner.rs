//! The table as its screen reads it, and what each press and command does to the plan.

use card_table::keys::Command;
use card_table::sound;
use card_table::ui::{focus_slot, on_command};
use game_core::Seat;
use leptos::prelude::*;
use long_night::{HAND_SIZE, HandCard, Line, Preview, RivalView, Slots, Table};
use shell::audio;

use crate::model::{Plan, Prompt, Selection};
use crate::ui::run::{Peek, Run};
use crate::ui::sheets::latest_lines;

const LOG_LINES: usize = 5;

#[derive(Clone, Copy)]
pub(super) struct Planner {
    pub run: Run,
    pub table: Memo<Table>,
    pub hand: Memo<[Option<HandCard>; HAND_SIZE]>,
    pub rivals: Memo<Vec<RivalView>>,
    /// The last few lines, latest first.
    pub log: Memo<Vec<(usize, Line)>>,
    pub plan: RwSignal<Plan>,
    pub prompt: Memo<Prompt>,
}

impl Planner {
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
        let planner = Self {
            run,
            table,
            plan,
            log: Memo::new(move |_| latest_lines(run, LOG_LINES)),
            hand: Memo::new(move |_| table.read().hand()),
            rivals: Memo::new(move |_| table.read().rivals()),
            prompt: Memo::new(move |_| Prompt::of(&table.read(), plan.get(), run.met)),
        };
        on_command(move || plan.get().row(), move |command| planner.obey(command));
        planner
    }

    /// Reads what the planned move would do. Reactive.
    pub(super) fn previewed<T>(self, read: impl FnOnce(&Preview) -> T) -> Option<T> {
        self.prompt.read().preview.as_ref().map(read)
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

    fn obey(self, command: Command) -> bool {
        match command {
            Command::Select(slot) => self.touch(slot),
            Command::Aim(seat) => self.aim(seat),
            Command::Confirm => self.confirm(),
            Command::Clear => self.change(|plan| plan.selection = Selection::Nothing),
            Command::Pass if self.run.met.passing => self.toggle_pass(),
            Command::Pass | Command::Hint | Command::Deck | Command::Menu | Command::Hurry => {
                return false;
            }
        }
        true
    }
}
