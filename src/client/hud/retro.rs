//! The retro view's HUD: the original's row of icons and its scanner box above the picture, the
//! sights within it, and words in the black border. All in the four colours.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, FontId, Rect};
use meridian_core::rules::{Buildable, LockStage, Noise};
use meridian_core::session::Session;
use meridian_game::Shown;
use meridian_storage::Settings;
use meridian_view::coordinates::scatter;
use meridian_view::modern::{Ink, SquareMarks};
use meridian_view::retro::{Inks, Placement, pixel_of};
use meridian_widgets::layout::{self, Plate};
use meridian_widgets::{EguiCanvas, append_keyed};

use super::race::draw_standings;
use super::{HudText, Projector, SIGHTS};

/// The rows above the picture that the icons take.
const STRIP: f32 = 9.0;
const SCANNER_BOX: IVec2 = ivec2(34, 7);
/// The bars of the noise meter stand to the left of it.
const NOISE_WIDTH: i32 = 17;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Icon {
    /// A robot in the tile colour.
    Fifteen,
    Of(Buildable),
}

/// Largest first.
fn icons(energy: u32) -> impl Iterator<Item = Icon> {
    let rest = [None, Some(Icon::Of(Buildable::Tree)), Some(Icon::Of(Buildable::Boulder))][energy as usize % 3];
    let robots = std::iter::repeat_n(Icon::Of(Buildable::Robot), energy as usize % 15 / 3);
    std::iter::repeat_n(Icon::Fifteen, energy as usize / 15).chain(robots).chain(rest)
}

impl Icon {
    /// Each row's five bits run from left to right.
    fn picture(self) -> ([u8; 7], Ink) {
        const ROBOT: [u8; 7] = [4, 4, 31, 14, 4, 14, 14];
        match self {
            Self::Fifteen => (ROBOT, Ink::Tile),
            Self::Of(Buildable::Robot) => (ROBOT, Ink::Blue),
            Self::Of(Buildable::Boulder) => ([0, 0, 0, 14, 31, 31, 14], Ink::Slope),
            Self::Of(Buildable::Tree) => ([4, 4, 14, 14, 31, 31, 4], Ink::Tile),
        }
    }
}

pub fn draw(
    (mut canvas, projector): (EguiCanvas, Projector),
    shown: Shown<(&Session, &HudText, &SquareMarks)>,
    settings: Res<Settings>,
) {
    let ((session, words, marks), letterbox) = (*shown, *projector.letterbox);
    let Some(Placement { area, pixel }) = letterbox.placement else { return };
    let ctx = canvas.context();
    let painter = super::painter(&ctx);
    let inks = Inks::new(session.game().scanners_at_start(), &settings);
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
    for (icon, left) in icons(session.player().energy).zip((0..columns - SCANNER_BOX.x - 6).step_by(6)) {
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
    if let Some(noise) = session.game().noise(session.player()) {
        for (part, rise) in (0..Noise::UNHEARD as i32).map(|part| (part, 3 + part)) {
            let ink = if noise.actions <= part as f32 {
                Ink::Blue
            } else if noise.is_full {
                Ink::Tile
            } else {
                Ink::Slope
            };
            fill(strip, large, corner + ivec2(3 * part - NOISE_WIDTH, SCANNER_BOX.y - rise), ivec2(2, rise), ink);
        }
    }
    let noisy = match session.threats().first().map(|threat| threat.stage) {
        Some(LockStage::LockedOn | LockStage::Draining) => SCANNER_BOX.x - 2,
        Some(_) => SCANNER_BOX.x / 2 - 1,
        None => 0,
    };
    let moment = if settings.reduce_motion { 0 } else { session.game().now().0 / 3 };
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

    if !letterbox.is_preview && !session.game().is_over() && !session.is_recovering() {
        let sights = letterbox.locate(pixel_of(session.gaze));
        let origin = area.min + egui::vec2(sights.x as f32, sights.y as f32) * pixel;
        layout::take(&ctx, Rect::from_center_size(origin, SIGHTS));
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

    layout::take(&ctx, Rect::from_min_size(strip, egui::vec2(area.width(), STRIP * large.y)));
    let beacon = projector.beacon_area(&ctx, session, marks);
    draw_standings(
        &painter,
        &words.standings,
        session.player().id,
        area.right_top() + egui::vec2(-4.0, 4.0),
        true,
        &[area],
    );
    write_in_border(&painter, words, inks, area.with_min_y(strip.y), beacon);
}

/// Words keep to the black border, and come into the picture only if that is too shallow.
fn write_in_border(painter: &egui::Painter, words: &HudText, inks: Inks, picture: Rect, beacon: Option<Rect>) {
    let (bright, tinted, widest) = (inks.of(Ink::Slope), inks.of(Ink::Tile), painter.ctx().viewport_rect().width());
    // A landscape's name is anybody's text, so brackets in it are not keys.
    let write_named = |plate: Plate, name: &str, text: &str| {
        let (ink, key_ink) =
            if plate.fill == Color32::BLACK { (bright, tinted) } else { (Color32::BLACK, Color32::BLACK) };
        plate.show(painter, |scale| {
            let (font, mut job) = (FontId::monospace(14.0 * scale), egui::text::LayoutJob::default());
            job.append(
                name,
                0.0,
                egui::TextFormat { valign: egui::Align::Center, ..egui::TextFormat::simple(font.clone(), ink) },
            );
            append_keyed(&mut job, text, font, ink, key_ink);
            job.halign = egui::Align::Center;
            job
        });
    };
    let write = |plate: Plate, text: &str| write_named(plate, "", text);
    let spared: Vec<_> = [picture].into_iter().chain(beacon).collect();
    let (at, anchor) = (picture.center_bottom() + egui::vec2(0.0, 2.0), Align2::CENTER_TOP);
    let below = Plate { at, anchor, widest, fill: Color32::BLACK, spared: &spared };
    let above = Plate { at: picture.center_top() - egui::vec2(0.0, 4.0), anchor: Align2::CENTER_BOTTOM, ..below };
    words.warning.iter().for_each(|warning| write(Plate { fill: bright, ..above }, warning));
    if let Some([heading, text]) = &words.card {
        let name = if heading.is_empty() { String::new() } else { format!("{heading}: ") };
        write_named(Plate { widest: picture.width().max(560.0), ..below }, &name, text);
    }
    match (&words.refusal, words.target_text("    ")) {
        (Some((why, _)), _) => write(Plate { fill: bright, ..below }, why),
        (None, target) => target.iter().for_each(|target| write(below, target)),
    }
    if words.warning.is_none() {
        write_named(above, words.place.join(" · ").trim_end_matches([' ', '·']), "");
    }
    words.race.iter().for_each(|(race, _)| write_named(above, race, ""));
    words.keys.iter().for_each(|keys| write(below, &keys.replace("    ", "  ")));
    words.captions.iter().for_each(|caption| write(below, caption));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn energy_is_drawn_as_the_original_drew_it() {
        let [robot, boulder, tree] = [Buildable::Robot, Buildable::Boulder, Buildable::Tree].map(Icon::Of);
        assert!(icons(10).eq([robot, robot, robot, tree]));
        assert!(icons(23).eq([Icon::Fifteen, robot, robot, boulder]));
        assert!(icons(0).eq([]));
    }
}
