// The last pass: the SCENE, perhaps SCALED, through a LENS of bloom, dread and tone mapping, and the interface over it.
// An EYE has no interface, and nothing that is fixed to the picture's edges.

#import meridian::scene::scene

@group(0) @binding(1) var overlay: texture_2d<f32>;
@group(0) @binding(2) var picture: texture_2d<f32>;
@group(0) @binding(3) var bloom: texture_2d<f32>;
@group(0) @binding(4) var picture_sampler: sampler;

// Colours in range stay as they are. Brighter ones roll off, toward white.
fn tone_map(colour: vec3<f32>) -> vec3<f32> {
    const KNEE = 0.6;
    let peak = max(max(colour.r, colour.g), max(colour.b, 1e-5));
    let over = max(peak - KNEE, 0.0);
    let mapped = min(peak, KNEE) + (1.0 - KNEE) * over / (over + 1.0 - KNEE);
    return mix(colour * mapped / peak, vec3(mapped), 1.0 - 1.0 / (1.0 + 0.22 * (peak - mapped)));
}

fn through_lens(drawn: vec3<f32>, uv: vec2<f32>, pixel: vec2<f32>) -> vec3<f32> {
#ifdef EYE
    let edge = 0.0;
#else
    let edge = dot(uv - 0.5, uv - 0.5) * 2.0;
#endif
    let grain = fract(52.9829 * fract(dot(pixel, vec2(0.06711, 0.00584))));
    var colour = drawn;
#ifndef EYE
    if scene.pull > 0.001 {
        let size = vec2<f32>(textureDimensions(overlay));
        // The sights stay sharp, since the player must still aim.
        let tear = (uv - 0.5 - scene.pulled_toward.xy * size.y / size) * scene.pull * edge * 0.16;
        for (var tap = 0.0; tap < 3.0; tap += 1.0) {
            colour += textureSampleLevel(picture, picture_sampler, uv + tear * (tap + grain) / 3.0, 0.0).rgb;
        }
        colour *= 0.25;
    }
#endif
    colour += textureSampleLevel(bloom, picture_sampler, uv, 0.0).rgb * 0.7;
    if scene.dread > 0.001 {
        // All colour but danger's own drains away, and the dark closes in.
        let grey = dot(colour, vec3(0.3, 0.55, 0.15));
        let is_danger = smoothstep(0.93, 0.99, dot(normalize(colour + 1e-5), normalize(scene.danger)));
        let drained = grey * min(0.35 + grey, 1.0) * mix(vec3(0.85, 0.9, 1.0), scene.danger * 0.7 + 0.1, min(edge * 1.1, 1.0));
        colour = mix(colour, drained, scene.dread * 0.92 * (1.0 - is_danger));
    }
    // More contrast in the middle tones, as film has.
    colour *= 0.72 + 0.7 * min(sqrt(max(dot(colour, vec3(0.35, 0.5, 0.15)), 0.0)), 0.8);
    colour *= max(1.0 - edge * (0.28 + 0.6 * scene.dread), 0.0);
    // Half a step of noise hides the bands in a dark sky.
    let mapped = tone_map(max(colour, vec3(0.0)));
    return max(mapped + (grain - 0.5) * sqrt(mapped) / 128.0, vec3(0.0));
}

@fragment
fn fragment(@builtin(position) position: vec4<f32>, @location(0) uv: vec2<f32>) -> @location(0) vec4<f32> {
    var colour = vec4(0.0);
#ifdef SCALED
    colour = textureSampleLevel(picture, picture_sampler, uv, 0.0);
#else ifdef SCENE
    colour = textureLoad(picture, vec2<i32>(position.xy), 0);
#endif
#ifdef LENS
    colour = vec4(through_lens(colour.rgb, uv, position.xy), colour.a);
#endif
#ifdef EYE
    return colour;
#else
    let over = textureLoad(overlay, vec2<i32>(position.xy), 0);
    return vec4(over.rgb + colour.rgb * (1.0 - over.a), 1.0);
#endif
}
