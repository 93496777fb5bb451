//! Midnight Table through its public interface, in one binary so that it links once.

mod arguing;
mod casual;
mod company;
mod expert;
mod narration;
mod odds;
mod properties;
mod review;
mod rivals;
mod rules;
mod secrets;
mod sense;
mod support;
mod talk;
mod whispers;
