//! Keeps boxes apart. Whatever is drawn says what room it has taken, and each later box goes to the
//! free place that is nearest to where it would like to be.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align2, Color32, Context, Id, Painter, Pos2, Rect, Vec2, vec2};

use super::{EguiCanvas, theme};

/// Between boxes, and from the window's edge.
const GAP: f32 = 4.0;
/// Between a plate's edge and its text.
pub const PADDING: Vec2 = vec2(10.0, 4.0);

#[derive(Clone, Default)]
struct Taken(Vec<Rect>);

pub(super) fn begin_frame(mut canvas: EguiCanvas) {
    canvas.context().data_mut(|data| data.insert_temp(Id::NULL, Taken::default()));
}

pub fn take(ctx: &Context, area: Rect) {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<Taken>(Id::NULL).0.push(area));
}

pub fn taken(ctx: &Context) -> Vec<Rect> {
    ctx.data(|data| data.get_temp::<Taken>(Id::NULL)).unwrap_or_default().0
}

/// The nearest place within the window that is clear of the obstacles. If it is not the wanted one,
/// then on each axis it is as wanted or up against something.
fn nearest_free(wanted: Rect, window: Rect, obstacles: &[Rect]) -> Option<Rect> {
    let is_free = |area: &Rect| window.contains_rect(*area) && !obstacles.iter().any(|other| other.intersects(*area));
    let starts = |axis: usize| {
        let (length, ends) = (wanted.size()[axis], [window.min[axis], window.max[axis]]);
        let beside = obstacles.iter().flat_map(move |other| [other.max[axis] + GAP, other.min[axis] - GAP - length]);
        [wanted.min[axis], ends[0] + GAP, ends[1] - GAP - length].into_iter().chain(beside)
    };
    // Text is read in columns, so moving aside counts for more than moving up or down.
    let distance = |area: &Rect| ((area.min - wanted.min) * vec2(2.0, 1.0)).length_sq();
    let places = starts(0).flat_map(|x| starts(1).map(move |y| Rect::from_min_size(Pos2::new(x, y), wanted.size())));
    Some(wanted).filter(is_free).or_else(|| places.filter(is_free).min_by(|a, b| distance(a).total_cmp(&distance(b))))
}

/// Takes the free place that is nearest to the wanted one, over what is spared only if there is no other.
pub fn find_room(ctx: &Context, wanted: Rect, spared: &[Rect]) -> Option<Rect> {
    let (window, taken) = (ctx.viewport_rect(), taken(ctx));
    let area =
        nearest_free(wanted, window, &[&taken, spared].concat()).or_else(|| nearest_free(wanted, window, &taken));
    area.inspect(|&area| take(ctx, area))
}

/// Text on a backing that makes it readable over any picture.
#[derive(Clone, Copy)]
pub struct Plate<'a> {
    pub at: Pos2,
    pub anchor: Align2,
    pub widest: f32,
    pub fill: Color32,
    /// What it covers only if it fits nowhere else.
    pub spared: &'a [Rect],
}

impl Plate<'_> {
    /// `text` is given a scale for its type, which shrinks as a last resort. Gives the room that it
    /// took, or nothing if there was none.
    pub fn show(self, painter: &Painter, text: impl Fn(f32) -> LayoutJob) -> Option<Rect> {
        let (ctx, taken) = (painter.ctx(), taken(painter.ctx()));
        let (window, everything) = (ctx.viewport_rect(), [&taken, self.spared].concat());
        let widest = self.widest.min(window.width() - 4.0 * GAP);
        let shapes =
            [1.0, 0.85, 0.75].into_iter().flat_map(|scale| [1.0, 0.72, 0.52, 0.36].map(|share| (scale, share)));
        let mut tries =
            [&everything, &taken].into_iter().flat_map(|obstacles| shapes.clone().map(move |shape| (obstacles, shape)));
        let (area, galley) = tries.find_map(|(obstacles, (scale, share))| {
            let mut job = text(scale);
            job.wrap.max_width = (widest * share).max(widest.min(140.0)) - 2.0 * PADDING.x;
            let galley = painter.layout_job(job);
            let wanted = self.anchor.anchor_size(self.at, galley.size() + 2.0 * PADDING);
            Some((nearest_free(wanted, window, obstacles)?, galley))
        })?;
        take(ctx, area);
        painter.rect_filled(area, 3.0, self.fill);
        painter.galley(area.min + PADDING - galley.rect.min.to_vec2(), galley, theme::PAPER);
        Some(area)
    }
}
