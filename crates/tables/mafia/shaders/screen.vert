// One triangle that covers the canvas.
out vec2 clip;

void main() {
  clip = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4. - 1.;
  gl_Position = vec4(clip, 0, 1);
}
