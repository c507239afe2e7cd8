//! Words for the names and causes of links, races, the solver and studies.
