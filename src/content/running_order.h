/* Which pieces a course has, and in what order: a warm-up, a theme that grows harder, a breather, a
 * second theme, and a finale in the first. No piece comes twice. */
#ifndef CONTENT_RUNNING_ORDER_H
#define CONTENT_RUNNING_ORDER_H

#include "content/pieces.h"

#define ORDER_MAX_PIECES 12

typedef struct {
    const piece_t *pieces[ORDER_MAX_PIECES];
    int count;
} running_order_t;

/* `role` is ROLE_RACE or ROLE_TOWER, and the themes are two regions. False if the pieces make no
 * such course. */
bool running_order_pick(running_order_t *order, const pieces_t *pieces, piece_role_t role,
                        const int themes[2], uint32_t *chance);

/* Any piece of `role` that is of `region`, or of none. NULL if there is no such. */
const piece_t *running_order_pick_one(const pieces_t *pieces, piece_role_t role, int region,
                                      uint32_t *chance);

#endif
