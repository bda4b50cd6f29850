#include "render/visits.h"

visitor_t visitor_in(const box_t *bounds, const view_t *view)
{
    visitor_t visitor = {0};
    vec3_t middle;
    for (int i = 0; i < 3; i++) {
        const int32_t low = bounds->min.axis[i] >> FIX_BITS, high = bounds->max.axis[i] >> FIX_BITS;
        visitor.box.centre[i] = (int16_t)((low + high) >> 1);
        visitor.box.reach[i] = (int16_t)(high - visitor.box.centre[i] + 2); /* for two roundings */
        middle.axis[i] = visitor.box.centre[i] * FIX_ONE;
    }
    visitor.depth = view_point(view, &middle).z;
    return visitor;
}

void visits_add(visits_t *visits, uint8_t number)
{
    visitor_t *visitors = visits->visitors;
    uint8_t *link = &visits->first;
    while (*link && visitors[*link].depth < visitors[number].depth)
        link = &visitors[*link].next;
    visitors[number].next = *link;
    *link = number;
}

uint8_t visits_put_off(const visits_t *visits, uint8_t *first, const plane_t *plane,
                       bool eye_is_behind)
{
    /* The normal points away from the eye. Lengths have VIEW_BITS of fraction. */
    const int shift = FINE_BITS - VIEW_BITS, sign = eye_is_behind ? 1 : -1;
    const int32_t normal[3] = {sign * (plane->normal.x >> shift), sign * (plane->normal.y >> shift),
                               sign * (plane->normal.z >> shift)};
    const int32_t slack = 4 << VIEW_BITS; /* for the normal's rounding */
    const int32_t beyond = sign * (plane->distance >> (FIX_BITS - VIEW_BITS)) + slack;
    uint8_t later = 0, *last = &later;
    for (uint8_t *link = first; *link;) {
        visitor_t *visitor = &visits->visitors[*link];
        int32_t least = 0;
        for (int i = 0; i < 3; i++)
            least += normal[i] * visitor->box.centre[i] -
                     (int32_t)fix_abs(normal[i]) * visitor->box.reach[i];
        if (least < beyond) {
            link = &visitor->next;
            continue;
        }
        *last = *link;
        last = &visitor->next;
        *link = visitor->next;
    }
    *last = 0;
    return later;
}
