// What is drawn on the squares. Each mark has a shape of its own, so that none depends on colour.

#define_import_path meridian::marks

#import meridian::air::ENERGY
#import meridian::scene::scene

// marks.rs explains their channels.
@group(0) @binding(3) var mark_texture: texture_2d<f32>;
@group(0) @binding(4) var turn_texture: texture_2d<f32>;

const MIND: vec3<f32> = vec3(0.3, 0.8, 1.0);
#ifdef DETAILED
const BRIGHT: f32 = 1.6;
#else
const BRIGHT: f32 = 1.0;
#endif

// The tuning panel's scale, which rises in brightness all the way, so that any eye can read it.
fn heat(share: f32) -> vec3<f32> {
    let low = mix(vec3(0.01, 0.01, 0.12), vec3(0.55, 0.04, 0.2), min(share * 2.0, 1.0));
    return mix(low, vec3(1.0, 0.85, 0.2), max(share * 2.0 - 1.0, 0.0));
}

// `blur` is a pixel, in squares.
fn mark(surface: vec3<f32>, place: vec2<f32>, blur: f32) -> vec3<f32> {
    let square = floor(place);
    let within = place - square - 0.5;
    let off = abs(within);
    var colour = surface;
    let marks = textureLoad(mark_texture, vec2<i32>(square), 0);
#ifdef LAND
    let edge = max(off.x, off.y);
    if marks.r > 0.0 {
        // Watched squares go dark under bright stripes, which shows on ground of any colour.
        let stripe = clamp((abs(fract((place.x + place.y) * 3.0) - 0.5) - 0.39) / (blur * 6.0), -0.22, 0.78) + 0.22;
        let sharpness = min(0.55 + blur * 30.0, 1.0) * min(0.2 / blur, 1.0);
        colour = mix(colour, colour * 0.16 + scene.danger * (0.07 + 0.22 * scene.aloft + 0.55 * BRIGHT * stripe * sharpness), marks.r);
    }
    // An arrow on each square that is next, which points the way of the sweep and swells as it nears.
    let turn = textureLoad(turn_texture, vec2<i32>(square), 0);
    if turn.r > 0.0 {
        let way = turn.gb * 2.0 - 1.0;
        let aside = abs(within.x * way.y - within.y * way.x);
        let soon = turn.r * turn.r;
        let inside = min(0.03 + 0.1 * soon - abs(dot(within, way) + aside * 0.8 - 0.12), 0.14 + 0.17 * turn.r - aside);
        let arrow = clamp(vec2(inside + 0.025, inside) / blur + 0.5, vec2(0.0), vec2(1.0)) * (1.0 - marks.r);
        colour = mix(colour, scene.danger, 0.22 * scene.aloft * soon * (1.0 - marks.r));
        colour = mix(colour * (1.0 - 0.5 * arrow.x), scene.danger * (0.5 + 0.5 * BRIGHT * soon), arrow.y * (0.6 + 0.4 * soon));
    }
    // A bank of mist pales the squares that it hides, and their arrows with them.
    if marks.a > 0.0 && marks.a < 0.6 {
        colour = mix(colour, scene.bank * (0.62 + 0.14 * fract((square.x + square.y) * 0.5)), marks.a * 1.5);
    }
    if marks.b > 0.0 {
        colour = heat(marks.b) * (1.0 - 0.5 * step(0.46, edge));
    }
    colour = mix(colour, vec3(0.0), step(0.6, marks.a) * step(abs(off.x - off.y), 0.08));
#else
    // The top of a boulder is smaller than a square.
    let edge = max(off.x, off.y) * 1.9;
#endif
    if marks.g > 0.0 {
        let diamond = clamp((vec2(0.2, 0.15) - off.x - off.y) / blur + 0.5, vec2(0.0), vec2(1.0));
        colour = mix(colour * (1.0 - 0.7 * diamond.x), vec3(1.0), diamond.y);
    }
    if all(square == scene.marked.zw) {
        let ring = abs(length(off) - 0.27 - 0.04 * sin(scene.seconds * 4.0));
        colour = mix(colour, MIND * BRIGHT, 0.25 + 0.75 * clamp((0.045 - ring) / blur + 0.5, 0.0, 1.0));
    }
    if all(square == scene.marked.xy) {
        colour = mix(colour, ENERGY * 1.2 * BRIGHT, 0.1 + 0.9 * clamp((edge - 0.46) / blur + 0.7, 0.0, 1.0));
    }
    return colour;
}
