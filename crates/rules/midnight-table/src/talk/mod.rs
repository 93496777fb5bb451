//! Talk as structured moves: what can be said, and what the public record makes of it.

mod admission;
mod claims;
mod conduct;
mod credentials;
mod crew;
mod grounds;
mod point;
mod reason;
mod room;
mod statement;
mod weight;
mod whisper;

pub use claims::{Claim, Disproof, Report};
pub(crate) use conduct::{Argument, Conduct};
pub(crate) use crew::Crew;
pub use point::Point;
pub use reason::Reason;
pub use room::{Backing, Leanings, Mood};
pub use statement::{Remark, Speech, Statement};
pub use whisper::{Plan, Whisper};
