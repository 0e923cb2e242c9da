uniform mat4 p3d_ModelMatrix, p3d_ViewProjectionMatrix, p3d_ModelMatrixInverseTranspose;
uniform vec4 p3d_ColorScale, colour, extras;
uniform vec4 lens;  // the shift of this frame for each unit out of focus, the focus, the push
uniform vec3 eye;
uniform mat4 toScenery;
attribute vec4 p3d_Vertex, p3d_Color;
attribute vec3 p3d_Normal;
attribute vec2 p3d_MultiTexCoord0;

#if defined(IN_TABLE)
uniform float ground;

vec3 reflected(vec3 point) {
    onFloor = vec3(0.0, point.y - ground, 0.0);
    viewer.y = 2.0 * ground - eye.y;
    return vec3(point.x, 2.0 * ground - point.y, point.z);
}
#elif defined(REFLECTED)
uniform mat4 mirrors[MOST_MIRRORS];  // from the world to each floor, whose top spans -1 to 1

// Mirrors a point in the nearest floor under its object. With no such floor, it is discarded.
vec3 reflected(vec3 point) {
    mat4 nearest = mat4(0.0);
    float least = 1.5;
    for (int i = 0; i < counts.x; i++) {
        vec3 foot = (mirrors[i] * p3d_ModelMatrix[3]).xyz;
        if (foot.y > -0.03 && foot.y < least && max(abs(foot.x), abs(foot.z)) < 1.0) {
            nearest = mirrors[i];
            least = foot.y;
        }
    }
    if (least == 1.5) {
        onFloor = vec3(0.0, -1.0, 0.0);
        return eye;
    }
    vec3 over = (nearest * vec4(point, 1.0)).xyz, from = (nearest * vec4(eye, 1.0)).xyz;
    onFloor = vec3(mix(over.xz, from.xz, over.y / (over.y + from.y)), over.y).xzy;
    vec3 up = vec3(nearest[0].y, nearest[1].y, nearest[2].y);
    viewer = eye - 2.0 * from.y * up / dot(up, up);
    return point - 2.0 * over.y * up / dot(up, up);
}
#endif

void main() {
    place = (p3d_ModelMatrix * p3d_Vertex).xyz;
    normal = mat3(p3d_ModelMatrixInverseTranspose) * p3d_Normal;
    viewer = eye;
#ifdef TABLE
    // The table is flat, so its mesh's normals are free to hold three amounts of light.
    normal = vec3(0.0, 1.0, 0.0);
    paint = vec4(p3d_Normal.xxx, 1.0);
    inScenery = toScenery * vec4(place, 1.0);
    gleam = p3d_Normal.y * LAMP_LIGHT + p3d_Normal.z * DUSK_LIGHT;
#else
    vec4 tint = p3d_Color * p3d_ColorScale;
    paint = vec4(pow(tint.rgb, vec3(GAMMA)), tint.a);
#endif
#ifdef VERTEX_LAMPS
    // Each pixel puts back the slant, by its own normal, so that the relief still shows.
    vec3 n = normalize(normal), from, light = lamps(n, from);
    lampsLight = light / max(caught(n, normalize(from)), 0.1);
    lampsFrom = from;
#endif
#ifdef GRAIN
    grainPlace = p3d_MultiTexCoord0;
#endif
#if defined(RELIEF) || defined(FACETED)
    local = p3d_Vertex.xyz;
    localNormal = p3d_Normal;
    axisX = normalize(p3d_ModelMatrix[0].xyz);
    axisY = normalize(p3d_ModelMatrix[1].xyz);
#endif
#ifdef TRANSLUCENT
    fromFoot = place - p3d_ModelMatrix[3].xyz;
#endif

#ifdef REFLECTED
    vec4 clip = p3d_ViewProjectionMatrix * vec4(reflected(place), 1.0);
#else
    vec4 clip = p3d_ViewProjectionMatrix * vec4(place, 1.0);
#endif
    // What is out of focus is shifted, and pushed back so that it stays under the marks on it.
    float away = clip.w - lens.z;
    clip.xy += lens.xy * away * (1.0 - extras.z);
#ifdef TABLE
    onScreen = vec4(clip.xy, away / lens.z, clip.w);
#else
    clip.z += lens.w * abs(away);
#endif
#ifdef MIRROR
    onScreen = vec4(clip.xy, smoothstep(0.9, 1.0, p3d_Normal.y), clip.w);
#endif
    gl_Position = clip;
}
