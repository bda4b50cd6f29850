/* Where a runner who has fallen can be put back, so that they do not fall again at once. */
#ifndef LEVEL_REFUGE_H
#define LEVEL_REFUGE_H

#include "level/data.h"

typedef enum {
    REFUGE_AS_DRAWN,
    REFUGE_MOVED, /* to firm ground: near a checkpoint, or anywhere for a start */
    REFUGE_NONE,
} refuge_t;

/* For a start or a checkpoint. With REFUGE_NONE, `feet` is left as it was. */
refuge_t refuge_find(const level_t *level, const entity_t *entity, vec3_t *feet);

#endif
