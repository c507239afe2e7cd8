//! Bevy's own plugins, the states, the order of a frame, idling and notices.

pub mod engine;
pub mod idle;
pub mod notices;
pub mod states;
