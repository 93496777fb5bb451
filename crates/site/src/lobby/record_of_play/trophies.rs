//! Each mode's trophies, copied out of its page at compile time so that they bring no rules along.

use game_core::Game;
use shell::Page;
use shell_model::Trophy;

macro_rules! of_page {
    ($page:ty) => {
        (<$page as Page>::Game::MODE, &copy::<$page, { <$page>::ACHIEVEMENTS.len() }>())
    };
}

static ALL: [(&str, &[Trophy]); 6] = [
    of_page!(last_hand_page::LastHandPage),
    of_page!(long_night_page::LongNightPage),
    of_page!(midnight_page::MidnightPage),
    of_page!(after_hours_page::AfterHoursPage),
    of_page!(cases_page::CasesPage),
    of_page!(story_page::StoryPage),
];

pub(super) fn of_mode(id: &str) -> &'static [Trophy] {
    ALL.iter().find(|&&(mode, _)| mode == id).map_or(&[], |&(_, trophies)| trophies)
}

const fn copy<P: Page, const COUNT: usize>() -> [Trophy; COUNT] {
    let mut trophies = [P::ACHIEVEMENTS[0].trophy; COUNT];
    let mut index = 0;
    while index < COUNT {
        trophies[index] = P::ACHIEVEMENTS[index].trophy;
        index += 1;
    }
    trophies
}
