//! The page of what the chosen stage says: its line, its lessons and its notes.

use bevy_egui::egui::{self, Ui};
use meridian_core::campaign::{Campaign, Lesson, Note};
use meridian_core::rules::{Landscape, Role};
use meridian_widgets::MenuUi;
use meridian_widgets::fields::{Number, line_field};
use meridian_words::tr;
use strum::VariantArray;

use super::Editing;

pub fn words_page(ui: &mut Ui, editing: &mut Editing) {
    let stage = editing.draft.stage_mut();
    ui.section(tr!("workbench-as-it-opens"));
    line_field(ui, tr!("workbench-stage-line"), &mut stage.line, Campaign::LONGEST_LINE);
    ui.section(tr!("workbench-lessons"));
    for &lesson in Lesson::VARIANTS {
        lesson_box(ui, lesson, &mut stage.lessons);
    }
    if let Some(landscape) = &editing.preview.landscape {
        ui.section(tr!("workbench-notes"));
        notes(ui, &mut stage.notes, &mut editing.choices.note_being_placed, landscape);
    }
}

fn lesson_box(ui: &mut Ui, lesson: Lesson, lessons: &mut Vec<Lesson>) {
    let words = match lesson {
        Lesson::Climb => tr!("workbench-lesson-climb"),
        Lesson::Gaze => tr!("workbench-lesson-gaze"),
        Lesson::Noise => tr!("workbench-lesson-noise"),
        Lesson::Sentry => tr!("workbench-lesson-sentry"),
        Lesson::Meanie => tr!("workbench-lesson-meanie"),
        Lesson::OtherScanners => tr!("workbench-lesson-other-scanners"),
        Lesson::Mist => tr!("workbench-lesson-mist"),
    };
    let mut is_given = lessons.contains(&lesson);
    if ui.checkbox(&mut is_given, words).changed() {
        lessons.retain(|&other| other != lesson);
        lessons.extend(is_given.then_some(lesson));
        lessons.sort();
    }
}

fn notes(ui: &mut Ui, notes: &mut Vec<Note>, being_placed: &mut Option<usize>, landscape: &Landscape) {
    let mut removed = None;
    for (place, note) in notes.iter_mut().enumerate() {
        ui.push_id(place, |ui| {
            line_field(ui, &tr!("workbench-note", number = place + 1), &mut note.text, Campaign::LONGEST_LINE);
            ui.horizontal_wrapped(|ui| {
                square_fields(ui, note, landscape.terrain.size());
                if ui.selectable_label(*being_placed == Some(place), tr!("workbench-move-note")).clicked() {
                    *being_placed = Some(place).filter(|_| *being_placed != Some(place));
                }
                if ui.button(tr!("workbench-remove-note")).clicked() {
                    removed = Some(place);
                }
            });
        });
    }
    if let Some(place) = removed {
        notes.remove(place);
        *being_placed = None;
    }
    let start =
        landscape.pieces.iter().find(|piece| piece.role == Role::Player).filter(|_| notes.len() < Campaign::MOST_NOTES);
    if ui.add_enabled(start.is_some(), egui::Button::new(tr!("workbench-add-note"))).clicked() {
        *being_placed = Some(notes.len());
        notes.extend(start.map(|start| Note { square: start.square, text: String::new() }));
    }
    if being_placed.is_some_and(|place| place < notes.len()) {
        ui.prose(tr!("workbench-place-note"));
    }
}

fn square_fields(ui: &mut Ui, note: &mut Note, size: u8) {
    for (name, coordinate) in
        [(tr!("workbench-note-x"), &mut note.square.x), (tr!("workbench-note-z"), &mut note.square.z)]
    {
        ui.weak(name);
        let number = Number { name, range: 0.0..=f64::from(size - 1), step: 1.0, unit: "" };
        if let Some(value) = number.field(ui, f64::from(*coordinate)) {
            *coordinate = value as u8;
        }
    }
}
