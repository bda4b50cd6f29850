/* Where a point of the world falls in the picture. */
#ifndef CAMERA_PROJECTION_H
#define CAMERA_PROJECTION_H

#include "camera/viewpoint.h"

/* The distance from the eye to the picture, in pixels. */
fix16_t viewpoint_focal_length(const viewpoint_t *viewpoint, int width, int height);

/* False if the point is behind the eye. The pixel may be far outside the picture. */
bool viewpoint_project(const viewpoint_t *viewpoint, int width, int height, vec3_t point, int *x,
                       int *y);

#endif
