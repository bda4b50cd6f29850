/* The pixels that movers hold. A mover takes them from the coverage as the level does, and so hides
 * what lies behind it at no cost. But it may pass through the level or another mover, so a later
 * face that could be nearer contests its claims, and is given back the pixels that it wins. */
#ifndef RENDER_CLAIMS_H
#define RENDER_CLAIMS_H

#include "render/bands.h"
#include "render/coverage.h"
#include "render/mapping.h"
#include "render/pack.h"

#define CLAIMS_MAX 2048

/* How near a plane is at a pixel: `nearness` over `height`. */
typedef struct {
    ramp_t nearness;
    int32_t height;
} slope_t;

/* What rules out most contests. It is kept apart from the rest, so that a search reads little. */
typedef struct {
    int16_t left, top, right, bottom;
    int32_t farthest; /* view z */
} claim_reach_t;

/* What still shows of one polygon. */
typedef struct {
    span_t *spans, *spans_end; /* from top to bottom */
    slope_t slope;
    int32_t nearest; /* view z */
    bool is_veil;    /* which has left its pixels open */
} claim_t;

/* A few claims in a row, of one mover. */
typedef struct {
    claim_reach_t reach;
    uint16_t first, end;
} claim_group_t;

typedef struct {
    int32_t farthest; /* of all that can be contested, or 0 */
    int count, group_count;
    int spans_left;
    claim_t *items;
    claim_reach_t *reaches;
    claim_group_t *groups;
    bands_t bands; /* of the groups */
} claims_t;

/* A polygon whose outline has been traced. */
typedef struct {
    const view_t *view;
    const pack_face_t *face;
    const ring_t *ring;
    const outline_row_t *outline;
    pixel_rect_t bounds;
    bool is_of_mover, is_veil;
} claimant_t;

bool claims_create(claims_t *claims, arena_t *memory);
void claims_begin(claims_t *claims, const coverage_t *coverage);

/* For the spans that a mover's polygon has taken. False if there is no room. */
bool claims_add(claims_t *claims, const claimant_t *claimant, span_t *spans, span_t *spans_end);

/* Lets later faces contest the claims that were added since the last call. */
void claims_publish(claims_t *claims);

/* From now on nothing is contested. */
static inline void claims_settle(claims_t *claims)
{
    claims->farthest = 0;
}

/* Faces that are within a small share of their depth may be flush, and must still be compared. */
static inline int32_t claims_doubted(int32_t nearest)
{
    return nearest - (nearest >> 6);
}

/* claims_may_yield, once the depth alone has not ruled it out. */
bool claims_reach(const claims_t *claims, const pixel_rect_t *rect, int32_t nearest);

/* Whether something in `rect`, no nearer than a view z of `nearest`, could win a pixel. */
static inline bool claims_may_yield(const claims_t *claims, const pixel_rect_t *rect,
                                    int32_t nearest)
{
    return claims_doubted(nearest) < claims->farthest && claims_reach(claims, rect, nearest);
}

/* Opens the pixels in which the claimant is nearer than a mover. An opaque one takes them from the
 * claims. A veil only borrows them: they are added to the coverage's spans, to be closed again. */
void claims_contest(claims_t *claims, coverage_t *coverage, const claimant_t *claimant,
                    int32_t nearest);

#endif
