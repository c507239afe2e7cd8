//! The console that drops down: the log, and a line with history and completion.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Key, RichText};
use meridian_app::{FrameSystems, Menu, Navigate, Notices, ReturnStack, Screen, StayAwake};
use meridian_console::{ConsoleCommand, completions};
use meridian_input::Controls;
use meridian_storage::{Control, Settings};
use meridian_widgets::{EguiCanvas, UiSystems, region, theme};

use super::{Answer, Executor};

pub fn plugin(app: &mut App) {
    app.init_resource::<Prompt>().add_systems(Update, toggle_console.in_set(FrameSystems::Menus));
    app.add_systems(EguiPrimaryContextPass, draw_console.in_set(UiSystems::Console).run_if(in_state(Menu::Console)));
}

/// A state is ten thousand characters, most of them heights.
const LONGEST_SHOWN: usize = 2400;

fn toggle_console(mut commands: Commands, controls: Res<Controls>, stack: Res<ReturnStack>) {
    if controls.pressed(Control::Console) && matches!(stack.screen(), Screen::Game | Screen::Title) {
        commands.write_message(if stack.menu() == Menu::Console {
            Navigate::Back
        } else {
            Navigate::Menu(Menu::Console)
        });
    }
}

#[derive(Resource, Default)]
pub struct Prompt {
    line: String,
    /// The lines that are to be carried out, one a frame.
    entered: VecDeque<String>,
    /// The last of those is not finished.
    is_working: bool,
    history: Vec<String>,
    /// How many lines back in the history the line is from.
    recalled: usize,
    /// What was typed after such a key as Enter within one frame.
    typed_ahead: Vec<egui::Event>,
}

impl Prompt {
    /// Takes the first key that the line's editor is not to have, and keeps what follows it for later.
    fn intercept(&mut self, input: &mut egui::InputState) -> Option<Key> {
        let pressed = |event: &egui::Event| match *event {
            egui::Event::Key {
                key: key @ (Key::Enter | Key::Tab | Key::ArrowUp | Key::ArrowDown),
                pressed: true,
                ..
            } => Some(key),
            _ => None,
        };
        input.events.splice(..0, self.typed_ahead.drain(..));
        input.events.retain(|event| !matches!(event, egui::Event::Text(text) if text == "`"));
        let first = input.events.iter().position(|event| pressed(event).is_some())?;
        self.typed_ahead = input.events.split_off(first + 1);
        pressed(&input.events.pop()?)
    }

    fn recall(&mut self, step: isize) {
        self.recalled = self.recalled.saturating_add_signed(step).min(self.history.len());
        self.line = self.history.get(self.history.len() - self.recalled).cloned().unwrap_or_default();
    }

    /// Goes as far as every completion agrees, and gives them if there are several.
    fn complete(&mut self) -> Option<String> {
        let typed = self.line.trim_start().to_lowercase();
        let preferences = ["set", "get"]
            .into_iter()
            .flat_map(|verb| Settings::names().into_iter().map(move |name| format!("{verb} {name}")));
        let mut lines = completions(&typed);
        lines.extend(preferences.filter(|line| typed.contains(' ') && line.starts_with(&typed)));
        let first = lines.first()?;
        let shared = (0..=first.len()).rev().find(|&end| lines.iter().all(|line| line.starts_with(&first[..end])))?;
        self.line = format!("{}{}", &first[..shared], if lines.len() == 1 { " " } else { "" });
        (lines.len() > 1).then(|| lines.join("   "))
    }
}

fn draw_console(
    mut canvas: EguiCanvas,
    mut commands: Commands,
    mut notices: ResMut<Notices>,
    mut prompt: ResMut<Prompt>,
) {
    let ctx = canvas.context();
    let key = ctx.input_mut(|input| prompt.intercept(input));
    let frame = egui::Frame::new().fill(theme::NIGHT.gamma_multiply(0.98)).inner_margin(10.0);
    let panel =
        egui::Panel::top("console").exact_size(ctx.viewport_rect().height() * 0.55).resizable(false).frame(frame);
    let id = egui::Id::new("console line");
    panel.show(&mut region(&ctx, "console", ctx.viewport_rect()), |ui| {
        egui::ScrollArea::vertical()
            .max_height(ui.available_height() - 30.0)
            .auto_shrink(false)
            .stick_to_bottom(true)
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                for entry in &notices.log {
                    ui.label(RichText::new(entry).monospace().color(if entry.starts_with('>') {
                        theme::ENERGY
                    } else {
                        theme::PAPER
                    }));
                }
            });
        if !ui.memory(|memory| memory.has_focus(id)) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let editor =
            egui::TextEdit::singleline(&mut prompt.line).id(id).font(egui::TextStyle::Monospace).lock_focus(true);
        ui.add(
            editor
                .char_limit(ConsoleCommand::LONGEST_LINE)
                .desired_width(f32::INFINITY)
                .hint_text("help lists the commands, and Tab completes"),
        );
    });
    if let Some(key) = key {
        // It takes one line a frame, so it can fall behind the keys.
        commands.trigger(StayAwake);
        match key {
            Key::ArrowUp => prompt.recall(1),
            Key::ArrowDown => prompt.recall(-1),
            Key::Tab => {
                if let Some(choices) = prompt.complete() {
                    notices.log(choices);
                }
            }
            _ => {
                let line = std::mem::take(&mut prompt.line);
                prompt.entered.push_back(line.clone());
                prompt.recalled = 0;
                if !line.trim().is_empty() && prompt.history.last() != Some(&line) {
                    prompt.history.push(line);
                }
            }
        }
        let mut state = egui::TextEdit::load_state(&ctx, id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(prompt.line.chars().count()))));
        state.store(&ctx, id);
    }
}

/// A long command is given up when the console closes, since the game may then move on.
pub(super) fn run_line(mut executor: Executor, mut prompt: ResMut<Prompt>, mut notices: ResMut<Notices>) {
    let mut is_help = false;
    let answer = if prompt.is_working {
        if executor.stack.menu() == Menu::Console { executor.go_on() } else { Ok(executor.stop()) }
    } else if !executor.is_working()
        && let Some(line) = prompt.entered.pop_front()
    {
        executor.commands.trigger(StayAwake);
        notices.log(format!("> {line}"));
        let command = ConsoleCommand::parse(&line).map_err(|error| error.to_string());
        is_help = command == Ok(Some(ConsoleCommand::Help));
        command.and_then(|command| command.map_or(Ok(Answer::Nothing), |command| executor.execute(command)))
    } else {
        return;
    };
    prompt.is_working = matches!(answer, Ok(Answer::Working));
    match answer {
        Ok(Answer::Nothing | Answer::Working) => {}
        Ok(Answer::Stopped) => {
            prompt.entered.clear();
            notices.log("stopped".into());
        }
        Ok(Answer::Result(text)) => show(&text, &mut notices),
        Ok(Answer::Refusal(why)) | Err(why) => notices.log(why),
    }
    if is_help {
        notices.log(format!("preferences: {}", Settings::names().join(", ")));
    }
}

fn show(result: &str, notices: &mut Notices) {
    // In full, where it can be copied from.
    meridian_platform::print(result);
    notices.log(format!("{result:.LONGEST_SHOWN$}{}", if result.len() > LONGEST_SHOWN { "..." } else { "" }));
}
