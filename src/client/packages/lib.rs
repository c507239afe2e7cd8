//! This crate has no code. Its manifest names the packages that the window is built on.
//!
//! Cargo works out each package's features from the crates that it is asked to build, and one feature more or
//! fewer, deep in Bevy's tree, builds all of Bevy again. Every crate of the window depends on this one, so they
//! all get the same Bevy, whether they are built alone or together. A package that no code uses is not linked.
