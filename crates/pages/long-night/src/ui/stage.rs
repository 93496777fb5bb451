//! Rivals seated along the far side of a table, in equal columns.

use std::cell::RefCell;
use std::collections::HashMap;

use leptos::prelude::*;
use long_night::{Rival, Room};
use shell::ui::Picture;
use shell::{art, browser};

use super::pieces::{character, scenery};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Pose {
    #[default]
    Idle,
    Thinking,
    Throwing,
    Hurt,
    Out,
}

impl Pose {
    pub(super) fn id(self) -> &'static str {
        ["idle", "thinking", "throwing", "hurt", "out"][self as usize]
    }

    /// A throw is the idle picture, set in motion.
    pub(super) fn picture(self) -> &'static str {
        if self == Self::Throwing { Self::Idle } else { self }.id()
    }
}

pub(super) struct Sitter {
    pub rival: Rival,
    pub pose: Signal<Pose>,
    /// What is drawn over the figure, measured in its `--unit`.
    pub over: AnyView,
}

impl Sitter {
    pub(super) fn still(rival: Rival) -> Self {
        Self { rival, pose: Pose::Idle.into(), over: ().into_any() }
    }
}

/// Bodies go behind the table and arms on it, so each sitter is in two rows.
#[component]
pub(super) fn Stage(room: Room, sitters: Vec<Sitter>) -> impl IntoView {
    let count = sitters.len();
    let seat = |(place, Sitter { rival, pose, over })| {
        let layer = move |part: &str| lit(&format!("{}-{part}", character(rival)), room);
        let (posed, turned) = (move || pose.get().id(), count > 1 && place == count - 1);
        let body = view! {
            <div class="ln-figure" class=("is-turned", turned) data-pose=posed>
                <img class="ln-chair" src=lit(scenery(room).chair(), room) alt="" />
                <span class="ln-body">
                    <img src=move || layer(pose.get().picture()) alt="" />
                    <img class="ln-blink" src=layer("blink") alt="" />
                </span>
            </div>
        };
        let arms = view! {
            <div class="ln-figure" class=("is-turned", turned) data-pose=posed>
                <img class="ln-arms" src=move || layer(&format!("{}-arms", pose.get().picture())) alt="" />
                {over}
            </div>
        };
        (body, arms)
    };
    let (bodies, arms): (Vec<_>, Vec<_>) = sitters.into_iter().enumerate().map(seat).unzip();
    view! {
        <div class="ln-stage" data-count=count style=format!("--count:{count}") aria-hidden="true">
            <div class="ln-row">{bodies}</div>
            <Picture art="last-hand/table" class="ln-felt" />
            <div class="ln-row">{arms}</div>
        </div>
    }
}

/// The address of a picture with the room's own rim light.
pub(super) fn lit(name: &str, room: Room) -> String {
    const RIM_LIGHT: &str = "#7fe9ff";
    thread_local! {
        static LIT: RefCell<HashMap<(String, Room), String>> = RefCell::default();
    }
    let paint = || {
        let svg = art::svg(name).replace(RIM_LIGHT, scenery(room).lights()[0]);
        browser::blob_url(&svg, "image/svg+xml")
    };
    LIT.with_borrow_mut(|lit| lit.entry((name.to_owned(), room)).or_insert_with(paint).clone())
}
