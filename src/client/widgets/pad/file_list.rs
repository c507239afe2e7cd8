//! The list of downloads that stands in for a file dialog.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Key, Ui};
use meridian_input::{Controls, Device};
use meridian_platform::{Dialogs, FilesListed};
use meridian_words::tr;

use super::focus::PadArrow;
use super::{PadOverlay, overlay};
use crate::{EguiCanvas, MenuUi, theme};

const MOST_SHOWN: usize = 7;

#[derive(Component)]
#[require(Name::new("File list"), PadOverlay)]
pub struct FileList {
    listed: FilesListed,
    chosen: usize,
}

pub fn stand_in_for_dialogs(controls: Res<Controls>, mut dialogs: ResMut<Dialogs>) {
    dialogs.is_on_pad = controls.device == Device::Pad;
}

pub fn open(mut commands: Commands, mut lists: MessageReader<FilesListed>) {
    if let Some(listed) = lists.read().last() {
        commands.spawn(FileList { listed: listed.clone(), chosen: 0 });
    }
}

pub fn choose(
    mut commands: Commands,
    controls: Res<Controls>,
    arrow: Single<&PadArrow>,
    list: Single<(Entity, &mut FileList)>,
) {
    let (entity, mut list) = list.into_inner();
    match arrow.pressed {
        Some(Key::ArrowUp) => list.chosen = list.chosen.saturating_sub(1),
        Some(Key::ArrowDown) if list.chosen + 1 < list.listed.files.len() => list.chosen += 1,
        _ => {}
    }
    let is_chosen = controls.pad_presses.contains(&GamepadButton::South);
    if is_chosen && let Some(file) = list.listed.files.get(list.chosen) {
        commands.write_message(meridian_platform::open(file));
    }
    if is_chosen || controls.pad_presses.contains(&GamepadButton::East) {
        commands.entity(entity).despawn();
    }
}

pub fn draw(mut canvas: EguiCanvas, list: Single<&FileList>) {
    let FilesListed { folder, files } = &list.listed;
    overlay::show(&canvas.context(), 560.0, tr!("widget-file-list-buttons"), |ui| {
        ui.section(tr!("widget-open-file"));
        let folder = folder.display().to_string();
        ui.verbatim(&if files.is_empty() {
            tr!("widget-no-files-in", folder = folder)
        } else {
            tr!("widget-files-are-in", folder = folder)
        });
        let first = list.chosen.saturating_sub(MOST_SHOWN / 2).min(files.len().saturating_sub(MOST_SHOWN));
        for (place, file) in files.iter().enumerate().skip(first).take(MOST_SHOWN) {
            draw_row(ui, &file.file_name().unwrap_or_default().to_string_lossy(), place == list.chosen);
        }
    });
}

fn draw_row(ui: &mut Ui, name: &str, is_chosen: bool) {
    let (row, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 28.0), egui::Sense::hover());
    let ink = overlay::paint_choice(ui, row, is_chosen);
    let start = row.left_center() + egui::vec2(10.0, 0.0);
    ui.painter_at(row).text(start, Align2::LEFT_CENTER, name, theme::text(16.0), ink);
}
