// The modern view. One of LAND, OBJECT, SKY and GLOW is defined, and DETAILED above low quality.
// Facets are flat and small, so light and fog are worked out for each vertex, not for each pixel.

#import bevy_pbr::{mesh_functions, mesh_view_bindings::view}

struct SceneUniforms {
    toward_sun: vec3<f32>,
    // How bright they are, from 0 to 1.
    stars: f32,
    sun: vec3<f32>,
    // The share of light that one square of clear air takes.
    fog: f32,
    skylight: vec3<f32>,
    // The height of the lowest land.
    lowest: f32,
    zenith: vec3<f32>,
    // Squares a side.
    size: f32,
    horizon: vec3<f32>,
    seconds: f32,
    haze: vec3<f32>,
    // From 0 in a robot to 1 over the map.
    aloft: f32,
    danger: vec3<f32>,
    padding: f32,
    // The square under the sights, then the beacon's.
    marked: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> scene: SceneUniforms;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var light: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var light_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var marks: texture_2d<f32>;

const ENERGY = vec3(1.0, 0.72, 0.25);
const MIND = vec3(0.3, 0.8, 1.0);

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) colour: vec4<f32>,
    @location(3) facet: vec4<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
#ifdef SKY
    @location(0) direction: vec3<f32>,
#else ifdef GLOW
    @location(0) colour: vec4<f32>,
    @location(1) within: vec2<f32>,
#else
    // What the sun adds, and then the land's height, or an object's above the land's shadow.
    @location(0) sunlit: vec4<f32>,
    // What the sky adds, and then whether something can stand here.
    @location(1) skylit: vec4<f32>,
    // What the fog adds, and then the share of the surface that shows through it.
    @location(2) fog: vec4<f32>,
    // On the map, in squares.
    @location(3) place: vec2<f32>,
#endif
}

// The sky's gradient, which the fog melts into.
fn air_colour(direction: vec3<f32>) -> vec3<f32> {
    let up = 1.0 - max(direction.y, 0.0);
    let down = 1.0 - max(-direction.y, 0.0);
    let near_horizon = up * up * up * up * up;
    let shallow = down * down * down * down;
    let base = mix(scene.haze, mix(scene.zenith, scene.horizon, near_horizon), shallow * shallow);
    let facing = max(dot(direction, scene.toward_sun), 0.0);
    let glare = facing * facing * facing * facing;
    return base + scene.sun * (0.1 * glare * near_horizon + 0.13 * glare * glare * glare * glare * glare);
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    var out: Fragment;
#ifdef SKY
    // Depth is reversed, so nearly 0 is behind everything.
    out.clip = vec4(in.position.xy, 1e-7, 1.0);
    let seen = view.view_from_clip * vec4(in.position.xy, 1.0, 1.0);
    out.direction = (view.world_from_view * vec4(seen.xyz / seen.w, 0.0)).xyz;
#else ifdef GLOW
    out.clip = view.clip_from_world * vec4(in.position, 1.0);
    out.colour = in.colour;
    out.within = in.facet.xy;
#else
    var place = in.position;
    var normal = in.normal;
    var shine = vec3(0.0);
    var height = place.y;
#ifdef OBJECT
    // Its tag holds how absent it is, the height of the land's shadow on it, and whether it is aimed at.
    let tag = vec3<f32>((vec3(mesh_functions::get_tag(in.instance)) >> vec3(0u, 8u, 16u)) & vec3(255u)) / 255.0;
    let gone = clamp((tag.x * 1.6 - (1.0 - in.facet.w)) / 0.6, 0.0, 1.0);
    place = mix(place, in.facet.xyz, gone) + (in.facet.xyz * vec3(1.2, 0.0, 1.2) + vec3(0.0, 0.3, 0.0)) * gone * gone;
    height = place.y - (tag.y * 4.0 - 1.0);
    shine = ENERGY * (min(gone * 3.0, 1.2) + 0.045 * tag.z) + in.colour.rgb * in.colour.a * 1.4;
    let world_from_local = mesh_functions::get_world_from_local(in.instance);
    place = (world_from_local * vec4(place, 1.0)).xyz;
    normal = normalize((world_from_local * vec4(normal, 0.0)).xyz);
#endif
    let distance = length(place - view.world_position);
    let sight = (place - view.world_position) / distance;
    normal = faceForward(normal, sight, normal);
    // The land is lit as if the sun stood higher than its shadows say, or flat squares would be dull.
    let sunward = max(dot(normal, scene.toward_sun), 0.0);
    let sun = scene.sun * (sunward * 0.95 + 0.34 * smoothstep(0.0, 0.15, sunward) * max(normal.y, 0.0));
    // The sky lights from one side more than the other, so that facets in shadow can be told apart.
    let aside = dot(normal.xz, vec2(scene.toward_sun.z, -scene.toward_sun.x));
    var sky = scene.skylight * (1.05 + 0.15 * normal.y + 0.62 * aside) + scene.horizon * 0.22 * max(-aside, 0.0);
    // The eye adapts to a wall of shadow close by.
    sky *= 1.0 + 1.3 * (1.0 - smoothstep(0.0, 0.4, sunward)) * (1.0 - normal.y) * -dot(normal, sight) / (1.0 + 0.15 * distance);

    // Fog lies thickest in the valleys, and swallows the island's keel.
    let above = place.y - scene.lowest;
    let depth = scene.fog * distance * (0.55 + 0.9 * exp(-max(above, 0.0) * 0.45)) + max(-above, 0.0) / scene.size * 2.6;
    let clear = exp(-depth * (1.0 - 0.8 * in.colour.a));
#ifdef OBJECT
    let rim = 1.0 + dot(normal, sight);
    shine += scene.horizon * rim * rim * rim * 0.09;
#endif
    out.clip = view.clip_from_world * vec4(place, 1.0);
    out.sunlit = vec4(in.colour.rgb * sun, height);
    out.skylit = vec4(in.colour.rgb * sky + shine, step(0.9999, normal.y));
    out.fog = vec4(air_colour(sight) * (1.0 - clear), clear);
    out.place = vec2(place.x, -place.z);
#endif
    return out;
}

fn scatter(cell: vec3<f32>) -> f32 {
    var bits = bitcast<vec3<u32>>(vec3<i32>(cell)) * vec3(0x9e3779b1u, 0x85ebca6bu, 0xc2b2ae35u);
    var mixed = bits.x ^ bits.y ^ bits.z;
    mixed = (mixed ^ (mixed >> 15u)) * 0x2c1b3c6du;
    return f32(mixed >> 8u) / 16777216.0;
}

// Smooth hills, from 0 to 1.
fn billow(at: vec2<f32>) -> f32 {
    let cell = vec3(floor(at), 0.0);
    let share = smoothstep(vec2(0.0), vec2(1.0), fract(at));
    let near = mix(scatter(cell), scatter(cell + vec3(1.0, 0.0, 0.0)), share.x);
    let far = mix(scatter(cell + vec3(0.0, 1.0, 0.0)), scatter(cell + vec3(1.0, 1.0, 0.0)), share.x);
    return mix(near, far, share.y);
}

// A skyline of straight slopes, from 0 to 1, with this many corners to the circle.
fn ridge(turns: f32, corners: f32) -> f32 {
    let at = turns * corners;
    let ends = vec2(floor(at), floor(at) + 1.0) % corners;
    return mix(scatter(vec3(ends.x, corners, 0.0)), scatter(vec3(ends.y, corners, 0.0)), fract(at));
}

fn sky(direction: vec3<f32>) -> vec3<f32> {
    var colour = air_colour(direction);
    let pixel = 2.0 / (view.clip_from_view[1][1] * view.viewport.w);
    let from_sun = distance(direction, scene.toward_sun);
    colour += scene.sun * ((1.0 - smoothstep(0.019 - pixel, 0.019 + pixel, from_sun)) + 0.0005 / (0.0016 + from_sun * from_sun));
    if scene.stars > 0.0 && direction.y > 0.03 {
        let cell = floor(direction * 56.0);
        let luck = scatter(cell);
        let off = distance(direction, normalize(cell + 0.3 + 0.4 * fract(luck * vec3(37.0, 411.0, 1733.0))));
        let spark = max(1.0 - off / max(pixel * 1.4, 0.0012), 0.0) * max(luck - 0.86, 0.0) * 9.0;
        colour += spark * scene.stars * min(direction.y * 4.0, 1.0);
    }
    // Other mountains, too far off to be more than shapes in the haze.
    if abs(direction.y - 0.01) < 0.075 {
        let turns = atan2(direction.x, direction.z) / 6.2831853 + 0.5;
        let crags = ridge(turns, 150.0) * 0.012;
        let far = ridge(turns, 34.0);
        let near = ridge(turns, 21.0);
        let tops = vec2(far * far * 0.07 + crags, near * near * near * 0.085 - 0.028 + crags * 0.7);
        let inside = clamp((tops - direction.y) / pixel, vec2(0.0), vec2(1.0));
        let solid = inside * smoothstep(vec2(-0.02, -0.06), vec2(0.06, 0.03), vec2(direction.y));
        colour = mix(colour, mix(scene.haze, scene.zenith, 0.45), max(solid.x * 0.3, solid.y * 0.5));
    }
#ifdef DETAILED
    // A sea of cloud below, and streaks of it above.
    let far = direction.xz / (abs(direction.y) + 0.07);
    let at = far * vec2(1.1, 2.6) + scene.seconds * 0.012;
    let cloud = billow(at) * 0.62 + billow(at * 2.7) * 0.26 + billow(at * 7.1) * 0.12;
    let thickness = smoothstep(0.42, 0.85, cloud) * smoothstep(0.03, 0.25, abs(direction.y));
    colour = mix(colour, scene.horizon * 0.8 + scene.sun * 0.1, thickness * select(0.16, 0.3, direction.y < 0.0));
#endif
    return colour;
}

// The tuning panel's scale, which rises in brightness all the way, so that any eye can read it.
fn heat(share: f32) -> vec3<f32> {
    let low = mix(vec3(0.01, 0.01, 0.12), vec3(0.55, 0.04, 0.2), min(share * 2.0, 1.0));
    return mix(low, vec3(1.0, 0.85, 0.2), max(share * 2.0 - 1.0, 0.0));
}

// Each mark has a shape of its own, so that none depends on colour. `blur` is a pixel, in squares.
fn mark(surface: vec3<f32>, place: vec2<f32>, blur: f32) -> vec3<f32> {
    let square = floor(place);
    let off = abs(place - square - 0.5);
    var colour = surface;
    let marks = textureLoad(marks, vec2<i32>(square), 0);
#ifdef LAND
    let edge = max(off.x, off.y);
    let stripe = clamp((abs(fract((place.x + place.y) * 3.0) - 0.5) - 0.36) / (blur * 6.0), -0.5, 0.5) + 0.5;
    colour = mix(colour, scene.danger, marks.r * (0.13 + 0.17 * scene.aloft + 0.2 * stripe));
    if marks.b > 0.0 {
        colour = heat(marks.b) * (1.0 - 0.5 * step(0.46, edge));
    }
    colour = mix(colour, vec3(0.0), marks.a * step(abs(off.x - off.y), 0.08));
#else
    // The top of a boulder is smaller than a square.
    let edge = max(off.x, off.y) * 1.9;
#endif
    let diamond = clamp((vec2(0.2, 0.15) - off.x - off.y) / blur + 0.5, vec2(0.0), vec2(1.0)) * marks.g;
    colour = mix(colour * (1.0 - 0.7 * diamond.x), vec3(1.0), diamond.y);
    if all(square == scene.marked.zw) {
        let ring = abs(length(off) - 0.27 - 0.04 * sin(scene.seconds * 4.0));
        colour = mix(colour, MIND, 0.35 + 0.65 * clamp((0.045 - ring) / blur + 0.5, 0.0, 1.0));
    }
    if all(square == scene.marked.xy) {
        colour = mix(colour, ENERGY * 1.2, 0.22 + 0.78 * clamp((edge - 0.44) / blur + 0.7, 0.0, 1.0));
    }
    return colour;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
#ifdef SKY
    return vec4(sky(normalize(in.direction)), 1.0);
#else ifdef GLOW
    let falloff = max(1.0 - dot(in.within, in.within), 0.0);
    let strength = in.colour.a * falloff * falloff;
    // It hides a little of what is behind, or it would be lost against a bright sky.
    return vec4((in.colour.rgb + strength * strength * strength * 0.5) * strength, strength * 0.6);
#else
#ifdef LAND
    let open = textureSampleLevel(light, light_sampler, in.place / scene.size, 0.0).rg;
#else
    let open = vec2(smoothstep(-0.1, 0.1, in.sunlit.a), 1.0);
#endif
    var colour = (in.sunlit.rgb * open.r + in.skylit.rgb) * open.g;
    let pixel = fwidth(in.place) + 1e-5;
#ifdef LAND
    // A hairline round each square, which fades with distance, gives the slopes their shape.
    let lines = max(1.2 - (0.5 - abs(fract(in.place) - 0.5)) / pixel, vec2(0.0)) * max(1.0 - pixel * 12.0, vec2(0.0));
    colour *= 1.0 - 0.26 * max(lines.x, lines.y);
    // Beds of rock, each as thick as a boulder, by which a slope's height can be counted.
    let bed = in.sunlit.a * 2.0;
    let blur = fwidth(bed) + 1e-5;
    let tones = fract((floor(bed) - vec2(1.0, 0.0)) * 0.618) - 0.5;
    let tone = mix(tones.x, tones.y, min(fract(bed) / blur, 1.0));
    colour *= 1.0 + 0.3 * tone * max(1.0 - blur * 2.0, 0.0) * (1.0 - in.skylit.a);
#endif
    if in.skylit.a > 0.5 {
        colour = mark(colour, in.place, max(pixel.x, pixel.y));
    }
    return vec4(colour * in.fog.a + in.fog.rgb, 1.0);
#endif
}
