//! Synthesis from recipes to samples.
