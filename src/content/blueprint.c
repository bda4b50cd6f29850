#include "content/blueprint.h"

#include "content/running_order.h"
#include "math/random.h"

#include <stdlib.h>
#include <string.h>

#define TOWER_SIDES 4
#define FARTHEST_SOCKET F16(11000) /* from the middle of a course, on each axis */

#define LACKING "its pieces make no such course; install the game's data again"

static bool add_part(blueprint_t *blueprint, const piece_t *piece, stance_t stance)
{
    if (!piece || blueprint->count == PIECES_IN_A_COURSE)
        return false;
    blueprint->parts[blueprint->count++] = (placed_piece_t){piece, stance};
    return true;
}

/* Puts the piece at `socket`, and moves that on to its end. */
static bool add_to_way(blueprint_t *blueprint, const piece_t *piece, stance_t *socket)
{
    if (!add_part(blueprint, piece, *socket))
        return false;
    blueprint->way_count++;
    blueprint->par += piece->par;
    blueprint->best += piece->best;
    *socket = stance_onward(socket, piece->end, piece->turns);
    socket->is_mirrored ^= piece->turns && !blueprint->is_tower;
    return vec3_is_near(socket->shift, VEC3_ZERO, 2 * FARTHEST_SOCKET);
}

static const piece_t *frame_piece(const blueprint_t *blueprint, piece_role_t role, uint32_t *chance)
{
    return running_order_pick_one(&blueprint->pieces, role, blueprint->themes[0], chance);
}

/* Where the way's pieces leave a quarter of the wall open, at the bottom and at the top. */
static bool close_wall(blueprint_t *blueprint, uint32_t *chance)
{
    const piece_t *storey = frame_piece(blueprint, ROLE_STOREY, chance);
    const int last = blueprint->way_count - 1;
    const fix16_t top = placed_piece_box(&blueprint->parts[last]).max.z;
    bool is_closed = storey && storey->box.max.z > 0;
    for (int side = 0; side < TOWER_SIDES && is_closed; side++) {
        const placed_piece_t *lowest = &blueprint->parts[int_min(side, last)];
        stance_t stance = blueprint->parts[0].stance;
        for (int i = 0; i < side; i++)
            stance = stance_onward(&stance, vec3_flat(storey->end), 1);
        const fix16_t built_from = side <= last ? placed_piece_box(lowest).min.z : top;
        const fix16_t built_to =
            side <= last
                ? placed_piece_box(&blueprint->parts[last - (last - side) % TOWER_SIDES]).max.z
                : top;
        for (; stance.shift.z < top && is_closed; stance.shift.z += storey->box.max.z)
            if (stance.shift.z < built_from || stance.shift.z >= built_to)
                is_closed = add_part(blueprint, storey, stance);
    }
    stance_t roof = blueprint->parts[last].stance;
    roof.shift.z = top;
    return is_closed && add_part(blueprint, frame_piece(blueprint, ROLE_CROWN, chance), roof) &&
           add_part(blueprint, frame_piece(blueprint, ROLE_GROUND, chance),
                    blueprint->parts[0].stance);
}

static bool centre_on_the_origin(blueprint_t *blueprint)
{
    const vec3_t end = blueprint->parts[blueprint->way_count - 1].stance.shift;
    vec3_t middle;
    for (int i = 0; i < 3; i++)
        middle.axis[i] = end.axis[i] / (2 * FIX_ONE) * FIX_ONE;
    for (int i = 0; i < blueprint->count; i++) {
        vec3_t *shift = &blueprint->parts[i].stance.shift;
        *shift = vec3_sub(*shift, middle);
        if (!vec3_is_near(*shift, VEC3_ZERO, FARTHEST_SOCKET))
            return false;
    }
    return true;
}

static bool lay_out(blueprint_t *blueprint, const running_order_t *order, uint32_t *chance)
{
    const bool is_tower = blueprint->is_tower;
    const bool is_mirrored = blueprint->seed.kind != SEED_SAMPLE && random_between(chance, 0, 1);
    stance_t socket = {is_mirrored, (blueprint->weather->quarters + is_mirrored) & 3, VEC3_ZERO};
    bool is_laid = add_to_way(
        blueprint, frame_piece(blueprint, is_tower ? ROLE_FOOT : ROLE_START, chance), &socket);
    for (int i = 0; i < order->count && is_laid; i++)
        is_laid = add_to_way(blueprint, order->pieces[i], &socket);
    return is_laid &&
           add_to_way(blueprint,
                      frame_piece(blueprint, is_tower ? ROLE_SUMMIT : ROLE_FINISH, chance),
                      &socket) &&
           (!is_tower || close_wall(blueprint, chance)) && centre_on_the_origin(blueprint);
}

/* Days and weeks take the regions in turn, so that no two in a row look alike. */
static void choose_look(blueprint_t *blueprint, uint32_t *chance)
{
    const int32_t day = seed_day(&blueprint->seed);
    const int by_chance = random_between(chance, 0, REGION_COUNT - 1);
    const int first = day == DAY_NONE ? by_chance : day % REGION_COUNT;
    blueprint->themes[0] = first;
    blueprint->themes[1] = (first + random_between(chance, 1, REGION_COUNT - 1)) % REGION_COUNT;
    blueprint->weather = regions[first].weathers[random_between(chance, 0, REGION_WEATHERS - 1)];
}

static void give_name(blueprint_t *blueprint, uint32_t *chance)
{
    static const char *const towers[REGION_WORDS] = {"Tower",  "Steeple", "Keep",  "Turret",
                                                     "Needle", "Lookout", "Folly", "Stack"};
    const region_t *region = &regions[blueprint->themes[0]];
    const char *adjective = region->adjectives[random_between(chance, 0, REGION_WORDS - 1)];
    const char *noun =
        (blueprint->is_tower ? towers : region->nouns)[random_between(chance, 0, REGION_WORDS - 1)];
    (void)snprintf(blueprint->title, sizeof blueprint->title, "%s %s", adjective, noun);
    (void)snprintf(blueprint->summary, sizeof blueprint->summary, "%s: %s and %s", region->name,
                   region->moves, regions[blueprint->themes[1]].moves);
}

static bool list_samples(running_order_t *order, blueprint_t *blueprint, const char *name,
                         report_t *report)
{
    seed_t seed = blueprint->seed;
    char *rest = NULL;
    order->count = 0;
    for (char *word = strtok_r(seed.code, ",", &rest); word; word = strtok_r(NULL, ",", &rest)) {
        const piece_t *piece = pieces_find(&blueprint->pieces, word);
        if (!piece || (piece->role != ROLE_RACE && piece->role != ROLE_TOWER))
            return report_error(
                report, name, 0,
                "no race or tower has a piece `%s`; " PIECES_FOLDER "/pieces.ini lists them", word);
        if (order->count == ORDER_MAX_PIECES ||
            (order->count > 0 && piece->role != order->pieces[0]->role))
            return report_error(report, name, 0,
                                "give up to %d pieces, all of a race or all of a tower",
                                ORDER_MAX_PIECES);
        order->pieces[order->count++] = piece;
        blueprint->is_tower = piece->role == ROLE_TOWER;
    }
    return order->count > 0 || report_error(report, name, 0, "give the name of a piece");
}

bool blueprint_redo(blueprint_t *blueprint, const seed_t *seed, report_t *report)
{
    uint32_t chance = seed_number(seed);
    running_order_t order;
    char name[SEED_NAME_SIZE];
    seed_name(seed, name);
    blueprint->seed = *seed;
    blueprint->count = blueprint->way_count = blueprint->par = blueprint->best = 0;
    blueprint->is_tower = blueprint->seed.kind == SEED_TOWER;
    choose_look(blueprint, &chance);
    if (blueprint->seed.kind == SEED_SAMPLE) {
        if (!list_samples(&order, blueprint, name, report))
            return false;
    } else if (!running_order_pick(&order, &blueprint->pieces,
                                   blueprint->is_tower ? ROLE_TOWER : ROLE_RACE, blueprint->themes,
                                   &chance)) {
        return report_error(report, name, 0, LACKING);
    }
    give_name(blueprint, &chance);
    if (!lay_out(blueprint, &order, &chance))
        return report_error(report, name, 0, LACKING);
    blueprint->chance = chance;
    return true;
}

blueprint_t *blueprint_create(const seed_t *seed, const places_t *places, report_t *report)
{
    blueprint_t *blueprint = calloc(1, sizeof *blueprint);
    if (!blueprint) {
        report_error(report, seed->code, 0, "there is not enough memory");
        return NULL;
    }
    if (pieces_load(&blueprint->pieces, places, report) && blueprint_redo(blueprint, seed, report))
        return blueprint;
    free(blueprint);
    return NULL;
}
