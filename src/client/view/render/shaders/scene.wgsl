// The numbers that every shader of the modern view is given.

#define_import_path meridian::scene

// Those with no comment are a world's keys, which docs/worlds.md explains.
struct SceneUniforms {
    clip_from_world: mat4x4<f32>,
    sun_from_world: mat4x4<f32>,
    eye: vec3<f32>,
    // Twice the pixels that one radian takes, in the middle of the picture.
    focal_length: f32,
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
    // From 0 when safe to 1 when drained.
    dread: f32,
    cloud: vec3<f32>,
    cover: f32,
    mist: vec3<f32>,
    mist_density: f32,
    strata: vec3<f32>,
    grain: f32,
    crack: vec3<f32>,
    cracks: f32,
    deep: vec3<f32>,
    sea_level: f32,
    shallow: vec3<f32>,
    waves: f32,
    foam: vec3<f32>,
    crust: f32,
    flake: vec3<f32>,
    flakes: f32,
    wind: vec3<f32>,
    // Of lightning, from 0 to 1.
    flash: f32,
    // The square under the sights, then the beacon's.
    marked: vec4<f32>,
    flake_size: vec2<f32>,
    ripples: f32,
    gloss: f32,
    crack_glow: f32,
    sea_glow: f32,
    is_cloud: f32,
    aurora: f32,
    mountains: f32,
    disc: f32,
    // Half the width and height of the shadow map, in squares.
    shadow_reach: vec2<f32>,
    // The colour of the banks of mist that hide things.
    bank: vec3<f32>,
    // How hard a drain tears the picture toward the scanner.
    pull: f32,
    // Where that scanner is, from the middle of the picture, in its heights. WebGL2 needs all four numbers.
    pulled_toward: vec4<f32>,
}

@group(0) @binding(0) var<uniform> scene: SceneUniforms;
