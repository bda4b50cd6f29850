#include "content/sights.h"

#include "content/running_order.h"
#include "math/random.h"

/* In map units. */
enum {
    CLEAR_OF_THE_WAY = 330, /* from its middle, so that the camera stays outside a sight */
    MOST_SET_BACK = 220,
    LOWEST = -170, /* of a sight's ground, from the floor beside it */
    HIGHEST = 10,
    NEAREST_TO_A_TOWER = 1900,
    FARTHEST_FROM_A_TOWER = 3600,
    TOWER_SIGHTS = 12,
    MOST_MOVING = 4, /* parts of a course, past which sights stand still: movers are dear to draw */
    TRIES = 6,       /* for each place */
};

typedef struct {
    placed_piece_t *parts;
    int count;
    const pieces_t *pieces;
    int region;
    uint32_t *chance;
} scenery_t;

static fix16_t units_between(const scenery_t *scenery, int low, int high)
{
    return random_between(scenery->chance, low, int_max(low, high)) * FIX_ONE;
}

static int whole(fix16_t length)
{
    return length / FIX_ONE;
}

/* It is turned as the course's first piece is, or mirrored about the sun, to keep its light. */
static placed_piece_t pick_sight(const scenery_t *scenery, piece_role_t role)
{
    stance_t stance = scenery->parts[0].stance;
    if (random_between(scenery->chance, 0, 1)) {
        stance = stance_onward(&stance, VEC3_ZERO, 1);
        stance.is_mirrored ^= true;
    }
    const piece_t *last = scenery->parts[scenery->count - 1].piece, *piece = last;
    for (int i = 0; i < TRIES && piece == last; i++)
        piece = running_order_pick_one(scenery->pieces, role, scenery->region, scenery->chance);
    return (placed_piece_t){piece, stance};
}

static bool try_sight(scenery_t *scenery, placed_piece_t sight)
{
    owned_box_t boxes[PIECES_IN_A_COURSE];
    const box_t world = box_grown((box_t){0}, LEVEL_EXTENT * FIX_ONE),
                box = placed_piece_box(&sight);
    if (scenery->count == PIECES_IN_A_COURSE || !box_contains(&world, box.min) ||
        !box_contains(&world, box.max))
        return false;
    int moving = 0;
    scenery->parts[scenery->count] = sight;
    for (int i = 0; i <= scenery->count; i++) {
        boxes[i] = (owned_box_t){placed_piece_box(&scenery->parts[i]), i};
        moving += scenery->parts[i].piece->moves;
    }
    const bool is_one_too_many =
        sight.piece->moves && sight.piece->role == ROLE_SIGHT && moving > MOST_MOVING;
    const bool fits = !is_one_too_many && parting_is_complete(boxes, scenery->count + 1);
    scenery->count += fits;
    return fits;
}

/* How far a sight reaches from its middle, whichever way it is turned. */
static int radius_of(const piece_t *sight)
{
    return whole(int_max(int_max(-sight->box.min.x, sight->box.max.x),
                         int_max(-sight->box.min.y, sight->box.max.y)));
}

/* A straight piece has a left and a right. A turn has its right, and then what is dead ahead. */
static vec3_t place_beside(const scenery_t *scenery, const piece_t *host, int side, int radius)
{
    const box_t *box = &host->box;
    const int along = host->turns && side > 0 ? 1 : 0, across = 1 - along;
    const fix16_t away = units_between(scenery, radius, radius + MOST_SET_BACK);
    vec3_t at;
    at.axis[along] = units_between(scenery, whole(box->min.axis[along]) + radius,
                                   whole(box->max.axis[along]) - radius);
    at.axis[across] = side < 0 ? int_min(box->min.y, -CLEAR_OF_THE_WAY * FIX_ONE) - away
                               : int_max(box->max.axis[across],
                                         host->end.axis[across] + CLEAR_OF_THE_WAY * FIX_ONE) +
                                     away;
    at.z = host->end.z / (2 * FIX_ONE) * FIX_ONE + units_between(scenery, LOWEST, HIGHEST);
    return at;
}

static void add_beside(scenery_t *scenery, const placed_piece_t *host, int side)
{
    for (int i = 0; i < TRIES; i++) {
        placed_piece_t sight = pick_sight(scenery, ROLE_SIGHT);
        if (!sight.piece)
            return;
        sight.stance.shift = stance_point(
            &host->stance, place_beside(scenery, host->piece, side, radius_of(sight.piece)));
        if (try_sight(scenery, sight))
            return;
    }
}

/* It stands behind the finish and faces it, so it can be made for from afar. */
static void add_landmark(scenery_t *scenery, const placed_piece_t *finish)
{
    const piece_t *landmark =
        running_order_pick_one(scenery->pieces, ROLE_LANDMARK, scenery->region, scenery->chance);
    if (landmark) {
        const vec3_t behind = vec3(finish->piece->box.max.x - landmark->box.min.x, 0, 0);
        try_sight(scenery, (placed_piece_t){landmark, stance_onward(&finish->stance, behind, 0)});
    }
}

/* The first is the region's landmark. They rise with their distance. */
static void add_round_tower(scenery_t *scenery)
{
    const placed_piece_t *foot = &scenery->parts[0];
    const vec3_t middle = stance_point(&foot->stance, vec3(0, foot->piece->end.y, 0));
    const angle_t first = random_next(scenery->chance);
    for (int i = 0; i < TOWER_SIGHTS * TRIES; i++) {
        placed_piece_t sight = pick_sight(scenery, i < TRIES ? ROLE_LANDMARK : ROLE_SIGHT);
        const int far = random_between(scenery->chance, NEAREST_TO_A_TOWER, FARTHEST_FROM_A_TOWER);
        const vec3_t way =
            vec3_from_yaw(first + (angle_t)(i / TRIES) * ANGLE_DEG(360 / TOWER_SIGHTS));
        const fix16_t height = units_between(scenery, LOWEST, far - NEAREST_TO_A_TOWER / 2);
        sight.stance.shift = vec3_add(
            middle, vec3(whole(way.x * far) * FIX_ONE, whole(way.y * far) * FIX_ONE, height));
        if (sight.piece && try_sight(scenery, sight))
            i += TRIES - 1 - i % TRIES;
    }
}

int sights_add(placed_piece_t parts[PIECES_IN_A_COURSE], int count, int way_count,
               const pieces_t *pieces, int region, uint32_t chance)
{
    scenery_t scenery = {parts, count, pieces, region, &chance};
    if (parts[0].piece->role == ROLE_FOOT) {
        add_round_tower(&scenery);
        return scenery.count;
    }
    add_landmark(&scenery, &parts[way_count - 1]);
    for (int i = 1; i < way_count; i++) {
        add_beside(&scenery, &parts[i], -1);
        add_beside(&scenery, &parts[i], 1);
    }
    return scenery.count;
}
