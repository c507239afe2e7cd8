//! The pictures in `tests/pictures` are what the desktop draws. `web/tests/drawing.mjs` holds the page to them too.

use image::RgbImage;
use image::imageops::thumbnail;

use crate::Desk;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/pictures");

/// The share of the values that differ by more than rounding and dithering explain.
fn share_unlike(one: &RgbImage, other: &RgbImage) -> f32 {
    one.iter().zip(other.iter()).filter(|(one, other)| one.abs_diff(**other) > 3).count() as f32 / one.len() as f32
}

#[test]
fn each_quality_draws_the_picture_that_is_kept_of_it() {
    for quality in ["low", "medium", "high"] {
        let desk = Desk::new();
        desk.play(&["--quality", quality], include_str!("../pictures/view.txt"));
        let drawn = thumbnail(&desk.picture("view.png"), 160, 90);
        let file = format!("{FOLDER}/{quality}.png");
        if std::env::var_os("MERIDIAN_RETAKE").is_some() {
            drawn.save(&file).unwrap();
        }
        let unlike = share_unlike(&drawn, &image::open(&file).unwrap().into_rgb8());
        assert!(unlike < 0.01, "{unlike} of {quality} has changed. If that is meant, run with MERIDIAN_RETAKE=1.");
    }
}
