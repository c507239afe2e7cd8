// One triangle that covers whatever is drawn into.

struct Filled {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) corner: u32) -> Filled {
    let uv = vec2(f32(corner >> 1u), f32(corner & 1u)) * 2.0;
    return Filled(vec4(uv * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0), uv);
}
