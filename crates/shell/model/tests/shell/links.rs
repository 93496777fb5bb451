use game_core::{Game, Level, Options, Record, Seed};
use last_hand::{LastHand, Setup};
use midnight_table::MidnightTable;
use shell_model::{Address, Deal, Pace, Preset, UtcDay, share_address};

fn preset<S: Options>(address: &str) -> Preset<S, ()> {
    Preset::read(&Address::parse(address), ())
}

#[test]
fn a_link_presets_the_setup() {
    let preset =
        preset::<Setup>("#/last-hand?players=4&seed=7&ai=expert&rules=cutthroat&pace=instant");
    let expected = [("players", "4"), ("rules", "cutthroat"), ("ai", "expert")];
    assert_eq!(preset.choices.list(), expected.map(|(name, value)| (name, value.to_owned())));
    assert_eq!((preset.deal, preset.pace), (Deal::Shared(Seed(7)), Some(Pace::Instant)));
    assert_eq!(preset.complaints, []);
}

#[test]
fn a_bad_parameter_is_named_and_left_at_its_default() {
    let preset =
        preset::<Setup>("#/last-hand?players=11&ai=random&seed=%3Cb%3E&colour=red&rules=cutthroat");
    let complaints: Vec<_> = preset.complaints.iter().map(ToString::to_string).collect();
    assert_eq!(
        complaints,
        [
            "players can’t be “11”: it must be 2, 3 or 4",
            "ai can’t be “random”: it must be casual or expert",
            "seed can’t be “<b>”: it must be a whole number from 0 to 18446744073709551615",
            "there is no option “colour”",
        ]
    );
    let expected = [("players", "2"), ("rules", "cutthroat"), ("ai", "casual")];
    assert_eq!(preset.choices.list(), expected.map(|(name, value)| (name, value.to_owned())));
    assert_eq!(preset.deal, Deal::Fresh);
}

#[test]
fn an_address_is_read_as_a_person_might_type_it() {
    for typed in ["#/last-hand", "#last-hand", "#/Last-Hand/", "#/last-hand?&"] {
        assert_eq!(
            Address::parse(typed),
            Address { place: "last-hand".into(), ..Address::default() }
        );
    }
}

#[test]
fn a_link_that_ends_a_sentence_is_the_same_link() {
    for link in ["#/story?seed=67", "#/cases?daily", "#/long-night", "#/cases?date=2027-01-04"] {
        for marks in [".", ").", "!?", "%22,", "%E2%80%9D", "%3E"] {
            assert_eq!(Address::parse(&format!("{link}{marks}")), Address::parse(link), "{marks}");
        }
    }
    for cut in ["67...", "67…"] {
        assert_eq!(Address::parse(&format!("#/story?seed={cut}")).parameters[0].1, cut);
    }
}

#[test]
fn a_shared_link_deals_the_same_table() {
    fn check<G: Game>(options: [(&str, &str); 2]) {
        let mut setup = G::Setup::default();
        for (name, value) in options {
            setup.set(name, value).unwrap();
        }
        let record =
            Record::<G> { setup, opponents: Level::Expert, seed: Seed(u64::MAX), moves: vec![] };
        let address = share_address(&record);
        let preset = preset::<G::Setup>(&address);
        assert_eq!(Address::parse(&address).place, G::ID);
        assert_eq!((preset.choices.setup, preset.choices.opponents), (record.setup, Level::Expert));
        assert_eq!(preset.deal, Deal::Shared(record.seed));
    }
    check::<LastHand>([("players", "3"), ("rules", "cutthroat")]);
    check::<MidnightTable>([("players", "10"), ("role", "doctor")]);
}

#[test]
fn the_daily_table_changes_at_midnight_utc_and_differs_by_game() {
    const NEW_YEAR_2027: u64 = 1_798_761_600_000;
    const DAY: u64 = 86_400_000;
    let daily_seed = |mode, unix_ms| UtcDay::at(unix_ms).seed(mode);
    let today = daily_seed("last-hand", NEW_YEAR_2027);
    assert_eq!(today, Seed(11_015_586_711_263_914_728));
    assert_eq!(daily_seed("last-hand", NEW_YEAR_2027 + DAY - 1), today);
    assert_ne!(daily_seed("last-hand", NEW_YEAR_2027 - 1), today);
    assert_ne!(daily_seed("midnight-table", NEW_YEAR_2027), today);
}

#[test]
fn any_change_to_the_daily_table_makes_an_ordinary_match() {
    let link = preset::<Setup>("#/last-hand?daily");
    assert_eq!((link.deal_for(&link.choices), link.is_kept_by(&link.choices)), (Deal::Daily, true));
    for (name, value) in [("ai", "expert"), ("players", "3"), ("rules", "cutthroat")] {
        let mut choices = link.choices.clone();
        choices.set(name, value).unwrap();
        assert_eq!((link.deal_for(&choices), link.is_kept_by(&choices)), (Deal::Fresh, false));
    }
}

#[test]
fn a_linked_table_is_no_longer_that_table_once_its_setup_changes() {
    let link = preset::<midnight_table::Setup>("#/midnight-table?players=7&seed=3");
    for (name, value, is_kept) in
        [("ai", "expert", true), ("players", "8", false), ("role", "doctor", false)]
    {
        let mut choices = link.choices.clone();
        choices.set(name, value).unwrap();
        assert_eq!(link.is_kept_by(&choices), is_kept, "{name}");
    }
}

#[test]
fn an_address_that_only_names_a_modes_deck_presets_nothing() {
    let presets = |address: &str, mode| Address::parse(address).presets(mode);
    assert!(!presets("#/midnight-table?Deck=After-Hours", "after-hours"));
    assert!(presets("#/midnight-table?deck=after-hours&players=8", "after-hours"));
    assert!(!presets(&Address::of_mode("midnight-table", "midnight-table"), "midnight-table"));
    assert!(presets("#/long-night?deck=brawler", "long-night"));
}

#[test]
fn a_shared_result_links_to_the_daily_of_its_date() {
    let address = Address::of_daily("last-hand", "last-hand", UtcDay(20_819));
    assert_eq!(address, "#/last-hand?date=2027-01-01");
    let link = preset::<Setup>(&address);
    assert_eq!((link.deal, link.date), (Deal::Daily, Some(UtcDay(20_819))));

    let link = preset::<Setup>("#/last-hand?date=2027-02-30");
    assert_eq!(link.deal, Deal::Fresh);
    assert!(link.complaints[0].to_string().contains("a real date"));
}
