//! How fine the picture is. `auto` stands for the best that this machine draws smoothly.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use meridian_app::{Menu, Notify, ReturnStack, Screen, Scripted};
use meridian_game::{PreferredView, Shown, ViewOptions};
use meridian_storage::{Quality, Settings};
use meridian_words::tr;

use super::GraphicsRecord;
use crate::camera::MainCamera;

pub fn plugin(app: &mut App) {
    app.register_required_components::<MainCamera, Fineness>();
    app.register_required_components::<MainCamera, AutoQuality>();
}

/// A frame of this many seconds makes under 45 a second.
const TOO_SLOW: f32 = 0.022;
/// A screen that is saving power shows fewer frames, and then one is slow only if it misses the screen's next turn.
const MISSED_TURN: f32 = 1.3;
/// The share of a headset's frame that drawing may take. The rest is for a harder view, and for the headset's own work.
const SAFE_LOAD: f32 = 0.75;
/// A verdict takes this long and this many frames, so that one stall cannot sway the median.
const TRIAL_SECONDS: f32 = 1.5;
const TRIAL_FRAMES: usize = 9;
/// Frames that a quarter of the pixels does not shorten by this much are held back by something else.
const WORTHWHILE: f32 = 0.85;

/// Pixels are given up before any effect is.
const STEPS: [Fineness; 5] = [
    Fineness { quality: Quality::High, scale: 1.0 },
    Fineness { quality: Quality::High, scale: 0.7 },
    Fineness { quality: Quality::High, scale: 0.5 },
    Fineness { quality: Quality::Medium, scale: 0.5 },
    Fineness { quality: Quality::Low, scale: 0.7 },
];
/// The step that has a quarter of the first one's pixels.
const QUARTERED: usize = 2;

/// How the picture is drawn just now.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Fineness {
    /// This is never `Auto`.
    pub quality: Quality,
    /// The share of the window's width and height that is drawn, and then enlarged.
    pub scale: f32,
}

impl Default for Fineness {
    fn default() -> Self {
        Self { quality: Quality::Low, scale: 1.0 }
    }
}

#[derive(Clone, Copy)]
pub struct FrameLoad {
    /// The seconds that the graphics card took over a recent frame, if they are newly known.
    pub drawing: Option<f32>,
    /// The seconds between the screen's frames.
    pub interval: f32,
}

#[derive(Component, Default)]
pub struct AutoQuality {
    /// While there is one, the quality follows it and not the length of frames, so that none need be missed first.
    pub load: Option<FrameLoad>,
    /// Its place among the steps.
    step: usize,
    frames: Vec<f32>,
    /// The median frame on the first step, once that has proved too slow.
    at_its_best: f32,
    is_settled: bool,
}

impl AutoQuality {
    /// `screen_interval` is the time between the screen's own frames.
    fn take_frame(&mut self, seconds: f32, screen_interval: f32) {
        self.take_time(seconds, TOO_SLOW.max(screen_interval * MISSED_TURN));
    }

    fn take_load(&mut self, load: FrameLoad) {
        if let Some(seconds) = load.drawing {
            self.take_time(seconds, load.interval * SAFE_LOAD);
        }
    }

    fn take_time(&mut self, seconds: f32, too_long: f32) {
        self.frames.push(seconds);
        if self.frames.iter().sum::<f32>() < TRIAL_SECONDS || self.frames.len() < TRIAL_FRAMES {
            return;
        }
        let mut frames = std::mem::take(&mut self.frames);
        frames.sort_by(f32::total_cmp);
        let median = frames[frames.len() / 2];
        if median < too_long || self.is_settled {
            return;
        }
        if self.step == 0 {
            self.at_its_best = median;
        }
        self.is_settled = self.step == QUARTERED && median > self.at_its_best * WORTHWHILE;
        self.step = if self.is_settled { 0 } else { (self.step + 1).min(STEPS.len() - 1) };
    }
}

fn is_software(adapter: &RenderAdapterInfo) -> bool {
    // A browser gives no type of device, only its name.
    let is_named = |name| adapter.name.to_lowercase().contains(name);
    adapter.device_type == wgpu::DeviceType::Cpu || ["swiftshader", "llvmpipe"].into_iter().any(is_named)
}

/// Everything that has a say in the quality.
#[derive(SystemParam)]
pub(super) struct QualityChoice<'w> {
    settings: Res<'w, Settings>,
    view: Res<'w, PreferredView>,
    record: Res<'w, GraphicsRecord>,
    adapter: Option<Res<'w, RenderAdapterInfo>>,
}

impl QualityChoice<'_> {
    fn asked_for(&self) -> Quality {
        self.view.quality.unwrap_or(self.settings.quality)
    }

    fn has_graphics_card(&self) -> bool {
        self.adapter.as_ref().is_some_and(|adapter| !is_software(adapter))
    }

    fn fineness(&self, auto: &AutoQuality) -> Fineness {
        let Fineness { quality, scale } = match self.asked_for() {
            Quality::Auto if self.has_graphics_card() => STEPS[auto.step],
            Quality::Auto => default(),
            quality => Fineness { quality, scale: 1.0 },
        };
        // An argument or a link may try what has failed before.
        let quality = if self.view.quality.is_some() { quality } else { quality.min(self.record.best) };
        Fineness { quality, scale: scale.min(self.settings.render_scale) }
    }
}

pub(super) fn choose_fineness(choice: QualityChoice, camera: Single<(&mut Fineness, &AutoQuality)>) {
    let (mut fineness, auto) = camera.into_inner();
    fineness.set_if_neq(choice.fineness(auto));
}

/// What decides whether a frame's length says anything about the modern picture.
#[derive(SystemParam)]
pub(super) struct FrameConditions<'w, 's> {
    stack: Res<'w, ReturnStack>,
    scripted: Option<Res<'w, Scripted>>,
    view: Shown<'w, 's, &'static ViewOptions>,
    window: Single<'w, 's, &'static Window>,
}

impl FrameConditions<'_, '_> {
    fn are_fair(&self, load: Option<FrameLoad>) -> bool {
        let stack = &self.stack;
        // Elsewhere the game rests between frames, or has other work.
        let is_moving = stack.menu() == Menu::MAIN || stack.is_playing() || stack.screen() == Screen::REPLAY;
        (is_moving && self.window.focused || load.is_some()) && !self.view.retro && self.scripted.is_none()
    }
}

pub(super) fn watch_frames(
    mut commands: Commands,
    time: Res<Time<Real>>,
    choice: QualityChoice,
    conditions: FrameConditions,
    mut auto: Single<&mut AutoQuality>,
) {
    if choice.asked_for() != Quality::Auto || !conditions.are_fair(auto.load) || !choice.has_graphics_card() {
        auto.frames.clear();
        return;
    }
    let before = choice.fineness(&auto).quality;
    let capped_interval = choice.settings.most_frames_a_second().map_or(0.0, |cap| 1.0 / cap as f32);
    match auto.load {
        Some(load) => auto.take_load(load),
        None => auto.take_frame(time.delta_secs(), meridian_platform::screen_interval().max(capped_interval)),
    }
    if before == Quality::High && choice.fineness(&auto).quality != before {
        commands.notify(tr!("shell-picture-plainer"));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIXTY_A_SECOND: f32 = 1.0 / 60.0;

    /// The steps that it goes through, given the milliseconds of a frame on each. Every fortieth frame stalls.
    fn steps_taken(times: [f32; 5], screen_interval: f32) -> Vec<usize> {
        let mut auto = AutoQuality::default();
        let mut steps = vec![0];
        for frame in 0..3000 {
            auto.take_frame(if frame % 40 == 0 { 0.5 } else { times[auto.step] / 1000.0 }, screen_interval);
            steps.push(auto.step);
        }
        steps.dedup();
        steps
    }

    #[test]
    fn auto_gives_up_pixels_before_effects_and_stops_at_the_first_step_that_is_smooth() {
        assert_eq!(steps_taken([16.7; 5], SIXTY_A_SECOND), [0]);
        assert_eq!(steps_taken([50.0, 33.3, 16.7, 16.7, 16.7], SIXTY_A_SECOND), [0, 1, 2]);
        assert_eq!(steps_taken([300.0, 160.0, 90.0, 50.0, 30.0], SIXTY_A_SECOND), [0, 1, 2, 3, 4]);
        assert!(STEPS[..=QUARTERED].iter().all(|step| step.quality == Quality::High));
    }

    #[test]
    fn in_a_headset_it_steps_down_while_every_frame_is_still_on_time() {
        let step_after = |times: [f32; 5]| {
            let mut auto = AutoQuality::default();
            for _ in 0..3000 {
                auto.take_load(FrameLoad { drawing: Some(times[auto.step] / 1000.0), interval: 1.0 / 90.0 });
            }
            auto.step
        };
        assert_eq!(step_after([7.0, 4.0, 2.0, 2.0, 1.0]), 0);
        assert_eq!(step_after([10.0, 5.0, 3.0, 2.0, 1.0]), 1, "a frame has 11.1 ms");
    }

    #[test]
    fn a_screen_that_saves_power_costs_no_effect() {
        assert_eq!(steps_taken([33.3; 5], 1.0 / 30.0), [0]);
        assert_eq!(steps_taken([33.3; 5], SIXTY_A_SECOND), [0, 1, 2, 0], "it began to save power after the start");
    }
}
