varying vec3 through, facing;  // the colour of the shadow, and the normal as the light sees it

void main() {
    // What faces the light lets most through, so the shadow has a bright core and a dark rim.
    float squarely = abs(normalize(facing).z);
    gl_FragColor = vec4(through * (0.12 + 0.88 * smoothstep(0.35, 0.95, squarely)), 1.0);
}
