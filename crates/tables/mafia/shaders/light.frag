// Lights the baked picture. This is all that a frame costs while the light changes.
uniform sampler2D picture;
uniform vec4 lamp; // Colour, and the ring's brightness.
uniform vec4 window; // Colour, and how much of a night it is.
in vec2 clip;
out vec4 pixel;

// Undoes the camera for a point of known height.
vec3 unproject(float z) {
  vec2 seen = (clip - camera.xy) / camera.zw;
  float near = 1. - z * TILT_COS / EYE_DISTANCE, lean = TILT_SIN / EYE_DISTANCE;
  float y = (seen.y * near - z * TILT_SIN) / (TILT_COS - seen.y * lean);
  return vec3(seen.x * (near + y * lean), y, z);
}

float throughBlinds(vec3 p) {
  // `pane.x` runs away from the window, `pane.y` along its slats.
  vec2 pane = seenFromLight(p * vec3(1, 1, 1.3)).xy * mat2(.76, -.65, .65, .76);
  float spread = 1. + .1 * pane.x, blur = .11 + .035 * pane.x;
  pane /= spread;
  float slats = 1. - below(.17, max(blur, .05), abs(fract(pane.x * 7.4 + window.w * .6) - .5));
  // The bars soften behind the caption, and on the emblem.
  float caption = below(.85, .45, length((p.xy / framing.x - vec2(0, -.46)) * vec2(1.7, 3.4)));
  float frame = below(.6, .16, abs(pane.y - .03)) * below(.62, .4, pane.x);
  float mullion = 1. - .75 * below(.016, .022, abs(pane.y + .03)) * below(-.36, .16, pane.x);
  float deck = below(.8, .5, length((p.xy / framing.x - vec2(0, .22)) * 3.6));
  return mix(mix(slats, .45, caption * .85), 1., deck * .6) * frame * mullion;
}

void main() {
  vec4 baked = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
  vec3 p = unproject(unpackHeight(baked.a)), colour = baked.rgb * HEADROOM;

  // By night green turns to teal, and wood pales but stays brown.
  colour.b += window.w * (.3 * max(colour.g - colour.r, 0.) + .1 * max(colour.r - colour.b, 0.));

  vec2 fromLamp = p.xy - vec2(-.14, .16);
  float far = dot(fromLamp, fromLamp), pool = .2 + .84 / (1. + .26 * far + .17 * far * far);
  vec3 beam = window.rgb * throughBlinds(p), light = lamp.rgb * pool + beam;
  light += window.w * vec3(.39, .44, .53) * (.35 + .65 * pool);

  float toRing = abs(length(p.xy) - framing.x), onFelt = below(.012, .006, abs(p.z));
  float away = toRing / framing.x, halo = .32 / (1. + away * away * 3000.) + .11 / (1. + away * away * 170.);
  float tube = below(max(.0046, framing.y), framing.y, toRing);
  colour = colour * light + beam * vec3(.07, .12, .2) * below(-.1, .05, p.z); // The floor is waxed.
  colour += vec3(.56, .84, .1) * halo * lamp.w * below(.17, .17, away) * onFelt;
  colour = mix(colour, mix(vec3(.36, .66, .2), vec3(.85, .99, .44), lamp.w), tube * onFelt);

  colour *= 1. - framing.z * smoothstep(.35, 2., dot(clip, clip));
  pixel = vec4(colour + (hash(gl_FragCoord.xy) - .5) / 255., 1);
}
