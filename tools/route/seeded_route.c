#include "route/seeded_route.h"

#include "content/blueprint.h"

#include <stdlib.h>
#include <string.h>

static void append(route_t *route, route_t *more)
{
    buffer_put(&route->memory, more->waypoints, (size_t)more->count * sizeof *more->waypoints);
    route->count += more->count;
    route_free(more);
}

static bool add_piece(route_t *route, const placed_piece_t *placed, const level_t *level,
                      bool is_fast, const places_t *places, report_t *report)
{
    char path[FILE_MAX_PATH];
    route_t own;
    if (!is_fast || !piece_path(path, placed->piece, "-fast.route", places) || !file_exists(path))
        (void)piece_path(path, placed->piece, ".route", places);
    if (!route_load(&own, path, level, report))
        return false;
    for (waypoint_t *waypoint = own.waypoints; waypoint < own.waypoints + own.count; waypoint++) {
        waypoint->point = stance_point(&placed->stance, waypoint->point);
        waypoint->hook = stance_point(&placed->stance, waypoint->hook);
        memcpy(waypoint->piece, placed->piece->name, sizeof waypoint->piece);
    }
    append(route, &own);
    return true;
}

bool seeded_route_make(route_t *route, int32_t *par, const loaded_level_t *loaded, bool is_fast,
                       const places_t *places, report_t *report)
{
    const listing_t *listing = &loaded->listing;
    *route = (route_t){0};
    if (!listing_is_seeded(listing))
        return report_error(report, listing->name, 0, "this level needs a route file");
    blueprint_t *blueprint = blueprint_create(&listing->seed, places, report);
    if (!blueprint)
        return false;
    const bool is_sample = listing->seed.kind == SEED_SAMPLE;
    bool is_made = true;
    for (int i = is_sample; i < blueprint->way_count - is_sample && is_made; i++)
        is_made = add_piece(route, &blueprint->parts[i], &loaded->level, is_fast, places, report);
    *par = is_sample ? 0 : is_fast ? blueprint->best : blueprint->par;
    free(blueprint);

    route_t finish;
    if (is_made && !is_sample) {
        is_made = route_parse(&finish, listing->name, "finish", &loaded->level, report);
        if (is_made)
            append(route, &finish);
    }
    if (is_made && route->memory.failed)
        is_made = report_error(report, listing->name, 0, "out of memory");
    route->waypoints = BUFFER_ITEMS(route->memory, waypoint_t);
    if (!is_made)
        route_free(route);
    return is_made;
}
