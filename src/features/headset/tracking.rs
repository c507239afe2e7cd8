//! Where the head and the hands are, and what the hands press.

use bevy::prelude::*;
use meridian_input::{Controls, Device};
use meridian_view::coordinates;
use meridian_view::render::EyePicture;

use crate::clicking::Click;
use crate::gestures::OpenRing;
use crate::pointing::Pointer;
use crate::props::Sketch;
use crate::{Keyboard, Panes, Staging};

/// A stick counts as a button once it is pushed this far, and until it comes back to the second.
const PUSHED: f32 = 0.75;
const LET_GO: f32 = 0.4;

/// The entity that has this is the headset, and is there only while that is worn. Places are in the room.
#[derive(Component, Clone)]
#[require(Name::new("Headset"), Presses, Pointer, OpenRing, Click, Keyboard, Staging, Panes, Sketch)]
pub struct Tracking {
    pub head: Transform,
    /// In the order of [`Side`]. A hand that is put down or out of sight is not there.
    pub hands: [Option<Hand>; 2],
    pub floor: f32,
    /// The runtime's own menu is not open over the game.
    pub has_focus: bool,
    pub picture: EyePicture,
    /// In seconds.
    pub frame_interval: f32,
}

#[derive(Clone, Copy, Default)]
pub struct Hand {
    /// Its forward is the way that it points.
    pub aim: Transform,
    pub trigger: bool,
    pub tools: bool,
    pub transfer: bool,
    pub stick: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Left,
    Right,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Button {
    Trigger,
    Tools,
    Transfer,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
}

#[derive(Component, Default, Deref, DerefMut)]
pub struct Presses(ButtonInput<(Side, Button)>);

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn other(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }
}

impl Tracking {
    pub fn hand(&self, side: Side) -> Option<Hand> {
        self.hands[side as usize]
    }

    /// The head's place and the way that it faces, as if it were level.
    pub fn level_head(&self) -> Transform {
        // Looking straight down, it is the top of the head that shows the way.
        let ahead = self.head.rotation * Vec3::NEG_Z;
        let (yaw, _) = coordinates::bearing(ahead - self.head.rotation * Vec3::Y * ahead.y);
        self.head.with_rotation(coordinates::rotation(yaw, 0.0))
    }
}

impl Hand {
    fn holds(&self, button: Button, was_held: bool) -> bool {
        let is_pushed = |amount: f32| amount > if was_held { LET_GO } else { PUSHED };
        match button {
            Button::Trigger => self.trigger,
            Button::Tools => self.tools,
            Button::Transfer => self.transfer,
            Button::StickUp => is_pushed(self.stick.y),
            Button::StickDown => is_pushed(-self.stick.y),
            Button::StickLeft => is_pushed(-self.stick.x),
            Button::StickRight => is_pushed(self.stick.x),
        }
    }
}

pub fn note_presses(
    headset: Single<(&Tracking, &mut Presses)>,
    mut controls: ResMut<Controls>,
    mut had_hands: Local<bool>,
) {
    use Button::*;
    let (tracking, mut presses) = headset.into_inner();
    presses.clear();
    for side in Side::BOTH {
        for button in [Trigger, Tools, Transfer, StickUp, StickDown, StickLeft, StickRight] {
            if tracking.hand(side).is_some_and(|hand| hand.holds(button, presses.pressed((side, button)))) {
                presses.press((side, button));
            } else {
                presses.release((side, button));
            }
        }
    }

    let has_hands = tracking.hands.iter().any(Option::is_some);
    // A controller that lies beside someone who plays with a gamepad may come and go.
    let are_picked_up = has_hands && (!*had_hands || presses.is_added()) && controls.device != Device::Pad;
    *had_hands = has_hands;
    if presses.get_just_pressed().len() > 0 {
        controls.note_use(Device::Hands);
    } else if are_picked_up {
        controls.device = Device::Hands;
    }
}
