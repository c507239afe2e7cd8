// Reads the sun's shadow map.

#define_import_path meridian::sunlight

#import meridian::scene::scene

@group(0) @binding(8) var shadow_map: texture_depth_2d;
@group(0) @binding(9) var shadow_sampler: sampler_comparison;

// From 0 in shadow to 1. The map's border is empty, so all that lies beyond it is in the sun.
fn sunlight(place: vec3<f32>, normal: vec3<f32>) -> f32 {
    let texel = 1.0 / vec2<f32>(textureDimensions(shadow_map));
    let at = (scene.sun_from_world * vec4(place + scene.toward_sun * 0.03, 1.0)).xyz;
    // It looks a little way out from the surface, or the surface would shade itself.
    let outward = (scene.sun_from_world * vec4(normal, 0.0)).xy * scene.shadow_reach * texel * 3.4;
    let uv = (at.xy + outward) * vec2(0.5, -0.5) + 0.5;
    let depth = clamp(at.z, 0.0, 1.0);
    let by = texel * 0.6;
    let lit = textureSampleCompareLevel(shadow_map, shadow_sampler, uv + by, depth)
        + textureSampleCompareLevel(shadow_map, shadow_sampler, uv - by, depth)
        + textureSampleCompareLevel(shadow_map, shadow_sampler, uv + vec2(by.x, -by.y), depth)
        + textureSampleCompareLevel(shadow_map, shadow_sampler, uv + vec2(-by.x, by.y), depth);
    return smoothstep(0.12, 0.88, lit * 0.25);
}
