varying vec3 place, normal, viewer;  // in the world
varying vec4 paint;
#ifdef VERTEX_LAMPS
varying vec3 lampsLight, lampsFrom;
#endif
#ifdef GRAIN
varying vec2 grainPlace;
#endif
#if defined(RELIEF) || defined(FACETED)
varying vec3 local, localNormal, axisX, axisY;
#endif
#ifdef TRANSLUCENT
varying vec3 fromFoot;
#endif
#if defined(MIRROR) || defined(TABLE)
varying vec4 onScreen;  // z is 1 on a floor's top; on the table, how far it is out of focus
#endif
#ifdef TABLE
varying vec3 gleam;
varying vec4 inScenery;
#endif
#ifdef REFLECTED
varying vec3 onFloor;  // where the reflection appears, and in y the height of what it shows
#endif
