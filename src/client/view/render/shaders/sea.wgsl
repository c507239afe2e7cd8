// The sea above low quality: water, perhaps glowing or under a broken crust, or a floor of cloud.

#import meridian::air::{air_colour, broad_noise, lapping_cloud, noise, sea_clearness, water_depth}
#import meridian::scene::scene
#import meridian::placing::Vertex
#ifdef SHADOW_MAP
#import meridian::sunlight::sunlight
#endif

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) place: vec3<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    return Fragment(scene.clip_from_world * vec4(in.position, 1.0), in.position);
}

// Rounded heaps of two sizes, with creases between.
fn billows(at: vec2<f32>) -> f32 {
    let large = noise(at);
    return large.x * 0.75 + sqrt(large.y + 0.05) * 0.1 + noise(at * 3.7 + large.x * 0.1).x * 0.2;
}

fn cloud_floor(place: vec2<f32>, sight: vec3<f32>, sunlit: f32) -> vec3<f32> {
    let at = place * 0.009 + scene.seconds * 0.0006;
    // A billow hides what is behind it, as if it stood up from the floor.
    let raised = at - sight.xz / max(-sight.y, 0.08) * (noise(at).x - 0.5) * 0.03;
    let height = billows(raised);
    let toward_sun = height - billows(raised + scene.toward_sun.xz * 0.014);
    let lit = smoothstep(-0.07, 0.09, toward_sun) * smoothstep(0.3, 0.6, height) * sunlit;
    return mix(scene.deep, scene.shallow, smoothstep(0.3, 0.7, height)) * (scene.skylight + scene.horizon * 0.2) + scene.foam * scene.sun * lit * 0.26;
}

fn water(place: vec2<f32>, sight: vec3<f32>, sunlit: f32) -> vec3<f32> {
    let depth = water_depth(vec2(place.x, -place.y));
    let swell = noise(place * vec2(0.021, 0.03) + scene.seconds * 0.004 * scene.waves);
    let chop = noise(place * vec2(0.13, 0.09) - scene.seconds * vec2(0.012, 0.007) * (0.2 + scene.waves));
    let tilt = (swell.zw * 0.25 + chop.zw * 0.2) * scene.waves;
    let normal = normalize(vec3(tilt.x, 1.0, tilt.y));
    let light = scene.skylight + scene.sun * 0.35 * sunlit;
    let body = mix(scene.shallow, scene.deep, smoothstep(-0.1, 1.9, depth + (swell.x - 0.5) * 0.6));

    let mirrored = reflect(sight, normal);
    let grazing = max(1.0 - abs(dot(sight, normal)), 0.0);
    let shine = (0.03 + 0.8 * pow(grazing, 5.0)) * max(1.0 - scene.sea_glow, 0.0);
    let glint = pow(max(dot(mirrored, scene.toward_sun), 0.0), 220.0) * sunlit * 1.4 * (1.0 - 0.92 * scene.aloft);
    var colour = mix(body * light, air_colour(vec3(mirrored.x, abs(mirrored.y), mirrored.z)), shine) + scene.sun * glint;
    colour += body * scene.sea_glow * (0.1 + 2.4 * chop.x * chop.x * chop.x + 0.9 * (1.0 - smoothstep(0.0, 1.5, depth)));

    // Lines of surf run in to the shore, and in a gale the crests break too.
    let surf = sin(depth * 13.0 + scene.seconds * 1.3 + swell.x * 14.0) * 0.5 + 0.5;
    let froth = chop.x + (1.0 - smoothstep(0.0, 0.55 + 0.4 * scene.waves, depth)) * (0.26 + 0.26 * surf) + (swell.x - 0.5) * 0.45 * scene.waves * scene.waves;
    let foam = smoothstep(0.84, 0.92, froth + 0.08 * scene.waves - 0.12 * chop.y) * min(scene.waves * 3.0, 1.0) * (1.0 - scene.crust);
    // A crust breaks into plates, with open water between their fields and along the shore.
    let field = broad_noise(place * 0.0043 + 0.3);
    let gap = (1.0 - scene.crust) * (0.15 + 9.0 * smoothstep(0.45, 0.75, field * 0.7 + swell.x * 0.3)) + 0.5 * (1.0 - smoothstep(0.0, 0.7, depth));
    let plates = smoothstep(gap, gap + 0.03 + 0.05 * scene.sea_glow + fwidth(swell.y), swell.y + (chop.x - 0.5) * 0.35 * (1.0 - scene.sea_glow * 0.8)) * step(0.01, scene.crust);
    return mix(colour, scene.foam * light * (0.8 + 0.4 * chop.x), max(foam, plates));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let distance = length(in.place - scene.eye);
    let sight = (in.place - scene.eye) / distance;
    var sunlit = 1.0;
#ifdef SHADOW_MAP
    let shadow = sunlight(in.place, vec3(0.0, 1.0, 0.0));
    // The island's shadow fades with distance, as a real one would.
    sunlit = max(shadow, smoothstep(0.55, 0.75, (length(in.place.xz - vec2(0.5, -0.5) * scene.size) - 5.0) / scene.size));
#endif
#ifdef CLOUD
    // Cloud has no edge: it rises to meet the mist at the shore.
    let lapping = 1.0 - smoothstep(0.0, 1.4, water_depth(vec2(in.place.x, -in.place.z)));
    let colour = mix(cloud_floor(in.place.xz, sight, sunlit), lapping_cloud(), lapping);
#else
    let colour = water(in.place.xz, sight, sunlit);
#endif
    return vec4(mix(air_colour(sight), colour, sea_clearness(distance)), 1.0);
}
