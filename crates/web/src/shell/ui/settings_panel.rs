//! The Settings dialog.

use shell_model::{Motion, Pace, Settings};
use table::Options;

use super::{capitalized, sheet};
use crate::prelude::*;
use crate::shell::{audio, settings};

pub(crate) fn settings_panel(close: Callback<()>) -> AnyView {
    sheet("Settings", "sheet--narrow", close, || {
        let pace_hint = "How quickly rivals and events play out. It never changes a match.";
        let motion_hint = "Reduced motion keeps only fades. System follows your device.";
        view! {
            <div class="settings">
                {sound()}
                {choice("pace", &Pace::ALL.map(Pace::id), || settings::pace().id(), pace_hint)}
                {choice("motion", &Motion::ALL.map(Motion::id), || settings::current().motion.id(), motion_hint)}
            </div>
        }
    })
}

fn set(name: &str, value: &str) {
    if name == "pace" {
        settings::set_link_pace(None);
    }
    settings::update(|settings| settings.set(name, value).expect("the panel offers valid values"));
}

fn sound() -> AnyView {
    let set_volume = |event| {
        set("volume", &event_target_value(&event));
        audio::play(audio::CLICK);
    };
    view! {
        <fieldset>
            <legend>"Sound"</legend>
            <div class="settings__sound">
                <input
                    type="range"
                    aria-label="Volume"
                    max=Settings::FULL_VOLUME.to_string()
                    step="5"
                    prop:value=|| settings::current().volume.to_string()
                    on:input=set_volume
                />
                <label class="segment">
                    <input
                        type="checkbox"
                        prop:checked=|| settings::current().muted
                        on:change=|event| set("sound", if event_target_checked(&event) { "off" } else { "on" })
                    />
                    "Mute"
                </label>
            </div>
        </fieldset>
    }
}

fn choice(
    name: &'static str,
    values: &[&'static str],
    chosen: fn() -> &'static str,
    hint: &'static str,
) -> AnyView {
    let segment = |&value: &&'static str| {
        view! {
            <label class="segment">
                <input type="radio" name=name prop:checked=move || chosen() == value on:change=move |_| set(name, value) />
                {capitalized(value)}
            </label>
        }
    };
    view! {
        <fieldset>
            <legend>{capitalized(name)}</legend>
            <div class="segments">{values.iter().map(segment).collect_view()}</div>
            <p>{hint}</p>
        </fieldset>
    }
}
