/* Where a picture is taken from. */
#ifndef CAMERA_VIEWPOINT_H
#define CAMERA_VIEWPOINT_H

#include "math/vec3.h"

/* The eye must keep this far from every surface, or the surface may be cut open. */
#define VIEWPOINT_CLEARANCE (3 * FIX_ONE)

typedef struct {
    vec3_t eye;
    angle_t yaw;
    turn_t pitch;
    angle_t fov; /* across the picture; 30° to 130° */
} viewpoint_t;

#endif
