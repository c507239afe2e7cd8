// The sky: its gradient, the sun or moon, stars and far mountains, and if DETAILED clouds and aurora.

#import meridian::air::{air_colour, broad_noise}
#import meridian::scene::scene
#import meridian::placing::Vertex

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) direction: vec3<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    // Its rim dips to meet the sea's, which lies 75 times the map's size away.
    let dip = 0.003 + (scene.eye.y - scene.sea_level) / (60.0 * scene.size);
    // It is off centre, or a level gaze would put its top at w = 0 exactly, which Chromium's software renderer draws over everything.
    let direction = in.position - vec3(0.031, dip, 0.017);
    let clip = scene.clip_from_world * vec4(direction, 0.0);
    // Depth is reversed, so nearly 0 is behind everything.
    return Fragment(vec4(clip.xy, clip.w * 1e-7, clip.w), direction);
}

fn scatter(cell: vec3<f32>) -> f32 {
    var bits = bitcast<vec3<u32>>(vec3<i32>(cell)) * vec3(0x9e3779b1u, 0x85ebca6bu, 0xc2b2ae35u);
    var mixed = bits.x ^ bits.y ^ bits.z;
    mixed = (mixed ^ (mixed >> 15u)) * 0x2c1b3c6du;
    return f32(mixed >> 8u) / 16777216.0;
}

// A skyline of straight slopes, from 0 to 1, with this many corners to the circle.
fn ridge(turns: f32, corners: f32) -> f32 {
    let at = turns * corners;
    let ends = vec2(floor(at), floor(at) + 1.0) % corners;
    return mix(scatter(vec3(ends.x, corners, 0.0)), scatter(vec3(ends.y, corners, 0.0)), fract(at));
}

fn stars(direction: vec3<f32>, pixel: f32) -> f32 {
    let cell = floor(direction * 56.0);
    let luck = scatter(cell);
    let off = distance(direction, normalize(cell + 0.3 + 0.4 * fract(luck * vec3(37.0, 411.0, 1733.0))));
    let spark = max(1.0 - off / max(pixel * 1.4, 0.0012), 0.0) * max(luck - 0.8, 0.0) * 7.0;
    return spark * scene.stars * min(direction.y * 4.0, 1.0);
}

// Other lands, too far off to be more than shapes in the haze.
fn mountains(behind: vec3<f32>, direction: vec3<f32>, pixel: f32) -> vec3<f32> {
    let turns = atan2(direction.x, direction.z) / 6.2831853 + 0.5;
    let crags = ridge(turns, 150.0) * 0.012;
    let far = ridge(turns, 34.0);
    let near = ridge(turns, 21.0);
    let tops = vec2(far * far * 0.075 - 0.01 + crags, near * near * near * 0.09 - 0.022 + crags * 0.7) * scene.mountains;
    let inside = clamp((tops - direction.y) / pixel, vec2(0.0), vec2(1.0));
    let solid = inside * smoothstep(vec2(-0.004), vec2(0.05, 0.03), vec2(direction.y));
    return mix(behind, mix(scene.haze, scene.zenith, 0.5) * 0.8, max(solid.x * 0.4, solid.y * 0.7));
}

#ifdef DETAILED
// Curtains: one winding line, drawn at several heights.
fn aurora(direction: vec3<f32>) -> vec3<f32> {
    var light = vec3(0.0);
    let jitter = scatter(direction * 4000.0);
    for (var layer = 0.0; layer < 5.0; layer += 1.0) {
        let height = (layer + jitter) / 5.0;
        let at = direction.xz / (direction.y + 0.25) * (1.0 + height * 0.55);
        let off = at.y * 0.22 + sin(at.x * 0.9 + scene.seconds * 0.03) * 0.12 + broad_noise(at * 0.05 + scene.seconds * 0.001) * 0.5 - 0.25;
        let curtain = max(1.0 - abs(abs(off) - 0.33) * 22.0, 0.0);
        light += mix(vec3(0.05, 0.9, 0.45), vec3(0.35, 0.15, 0.8), height) * curtain * curtain * (1.0 - height) * 0.12;
    }
    return light * scene.aurora * smoothstep(0.02, 0.2, direction.y);
}

// What they add, and then the share of the sky that they hide.
fn clouds(direction: vec3<f32>) -> vec4<f32> {
    let at = direction.xz / (direction.y + 0.16) * vec2(0.075, 0.11) + scene.seconds * 0.0012;
    let wisps = broad_noise(at * 4.3 - scene.seconds * 0.002) - 0.5;
    let thickness = broad_noise(at) + wisps * 0.22 - (0.72 - 0.42 * scene.cover);
    let toward_sun = broad_noise(at + scene.toward_sun.xz * 0.014) + wisps * 0.12 - (0.72 - 0.42 * scene.cover);
    let lit = clamp(0.3 + (thickness - toward_sun) * 7.0 - thickness * 1.6, 0.0, 1.0);
    let facing = max(dot(direction, scene.toward_sun), 0.0);
    let lining = 0.13 + 0.6 * pow(facing, 10.0);
    let colour = scene.cloud * (1.0 - thickness * 1.3) + scene.sun * lit * lining + vec3(0.7, 0.8, 1.0) * scene.flash * (0.2 + lit);
    return vec4(colour, smoothstep(0.0, 0.16, thickness) * smoothstep(0.0, 0.14, direction.y) * 0.95);
}
#endif

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let direction = normalize(in.direction);
    let pixel = 2.0 / scene.focal_length;
    let from_sun = distance(direction, scene.toward_sun);
    let disc = 1.0 - smoothstep(scene.disc - pixel, scene.disc + pixel, from_sun);
    var colour = air_colour(direction) + scene.sun * 0.0005 / (0.002 + from_sun * from_sun);
    if scene.stars > 0.0 && direction.y > 0.03 {
        colour += stars(direction, pixel) * (1.0 - disc);
    }
#ifdef DETAILED
    // A large disc is a moon, which is dimmer and has seas.
    let moon = 0.35 + 0.75 * smoothstep(0.35, 0.6, broad_noise((direction.xy + direction.zz * vec2(1.0, 0.3)) * 3.0));
    colour += scene.sun * disc * select(9.0, moon, scene.disc > 0.035);
    if direction.y > 0.0 {
        if scene.aurora > 0.0 {
            colour += aurora(direction);
        }
        let cloud = clouds(direction);
        colour = mix(colour, cloud.rgb, cloud.a);
    }
#else
    colour += scene.sun * disc;
#endif
    if direction.y < 0.08 * scene.mountains {
        colour = mountains(colour, direction, pixel);
    }
    return vec4(colour, 1.0);
}
