//! A replay as an animated GIF of the 1986 view. The replay is stepped from moment to moment, and each is photographed.

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use meridian_app::{LongWork, Notify};
use meridian_core::tick::Tick;
use meridian_game::{Playback, Replay, Shown, ViewOptions};

use super::capture::SettledFrames;
use super::retro::RetroPass;

pub fn plugin(app: &mut App) {
    app.add_observer(begin_clip);
}

/// A frame lasts a tenth of a second, which a GIF counts in hundredths. The last is held.
const FRAME: Tick = Tick(Tick::PER_SECOND / 10);
const DELAYS: [u16; 2] = [10, 150];
const LAST_MOMENTS: Tick = Tick(10 * Tick::PER_SECOND);
const MOST_FRAMES: usize = 300;
/// For the tables and the material to reach the render world.
const FRAMES_TO_DRAW: u32 = 3;

/// Asks for a clip of the replay that is shown.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum MakeClip {
    LastMoments,
    /// Each action, with none of the waiting between.
    SpedUp,
}

/// A child of the replay, until its file is written.
#[derive(Component)]
#[require(Name::new("Clip"), LongWork::new("making the clip"))]
pub struct Clip {
    moments: Vec<Tick>,
    frames: Vec<gif::Frame<'static>>,
    /// For how long the next moment has been in view.
    frames_drawn: u32,
}

fn moments(kind: MakeClip, actions: &[Tick], start: Tick, end: Tick) -> Vec<Tick> {
    let mut moments: Vec<_> = match kind {
        MakeClip::LastMoments => {
            ((end - LAST_MOMENTS).max(start).0..end.0).step_by(FRAME.0 as usize).map(Tick).collect()
        }
        MakeClip::SpedUp => {
            let spans = actions.iter().zip(actions.iter().skip(1).chain([&end]));
            let round = |(&at, &next): (&Tick, &Tick)| {
                [at - Tick(1), at + Tick(6), at + Tick(18)].map(|tick| tick.min(next - Tick(1)))
            };
            spans.flat_map(round).collect()
        }
    };
    moments.dedup();
    let step = moments.len().div_ceil(MOST_FRAMES - 1).max(1);
    moments.into_iter().step_by(step).chain([end]).collect()
}

fn begin_clip(
    request: On<MakeClip>,
    mut commands: Commands,
    shown: Shown<(Entity, &Replay, &Playback)>,
    clips: Query<&Clip>,
) {
    let (game, replay, playback) = *shown;
    let Some(whole) = replay.whole.as_ref().filter(|_| clips.is_empty()).map(|whole| whole.playthrough()) else {
        return;
    };
    let actions: Vec<_> = whole.commands().iter().map(|command| command.tick).collect();
    let moments = moments(*request, &actions, whole.earliest(), playback.end);
    commands.spawn((Clip { moments, frames: Vec::new(), frames_drawn: 0 }, ChildOf(game)));
}

pub(super) fn take_frames(
    mut commands: Commands,
    clip: Single<(Entity, &mut Clip, &mut LongWork)>,
    (pass, settled): (Single<&RetroPass>, Res<SettledFrames>),
    shown: Shown<(&mut Playback, &mut ViewOptions)>,
) {
    let ((entity, mut clip, mut work), (mut playback, mut view)) = (clip.into_inner(), shown.into_inner());
    (playback.is_paused, view.retro, view.map) = (true, true, false);
    work.share = clip.frames.len() as f32 / clip.moments.len() as f32;
    let Some(&moment) = clip.moments.get(clip.frames.len()) else {
        let file = meridian_platform::new_picture("meridian-clip", "gif");
        let bytes = encode(&mut clip.frames).map_err(|error| error.to_string());
        let outcome =
            bytes.and_then(|bytes| meridian_platform::deliver(&file, &bytes).map_err(|error| error.to_string()));
        commands.notify(outcome.unwrap_or_else(|cause| cause));
        return commands.entity(entity).despawn();
    };
    match clip.frames_drawn {
        0 => playback.seeking = Some(moment),
        _ if playback.seeking.is_some() || settled.frames() == 0 => return,
        FRAMES_TO_DRAW => {
            let keep = move |picture: On<ScreenshotCaptured>, mut clips: Query<&mut Clip>| {
                // The player may have stopped it.
                if let Ok(mut clip) = clips.get_mut(entity) {
                    clip.frames
                        .extend(picture.image.clone().try_into_dynamic().ok().map(|pixels| frame(&pixels.into_rgb8())));
                    clip.frames_drawn = 0;
                }
            };
            commands.spawn(Screenshot::image(pass.image.clone())).observe(keep);
        }
        _ => {}
    }
    clip.frames_drawn += 1;
}

/// The view's pixels are twice as wide as they are tall, and the narrowest view is doubled to be of a size to share.
fn frame(picture: &image::RgbImage) -> gif::Frame<'static> {
    let scale = if picture.width() < 320 { 2 } else { 1 };
    let (width, height, mut inks) = (picture.width() * 2 * scale, picture.height() * scale, Vec::new());
    let pixels =
        (0..height).flat_map(|y| (0..width).map(move |x| picture.get_pixel(x / 2 / scale, y / scale).0)).map(|ink| {
            inks.iter().position(|&known| known == ink).unwrap_or_else(|| {
                inks.push(ink);
                inks.len() - 1
            }) as u8
        });
    let pixels: Vec<_> = pixels.collect();
    let mut frame = gif::Frame::from_palette_pixels(width as u16, height as u16, pixels, inks.concat(), None);
    frame.delay = DELAYS[0];
    // Packed at once, or the frames of a wide view would take hundreds of megabytes.
    frame.make_lzw_pre_encoded();
    frame
}

fn encode(frames: &mut [gif::Frame]) -> Result<Vec<u8>, gif::EncodingError> {
    frames.last_mut().into_iter().for_each(|last| last.delay = DELAYS[1]);
    let (width, height) = frames.iter().map(|frame| (frame.width, frame.height)).max().unwrap_or_default();
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
    encoder.into_inner()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clip_goes_forward_to_the_end_and_is_never_long() {
        for (count, apart) in [(0, 1), (3, 2), (60, 150), (5000, 50)] {
            let (actions, end): (Vec<_>, _) = ((0..count).map(|n| Tick(n * apart)).collect(), Tick(count * apart));
            for kind in [MakeClip::LastMoments, MakeClip::SpedUp] {
                let moments = moments(kind, &actions, Tick(0), end);
                assert!(moments.is_sorted() && moments.last() == Some(&end) && moments.len() <= MOST_FRAMES);
            }
        }
    }

    #[test]
    fn a_gif_keeps_the_inks_exactly_and_the_shape_of_the_pixels() {
        let picture =
            image::RgbImage::from_fn(160, 192, |x, y| image::Rgb([(x % 2 * 255) as u8, 7, (y % 2 * 200) as u8]));
        let (bytes, mut options) =
            (encode(&mut [frame(&picture), frame(&picture)]).unwrap(), gif::DecodeOptions::new());
        options.set_color_output(gif::ColorOutput::RGBA);
        let frames: Vec<_> = options.read_info(&bytes[..]).unwrap().into_iter().map(Result::unwrap).collect();
        assert!(
            frames.iter().map(|frame| (frame.width, frame.height, frame.delay)).eq([(640, 384, 10), (640, 384, 150)])
        );
        assert_eq!(frames[1].buffer[12..20], [0, 7, 0, 255, 255, 7, 0, 255]);
    }
}
