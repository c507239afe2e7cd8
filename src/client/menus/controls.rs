//! Rebinding.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText};
use meridian_app::Navigate;
use meridian_input::{Controls, Layout, Typing};
use meridian_storage::{Binding, Control, Settings};
use meridian_widgets::{MenuUi, Page, sheet, theme};

/// The next press will be bound to this control.
#[derive(Clone, Copy)]
pub struct Listening {
    control: Control,
    /// The binding that it replaces.
    old: Option<Binding>,
    button: egui::Rect,
    clear_button: egui::Rect,
}

pub(super) fn draw(
    mut page: Page,
    (keys, mouse, layout): (Res<ButtonInput<KeyCode>>, Res<ButtonInput<MouseButton>>, Single<&Layout>),
    (mut settings, mut controls): (ResMut<Settings>, ResMut<Controls>),
    mut listening: Local<Option<Listening>>,
) {
    let (ctx, is_free) = (page.canvas.context(), controls.typing != Typing::Binding);
    listening.take_if(|_| is_free);
    if let Some(Listening { control, old, button, clear_button }) = listening.take_if(|_| controls.is_any_pressed) {
        // A click or a touch anywhere else means what it usually does.
        let is_on =
            |area: egui::Rect| ctx.input(|input| input.pointer.latest_pos()).is_some_and(|at| area.contains(at));
        let click = mouse.get_just_pressed().next().filter(|&&pressed| is_on(button) || pressed != MouseButton::Left);
        let key = keys.get_just_pressed().next().map(|&key| layout.binding(key));
        match key.or(click.copied().map(Binding::Mouse)).or(controls.pad_presses.first().copied().map(Binding::Pad)) {
            None if is_on(clear_button) => settings.bindings.replace(control, old, None),
            None => controls.typing = Typing::Nothing,
            Some(Binding::Key(KeyCode::Escape)) if control != Control::Pause => {}
            Some(Binding::Key(KeyCode::Delete)) => settings.bindings.replace(control, old, None),
            new => settings.bindings.replace(control, old, new),
        }
    } else if listening.is_none()
        && mouse.get_pressed().len() + mouse.get_just_released().len() + keys.get_pressed().len() == 0
    {
        // Only now, or the press that became a binding would work the menu too.
        controls.typing = Typing::Nothing;
    }

    sheet(&ctx, "controls", 540.0, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.title("Keys and buttons");
        page.line(ui, "Back", "", Navigate::Back);
        ui.prose("Choose one, then press its replacement, or click on it. [Esc] keeps it, and [Clear] takes it away.");
        for control in Control::all() {
            ui.horizontal_wrapped(|ui| {
                let taken = ui.label(control.name()).rect.width();
                ui.add_space(140.0 - taken);
                for binding in settings.bindings.of(control).to_vec().into_iter().map(Some).chain([None]) {
                    let is_listening = listening.is_some_and(|heard| (heard.control, heard.old) == (control, binding));
                    let name =
                        if is_listening { "Press...".into() } else { binding.map_or_else(|| "+".into(), name_of) };
                    let response = ui.add(
                        egui::Button::new(name)
                            .selected(is_listening)
                            .min_size(egui::vec2(ui.spacing().interact_size.y, 0.0)),
                    );
                    if response.clicked() && is_free {
                        *listening = Some(Listening {
                            control,
                            old: binding,
                            button: response.rect,
                            clear_button: egui::Rect::NOTHING,
                        });
                        controls.typing = Typing::Binding;
                    }
                    if let Some(listening) = listening.as_mut().filter(|_| is_listening) {
                        listening.button = response.rect;
                        listening.clear_button = binding.map_or(egui::Rect::NOTHING, |_| ui.button("Clear").rect);
                    }
                }
            });
            for &binding in settings.bindings.of(control) {
                if let Some(other) = settings.bindings.clash(control, binding) {
                    ui.label(
                        RichText::new(format!("Clash: {} also works {}", Layout::name(binding), other.name()))
                            .color(theme::DANGER),
                    );
                }
            }
        }
        if ui.careful_choice("Restore the defaults") {
            settings.bindings = default();
        }
    });
}

fn name_of(binding: Binding) -> String {
    let name = Layout::name(binding);
    if binding.is_pad() && !name.starts_with("Pad") { format!("Pad {name}") } else { name }
}
