//! Midnight Table through its public interface, in one binary so that it links once.

mod casual;
mod expert;
mod narration;
mod odds;
mod properties;
mod review;
mod rules;
mod secrets;
mod support;
mod talk;
