//! The retro view's HUD: the original's row of icons and its scanner box above the picture, the
//! sights within it, and words in the black border. All in the four colours.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, FontId, Rect};

use super::text::HudText;
use crate::client::game::Shown;
use crate::client::storage::Settings;
use crate::client::ui::{EguiCanvas, keyed, plate};
use crate::client::view::coordinates::scatter;
use crate::client::view::modern::Ink;
use crate::client::view::retro::{Inks, Letterbox, Placement, pixel_of};
use crate::rules::{Kind, LockStage};

/// The rows above the picture that the icons take.
const STRIP: f32 = 9.0;
const SCANNER_BOX: IVec2 = ivec2(34, 7);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Icon {
    /// A robot in the tile colour.
    Fifteen,
    Of(Kind),
}

/// Largest first.
fn icons(energy: u32) -> impl Iterator<Item = Icon> {
    let rest = [None, Some(Icon::Of(Kind::Tree)), Some(Icon::Of(Kind::Boulder))][energy as usize % 3];
    let robots = std::iter::repeat_n(Icon::Of(Kind::Robot), energy as usize % 15 / 3);
    std::iter::repeat_n(Icon::Fifteen, energy as usize / 15).chain(robots).chain(rest)
}

impl Icon {
    /// Each row's five bits run from left to right.
    fn picture(self) -> ([u8; 7], Ink) {
        const ROBOT: [u8; 7] = [4, 4, 31, 14, 4, 14, 14];
        match self {
            Self::Fifteen => (ROBOT, Ink::Tile),
            Self::Of(Kind::Robot) => (ROBOT, Ink::Blue),
            Self::Of(Kind::Boulder) => ([0, 0, 0, 14, 31, 31, 14], Ink::Slope),
            Self::Of(_) => ([4, 4, 14, 14, 31, 31, 4], Ink::Tile),
        }
    }
}

pub fn draw(
    mut canvas: EguiCanvas,
    shown: Shown,
    (words, letterbox, settings): (Res<HudText>, Res<Letterbox>, Res<Settings>),
) {
    let Some(Placement { area, pixel }) = letterbox.placement else { return };
    let ctx = canvas.context();
    let (painter, window) = (super::painter(&ctx), ctx.viewport_rect());
    let inks = Inks::new(shown.game().scanners_at_start(), settings.colour_blind);
    // A mesh has no smoothed edges, as a painted rectangle would.
    let mut dots = egui::Mesh::default();
    let mut fill = |origin: egui::Pos2, pixel: egui::Vec2, at: IVec2, size: IVec2, ink| {
        let [at, size] = [at, size].map(|pixels| egui::vec2(pixels.x as f32, pixels.y as f32) * pixel);
        dots.add_colored_rect(Rect::from_min_size(origin + at, size), inks.of(ink));
    };

    // The strip stays legible when a wide picture is scaled down.
    let large = pixel.max(egui::vec2(4.0, 2.0).min(egui::vec2(2.0, 1.0) * area.width() / 320.0));
    let (strip, columns) =
        (egui::pos2(area.left(), (area.top() - STRIP * large.y).max(0.0)), (area.width() / large.x) as i32);
    fill(strip, large, IVec2::ZERO, ivec2(columns, STRIP as i32), Ink::Black);
    for (icon, left) in icons(shown.energy()).zip((0..columns - SCANNER_BOX.x - 6).step_by(6)) {
        let (rows, ink) = icon.picture();
        let set = (0..7)
            .flat_map(|y| (0..5).map(move |x| ivec2(x, y)))
            .filter(|at| rows[at.y as usize] >> (4 - at.x) & 1 == 1);
        for at in set {
            fill(strip, large, at + ivec2(left, 1), IVec2::ONE, ink);
        }
    }
    let corner = ivec2(columns - SCANNER_BOX.x, 1);
    fill(strip, large, corner, SCANNER_BOX, Ink::Slope);
    fill(strip, large, corner + 1, SCANNER_BOX - 2, Ink::Black);
    let noisy = match shown.threats().first().map(|threat| threat.stage) {
        Some(LockStage::LockedOn | LockStage::Draining) => SCANNER_BOX.x - 2,
        Some(_) => SCANNER_BOX.x / 2 - 1,
        None => 0,
    };
    let moment = if settings.reduce_motion { 0 } else { shown.game().now().0 / 3 };
    for at in (0..noisy).flat_map(|x| (0..SCANNER_BOX.y - 2).map(move |y| ivec2(x, y))) {
        let luck = scatter(moment.wrapping_mul(512).wrapping_add((at.x * 8 + at.y) as u32));
        fill(
            strip,
            large,
            corner + 1 + at,
            IVec2::ONE,
            [Ink::Blue, Ink::Black, Ink::Slope, Ink::Tile][(luck * 4.0) as usize],
        );
    }

    if !letterbox.is_preview && !shown.game().is_over() {
        let sights = letterbox.locate(pixel_of(shown.gaze()));
        let origin = area.min + egui::vec2(sights.x as f32, sights.y as f32) * pixel;
        for (at, size) in [
            (ivec2(-5, 0), ivec2(4, 1)),
            (ivec2(2, 0), ivec2(4, 1)),
            (ivec2(0, -9), ivec2(1, 7)),
            (ivec2(0, 3), ivec2(1, 7)),
        ] {
            fill(origin, large, at + 1, size, Ink::Black);
            fill(origin, large, at, size, Ink::Slope);
        }
    }
    painter.add(dots);

    let (bright, tinted) = (inks.of(Ink::Slope), inks.of(Ink::Tile));
    let line = |text: &str, colour, key_colour, width: f32| {
        let mut job = keyed(text, FontId::monospace(14.0), colour, key_colour, width - 24.0);
        job.halign = egui::Align::Center;
        job
    };
    let heading = format!("{} · {}", words.place[0], words.place[1]);
    let (heading, ink, paper) =
        words.warning.as_ref().map_or((&heading, bright, Color32::BLACK), |warning| (warning, Color32::BLACK, bright));
    let above = egui::pos2(area.center().x, (strip.y - 30.0).max(0.0));
    if words.warning.is_some() || strip.y >= 24.0 {
        plate(&painter, above, Align2::CENTER_TOP, line(heading, ink, ink, window.width()), paper);
    }

    let target = words.target.iter().filter(|text| !text.is_empty()).cloned().collect::<Vec<_>>().join("    ");
    let card = words
        .card
        .as_ref()
        .map(|[heading, text]| if heading.is_empty() { text.clone() } else { format!("{heading}: {text}") });
    let mut lines: Vec<_> = words
        .captions
        .iter()
        .chain(&card)
        .map(|text| (line(text, bright, tinted, area.width().max(320.0)), Color32::BLACK))
        .collect();
    lines.push(match &words.refusal {
        Some((why, _)) => (line(why, Color32::BLACK, Color32::BLACK, window.width()), bright),
        None => (line(&target, bright, tinted, window.width()), Color32::BLACK),
    });
    lines.extend(
        words
            .keys
            .as_ref()
            .map(|keys| (line(&keys.replace("    ", "  "), bright, tinted, window.width()), Color32::BLACK)),
    );
    // They start under the picture, and rise into it only if the border is too shallow.
    let height: f32 = lines.iter().map(|(job, _)| painter.layout_job(job.clone()).size().y + 8.0).sum();
    let mut at = egui::pos2(area.center().x, area.bottom().min(window.bottom() - height));
    for (job, paper) in lines {
        at.y = plate(&painter, at, Align2::CENTER_TOP, job, paper).bottom();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn energy_is_drawn_as_the_original_drew_it() {
        let [robot, boulder, tree] = [Kind::Robot, Kind::Boulder, Kind::Tree].map(Icon::Of);
        assert!(icons(10).eq([robot, robot, robot, tree]));
        assert!(icons(23).eq([Icon::Fifteen, robot, robot, boulder]));
        assert!(icons(0).eq([]));
    }
}
