//! Talk makes sense, over thousands of matches in which the player says whatever is offered.

use std::sync::LazyLock;

use club::{Time, Viewer};
use game_core::{Game, Level, Seat};
use midnight_table::{
    Event, History, Line, Narrator, Reason, Remark, Reply, Role, Side, Speech, Statement,
};

use crate::support::{Played, Table, chatty_matches, deal, ignore};

/// A day's talk, with the record as it stood when voting opened.
struct Day {
    lines: Vec<Line>,
    speeches: Vec<Speech>,
    history: History,
}

static MATCHES: LazyLock<Vec<Played>> = LazyLock::new(|| chatty_matches(1500).collect());
static DAYS: LazyLock<Vec<Day>> = LazyLock::new(|| MATCHES.iter().flat_map(days).collect());

fn days(played: &Played) -> Vec<Day> {
    let (mut narrator, mut lines, mut days) = (Narrator::default(), Vec::new(), Vec::new());
    played.replay_events(&mut |game, event| {
        let told = game.witness(Seat::PLAYER, &event).map(|seen| narrator.tell(&seen));
        lines.extend(told.into_iter().flatten().filter(|line| line.kind.speech().is_some()));
        if event == Event::VotingOpened {
            let (history, lines) = (game.history().clone(), std::mem::take(&mut lines));
            days.push(Day { lines, speeches: history.today().to_vec(), history });
        }
    });
    days
}

/// Runs `check` on every line with the day's statements before it. It returns none for a line that
/// it doesn't apply to, and must apply to at least `least`.
fn check_lines(least: usize, check: impl Fn(&Line, Speech, &[Speech], &History) -> Option<bool>) {
    let mut applied = 0;
    for day in DAYS.iter() {
        for (index, line) in day.lines.iter().enumerate() {
            let verdict = check(line, day.speeches[index], &day.speeches[..index], &day.history);
            let story = || {
                day.lines[..=index].iter().zip(&day.speeches).map(|(line, said)| {
                    format!(
                        "{} ({}): {}",
                        Viewer::PLAYER.name(said.speaker),
                        said.statement,
                        line.headline
                    )
                })
            };
            assert_ne!(verdict, Some(false), "{:#?}", story().collect::<Vec<_>>());
            applied += usize::from(verdict.is_some());
        }
    }
    assert!(applied >= least, "the check applied to only {applied} lines");
}

/// The seat that a statement takes a side on, and whether it is in favour.
fn side_taken(statement: Statement) -> Option<(Seat, bool)> {
    statement.defended().map(|seat| (seat, true)).or(statement.attacked().map(|seat| (seat, false)))
}

#[test]
fn no_seat_turns_round_without_new_evidence_that_points_that_way() {
    check_lines(200, |_, Speech { speaker, statement, .. }, before, history| {
        let (seat, favours) = side_taken(statement).filter(|_| speaker != Seat::PLAYER)?;
        let is_own_word = |said: &Speech| {
            said.speaker == speaker && side_taken(said.statement).is_some_and(|side| side.0 == seat)
        };
        let last = before.iter().rposition(is_own_word)?;
        side_taken(before[last].statement).filter(|side| side.1 != favours)?;
        let is_evidence = |said: &Speech| {
            let is_backed = said.statement.reason().is_some() || said.statement.claimed().is_some();
            let is_own_doing = said.speaker == seat
                && (said.statement.claimed().is_some()
                    || !favours && said.statement.attacked() == Some(speaker));
            let is_counter_claim =
                !favours && said.statement.claimed().is_some() && history.claim(seat).is_some();
            side_taken(said.statement) == Some((seat, favours)) && is_backed
                || is_own_doing
                || is_counter_claim
        };
        let is_own_result = matches!(statement, Statement::Report(..)) && !favours;
        Some(is_own_result || before[last + 1..].iter().any(is_evidence))
    });
}

#[test]
fn a_counter_claim_never_turns_a_doubter_into_a_believer() {
    let mut table = Table::new("TTMMMTTDST");
    table
        .night(9, 7, 5)
        .say(0, "claim doctor")
        .say(1, "doubt 0")
        .say(7, "claim doctor")
        .say(0, "defend 0")
        .give_floor(1);
    for level in [Level::Casual, Level::Expert] {
        assert_eq!(table.rate(level, 1, "defend 0") + table.rate(level, 1, "defend 0 claim"), 0.0);
    }
}

#[test]
fn a_disproved_claim_never_passes_without_remark() {
    let mut liars = 0;
    for Day { speeches, history, lines } in DAYS.iter() {
        for claim in history.claims() {
            if claim.disproof.is_some() && history.alive().contains(claim.seat) {
                let remark = Statement::Accuse(claim.seat, Some(Reason::Lied));
                let texts: Vec<_> =
                    lines.iter().map(|line| (line.speaker, &line.headline)).collect();
                assert!(
                    speeches.iter().any(|said| said.statement == remark),
                    "{claim:?} {texts:#?}"
                );
                liars += 1;
            }
        }
    }
    assert!(liars > 500, "{liars}");
}

#[test]
fn agreement_and_objection_follow_an_accusation_of_that_very_seat() {
    check_lines(2000, |line, Speech { statement, .. }, before, _| {
        let seat = statement
            .subject()
            .filter(|_| matches!(line.kind.reply(), Some(Reply::Agrees | Reply::Objects)))?;
        let players_last = before.iter().rfind(|said| said.speaker == Seat::PLAYER);
        if let Some(Statement::Rally(called)) = players_last.map(|said| said.statement) {
            return Some(
                (line.kind.reply() == Some(Reply::Agrees)) == (statement.accused() == Some(called))
                    || line.speaker == Some(Seat::PLAYER)
                    || before.last()?.statement.subject() == Some(seat),
            );
        }
        let last = before
            .iter()
            .rfind(|said| said.speaker != seat || said.statement.defended() != Some(seat));
        let fits = |last: &Speech| {
            last.statement.accused() == Some(seat)
                && (line.kind.reply() == Some(Reply::Agrees) || last.statement.reason().is_none())
        };
        Some(last.is_some_and(fits))
    });
}

#[test]
fn only_a_fact_that_was_just_cited_is_conceded_rebutted_or_turned_back() {
    check_lines(2000, |line, Speech { speaker, statement, .. }, before, _| {
        let about = match line.kind.reply()? {
            Reply::Concedes | Reply::Rebuts => statement.subject()?,
            Reply::TurnsBack if speaker != Seat::PLAYER => speaker,
            _ => return None,
        };
        let mut heard = before.iter().rev().take_while(|said| said.speaker != speaker);
        let cites = |statement: Statement| {
            statement.reason().is_some() || matches!(statement, Statement::Report(..))
        };
        Some(heard.any(|said| said.statement.subject() == Some(about) && cites(said.statement)))
    });
}

#[test]
fn every_fact_that_the_player_lays_against_a_seat_is_answered_by_that_seat() {
    check_lines(500, |line, Speech { speaker, statement, .. }, before, _| {
        let charge = before.last().filter(|said| said.speaker == Seat::PLAYER)?.statement;
        let accused = charge.attacked().filter(|_| charge.reason().is_some())?;
        let answers =
            matches!(line.kind.reply(), Some(Reply::Concedes | Reply::Rebuts | Reply::TurnsBack));
        Some(speaker == accused && (answers || statement.claimed().is_some()))
    });
}

#[test]
fn each_question_gets_an_answer_of_its_own_kind() {
    check_lines(1000, |_, Speech { speaker, statement, .. }, before, _| {
        let question = before.last().filter(|said| said.speaker == Seat::PLAYER)?.statement;
        let names_or_passes =
            statement.accused().is_some() || statement == Statement::Remark(Remark::Unsure);
        let fits = match question {
            Statement::Ask(_) | Statement::Why(_) => names_or_passes,
            Statement::AskRole(_) => statement == Statement::Remark(Remark::Refusal),
            _ => return None,
        };
        Some(question.asked() == Some(speaker) && (fits || statement.claimed().is_some()))
    });
}

#[test]
fn a_line_names_whom_it_is_about_and_a_first_claim_names_the_role() {
    check_lines(20_000, |line, Speech { speaker, statement, .. }, _, _| {
        let seat = statement.subject().filter(|&seat| seat != speaker)?;
        let names: &[_] = if seat == Seat::PLAYER {
            &["you", "You", "stranger"]
        } else {
            &[Viewer::PLAYER.name(seat)]
        };
        Some(names.iter().any(|name| line.headline.contains(name)))
    });
    check_lines(2000, |line, Speech { speaker, statement, day }, before, history| {
        let role = statement.claimed()?;
        let earlier = history.speeches().iter().filter(|said| said.day < day).chain(before);
        let last_claim = earlier
            .filter(|said| said.speaker == speaker)
            .filter_map(|said| said.statement.claimed())
            .next_back();
        (last_claim != Some(role)).then(|| line.headline.contains(role.name()))
    });
}

#[test]
fn nobody_is_still_what_they_have_only_just_claimed_to_be() {
    check_lines(500, |line, Speech { speaker, statement, day }, _, history| {
        history.claim(speaker).filter(|claim| claim.day == day && speaker != Seat::PLAYER)?;
        let leans_on_claim = statement == Statement::Defend(speaker, Some(Reason::Claim));
        Some(!leans_on_claim && !line.headline.contains("still the"))
    });
}

#[test]
fn no_cited_vote_is_one_that_most_of_the_table_cast_or_that_the_speaker_cast_too() {
    check_lines(1000, |_, Speech { speaker, statement, .. }, _, history| {
        let voted = |seat: Seat, target| {
            history.votes().iter().any(|vote| vote.ballots[seat] == Some(target))
        };
        let did_so = |seat| match statement {
            Statement::Accuse(_, Some(Reason::VotedForTown(target)))
            | Statement::Defend(_, Some(Reason::VotedForMafia(target))) => {
                Some(voted(seat, target))
            }
            Statement::Accuse(_, Some(Reason::Spared(mafia))) => Some(
                history
                    .votes()
                    .iter()
                    .any(|vote| vote.out == Some(mafia) && vote.ballots[seat] != Some(mafia)),
            ),
            _ => None,
        };
        let convicts_speaker = did_so(speaker)? && statement.accused().is_some();
        let others = history.alive().without(speaker);
        let sharers = others.iter().filter(|&seat| did_so(seat) == Some(true)).count();
        Some(!convicts_speaker && (sharers <= 1 || sharers * 2 <= others.len()))
    });
}

#[test]
fn an_expert_detective_is_never_voted_out_without_having_claimed() {
    let mut voted_out = 0;
    for played in MATCHES.iter().filter(|played| played.record().opponents == Level::Expert) {
        let (game, history) = (played.game(), played.game().history());
        let detective = game.roles().seats_where(|role| role == Role::Detective).first().unwrap();
        if detective != Seat::PLAYER
            && history.fate(detective).is_some_and(|fate| fate.time == Time::Day)
        {
            let claim = history.claim(detective).map(|claim| claim.role);
            assert_eq!(claim, Some(Role::Detective), "seed {}", played.record().seed);
            voted_out += 1;
        }
    }
    assert!(voted_out > 30, "{voted_out}");
}

#[test]
fn nobody_clears_a_seat_that_they_have_just_accused() {
    check_lines(500, |_, Speech { speaker, statement, .. }, before, _| {
        let Statement::Report(seat, Side::Town) = statement else { return None };
        let mut own = before.iter().filter(|said| said.speaker == speaker);
        (speaker != Seat::PLAYER).then(|| own.all(|said| said.statement.accused() != Some(seat)))
    });
}

#[test]
fn a_player_who_never_speaks_still_hears_of_saves_and_broken_words() {
    for level in [Level::Casual, Level::Expert] {
        let mut heard = Vec::new();
        for seed in 0..300 {
            let mut played = deal(8, level, seed);
            let silent = |seat| if seat == Seat::PLAYER { Level::Random } else { level };
            played.play_out(silent, 300, &mut ignore);
            heard.extend(played.game().history().speeches().iter().map(|said| said.statement));
        }
        // A Casual Doctor comes forward only when somebody presses.
        assert!(
            level == Level::Casual || heard.iter().any(|said| matches!(said, Statement::Saved(_)))
        );
        assert!(heard.iter().any(|said| matches!(said.reason(), Some(Reason::BrokeWord(_)))));
    }
}

#[test]
fn no_town_bot_votes_for_a_seat_that_it_knows_is_town() {
    let mut knowing = 0;
    for played in MATCHES.iter() {
        played.replay_events(&mut |game, event| {
            let Event::Voted(vote) = event else { return };
            let voters = vote.ballots.seats_where(|ballot| ballot.is_some());
            for (voter, view) in voters.iter().map(|voter| (voter, game.view(voter))) {
                let known = view.saved | view.findings.seats_where(|side| side == Some(Side::Town));
                if view.role != Role::Mafia {
                    assert!(
                        !known.contains(vote.ballots[voter].unwrap()),
                        "{}",
                        played.record().seed
                    );
                    knowing += usize::from(!(known & voters).is_empty());
                }
            }
        });
    }
    assert!(knowing > 1000, "{knowing}");
}

fn has_word(text: &str, wanted: &[&str]) -> bool {
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    words.any(|word| wanted.iter().any(|it| it.eq_ignore_ascii_case(word)))
}

#[test]
fn a_seat_that_is_spoken_to_by_name_is_not_also_spoken_of() {
    check_lines(1000, |line, Speech { statement, .. }, _, history| {
        let name = history.roster[statement.subject()?].name();
        let is_hailed = [",", ".", "?", "!", ":"].iter().any(|stop| {
            line.headline.contains(&format!(", {name}{stop}")) && has_word(&line.headline, &["you"])
        });
        let turns_back = line.kind.reply() == Some(Reply::TurnsBack);
        let is_hailed = turns_back || is_hailed && statement.reason().is_none();
        (is_hailed || line.headline.contains(&format!(", {name}, but"))).then(|| {
            let times = line.headline.matches(name).count();
            times == 0
                || times == 1 && line.headline.contains(&format!(", {name}"))
                || line.headline.starts_with(name) && !turns_back
        })
    });
}

#[test]
fn the_player_is_not_you_in_an_answer_to_somebody_else() {
    check_lines(200, |line, Speech { speaker, statement, .. }, before, _| {
        let sides = matches!(line.kind.reply(), Some(Reply::Objects | Reply::Agrees));
        let is_among_others = speaker != Seat::PLAYER
            && before.iter().all(|said| said.speaker != Seat::PLAYER)
            && statement.subject() == Some(Seat::PLAYER);
        (sides && is_among_others).then(|| line.headline.contains("stranger"))
    });
}

#[test]
fn a_fact_or_a_rebuttal_is_not_put_in_the_words_of_the_one_before() {
    // Its longest sentence with no seats in it, which is the same whoever says it of whom.
    let gist = |line: &Line, history: &History| {
        let mut seats: Vec<_> =
            history.seats().iter().map(|it| history.roster[it].name()).collect();
        seats.extend(["I", "me", "you", "stranger", "the"]);
        let sentences = line.headline.split(['.', '!', '?', ':']);
        let longest = sentences.max_by_key(|it| it.len()).unwrap_or_default().to_lowercase();
        let words = longest.split_whitespace().filter(|word| !has_word(word, &seats));
        words.collect::<Vec<_>>().join(" ")
    };
    let mut pairs = 0;
    for day in DAYS.iter() {
        let is_argued = |line: &&Line| {
            line.kind.reply() == Some(Reply::Rebuts)
                || line.kind.speech().is_some_and(|said| said.statement.reason().is_some())
        };
        let others = day.lines.iter().filter(|line| line.speaker != Some(Seat::PLAYER));
        for pair in others.filter(is_argued).collect::<Vec<_>>().windows(2) {
            let [one, next] = [pair[0], pair[1]].map(|line| gist(line, &day.history));
            assert_ne!(one, next, "{:?}", [&pair[0].headline, &pair[1].headline]);
            pairs += 1;
        }
    }
    assert!(pairs > 500, "{pairs}");
}

#[test]
fn no_sentence_is_heard_twice_in_a_day_unless_it_is_a_bare_result() {
    let (mut sentences, mut repeats) = (0, Vec::new());
    for day in DAYS.iter() {
        let mut heard = Vec::new();
        let argued =
            day.lines.iter().zip(&day.speeches).filter(|(_, said)| {
                said.speaker != Seat::PLAYER && said.statement.claimed().is_none()
            });
        let clauses = argued.flat_map(|(line, _)| line.headline.split(['.', '!', '?', ':']));
        for clause in clauses.map(str::trim).filter(|it| it.split(' ').count() > 4) {
            sentences += 1;
            if heard.contains(&clause.to_lowercase()) {
                repeats.push(clause);
            }
            heard.push(clause.to_lowercase());
        }
    }
    assert!(repeats.len() * 1000 < sentences, "{} of {sentences}: {repeats:#?}", repeats.len());
}

#[test]
fn a_line_is_written_whole_and_has_nothing_tacked_on() {
    let voices = concat!(env!("CARGO_MANIFEST_DIR"), "/src/words/voices");
    let files = std::fs::read_dir(voices).unwrap().map(|file| file.unwrap().path());
    let written: String = files.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    check_lines(1000, |line, Speech { statement, .. }, _, _| {
        matches!(statement, Statement::Remark(Remark::Caution | Remark::Tie | Remark::Save))
            .then(|| written.contains(&format!(": {}\n", line.headline)))
    });
}

#[test]
fn nothing_just_said_is_called_old_and_day_one_has_no_yesterday() {
    const LONG_AGO: [&str; 7] =
        ["old story", "hour ago", "always said", "slept for", "the past", "back numbers", "memory"];
    check_lines(20_000, |line, Speech { day, .. }, _, history| {
        let text = line.headline.to_lowercase();
        let is_early = day == 1 && text.contains("yesterday");
        let invents_a_death = history.victim().is_none() && text.contains("a murder on");
        Some(!is_early && !invents_a_death && !LONG_AGO.iter().any(|it| text.contains(it)))
    });
}
