//! What a newcomer can be taught at a table, one idea at a time.

/// In the order of teaching, so that a table can leave out what belongs to a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Idea {
    /// Mafia: a night, the talk and a vote.
    NightTalkVote,
    /// Cards: a rival shows what is coming.
    Tells,
    /// A case: reports are logic.
    Reports,
    /// Cards: each different card lifts the next.
    Streak,
    /// Mafia: partners plot by night.
    Whispers,
    /// After Hours: everyone reports, and reports make arguments.
    Arguments,
    /// Cards: TRAP and REFLECT.
    FaceDown,
    /// A case: who went where.
    Visits,
    /// After Hours: a lie that fits the room.
    FalseReport,
    /// Cards: passing keeps a streak.
    Passing,
    /// A case: suppose something, and see what breaks.
    Supposing,
    /// After Hours: knowing is not proving.
    Proving,
}
