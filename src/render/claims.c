#include "render/claims.h"

#include <string.h>

#define GROUP_SIZE 8

/* A mover's plane is taken to lie this much further back, so that where it is flush with the level,
 * the level shows and the two do not flicker. */
#define SET_BACK (1 << (VIEW_BITS - 5))
#define SET_BACK_SHIFT 11 /* and by this share of the eye's height over it */

typedef enum {
    OUTCOME_LOST,
    OUTCOME_SPLIT,
    OUTCOME_WON,
} outcome_t;

typedef struct {
    claims_t *claims;
    coverage_t *coverage;
    const claimant_t *claimant;
    slope_t slope; /* with a height of 0 until it is needed */
    int32_t farthest;
} contest_t;

bool claims_create(claims_t *claims, arena_t *memory)
{
    *claims = (claims_t){
        .items = ARENA_NEW(memory, claim_t, CLAIMS_MAX),
        .reaches = ARENA_NEW(memory, claim_reach_t, CLAIMS_MAX),
        .groups = ARENA_NEW(memory, claim_group_t, CLAIMS_MAX),
    };
    return claims->items && claims->reaches && claims->groups;
}

void claims_begin(claims_t *claims, const coverage_t *coverage)
{
    claims->farthest = claims->count = claims->group_count = 0;
    claims->spans_left = coverage->width * coverage->height;
    bands_clear(&claims->bands, coverage->width, coverage->height);
}

static slope_t slope_of(const claimant_t *claimant)
{
    const normal_t normal = face_normal(claimant->face);
    const int32_t height = int_max(face_height(claimant->face, &claimant->view->eye), 1);
    return (slope_t){nearness_ramp(claimant->view, &normal),
                     height + (claimant->is_of_mover ? SET_BACK + (height >> SET_BACK_SHIFT) : 0)};
}

BUSY bool claims_add(claims_t *claims, const claimant_t *claimant, span_t *spans, span_t *spans_end)
{
    if (claims->count == CLAIMS_MAX || spans_end - spans > claims->spans_left)
        return false;
    claims->spans_left -= (int)(spans_end - spans);
    int32_t nearest = INT32_MAX;
    for (int i = 0; i < claimant->ring->count; i++)
        nearest = int_min(nearest, claimant->ring->corners[i]->z);
    claims->items[claims->count] =
        (claim_t){spans, spans_end, slope_of(claimant), nearest, claimant->is_veil};
    claims->reaches[claims->count++] = (claim_reach_t){
        (int16_t)claimant->bounds.left, (int16_t)spans->y, (int16_t)claimant->bounds.right,
        (int16_t)(spans_end[-1].y + 1), ring_farthest(claimant->ring)};
    return true;
}

static pixel_rect_t rect_of(const claim_reach_t *reach)
{
    return (pixel_rect_t){reach->left, reach->top, reach->right, reach->bottom};
}

void claims_publish(claims_t *claims)
{
    int first = claims->group_count > 0 ? claims->groups[claims->group_count - 1].end : 0;
    for (; first < claims->count; first += GROUP_SIZE) {
        const int end = int_min(first + GROUP_SIZE, claims->count);
        pixel_rect_t rect = rect_of(&claims->reaches[first]);
        int32_t farthest = 0;
        for (int i = first; i < end; i++) {
            rect = rect_union(rect, rect_of(&claims->reaches[i]));
            farthest = int_max(farthest, claims->reaches[i].farthest);
        }
        bands_add(&claims->bands, rect, claims->group_count % BANDS_MAX_RECTS);
        claims->groups[claims->group_count++] =
            (claim_group_t){{(int16_t)rect.left, (int16_t)rect.top, (int16_t)rect.right,
                             (int16_t)rect.bottom, farthest},
                            (uint16_t)first,
                            (uint16_t)end};
        claims->farthest = int_max(claims->farthest, farthest);
    }
}

static ALWAYS_INLINE bool is_reached(const claim_reach_t *reach, pixel_rect_t rect, int32_t nearest)
{
    return nearest < reach->farthest && rect.left < reach->right && reach->left < rect.right &&
           rect.top < reach->bottom && reach->top < rect.bottom;
}

/* Writes the numbers of the claims that are within reach, up to `most` of them, and counts them. */
static ALWAYS_INLINE int find_reached(const claims_t *claims, pixel_rect_t rect, int32_t nearest,
                                      uint16_t *found, int most)
{
    int count = 0;
    nearest = claims_doubted(nearest);
    for (uint32_t near = bands_near(&claims->bands, rect); near;) {
        const int bit = bit_length(near) - 1;
        near ^= 1U << bit;
        for (int number = bit; number < claims->group_count; number += BANDS_MAX_RECTS) {
            const claim_group_t *group = &claims->groups[number];
            if (!is_reached(&group->reach, rect, nearest))
                continue;
            for (uint16_t i = group->first; i < group->end; i++) {
                if (!is_reached(&claims->reaches[i], rect, nearest))
                    continue;
                found[count++] = i;
                if (count == most)
                    return count;
            }
        }
    }
    return count;
}

BUSY bool claims_reach(const claims_t *claims, const pixel_rect_t *rect, int32_t nearest)
{
    uint16_t found;
    return !rect_is_empty(*rect) && find_reached(claims, *rect, nearest, &found, 1) > 0;
}

/* Compares two planes over a rectangle. If they cross, `lead` is by how much ours is the nearer. */
static outcome_t compare(const slope_t *ours, const slope_t *theirs, pixel_rect_t rect,
                         ramp_t *lead)
{
    const int64_t our_weight = theirs->height, their_weight = ours->height;
    const ramp_t *a = &ours->nearness, *b = &theirs->nearness;
    const uint32_t x = (uint32_t)rect.left, y = (uint32_t)rect.top;
    const int64_t corner =
        (int32_t)ramp_at(a, x, y) * our_weight - (int32_t)ramp_at(b, x, y) * their_weight;
    const int64_t across = (int32_t)a->across * our_weight - (int32_t)b->across * their_weight;
    const int64_t down = (int32_t)a->down * our_weight - (int32_t)b->down * their_weight;
    const int64_t wide = across * (rect.right - rect.left), high = down * (rect.bottom - rect.top);
    const int64_t most = corner + (wide > 0 ? wide : 0) + (high > 0 ? high : 0);
    const int64_t least = corner + (wide < 0 ? wide : 0) + (high < 0 ? high : 0);
    if (most <= 0 || least > 0)
        return least > 0 ? OUTCOME_WON : OUTCOME_LOST;
    const int shift = int_max(bit_length64((uint64_t)(most - least)) - 30, 0);
    *lead = (ramp_t){0, (uint32_t)(across >> shift), (uint32_t)(down >> shift)};
    lead->at = (uint32_t)(corner >> shift) - ramp_at(lead, x, y);
    return OUTCOME_SPLIT;
}

static ALWAYS_INLINE bool leads_at(const ramp_t *lead, int x, int y)
{
    return (int32_t)ramp_at(lead, (uint32_t)x, (uint32_t)y) > 0;
}

/* Narrows a range to its part in which the lead is above 0. Two planes cross once on a row. */
static ALWAYS_INLINE void keep_nearer(const ramp_t *lead, int y, int *left, int *right)
{
    const bool at_left = leads_at(lead, *left, y);
    if (at_left == leads_at(lead, *right - 1, y)) {
        *right = at_left ? *right : *left;
        return;
    }
    int low = *left, high = *right - 1;
    while (high - low > 1) {
        const int middle = (low + high) / 2;
        if (leads_at(lead, middle, y) == at_left)
            low = middle;
        else
            high = middle;
    }
    if (at_left)
        *right = high;
    else
        *left = high;
}

static ALWAYS_INLINE span_t *add_range(span_t *next, int left, int right, int y)
{
    if (left < right)
        *next++ = (span_t){(uint16_t)left, (uint16_t)y, (uint16_t)(right - left)};
    return next;
}

/* A claim that is cut in two needs more room, so it moves to the end of the spans, with a spare
 * place for each of `rows` before `span`. Gives the first of those, or NULL if there is no room. */
static NEVER_INLINE span_t *make_room(const contest_t *contest, claim_t *claim, const span_t *span,
                                      int rows)
{
    const size_t before = (size_t)(span - claim->spans), after = (size_t)(claim->spans_end - span);
    const int room = (int)(before + after) + rows;
    if (room > contest->claims->spans_left)
        return NULL;
    contest->claims->spans_left -= room;
    claim->spans = memcpy(contest->coverage->next_span, claim->spans, before * sizeof *span);
    memcpy(claim->spans + before + rows, span, after * sizeof *span);
    contest->coverage->next_span = claim->spans_end = claim->spans + room;
    return claim->spans + before;
}

/* The part of a span that the claimant wins. With no `lead`, it is the nearer wherever they meet.
 */
static ALWAYS_INLINE span_t part_won(span_t span, const outline_row_t *outline, const ramp_t *lead)
{
    int left = int_max(outline[span.y].left >> FIX_BITS, span.x);
    int right = int_min(outline[span.y].right >> FIX_BITS, span.x + span.count);
    if (lead && left < right)
        keep_nearer(lead, span.y, &left, &right);
    return (span_t){(uint16_t)left, span.y, (uint16_t)int_max(right - left, 0)};
}

/* Most contests win nothing, so the search for the first pixel is a loop of its own. */
static span_t *first_to_lose(const claim_t *claim, const outline_row_t *outline, pixel_rect_t both,
                             const ramp_t *lead)
{
    const span_t *end = claim->spans_end;
    span_t *span = claim->spans;
    if (span->y < both.top)
        span = span_first_from(span, end, both.top);
    for (; span < end && span->y < both.bottom; span++)
        if (part_won(*span, outline, lead).count > 0)
            return span;
    return NULL;
}

static NEVER_INLINE void take_from(const contest_t *contest, claim_t *claim, span_t *span,
                                   int bottom, const ramp_t *lead)
{
    span_t *kept = span;
    for (; span < claim->spans_end && span->y < bottom; span++) {
        const span_t whole = *span, won = part_won(whole, contest->claimant->outline, lead);
        const int end = whole.x + whole.count, won_end = won.x + won.count;
        if (won.count > 0 && won.x > whole.x && won_end < end && kept == span) {
            span_t *room = make_room(contest, claim, span, bottom - whole.y);
            if (!room)
                return;
            kept = room;
            span = room + (bottom - whole.y);
        }
        if (won.count == 0) {
            *kept++ = whole;
            continue;
        }
        kept = add_range(add_range(kept, whole.x, won.x, whole.y), won_end, end, whole.y);
        if (!claim->is_veil)
            coverage_give_back(contest->coverage, won);
    }
    memmove(kept, span, (size_t)(claim->spans_end - span) * sizeof *span);
    claim->spans_end -= span - kept;
}

static NEVER_INLINE void borrow_from(const contest_t *contest, const claim_t *claim,
                                     const span_t *span, int bottom, const ramp_t *lead)
{
    for (; span < claim->spans_end && span->y < bottom; span++) {
        const span_t won = part_won(*span, contest->claimant->outline, lead);
        if (won.count > 0)
            coverage_give_back(contest->coverage, *contest->coverage->next_span++ = won);
    }
}

static void contest_claim(contest_t *contest, int number)
{
    claim_t *claim = &contest->claims->items[number];
    claim_reach_t *reach = &contest->claims->reaches[number];
    const pixel_rect_t both = rect_overlap(contest->claimant->bounds, rect_of(reach));
    if (contest->slope.height == 0 && contest->farthest >= claim->nearest)
        contest->slope = slope_of(contest->claimant);
    ramp_t crossing;
    const outcome_t outcome = contest->farthest < claim->nearest
                                  ? OUTCOME_WON
                                  : compare(&contest->slope, &claim->slope, both, &crossing);
    const ramp_t *lead = outcome == OUTCOME_SPLIT ? &crossing : NULL;
    span_t *first = outcome == OUTCOME_LOST
                        ? NULL
                        : first_to_lose(claim, contest->claimant->outline, both, lead);
    if (!first)
        return;
    if (!contest->claimant->is_veil)
        take_from(contest, claim, first, both.bottom, lead);
    else if (!claim->is_veil)
        borrow_from(contest, claim, first, both.bottom, lead);
    if (claim->spans == claim->spans_end) {
        reach->farthest = 0;
    } else {
        reach->top = (int16_t)claim->spans->y;
        reach->bottom = (int16_t)(claim->spans_end[-1].y + 1);
    }
}

BUSY void claims_contest(claims_t *claims, coverage_t *coverage, const claimant_t *claimant,
                         int32_t nearest)
{
    uint16_t found[CLAIMS_MAX];
    const int count = find_reached(claims, claimant->bounds, nearest, found, CLAIMS_MAX);
    if (count == 0)
        return;
    contest_t contest = {claims, coverage, claimant, .farthest = ring_farthest(claimant->ring)};
    for (int i = 0; i < count; i++)
        contest_claim(&contest, found[i]);
}
