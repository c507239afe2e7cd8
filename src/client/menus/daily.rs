//! Today's landscape, the week so far, and a result to share.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui, vec2};
use meridian_app::Navigate;
use meridian_core::generate::Daily;
use meridian_game::{IfInProgress, StartGame};
use meridian_storage::Progress;
use meridian_widgets::sharing::Sharing;
use meridian_widgets::theme::{self, DIM, ENERGY, NIGHT, PAPER, SLATE};
use meridian_widgets::{MenuUi, Page, describe_best, sheet};

pub(super) fn draw(mut page: Page, progress: Res<Progress>, mut sharing: Sharing) {
    let today = meridian_platform::today();
    let best = progress.best(today.landscape().key());
    sheet(&page.canvas.context(), "daily", 420.0, |ui| {
        ui.title("Daily");
        ui.prose("One landscape for everybody, easy on Monday and hard on Sunday. It changes at midnight UTC.");
        week_chart(ui, &progress, today);
        ui.prose(&format!("[{}]", streak(&progress)));
        ui.add_space(6.0);
        let remark = best.map_or_else(|| today.to_string(), |best| format!("won: {}", describe_best(best)));
        if ui.main_choice(&format!("Play {}'s", today.weekday()), &remark) {
            page.commands.write_message(StartGame::Landscape(today.landscape(), IfInProgress::Ask));
        }
        copy_line(ui, today, &progress, &mut sharing);
        page.line(ui, "Back", "", Navigate::Back);
    });
    page.preview(&today.landscape()).ok();
}

pub(super) fn streak(progress: &Progress) -> String {
    match progress.challenges.streak(meridian_platform::today()) {
        0 => "Win today's to begin a streak".into(),
        1 => "Streak: 1 day".into(),
        days => format!("Streak: {days} days"),
    }
}

fn week_of(day: Daily) -> impl Iterator<Item = Daily> {
    let monday = std::iter::successors(Some(day), |day| day.previous()).nth(day.day_of_week());
    std::iter::successors(monday, |day| day.next()).take(7)
}

/// A bar for each day, as tall as it is hard.
fn week_chart(ui: &mut Ui, progress: &Progress, today: Daily) {
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), 104.0), egui::Sense::hover());
    let width = area.width() / 7.0;
    for day in week_of(today) {
        let place = day.day_of_week() as f32;
        let foot = area.left_bottom() + vec2(width * place, -22.0);
        let bar = egui::Rect::from_two_pos(foot, foot + vec2(width - 6.0, -16.0 - 10.0 * place));
        let fill = if progress.challenges.dailies.contains(&day) {
            ENERGY
        } else if day > today {
            NIGHT
        } else {
            SLATE
        };
        let edge = if day == today { (2.0, PAPER) } else { (1.0, DIM.gamma_multiply(0.5)) };
        ui.painter().rect(bar, 2.0, fill, edge, egui::StrokeKind::Inside);
        let ink = if day == today { PAPER } else { DIM };
        ui.painter().text(
            bar.center_bottom() + vec2(0.0, 4.0),
            Align2::CENTER_TOP,
            &day.weekday()[..3],
            theme::text(13.0),
            ink,
        );
    }
}

/// Nothing until the day has been won.
pub(super) fn copy_line(ui: &mut Ui, day: Daily, progress: &Progress, sharing: &mut Sharing) {
    let Some(best) = progress.best(day.landscape().key()) else { return };
    if ui.choice("Copy your result", "a few lines to share") {
        let square = |other| if progress.challenges.dailies.contains(&other) { '\u{1f7e8}' } else { '\u{2b1b}' };
        let week: String = week_of(day).take_while(|&other| other <= day).map(square).collect();
        let lines = [
            format!("Meridian daily, {} {day}", day.weekday()),
            format!("Won: {}", describe_best(best)),
            format!("{week} Streak: {}", progress.challenges.streak(meridian_platform::today())),
            sharing.link(&format!("?daily={day}")),
        ];
        let text = lines[..if sharing.has_page() { 4 } else { 3 }].join("\n");
        sharing.copy(ui, text, "Your result is copied.");
    }
}
