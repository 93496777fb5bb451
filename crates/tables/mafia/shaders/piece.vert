// Places a mesh, for the camera or for the shadow map.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 facing;
uniform vec4 place; // Position and turn.
uniform vec4 look; // Size, material, variant.
centroid out vec3 local, world, normal;

void main() {
  mat2 turn = mat2(cos(place.w), sin(place.w), -sin(place.w), cos(place.w));
  local = position;
  world = place.xyz + vec3(turn * position.xy, position.z) * look.x;
  normal = vec3(turn * facing.xy, facing.z);
#ifdef FOR_SHADOWS
  gl_Position = vec4(seenFromLight(world), 1);
#else
  float depth = -dot(world, TO_EYE) / EYE_DISTANCE;
  vec2 onScreen = vec2(world.x, world.y * TILT_COS + world.z * TILT_SIN);
  gl_Position = vec4(onScreen * camera.zw + camera.xy * (1. + depth), depth * 3., 1. + depth);
#endif
}
