//! The tutorial's landscapes, which are drawn by hand rather than generated.

use crate::rules::Landscape;

pub fn landscape(_number: u8) -> Landscape {
    unimplemented!()
}
