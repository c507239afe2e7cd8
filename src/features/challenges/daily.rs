//! Today's landscape, the week so far, and a result to share.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui, vec2};
use meridian_app::{Backdrop, Menu, Navigate};
use meridian_challenge::Link;
use meridian_core::generate::Daily;
use meridian_game::{Active, Award, GameSpec, GameWon, StartGame};
use meridian_storage::{Progress, Saves, Win};
use meridian_widgets::sharing::Sharing;
use meridian_widgets::theme::{self, DIM, ENERGY, NIGHT, PAPER, SLATE};
use meridian_widgets::{AddMenus, MenuUi, Page, Slot, describe_win, sheet};
use meridian_words::{InWords, tr};

pub const DAILY: Menu = Menu::over_title("daily").with_backdrop(Backdrop::Own);

pub fn plugin(app: &mut App) {
    app.add_observer(count_for_streak);
    app.add_menu(DAILY, draw)
        .add_menu_part(Menu::ALL_GAMES, Slot::First, all_games_line)
        .add_menu_part(Menu::RESULT, Slot::Report, report_streak)
        .add_menu_part(Menu::RESULT, Slot::First, result_copy_line);
}

const DAYS_IN_A_WEEK: usize = 7;
const YELLOW_SQUARE: char = '\u{1f7e8}';
const BLACK_SQUARE: char = '\u{2b1b}';

/// By the player's own calendar, so that one game a day is a streak wherever they live.
fn today() -> Daily {
    Daily::at(meridian_platform::unix_seconds() + meridian_platform::utc_offset())
}

/// 1 on Monday.
fn weekday(day: Daily) -> usize {
    day.day_of_week() + 1
}

fn count_for_streak(win: On<GameWon>, specs: Query<&GameSpec>, mut saves: Saves) {
    let Some(day) = specs.get(win.entity).ok().and_then(|spec| spec.landscape.daily()) else { return };
    if win.award.is_genuine() {
        saves.progress.update(&mut saves.storage, |progress| progress.challenges.note_daily_win(day, today()));
    }
}

fn all_games_line(InMut(ui): InMut<Ui>, mut page: Page) {
    page.line(ui, tr!("daily-title"), tr!("daily-remark"), Navigate::Menu(DAILY));
}

fn draw(mut page: Page, progress: Res<Progress>, mut sharing: Sharing, mut chosen: Local<Option<Daily>>) {
    if page.is_just_opened() {
        *chosen = None;
    }
    let today = today();
    let day = chosen.unwrap_or(today);
    let landscape = day.landscape();
    let remark = match best_on(day, &progress) {
        Some(best) => tr!("daily-won-remark", date = day.in_words(), result = describe_win(best)),
        None => day.in_words(),
    };
    sheet(&page.canvas.context(), "daily", 420.0, |ui| {
        ui.title(tr!("daily-title"));
        ui.prose(tr!("daily-about"));
        week_chart(ui, &progress, day, today);
        *chosen = other_day_buttons(ui, day, today).or(*chosen);
        ui.add_space(6.0);
        if ui.main_choice(&tr!("daily-play", weekday = weekday(day)), &remark) {
            page.commands.write_message(StartGame::play(landscape.clone()));
        }
        copy_line(ui, day, &progress, &mut sharing);
        page.back_line(ui);
        ui.prose(&format!("[{}]", streak(&progress)));
    });
    // The presets make a landscape on every seed.
    page.preview(&landscape).ok();
}

/// Gives the day that is asked for. Any day that has gone by can be played, though not for a streak.
fn other_day_buttons(ui: &mut Ui, day: Daily, today: Daily) -> Option<Daily> {
    let mut asked_for = None;
    ui.horizontal_wrapped(|ui| {
        for (name, other) in [(tr!("daily-day-before"), day.previous()), (tr!("daily-day-after"), day.next())] {
            let other = other.filter(|&other| other <= today);
            if ui.add_enabled(other.is_some(), egui::Button::new(name)).clicked() {
                asked_for = other;
            }
        }
    });
    asked_for
}

/// A day may have had another landscape when it was won.
fn best_on(day: Daily, progress: &Progress) -> Option<Win> {
    day.landscapes().find_map(|landscape| progress.best(landscape.key()))
}

fn streak(progress: &Progress) -> String {
    match progress.challenges.streak(today()) {
        0 => tr!("daily-no-streak").into(),
        days => tr!("daily-streak", days = days),
    }
}

fn report_streak(InMut(ui): InMut<Ui>, active: Active<(&GameSpec, &Award)>, progress: Res<Progress>) {
    let (spec, award) = *active;
    if spec.landscape.daily().is_some() && award.is_genuine() {
        ui.prose(&tr!("daily-streak-in-result", streak = streak(&progress)));
    }
}

fn result_copy_line(
    InMut(ui): InMut<Ui>,
    active: Active<(&GameSpec, &Award)>,
    progress: Res<Progress>,
    mut sharing: Sharing,
) {
    let (spec, award) = *active;
    if let Some(day) = spec.landscape.daily().filter(|_| award.is_genuine()) {
        copy_line(ui, day, &progress, &mut sharing);
    }
}

fn week_of(day: Daily) -> impl Iterator<Item = Daily> {
    let monday = std::iter::successors(Some(day), |day| day.previous()).nth(day.day_of_week());
    std::iter::successors(monday, |day| day.next()).take(DAYS_IN_A_WEEK)
}

/// Draws a bar for each day, as tall as it is hard.
fn week_chart(ui: &mut Ui, progress: &Progress, chosen: Daily, today: Daily) {
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), 104.0), egui::Sense::hover());
    let width = area.width() / DAYS_IN_A_WEEK as f32;
    for day in week_of(chosen) {
        let place = day.day_of_week() as f32;
        let foot = area.left_bottom() + vec2(width * place, -22.0);
        let bar = egui::Rect::from_two_pos(foot, foot + vec2(width - 6.0, -16.0 - 10.0 * place));
        let fill = if progress.challenges.dailies.contains(&day) {
            ENERGY
        } else if best_on(day, progress).is_some() {
            ENERGY.gamma_multiply(0.4)
        } else if day > today {
            NIGHT
        } else {
            SLATE
        };
        let edge = if day == chosen { (2.0, PAPER) } else { (1.0, DIM.gamma_multiply(0.5)) };
        ui.painter().rect(bar, 2.0, fill, edge, egui::StrokeKind::Inside);

        let ink = if day == chosen { PAPER } else { DIM };
        let under = bar.center_bottom() + vec2(0.0, 4.0);
        let name = tr!("daily-short-weekday", weekday = weekday(day));
        ui.painter().text(under, Align2::CENTER_TOP, name, theme::text(14.0), ink);
    }
}

/// There is no line until the day has been won.
fn copy_line(ui: &mut Ui, day: Daily, progress: &Progress, sharing: &mut Sharing) {
    let Some(best) = best_on(day, progress) else { return };
    if !ui.choice(tr!("daily-copy"), tr!("daily-copy-remark")) {
        return;
    }
    let square = |other| if progress.challenges.dailies.contains(&other) { YELLOW_SQUARE } else { BLACK_SQUARE };
    let week: String = week_of(day).take_while(|&other| other <= day).map(square).collect();
    let mut lines = vec![
        tr!("daily-shared-heading", weekday = weekday(day), date = day.in_words()),
        tr!("daily-shared-win", result = describe_win(best)),
        tr!("daily-shared-streak", week = week, days = progress.challenges.streak(today())),
    ];
    if let Some(query) = Link::query_for(&day.landscape()).ok().filter(|_| sharing.has_page()) {
        lines.push(sharing.link(&query));
    }
    sharing.copy(ui, lines.join("\n"), tr!("daily-copied"));
}
