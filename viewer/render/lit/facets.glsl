#ifdef FACETED
// A ray is followed through a convex solid, in the mesh's own space.
uniform vec4 facets[MOST_FACETS];  // each one's outward normal, and its distance from the origin

const float INDEX = 1.46;  // of refraction
const int BOUNCES = 4;

vec3 room(vec3 toward, float roughness);

// How far a point on one facet is from the next.
float fromEdge(vec3 at) {
    float least = 9.0, next = 9.0;
    for (int i = 0; i < MOST_FACETS; i++) {
        float gap = facets[i].w - dot(facets[i].xyz, at);
        next = min(next, max(least, gap));
        least = min(least, gap);
    }
    return next;
}

// The facet that a ray from within meets, and in w how far away that is.
vec4 exitOf(vec3 at, vec3 way) {
    vec4 nearest = vec4(0.0, 1.0, 0.0, 9.0);
    for (int i = 0; i < MOST_FACETS; i++) {
        float closing = dot(facets[i].xyz, way);
        float far = max(facets[i].w - dot(facets[i].xyz, at), 0.0) / max(closing, 1e-5);
        if (closing > 0.0 && far < nearest.w) nearest = vec4(facets[i].xyz, far);
    }
    return nearest;
}

// The light that comes out toward the eye. The longer its way through the dye, the deeper it is.
vec3 refracted(vec3 dye, mat3 worldToRoom) {
    mat3 axes = mat3(axisX, axisY, cross(axisX, axisY)), turn = worldToRoom * axes;
    vec3 at = local, key = KEY * turn;
    vec3 way = refract(normalize(place - viewer) * axes, normalize(localNormal), 1.0 / INDEX);
    float size = facets[0].w, depth = 0.62, share = 1.0;
    // The key's light gathers on the floor, on the far side, and some is trapped in the edges.
    vec3 focus = vec3(-0.45 * size * key.xz, 0.2 * size).xzy;
    vec3 light = pow(dye, vec3(0.4)) * 0.9 * exp(-170.0 * fromEdge(at));
    for (int i = 0; i < BOUNCES; i++) {
        vec4 exit = exitOf(at, way);
        vec3 past = (at + way * clamp(dot(focus - at, way), 0.0, exit.w) - focus) / size;
        at += way * exit.w;
        depth += 0.34 * exit.w / size;
        // Moulded faces sink a little as they cool, which sets the reflections swimming.
        vec3 n = normalize(exit.xyz - 0.1 * (at / size - vec3(0.0, 1.0, 0.0)));
        vec3 leaving = refract(way, -n, INDEX);
        float slant = dot(leaving, n), kept = mix(0.9, 0.5, sqrt(max(slant, 0.0)));
        way = reflect(way, n);
        float outside = min(room(turn * (slant > 0.0 ? leaving : way), 0.1).g, 4.0);
        float seam = exp(-110.0 * fromEdge(at)), gathered = exp(-4.5 * dot(past, past));
        float lit = max(dot(exit.xyz, key), 0.0);
        float glow = 0.03 + 0.7 * outside * (1.15 - kept) + 0.5 * (seam + gathered) + 0.15 * lit;
        light += share * glow * pow(dye, vec3(depth));
        share *= kept;
    }
    // The dye scatters a little of the key's light, which tells one face from the next.
    float faced = max(dot(normalize(localNormal), key), 0.0);
    light = light * (0.62 + 0.45 * faced) + (0.05 + 0.5 * faced * faced) * dye;
    // The skin mirrors the room as if it were rounder, since a flat face would catch nothing.
    vec3 swollen = normalize(localNormal + vec3(0.5, 0.22, 0.5) * local / size);
    vec3 mirrored = turn * reflect(normalize(place - viewer) * axes, swollen);
    return light + 0.07 * max(room(mirrored, 0.08).g - 0.4, 0.0);
}
#endif
