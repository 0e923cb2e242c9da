uniform vec4 colour;  // linear, and the opacity
uniform vec4 finish;  // roughness, metal, coat, gloss
uniform vec4 extras;  // glow, rim, whether it is a signal, whether it is translucent
uniform mat4 toRoom;
uniform vec3 keyToward;  // in the room
uniform float daylight;
uniform sampler3D roomMap;
uniform sampler2D grainMap, poreMap, sceneryMap, reflections, tableReflections;
uniform vec3 grainGain;
uniform vec2 grainShape;  // 1 / span, relief

const float CAUSTIC = 0.3;

// The room, blurred by roughness. It is a disc with the zenith in the middle.
vec3 room(vec3 toward, float roughness) {
    vec2 at = 0.5 + 0.5 * toward.xz * inversesqrt(2.002 + 2.0 * toward.y);
    float layer = (roughness * (ROOM_LAYERS - 1.0) + 0.5) / ROOM_LAYERS;
    vec3 root = texture3D(roomMap, vec3(at, layer)).rgb;
    return root * root * ROOM_RANGE;
}

float ggx(float nh, float lh, float alpha) {
    float squared = alpha * alpha, d = nh * nh * (squared - 1.0) + 1.0;
    return squared / (4.0 * d * d * max(0.1, lh * lh));
}

// The light of all the lamps. They share one highlight, which is far cheaper than one each.
vec3 allLamps(vec3 n, vec3 v, float roughness, out vec3 glint) {
#if defined(VERTEX_LAMPS)
    vec3 from = lampsFrom, light = lampsLight * caught(n, normalize(from));
#elif defined(PIXEL_LAMPS)
    vec3 from, light = lamps(n, from);
#else
    vec3 from = n, light = vec3(0.0);
#endif
    float nh = max(dot(n, normalize(normalize(from) + v)), 0.0);
    glint = light * ggx(nh, 1.0, roughness * roughness + 0.08);
    return light;
}

vec3 developed(vec3 light) {
    float least = min(min(light.r, light.g), light.b);
    light -= 0.8 * TOE * least / (least + TOE);
    float peak = max(max(light.r, light.g), max(light.b, 1e-6));
    float graded = PIVOT * pow(peak / PIVOT, CONTRAST);
    float over = max(graded - SHOULDER, 0.0), left = 1.0 - SHOULDER;
    float shown = graded - over + left * over / (over + left);
    float paleness = 1.0 - 1.0 / (1.0 + 0.3 * max(peak - 1.0, 0.0));
    return pow(shown * mix(light / peak, vec3(1.0), paleness), vec3(1.0 / GAMMA));
}

#ifdef RELIEF
// The grain as seen along the nearest axis. It tilts the normal.
vec3 embossed(inout vec3 n) {
    vec3 size = abs(localNormal), axisZ = cross(axisX, axisY);
    bool isTop = size.y > max(size.x, size.z), isSide = !isTop && size.x > size.z;
    vec2 at = (isTop ? local.xz : isSide ? local.zy : local.xy) * grainShape.x;
    vec2 nudge = vec2(0.004, 0.0);
    vec3 here = texture2D(grainMap, at).rgb;
    vec2 rise = vec2(texture2D(grainMap, at + nudge).g, texture2D(grainMap, at + nudge.yx).g);
    rise = (rise - here.g) * grainShape.x * grainShape.y / nudge.x;
    n = normalize(n - rise.x * (isSide ? axisZ : axisX) - rise.y * (isTop ? axisZ : axisY));
    return here;
}
#endif

#ifdef TRANSLUCENT
// Each facet shows the room, and light gathers at the foot, on the side away from the key.
float innerLight(vec3 r) {
    vec3 from = mat3(toRoom) * fromFoot + vec3(0.14 * KEY.x, 0.0, 0.1);
    float gathered = exp(-30.0 * dot(from, from));
    return 1.15 * pow(min(room(r, 0.22).g, 2.5), 0.62) + 1.3 * gathered + 0.04;
}
#endif

#ifdef TABLE
// The room as the varnish mirrors it, fading toward the viewer. The grain makes it waver.
vec3 scenery(float grain) {
    vec3 at = inScenery.xyz / inScenery.w;
    vec3 shown = texture2D(sceneryMap, at.xy + vec2(0.0, 0.08 * (grain - 1.0))).rgb;
    shown *= shown;
    return shown / (1.0 - 0.6 * shown) * (1.0 - smoothstep(0.1, 1.1, at.z));
}
#endif

void main() {
    vec3 worldNormal = normalize(gl_FrontFacing ? normal : -normal);
#ifdef REFLECTED
    if (onFloor.y < 0.004 || max(abs(onFloor.x), abs(onFloor.z)) > 1.0) discard;
    worldNormal = normalize(normal);
    vec3 key = vec3(1.0);
    float sky = 0.8;
#else
    vec3 scattered = scatter(), key = keyShare(worldNormal, scattered);
    float sky = skyShare(worldNormal, scattered);
#endif
    float roughness = finish.x, metal = finish.y, coat = finish.z, gloss = finish.w;
    float signal = extras.z, polish = 1.0;
    vec3 albedo = colour.rgb * paint.rgb;
#ifdef GRAIN
#ifdef RELIEF
    vec3 grain = embossed(worldNormal) * grainGain;
#elif defined(TABLE)
    // The far table is soft, as through a long lens. Close by, the wood shows its pores.
    float softness = 4.5 * sqrt(max(onScreen.z - 0.17, 0.0)) - 2.2 + scattered.z;
    float pores = 1.1 * texture2D(poreMap, grainPlace / PORE_SPAN, softness).g;
    vec3 grain = texture2D(grainMap, grainPlace * grainShape.x, softness).rgb * grainGain * pores;
#else
    vec3 grain = texture2D(grainMap, grainPlace * grainShape.x, -1.0).rgb * grainGain;
#endif
    albedo *= grain * grain;
    polish = min(grain.g * grain.g, 1.15);
#endif

    vec3 worldView = normalize(viewer - place);
    vec3 n = mat3(toRoom) * worldNormal, v = mat3(toRoom) * worldView, r = reflect(-v, n);
    float nv = clamp(dot(n, v), 0.001, 1.0), edge = (1.0 - nv) * (1.0 - nv) * (1.0 - nv);
    float grazing = edge * (1.0 - nv) * (1.0 - nv);

    vec3 keyLight = KEY_LIGHT * key * max(dot(n, keyToward), 0.0) * mix(sky, 1.0, 0.45);
    vec3 ambient = mix(TABLE_LIGHT, SKY_LIGHT, 0.5 + 0.5 * n.y) + FILL_LIGHT * max(dot(n, FILL), 0.0);
#ifdef TABLE
    vec3 diffuse = keyLight + ambient * sky;  // its paint is dimmed already
#else
    ambient += BACK_LIGHT * max(dot(n, RIM) - 0.3, 0.0);
    vec3 diffuse = (keyLight + ambient * sky) * daylight;
#endif
    vec3 glint, lamplight = allLamps(worldNormal, worldView, roughness, glint) * mix(sky, 1.0, 0.4);
#ifdef TABLE
    lamplight *= 0.25;  // lamps cast no shadows, and the game's own walls would hide most of this
#endif
    diffuse += lamplight;
#ifdef FACETED
    albedo = refracted(colour.rgb + 1e-5, mat3(toRoom)) * paint.rgb;
    albedo += extras.x * (albedo + 0.25 * colour.rgb * colour.rgb);
    diffuse = vec3(mix(key.g, 1.0, 0.8));
#elif defined(TRANSLUCENT)
    diffuse = vec3(innerLight(r) * paint.g);
    albedo = pow(colour.rgb + 1e-5, vec3(1.5 - 0.5 * min(diffuse.g, 1.5)));
#else
    diffuse = mix(diffuse, vec3(0.42 + 0.58 * min(diffuse.g, 1.0)), signal);
#endif
    diffuse += max(1.0 - diffuse, 0.0) * extras.x;

    // The key is in the room's picture too, where its shadow must put it out. So it does a
    // floor's sheen, which would otherwise wash the shadow away.
    float keyed = max(smoothstep(0.7, 0.9, dot(r, KEY)), 0.6 * n.y * n.y * colour.a);
    vec3 open = mix(vec3(0.2 + 0.8 * sky), key, keyed) * daylight;
    vec3 halfway = normalize(keyToward + v);
    float nh = max(dot(n, halfway), 0.0), lh = dot(keyToward, halfway);
    vec3 facing = mix(vec3(0.04 * gloss * (1.0 - 0.6 * coat)), albedo, metal);
    vec3 soft = room(r, roughness) * open;
    glint += 0.35 * daylight * keyLight * ggx(nh, lh, roughness * roughness + 0.06);
    vec3 shine = soft * (facing + (1.0 - facing) * grazing * gloss * gloss * (1.0 - coat));
    shine += glint * (facing + 0.03 * coat);
#ifdef TABLE
    // Varnish: the gleam of the room, and a blurred image of what stands on it.
    vec2 smear = scattered.xy * scattered.z * vec2(0.002, 0.009);
    vec4 seen = texture2D(tableReflections, 0.5 + 0.5 * onScreen.xy / onScreen.w + smear);
    polish = pores * pores * pores * mix(grain.g, 1.0, 0.4);
    shine = (gleam + min(0.04 + 1.1 * grazing, 0.3) * scenery(grain.g)) * sky * (1.0 - seen.a) + 0.04 * glint;
    shine += (0.16 + 0.8 * grazing) * seen.rgb * seen.rgb / max(seen.a, 0.01);
    albedo *= 1.0 - 0.45 * seen.a;
#else
    shine += room(r, 0.05) * open * coat * (0.055 + 0.45 * grazing);
    shine += extras.y * edge * (0.3 + 0.9 * max(dot(n, RIM), 0.0)) * RIM_LIGHT * sky;
#endif
    // A signal's highlights whiten its finished colour, which is the one way to keep its hue.
    float whiteness = signal * min(shine.g, 0.8);
    shine *= polish * (1.0 - signal);

    float opacity = colour.a;
    vec3 body = albedo * diffuse * (1.0 - 0.9 * metal) * opacity;
    // Light that has come through something coloured shows even on a ground of another colour.
    body += CAUSTIC * (key - min(min(key.r, key.g), key.b)) * max(n.y, 0.0) * daylight * opacity;
#ifdef MIRROR
    vec4 seen = texture2D(reflections, 0.5 + 0.5 * onScreen.xy / onScreen.w) * onScreen.z;
    float strength = (0.16 + 0.5 * grazing) * (2.5 - 1.5 * opacity);  // glass reflects from both faces
    float veil = min(1.5 * strength * seen.a, 1.0);
    body *= 1.0 - veil;
    opacity = mix(opacity, 1.0, veil);  // so that a dark image shows
    shine = shine * (1.0 - seen.a) + strength * seen.rgb * seen.rgb / max(seen.a, 0.01);
#endif
    float cover = mix(opacity, 1.0, min(shine.g + grazing * gloss * gloss, 1.0));
    vec3 shown = mix(developed((body + shine) / cover), vec3(1.0), whiteness);
#ifdef REFLECTED
    gl_FragColor = vec4(shown, 1.0) * exp(-1.1 * onFloor.y);
#else
    gl_FragColor = vec4(shown, cover * paint.a);
#endif
}
