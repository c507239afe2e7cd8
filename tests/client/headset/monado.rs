//! Monado, with a screen of its own, and its `remote` driver, by which a test moves the head and the hands.

use std::io::Write;
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use bevy::prelude::*;
use image::RgbImage;
use meridian_headset::Hand;

use super::wearer::Tracker;

/// As in the configuration that `scripts/vr-test` writes.
const DRIVER: &str = "127.0.0.1:4242";
/// From the floor, where the driver measures from, to the origin of the room.
const SEATED: Vec3 = vec3(0.0, 1.6, 0.0);
/// Of both eyes, side by side.
pub const SCREEN: UVec2 = uvec2(1280, 720);

/// Ended when it is dropped, so that a failed test leaves nothing running.
pub struct Running(pub Child);

impl Running {
    pub fn new(command: &mut Command) -> Self {
        Self(command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let patiently = |_| {
        attempt().or_else(|| {
            std::thread::sleep(Duration::from_millis(200));
            None
        })
    };
    (0..300).find_map(patiently).expect("it comes about")
}

pub fn start() -> (Running, Tracker) {
    // One that was killed has left its socket behind.
    let socket = PathBuf::from(std::env::var("XDG_RUNTIME_DIR").unwrap()).join("monado_comp_ipc");
    std::fs::remove_file(&socket).ok();
    let service = Running::new(&mut Command::new("monado-service"));
    // The driver listens some time before programs can connect.
    eventually(|| socket.exists().then_some(()));
    let mut driver = eventually(|| TcpStream::connect(DRIVER).ok());
    driver.set_nodelay(true).unwrap();
    (service, Box::new(move |head, hands| driver.write_all(&packet(head, hands)).unwrap()))
}

fn floats(numbers: &[f32]) -> impl Iterator<Item = u8> {
    numbers.iter().flat_map(|number| number.to_ne_bytes())
}

fn pose(pose: Transform) -> Vec<u8> {
    floats(&pose.rotation.to_array()).chain(floats(&(pose.translation + SEATED).to_array())).collect()
}

/// Version 3 of the driver's one message. What is left at zero is not used: the eyes' own places, speeds and fingers.
fn packet(head: Transform, hands: [Option<Hand>; 2]) -> Vec<u8> {
    let mut bytes = [&b"mndrmt3\0"[..], &[0; 96], &pose(head), &[0; 4]].concat();
    for hand in hands {
        let Hand { aim, trigger, tools, transfer, stick } = hand.unwrap_or_default();
        bytes.extend(pose(aim));
        bytes.extend([0; 44]);
        bytes.extend(floats(&[trigger.into(), 0.0, 0.0, stick.x, stick.y, 0.0, 0.0, 0.0]));
        bytes.extend([false, hand.is_some(), false, false, transfer, false, tools, false, trigger].map(u8::from));
        bytes.extend([0; 7]);
    }
    bytes
}

/// Monado's goes at the top of the screen, and any of the game's beneath it. Each is there only once it has drawn.
pub fn arrange_windows() {
    for (name, top) in [("^Monado", 0), ("^Meridian$", SCREEN.y)] {
        let placing = format!("search --name {name} windowmove 0 {top} windowsize {} {}", SCREEN.x, SCREEN.y);
        Command::new("xdotool").args(placing.split(' ')).status().unwrap();
    }
}

/// What Monado is showing, and beneath that any window of the game's. It is kept under this name.
pub fn screenshot(name: &str) -> RgbImage {
    let file = PathBuf::from(std::env::var("PICTURES").unwrap()).join(format!("{name}.png"));
    assert!(Command::new("scrot").arg("--overwrite").arg(&file).status().unwrap().success());
    image::open(file).unwrap().into_rgb8()
}
