mod grammar;
mod interpreter;
mod soak;
