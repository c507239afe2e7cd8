//! Takes the place of the `inventory` crate, and collects nothing.
//!
//! Bevy uses it to register every reflected type at start-up, which keeps the code for all of them
//! in the download, and no feature turns that off. Meridian uses no reflection.

use std::convert::Infallible;
use std::marker::PhantomData;

pub use Collection::iter;

pub enum Collection<T> {
    #[expect(non_camel_case_types, reason = "callers write `inventory::iter::<T>` as a value")]
    iter,
    Never(Infallible, PhantomData<T>),
}

impl<T: 'static> IntoIterator for Collection<T> {
    type Item = &'static T;
    type IntoIter = std::iter::Empty<&'static T>;

    fn into_iter(self) -> Self::IntoIter {
        std::iter::empty()
    }
}

#[macro_export]
macro_rules! collect {
    ($($ignored:tt)*) => {};
}

#[macro_export]
macro_rules! submit {
    ($($ignored:tt)*) => {};
}
