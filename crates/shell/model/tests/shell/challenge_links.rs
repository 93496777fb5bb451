//! A challenge's link: what it carries, and what a chat app or a forger may do to it.

use after_hours::AfterHours;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use cases::Attempt;
use game_core::{Bot, Game, Level, Match, Options, Record, Seat, Seed, Turn};
use last_hand::LastHand;
use long_night::LongNight;
use midnight_table::MidnightTable;
use miniz_oxide::deflate::compress_to_vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use shell_model::{
    Address, BadChallenge, Challenge, LONGEST_LINK, LONGEST_NAME, MOST_UNPACKED_BYTES, NewMatch,
    Pace, Preset, share_address, tidy_name,
};

const NAME: &str = "Zoë O’Neill & <b>co</b>";

fn finished<G: Bot>(options: &[(&str, &str)], level: Level, seed: Seed) -> Match<G> {
    let mut setup = G::Setup::default();
    options.iter().for_each(|(name, value)| setup.set(name, value).unwrap());
    let mut played = Match::deal(setup, level, seed, &mut |_, _| {});
    played.play_out(|_| level, u32::MAX, &mut |_, _| {});
    played
}

fn challenge<G: Game>(record: &Record<G>) -> Challenge {
    let unsigned = Challenge::of(record, share_address(record), "5f3a9c0d1e2b7".to_owned(), 2);
    Challenge { name: NAME.to_owned(), ..unsigned }
}

fn duel() -> Match<LastHand> {
    finished(&[("rules", "cutthroat")], Level::Expert, Seed(1_234_567))
}

fn duel_link() -> String {
    challenge(duel().record()).address().unwrap()
}

fn table<G: Game>(link: &str) -> Option<Record<G>> {
    NewMatch::at(&Address::parse(link)).map(|table| table.record())
}

/// As the page does.
fn open<G: Game>(link: &str) -> Result<(Challenge, Match<G>), BadChallenge> {
    let challenge = Challenge::read(&Address::parse(link).challenge.ok_or(BadChallenge::NoTable)?)?;
    let played = challenge.replay(&table(link).ok_or(BadChallenge::NoTable)?)?;
    Ok((challenge, played))
}

fn refusal(link: &str) -> String {
    open::<LastHand>(link).unwrap_err().to_string()
}

/// A link to a duel with a good check, whatever its `moves` hold.
fn forged(packed: &[u8]) -> String {
    let (table, moves) = ("players=2&seed=1", BASE64_URL_SAFE_NO_PAD.encode(packed));
    let check = adler2::adler32_slice(format!("#/last-hand?{table}{moves}").as_bytes());
    format!("#/last-hand?challenge=1&{table}&moves={moves}&check={check:08x}")
}

/// The median and the longest of `count` links, each of which gives its match back.
fn lengths<G: Bot>(options: &[(&str, &str)], count: u64) -> [usize; 2] {
    let length = |number| {
        let played = finished::<G>(options, Level::Expert, Seed(number).branch(1));
        let sent = challenge(played.record());
        let link = sent.address().unwrap();
        assert_eq!(open(&link), Ok((sent, played)));
        link.len()
    };
    let mut lengths: Vec<_> = (0..count).map(length).collect();
    lengths.sort_unstable();
    [lengths[lengths.len() / 2], lengths[lengths.len() - 1]]
}

/// `LINKS=200 cargo test -p shell-model every_mode -- --nocapture` measures more of them.
#[test]
fn a_link_of_every_mode_gives_its_match_back_and_a_whole_run_is_short() {
    let count = std::env::var("LINKS").map_or(8, |count| count.parse().unwrap());
    let runs = lengths::<LongNight>(&[], count);
    println!("The Long Night: {runs:?}");
    println!("LAST HAND: {:?}", lengths::<LastHand>(&[("players", "4")], count));
    println!("Midnight Table: {:?}", lengths::<MidnightTable>(&[("players", "10")], count));
    println!("After Hours: {:?}", lengths::<AfterHours>(&[("players", "10")], count));
    println!("Cases: {:?}", lengths::<Attempt>(&[("grade", "hard")], count));
    assert!(runs[1] < 1_400, "a hundred characters are left for the site's own address");
}

#[test]
fn a_run_with_a_hint_before_every_move_is_short_too() {
    let mut runs = (0..).map(|seed| finished::<LongNight>(&[], Level::Expert, Seed(seed)));
    let mut record = runs.find(|run| run.game().round() == 12).unwrap().record().clone();
    let hint = Turn { seat: Seat::PLAYER, action: long_night::Move::Hint };
    record.moves = record.moves.iter().flat_map(|&turn| [hint, turn]).collect();
    let link = challenge(&record).address().unwrap();
    assert!(open::<LongNight>(&link).is_ok() && link.len() < 1_400, "{}", link.len());
}

/// Nothing rewrites the file: a failure here means that a link in somebody's chat has broken.
#[test]
fn frozen_links_open_as_they_did() {
    fn opened<G: Game>(link: &str) -> String {
        let (challenge, played) = open::<G>(link).unwrap();
        let checksum = adler2::adler32_slice(
            played.record().to_compact_text().split_once("\"game\"").unwrap().1.as_bytes(),
        );
        let (round, won) = (played.game().round(), played.game().winners().contains(Seat::PLAYER));
        format!(
            "{} {} {} {round} {won} {checksum}",
            challenge.name, challenge.sitting, challenge.hints
        )
    }
    let lines: Vec<_> = include_str!("../fixtures/challenges-1.txt").lines().collect();
    let modes = [
        opened::<LastHand> as fn(&str) -> String,
        opened::<LongNight>,
        opened::<MidnightTable>,
        opened::<AfterHours>,
        opened::<Attempt>,
    ];
    assert_eq!(lines.len(), 2 * modes.len());
    for (opened, pair) in modes.iter().zip(lines.chunks(2)) {
        assert_eq!(opened(pair[0]), pair[1]);
    }
}

#[test]
fn a_link_opens_when_it_is_wrapped_anywhere_or_followed_by_anything() {
    let (link, sent) = (duel_link(), challenge(duel().record()));
    for wrap in [" ", "\r\n", "%20", "%0A", "%0D%0A%3E%20", "%E2%80%8B", "%C2%AD"] {
        for place in 1..link.len() {
            let wrapped = format!("{}{wrap}{}", &link[..place], &link[place..]);
            assert_eq!(open::<LastHand>(&wrapped).map(|it| it.0).as_ref(), Ok(&sent), "{wrapped}");
        }
    }
    for tail in
        [".", ")", ").", "]", ">", "!", "?", ",", "%22", "…", "%20Good%20luck", "&pace=fast"]
    {
        assert_eq!(open::<LastHand>(&format!("{link}{tail}")).map(|it| it.0).as_ref(), Ok(&sent));
    }
    let paced =
        Preset::<last_hand::Setup, ()>::read(&Address::parse(&format!("{link}&pace=fast")), ());
    assert_eq!(paced.pace, Some(Pace::Fast));
}

#[test]
fn a_link_that_is_cut_anywhere_says_so_and_deals_its_own_table_or_none() {
    let (link, dealt) = (duel_link(), Record { moves: Vec::new(), ..duel().record().clone() });
    let (marked, whole) = (link.find("=1&").unwrap() + 2, link.find("&moves").unwrap() + 2);
    for length in 0..link.len() {
        for tail in ["", ".", "…", "..."] {
            let cut = format!("{}{tail}", &link[..length]);
            match table::<LastHand>(&cut) {
                Some(table) => assert_eq!(table, dealt, "{cut}"),
                None => assert!(length < whole, "{cut}"),
            }
            if length >= marked {
                assert_eq!(refusal(&cut), "its link was cut short on the way", "{cut}");
            }
        }
    }
}

#[test]
fn a_link_with_any_character_changed_is_refused() {
    let link = duel_link();
    for place in 2..link.len() {
        let other = if &link[place..=place] == "3" { "4" } else { "3" };
        let changed = format!("{}{other}{}", &link[..place], &link[place + 1..]);
        assert!(open::<LastHand>(&changed).is_err(), "{changed}");
    }
    assert_eq!(refusal(&link.replace("seed=12", "seed=21")), "its link was changed on the way");
    assert_eq!(refusal(&link.replace("challenge=1", "challenge=2")), "it is from a newer Nightcap");
}

#[test]
fn a_record_that_the_rules_refuse_is_refused_with_its_cause() {
    let with = |change: fn(&mut Vec<Turn<String>>)| {
        let mut sent = challenge(duel().record());
        change(&mut sent.moves);
        refusal(&sent.address().unwrap())
    };
    assert_eq!(with(|moves| _ = moves.pop()), "its moves stop before the end");
    assert_eq!(with(Vec::clear), "its moves stop before the end");
    assert!(with(|moves| moves.swap(0, 1)).ends_with("it is seat 0’s turn"));
    assert!(
        with(|moves| moves[1].action = "win".into())
            .starts_with("in its record, move 2 is wrong: “win” is not a move")
    );
    assert!(with(|moves| moves.push(moves[0].clone())).ends_with("the match is over"));
}

#[test]
fn what_is_past_a_limit_is_neither_read_nor_written() {
    let read = |link: &str| Challenge::read(link).map(|_| ());
    let of_size = |bytes: usize| {
        forged(&compress_to_vec(format!("\n\n0\n0\n{}", "x".repeat(bytes - 6)).as_bytes(), 9))
    };
    assert_eq!(read(&of_size(MOST_UNPACKED_BYTES)), Ok(()));
    assert_eq!(read(&of_size(MOST_UNPACKED_BYTES + 1)), Err(BadChallenge::TooLarge));
    let bomb = of_size(3_000_000);
    assert!(bomb.len() < LONGEST_LINK);
    assert_eq!(read(&bomb), Err(BadChallenge::TooLarge));
    assert_eq!(read(&forged(&[0; LONGEST_LINK])), Err(BadChallenge::TooLarge));

    let mut endless = challenge(duel().record());
    endless.moves = vec![endless.moves[0].clone(); MOST_UNPACKED_BYTES];
    assert_eq!(endless.address(), Err(BadChallenge::TooLarge));
}

#[test]
fn a_name_is_one_short_line_of_text_whoever_wrote_the_link() {
    assert_eq!(tidy_name("  Ann\t\n\u{202e}Lee\u{7}\u{2066} "), "Ann Lee");
    assert_eq!(tidy_name(&"é".repeat(99)), "é".repeat(LONGEST_NAME));
    let text = format!("\u{202e}\u{1b}{}\n1\n0\n", "W".repeat(500));
    let read = Challenge::read(&forged(&compress_to_vec(text.as_bytes(), 9))).unwrap();
    assert_eq!(read.name, "W".repeat(LONGEST_NAME));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_opens_by_chance(text in "(challenge=|moves=|check=|seed=|[&?=%#1]|\\PC){0,40}") {
        let link = format!("#/last-hand?challenge=1&{text}");
        prop_assert!(open::<LastHand>(&link).is_err());
        prop_assert!(Challenge::read(&text).is_err());
    }

    #[test]
    fn no_bytes_open_by_chance(packed in prop::collection::vec(any::<u8>(), 0..200)) {
        prop_assert!(open::<LastHand>(&forged(&packed)).is_err());
    }

    /// Behind a good check, so that the reader of the text and the rules are reached.
    #[test]
    fn whatever_is_unpacked_is_refused_or_tidy(
        text in "(?s).{0,40}\n[0-9a-f]{0,13}\n[0-9]{1,5}\n[0-2é]{0,3}(\n(pass|repair|attack [0-9]{1,3}|.{0,9})){0,3}",
    ) {
        let link = forged(&compress_to_vec(text.as_bytes(), 1));
        if let Ok(read) = Challenge::read(&link) {
            prop_assert!(read.name.chars().count() <= LONGEST_NAME && !read.name.contains(char::is_control));
        }
        prop_assert!(open::<LastHand>(&link).is_err(), "no duel is over in three moves");
    }
}
