// Each map holds the depth of the nearest solid, as seen from far along one direction.
// `toKey` and `toSky` lead into its space, which is in squares and has z toward the light.
uniform sampler2D keyDepth, keyTint, skyDepth;
uniform mat4 toKey, toSky;
uniform vec4 mapShape;  // 1 / width, depth, the size of a texel, the reach of occlusion
uniform float dice;

const mat2 GOLDEN_TURN = mat2(-0.7373688, 0.6754903, -0.6754903, -0.7373688);
#ifdef FINE
const int SEARCHES = 10, TAPS = 20, SKY_TAPS = 20;
#else
const int SEARCHES = 4, TAPS = 6, SKY_TAPS = 4;
#endif
const float SPREAD = 0.055, WIDEST = 0.42;  // of a penumbra: for each square of distance, and at most

// Neighbouring pixels turn their taps differently, and so does each frame.
vec3 scatter() {
    float noise = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
    float turn = 6.2831853 * (noise + dice);
    return vec3(cos(turn), sin(turn), fract(7.0 * noise + 3.0 * dice));
}

float heightAt(sampler2D map, vec2 at) {
    at *= mapShape.x;
    float depth = max(texture2D(map, at + 0.5).r, step(0.5, max(abs(at.x), abs(at.y))));
    return (0.5 - depth) * mapShape.y;
}

// How much of the key's light arrives. A shadow is sharp at its foot and softens with distance.
vec3 keyShare(vec3 n, vec3 scattered) {
    vec3 at = (toKey * vec4(place + n * 1.5 * mapShape.z, 1.0)).xyz, facing = mat3(toKey) * n;
    vec2 slope = -facing.xy / max(facing.z, 0.25), turn = scattered.xy;
    float base = at.z + 0.004 + mapShape.z;

    float gaps = max(heightAt(keyDepth, at.xy) - base, 0.0), found = 4.0 * step(0.001, gaps);
    float highest = gaps;
    gaps *= 4.0;
    for (int i = 0; i < SEARCHES; i++) {
        float far = (float(i) + 0.6 + 0.4 * scattered.z) / float(SEARCHES);
        vec2 offset = turn * WIDEST * far * far;
        float gap = heightAt(keyDepth, at.xy + offset) - base - dot(offset, slope);
        float counts = step(0.7 * length(offset), gap * SPREAD);
        highest = max(highest, gap);
        gaps += gap * counts;
        found += counts;
        turn = GOLDEN_TURN * turn;
    }
    float gap = gaps / max(found, 1.0);
    float width = clamp(gap * SPREAD, 1.2 * mapShape.z + 0.012, WIDEST), shade = 0.0;
    int taps = highest > 0.0 ? TAPS : 0;  // with no GPU, only a loop can skip work
    for (int i = 0; i < taps; i++) {
        vec2 offset = turn * width * sqrt((float(i) + scattered.z) / float(TAPS));
        shade += step(base + dot(offset, slope) + 0.25 * width, heightAt(keyDepth, at.xy + offset));
        turn = GOLDEN_TURN * turn;
    }
    // The far shadow of a small thing is faint, so that it is not taken for that of a piece nearby.
    // On a figure it is fainter still, or a white piece would pass for a black one.
    shade /= float(TAPS);
    shade *= mix(1.0, mix(0.3, 0.85, smoothstep(0.85, 1.0, n.y)) * shade, smoothstep(1.3, 2.6, gap));
    vec3 through = texture2D(keyTint, (at.xy + turn * width * 0.5) * mapShape.x + 0.5).rgb;
    vec2 aside = at.xy * mapShape.x;
    float beam = max(1.1 - 4.2 * dot(aside, aside), 0.5);
    return beam * (1.0 - shade * (1.0 - through));
}

// How much of the sky is in view, past whatever stands close by.
float skyShare(vec3 n, vec3 scattered) {
    vec3 at = (toSky * vec4(place + n * 3.0 * mapShape.z, 1.0)).xyz, facing = mat3(toSky) * n;
    vec2 turn = scattered.yx;
    float hidden = 0.0;
    for (int i = 0; i < SKY_TAPS; i++) {
        float far = (float(i) + scattered.z) / float(SKY_TAPS);
        vec2 offset = turn * (3.0 * mapShape.z + mapShape.w * far * (0.3 + 0.7 * far));
        float gap = heightAt(skyDepth, at.xy + offset) - at.z;
        vec3 toward = normalize(vec3(offset, gap));
        float near = step(0.0, gap) * (1.0 - smoothstep(1.1, 1.9, gap));
        hidden += near * max(dot(facing, toward) - 0.1, 0.0);
        turn = GOLDEN_TURN * turn;
    }
    return 1.0 - 1.7 * min(hidden / float(SKY_TAPS), 0.56);
}
