//! What the benchmark does, as the messages that a keyboard and a mouse would send.

use bevy::input::ButtonState::{self, Pressed, Released};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};
use bevy_egui::{EguiContext, EguiOutput};
use meridian_app::Navigate;
use meridian_platform::FileOpened;

/// A screen has answered within this many frames.
const SETTLING: usize = 4;

#[derive(Clone, Copy)]
pub enum Deed {
    Press(KeyCode),
    Console(&'static str),
    /// On the widget of this name.
    Click(&'static str),
    DragAcross(&'static str),
    Drag(Vec2, Vec2),
    /// A file's name and text.
    Drop(&'static str, &'static str),
    Title,
    /// For this many frames.
    Wait(usize),
}

type Frames = Vec<Vec<WindowEvent>>;

impl Deed {
    /// Gives what is to be sent in each frame from now on.
    pub fn begin(self, world: &mut World) -> Frames {
        let hands = Hands(world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).expect("a window"));
        let mut frames = Frames::new();
        match self {
            Self::Press(code) => frames.push(hands.strike(code, Key::Dead(None), None)),
            Self::Console(line) => frames = hands.enter(line),
            Self::Click(name) => frames = hands.drag(&[find(world, name).center()]),
            Self::DragAcross(name) => {
                let area = find(world, name);
                frames = hands.drag(&path(area.center(), area.center() + area.size() / 4.0));
            }
            Self::Drag(from, to) => frames = hands.drag(&path(from, to)),
            Self::Drop(name, text) => _ = world.write_message(FileOpened { name: name.into(), text: Ok(text.into()) }),
            Self::Title => _ = world.write_message(Navigate::Title),
            Self::Wait(count) => frames = rest(count),
        }
        [frames, rest(SETTLING)].concat()
    }
}

fn rest(frames: usize) -> Frames {
    vec![Vec::new(); frames]
}

fn path(from: Vec2, to: Vec2) -> Vec<Vec2> {
    (0..=10).map(|step| from.lerp(to, step as f32 / 10.0)).collect()
}

/// They work this window.
struct Hands(Entity);

impl Hands {
    fn strike(&self, key_code: KeyCode, key: Key, text: Option<&str>) -> Vec<WindowEvent> {
        let event = |state| {
            let (logical_key, text) = (key.clone(), text.map(Into::into));
            KeyboardInput { key_code, logical_key, state, text, repeat: false, window: self.0 }.into()
        };
        vec![event(Pressed), event(Released)]
    }

    fn enter(&self, line: &str) -> Frames {
        let toggle = self.strike(KeyCode::Backquote, Key::Dead(None), None);
        let typed = self.strike(KeyCode::F24, Key::Character(line.into()), Some(line));
        let strokes = [toggle.clone(), typed, self.strike(KeyCode::Enter, Key::Enter, None), toggle];
        strokes.into_iter().flat_map(|stroke| [vec![stroke], rest(SETTLING)].concat()).collect()
    }

    fn drag(&self, path: &[Vec2]) -> Frames {
        let button = |state: ButtonState| MouseButtonInput { button: MouseButton::Left, state, window: self.0 }.into();
        let moves = path.iter().map(|&position| CursorMoved { window: self.0, position, delta: None }.into());
        let mut events: Vec<WindowEvent> = moves.collect();
        events.insert(1, button(Pressed));
        events.push(button(Released));
        events.into_iter().map(|event| vec![event]).collect()
    }
}

pub fn send(world: &mut World, events: Vec<WindowEvent>) {
    // Widgets are found as a screen reader finds them.
    for mut context in world.query::<&mut EguiContext>().iter_mut(world) {
        context.get_mut().enable_accesskit();
    }
    for event in events {
        world.write_message(event.clone());
        match event {
            WindowEvent::KeyboardInput(event) => _ = world.write_message(event),
            WindowEvent::MouseButtonInput(event) => _ = world.write_message(event),
            WindowEvent::CursorMoved(event) => _ = world.write_message(event),
            _ => {}
        }
    }
}

fn find(world: &mut World, name: &str) -> Rect {
    let output = world.query::<&EguiOutput>().single(world).expect("an interface");
    let mut nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
    let area = nodes.find_map(|(_, node)| node.bounds().filter(|_| node.label() == Some(name)));
    let area = area.unwrap_or_else(|| panic!("`{name}` is not on the screen"));
    Rect::new(area.x0 as f32, area.y0 as f32, area.x1 as f32, area.y1 as f32)
}
