//! The retro view is the true projection.

use std::collections::HashSet;
use std::fmt::Write;

use image::{Rgb, RgbImage};
use serde_json::Value;

use super::Desk;

/// Degrees in one of the original's units.
const UNIT: f64 = 360.0 / 256.0;
const CLASSIC_0: &str = "--classic=0000";
const TILE: Rgb<u8> = Rgb([0, 255, 0]);
const BLUE: Rgb<u8> = Rgb([0, 0, 255]);

fn look(yaw: i32, pitch: i32) -> String {
    format!("look {} {}\n", f64::from(yaw) * UNIT, f64::from(pitch) * UNIT)
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// Where in the panorama a point is, by the formula.
fn pixel_of(player: &Value, [x, y, z]: [f64; 3]) -> [f64; 2] {
    let [x, y, z] = [x - number(&player["x"]) - 0.5, y - number(&player["eye"]), z - number(&player["z"]) - 0.5];
    [x.atan2(z).to_degrees() / UNIT * 8.0, (59.0 - y.atan2(x.hypot(z)).to_degrees() / UNIT) * 16.0]
}

fn changed(a: &RgbImage, b: &RgbImage) -> Vec<(u32, u32)> {
    a.enumerate_pixels().filter(|&(x, y, pixel)| pixel != b.get_pixel(x, y)).map(|(x, y, _)| (x, y)).collect()
}

#[test]
fn every_view_is_its_rectangle_of_the_panorama_so_a_pan_only_slides_it() {
    // Pairs one step apart: across, up, across yaw 0, and at both limits of pitch.
    let views = [(96, -7), (104, -7), (104, -3), (248, 1), (0, 1), (8, 1), (40, 49), (40, 53), (40, -47), (40, -51)];
    let (desk, mut script) = (Desk::new(), String::from("panorama all.png\n"));
    views
        .iter()
        .for_each(|&(yaw, pitch)| writeln!(script, "{}screenshot {yaw},{pitch}.png raw", look(yaw, pitch)).unwrap());
    desk.play(&[CLASSIC_0, "--retro"], &script);

    let panorama = desk.picture("all.png");
    assert_eq!((panorama.dimensions(), panorama.pixels().collect::<HashSet<_>>().len()), ((2048, 1856), 4));
    for (yaw, pitch) in views {
        let (left, top) = ((yaw - 10) * 8 + 2048, (53 - pitch) * 16);
        let rectangle =
            RgbImage::from_fn(160, 192, |x, y| *panorama.get_pixel((left as u32 + x) % 2048, top as u32 + y));
        assert!(desk.picture(&format!("{yaw},{pitch}.png")) == rectangle, "at yaw {yaw} and pitch {pitch}");
    }
    let [here, across, up] = ["96,-7.png", "104,-7.png", "104,-3.png"].map(|name| desk.picture(name));
    assert!((0..96).all(|x| (0..192).all(|y| here.get_pixel(x + 64, y) == across.get_pixel(x, y))));
    assert!((0..160).all(|x| (0..128).all(|y| across.get_pixel(x, y) == up.get_pixel(x, y + 64))));
    assert!(here != across && across != up);
}

#[test]
fn an_object_lands_where_the_formula_says_and_greater_x_is_to_the_right_in_both_views() {
    let desk = Desk::new();
    let high = "cheat freeze\ncheat teleport 8 17 6\n";
    let found = desk.play(&["run", CLASSIC_0], &format!("{high}sight\nstate"));
    let is_free = |x: f64, z: f64| {
        found[1]["objects"].as_array().unwrap().iter().all(|at| number(&at["x"]) != x || number(&at["z"]) != z)
    };
    let mut squares =
        found[0]["squares"].as_array().unwrap().iter().map(|square| (number(&square[0]), number(&square[1])));
    let (x, z) = squares.rfind(|&(x, z)| x > 8.0 && z > 17.0 && x - 8.0 < (z - 17.0) * 0.2 && is_free(x, z)).unwrap();
    let floor = number(&found[1]["heights"][z as usize][x as usize]);
    let tip = pixel_of(&found[1]["player"], [x + 0.5, floor + 1.81, z + 0.5]);
    let pitch = 59 - (tip[1] / 16.0) as i32 - 2;
    let both = |when: &str| {
        format!(
            "{}view retro\nscreenshot retro-{when}.png raw\nview modern\nscreenshot modern-{when}.png raw\n",
            look(0, pitch)
        )
    };
    desk.play(
        &[CLASSIC_0],
        &format!("set reduce_motion on\n{high}{}aim {x} {z}\ncreate tree\n{}", both("before"), both("after")),
    );

    let tree = changed(&desk.picture("retro-before.png"), &desk.picture("retro-after.png"));
    let (top_x, top_y) = *tree.first().unwrap();
    let expected = [tip[0] + 80.0, tip[1] - f64::from(53 - pitch) * 16.0];
    // The tip is thinner than a pixel for its first few rows.
    assert!(
        (f64::from(top_x) + 0.5 - expected[0]).abs() <= 1.0 && (-1.0..5.0).contains(&(f64::from(top_y) - expected[1])),
        "{expected:?}: {top_x}, {top_y}"
    );
    assert!(top_x > 80);
    let (tree_top, _) =
        *changed(&desk.picture("modern-before.png"), &desk.picture("modern-after.png")).first().unwrap();
    assert!(tree_top > 640);
}

#[test]
fn a_pixel_has_a_flat_squares_colour_just_where_the_rules_ray_hits_that_square() {
    let (desk, (yaw, pitch)) = (Desk::new(), (24, -11));
    let high = "cheat freeze\ncheat energy 9999\ncheat teleport 8 17 8\n";
    let start =
        &desk.play(&[CLASSIC_0, "--retro"], &format!("{high}{}screenshot view.png raw\nstate", look(yaw, pitch)))[0];
    let (view, corner) = (desk.picture("view.png"), [f64::from(yaw - 10) * 8.0, f64::from(53 - pitch) * 16.0]);

    let is_plain =
        |x: u32, y: u32| (0..9).all(|near| view.get_pixel(x + near % 3 - 1, y + near / 3 - 1) == view.get_pixel(x, y));
    let is_near_object = |x: u32, y: u32| {
        start["objects"].as_array().unwrap().iter().filter(|object| object["x"] != 8 || object["z"] != 17).any(
            |object| {
                let at = |[x, y, z]: [f64; 3]| {
                    pixel_of(
                        &start["player"],
                        [number(&object["x"]) + x, number(&object["y"]) + y, number(&object["z"]) + z],
                    )
                };
                let corners = (0..8).map(|bits| at([f64::from(bits & 1), f64::from(bits & 2), f64::from(bits >> 2)]));
                let is_within = |axis: usize, pixel: u32| {
                    let mut sides = corners.clone().map(|at| at[axis] - corner[axis] < f64::from(pixel));
                    sides.clone().any(|side| side) && !sides.all(|side| side)
                };
                is_within(0, x) && is_within(1, y)
            },
        )
    };
    let pixels = (1..159).step_by(4).flat_map(|x| (1..191).step_by(4).map(move |y| (x, y)));
    let pixels: Vec<_> = pixels.filter(|&(x, y)| is_plain(x, y) && !is_near_object(x, y)).collect();

    // The rules show which square a ray selects by planting a tree on it.
    let mut script = String::from(high);
    for &(x, y) in &pixels {
        let [yaw, pitch] = [(corner[0] + f64::from(x) + 0.5) / 8.0, 59.0 - (corner[1] + f64::from(y) + 0.5) / 16.0];
        write!(script, "look {} {}\ncreate tree\nstate\nabsorb\n", yaw * UNIT, pitch * UNIT).unwrap();
    }
    let mut counts = [0; 3];
    for (&(x, y), state) in pixels.iter().zip(desk.play(&["run", CLASSIC_0], &script)) {
        let planted = state["objects"].as_array().unwrap().get(start["objects"].as_array().unwrap().len());
        let parity = planted.map(|tree| (number(&tree["x"]) + number(&tree["z"])) as usize % 2);
        assert_eq!(parity, [TILE, BLUE].iter().position(|colour| colour == view.get_pixel(x, y)), "at {x}, {y}");
        counts[parity.unwrap_or(2)] += 1;
    }
    assert!(counts.iter().all(|&count| count > 40), "both chequers and the slopes were tried: {counts:?}");
}
