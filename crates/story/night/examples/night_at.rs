//! Prints a saved night that stands at a given place, for a page to open.
//!
//!     cargo run -q -p story --example night_at -- CHAPTER [PLACE] [SEED] [LEVEL] [ENDING]
//!
//! PLACE is `start`, `table`, `over` (the table has just ended) or `end`. A pilot of LEVEL plays as
//! far as there, seeking ENDING if one is named.

use std::error::Error;

use game_core::{Game, Level, Match, Seat, Seed};
use story::{Ending, Night, Setup, Table, seek};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let argument = |index: usize, usual| arguments.get(index).map_or(usual, String::as_str);
    let chapter: u8 = argument(0, "1").parse()?;
    let is_there: fn(&Night) -> bool = match argument(1, "start") {
        "start" => |_| true,
        "table" => |night| night.table().is_some(),
        "over" => |night| night.table().is_some_and(Table::is_over),
        "end" => |night| night.ending().is_some(),
        _ => return Err("a place is start, table, over or end".into()),
    };
    let (seed, level): (Seed, Level) = (argument(2, "7").parse()?, argument(3, "expert").parse()?);
    let sought: Option<Ending> = arguments.get(4).map(|id| id.parse()).transpose()?;

    let mut played = Match::<Night>::deal(Setup::default(), Level::Casual, seed, &mut |_, _| {});
    while let Some(seat) = played.game().to_act().first()
        && !(played.game().chapter().number() >= chapter && is_there(played.game()))
    {
        let aimed = sought.filter(|_| seat == Seat::PLAYER).and_then(|it| seek(&played, it));
        let action = aimed.unwrap_or_else(|| played.bot_move(seat, level));
        played.play(seat, action, &mut |_, _| {})?;
    }
    print!("{}", played.record().to_text());
    Ok(())
}
