//! Rebinding.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};
use meridian_input::{Controls, Layout, Typing};
use meridian_storage::{Binding, Control, Settings};
use meridian_widgets::{MenuUi, Page, sheet, theme};
use meridian_words::tr;

const NAME_WIDTH: f32 = 140.0;

/// One of a control's buttons on the page.
#[derive(Clone, Copy, PartialEq)]
struct Slot {
    control: Control,
    /// The last button of a row has none, and adds one.
    binding: Option<Binding>,
}

/// The next press will be bound in this slot.
#[derive(Clone, Copy)]
pub struct Listening {
    slot: Slot,
    button: egui::Rect,
    clear_button: egui::Rect,
}

/// What a press means while a slot is listening.
enum Heard {
    Bind(Binding),
    Clear,
    Keep,
    /// A click or a touch elsewhere, which means what it usually does.
    Elsewhere,
}

/// The keys and the mouse as they are, before any binding gives them a meaning.
#[derive(SystemParam)]
pub struct RawInput<'w, 's> {
    keys: Res<'w, ButtonInput<KeyCode>>,
    mouse: Res<'w, ButtonInput<MouseButton>>,
    layout: Single<'w, 's, &'static Layout>,
}

impl RawInput<'_, '_> {
    fn is_at_rest(&self) -> bool {
        self.mouse.get_pressed().next().is_none()
            && self.mouse.get_just_released().next().is_none()
            && self.keys.get_pressed().next().is_none()
    }

    fn hear(&self, ctx: &egui::Context, listening: Listening, controls: &Controls) -> Heard {
        let pointer = ctx.input(|input| input.pointer.latest_pos());
        let is_pointer_on = |area: egui::Rect| pointer.is_some_and(|at| area.contains(at));
        // The left button also works the menu, so it is bound only by a click on the slot itself.
        let is_bindable = |&button: &MouseButton| button != MouseButton::Left || is_pointer_on(listening.button);

        let key = self.keys.get_just_pressed().next().map(|&key| self.layout.binding(key));
        let click = self.mouse.get_just_pressed().next().copied().filter(is_bindable).map(Binding::Mouse);
        let pad = controls.pad_presses.first().copied().map(Binding::Pad);
        let Some(pressed) = key.or(click).or(pad) else {
            return if is_pointer_on(listening.clear_button) { Heard::Clear } else { Heard::Elsewhere };
        };
        match pressed {
            Binding::Key(KeyCode::Escape) if listening.slot.control != Control::Pause => Heard::Keep,
            Binding::Key(KeyCode::Delete) => Heard::Clear,
            binding => Heard::Bind(binding),
        }
    }
}

pub(super) fn draw(
    mut page: Page,
    input: RawInput,
    mut settings: ResMut<Settings>,
    mut controls: ResMut<Controls>,
    mut listening: Local<Option<Listening>>,
) {
    let ctx = page.canvas.context();
    let was_binding = controls.typing == Typing::Binding;
    if !was_binding {
        *listening = None;
    }
    if controls.is_any_pressed
        && let Some(listened) = listening.take()
    {
        let Slot { control, binding: old } = listened.slot;
        match input.hear(&ctx, listened, &controls) {
            Heard::Bind(new) => settings.bindings.replace(control, old, Some(new)),
            Heard::Clear => settings.bindings.replace(control, old, None),
            Heard::Keep => {}
            Heard::Elsewhere => controls.typing = Typing::Nothing,
        }
    } else if listening.is_none() && input.is_at_rest() {
        // Binding ends only once everything is let go, or the press that was bound would work the menu too.
        controls.typing = Typing::Nothing;
    }

    sheet(&ctx, "controls", 540.0, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.title(tr!("menu-controls-title"));
        page.back_line(ui);
        ui.prose(tr!("menu-controls-help"));
        for control in Control::all() {
            let clicked = control_row(ui, control, &settings, &mut listening);
            if clicked.is_some() && !was_binding {
                *listening = clicked;
                controls.typing = Typing::Binding;
            }
            show_clashes(ui, control, &settings);
        }
        if ui.careful_choice(tr!("menu-controls-restore")) {
            settings.bindings = default();
        }
    });
}

/// A control's name and its slots. Gives the slot that was clicked, ready to listen.
fn control_row(
    ui: &mut Ui,
    control: Control,
    settings: &Settings,
    listening: &mut Option<Listening>,
) -> Option<Listening> {
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        ui.row_name(control.name(), NAME_WIDTH);
        let bindings = settings.bindings.of(control).iter().copied().map(Some);
        for binding in bindings.chain([None]) {
            let slot = Slot { control, binding };
            if let Some(listening) = listening
                && listening.slot == slot
            {
                show_listening(ui, listening);
                continue;
            }
            let name = binding.map_or_else(|| "+".into(), name_of);
            let response = ui.add(slot_button(ui, name).selected(false));
            if response.clicked() {
                clicked = Some(Listening { slot, button: response.rect, clear_button: egui::Rect::NOTHING });
            }
        }
    });
    clicked
}

/// Notes where the buttons are, since a click on either is heard before egui sees it.
fn show_listening(ui: &mut Ui, listening: &mut Listening) {
    listening.button = ui.add(slot_button(ui, tr!("menu-controls-press").into()).selected(true)).rect;
    if listening.slot.binding.is_some() {
        listening.clear_button = ui.button(tr!("menu-controls-clear")).rect;
    }
}

fn slot_button(ui: &Ui, name: String) -> egui::Button<'static> {
    egui::Button::new(name).min_size(egui::vec2(ui.spacing().interact_size.y, 0.0))
}

fn show_clashes(ui: &mut Ui, control: Control, settings: &Settings) {
    for &binding in settings.bindings.of(control) {
        if let Some(other) = settings.bindings.clash(control, binding) {
            let clash = tr!("menu-controls-clash", key = Layout::name(binding), control = other.name());
            ui.label(RichText::new(clash).color(theme::DANGER));
        }
    }
}

fn name_of(binding: Binding) -> String {
    use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp};
    let name = Layout::name(binding);
    match binding {
        // Their names say already that they are the pad's.
        Binding::Pad(DPadUp | DPadDown | DPadLeft | DPadRight) => name,
        Binding::Pad(_) => tr!("menu-controls-pad-button", button = name),
        _ => name,
    }
}
