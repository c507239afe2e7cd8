//! OpenXR's actions: the hands' places and buttons come in, and pulses go out.

use bevy::prelude::*;
use bevy_mod_openxr::session::OxrSession;
use bevy_mod_xr::spaces::XrSpace;
use openxr::{Action, ActionSet, Binding, Haptic, HapticVibration, Path, Posef, Result, Vector2f};

use super::bindings::{CONTROLLERS, Controller};
use crate::{Hand, Pulse, Side};

/// In the order of [`Side`].
const HANDS: [&str; 2] = ["/user/hand/left", "/user/hand/right"];

pub struct Hands {
    set: ActionSet,
    actions: Actions,
    paths: [Path; 2],
    spaces: [XrSpace; 2],
}

struct Actions {
    aim: Action<Posef>,
    trigger: Action<bool>,
    tools: Action<bool>,
    transfer: Action<bool>,
    stick: Action<Vector2f>,
    trackpad: Action<Vector2f>,
    trackpad_press: Action<bool>,
    pulse: Action<Haptic>,
}

impl Actions {
    /// A runtime shows the second of each pair of names in its own menu of bindings.
    fn new(set: &ActionSet, hands: &[Path]) -> Result<Self> {
        Ok(Self {
            aim: set.create_action("aim", "Point", hands)?,
            trigger: set.create_action("trigger", "Ring of actions, or click", hands)?,
            tools: set.create_action("tools", "Ring of tools, or go back", hands)?,
            transfer: set.create_action("transfer", "Transfer", hands)?,
            stick: set.create_action("stick", "Turn, build, or scroll", hands)?,
            trackpad: set.create_action("trackpad", "Trackpad as a stick", hands)?,
            trackpad_press: set.create_action("trackpad_press", "Press the trackpad", hands)?,
            pulse: set.create_action("pulse", "Pulse", hands)?,
        })
    }

    fn suggest(&self, controller: &Controller, instance: &openxr::Instance) -> Result<()> {
        let mut bindings = Vec::new();
        for (side, hand) in HANDS.into_iter().enumerate() {
            let input = |part: &str| instance.string_to_path(&format!("{hand}/input/{part}"));
            bindings.push(Binding::new(&self.aim, input("aim/pose")?));
            bindings.push(Binding::new(&self.trigger, input(controller.trigger)?));
            bindings.push(Binding::new(&self.pulse, instance.string_to_path(&format!("{hand}/output/haptic"))?));
            for part in controller.tools[side] {
                bindings.push(Binding::new(&self.tools, input(part)?));
            }
            if let Some(parts) = controller.transfer {
                bindings.push(Binding::new(&self.transfer, input(parts[side])?));
            }
            if let Some(part) = controller.stick {
                bindings.push(Binding::new(&self.stick, input(part)?));
            }
            if let Some(part) = controller.trackpad {
                bindings.push(Binding::new(&self.trackpad, input(part)?));
                bindings.push(Binding::new(&self.trackpad_press, input(&format!("{part}/click"))?));
            }
        }
        let profile = instance.string_to_path(&format!("/interaction_profiles/{}", controller.profile))?;
        instance.suggest_interaction_profile_bindings(profile, &bindings)
    }
}

impl Hands {
    pub fn new(session: &OxrSession) -> Result<Self> {
        let instance = session.instance();
        let [left, right] = HANDS.map(|hand| instance.string_to_path(hand));
        let paths = [left?, right?];
        let set = instance.create_action_set("meridian", "Meridian", 0)?;
        let actions = Actions::new(&set, &paths)?;
        CONTROLLERS.iter().try_for_each(|controller| actions.suggest(controller, instance))?;
        session.attach_action_sets(&[&set])?;
        let [left, right] = paths.map(|path| session.create_action_space(&actions.aim, path, Isometry3d::IDENTITY));
        Ok(Self { set, actions, paths, spaces: [left?, right?] })
    }

    pub fn read(
        &self,
        session: &OxrSession,
        locate: impl Fn(&XrSpace) -> Result<Option<Transform>>,
    ) -> Result<[Option<Hand>; 2]> {
        session.sync_actions(&[(&self.set).into()])?;
        let [left, right] = Side::BOTH
            .map(|side| locate(&self.spaces[side as usize])?.map(|aim| self.hand(session, side, aim)).transpose());
        Ok([left?, right?])
    }

    fn hand(&self, session: &OxrSession, side: Side, aim: Transform) -> Result<Hand> {
        let (actions, path) = (&self.actions, self.paths[side as usize]);
        let is_held = |action: &Action<bool>| action.state(session, path).map(|state| state.current_state);
        let stick = if is_held(&actions.trackpad_press)? { &actions.trackpad } else { &actions.stick };
        let Vector2f { x, y } = stick.state(session, path)?.current_state;
        Ok(Hand {
            aim,
            trigger: is_held(&actions.trigger)?,
            tools: is_held(&actions.tools)?,
            transfer: is_held(&actions.transfer)?,
            stick: vec2(x, y),
        })
    }

    /// A pulse that cannot be given is not missed.
    pub fn vibrate(&self, session: &OxrSession, pulse: Pulse) {
        let path = pulse.side.map_or(Path::NULL, |side| self.paths[side as usize]);
        let length = openxr::Duration::from_nanos(pulse.length.as_nanos() as i64);
        self.actions
            .pulse
            .apply_feedback(session, path, &HapticVibration::new().amplitude(pulse.strength).duration(length))
            .ok();
    }
}
