//! The core, for the benchmarks and the fuzzers.
