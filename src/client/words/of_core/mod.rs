//! Words for the names and causes that the core gives.
