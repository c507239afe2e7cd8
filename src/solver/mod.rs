//! The bot and the search.
