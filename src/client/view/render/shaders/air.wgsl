// What every surface shares: the light of the sky, and the air between it and the eye.

#define_import_path meridian::air

#import meridian::scene::scene

// Over the map. Red: the share of sunlight. Green: of skylight.
@group(0) @binding(1) var baked: texture_2d<f32>;
@group(0) @binding(2) var baked_sampler: sampler;
@group(0) @binding(5) var depths: texture_2d<f32>;
@group(0) @binding(6) var noise_texture: texture_2d<f32>;
@group(0) @binding(7) var noise_sampler: sampler;

const ENERGY: vec3<f32> = vec3(1.0, 0.72, 0.25);
const SHORE_MARGIN: f32 = 8.0;

// x: hills of every size, about 0.5. y: 0 along cracks. zw: the slope of the hills, from -1 to 1.
fn noise(at: vec2<f32>) -> vec4<f32> {
    let texel = textureSample(noise_texture, noise_sampler, at);
    return vec4(texel.xy, texel.zw * 2.0 - 1.0);
}

// The same, quicker, for what is large enough never to sparkle.
fn broad_noise(at: vec2<f32>) -> f32 {
    return textureSampleLevel(noise_texture, noise_sampler, at, 0.0).x;
}

// In squares, up to 2, at a place on the map.
fn water_depth(place: vec2<f32>) -> f32 {
    let at = (place + SHORE_MARGIN + 0.5) / (scene.size + 2.0 * SHORE_MARGIN + 1.0);
    return textureSampleLevel(depths, baked_sampler, at, 0.0).r * 4.0 - 2.0;
}

// The sky's gradient, which the fog melts into.
fn air_colour(direction: vec3<f32>) -> vec3<f32> {
    let up = 1.0 - max(direction.y, 0.0);
    let down = 1.0 - max(-direction.y, 0.0);
    let near_horizon = up * up * up * up * up;
    let shallow = down * down * down * down;
    let facing = dot(direction, scene.toward_sun);
    // Away from the sun the horizon is cooler.
    let horizon = mix(scene.horizon, scene.haze, 0.3 - 0.3 * facing);
    let base = mix(scene.haze, mix(scene.zenith, horizon, near_horizon), shallow);
    let ahead = max(facing, 0.0) * max(facing, 0.0);
    let glare = ahead * ahead * ahead * ahead;
    return base + scene.sun * (0.07 * glare * near_horizon + 0.07 * glare * glare * glare * glare);
}

// What the air adds, and then the share of a surface that shows through it. Mist thins with height.
fn veil(place: vec3<f32>, sight: vec3<f32>, distance: f32, patchiness: f32) -> vec4<f32> {
    let heights = max(vec2(place.y, scene.eye.y + 0.01) - scene.lowest, vec2(0.0)) * 0.7;
    let thin = exp(-heights);
    let rise = heights.y - heights.x;
    let mean = select((thin.x - thin.y) / rise, thin.x, abs(rise) < 0.01);
    let through_mist = exp(-min(scene.mist_density * mean * distance * patchiness, 1.1));
    let through_air = exp(-scene.fog * distance);
    let facing = max(dot(sight, scene.toward_sun), 0.0);
    let mist = scene.mist + scene.sun * 0.1 * facing * facing * facing;
    return vec4(mix(air_colour(sight), mist * (1.0 - through_mist), through_air), through_mist * through_air);
}

// The share of the sea that shows. It fades only far beyond the land, however far off the camera is.
fn sea_clearness(distance: f32) -> f32 {
    return exp(-max(distance - scene.aloft * scene.size * 1.6, 0.0) * 0.11 / scene.size);
}

fn lapping_cloud() -> vec3<f32> {
    return scene.shallow * (scene.skylight + scene.sun * 0.16);
}

// The land is lit as if the sun stood higher than its shadows say, or flat squares would be dull.
fn sun_light(normal: vec3<f32>) -> vec3<f32> {
    let sunward = max(dot(normal, scene.toward_sun), 0.0);
    return scene.sun * (sunward * 0.85 + 0.2 * smoothstep(0.0, 0.15, sunward) * max(normal.y, 0.0));
}

fn sky_light(normal: vec3<f32>, sight: vec3<f32>, distance: f32) -> vec3<f32> {
    // From one side more than the other, so that facets in shadow can be told apart.
    let aside = dot(normal.xz, vec2(scene.toward_sun.z, -scene.toward_sun.x));
    let sunward = dot(normal, scene.toward_sun);
    let sky = scene.skylight * (0.78 + 0.4 * normal.y + 0.58 * aside) + scene.horizon * 0.2 * max(-aside, 0.0);
    let bounce = scene.sun * 0.06 * max(0.2 - sunward, 0.0);
    // The eye adapts to a wall of shadow close by.
    let wall = (1.0 - smoothstep(0.0, 0.4, sunward)) * (1.0 - normal.y) * max(-dot(normal, sight), 0.0);
    return (sky + bounce) * (1.0 + 1.1 * wall / (1.0 + 0.15 * distance));
}
