//! The Settings dialog.

use club::capitalised;
use game_core::Options;
use leptos::prelude::*;
use shell_model::{Motion, Music, Pace, Settings};

use super::{Radio, Sheet};
use crate::{audio, preferences, settings};

#[component]
pub fn SettingsPanel(on_close: Callback<()>) -> impl IntoView {
    view! {
        <Sheet title="Settings" class="sheet--narrow" on_close>
            <div class="settings">
                <Sound />
                <Choice name="music" values=Music::ALL.map(Music::id).into() chosen=|| settings::current().music.id()>
                    "Where the band plays. Extras are the story, The Long Night, After Hours and Cases."
                </Choice>
                <Choice name="pace" values=Pace::ALL.map(Pace::id).into() chosen=|| settings::pace().id()>
                    "How quickly rivals and events play out. It never changes a match."
                </Choice>
                <Choice name="motion" values=Motion::ALL.map(Motion::id).into() chosen=|| settings::current().motion.id()>
                    "Reduced motion keeps only fades. System follows your device."
                </Choice>
                <Choice name="tips" values=vec!["on", "off"] chosen=tips>
                    "A line of help the first time that anything new appears."
                </Choice>
            </div>
        </Sheet>
    }
}

fn tips() -> &'static str {
    if preferences::with(|it| it.tips_off) { "off" } else { "on" }
}

fn set(name: &str, value: &str) {
    match name {
        "tips" => return preferences::update(&mut |it| it.tips_off = value == "off"),
        "pace" => settings::set_link_pace(None),
        _ => {}
    }
    settings::update(|settings| settings.set(name, value).expect("the panel offers valid values"));
}

#[component]
fn Sound() -> impl IntoView {
    let set_muted = |event| set("sound", if event_target_checked(&event) { "off" } else { "on" });
    view! {
        <fieldset>
            <legend class="eyebrow">"Sound"</legend>
            <div class="settings__sound">
                {slider("volume", "Volume", || settings::current().volume)}
                <label class="button segment">
                    <input type="checkbox" prop:checked=|| settings::current().muted on:change=set_muted />
                    "Mute"
                </label>
                {slider("music-volume", "Band", || settings::current().music_volume)}
            </div>
        </fieldset>
    }
}

fn slider(name: &'static str, label: &'static str, value: fn() -> u8) -> impl IntoView {
    let on_input = move |event| {
        set(name, &event_target_value(&event));
        audio::play(audio::effects::CLICK);
    };
    view! {
        <label class="settings__slider">
            {label}
            <input type="range" max=Settings::FULL_VOLUME step="5" prop:value=value on:input=on_input />
        </label>
    }
}

#[component]
fn Choice(
    name: &'static str,
    values: Vec<&'static str>,
    chosen: fn() -> &'static str,
    /// What the setting does.
    children: Children,
) -> impl IntoView {
    let segment = |value: &'static str| {
        let checked = Signal::derive(move || chosen() == value);
        view! {
            <Radio group=name class="button segment" checked on_choose=move || set(name, value)>{capitalised(value)}</Radio>
        }
    };
    view! {
        <fieldset>
            <legend class="eyebrow">{capitalised(name)}</legend>
            <div class="segments">{values.into_iter().map(segment).collect_view()}</div>
            <p>{children()}</p>
        </fieldset>
    }
}
