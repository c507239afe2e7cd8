// LAND, OBJECT and SEA on low quality. Facets are flat and small, so light and fog are worked out for
// each vertex, and shadows are baked.

#import meridian::air::{ENERGY, baked, baked_sampler, air_colour, sea_clearness, sky_light, sun_light, veil, water_depth}
#import meridian::scene::scene
#import meridian::marks::mark
#import meridian::placing::{Vertex, placed}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    // What the sun adds, and then the land's height, or an object's above the land's shadow.
    @location(0) sunlit: vec4<f32>,
    // What the sky adds, and then whether something can stand here.
    @location(1) skylit: vec4<f32>,
    // What the fog adds, and then the share of the surface that shows through it.
    @location(2) fog: vec4<f32>,
    // On the map, in squares.
    @location(3) place: vec2<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    var out: Fragment;
    let at = placed(in);
    let distance = length(at.place - scene.eye);
    let sight = (at.place - scene.eye) / distance;
    let normal = faceForward(at.normal, sight, at.normal);
    let sky = sky_light(normal, sight, distance);
    out.clip = scene.clip_from_world * vec4(at.place, 1.0);
    out.place = vec2(at.place.x, -at.place.z);
#ifdef SEA
    let light = sky + sun_light(normal);
    let clear = sea_clearness(distance);
    // A crust is too fine to draw, so it only tints the open sea.
    out.skylit = vec4(mix(scene.deep * (light * (1.0 - 0.45 * scene.is_cloud) + scene.sea_glow), scene.foam * light, scene.crust * scene.crust * scene.crust * 0.97), 0.0);
    out.sunlit = vec4(scene.shallow * (light * 0.8 + scene.sea_glow * 0.6), 0.0);
    out.fog = vec4(air_colour(sight) * (1.0 - clear), clear);
#else
    out.fog = veil(at.place, sight, distance, 1.0 - in.colour.a);
#ifdef OBJECT
    let rim = 1.0 + dot(normal, sight);
    let shine = ENERGY * at.charge + at.colour.rgb * at.colour.a * 1.4 + scene.horizon * rim * rim * rim * 0.09;
    out.sunlit = vec4(at.colour.rgb * sun_light(normal), at.above_shade);
    out.skylit = vec4(at.colour.rgb * sky + shine, step(0.9999, normal.y));
#else
    // The shore is off the map, and so has no baked shadow.
    let sunlit = in.colour.rgb * sun_light(normal);
    out.sunlit = vec4(sunlit * (1.0 - in.facet.x), at.place.y);
    out.skylit = vec4(in.colour.rgb * sky + sunlit * in.facet.x * 0.6, step(0.9999, normal.y) * (1.0 - in.facet.x));
#endif
#endif
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
#ifdef SEA
    let colour = mix(in.sunlit.rgb, in.skylit.rgb, clamp(water_depth(in.place) * 0.9, 0.0, 1.0));
#else
#ifdef LAND
    let open = textureSampleLevel(baked, baked_sampler, in.place / scene.size, 0.0).rg;
#else
    let open = vec2(smoothstep(-0.1, 0.1, in.sunlit.a), 1.0);
#endif
    var colour = (in.sunlit.rgb * open.r + in.skylit.rgb) * open.g;
    let pixel = fwidth(in.place) + 1e-5;
#ifdef LAND
    // Beds of rock, each as thick as a boulder, by which a slope's height can be counted.
    let bed = in.sunlit.a * 2.0;
    let blur = fwidth(bed) + 1e-5;
    let tones = fract((floor(bed) - vec2(1.0, 0.0)) * 0.618);
    let tone = mix(tones.x, tones.y, min(fract(bed) / blur, 1.0));
    colour *= mix(vec3(1.0), scene.strata, mix(0.5, tone, max(1.0 - blur * 2.0, 0.0)) * (1.0 - in.skylit.a));
#endif
    if in.skylit.a > 0.5 {
        colour = mark(colour, in.place, max(pixel.x, pixel.y));
    }
#endif
    return vec4(colour * in.fog.a + in.fog.rgb, 1.0);
}
