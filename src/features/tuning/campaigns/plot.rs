//! A campaign's win rates as a row of bars, one for each stage.

use bevy_egui::egui::{self, Align2, Color32, Rect, Sense, Ui, pos2, vec2};
use meridian_core::campaign::StageNumber;
use meridian_widgets::MenuUi;
use meridian_widgets::theme::{self, DANGER, DIM, ENERGY, NIGHT, PAPER, SLATE};
use meridian_words::{decimal, tr};

/// A stage that is won so many points less often than the one before it is a cliff.
const CLIFF: f64 = 20.0;
const AXIS_WIDTH: f32 = 40.0;
/// Above the bars for their figures, and below them for their numbers.
const TEXT_HEIGHT: f32 = 18.0;
/// Narrower bars have no figure, and only some have their number.
const LEAST_WIDTH_FOR_TEXT: f32 = 26.0;

pub struct Bar {
    /// In percent.
    pub win_rate: Option<f64>,
    /// Whether it rests on enough games to tell a cliff from chance.
    pub is_sure: bool,
    pub colour: Color32,
}

pub struct StagePlot<'a> {
    bars: &'a [Bar],
    /// From 0% to 100%.
    area: Rect,
}

/// The stages that are a cliff, each with its fall in points.
pub fn cliffs(bars: &[Bar]) -> impl Iterator<Item = (StageNumber, f64)> {
    let fall =
        |(place, two): (usize, &[Bar])| Some((StageNumber::from_index(place + 1), two[0].win_rate? - two[1].win_rate?));
    bars.windows(2)
        .enumerate()
        .filter(|(_, two)| two.iter().all(|bar| bar.is_sure))
        .filter_map(fall)
        .filter(|&(_, fall)| fall > CLIFF)
}

impl<'a> StagePlot<'a> {
    pub fn new(ui: &mut Ui, bars: &'a [Bar], height: f32) -> Self {
        let (_, whole) = ui.allocate_space(vec2(ui.available_width(), height));
        Self { bars, area: whole.with_min_x(whole.left() + AXIS_WIDTH).shrink2(vec2(0.0, TEXT_HEIGHT)) }
    }

    /// A click on a bar chooses its stage.
    pub fn choose(&self, ui: &Ui, chosen: &mut StageNumber) {
        for stage in self.stages() {
            let column = self.column(stage).expand2(vec2(0.0, TEXT_HEIGHT));
            let response = ui.interact(column, ui.id().with(("bar", stage.get())), Sense::click());
            ui.named(&response, &tr!("workbench-stage-bar", stage = stage.get()));
            if response.clicked() {
                *chosen = stage;
            }
            if stage == *chosen || response.hovered() || response.has_focus() {
                let edge = if stage == *chosen { ENERGY } else { DIM };
                ui.painter().rect(column, 2.0, SLATE, (1.0, edge), egui::StrokeKind::Inside);
            }
        }
        self.paint(ui);
    }

    /// Gives each stage that a drag has passed over in this frame, with the win rate at which it did.
    pub fn draw_on(&self, ui: &Ui) -> Vec<(StageNumber, f64)> {
        let response = ui.interact(self.area, ui.id().with("drawn"), Sense::CLICK | Sense::DRAG);
        ui.named(&response, tr!("workbench-drawn-difficulty"));
        self.paint(ui);
        let Some(to) = response.interact_pointer_pos() else { return Vec::new() };
        let from = to - response.drag_delta();
        let swept = egui::Rangef::new(from.x.min(to.x), from.x.max(to.x));
        let rate_over = |stage| {
            let along = if from.x == to.x { 1.0 } else { (self.column(stage).center().x - from.x) / (to.x - from.x) };
            let y = from.lerp(to, along.clamp(0.0, 1.0)).y;
            (stage, f64::from(100.0 * (self.area.bottom() - y) / self.area.height()))
        };
        self.stages().filter(|&stage| self.column(stage).x_range().intersects(swept)).map(rate_over).collect()
    }

    fn stages(&self) -> impl Iterator<Item = StageNumber> {
        (0..self.bars.len()).map(StageNumber::from_index)
    }

    fn column(&self, stage: StageNumber) -> Rect {
        let width = self.area.width() / self.bars.len() as f32;
        Rect::from_min_size(self.area.min + vec2(width * stage.index() as f32, 0.0), vec2(width, self.area.height()))
    }

    fn height_of(&self, percent: f64) -> f32 {
        self.area.bottom() - self.area.height() * percent as f32 / 100.0
    }

    fn paint(&self, ui: &Ui) {
        let painter = ui.painter();
        for percent in [0.0, 50.0, 100.0] {
            let y = self.height_of(percent);
            painter.hline(self.area.x_range(), y, (1.0, NIGHT.lerp_to_gamma(DIM, 0.25)));
            let beside = pos2(self.area.left() - 4.0, y);
            let label = tr!("workbench-percent", percent = decimal(percent, 0));
            painter.text(beside, Align2::RIGHT_CENTER, label, theme::text(theme::SMALLEST), DIM);
        }
        for (stage, bar) in self.stages().zip(self.bars) {
            self.paint_bar(painter, stage, bar);
        }
        for (stage, fall) in cliffs(self.bars) {
            let foot = self.bars[stage.index()].win_rate.unwrap_or_default();
            painter.vline(self.column(stage).left(), self.height_of(foot + fall)..=self.height_of(foot), (3.0, DANGER));
        }
    }

    fn paint_bar(&self, painter: &egui::Painter, stage: StageNumber, bar: &Bar) {
        let column = self.column(stage);
        let font = theme::text(theme::SMALLEST);
        let numbered = (LEAST_WIDTH_FOR_TEXT / column.width()).ceil() as usize;
        if stage.index().is_multiple_of(numbered) {
            painter.text(column.center_bottom() + vec2(0.0, 1.0), Align2::CENTER_TOP, stage, font.clone(), DIM);
        }
        let Some(rate) = bar.win_rate else { return };
        let filled = column
            .with_min_y(self.height_of(rate).min(column.bottom() - 1.0))
            .shrink2(vec2(column.width() * 0.14, 0.0));
        painter.rect_filled(filled, 1.0, bar.colour);
        if column.width() >= LEAST_WIDTH_FOR_TEXT {
            painter.text(filled.center_top(), Align2::CENTER_BOTTOM, format!("{rate:.0}"), font, PAPER);
        }
    }
}
