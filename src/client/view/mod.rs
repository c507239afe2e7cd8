//! The picture.

pub mod camera;
pub mod capture;
pub mod coordinates;
pub mod modern;
pub mod retro;
