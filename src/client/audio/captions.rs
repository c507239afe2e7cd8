//! Words for each sound, for someone who plays without it.

use bevy::prelude::*;
use meridian_game::Shown;
use meridian_sound::Sound;
use meridian_storage::Settings;
use meridian_words::{Phrase, tr};

use crate::Cue;
use crate::hearing::Hearing;

const CAPTION_SECONDS: f32 = 3.0;
const MOST_CAPTIONS: usize = 4;
/// Clockwise, in eighths of a turn, as a listener gives them.
const DIRECTIONS: [Phrase; 8] = [
    Phrase::new("caption-from-ahead"),
    Phrase::new("caption-from-ahead-right"),
    Phrase::new("caption-from-right"),
    Phrase::new("caption-from-behind-right"),
    Phrase::new("caption-from-behind"),
    Phrase::new("caption-from-behind-left"),
    Phrase::new("caption-from-left"),
    Phrase::new("caption-from-ahead-left"),
];

/// Each caption's words and the seconds that it has left, oldest first.
#[derive(Component, Default, Deref, DerefMut)]
pub struct Captions(pub Vec<(String, f32)>);

pub(super) fn write_captions(
    hearing: Single<&Hearing>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut cues: MessageReader<Cue>,
    captions: Shown<&mut Captions>,
) {
    let mut captions = captions.into_inner();
    for (_, seconds_left) in captions.iter_mut() {
        *seconds_left -= time.delta_secs();
    }
    for cue in cues.read() {
        if settings.captions
            && let Some(words) = words_for(cue, &hearing)
        {
            captions.retain(|(earlier, _)| *earlier != words);
            captions.push((words, CAPTION_SECONDS));
        }
    }
    let surplus = captions.len().saturating_sub(MOST_CAPTIONS);
    captions.drain(..surplus);
    captions.retain(|&(_, seconds_left)| seconds_left > 0.0);
}

fn words_for(cue: &Cue, hearing: &Hearing) -> Option<String> {
    let caption = caption_of(cue.sound)?;
    if let Some(listener) = hearing.listener
        && let Some(source) = cue.source
        && let Some(direction) = listener.direction(source)
    {
        return Some(tr!("caption-placed", caption = caption, direction = DIRECTIONS[direction as usize]));
    }
    Some(caption.into())
}

fn caption_of(sound: Sound) -> Option<&'static str> {
    Some(match sound {
        Sound::Refusal => tr!("caption-refusal"),
        Sound::Absorb => tr!("caption-absorb"),
        Sound::CreateBoulder => tr!("caption-create-boulder"),
        Sound::CreateRobot => tr!("caption-create-robot"),
        Sound::CreateTree => tr!("caption-create-tree"),
        Sound::UTurn => tr!("caption-u-turn"),
        Sound::Transfer => tr!("caption-transfer"),
        Sound::Creak => tr!("caption-creak"),
        Sound::GazeNears => tr!("caption-gaze-nears"),
        Sound::NoiseFull => tr!("caption-noise-full"),
        Sound::LockOn => tr!("caption-lock-on"),
        Sound::Drain => tr!("caption-drain"),
        Sound::Heartbeat => tr!("caption-heartbeat"),
        Sound::TreePlanted => tr!("caption-tree-planted"),
        Sound::Hyperspace => tr!("caption-hyperspace"),
        Sound::HalfSeen => tr!("caption-half-seen"),
        Sound::MeanieMade => tr!("caption-meanie-made"),
        Sound::MeanieTurn => tr!("caption-meanie-turn"),
        Sound::SweeperTurn => tr!("caption-sweeper-turn"),
        Sound::TrackerTurn => tr!("caption-tracker-turn"),
        Sound::WardenTurn => tr!("caption-warden-turn"),
        Sound::Heard => tr!("caption-heard"),
        Sound::MistCloses => tr!("caption-mist-closes"),
        Sound::MistLifts => tr!("caption-mist-lifts"),
        Sound::Death => tr!("caption-death"),
        Sound::Victory => tr!("caption-victory"),
        // What these tell is under the sights already.
        Sound::AimHidden | Sound::AimSoonSeen | Sound::AimHalfSeen | Sound::AimSeen | Sound::Ledge => return None,
        Sound::Click | Sound::Wind | Sound::DroneCalm | Sound::DroneUnease | Sound::DroneDread | Sound::DronePanic => {
            return None;
        }
    })
}

#[test]
fn every_placed_sound_has_a_caption() {
    let sounds = <Sound as strum::VariantArray>::VARIANTS;
    assert!(sounds.iter().all(|&sound| !sound.is_placed() || caption_of(sound).is_some()));
}
