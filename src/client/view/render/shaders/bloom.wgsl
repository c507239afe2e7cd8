// One step of the bloom: a blur into a smaller texture or a larger. The first is GATHER, and keeps only what is bright.

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var source_sampler: sampler;

fn tap(uv: vec2<f32>) -> vec3<f32> {
    return textureSampleLevel(source, source_sampler, uv, 0.0).rgb;
}

// Only what is brighter than white blooms, or the whole picture would be veiled. The limit keeps a glint from flashing.
fn excess(colour: vec3<f32>) -> vec3<f32> {
    const THRESHOLD = 0.9;
    const KNEE = 0.36;
    let brightness = max(max(colour.r, colour.g), max(colour.b, 1e-5));
    let soft = clamp(brightness - THRESHOLD + KNEE, 0.0, 2.0 * KNEE);
    return colour * min(max(brightness - THRESHOLD, soft * soft / (4.0 * KNEE)), 8.0) / brightness;
}

@fragment
fn fragment(@location(0) uv: vec2<f32>) -> @location(0) vec4<f32> {
    let own_texel = fwidth(uv);
#ifdef GATHER
    let by = own_texel * 0.4;
    let corners = tap(uv + by) + tap(uv - by) + tap(uv + vec2(by.x, -by.y)) + tap(uv + vec2(-by.x, by.y));
    return vec4(excess(corners * 0.25), 1.0);
#else
    let by = max(own_texel * 0.55, 0.8 / vec2<f32>(textureDimensions(source)));
    let corners = tap(uv + by) + tap(uv - by) + tap(uv + vec2(by.x, -by.y)) + tap(uv + vec2(-by.x, by.y));
    let sides = tap(uv + vec2(by.x, 0.0)) + tap(uv - vec2(by.x, 0.0)) + tap(uv + vec2(0.0, by.y)) + tap(uv - vec2(0.0, by.y));
    return vec4((corners + sides * 2.0 + tap(uv) * 4.0) / 16.0, 1.0);
#endif
}
