use game_core::Options;
use last_hand::Setup;
use shell_model::{Choices, Music, Preferences, Settings, StoredOptions, Tip};

use crate::browser::MODE;

#[test]
fn each_tip_is_given_once_and_none_when_they_are_off() {
    let tips = [Tip::new("trap", "Mind the trap."), Tip::new("tell", "Watch the tell.")];
    let mut preferences = Preferences::default();
    assert_eq!(preferences.next_tip(&tips), Some(&tips[0]));
    preferences.mark_tip_given("trap");
    assert_eq!(preferences.next_tip(&tips), Some(&tips[1]));
    preferences.tips_off = true;
    assert_eq!(preferences.next_tip(&tips), None);
}

#[test]
fn a_change_to_a_links_table_leaves_the_players_other_choices_alone() {
    let options = |list: &[(&'static str, &str)]| {
        StoredOptions::listing(list.iter().map(|&(name, value)| (name, value.to_owned())).collect())
    };
    let remembered = |preferences: &Preferences| {
        let choices: Choices<Setup, ()> = preferences.choices(MODE);
        choices.list().into_iter().map(|(_, value)| value).collect::<Vec<_>>()
    };
    let mut preferences = Preferences::default();
    let own = options(&[("players", "3"), ("rules", "cutthroat")]);
    preferences.remember_change(MODE, &options(&[]), &own);
    let [link, changed] = ["casual", "expert"].map(|ai| options(&[("players", "4"), ("ai", ai)]));
    preferences.remember_change(MODE, &link, &changed);
    assert_eq!(remembered(&preferences), ["3", "cutthroat", "expert"]);

    preferences.remember_change(MODE, &own, &options(&[("players", "3")]));
    assert_eq!(remembered(&preferences), ["3", "classic", "expert"]);
}

#[test]
fn settings_from_before_the_music_keep_their_values_and_leave_the_two_games_without_it() {
    let old = StoredOptions::listing(vec![("volume", "50".into()), ("sound", "on".into())]);
    let settings: Settings = old.read();
    assert_eq!([true, false].map(|has_band| settings.music_loudness(has_band)), [0.25, 0.0]);
}

#[test]
fn the_music_has_its_own_volume_and_places_and_obeys_mute() {
    let loud = Settings { volume: 100, music_volume: 100, ..Settings::default() };
    let everywhere = Settings { music: Music::Everywhere, ..loud };
    assert_eq!((everywhere.loudness(), everywhere.music_loudness(false)), (1.0, 4.0));
    assert_eq!(StoredOptions::of(&everywhere).read::<Settings>(), everywhere);
    assert_eq!(Settings { music: Music::Nowhere, ..loud }.music_loudness(true), 0.0);
    assert_eq!(Settings { muted: true, ..everywhere }.music_loudness(true), 0.0);
}
