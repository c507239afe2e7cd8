mod placing;
mod reading;
mod timbre;

use std::f32::consts::TAU;
use std::sync::LazyLock;

use strum::VariantArray;

use super::*;

/// Both sets, made once for all the tests.
static TAKES: LazyLock<Vec<(SoundSet, RenderedSound)>> = LazyLock::new(|| {
    let takes = |&set| synthesis_of(set).step(u32::MAX).into_iter().map(move |take| (set, take));
    SoundSet::VARIANTS.iter().flat_map(takes).collect()
});

fn synthesis_of(set: SoundSet) -> Synthesis {
    Synthesis::new(built_in::recipes(set).unwrap())
}

fn take(set: SoundSet, sound: Sound) -> &'static RenderedSound {
    TAKES.iter().find(|(of, take)| *of == set && take.sound == sound).map(|(_, take)| take).unwrap()
}

/// Each with a name to fail by.
fn every_buffer() -> impl Iterator<Item = (String, Sound, &'static Buffer)> {
    TAKES.iter().flat_map(|(set, RenderedSound { sound, buffers, .. })| {
        buffers.iter().map(move |buffer| (format!("{set} {sound} {}", buffer.layer), *sound, buffer))
    })
}

fn peak(samples: impl IntoIterator<Item = f32>) -> f32 {
    samples.into_iter().map(f32::abs).fold(0.0, f32::max)
}

/// The mean power in a band, over the tenth of a second from `start`, by a plain Fourier transform.
fn power(buffer: &Buffer, start: f32, band: std::ops::Range<u32>) -> f32 {
    let rate = buffer.rate as f32;
    let window = &buffer.samples[(start * rate) as usize..][..buffer.rate as usize / 10];
    let at = |hertz: u32| {
        let mut real = 0.0;
        let mut imaginary = 0.0;
        for (n, sample) in window.iter().enumerate() {
            let tapered = sample * (1.0 - (TAU * n as f32 / window.len() as f32).cos()) / window.len() as f32;
            let (sin, cos) = (TAU * hertz as f32 * n as f32 / rate).sin_cos();
            real += tapered * cos;
            imaginary += tapered * sin;
        }
        real * real + imaginary * imaginary
    };
    band.step_by(10).map(at).sum()
}

#[test]
fn slicing_does_not_matter() {
    let mut synthesis = synthesis_of(SoundSet::Chip);
    let mut takes = Vec::new();
    let mut slices = [1, 0, 7, 1000, 33].into_iter().cycle();
    while !synthesis.is_done() {
        takes.extend(synthesis.step(slices.next().unwrap()));
    }
    assert!(takes.iter().eq(Sound::VARIANTS.iter().map(|&sound| take(SoundSet::Chip, sound))));
    assert!(synthesis.step(1).is_empty());
}

#[test]
fn the_first_sound_is_handed_over_long_before_the_last() {
    let mut synthesis = synthesis_of(SoundSet::Modern);
    assert_eq!(synthesis.step(1000)[0].sound, Sound::Click);
    assert!(!synthesis.is_done());
}

#[test]
fn only_placed_sounds_have_three_layers() {
    for (_, take) in TAKES.iter() {
        let layers: Vec<_> = take.buffers.iter().map(|buffer| buffer.layer).collect();
        let count = if take.sound.is_placed() { 3 } else { 1 };
        assert_eq!(layers, [Layer::Dry, Layer::Dull, Layer::Reverberant][..count]);
    }
}

#[test]
fn both_sets_fit_in_25_megabytes_as_stereo_frames() {
    let frames: usize = every_buffer().map(|(_, _, buffer)| buffer.samples.len()).sum();
    assert!(frames * size_of::<[f32; 2]>() < 25_000_000, "{frames} frames");
}

#[test]
fn a_kind_turns_with_the_sound_of_its_name_or_else_creaks() {
    use meridian_core::rules::Kind;
    let kinds = [Kind::Meanie, Kind::Sweeper, Kind::Tracker, Kind::Warden, Kind::Sentry, Kind::Sentinel];
    let sounds =
        [Sound::MeanieTurn, Sound::SweeperTurn, Sound::TrackerTurn, Sound::WardenTurn, Sound::Creak, Sound::Creak];
    assert_eq!(kinds.map(Sound::of_turning), sounds);
}

#[test]
fn the_drone_darkens_smoothly_as_danger_grows() {
    let gains = |percent: i32| drone_gains(percent as f32 / 100.0).map(|(_, gain)| gain);
    assert!(matches!(gains(0), [1.0, _, 0.0, 0.0]));
    assert!(matches!(gains(100), [..0.5, _, 1.0, 1.0]));
    for percent in -10..110 {
        for (before, after) in gains(percent).into_iter().zip(gains(percent + 1)) {
            assert!((0.0..=1.0).contains(&before) && (after - before).abs() < 0.05);
        }
    }
}
