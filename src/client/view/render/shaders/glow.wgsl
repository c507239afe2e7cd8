// What is see-through: each GLOW that the game makes anew in every frame, and each FLAKE of the weather.

#import meridian::air::broad_noise
#import meridian::scene::scene
#import meridian::placing::Vertex

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) colour: vec4<f32>,
    // From the quad's middle, and then the radius of a shaft of light, or 0.
    @location(1) within: vec3<f32>,
    @location(2) place: vec3<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
#ifdef FLAKE
    let span = 14.0 * (1.0 + 3.5 * scene.aloft);
    let luck = in.facet.w;
    let sway = sin(scene.seconds * (0.5 + luck) + in.position.zxy * 40.0) * 0.25;
    let drift = scene.wind * scene.seconds * (0.7 + 0.6 * luck) + sway;
    let offset = (fract(in.position + (drift - scene.eye) / span) - 0.5) * span;
    let distance = length(offset);
    let aside = normalize(cross(scene.wind, offset));
    // One that is less than a pixel wide is drawn a pixel wide, and fainter.
    let wanted = scene.flake_size * (0.6 + 0.8 * luck) * (1.0 + 2.0 * scene.aloft);
    let size = max(wanted, vec2(distance * 2.4 / scene.focal_length)) * step(in.facet.z, scene.flakes);
    let place = scene.eye + offset + aside * in.facet.x * size.x + cross(offset / distance, aside) * in.facet.y * size.y;
    let strength = smoothstep(0.4, 1.2, distance) * (1.0 - smoothstep(0.3, 0.5, distance / span)) * wanted.x / max(size.x, 1e-5);
    return Fragment(scene.clip_from_world * vec4(place, 1.0), vec4(scene.flake, min(strength, 1.0) * 0.7), vec3(in.facet.xy, 0.0), place);
#else
    return Fragment(scene.clip_from_world * vec4(in.position, 1.0), in.colour, in.facet.xyz, in.position);
#endif
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let is_shaft = in.within.z > 0.0;
    let within = in.within.xy / select(1.0, in.within.z, is_shaft);
    let falloff = max(1.0 - dot(within, within), 0.0);
    var strength = in.colour.a * falloff * falloff;
#ifdef FLAKE
    return vec4(in.colour.rgb * strength, strength * 0.6);
#else
    // It hides some of what is behind, or it would be lost against a bright sky.
    var cover = min(strength * 0.85, 1.0);
    var bright = 1.0;
#ifdef DETAILED
    bright += 3.5 * strength * strength;
    if is_shaft {
        // Rays across its width, through patches of mist.
        let rays = broad_noise(vec2(within.x * 0.42 + scene.seconds * 0.01, dot(in.place, vec3(0.004, 0.006, 0.005)) - scene.seconds * 0.006));
        strength *= smoothstep(0.2, 0.75, rays) * 1.5 * smoothstep(0.3, 4.0, distance(in.place, scene.eye));
        bright += 0.6;
        cover = strength * min(0.25 + dot(scene.horizon, vec3(0.7)), 1.5);
    }
#endif
    return vec4((in.colour.rgb + strength * strength * 0.12) * strength * bright, min(cover, 1.0));
#endif
}
