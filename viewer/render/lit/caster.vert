uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 colour, extras;
attribute vec4 p3d_Vertex;
varying vec3 through;

void main() {
    through = 0.8 * sqrt(colour.rgb) * extras.w;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
