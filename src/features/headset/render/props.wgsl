// Everything in the room: plain triangles, and those that show a texture.

struct Vertex {
    @location(0) position: vec3<f32>,
    // It is negative where there is no texture.
    @location(1) uv: vec2<f32>,
    @location(2) colour: vec4<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) colour: vec4<f32>,
}

@group(0) @binding(0) var<uniform> clip_from_room: mat4x4<f32>;
@group(0) @binding(1) var picture: texture_2d<f32>;
@group(0) @binding(2) var picture_sampler: sampler;

@vertex
fn vertex(in: Vertex) -> Fragment {
    return Fragment(clip_from_room * vec4(in.position, 1.0), in.uv, in.colour);
}

fn tap(uv: vec2<f32>) -> vec4<f32> {
    return textureSampleLevel(picture, picture_sampler, uv, 0.0);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    // A head is never still, so text that is finer than the pixels would shimmer with a single tap.
    let one = dpdx(in.uv) * 0.15 + dpdy(in.uv) * 0.45;
    let other = dpdx(in.uv) * 0.45 - dpdy(in.uv) * 0.15;
    if in.uv.x < -0.5 {
        return in.colour;
    }
    return in.colour * (tap(in.uv + one) + tap(in.uv - one) + tap(in.uv + other) + tap(in.uv - other)) / 4.0;
}
