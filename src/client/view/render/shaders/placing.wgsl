// Where a vertex of the land or of an object is, for the picture and the shadow map alike.

#define_import_path meridian::placing

struct Vertex {
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) colour: vec4<f32>,
    @location(3) facet: vec4<f32>,
#ifdef OBJECT
    @location(4) feet_and_yaw: vec4<f32>,
    // In width, and in height.
    @location(5) scale: vec2<f32>,
    @location(6) tag: u32,
#endif
}

struct Placed {
    place: vec3<f32>,
    normal: vec3<f32>,
    // How much it glows with energy.
    charge: f32,
    // Of an object, its height above the land's baked shadow.
    above_shade: f32,
    // And then how much it glows.
    colour: vec4<f32>,
}

// About the upright, by an angle that has this cosine and sine.
fn turned(at: vec3<f32>, by: vec2<f32>) -> vec3<f32> {
    return vec3(at.x * by.x - at.z * by.y, at.y, at.x * by.y + at.z * by.x);
}

fn placed(in: Vertex) -> Placed {
#ifdef OBJECT
    // Its tag holds how absent it is, the height of the land's shadow on it, whether it is aimed at, and a racer's colour.
    let tag = vec3<f32>((vec3(in.tag) >> vec3(0u, 8u, 16u)) & vec3(255u)) / 255.0;
    let gone = clamp((tag.x * 1.6 - (1.0 - in.facet.w)) / 0.6, 0.0, 1.0);
    // Its faces come apart, shrink and spiral upward, the highest first.
    let loose = mix(in.position, in.facet.xyz, gone * gone) + (in.facet.xyz * vec3(1.4, 0.0, 1.4) + vec3(0.0, 0.45, 0.0)) * gone * gone;
    let turn = vec2(cos(gone * gone * 1.6), sin(gone * gone * 1.6));
    let local = turned(loose, turn);
    let packed = (vec3(in.tag) >> vec3(29u, 26u, 24u)) & vec3(7u, 7u, 3u);
    let livery = vec3<f32>(packed) / vec3(7.0, 7.0, 3.0);
    let is_painted = livery.r > 0.0 && in.colour.a < 0.5;
    let facing = vec2(cos(in.feet_and_yaw.w), sin(in.feet_and_yaw.w));
    return Placed(
        in.feet_and_yaw.xyz + turned(local * in.scale.xyx, facing),
        turned(in.normal, facing),
        min(gone * 3.0, 1.2) + 0.03 * tag.z,
        local.y - (tag.y * 4.0 - 1.0),
        select(in.colour, vec4(livery * livery * (0.35 + in.colour.g), 0.06), is_painted),
    );
#else
    return Placed(in.position, in.normal, 0.0, 0.0, in.colour);
#endif
}
