/* When in the level's walk each mover is laid out. It goes down the tree with the walk, to the
 * nearest cell that it touches. All that was drawn before that cell is in front of it, so a mover
 * behind a wall costs almost nothing. */
#ifndef RENDER_VISITS_H
#define RENDER_VISITS_H

#include "render/dress.h"

typedef struct {
    pack_node_t box;
    int32_t depth; /* view z */
    uint8_t next;  /* on its list. Lists run from near to far, and end with 0 */
} visitor_t;

/* Lays one out, and gives how many faces it had to bring into view. */
typedef int visit_fn(void *context, const face_pass_t *pass, uint32_t number);

typedef struct {
    visitor_t *visitors; /* by number, from 1 */
    visit_fn *visit;
    void *context;
    uint8_t first;
} visits_t;

visitor_t visitor_in(const box_t *bounds, const view_t *view);

void visits_add(visits_t *visits, uint8_t number);

/* Moves to a list of their own those that lie wholly beyond a plane, and gives its first. */
uint8_t visits_put_off(const visits_t *visits, uint8_t *first, const plane_t *plane,
                       bool eye_is_behind);

#endif
