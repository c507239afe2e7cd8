//! Which part of each kind of controller does what.

/// Paths are from a hand's own `input/`. Where the two hands differ, the left's is first.
pub struct Controller {
    pub profile: &'static str,
    pub trigger: &'static str,
    pub tools: [&'static [&'static str]; 2],
    pub transfer: Option<[&'static str; 2]>,
    pub stick: Option<&'static str>,
    /// It counts as a stick while it is pressed in.
    pub trackpad: Option<&'static str>,
}

pub const CONTROLLERS: [Controller; 4] = [
    Controller {
        profile: "khr/simple_controller",
        trigger: "select/click",
        tools: [&["menu/click"]; 2],
        transfer: None,
        stick: None,
        trackpad: None,
    },
    Controller {
        profile: "oculus/touch_controller",
        trigger: "trigger/value",
        tools: [&["menu/click", "y/click"], &["b/click"]],
        transfer: Some(["x/click", "a/click"]),
        stick: Some("thumbstick"),
        trackpad: None,
    },
    Controller {
        profile: "valve/index_controller",
        trigger: "trigger/value",
        tools: [&["b/click"]; 2],
        transfer: Some(["a/click"; 2]),
        stick: Some("thumbstick"),
        trackpad: None,
    },
    Controller {
        profile: "htc/vive_controller",
        trigger: "trigger/value",
        tools: [&["menu/click"]; 2],
        transfer: Some(["squeeze/click"; 2]),
        stick: None,
        trackpad: Some("trackpad"),
    },
];
