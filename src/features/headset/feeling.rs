//! What is felt in the controllers.

use std::time::Duration;

use bevy::input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest};
use bevy::prelude::*;
use meridian_core::rules::{Event, LockStage};
use meridian_core::session::Session;
use meridian_game::{GameEvent, InPlay};
use meridian_input::{Controls, Device};

use crate::{Side, Tracking};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Pulse {
    /// With none it is felt in both hands, or in a gamepad.
    pub side: Option<Side>,
    /// From 0 to 1.
    pub strength: f32,
    pub length: Duration,
}

impl Pulse {
    pub const HALF_SEEN: Self = Self::everywhere(0.35, 150);
    pub const LOCKED_ON: Self = Self::everywhere(0.8, 450);
    pub const DRAINED: Self = Self::everywhere(1.0, 200);

    const fn everywhere(strength: f32, milliseconds: u64) -> Self {
        Self { side: None, strength, length: Duration::from_millis(milliseconds) }
    }

    pub(crate) fn tick(side: Side) -> Self {
        Self { side: Some(side), ..Self::everywhere(0.2, 15) }
    }
}

pub fn feel_danger(
    _: Single<&Tracking>,
    played: InPlay<(Entity, &Session)>,
    mut events: MessageReader<GameEvent>,
    mut pulses: MessageWriter<Pulse>,
) {
    let (game, session) = *played;
    let player = session.player();
    pulses.write_batch(GameEvent::of(game, &mut events).into_iter().filter_map(|event| match event {
        Event::LockedOn { robot, stage, .. } if robot.id == player.robot => match stage {
            LockStage::HalfSeen | LockStage::Hunted { .. } => Some(Pulse::HALF_SEEN),
            LockStage::LockedOn => Some(Pulse::LOCKED_ON),
            LockStage::Draining => None,
        },
        Event::Drained { player: drained, .. } => (drained == Some(player.id)).then_some(Pulse::DRAINED),
        _ => None,
    }));
}

pub fn rumble_pads(
    controls: Res<Controls>,
    pads: Query<Entity, With<Gamepad>>,
    mut pulses: MessageReader<Pulse>,
    mut rumbles: MessageWriter<GamepadRumbleRequest>,
) {
    for pulse in pulses.read().filter(|_| controls.device == Device::Pad) {
        let intensity = GamepadRumbleIntensity::strong_motor(pulse.strength);
        rumbles.write_batch(pads.iter().map(|gamepad| GamepadRumbleRequest::Add {
            duration: pulse.length,
            intensity,
            gamepad,
        }));
    }
}
