mod grammar;
mod session;
mod soak;
