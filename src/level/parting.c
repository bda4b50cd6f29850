#include "level/parting.h"

/* 0 if the plane cuts a box. */
static int count_below(const owned_box_t *boxes, int count, int axis, fix16_t split)
{
    int below = 0;
    for (int i = 0; i < count; i++) {
        if (boxes[i].box.max.axis[axis] <= split)
            below++;
        else if (boxes[i].box.min.axis[axis] < split)
            return 0;
    }
    return below;
}

parting_t parting_find(owned_box_t *boxes, int count)
{
    parting_t best = {0};
    for (int axis = 0; axis < 3; axis++) {
        for (int i = 0; i < count; i++) {
            const fix16_t split = boxes[i].box.max.axis[axis];
            const int below = count_below(boxes, count, axis, split);
            if (int_min(below, count - below) > int_min(best.below, count - best.below))
                best = (parting_t){axis, split, below};
        }
    }
    for (int i = 0, below = 0; below < best.below; i++) {
        if (boxes[i].box.max.axis[best.axis] <= best.split) {
            const owned_box_t box = boxes[i];
            boxes[i] = boxes[below];
            boxes[below++] = box;
        }
    }
    return best;
}

bool parting_is_complete(owned_box_t *boxes, int count)
{
    if (count <= 1)
        return true;
    const int below = parting_find(boxes, count).below;
    return below > 0 && parting_is_complete(boxes, below) &&
           parting_is_complete(boxes + below, count - below);
}
