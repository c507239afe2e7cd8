//! A replay as an animated GIF of the 1986 view. The replay is stepped from moment to moment, and each is photographed.

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use meridian_app::{LongWork, Notify};
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_game::{Playback, Replay, Shown, ViewOptions};
use meridian_words::{InWords, Phrase};

use super::capture::{CaptureError, SettledFrames, deliver};
use super::retro::RetroPass;

pub fn plugin(app: &mut App) {
    app.add_observer(begin_clip).add_observer(restore_replay);
}

const FRAME: Tick = Tick(Tick::PER_SECOND / 10);
/// A GIF counts in hundredths of a second.
const FRAME_DELAY: u16 = 10;
const LAST_FRAME_DELAY: u16 = 150;
const LAST_MOMENTS: Tick = Tick(10 * Tick::PER_SECOND);
const MOST_FRAMES: usize = 300;
/// The tables take this many frames to reach the render world.
const FRAMES_TO_DRAW: u32 = 3;
/// A view with fewer columns than this is doubled, to be of a size to share.
const NARROWEST: u32 = 320;

/// Asks for a clip of the replay that is shown.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum MakeClip {
    LastMoments,
    /// Each action, with none of the waiting between.
    SpedUp,
}

/// A child of the replay, until its file is written or the player stops it.
#[derive(Component)]
#[require(Name::new("Clip"), LongWork::new(Phrase::new("shell-work-clip")))]
pub struct Clip {
    moments: Vec<Tick>,
    frames: Vec<gif::Frame<'static>>,
    /// For how long the next moment has been in view.
    frames_drawn: u32,
    bookmark: Bookmark,
}

/// How the replay was being watched when the clip took it over.
struct Bookmark {
    replay: Entity,
    moment: Tick,
    speed: f32,
    is_paused: bool,
    view: ViewOptions,
}

fn moments(kind: MakeClip, actions: &[Tick], start: Tick, end: Tick) -> Vec<Tick> {
    let mut moments = match kind {
        MakeClip::LastMoments => last_moments(start, end),
        MakeClip::SpedUp => moments_round(actions, end),
    };
    moments.dedup();
    let step = moments.len().div_ceil(MOST_FRAMES - 1).max(1);
    moments.into_iter().step_by(step).chain([end]).collect()
}

fn last_moments(start: Tick, end: Tick) -> Vec<Tick> {
    let first = (end - LAST_MOMENTS).max(start);
    (first.0..end.0).step_by(FRAME.0 as usize).map(Tick).collect()
}

/// One moment before each action and two after it, none of them as late as the next.
fn moments_round(actions: &[Tick], end: Tick) -> Vec<Tick> {
    let mut moments = Vec::new();
    for (index, &action) in actions.iter().enumerate() {
        let next = actions.get(index + 1).copied().unwrap_or(end);
        for moment in [action - Tick(1), action + Tick(6), action + Tick(18)] {
            moments.push(moment.min(next - Tick(1)));
        }
    }
    moments
}

fn begin_clip(
    request: On<MakeClip>,
    mut commands: Commands,
    shown: Shown<(Entity, &Replay, &Playback)>,
    watched: Shown<(&Session, &ViewOptions)>,
    clips: Query<&Clip>,
) {
    let (game, replay, playback) = *shown;
    let (session, &view) = *watched;
    let Some(whole) = &replay.whole else { return };
    if !clips.is_empty() {
        return;
    }
    let whole = whole.playthrough();
    let actions: Vec<_> = whole.commands().iter().map(|command| command.tick).collect();
    let moments = moments(*request, &actions, whole.earliest(), playback.end);
    let bookmark = Bookmark {
        replay: game,
        moment: playback.seeking.unwrap_or(session.game().now()),
        speed: playback.speed,
        is_paused: playback.is_paused,
        view,
    };
    commands.spawn((Clip { moments, frames: Vec::new(), frames_drawn: 0, bookmark }, ChildOf(game)));
}

/// A clip is despawned whether it is finished, has failed or is stopped, so this covers all three.
fn restore_replay(ended: On<Remove, Clip>, clips: Query<&Clip>, mut replays: Query<(&mut Playback, &mut ViewOptions)>) {
    let Ok(Clip { bookmark, .. }) = clips.get(ended.entity) else { return };
    let Ok((mut playback, mut view)) = replays.get_mut(bookmark.replay) else { return };
    playback.seeking = Some(bookmark.moment);
    playback.speed = bookmark.speed;
    playback.is_paused = bookmark.is_paused;
    *view = bookmark.view;
}

pub(super) fn take_frames(
    mut commands: Commands,
    clip: Single<(Entity, &mut Clip, &mut LongWork)>,
    pass: Single<&RetroPass>,
    settled: Res<SettledFrames>,
    shown: Shown<(&mut Playback, &mut ViewOptions)>,
) {
    let (entity, mut clip, mut work) = clip.into_inner();
    let (mut playback, mut view) = shown.into_inner();
    playback.is_paused = true;
    view.retro = true;
    view.map = false;
    work.share = clip.frames.len() as f32 / clip.moments.len() as f32;

    let Some(&moment) = clip.moments.get(clip.frames.len()) else {
        match save(&mut clip.frames) {
            Ok(where_it_went) => commands.notify(where_it_went),
            Err(error) => commands.notify(error.in_words()),
        }
        commands.entity(entity).despawn();
        return;
    };
    if clip.frames_drawn == 0 {
        playback.seeking = Some(moment);
    } else if playback.seeking.is_some() || settled.frames() == 0 {
        return;
    } else if clip.frames_drawn == FRAMES_TO_DRAW {
        commands.spawn((Screenshot::image(pass.image.clone()), FrameOf { clip: entity })).observe(keep_frame);
    }
    clip.frames_drawn += 1;
}

/// Marks a screenshot that a clip is waiting for.
#[derive(Component)]
struct FrameOf {
    clip: Entity,
}

fn keep_frame(picture: On<ScreenshotCaptured>, screenshots: Query<&FrameOf>, mut clips: Query<&mut Clip>) {
    let Ok(frame_of) = screenshots.get(picture.entity) else { return };
    // The player may have stopped the clip.
    let Ok(mut clip) = clips.get_mut(frame_of.clip) else { return };
    if let Ok(pixels) = picture.image.clone().try_into_dynamic() {
        clip.frames.push(frame(&pixels.into_rgb8()));
    }
    clip.frames_drawn = 0;
}

fn frame(picture: &image::RgbImage) -> gif::Frame<'static> {
    let pixel_height = if picture.width() < NARROWEST { 2 } else { 1 };
    // The view's pixels are twice as wide as they are tall.
    let pixel_width = 2 * pixel_height;
    let width = picture.width() * pixel_width;
    let height = picture.height() * pixel_height;
    let mut palette = Vec::new();
    let mut pixels = Vec::new();
    for y in 0..height {
        for x in 0..width {
            let &image::Rgb(colour) = picture.get_pixel(x / pixel_width, y / pixel_height);
            pixels.push(find_or_add(&mut palette, colour));
        }
    }
    let mut frame = gif::Frame::from_palette_pixels(width as u16, height as u16, pixels, palette.concat(), None);
    frame.delay = FRAME_DELAY;
    // It is packed at once, or the frames of a wide view would take hundreds of megabytes.
    frame.make_lzw_pre_encoded();
    frame
}

fn find_or_add(palette: &mut Vec<[u8; 3]>, colour: [u8; 3]) -> u8 {
    if let Some(index) = palette.iter().position(|&known| known == colour) {
        return index as u8;
    }
    palette.push(colour);
    (palette.len() - 1) as u8
}

fn save(frames: &mut [gif::Frame]) -> Result<String, CaptureError> {
    deliver(&meridian_platform::new_picture("meridian-clip", "gif"), &encode(frames)?)
}

fn encode(frames: &mut [gif::Frame]) -> Result<Vec<u8>, gif::EncodingError> {
    if let Some(last) = frames.last_mut() {
        last.delay = LAST_FRAME_DELAY;
    }
    let (width, height) = frames.iter().map(|frame| (frame.width, frame.height)).max().unwrap_or_default();
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    for frame in frames {
        encoder.write_lzw_pre_encoded_frame(frame)?;
    }
    encoder.into_inner()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clip_goes_forward_to_the_end_and_is_never_long() {
        for (count, apart) in [(0, 1), (3, 2), (60, 150), (5000, 50)] {
            let actions: Vec<_> = (0..count).map(|n| Tick(n * apart)).collect();
            let end = Tick(count * apart);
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
        let bytes = encode(&mut [frame(&picture), frame(&picture)]).unwrap();
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let frames: Vec<_> = options.read_info(&bytes[..]).unwrap().into_iter().map(Result::unwrap).collect();
        assert!(
            frames.iter().map(|frame| (frame.width, frame.height, frame.delay)).eq([(640, 384, 10), (640, 384, 150)])
        );
        assert_eq!(frames[1].buffer[12..20], [0, 7, 0, 255, 255, 7, 0, 255]);
    }
}
