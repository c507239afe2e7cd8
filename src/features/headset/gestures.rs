//! What the hands' buttons ask for. In play they open rings, and in a menu they click and go back.

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use meridian_app::{Presentation, ReturnStack, Screen};
use meridian_game::{Offering, Opening, Shown, ViewOptions};
use meridian_hud::{HudText, Priority};
use meridian_input::{Controls, Device, Prompts};
use meridian_storage::{Control, Settings};
use meridian_view::coordinates;
use meridian_words::tr;

use crate::pointing::Pointer;
use crate::rings::{Choice, RINGS, Ring};
use crate::staging::{Recentre, Snap};
use crate::tracking::{Button, Presses};
use crate::{Pulse, Side, Staging, Venue};

/// A press that is quicker than this, and stays in the middle, never shows its ring.
const SECONDS_BEFORE_SHOWING: f32 = 0.2;
/// A gamepad's stick snaps once it is pushed this far.
const PAD_PUSH: f32 = 0.6;

#[derive(Component, Default)]
pub struct OpenRing(Option<Choosing>);

pub struct Choosing {
    pub ring: &'static Ring,
    pub chosen: Option<Choice>,
    /// Degrees right and up that the hand has turned since.
    pub turned: Vec2,
    side: Side,
    /// The pointer as the button went down.
    aim: Ray3d,
    seconds: f32,
}

impl OpenRing {
    pub fn shown(&self) -> Option<&Choosing> {
        self.0.as_ref().filter(|choosing| choosing.seconds > SECONDS_BEFORE_SHOWING)
    }
}

impl Choosing {
    /// Degrees right and up that a ray has turned from the aim.
    fn turn_to(&self, ray: Ray3d) -> Vec2 {
        let facing = Transform::IDENTITY.looking_to(self.aim.direction, Vec3::Y);
        Vec2::from(coordinates::bearing(facing.rotation.inverse() * *ray.direction)).map(f32::to_degrees)
    }
}

#[derive(QueryData)]
pub struct OfferingGame {
    controls: Offering,
    view: &'static ViewOptions,
    is_opening: Has<Opening>,
}

impl OfferingGameItem<'_, '_> {
    pub fn offers(&self, choice: Choice, venue: Venue) -> bool {
        match choice {
            Choice::Control(control) => self.controls.offers(control),
            Choice::TurnLeft | Choice::TurnRight => venue.is_surrounding(),
            Choice::Recentre => true,
            Choice::Surround => self.view.retro && self.controls.policy.presentation != Presentation::Original,
        }
    }
}

#[derive(SystemParam)]
pub struct Doer<'w, 's> {
    commands: Commands<'w, 's>,
    controls: ResMut<'w, Controls>,
    settings: ResMut<'w, Settings>,
}

impl Doer<'_, '_> {
    fn carry_out(&mut self, choice: Choice) {
        match choice {
            Choice::Control(control) => self.controls.press(control),
            Choice::TurnLeft => self.commands.trigger(Snap(-1.0)),
            Choice::TurnRight => self.commands.trigger(Snap(1.0)),
            Choice::Recentre => self.commands.trigger(Recentre),
            Choice::Surround => {
                let [narrowest, .., full_circle] = Settings::RETRO_WIDTHS;
                self.settings.retro_width =
                    if self.settings.retro_width == full_circle { narrowest } else { full_circle };
            }
        }
    }
}

/// The quicker ways that a richer controller has, and a gamepad's turning.
pub fn use_buttons(
    presses: Single<&Presses>,
    stack: Res<ReturnStack>,
    mut doer: Doer,
    mut was_pad_pushed: Local<bool>,
) {
    let is_turning_free = stack.is_playing() || stack.screen() == Screen::REPLAY;
    for &(_, button) in presses.get_just_pressed() {
        let choice = match button {
            Button::StickLeft if is_turning_free => Choice::TurnLeft,
            Button::StickRight if is_turning_free => Choice::TurnRight,
            Button::Tools if !stack.is_playing() => Choice::Control(Control::Pause),
            Button::StickUp if stack.is_playing() => Choice::Control(Control::Robot),
            Button::StickDown if stack.is_playing() => Choice::Control(Control::Boulder),
            Button::Transfer if stack.is_playing() => Choice::Control(Control::Transfer),
            _ => continue,
        };
        doer.carry_out(choice);
    }

    let push = doer.controls.stick.x + doer.controls.arrows().x;
    let is_pushed = push.abs() > if *was_pad_pushed { PAD_PUSH / 2.0 } else { PAD_PUSH };
    if is_pushed && !*was_pad_pushed && stack.is_playing() {
        doer.commands.trigger(Snap(push.signum()));
    }
    *was_pad_pushed = is_pushed;
}

pub fn work_ring(
    game: Shown<OfferingGame>,
    stack: Res<ReturnStack>,
    time: Res<Time>,
    headset: Single<(&Presses, &Staging, &mut Pointer, &mut OpenRing)>,
    mut doer: Doer,
) {
    let (presses, staging, mut pointer, mut open) = headset.into_inner();
    // After a cut the aim would be on something else, and a hand that has gone from sight has not let go.
    let is_cut = staging.seconds_since_cut == 0.0;
    open.0.take_if(|choosing| !stack.is_playing() || is_cut || pointer.hand != Some(choosing.side));
    if let Some(side) = pointer.hand.filter(|_| stack.is_playing() && !game.is_opening && open.0.is_none()) {
        let ring = RINGS.into_iter().find(|ring| presses.just_pressed((side, ring.button)));
        open.0 =
            ring.map(|ring| Choosing { ring, chosen: None, turned: Vec2::ZERO, side, aim: pointer.ray, seconds: 0.0 });
    }
    let Some(choosing) = &mut open.0 else { return };

    pointer.aim = choosing.aim;
    choosing.seconds += time.delta_secs();
    choosing.turned = choosing.turn_to(pointer.ray);
    let chosen = choosing.ring.nearest(choosing.turned, |choice| game.offers(choice, staging.venue));
    if std::mem::replace(&mut choosing.chosen, chosen).is_some_and(|before| Some(before) != chosen) {
        choosing.seconds += SECONDS_BEFORE_SHOWING;
        doer.commands.write_message(Pulse::tick(choosing.side));
    }
    if !presses.pressed((choosing.side, choosing.ring.button)) {
        open.0 = None;
        chosen.into_iter().for_each(|choice| doer.carry_out(choice));
    }
}

pub fn teach_rings(
    staging: Single<&Staging>,
    mut words: Shown<&mut HudText>,
    stack: Res<ReturnStack>,
    prompts: Prompts,
) {
    let is_new = prompts.newness(Control::Boulder) > 0.7;
    if stack.is_playing() && prompts.device() == Device::Hands && is_new && staging.venue != Venue::Table {
        words.keys.offer(Priority::Situation, prompts.fill(tr!("headset-about-rings")));
    }
}
