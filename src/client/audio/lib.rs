//! Decides what is heard and from where. `meridian_sound` makes the samples, and `bevy_kira_audio` plays them.

mod ambience;
mod assets;
mod bank;
mod captions;
mod cues;
mod danger;
mod device;
mod effects;
mod hearing;
mod mixer;
mod music;

use bevy::prelude::*;
use bevy_kira_audio::AudioPlugin;
use meridian_app::FrameSystems;
use meridian_core::session::Session;
pub use meridian_sound::Sound;
use meridian_view::camera::MainCamera;

pub use self::captions::Captions;
pub use self::cues::Cue;
#[cfg(not(target_arch = "wasm32"))]
pub use self::device::device_name;

pub fn plugin(app: &mut App) {
    app.add_plugins(assets::plugin).add_message::<Cue>();
    app.register_required_components::<MainCamera, hearing::Hearing>();
    app.register_required_components::<Session, Captions>();
    app.register_required_components::<Session, cues::WasInMist>();
    app.register_required_components::<Session, danger::DangerHeard>();
    let listening = (
        hearing::move_listener,
        cues::cue_events,
        cues::cue_refusals,
        cues::cue_menus,
        cues::cue_mist,
        danger::cue_aim,
        danger::cue_countdown,
        danger::cue_noise,
        hearing::sense_danger,
        hearing::beat_heart,
        captions::write_captions,
    );
    app.add_systems(Update, listening.chain().in_set(FrameSystems::Sound));
}

/// Plays what is heard, if there is a sound device. Without this plugin there are only captions.
pub fn with_device(app: &mut App) {
    if !device::can_be_asked_for() {
        return;
    }
    app.add_plugins(AudioPlugin).add_systems(Startup, device::send_probe);
    let playing = (
        device::await_probe,
        mixer::remove_ended_instances,
        mixer::despawn_ended_voices,
        bank::follow_recipes,
        bank::collect_sounds,
        ambience::stop_outdated_loops,
        ambience::start_loops,
        ambience::balance_loops,
        effects::play_cues,
        effects::steer_voices,
        (music::prepare_music, music::play_music).chain().run_if(music::is_wanted),
    );
    app.add_systems(Update, playing.chain().in_set(FrameSystems::Sound).after(captions::write_captions));
}
