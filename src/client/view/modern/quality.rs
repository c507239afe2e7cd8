//! What `auto` quality stands for: the best that this machine draws smoothly.

use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use meridian_app::{Menu, Notify, ReturnStack, Screen, Scripted};
use meridian_game::{Shown, ViewOptions};
use meridian_storage::{Quality, Settings};

use crate::camera::MainCamera;

pub fn plugin(app: &mut App) {
    app.register_required_components::<MainCamera, AutoQuality>();
}

/// Under 45 frames a second.
const TOO_SLOW: f32 = 0.022;
/// A verdict takes this long and this many frames, so that one stall cannot sway the median.
const TRIAL: (f32, usize) = (2.0, 9);
/// Frames that the lowest quality does not shorten by this much are held back by something else, such as a
/// screen that is saving power.
const WORTHWHILE: f32 = 0.85;

#[derive(Component, Default)]
pub struct AutoQuality {
    /// Nothing until the graphics card is known.
    chosen: Option<Quality>,
    frames: Vec<f32>,
    /// The quality that it first stepped down from, and the time of a frame there.
    first_step: Option<(Quality, f32)>,
    is_settled: bool,
}

impl AutoQuality {
    pub fn chosen(&self) -> Quality {
        self.chosen.unwrap_or(Quality::Low)
    }

    fn take_frame(&mut self, seconds: f32) {
        self.frames.push(seconds);
        if self.frames.iter().sum::<f32>() < TRIAL.0 || self.frames.len() < TRIAL.1 {
            return;
        }
        let mut frames = std::mem::take(&mut self.frames);
        frames.sort_by(f32::total_cmp);
        let (median, now) = (frames[frames.len() / 2], self.chosen());
        if median < TOO_SLOW || self.is_settled {
            return;
        }
        let (first, first_median) = *self.first_step.get_or_insert((now, median));
        self.is_settled = now == Quality::Low;
        self.chosen = Some(match now {
            Quality::High | Quality::Auto => Quality::Medium,
            Quality::Low if median > first_median * WORTHWHILE => first,
            Quality::Medium | Quality::Low => Quality::Low,
        });
    }
}

fn is_software(adapter: &RenderAdapterInfo) -> bool {
    // A browser gives no type of device, only its name.
    let is_named = |name| adapter.name.to_lowercase().contains(name);
    adapter.device_type == wgpu::DeviceType::Cpu || ["swiftshader", "llvmpipe"].into_iter().any(is_named)
}

pub(super) fn watch_frames(
    mut commands: Commands,
    (time, settings, stack): (Res<Time<Real>>, Res<Settings>, Res<ReturnStack>),
    (adapter, scripted): (Option<Res<RenderAdapterInfo>>, Option<Res<Scripted>>),
    (view, window): (Shown<&ViewOptions>, Single<&Window>),
    mut auto: Single<&mut AutoQuality>,
) {
    let first = || if adapter.as_deref().is_none_or(is_software) { Quality::Low } else { Quality::High };
    let before = *auto.chosen.get_or_insert_with(first);
    // Elsewhere the game rests between frames, or has other work.
    let is_moving = stack.menu() == Menu::Main || stack.is_playing() || stack.screen() == Screen::Replay;
    if settings.quality != Quality::Auto || !is_moving || !window.focused || view.retro || scripted.is_some() {
        return auto.frames.clear();
    }
    auto.take_frame(time.delta_secs());
    if auto.chosen() != before && (auto.is_settled || before == Quality::High) {
        commands.notify(match auto.is_settled {
            true => "A plainer picture was no smoother, so the best is back.",
            false => "The picture is now plainer, to keep it smooth. Settings has the choice.",
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Given the milliseconds of a frame on high, medium and low. Every fortieth frame stalls.
    fn settles_on(times: [f32; 3]) -> Quality {
        let mut auto = AutoQuality { chosen: Some(Quality::High), ..default() };
        for frame in 0..3000 {
            let usual = times[Quality::High as usize - auto.chosen() as usize] / 1000.0;
            auto.take_frame(if frame % 40 == 0 { 0.5 } else { usual });
        }
        auto.chosen()
    }

    #[test]
    fn it_steps_down_until_smooth_but_not_for_a_stall_or_a_slow_screen() {
        let machines = [[16.7; 3], [33.0, 16.7, 16.7], [90.0, 40.0, 16.7], [400.0, 150.0, 60.0], [33.3; 3]];
        assert_eq!(
            machines.map(settles_on),
            [Quality::High, Quality::Medium, Quality::Low, Quality::Low, Quality::High]
        );
    }
}
